//! Follows a printed trace beside the real search, allowing every reading of a stale move.
//!
//! A move is stale if the search has reached its cell another way since it was listed. The real
//! search visits it. A program may instead drop it or skip it, so all that concerns one is optional.

use crate::maze::flat::grid::{Grid, HANDOUT_ORDER, Order, Position};
use crate::maze::flat::search::{Frame, Sink, Step, search};
use crate::read::flat::attempt::Attempt;
use crate::read::flat::printed_step::PrintedStep;
use crate::results::Action;

/// The first printed step that is not the search's.
pub struct Departure {
    /// Its index, which is past the end if the trace stops short.
    pub step: usize,
    /// What should come there, as the handout would print it.
    pub expected: String,
    /// Where the search is.
    pub at: Position,
}

/// A kind of line in the handout's samples that a true trace never has.
#[derive(Clone, Copy)]
pub struct Omission {
    pub what: &'static str,
    /// Whether the search cannot be followed without it.
    pub is_essential: bool,
}

pub fn follow(grid: &Grid, attempt: &Attempt) -> Result<Option<Omission>, Departure> {
    follow_in_order(grid, HANDOUT_ORDER, &attempt.steps, attempt.start.is_some())
}

/// `start_is_named` says that a line such as "Start at (0,1)" may stand for the first visit.
pub fn follow_in_order(
    grid: &Grid,
    order: Order,
    steps: &[PrintedStep],
    start_is_named: bool,
) -> Result<Option<Omission>, Departure> {
    follow_as_read(grid, order, steps, start_is_named).or_else(|departure| {
        // With one line for each cell, "Move to (1,1): { (2,1) }" may be a visit by another name.
        if steps.iter().skip(1).any(|step| step.action == Action::Visit) {
            return Err(departure);
        }
        let as_visit = |step: &PrintedStep| match step.action {
            Action::Next => PrintedStep { action: Action::Visit, from: None, ..step.clone() },
            _ => step.clone(),
        };
        follow_as_read(grid, order, &steps.iter().map(as_visit).collect::<Vec<_>>(), start_is_named).or(Err(departure))
    })
}

fn follow_as_read(
    grid: &Grid,
    order: Order,
    steps: &[PrintedStep],
    start_is_named: bool,
) -> Result<Option<Omission>, Departure> {
    let prints = |action| steps.iter().any(|step| step.action == action && step.at.is_some());
    let lists = |action| steps.iter().any(|step| step.action == action && step.moves.is_some());
    let actions = [Action::Visit, Action::Next, Action::DeadEnd, Action::Backtrack, Action::Revisit];
    let mut follower = Follower {
        steps,
        taken: 0,
        // A trace with neither visits nor moves is missing its visits.
        printed: actions.map(|action| prints(action) || (action == Action::Visit && !prints(Action::Next))),
        listed: actions.map(lists),
        grid,
        visited: vec![false; grid.cells().len()],
        here: grid.find_start_and_target().0,
        detour: None,
        omission: None,
        start_is_named,
    };
    search(&mut grid.clone(), order, &mut follower)?;
    let searches_on = |step: &PrintedStep| matches!(step.action, Action::Visit | Action::Revisit | Action::Backtrack);
    match steps[follower.taken..].iter().position(searches_on) {
        Some(extra) => {
            Err(Departure { step: follower.taken + extra, expected: "the end of the search".into(), at: follower.here })
        }
        None => Ok(follower.omission),
    }
}

struct Follower<'a> {
    steps: &'a [PrintedStep],
    taken: usize,
    /// By action: whether the trace has such lines, and whether they carry lists. If it has one,
    /// it must have them all.
    printed: [bool; 5],
    listed: [bool; 5],
    grid: &'a Grid,
    visited: Vec<bool>,
    here: Position,
    /// Set on a stale cell: whether the program went there too.
    detour: Option<bool>,
    omission: Option<Omission>,
    start_is_named: bool,
}

impl Follower<'_> {
    fn is_stale(&self, at: Position) -> bool {
        self.visited[self.grid.offset(at)]
    }

    fn take_if(&mut self, fits: impl Fn(&Self, &PrintedStep) -> bool) -> bool {
        let taken = self.steps.get(self.taken).is_some_and(|step| fits(self, step));
        self.taken += usize::from(taken);
        taken
    }

    /// Takes the next line if it is this action at this cell, with the frame's list if it has one.
    fn take(&mut self, action: Action, from: Option<Position>, at: Position, frame: &Frame) -> bool {
        self.take_if(|this, step| {
            let is_unlisted = step.moves.is_none() && !this.listed[action as usize];
            let mut printed = step.moves.iter().flatten().peekable();
            let mut has_list = || {
                frame.moves().all(|to| printed.next_if_eq(&&to).is_some() || this.is_stale(to))
                    && printed.peek().is_none()
            };
            step.action == action
                && step.at == Some(at)
                && step.from.is_none_or(|named| Some(named) == from)
                && (is_unlisted || has_list())
        })
    }

    fn departure(&self, expected: String) -> Departure {
        Departure { step: self.taken, expected: format!("`{expected}`"), at: self.here }
    }

    /// Settles a line that was due and did not come.
    fn missed(
        &mut self,
        action: Action,
        omission: &'static str,
        expected: impl Fn() -> String,
    ) -> Result<(), Departure> {
        if self.printed[action as usize] {
            return Err(self.departure(expected()));
        }
        self.omit(omission, false);
        Ok(())
    }

    fn omit(&mut self, what: &'static str, is_essential: bool) {
        if self.omission.is_none_or(|noted| is_essential && !noted.is_essential) {
            self.omission = Some(Omission { what, is_essential });
        }
    }

    fn expect_list(&mut self, shown: bool, frame: &Frame) {
        if !shown && frame.moves().any(|to| !self.is_stale(to)) {
            self.omit("the lists of possible moves", false);
        }
    }

    fn visit(&mut self, frame: &Frame) -> Result<(), Departure> {
        let (at, is_first) = (frame.at, frame.at == self.here && self.taken == 0);
        self.here = at;
        let taken = self.take(Action::Visit, None, at, frame);
        self.detour = self.is_stale(at).then_some(taken);
        self.visited[self.grid.offset(at)] = true;
        self.expect_list(self.listed[Action::Visit as usize], frame);
        // "Dead end at (1,3)", or at the start "no solution", may be all that is said of a cell with no moves.
        let ends_here = |step: &PrintedStep| {
            (step.action == Action::DeadEnd && step.at == Some(at)) || (step.action == Action::NoSolution && is_first)
        };
        let is_called_dead_end = frame.moves().next().is_none() && self.steps.get(self.taken).is_some_and(ends_here);
        if taken || self.detour.is_some() || is_called_dead_end || (is_first && self.start_is_named) {
            return Ok(());
        }
        self.missed(Action::Visit, "the visits", || format!("Visit {at} => {}", list(frame)))
    }

    fn next(&mut self, from: &Frame, to: Position) -> Result<(), Departure> {
        if self.take(Action::Next, Some(from.at), to, from) || self.is_stale(to) {
            return Ok(());
        }

        self.missed(Action::Next, "each next move", || format!("Next move {to}, updated list: {}", list(from)))
    }

    fn take_dead_end(&mut self, at: Position) -> bool {
        let mut taken = false;
        while self.take_if(|_, step| {
            step.action == Action::DeadEnd && step.at.is_none_or(|named| named == at) && (!taken || step.at.is_some())
        }) {
            taken = true;
        }
        taken
    }

    fn backtrack(&mut self, from: Position, to: &Frame) -> Result<(), Departure> {
        let (at, detour) = (to.at, self.detour.take());
        // "Backtrack (1,2)" may name the cell that is left or the one that is come back to.
        let left = detour != Some(false) && (self.take_dead_end(from) || self.take(Action::DeadEnd, None, at, to));
        let returned = self.take(Action::Backtrack, Some(from), at, to);
        let expected = || format!("No possible move, backtrack to {at}");
        if detour.is_none()
            && !returned
            && (self.printed[Action::Backtrack as usize] || (!left && self.printed[Action::DeadEnd as usize]))
        {
            return Err(self.departure(expected()));
        }
        self.here = at;
        let revisited = self.take(Action::Revisit, None, at, to)
            || (!self.printed[Action::Revisit as usize] && self.take(Action::Visit, None, at, to));
        if detour.is_none() && !(left || returned) {
            self.omit("where it backtracks to", false);
        }
        if detour.is_some() || revisited {
            return Ok(());
        }
        if returned && self.listed[Action::Backtrack as usize] && !self.printed[Action::Revisit as usize] {
            return Ok(());
        }
        if !(left || returned) {
            self.omit("the backtracking", true);
        }
        self.missed(Action::Revisit, "the moves that are left after backtracking", || {
            format!("Re-visit {at} => {}", list(to))
        })
    }

    fn goal(&mut self, target: Position) -> Result<(), Departure> {
        self.here = target;
        let visited = self.take_if(|_, step| step.action == Action::Visit && step.at == Some(target));
        let announced = self.take_if(|_, step| step.action == Action::Goal && step.at.is_none_or(|at| at == target));
        let names_another = self.steps.get(self.taken).is_some_and(|step| step.action == Action::Goal);
        // In a trace of moves alone, the move onto the target says enough.
        if announced || (!names_another && (visited || !self.printed[Action::Visit as usize])) {
            Ok(())
        } else {
            Err(self.departure(format!("Visit {target} => Goal!")))
        }
    }
}

impl Sink for Follower<'_> {
    type Error = Departure;

    fn step(&mut self, step: Step) -> Result<(), Departure> {
        match step {
            Step::Visit(frame) => self.visit(&frame),
            Step::Next { from, to } => self.next(&from, to),
            Step::Backtrack { from, to } => self.backtrack(from, &to),
            Step::Goal(target) => self.goal(target),
            Step::NoSolution => {
                self.take_dead_end(self.here);
                if !self.take_if(|_, step| step.action == Action::NoSolution) {
                    self.omit("that there is no solution", false);
                }
                Ok(())
            }
        }
    }
}

fn list(frame: &Frame) -> String {
    let moves: Vec<_> = frame.moves().map(|to| format!(" {to}")).collect();
    format!("{{{} }}", moves.join(","))
}

//! Judges a flat attempt: its question, its start and target, its steps and its result, apart.

use super::attempt::Attempt;
use super::draw::draw;
use super::grid::{DEAD_END, Direction, FLOOR, Grid, HANDOUT_ORDER, ON_PATH, Order, Position, WALL};
use super::printed_picture::{Block, Difference};
use super::printed_step::PrintedStep;
use super::search::solve;
use super::trace::{Departure, follow};
use crate::maze::output::{Judgement, Output, shorten};
use crate::results::Credit::{Earned, Excused, Lost, Pending};
use crate::results::{Action, Credit, Finding, Mistake};

/// Judges the attempt that is at the given maze. A program may also print mazes of its own.
pub fn judge(grid: &Grid, output: &Output) -> Judgement {
    let attempts = Attempt::read_all(output);
    let distance = |attempt: &&Attempt| {
        let differences = attempt.question.as_ref().map_or(usize::MAX, |question| question.compare(grid).differences);
        (attempt.steps.is_empty() && attempt.result.is_none(), differences)
    };
    let attempt = if attempts.len() == 1 { attempts.first() } else { attempts.iter().min_by_key(distance) };
    Case::new(grid, output, attempt.expect("there is always an attempt")).judge()
}

/// For a program with its mazes written into it: judges each maze that it prints.
pub fn judge_printed(output: &Output) -> Vec<(Grid, Judgement)> {
    let judge_attempt = |attempt: &Attempt| {
        let cells = attempt.steps.iter().flat_map(|step| step.at).filter(|at| at.row.max(at.col).cast_signed() >= 0);
        let reach =
            cells.fold(Position::default(), |far, at| Position { row: far.row.max(at.row), col: far.col.max(at.col) });
        let picture = attempt.question.as_ref().or(attempt.result.as_ref())?;
        let mazes = picture.mazes(Position::default()).chain(picture.mazes(reach));
        let judged = mazes.map(|grid| {
            let judgement = Case::new(&grid, output, attempt).judge();
            (grid, judgement)
        });
        judged.min_by_key(|(_, judgement)| (judgement.findings.len(), !judgement.is_right()))
    };
    Attempt::read_all(output)
        .iter()
        .filter(|attempt| !attempt.steps.is_empty() || attempt.result.is_some())
        .filter_map(judge_attempt)
        .collect()
}

/// How a program might write a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Notation {
    RowColumn,
    ColumnRow,
    FromOne,
}

impl Notation {
    fn read(self, at: Position) -> Position {
        match self {
            Self::RowColumn => at,
            Self::ColumnRow => Position { row: at.col, col: at.row },
            Self::FromOne => Position { row: at.row.wrapping_sub(1), col: at.col.wrapping_sub(1) },
        }
    }

    fn read_steps(self, steps: &[PrintedStep]) -> Vec<PrintedStep> {
        let read = |step: &PrintedStep| PrintedStep {
            from: step.from.map(|at| self.read(at)),
            at: step.at.map(|at| self.read(at)),
            moves: step.moves.as_ref().map(|moves| moves.iter().map(|&at| self.read(at)).collect()),
            ..*step
        };
        steps.iter().map(read).collect()
    }
}

/// A finding, the cell that it is about, and the index of the printed step if it is about one.
struct Fault(Finding, Option<Position>, Option<usize>);

struct Case<'a> {
    grid: &'a Grid,
    output: &'a Output<'a>,
    attempt: &'a Attempt,
    solvable: bool,
}

impl<'a> Case<'a> {
    fn new(grid: &'a Grid, output: &'a Output, attempt: &'a Attempt) -> Self {
        Self { grid, output, attempt, solvable: solve(grid, HANDOUT_ORDER).1 }
    }

    fn judge(&self) -> Judgement {
        let Self { grid, output, attempt, .. } = *self;
        let answered = attempt.conclusion().is_some() || (attempt.result.is_some() && output.finished);
        let question = self.picture_fault(Mistake::WrongQuestion, attempt.question.as_ref(), grid);
        let followed = follow(grid, HANDOUT_ORDER, &attempt.steps);
        let has_steps = attempt.steps.iter().any(|step| step.at.is_some());
        let mut doubt = self.conflict();
        let omission = followed.as_ref().ok().copied().flatten();

        // One known mistake may explain all the steps, and then the result must agree with them.
        let departure = followed.err().or_else(|| (!has_steps).then(|| self.no_steps()));
        let (notation, orders) = departure
            .as_ref()
            .and_then(|_| self.known_mistake(has_steps))
            .unwrap_or((Notation::RowColumn, vec![HANDOUT_ORDER]));
        let is_explained = notation != Notation::RowColumn || orders[0] != HANDOUT_ORDER;
        let result = self.picture_fault(Mistake::WrongResult, attempt.result.as_ref(), &solve(grid, orders[0]).0);
        let mut steps: Vec<Fault> = match &departure {
            Some(departure) if is_explained => self.explain(notation, &orders, departure),
            Some(departure) => vec![self.wrong_step(departure)],
            None => Vec::new(),
        };
        let outcome = self.wrong_outcome(departure.as_ref());
        let search_failed = outcome.is_some() || !answered || (!steps.is_empty() && !is_explained && result.is_some());

        // Steps in words that we do not know are not held against a search that is otherwise right.
        if let Some(line) = attempt
            .unread_line
            .filter(|_| !steps.is_empty() && !is_explained && outcome.is_none() && (result.is_none() || !has_steps))
        {
            doubt.get_or_insert(format!("its steps could not be read, from line {} of its output", line + 1));
            steps.clear();
        } else if let Some(omission) = omission.filter(|_| has_steps) {
            doubt.get_or_insert(format!("its steps are true, but leave out {omission}"));
        }
        let find = self.wrong_find(notation);

        let credit_for = |is_right: bool| -> Credit {
            match (is_right, search_failed) {
                (_, true) if !answered && output.finished => Pending,
                (_, true) => Excused,
                (true, false) => Earned,
                (false, false) => Lost,
            }
        };
        let read_maze = question.is_none() || !search_failed;
        let is_conflicted = self.conflict().is_some();
        let credit = vec![
            ("find", credit_for(find.is_none())),
            (
                "solve",
                if is_conflicted {
                    Pending
                } else if search_failed && credit_for(false) == Excused {
                    Lost
                } else {
                    credit_for(true)
                },
            ),
            ("question", if question.is_none() { Earned } else { credit_for(false) }),
            (
                "steps",
                if doubt.is_some() && steps.is_empty() && !search_failed {
                    Pending
                } else {
                    credit_for(steps.is_empty())
                },
            ),
            ("result", credit_for(result.is_none())),
            ("bonus", if read_maze { Earned } else { credit_for(false) }),
        ];
        let faults: Vec<Fault> = match answered {
            _ if is_conflicted => Vec::new(),
            true => question
                .into_iter()
                .chain(outcome)
                .chain(find)
                .chain(steps)
                .chain(result.filter(|_| !search_failed || !has_steps))
                .collect(),
            // What is merely missing is the crash's doing.
            false => question
                .into_iter()
                .chain(steps)
                .filter(|fault| fault.0.printed.is_some() && !output.finished)
                .collect(),
        };
        let mark = faults.first().and_then(|fault| fault.1);
        let mark_step = faults.iter().find_map(|fault| fault.2).or(departure.map(|departure| departure.step));
        let is_right = answered && faults.is_empty() && doubt.is_none();
        let picture = (!is_right).then(|| draw(grid, output, &attempt.steps, mark, mark_step));
        Judgement {
            answered,
            read_maze,
            findings: faults.into_iter().map(|fault| fault.0).collect(),
            doubt,
            credit,
            picture,
        }
    }

    fn conflict(&self) -> Option<String> {
        let says = |action| {
            self.attempt.steps.iter().any(|step| step.action == action && (action != Action::Goal || step.at.is_some()))
        };
        (says(Action::Goal) && says(Action::NoSolution))
            .then(|| "it reaches the goal and also says that there is no solution".into())
    }

    fn no_steps(&self) -> Departure {
        let at = self.grid.find_start_and_target().0;
        Departure { step: self.attempt.steps.len(), expected: format!("a visit to {at}"), at }
    }

    /// The notation, and every order of directions, under which the whole trace is right.
    fn known_mistake(&self, has_steps: bool) -> Option<(Notation, Vec<Order>)> {
        [Notation::RowColumn, Notation::ColumnRow, Notation::FromOne].into_iter().filter(|_| has_steps).find_map(
            |notation| {
                let steps = notation.read_steps(&self.attempt.steps);
                let orders: Vec<_> = all_orders().filter(|&order| follow(self.grid, order, &steps).is_ok()).collect();
                (!orders.is_empty()).then_some((notation, orders))
            },
        )
    }

    fn explain(&self, notation: Notation, orders: &[Order], departure: &Departure) -> Vec<Fault> {
        let miswritten = match notation {
            Notation::RowColumn => None,
            Notation::ColumnRow => {
                Some((Mistake::SwappedCoordinates, "cells are printed as (column,row) instead of (row,column)".into()))
            }
            Notation::FromOne => Some((Mistake::WrongStep, "rows and columns are counted from 1 instead of 0".into())),
        };
        let misordered = (orders[0] != HANDOUT_ORDER).then(|| (Mistake::WrongOrder, describe_order(orders)));
        let fault =
            |(kind, cause): (Mistake, String)| self.step_fault(kind, departure, |detail| format!("{cause}: {detail}"));
        miswritten.into_iter().chain(misordered).map(fault).collect()
    }

    fn wrong_step(&self, departure: &Departure) -> Fault {
        let named = self
            .attempt
            .steps
            .get(departure.step)
            .into_iter()
            .flat_map(|step| step.at.iter().chain(step.moves.iter().flatten()));
        let hint = named.copied().find_map(|at| match self.grid.get(at) {
            None => Some(format!("; {at} is off the map")),
            Some(WALL) => Some(format!("; {at} is a wall")),
            Some(_) => None,
        });
        self.step_fault(Mistake::WrongStep, departure, |detail| detail + &hint.unwrap_or_default())
    }

    fn step_fault(&self, kind: Mistake, departure: &Departure, sentence: impl FnOnce(String) -> String) -> Fault {
        let Departure { step, expected, at } = departure;
        let line = self.attempt.steps.get(*step).map(|step| step.line);
        let detail = match line {
            Some(line) => format!(
                "step {} is `{}`, where {expected} should come",
                step + 1,
                shorten(self.output.lines[line].trim(), 100)
            ),
            None if self.attempt.steps.iter().all(|step| step.at.is_none()) => {
                format!("no steps are printed; the first should be {expected}")
            }
            None => format!("the steps stop before {expected}"),
        };
        Fault(self.output.finding(kind, line, sentence(detail)), Some(*at), Some(*step))
    }

    fn wrong_outcome(&self, departure: Option<&Departure>) -> Option<Fault> {
        let denial = self.attempt.steps.iter().find(|step| step.action == Action::NoSolution);
        let conclusion = denial.or(self.attempt.conclusion())?;
        let target = self.grid.find_start_and_target().1;
        let (kind, message) = match (conclusion.action, self.solvable) {
            (Action::NoSolution, true) => (
                Mistake::MissedPath,
                format!("it says that there is no solution, but the target at {target} can be reached"),
            ),
            (Action::Goal, false) => (
                Mistake::InventedPath,
                format!("it says that it reached the goal, but the target at {target} cannot be reached"),
            ),
            _ => return None,
        };
        Some(Fault(
            self.output.finding(kind, Some(conclusion.line), message),
            departure.map(|departure| departure.at),
            None,
        ))
    }

    /// A program need not say where it found the start and target, but what it says must be true.
    fn wrong_find(&self, notation: Notation) -> Option<Fault> {
        let (start, target) = self.grid.find_start_and_target();
        [("start", &self.attempt.start, start), ("target", &self.attempt.target, target)].into_iter().find_map(
            |(name, claim, truth)| {
                let claim =
                    claim.as_ref().filter(|claim| claim.value != truth && notation.read(claim.value) != truth)?;
                let is_swapped = Notation::ColumnRow.read(claim.value) == truth;
                let kind = if is_swapped { Mistake::SwappedCoordinates } else { Mistake::WrongStep };
                let message = format!("the {name} is given as {}, but as (row,column) it is at {truth}", claim.value);
                Some(Fault(self.output.finding(kind, Some(claim.line), message), Some(truth), None))
            },
        )
    }

    fn picture_fault(&self, kind: Mistake, block: Option<&Block>, truth: &Grid) -> Option<Fault> {
        let (name, when) = if kind == Mistake::WrongQuestion { ("question", "before") } else { ("result", "after") };
        let Some(block) = block else {
            let message = format!("the {name} is missing: print the maze {when} the steps");
            return Some(Fault(self.output.finding(kind, None, message), None, None));
        };
        let Difference { at, expected, found, line } = block.compare(truth).first?;
        let message = match (expected, found) {
            (_, None) => format!("the {name} leaves out row {}", at.row),
            (None, Some(found)) => {
                format!("the {name} has {} at {at}, which is outside the maze", describe_cell(found))
            }
            (Some(expected), Some(found)) => {
                format!("the {name} has {} at {at}, where {} should be", describe_cell(found), describe_cell(expected))
            }
        };
        Some(Fault(self.output.finding(kind, Some(line), message), Some(at), None))
    }
}

/// The handout's order comes first.
fn all_orders() -> impl Iterator<Item = Order> {
    let orders = (0..256_usize).map(|code| [6, 4, 2, 0].map(|shift| HANDOUT_ORDER[code >> shift & 3]));
    orders.filter(|order| HANDOUT_ORDER.iter().all(|direction| order.contains(direction)))
}

/// A small maze may not show the whole order, and then only what is certain is said.
fn describe_order(orders: &[Order]) -> String {
    let name = |direction: Direction| ["up", "right", "down", "left"][direction as usize];
    let rank = |order: &Order, direction| order.iter().position(|&other| other == direction);
    let pairs = HANDOUT_ORDER
        .into_iter()
        .flat_map(|early| HANDOUT_ORDER[early as usize + 1..].iter().map(move |&late| (late, early)));
    let mut inverted = pairs.filter(|&(late, early)| orders.iter().all(|order| rank(order, late) < rank(order, early)));
    match inverted.next().filter(|_| orders.len() > 1) {
        Some((late, early)) => {
            format!("{} is tried before {}, but the order is up, right, down, left", name(late), name(early))
        }
        None => {
            format!("moves are tried in the order {} instead of up, right, down, left", orders[0].map(name).join(", "))
        }
    }
}

fn describe_cell(cell: u8) -> String {
    match cell {
        FLOOR => "a space".into(),
        ON_PATH => "`.` (on the path)".into(),
        DEAD_END => "`x` (a dead end)".into(),
        other => format!("`{}`", char::from(other)),
    }
}

//! Puts each thing that can be wrong with a flat attempt into a sentence.

use super::slips::{Notation, Slip};
use super::trace::Departure;
use crate::maze::flat::grid::{DEAD_END, FLOOR, Grid, ON_PATH, Position, WALL};
use crate::read::flat::attempt::Attempt;
use crate::read::flat::printed_picture::{Block, Difference};
use crate::read::output::{Output, shorten};
use crate::results::{Action, Finding, Mistake};

pub struct Fault {
    pub finding: Finding,
    pub place: Option<Position>,
}

#[derive(Clone, Copy)]
pub struct Inspector<'a> {
    pub grid: &'a Grid,
    pub output: &'a Output,
    pub attempt: &'a Attempt,
}

impl Inspector<'_> {
    fn fault(self, kind: Mistake, line: Option<usize>, place: Option<Position>, message: String) -> Fault {
        Fault { finding: self.output.finding(kind, line, message), place }
    }

    /// Whether any of the steps has these words.
    pub fn uses(self, words: &regex::Regex) -> bool {
        self.attempt.steps.iter().any(|step| words.is_match(&self.output.lines[step.line]))
    }

    pub fn slips(self, slip: &Slip, departure: &Departure) -> Vec<Fault> {
        let (line, detail) = self.departure(departure);
        slip.causes()
            .map(|(kind, cause)| self.fault(kind, line, Some(departure.at), format!("{cause}: {detail}")))
            .collect()
    }

    pub fn step(self, departure: &Departure) -> Fault {
        let printed = self.attempt.steps.get(departure.step);
        let mut named = printed.into_iter().flat_map(|step| step.at.iter().chain(step.moves.iter().flatten()));
        let hint = named.find_map(|&at| match self.grid.get(at) {
            None => Some(format!("; {at} is off the map")),
            Some(WALL) => Some(format!("; {at} is a wall")),
            Some(_) => None,
        });
        let (line, detail) = self.departure(departure);
        self.fault(Mistake::WrongStep, line, Some(departure.at), detail + &hint.unwrap_or_default())
    }

    fn departure(self, Departure { step, expected, .. }: &Departure) -> (Option<usize>, String) {
        let line = self.attempt.steps.get(*step).map(|step| step.line).filter(|_| self.attempt.has_steps());
        let detail = match line.map(|line| shorten(self.output.lines[line].trim(), 100)) {
            Some(printed) => format!("step {} is `{printed}`, where {expected} should come", step + 1),
            None if self.attempt.has_steps() => format!("the steps stop before {expected}"),
            None => format!("no steps are printed; the first should be {expected}"),
        };
        (line, detail)
    }

    pub fn outcome(self, solvable: bool, departure: Option<&Departure>) -> Option<Fault> {
        let denial = self.attempt.steps.iter().find(|step| step.action == Action::NoSolution);
        let conclusion = denial.or(self.attempt.conclusion())?;
        let (kind, claim, truth) = match (conclusion.action, solvable) {
            (Action::NoSolution, true) => (Mistake::MissedPath, "there is no solution", "can"),
            (Action::Goal, false) => (Mistake::InventedPath, "it reached the goal", "cannot"),
            _ => return None,
        };
        let message = format!(
            "it says that {claim}, but the target at {} {truth} be reached",
            self.grid.find_start_and_target().1
        );
        Some(self.fault(kind, Some(conclusion.line), departure.map(|departure| departure.at), message))
    }

    /// A program need not say where it found the start and target, but what it says must be true.
    pub fn find(self, habit: &Slip) -> Option<Fault> {
        let (start, target) = self.grid.find_start_and_target();
        let claims = [("start", &self.attempt.start, start), ("target", &self.attempt.target, target)];
        claims.into_iter().find_map(|(name, claim, truth)| {
            let claim =
                claim.as_ref().filter(|claim| claim.value != truth && habit.notation.read(claim.value) != truth)?;
            let is_swapped = Notation::ColumnRow.read(claim.value) == truth;
            let kind = if is_swapped { Mistake::SwappedCoordinates } else { Mistake::WrongStep };
            let message = format!("the {name} is given as {}, but as (row,column) it is at {truth}", claim.value);
            Some(self.fault(kind, Some(claim.line), Some(truth), message))
        })
    }

    pub fn picture(self, kind: Mistake, block: Option<&Block>, truth: &Grid) -> Option<Fault> {
        let (name, when) = if kind == Mistake::WrongQuestion { ("question", "before") } else { ("result", "after") };
        let Some(block) = block else {
            return Some(self.fault(
                kind,
                None,
                None,
                format!("the {name} is missing: print the whole maze {when} the steps"),
            ));
        };
        let Difference { at, expected, found, line } = block.compare(truth).first?;
        let message = match (expected.map(describe), found.map(describe)) {
            (_, None) => format!("the {name} leaves out row {}", at.row),
            (None, Some(found)) => format!("the {name} has {found} at {at}, which is outside the maze"),
            (Some(expected), Some(found)) => format!("the {name} has {found} at {at}, where {expected} should be"),
        };
        Some(self.fault(kind, Some(line), Some(at), message))
    }
}

fn describe(cell: u8) -> String {
    match cell {
        FLOOR => "a space".into(),
        ON_PATH => "`.` (on the path)".into(),
        DEAD_END => "`x` (a dead end)".into(),
        other => format!("`{}`", char::from(other)),
    }
}

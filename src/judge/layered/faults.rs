//! What is wrong with a path, in the maze's terms.

use strum::VariantArray;

use crate::faulty::Slip;
use crate::judge::judgement::Cause;
use crate::judge::judgement::Fact::{self, False, True};
use crate::maze::layered::costs_to_exit;
use crate::maze::layered::grid::{Direction, EXIT, Grid, Position};
use crate::read::layered::Path;
use crate::results::{Mistake, count};

pub struct Fault {
    pub kind: Mistake,
    pub message: String,
    pub place: Option<Position>,
    /// The number of the move that is wrong, from 1.
    pub step: Option<usize>,
    /// Whether the answer is still a way out, and still as short as any.
    pub way_out: Fact,
    pub shortest: Fact,
}

impl Fault {
    /// A fault that leaves no way out at all.
    pub fn fatal(kind: Mistake, place: Option<Position>, message: String) -> Self {
        Self { kind, message, place, step: None, way_out: False, shortest: False }
    }
}

/// A maze, with a best path if it has one.
pub struct Solved<'a> {
    pub grid: &'a Grid,
    pub best: Option<&'a [Direction]>,
}

/// Every mistake in printing that a path can be tried for.
pub fn slips() -> impl Iterator<Item = Cause> {
    let left_out = [true, false].map(|is_last| Cause::MoveLeftOut { is_last });
    Slip::VARIANTS.iter().copied().map(Cause::Slip).chain(left_out)
}

/// The way out that a program found, if this is how it came to print these moves.
pub fn mended(grid: &Grid, path: &Path, cause: Cause) -> Option<Vec<Direction>> {
    let moves = path.moves.as_slice();
    let meant = match cause {
        Cause::Slip(slip) => vec![slip.apply(moves)],
        Cause::MoveLeftOut { is_last: true } => Direction::ALL.map(|last| [moves, &[last]].concat()).into(),
        Cause::MoveLeftOut { is_last: false } => Direction::ALL.map(|first| [&[first], moves].concat()).into(),
        Cause::Order(_) | Cause::CountsCells => Vec::new(),
    };
    meant.into_iter().find(|moves| path.leap.is_none() && grid.is_way_out(moves))
}

impl Solved<'_> {
    pub fn cost_of(&self, moves: &[Direction]) -> u64 {
        self.grid.handout().cost_of(moves)
    }

    /// Whether every move costs 1, so that a cost is a number of moves.
    pub fn counts_moves(&self) -> bool {
        self.grid.handout().costs == [1; 6]
    }

    /// `takes 4 moves`, or `costs 7` where moves differ in cost.
    pub fn length_of(&self, moves: &[Direction]) -> String {
        match self.counts_moves() {
            true => format!("takes {}", count(moves.len(), "move")),
            false => format!("costs {}", self.cost_of(moves)),
        }
    }

    /// What keeps the path from being a way out, after its cause if one of `causes` is that.
    pub fn break_in(&self, path: &Path, causes: &[Cause]) -> Option<Fault> {
        let Some(best) = self.best else {
            return Some(self.invented("a path", self.stumble(path)));
        };
        let stumble = self.stumble(path)?;
        let Some((cause, meant)) = causes.iter().find_map(|&cause| Some((cause, mended(self.grid, path, cause)?)))
        else {
            return Some(stumble);
        };
        let is_best = Fact::from(matches!(cause, Cause::Slip(_)) && self.cost_of(&meant) == self.cost_of(best));
        let (kind, explanation) = match cause {
            Cause::Slip(slip) if slip.is_reversal() => (Mistake::ReversedPath, slip.explanation()),
            Cause::Slip(slip) => (Mistake::FlippedAxis, slip.explanation()),
            Cause::MoveLeftOut { is_last: true } => (Mistake::EndsElsewhere, "the last move is left out"),
            _ => (Mistake::EndsElsewhere, "the first move is left out"),
        };
        Some(Fault {
            kind,
            message: format!("{explanation}; as printed, {}", stumble.message),
            shortest: is_best,
            ..stumble
        })
    }

    /// For a way out that is not a best one.
    pub fn detour_in(&self, moves: &[Direction]) -> Option<Fault> {
        let best = self.best.filter(|best| self.cost_of(best) < self.cost_of(moves))?;
        let (least, costs) = (self.cost_of(best), costs_to_exit(self.grid));
        let rest = |from: Position, direction: Direction| {
            let next = Some(from.toward(direction)).filter(|&next| self.grid.is_open(next))?;
            Some(self.cost_of(&[direction]) + costs[self.grid.index(next)]?)
        };
        let is_on_course = |from: Position, direction| rest(from, direction) == costs[self.grid.index(from)];
        let mut steps = (1..).zip(self.grid.walk(moves).zip(moves));
        let (step, (from, went)) = steps.find(|&(_, (from, &went))| !is_on_course(from, went))?;
        let better = Direction::ALL.into_iter().find(|&direction| is_on_course(from, direction));
        let (name, verb) = if self.counts_moves() { ("shortest", "takes") } else { ("cheapest", "costs") };
        let advice =
            better.map_or("but that is the exit".into(), |way| format!("and the {name} path goes {way} from there"));
        let message = format!(
            "the path {} and the {name} {verb} {least}; step {step} goes {went} from {from}, {advice}",
            self.length_of(moves)
        );
        Some(Fault { step: Some(step), way_out: True, ..Fault::fatal(Mistake::NotShortest, Some(from), message) })
    }

    pub fn invented(&self, what: &str, stumble: Option<Fault>) -> Fault {
        let detail = stumble.as_ref().map(|stumble| format!("; {}", stumble.message)).unwrap_or_default();
        let (place, step) = stumble.map_or((None, None), |stumble| (stumble.place, stumble.step));
        let message = format!("it gives {what}, but the exit cannot be reached{detail}");
        Fault { step, ..Fault::fatal(Mistake::InventedPath, place.or(Some(self.grid.position_of(EXIT))), message) }
    }

    /// The first thing that keeps the moves from being a way out.
    fn stumble(&self, Path { moves, leap }: &Path) -> Option<Fault> {
        let at =
            |step, kind, place, message| Some(Fault { step: Some(step), ..Fault::fatal(kind, Some(place), message) });
        for (step, (here, &direction)) in (1..).zip(self.grid.walk(moves).zip(moves)) {
            let next = here.toward(direction);
            let goes = || format!("step {step} goes {direction} from {here}");
            if self.grid.get(next).is_none() {
                return at(step, Mistake::OffTheMap, here, format!("{} off the map", goes()));
            } else if !self.grid.is_open(next) {
                return at(step, Mistake::ThroughWall, next, format!("{} into a wall", goes()));
            }
        }
        let (here, exit) = (self.grid.end_of(moves)?, self.grid.position_of(EXIT));
        if let Some(next) = leap {
            let message = format!("step {} goes from {here} to {next}, which is not next to it", moves.len() + 1);
            return at(moves.len() + 1, Mistake::NotAdjacent, here, message);
        }
        let message =
            format!("after {} the path ends at {here}, but the exit is at {exit}", count(moves.len(), "move"));
        at(moves.len(), Mistake::EndsElsewhere, here, message).filter(|_| here != exit)
    }
}

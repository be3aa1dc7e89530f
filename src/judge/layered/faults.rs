//! What is wrong with a path, in the maze's terms.

use super::draw::walk;
use crate::judge::judgement::Fact::{self, False, True};
use crate::maze::layered::costs_to_exit;
use crate::maze::layered::grid::{Direction, EXIT, Grid, Position, START, WALL};
use crate::read::layered::Path;
use crate::results::{Mistake, count};

pub struct Fault {
    pub kind: Mistake,
    pub message: String,
    pub place: Option<Position>,
    /// Whether the answer is still a way out, and still as short as any.
    pub way_out: Fact,
    pub shortest: Fact,
}

impl Fault {
    /// A fault that leaves no way out at all.
    pub fn fatal(kind: Mistake, place: Option<Position>, message: String) -> Self {
        Self { kind, message, place, way_out: False, shortest: False }
    }
}

/// A maze, with a best path if it has one.
pub struct Solved<'a> {
    pub grid: &'a Grid,
    pub best: Option<&'a [Direction]>,
}

impl Solved<'_> {
    pub fn cost_of(&self, moves: &[Direction]) -> u64 {
        self.grid.handout().cost_of(moves)
    }

    /// Whether every move costs 1, so that a cost is a number of moves.
    pub fn counts_moves(&self) -> bool {
        self.grid.handout().costs == [1; 6]
    }

    pub fn fault_in(&self, path: &Path) -> Option<Fault> {
        let Some(best) = self.best else {
            return Some(self.invented("a path", self.stumble(path)));
        };
        let (moves, least) = (&path.moves, self.cost_of(best));
        if let Some(stumble) = self.stumble(path) {
            let Some((kind, explanation)) = self.known_slip(moves).filter(|_| path.leap.is_none()) else {
                return Some(stumble);
            };
            let message = format!("{explanation}; as printed, {}", stumble.message);
            return Some(Fault { kind, message, shortest: (moves.len() == best.len()).into(), ..stumble });
        }
        let (step, from) = (self.cost_of(moves) > least).then(|| self.first_detour(moves, least))?;
        let (comparison, best) = match self.counts_moves() {
            true => (format!("takes {} and the shortest takes", count(moves.len(), "move")), "shortest"),
            false => (format!("costs {} and the cheapest costs", self.cost_of(moves)), "cheapest"),
        };
        let message = format!(
            "the path {comparison} {least}; no {best} path goes {} from {from}, as step {} does",
            moves[step],
            step + 1
        );
        Some(Fault { kind: Mistake::NotShortest, message, place: Some(from), way_out: True, shortest: False })
    }

    pub fn invented(&self, what: &str, stumble: Option<Fault>) -> Fault {
        let detail = stumble.as_ref().map(|stumble| format!("; {}", stumble.message)).unwrap_or_default();
        let place = stumble.and_then(|stumble| stumble.place).or(Some(self.grid.position_of(EXIT)));
        Fault::fatal(Mistake::InventedPath, place, format!("it gives {what}, but the exit cannot be reached{detail}"))
    }

    /// The first thing that keeps the moves from being a way out.
    fn stumble(&self, Path { moves, leap }: &Path) -> Option<Fault> {
        let mut here = self.grid.position_of(START);
        for (step, &direction) in (1..).zip(moves) {
            let next = here.toward(direction);
            let goes = || format!("step {step} goes {direction} from {here}");
            match self.grid.get(next) {
                None => return Some(Fault::fatal(Mistake::OffTheMap, Some(here), format!("{} off the map", goes()))),
                Some(WALL) => {
                    return Some(Fault::fatal(Mistake::ThroughWall, Some(next), format!("{} into a wall", goes())));
                }
                Some(_) => here = next,
            }
        }
        if let Some(next) = leap {
            let message = format!("step {} goes from {here} to {next}, which is not next to it", moves.len() + 1);
            return Some(Fault::fatal(Mistake::NotAdjacent, Some(here), message));
        }
        let exit = self.grid.position_of(EXIT);
        let message =
            || format!("after {} the path ends at {here}, but the exit is at {exit}", count(moves.len(), "move"));
        (here != exit).then(|| Fault::fatal(Mistake::EndsElsewhere, Some(here), message()))
    }

    /// One slip in printing that, undone, makes the moves a way out.
    fn known_slip(&self, moves: &[Direction]) -> Option<(Mistake, &'static str)> {
        use Direction::{Down, East, North, South, Up, West};
        let swapping = |pairs: &[[Direction; 2]]| -> Vec<_> {
            let swap = |direction| {
                pairs
                    .iter()
                    .find(|pair| pair.contains(&direction))
                    .map_or(direction, |&[a, b]| if a == direction { b } else { a })
            };
            moves.iter().copied().map(swap).collect()
        };
        let backwards = |moves: Vec<Direction>| moves.into_iter().rev().collect();
        let slips = [
            (
                swapping(&[[Up, Down]]),
                Mistake::FlippedAxis,
                "up and down are swapped: up is the layer before, and down the layer after",
            ),
            (
                swapping(&[[North, South]]),
                Mistake::FlippedAxis,
                "north and south are swapped: north is the row before, and south the row after",
            ),
            (backwards(moves.to_vec()), Mistake::ReversedPath, "the moves are printed from last to first"),
            (swapping(&[[East, West]]), Mistake::FlippedAxis, "east and west are swapped: east is the next column"),
            (
                swapping(&[[Up, Down], [North, South]]),
                Mistake::FlippedAxis,
                "up and down are swapped, and so are north and south",
            ),
            (
                backwards(swapping(&[[Up, Down], [North, South], [East, West]])),
                Mistake::ReversedPath,
                "the path leads from the exit to the start",
            ),
        ];
        slips
            .into_iter()
            .find(|(mended, ..)| self.stumble(&mended.clone().into()).is_none())
            .map(|(_, kind, explanation)| (kind, explanation))
    }

    /// The index of the first move of a dear way out that no best path makes, and its cell.
    fn first_detour(&self, moves: &[Direction], least: u64) -> (usize, Position) {
        let (cells, costs) = (walk(self.grid, moves), costs_to_exit(self.grid));
        let mut spent = 0;
        let is_off_course = |&step: &usize| {
            spent += self.cost_of(&moves[step..=step]);
            costs[self.grid.index(cells[step + 1])].is_none_or(|rest| spent + rest > least)
        };
        let step = (0..moves.len()).find(is_off_course).expect("a path that stays on course is a best one");
        (step, cells[step])
    }
}

//! A layered solver that can be given one mistake.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use strum::IntoEnumIterator;

use super::slip::Slip;
use crate::maze::layered::direction::Direction::{self, Down, East, North, South, Up, West};
use crate::maze::plan::{Plan, Tile};
use crate::maze::{Handout, Maze};

#[derive(Clone, Copy, Debug, PartialEq, strum::EnumIter, strum::Display, strum::EnumMessage)]
#[strum(serialize_all = "kebab-case")]
pub enum Mistake {
    /// does not look for a wall when it changes layer
    ThroughWall,
    /// goes over the edge of a layer and comes in on the other side
    OffTheMap,
    /// cuts a corner with a diagonal move
    NotAdjacent,
    /// leaves out the last move
    EndsElsewhere,
    /// swaps up and down
    FlippedAxisUpDown,
    /// swaps north and south
    FlippedAxisNorthSouth,
    /// swaps east and west
    FlippedAxisEastWest,
    /// prints the moves from last to first
    ReversedPath,
    /// offers a depth-first search's path as the best
    NotShortestDepthFirst,
    /// offers as the best the path found with a stack in place of a queue
    NotShortestStack,
    /// offers a greedy search's path as the best
    NotShortestGreedy,
    /// counts the cells on the path, not the moves
    WrongCost,
    /// reads the original handout's symbols
    OriginalSymbols,
    /// takes every move to cost 1, as in the original handout
    OriginalCosts,
    /// adds up the costs, but along a path of fewest moves
    FewestMoves,
    /// never steps away from the exit
    MissedPath,
    /// prints a path where there is none
    InventedPath,
    /// hangs if the start has no move
    StartWalledIn,
    /// looks north of the first row
    NorthEdgeUnchecked,
    /// looks south of the last row
    SouthEdgeUnchecked,
    /// looks east of the last column
    EastEdgeUnchecked,
    /// looks west of the first column
    WestEdgeUnchecked,
    /// looks above the top layer
    TopEdgeUnchecked,
    /// looks below the bottom layer
    BottomEdgeUnchecked,
    /// never moves north into the first row
    FirstRowLeftOut,
    /// never moves south into the last row
    LastRowLeftOut,
    /// never moves east into the last column
    LastColumnLeftOut,
    /// never moves west into the first column
    FirstColumnLeftOut,
    /// never moves up into the top layer
    FirstLayerLeftOut,
    /// never moves down into the bottom layer
    LastLayerLeftOut,
    /// has no move south or down out of the first cell
    FirstCellLeftOut,
    /// steps from the end of one row to the start of the next
    WrapsBetweenRows,
    /// steps from the last row of one layer to the first row of the next
    WrapsBetweenLayers,
    /// reads the height before the width
    WidthAndHeightSwapped,
    /// reads the depth before the height
    HeightAndDepthSwapped,
    /// names a move by how far apart its cells are numbered, so in one column south is east
    ThinMazeOneColumn,
    /// names a move by how far apart its cells are numbered, so with one row down is south
    ThinMazeOneRow,
    /// takes a blank line for a row
    BlankLines,
    /// relies on a blank line between layers
    NeedsBlankLines,
    /// reads the height as one digit
    TwoDigitRows,
    /// does not mark the start until it comes back to it, and so traces the path back for ever
    MarkedTooLate,
    /// leaves the layers out of its estimate
    EstimateWithoutLayers,
    /// adds up the differences in its estimate with their signs
    EstimateWithSigns,
}

use Mistake::*;

/// By `Direction`.
const UNCHECKED: [Mistake; 6] = [
    NorthEdgeUnchecked,
    SouthEdgeUnchecked,
    EastEdgeUnchecked,
    WestEdgeUnchecked,
    TopEdgeUnchecked,
    BottomEdgeUnchecked,
];
const LEFT_OUT: [Mistake; 6] =
    [FirstRowLeftOut, LastRowLeftOut, LastColumnLeftOut, FirstColumnLeftOut, FirstLayerLeftOut, LastLayerLeftOut];

const BACKWARDS: [Direction; 6] = [Down, Up, West, East, South, North];

impl Mistake {
    pub fn possible_under(handout: Handout) -> impl Iterator<Item = Self> {
        // Two paths between the same cells differ by pairs of opposite moves.
        let there_and_back = [North, East, Up].map(|direction| handout.cost_of(&[direction, direction.opposite()]));
        let (layout, has_layers) = (handout.layout, handout.layout.has_layers());
        Self::iter().filter(move |mistake| match mistake {
            OriginalCosts => handout.named_moves().any(|(direction, _)| handout.cost_of(&[direction]) != 1),
            OriginalSymbols => handout.symbols != Handout::LAYERED.symbols,
            FewestMoves => {
                there_and_back[1] != there_and_back[0] || (has_layers && there_and_back[2] != there_and_back[0])
            }
            BlankLines => layout.allows_blank_lines(),
            NeedsBlankLines => has_layers && !layout.blank_after_layer,
            WidthAndHeightSwapped | TwoDigitRows => !layout.header.is_empty(),
            ThroughWall
            | FlippedAxisUpDown
            | TopEdgeUnchecked
            | BottomEdgeUnchecked
            | FirstLayerLeftOut
            | LastLayerLeftOut
            | HeightAndDepthSwapped
            | EstimateWithoutLayers => has_layers,
            WrapsBetweenLayers | ThinMazeOneRow => has_layers && !layout.walled,
            OffTheMap | NorthEdgeUnchecked | SouthEdgeUnchecked | EastEdgeUnchecked | WestEdgeUnchecked
            | FirstRowLeftOut | LastRowLeftOut | LastColumnLeftOut | FirstColumnLeftOut | FirstCellLeftOut
            | WrapsBetweenRows | ThinMazeOneColumn => !layout.walled,
            _ => true,
        })
    }

    /// Whether a solver with this mistake answers wrongly, however it breaks ties. `best` is the true cost.
    pub fn shows(self, handout: Handout, plan: &Plan, blank_lines: &[usize], best: Option<u64>) -> bool {
        let ([layers, rows, cols], right) = (plan.size, Solver { handout, plan, mistake: None });
        let (start, exit) = (plan.find(Tile::Start), plan.find(Tile::Goal));
        let is_wrong_in = |size, order| self.goes_wrong(handout, plan, size, order, best);
        let is_always_wrong = |size| is_wrong_in(size, Direction::ALL) && is_wrong_in(size, BACKWARDS);
        match self {
            WrongCost => best.is_some(),
            OriginalSymbols => {
                let (new, old) = (handout.symbols.all(), Handout::LAYERED.symbols.all());
                plan.tiles.iter().any(|&tile| new[tile as usize] != old[tile as usize])
            }
            NotAdjacent => {
                let is_corner = |pair: &[Direction]| pair[0] != pair[1] && pair.iter().all(|&direction| direction < Up);
                right.search(Direction::ALL).ok().flatten().is_some_and(|moves| moves.windows(2).any(is_corner))
            }
            InventedPath => best.is_none(),
            StartWalledIn => plan.neighbours(start).all(|next| plan.tiles[next] == Tile::Wall),
            BlankLines => blank_lines.iter().skip(1).any(|&lines| lines > 0),
            NeedsBlankLines => blank_lines.iter().step_by(rows).skip(1).any(|&lines| lines == 0),
            TwoDigitRows => rows >= 10,
            MarkedTooLate => best.is_some() && !plan.neighbours(start).any(|next| next == exit),
            EstimateWithoutLayers => plan.along(0, start) != plan.along(0, exit),
            EstimateWithSigns => (0..3).any(|axis| plan.along(axis, exit) < plan.along(axis, start)),
            WidthAndHeightSwapped => is_always_wrong([layers, cols, rows]),
            HeightAndDepthSwapped => is_always_wrong([rows, layers, cols]),
            NotShortestDepthFirst => is_wrong_in(plan.size, BACKWARDS),
            NotShortestStack => is_wrong_in(plan.size, Direction::ALL),
            _ => is_always_wrong(plan.size),
        }
    }

    /// The moves that a solver with this mistake prints, if it takes the maze to have this size and tries its
    /// moves in this order.
    pub fn answer(self, handout: Handout, plan: &Plan, size: [usize; 3], order: [Direction; 6]) -> Answer {
        let plan = &Plan { size, tiles: plan.tiles.clone() };
        Ok(Solver { handout, plan, mistake: Some(self) }.search(order)?.map(|moves| self.printed(moves, size)))
    }

    pub(super) fn goes_wrong(
        self,
        handout: Handout,
        plan: &Plan,
        size: [usize; 3],
        order: [Direction; 6],
        best: Option<u64>,
    ) -> bool {
        let Ok(path) = self.answer(handout, plan, size, order) else { return true };
        let Some(moves) = path else { return best.is_some() };
        let cost = if self == OriginalCosts { moves.len() as u64 } else { handout.cost_of(&moves) };
        [cost, handout.cost_of(&moves)].map(Some) != [best; 2]
            || !Maze::from_plan(handout, plan).layered().is_some_and(|grid| grid.is_way_out(&moves))
    }

    fn printed(self, mut moves: Vec<Direction>, [_, rows, cols]: [usize; 3]) -> Vec<Direction> {
        match self {
            EndsElsewhere => drop(moves.pop()),
            ReversedPath => return Slip::LastToFirst.apply(&moves),
            FlippedAxisUpDown => return Slip::UpDown.apply(&moves),
            FlippedAxisNorthSouth => return Slip::NorthSouth.apply(&moves),
            FlippedAxisEastWest => return Slip::EastWest.apply(&moves),
            _ => {}
        }
        let name = |direction: Direction| match (self, direction) {
            (ThinMazeOneColumn, South) if cols == 1 => East,
            (ThinMazeOneColumn, North) if cols == 1 => West,
            (ThinMazeOneRow, Down) if rows == 1 => South,
            (ThinMazeOneRow, Up) if rows == 1 => North,
            _ => direction,
        };
        moves.into_iter().map(name).collect()
    }
}

pub fn best_path(handout: Handout, plan: &Plan) -> Option<Vec<Direction>> {
    Solver { handout, plan, mistake: None }.search(Direction::ALL).ok().flatten()
}

/// A look outside the array.
pub struct Crash;

/// A path, or the word that there is none.
pub type Answer = Result<Option<Vec<Direction>>, Crash>;

struct Solver<'a> {
    handout: Handout,
    plan: &'a Plan,
    mistake: Option<Mistake>,
}

impl Solver<'_> {
    /// One search serves for all: they differ in which waiting cell is taken next.
    fn search(&self, order: [Direction; 6]) -> Answer {
        let (start, exit) = (self.plan.find(Tile::Start), self.plan.find(Tile::Goal));
        let apart = |cell| -> u64 {
            (0..3).map(|axis| self.plan.along(axis, cell).abs_diff(self.plan.along(axis, exit)) as u64).sum()
        };
        let mut entered_by = vec![None::<(usize, Direction)>; self.plan.tiles.len()];
        let mut waiting = BinaryHeap::from([Reverse((0, 0, start, 0, (start, North)))]);
        let mut turn = 0;
        while let Some(Reverse((_, _, here, cost, by))) = waiting.pop() {
            if entered_by[here].is_some() {
                continue;
            }
            entered_by[here] = Some(by);
            if here == exit {
                let cells = std::iter::successors(Some(exit), |&cell| entered_by[cell].map(|(from, _)| from));
                let back = cells.take_while(|&cell| cell != start).filter_map(|cell| entered_by[cell]);
                let mut moves: Vec<_> = back.map(|(_, direction)| direction).collect();
                moves.reverse();
                return Ok(Some(moves));
            }
            for direction in order {
                let Some(next) = self.step(here, direction)? else { continue };
                let counts_moves = matches!(self.mistake, Some(OriginalCosts | FewestMoves));
                let cost = cost + if counts_moves { 1 } else { self.handout.cost_of(&[direction]) };
                turn += 1;
                let rank = match self.mistake {
                    Some(NotShortestDepthFirst | NotShortestStack) => u64::MAX - turn,
                    Some(NotShortestGreedy) => apart(next),
                    Some(MissedPath) if apart(next) > apart(here) => continue,
                    _ => cost,
                };
                waiting.push(Reverse((rank, turn, next, cost, (here, direction))));
            }
        }
        Ok(None)
    }

    /// The cell that the solver believes a move leads to.
    fn step(&self, here: usize, direction: Direction) -> Result<Option<usize>, Crash> {
        let (axis, is_onward) = match direction {
            North | South => (1, direction == South),
            East | West => (2, direction == East),
            Up | Down => (0, direction == Down),
        };
        let (at, last) = (self.plan.along(axis, here), self.plan.size[axis] - 1);
        let (room, stride) = (if is_onward { last - at } else { at }, self.plan.stride(axis));
        let stride = if is_onward { stride } else { stride.wrapping_neg() };
        let next = here.wrapping_add(stride);
        let makes = |mistakes: [Mistake; 6]| self.mistake == Some(mistakes[direction as usize]);
        let next = match (self.mistake, axis, room) {
            (_, _, 0) if makes(UNCHECKED) => return Err(Crash),
            (_, _, 1) if makes(LEFT_OUT) => None,
            (Some(FirstCellLeftOut), 0 | 1, _) if here == 0 => None,
            (Some(OffTheMap), 1 | 2, 0) => Some(here.wrapping_sub(stride.wrapping_mul(last))),
            (Some(WrapsBetweenRows), 2, 0) | (Some(WrapsBetweenLayers), 1, 0) => Some(next),
            _ => (room > 0).then_some(next),
        };
        let ignores_walls = self.mistake == Some(ThroughWall) && axis == 0;
        Ok(next.filter(|&next| self.plan.tiles.get(next).is_some_and(|&tile| tile != Tile::Wall || ignores_walls)))
    }
}

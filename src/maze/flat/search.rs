//! The handout's depth-first search, on an explicit stack.

use super::grid::{DEAD_END, Direction, FLOOR, Grid, HANDOUT_ORDER, ON_PATH, Order, Position, START, TARGET};
use super::moves::MoveList;

/// A cell on the stack, with the moves not yet tried from it.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    pub at: Position,
    moves: MoveList,
}

impl Frame {
    #[inline]
    pub fn directions(&self) -> impl Iterator<Item = Direction> {
        self.moves.iter()
    }

    #[inline]
    pub fn moves(&self) -> impl Iterator<Item = Position> {
        self.moves.iter().map(|direction| self.at.toward(direction))
    }
}

/// It borrows its frame: copying one that has just been written to stalls the processor.
#[derive(Clone, Copy, Debug)]
pub enum Step<'a> {
    /// The frame was pushed.
    Visit(&'a Frame),
    /// The move `to` was taken from the head of the frame's list.
    Next {
        from: &'a Frame,
        to: Position,
    },
    /// The frame at `from` was popped.
    Backtrack {
        from: Position,
        to: &'a Frame,
    },
    Goal(Position),
    NoSolution,
}

/// Takes a search's steps as they happen. An error ends the search.
pub trait Sink {
    type Error;

    fn step(&mut self, step: Step) -> Result<(), Self::Error>;
}

impl<F: FnMut(Step)> Sink for F {
    type Error = std::convert::Infallible;

    fn step(&mut self, step: Step) -> Result<(), Self::Error> {
        self(step);
        Ok(())
    }
}

/// Searches from start to target, marking the grid on the way. Says whether it got there.
#[inline]
pub fn search<S: Sink>(grid: &mut Grid, order: Order, sink: &mut S) -> Result<bool, S::Error> {
    let (mut here, target) = grid.find_start_and_target();
    let lists = move_lists(order);
    let mut stack: Vec<Frame> = Vec::new();
    while here != target {
        stack.push(Frame { at: here, moves: lists[open_sides(grid, here)] });
        let mut top = stack.last_mut().expect("a frame was just pushed");
        sink.step(Step::Visit(top))?;
        let direction = loop {
            if let Some(direction) = top.moves.pop_front() {
                break direction;
            }
            let from = top.at;
            mark(grid, from, DEAD_END);
            stack.pop();
            let Some(below) = stack.last_mut() else {
                sink.step(Step::NoSolution)?;
                return Ok(false);
            };
            top = below;
            sink.step(Step::Backtrack { from, to: top })?;
        };
        mark(grid, top.at, ON_PATH);
        here = top.at.toward(direction);
        sink.step(Step::Next { from: top, to: here })?;
    }
    sink.step(Step::Goal(target))?;
    Ok(true)
}

/// The final picture under an order of directions, and whether the target was reached.
pub fn solve(grid: &Grid, order: Order) -> (Grid, bool) {
    let mut marked = grid.clone();
    let Ok(reached) = search(&mut marked, order, &mut |_: Step| ());
    (marked, reached)
}

pub fn for_each_step(grid: &Grid, order: Order, mut take: impl FnMut(Step)) {
    let Ok(_) = search(&mut grid.clone(), order, &mut take);
}

/// The list of moves for each set of open sides. A new frame copies its own from these: on a random
/// maze that is much faster than a branch for each side.
fn move_lists(order: Order) -> [MoveList; 16] {
    std::array::from_fn(|sides| {
        let mut moves = MoveList::EMPTY;
        for direction in order {
            if sides >> direction as u8 & 1 == 1 {
                moves.push_back(direction);
            }
        }
        moves
    })
}

/// A bit for each direction in which a move can be made.
#[inline]
fn open_sides(grid: &Grid, from: Position) -> usize {
    let is_open = |direction| grid.get(from.toward(direction)).is_some_and(|cell| (cell == FLOOR) | (cell == TARGET));
    HANDOUT_ORDER.into_iter().map(|direction| usize::from(is_open(direction)) << direction as u8).sum()
}

#[inline]
fn mark(grid: &mut Grid, at: Position, mark: u8) {
    if grid[at] != START {
        grid[at] = mark;
    }
}

//! The layered maze as it was typed: a block of characters.

use std::fmt;

pub use super::direction::Direction;
use crate::maze::handout::Handout;

pub const WALL: u8 = Handout::LAYERED.symbols.wall;
pub const FLOOR: u8 = Handout::LAYERED.symbols.floor;
pub const START: u8 = Handout::LAYERED.symbols.start;
pub const EXIT: u8 = Handout::LAYERED.symbols.goal;

/// Signed, so that a walk can be followed off the map.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub layer: i32,
    pub row: i32,
    pub col: i32,
}

impl Position {
    pub fn toward(self, direction: Direction) -> Self {
        match direction {
            Direction::North => Self { row: self.row - 1, ..self },
            Direction::South => Self { row: self.row + 1, ..self },
            Direction::East => Self { col: self.col + 1, ..self },
            Direction::West => Self { col: self.col - 1, ..self },
            Direction::Up => Self { layer: self.layer - 1, ..self },
            Direction::Down => Self { layer: self.layer + 1, ..self },
        }
    }

    /// The cells that these moves pass, this one first, whether or not they are open.
    pub fn walk(self, moves: &[Direction]) -> impl Iterator<Item = Self> {
        let step = |here: &mut Self, &direction| {
            *here = here.toward(direction);
            Some(*here)
        };
        std::iter::once(self).chain(moves.iter().scan(self, step))
    }

    /// The move that leads to `next`, if that is a neighbour.
    pub fn direction_to(self, next: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.toward(direction) == next)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "(layer {}, row {}, column {})", self.layer, self.row, self.col)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub width: usize,
    pub height: usize,
    pub depth: usize,
}

impl Size {
    pub fn new([depth, height, width]: [usize; 3]) -> Self {
        Self { width, height, depth }
    }

    /// In the order of a plan's axes.
    pub fn sides(self) -> [usize; 3] {
        [self.depth, self.height, self.width]
    }

    pub fn position(self, index: usize) -> Position {
        Position {
            layer: (index / (self.width * self.height)) as i32,
            row: (index / self.width % self.height) as i32,
            col: (index % self.width) as i32,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub size: Size,
    /// Layer by layer from the top, row by row, with one start and one exit.
    pub cells: Vec<u8>,
    handout: Handout,
}

impl Grid {
    pub fn new(handout: Handout, size: Size, cells: Vec<u8>) -> Self {
        Self { size, cells, handout }
    }

    pub fn handout(&self) -> Handout {
        self.handout
    }

    /// The same maze, as another version of the handout sets it.
    #[cfg(test)]
    pub fn under(&self, handout: Handout) -> Self {
        Self { handout, ..self.clone() }
    }

    pub fn rows(&self) -> std::slice::ChunksExact<'_, u8> {
        self.cells.chunks_exact(self.size.width)
    }

    pub fn get(&self, at: Position) -> Option<u8> {
        let within = |value: i32, size: usize| usize::try_from(value).is_ok_and(|value| value < size);
        let Size { width, height, depth } = self.size;
        (within(at.layer, depth) && within(at.row, height) && within(at.col, width)).then(|| self.cells[self.index(at)])
    }

    /// For a position inside the grid.
    pub fn index(&self, at: Position) -> usize {
        (at.layer as usize * self.size.height + at.row as usize) * self.size.width + at.col as usize
    }

    pub fn index_of(&self, cell: u8) -> usize {
        memchr::memchr(cell, &self.cells).expect("a grid has a start and an exit")
    }

    pub fn position_of(&self, cell: u8) -> Position {
        self.size.position(self.index_of(cell))
    }

    pub fn is_open(&self, at: Position) -> bool {
        self.get(at).is_some_and(|cell| cell != WALL)
    }

    /// The cells that these moves pass, from the start.
    pub fn walk(&self, moves: &[Direction]) -> impl Iterator<Item = Position> {
        self.position_of(START).walk(moves)
    }

    /// Where these moves end, if they keep to open cells.
    pub fn end_of(&self, moves: &[Direction]) -> Option<Position> {
        self.walk(moves).try_fold(None, |_, at| self.is_open(at).then_some(Some(at)))?
    }

    pub fn is_way_out(&self, moves: &[Direction]) -> bool {
        self.end_of(moves).is_some_and(|end| self.get(end) == Some(EXIT))
    }

    /// What the way from start to exit would cost if there were no walls, which no path can beat.
    pub fn estimate(&self) -> u64 {
        let (from, to) = (self.position_of(START), self.position_of(EXIT));
        let (south, east, down) = (to.row - from.row, to.col - from.col, to.layer - from.layer);
        let moves = [-south, south, east, -east, -down, down].map(|moves| u64::try_from(moves).unwrap_or(0));
        moves.into_iter().zip(self.handout.costs).map(|(moves, cost)| moves * u64::from(cost)).sum()
    }
}

//! The flat maze as a two-dimensional array of characters.

use std::fmt;
use std::ops::{Index, IndexMut};

pub use super::direction::{Direction, HANDOUT_ORDER, Order};
use crate::maze::handout::Handout;

pub const WALL: u8 = Handout::FLAT.symbols.wall;
pub const FLOOR: u8 = Handout::FLAT.symbols.floor;
pub const START: u8 = Handout::FLAT.symbols.start;
pub const TARGET: u8 = Handout::FLAT.symbols.goal;
pub const ON_PATH: u8 = Handout::FLAT.symbols.path;
pub const DEAD_END: u8 = Handout::FLAT.symbols.dead_end;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    pub row: u32,
    pub col: u32,
}

impl Position {
    /// A step off the top or the left wraps to a number that no grid contains.
    #[inline]
    pub fn toward(self, direction: Direction) -> Self {
        const OFFSETS: [(i32, i32); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
        let (down, right) = OFFSETS[direction as usize];
        Self { row: self.row.wrapping_add_signed(down), col: self.col.wrapping_add_signed(right) }
    }

    /// As it is written where the first row and column are numbered `origin`.
    #[inline]
    pub fn shown(self, origin: u32) -> Self {
        Self { row: self.row.wrapping_add(origin), col: self.col.wrapping_add(origin) }
    }

    /// The reverse of `shown`.
    pub fn unshown(self, origin: u32) -> Self {
        self.shown(origin.wrapping_neg())
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({},{})", self.row.cast_signed(), self.col.cast_signed())
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    cols: usize,
    cells: Vec<u8>,
    handout: Handout,
}

impl Grid {
    /// `cells` holds whole rows, with one start and one target among them.
    pub fn new(handout: Handout, cols: usize, cells: Vec<u8>) -> Self {
        Self { cols, cells, handout }
    }

    pub fn handout(&self) -> Handout {
        self.handout
    }

    /// The same maze, as another version of the handout sets it.
    #[cfg(test)]
    pub fn under(&self, handout: Handout) -> Self {
        Self { handout, ..self.clone() }
    }

    pub fn cols(&self) -> usize {
        self.cols
    }

    pub fn rows(&self) -> std::slice::ChunksExact<'_, u8> {
        self.cells.chunks_exact(self.cols)
    }

    pub fn cells(&self) -> &[u8] {
        &self.cells
    }

    #[inline]
    pub fn get(&self, at: Position) -> Option<u8> {
        let inside = (at.col as usize) < self.cols;
        inside.then(|| self.cells.get(self.offset(at)).copied()).flatten()
    }

    pub fn find_start_and_target(&self) -> (Position, Position) {
        let find = |cell| {
            let offset = memchr::memchr(cell, &self.cells).expect("a grid has a start and a target");
            Position { row: (offset / self.cols) as u32, col: (offset % self.cols) as u32 }
        };
        (find(START), find(TARGET))
    }

    #[inline]
    pub fn offset(&self, at: Position) -> usize {
        at.row as usize * self.cols + at.col as usize
    }
}

impl Index<Position> for Grid {
    type Output = u8;

    #[inline]
    fn index(&self, at: Position) -> &u8 {
        &self.cells[self.offset(at)]
    }
}

impl IndexMut<Position> for Grid {
    #[inline]
    fn index_mut(&mut self, at: Position) -> &mut u8 {
        let offset = self.offset(at);
        &mut self.cells[offset]
    }
}

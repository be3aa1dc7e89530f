//! The flat maze as a two-dimensional array of characters.

use std::fmt;
use std::ops::{Index, IndexMut};

pub const WALL: u8 = b'#';
pub const FLOOR: u8 = b' ';
pub const START: u8 = b's';
pub const TARGET: u8 = b't';
pub const ON_PATH: u8 = b'.';
pub const DEAD_END: u8 = b'x';

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Position {
    pub row: u32,
    pub col: u32,
}

impl Position {
    /// A step off the top or the left wraps to a number that no grid contains.
    pub fn toward(self, direction: Direction) -> Self {
        const OFFSETS: [(i32, i32); 4] = [(-1, 0), (0, 1), (1, 0), (0, -1)];
        let (down, right) = OFFSETS[direction as usize];
        Self { row: self.row.wrapping_add_signed(down), col: self.col.wrapping_add_signed(right) }
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "({},{})", self.row.cast_signed(), self.col.cast_signed())
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Direction {
    #[default]
    Up,
    Right,
    Down,
    Left,
}

/// The order in which moves are tried.
pub type Order = [Direction; 4];

pub const HANDOUT_ORDER: Order = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    cols: usize,
    cells: Vec<u8>,
}

impl Grid {
    /// `cells` holds whole rows, with one start and one target among them.
    pub fn new(cols: usize, cells: Vec<u8>) -> Self {
        Self { cols, cells }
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

    pub fn offset(&self, at: Position) -> usize {
        at.row as usize * self.cols + at.col as usize
    }
}

impl Index<Position> for Grid {
    type Output = u8;

    fn index(&self, at: Position) -> &u8 {
        &self.cells[self.offset(at)]
    }
}

impl IndexMut<Position> for Grid {
    fn index_mut(&mut self, at: Position) -> &mut u8 {
        let offset = self.offset(at);
        &mut self.cells[offset]
    }
}

//! What a program's output says about one maze.

use crate::maze::layered::grid::{Direction, Position};
use crate::read::Seen;
use crate::read::output::{Claim, Output};

pub struct Reading {
    pub answer: Seen<Claim<Answer>>,
    pub cost: Seen<Claim<f64>>,
    pub estimate: Option<f64>,
    /// For findings to quote.
    pub output: Output,
}

#[derive(Clone, Debug)]
pub enum Answer {
    Path(Path),
    NoPath,
    /// A program that gives paths for other mazes printed nothing about this one.
    Silence,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Path {
    /// From the start.
    pub moves: Vec<Direction>,
    /// In a path given as cells, the one after those moves, if no move leads to it.
    pub leap: Option<Position>,
}

impl From<Vec<Direction>> for Path {
    fn from(moves: Vec<Direction>) -> Self {
        Self { moves, leap: None }
    }
}

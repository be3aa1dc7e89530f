//! What a program's output says about one maze.

use crate::maze::layered::grid::{Direction, Position};
use crate::read::output::{Claim, Output};
use crate::read::{Rule, Seen};

pub struct Reading {
    pub answer: Seen<Claim<Answer>>,
    pub cost: Seen<Claim<f64>>,
    pub estimate: Option<Claim<f64>>,
    /// Whether its outputs for the lessons have no number that could be the cost.
    pub never_gives_cost: bool,
    /// Whether it calls its path one that need not be the best.
    pub is_lesser: bool,
    /// Whether it printed the maze back.
    pub shows_maze: bool,
    pub rule: Option<Rule>,
    /// For findings to quote.
    pub output: Output,
}

impl Reading {
    pub fn path(&self) -> Option<&Path> {
        if let Seen::Certain(Claim { value: Answer::Path(path), .. }) = &self.answer { Some(path) } else { None }
    }

    pub fn cost(&self) -> Option<f64> {
        self.cost.certain().map(|cost| cost.value)
    }
}

#[derive(Clone, Debug)]
pub enum Answer {
    Path(Path),
    NoPath,
    /// A program that gives paths for other mazes printed nothing about this one.
    Silence,
    /// It gives numbers alone, on this maze and all others.
    Pathless,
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

//! A reading and a maze become findings and facts. It knows no text, no process and no marks.

pub mod flat;
mod judgement;
pub mod layered;

pub use judgement::{Fact, Facts, FlatFacts, Judgement, LayeredFacts};

use crate::maze::Maze;
use crate::read::Reading;

pub fn judge(maze: &Maze, reading: &Reading) -> Judgement {
    match (maze, reading) {
        (Maze::Flat(grid), Reading::Flat(reading)) => flat::judge(maze.handout(), grid, reading),
        (Maze::Layered(puzzles), Reading::Layered(reading)) => layered::judge(&puzzles[0].grid, reading),
        _ => unreachable!("a reading is of its maze's kind"),
    }
}

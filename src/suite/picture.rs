//! Draws the route in a golden file beside the one found now.

use std::io;

use crate::judge::{flat, layered};
use crate::maze::{Maze, Mode};
use crate::results::{MAX_DRAWN_CELLS, Picture};

/// The golden file is read only if it is needed.
pub fn against_golden(maze: &Maze, golden: impl FnOnce() -> io::Result<String>) -> io::Result<Picture> {
    let cells = match maze {
        Maze::Flat(grid) => grid.cells().len(),
        Maze::Layered(puzzles) => puzzles.iter().map(|puzzle| puzzle.grid.cells.len()).max().unwrap_or(0),
    };
    if cells > MAX_DRAWN_CELLS {
        return Ok(Picture::TooLarge { cells });
    }
    let mut solved = Vec::new();
    maze.write_transcript(Mode::Optimal, &mut solved)?;
    let (golden, solved) = (golden()?, String::from_utf8_lossy(&solved));
    Ok(match maze {
        Maze::Flat(grid) => flat::draw::draw_transcripts(grid, &golden, &solved),
        Maze::Layered(puzzles) => layered::draw::draw_transcripts(puzzles, &golden, &solved),
    })
}

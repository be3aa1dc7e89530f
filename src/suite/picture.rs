//! Draws the route in a golden file beside the one found now.

use std::io;

use super::{paths, searches};
use crate::maze::{Maze, Mode};
use crate::results::{MAX_DRAWN_CELLS, Picture};

/// The golden file is read only if it is needed. `output` is that of the user's own solver.
pub fn against_golden(
    maze: &Maze,
    golden: impl FnOnce() -> io::Result<String>,
    output: Option<Vec<u8>>,
) -> io::Result<Picture> {
    let cells = match maze {
        Maze::Flat(grid) => grid.cells().len(),
        Maze::Layered(puzzles) => puzzles.iter().map(|puzzle| puzzle.grid.cells.len()).max().unwrap_or(0),
    };
    if cells > MAX_DRAWN_CELLS {
        return Ok(Picture::TooLarge { cells });
    }
    let mut ours = Vec::new();
    let solved = output.map_or_else(|| maze.write_transcript(Mode::Optimal, &mut ours).map(|()| ours), Ok)?;
    let (golden, solved) = (golden()?, String::from_utf8_lossy(&solved));
    Ok(match maze {
        Maze::Flat(grid) => searches::draw(grid, &golden, &solved),
        Maze::Layered(puzzles) => paths::draw(puzzles, &golden, &solved),
    })
}

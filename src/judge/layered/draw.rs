//! A layered maze and two paths through it, as a picture.

use crate::maze::layered::grid::{Direction, Grid, Position, START};
use crate::maze::layered::parse::Puzzle;
use crate::read::layered::answer::Answer;
use crate::read::output::{Output, Phrases};
use crate::results::{Cell, Drawing, Kind, MAX_DRAWN_CELLS, MAX_DRAWN_STEPS, Picture, Route};

/// The cells that the moves pass, from the start, whether or not they are open.
pub fn walk(grid: &Grid, moves: &[Direction]) -> Vec<Position> {
    let mut cells = vec![grid.position_of(START)];
    for &direction in moves {
        cells.push(cells[cells.len() - 1].toward(direction));
    }
    cells
}

pub fn draw(
    grid: &Grid,
    expected: Option<&[Direction]>,
    actual: Option<&[Direction]>,
    mark: Option<Position>,
) -> Picture {
    if grid.cells.len() > MAX_DRAWN_CELLS {
        return Picture::TooLarge { cells: grid.cells.len() };
    }
    let cell = |at: Position| -> Cell { [at.layer, at.row, at.col] };
    let route = |moves: Option<&[Direction]>| {
        let cells = moves.map(|moves| walk(grid, &moves[..moves.len().min(MAX_DRAWN_STEPS)])).unwrap_or_default();
        Route { cells: cells.into_iter().map(cell).collect(), ..Route::default() }.bounded()
    };
    let rows: Vec<_> = grid.rows().map(|row| String::from_utf8_lossy(row).into_owned()).collect();
    Picture::Drawn(Box::new(Drawing {
        kind: Kind::Layered,
        layers: rows.chunks(grid.size.height).map(<[String]>::to_vec).collect(),
        expected: route(expected),
        actual: route(actual),
        mark: mark.map(cell),
        mark_step: None,
    }))
}

/// Draws the paths of two transcripts. In a dialogue, those of the first answer that differs.
pub fn draw_transcripts(puzzles: &[Puzzle], expected: &str, actual: &str) -> Picture {
    fn first_difference<'a>(a: &'a str, b: &'a str, separator: &str) -> (usize, &'a str, &'a str) {
        let mut parts = a.split(separator).zip(b.split(separator)).enumerate();
        parts.find(|(_, (a, b))| !a.lines().eq(b.lines())).map_or((0, a, b), |(index, (a, b))| (index, a, b))
    }
    let (puzzle, expected, actual) = first_difference(expected, actual, "Enter width:");
    let (_, expected, actual) = first_difference(expected, actual, ":>");
    let grid = &puzzles[puzzle.saturating_sub(1).min(puzzles.len() - 1)].grid;
    let path =
        |text| Answer::read(grid, &Output::new(text, true, &Phrases::default())).paths.pop().map(|path| path.value);
    let (expected, actual) = (path(expected), path(actual));
    let pairs = expected.iter().flatten().zip(actual.iter().flatten());
    let shared: Vec<_> = pairs.map_while(|(a, b)| (a == b).then_some(*a)).collect();
    let parting = walk(grid, &shared).pop().filter(|_| expected != actual);
    draw(grid, expected.as_deref(), actual.as_deref(), parting)
}

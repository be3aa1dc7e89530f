//! A layered maze and two paths through it, as a picture.

use crate::maze::layered::grid::{Direction, Grid, Position, START};
use crate::read::layered::Path;
use crate::results::{Cell, Drawing, MAX_DRAWN_CELLS, MAX_DRAWN_STEPS, Picture, Route};

pub fn draw(
    grid: &Grid,
    expected: Option<&[Direction]>,
    actual: Option<&Path>,
    mark: Option<Position>,
    mark_step: Option<usize>,
) -> Picture {
    if grid.cells.len() > MAX_DRAWN_CELLS {
        return Picture::TooLarge { cells: grid.cells.len() };
    }
    let from_start = |moves| route(grid.position_of(START), moves);
    let mut own = actual.map(|path| from_start(&path.moves)).unwrap_or_default();
    // What follows a jump was not read.
    if let Some(leap) = actual.and_then(|path| path.leap) {
        own.cells.push(cell(leap));
        own.cut = true;
    }
    drawing(grid, expected.map(from_start).unwrap_or_default(), own).marked(mark.map(cell), mark_step)
}

pub fn drawing(grid: &Grid, expected: Route, actual: Route) -> Drawing {
    let rows: Vec<_> = grid.rows().map(|row| String::from_utf8_lossy(row).into_owned()).collect();
    Drawing::new(grid.handout(), rows.chunks(grid.size.height).map(<[String]>::to_vec).collect(), expected, actual)
}

pub fn route(start: Position, moves: &[Direction]) -> Route {
    let cells = start.walk(&moves[..moves.len().min(MAX_DRAWN_STEPS)]);
    Route { cells: cells.map(cell).collect(), ..Route::default() }
}

pub fn cell(at: Position) -> Cell {
    [at.layer, at.row, at.col]
}

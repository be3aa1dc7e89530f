//! A layered maze and two paths through it, as a picture.

use crate::maze::layered::grid::{Direction, Grid, Position, START};
use crate::results::{Cell, Drawing, MAX_DRAWN_CELLS, MAX_DRAWN_STEPS, Picture, Route};

/// The cells that the moves pass, from the start, whether or not they are open.
pub fn walk(grid: &Grid, moves: &[Direction]) -> Vec<Position> {
    walk_from(grid.position_of(START), moves)
}

pub fn walk_from(start: Position, moves: &[Direction]) -> Vec<Position> {
    let mut cells = vec![start];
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
    let route = |moves: Option<&[Direction]>| moves.map(|moves| route(grid.position_of(START), moves));
    drawing(grid, route(expected).unwrap_or_default(), route(actual).unwrap_or_default()).marked(mark.map(cell), None)
}

pub fn drawing(grid: &Grid, expected: Route, actual: Route) -> Drawing {
    let rows: Vec<_> = grid.rows().map(|row| String::from_utf8_lossy(row).into_owned()).collect();
    Drawing::new(grid.handout(), rows.chunks(grid.size.height).map(<[String]>::to_vec).collect(), expected, actual)
}

pub fn route(start: Position, moves: &[Direction]) -> Route {
    let cells = walk_from(start, &moves[..moves.len().min(MAX_DRAWN_STEPS)]);
    Route { cells: cells.into_iter().map(cell).collect(), ..Route::default() }
}

pub fn cell(at: Position) -> Cell {
    [at.layer, at.row, at.col]
}

//! Works out which maze a picture shows, when that is not known.

use std::collections::BTreeSet;

use super::block::{Block, Row};
use super::legend::{Legend, is_frame};
use crate::maze::Handout;
use crate::maze::flat::grid::{FLOOR, Grid, START, TARGET, WALL};

const MAX_CELLS: usize = 10_000;
/// This many walls, all in pairs, are drawn two columns wide.
const MIN_DOUBLED_WALLS: usize = 10;

/// A row, a printed column and what is there. Marks are floor.
type Point = (i64, i64, u8);

/// The same for two pictures of one maze, however each is spaced and marked.
pub fn walls(block: &Block, legend: &Legend) -> Vec<(i64, usize)> {
    let walls: Vec<_> = points(block, legend).into_iter().filter(|point| point.2 == WALL).collect();
    let columns: Vec<_> = walls.iter().map(|wall| wall.1).collect::<BTreeSet<_>>().into_iter().collect();
    walls.iter().map(|&(row, column, _)| (row - walls[0].0, columns.partition_point(|&other| other < column))).collect()
}

/// The maze in the first picture. Floor along an edge cannot be seen there, but may be marked in the last.
pub fn maze(handout: Handout, first: &Block, last: &Block, legend: &Legend) -> Option<Grid> {
    let (mut drawn, mut other) = (from_start(first, legend), from_start(last, legend));
    if drawn.is_none() || (first.rows[0].follows_prompt && other.is_some()) {
        std::mem::swap(&mut drawn, &mut other);
    }
    let mut points = drawn?;
    let target = |points: &[Point]| points.iter().copied().find(|point| point.2 == TARGET);
    let marks = other.filter(|other| target(other) == target(&points)).into_iter().flatten();
    points.extend(marks.filter(|point| point.2 == FLOOR));

    let (top, left) = (points.iter().map(|point| point.0).min()?, points.iter().map(|point| point.1).min()?);
    let walls: Vec<_> = points.iter().filter(|point| point.2 == WALL).map(|wall| (wall.0, wall.1 - left)).collect();
    let is_pair = |pair: &[(i64, i64)]| matches!(pair, [a, b] if a.1 % 2 == 0 && *b == (a.0, a.1 + 1));
    let is_doubled = walls.len() > MIN_DOUBLED_WALLS && walls.chunks(2).all(is_pair);
    let stride = if is_doubled { 2 } else { points.iter().fold(0, |stride, point| gcd(stride, point.1 - left)).max(1) };
    let place = |point: &Point| ((point.0 - top) as usize, ((point.1 - left) / stride) as usize);
    let (rows, cols) = points.iter().map(place).fold((0, 0), |size, at| (size.0.max(at.0 + 1), size.1.max(at.1 + 1)));
    let mut cells = vec![FLOOR; Some(rows * cols).filter(|&size| size <= MAX_CELLS)?];
    for point in points.iter().filter(|point| point.2 != FLOOR) {
        cells[place(point).0 * cols + place(point).1] = point.2;
    }
    let is_alone = |&end: &u8| memchr::memchr_iter(end, &cells).count() == 1;
    [START, TARGET].iter().all(is_alone).then(|| Grid::new(handout, cols, cells))
}

fn gcd(a: i64, b: i64) -> i64 {
    if b == 0 { a } else { gcd(b, a % b) }
}

fn from_start(block: &Block, legend: &Legend) -> Option<Vec<Point>> {
    let points = Some(points(block, legend)).filter(|points| points.len() <= MAX_CELLS)?;
    let &(start_row, start_column, _) = points.iter().find(|point| point.2 == START)?;
    let rows = block.own_rows(legend);
    let is_ragged = is_ragged(rows);
    let mut points: Vec<_> =
        points.iter().map(|&(row, column, cell)| (row - start_row, column - start_column, cell)).collect();
    if block.is_labelled {
        points.extend([0, rows.len() as i64 - 1].map(|row| (row - start_row, 0, FLOOR)));
    }
    // Rows that are padded to one length, with nothing after them, show the right edge.
    let end = |row: &Row| (if is_ragged { 0 } else { row.indent } + row.glyphs.len()) as i64 - 1 - start_column;
    let is_packed = points.iter().fold(0, |stride, point| gcd(stride, point.1.abs())) == 1;
    let is_bare = |row: &Row| row.glyphs.iter().all(|&glyph| legend.cell(glyph).is_some());
    let is_floor_only = rows.iter().all(|row| row.glyphs.last() == Some(&' '));
    if is_packed
        && !block.is_labelled
        && is_floor_only
        && rows.iter().all(|row| is_bare(row) && end(row) == end(&rows[0]))
    {
        points.push((0, end(&rows[0]), FLOOR));
    }
    Some(points)
}

fn points(block: &Block, legend: &Legend) -> Vec<Point> {
    let rows = block.own_rows(legend);
    let is_ragged = is_ragged(rows);
    let mut points = Vec::new();
    for (number, row) in (0..).zip(rows) {
        for (column, &glyph) in (if is_ragged { 0 } else { row.indent as i64 }..).zip(&row.glyphs) {
            match legend.cell(glyph) {
                Some(cell @ (WALL | START | TARGET)) => points.push((number, column, cell)),
                _ if glyph.is_whitespace() || is_frame(glyph) => {}
                _ => points.push((number, column, FLOOR)),
            }
        }
    }
    points
}

/// Whether each row begins where its own label ends, as `9 #s#` above `10 # #` does.
fn is_ragged(rows: &[Row]) -> bool {
    let widest = rows.iter().map(|row| row.indent).max().unwrap_or(0);
    let margin = |is_wide: bool| {
        let rows = rows.iter().filter(|row| (row.indent == widest) == is_wide);
        rows.filter_map(|row| row.glyphs.iter().position(|&glyph| glyph != ' ')).min()
    };
    margin(false).zip(margin(true)).is_some_and(|(narrow, wide)| narrow == wide || (narrow < wide && narrow <= 1))
}

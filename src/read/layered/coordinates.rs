//! Learns how a program writes a cell, by finding three numbers that follow a path that we know.

use std::collections::BTreeMap;
use std::ops::Range;

use super::page::Page;
use super::reading::Path;
use crate::maze::layered::grid::{Position, START};
use crate::pattern::pattern;
use crate::read::shape::{Shape, shape};

type Span = Range<usize>;

pub struct Coordinates {
    frame: Frame,
    /// Which of the three numbers is the layer, the row and the column.
    axes: [usize; 3],
    /// The number of the first layer, row and column.
    origins: [i32; 3],
    pub is_reversed: bool,
}

/// What stands between a cell's numbers and, in a table, how many numbers come before it in its line.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Frame {
    between: [Shape; 2],
    column: Option<usize>,
}

type Triples = Vec<(Span, [i32; 3])>;

/// Every three numbers in a row, by their frames.
fn triples(page: &Page) -> BTreeMap<Frame, Triples> {
    let numbers: Vec<_> =
        pattern!(r"\d+").find_iter(&page.text).filter(|found| !page.is_furniture_at(found.start())).collect();
    let between: Vec<_> = numbers.windows(2).map(|pair| shape(&page.text[pair[0].end()..pair[1].start()])).collect();
    let lines = numbers.chunk_by(|a, b| !page.text[a.end()..b.start()].contains('\n'));
    let columns = lines.flat_map(|line| 0..line.len());
    let mut frames = BTreeMap::<Frame, Triples>::new();
    for ((three, between), column) in numbers.windows(3).zip(between.windows(2)).zip(columns) {
        const MAX_COLUMN: usize = 9;
        let values = [0, 1, 2].map(|index| three[index].as_str().parse().unwrap_or(i32::MAX / 2).min(i32::MAX / 2));
        for column in [None].into_iter().chain((column <= MAX_COLUMN).then_some(Some(column))) {
            let alike = frames.entry(Frame { between: [between[0].clone(), between[1].clone()], column }).or_default();
            if alike.last().is_none_or(|(last, _)| last.end <= three[0].start()) {
                alike.push((three[0].start()..three[2].end(), values));
            }
        }
    }
    frames
}

impl Coordinates {
    /// Every way of reading a page's numbers as at least so many cells, with those cells.
    fn readings(page: &Page, least: usize) -> impl Iterator<Item = (Self, Vec<(Span, Position)>)> {
        const AXES: [[usize; 3]; 6] = [[0, 1, 2], [2, 1, 0], [1, 2, 0], [0, 2, 1], [2, 0, 1], [1, 0, 2]];
        const ORIGINS: [[i32; 3]; 4] = [[0, 0, 0], [1, 1, 1], [1, 0, 0], [0, 1, 1]];
        triples(page).into_iter().filter(move |(_, triples)| triples.len() >= least).flat_map(|(frame, mut triples)| {
            triples.dedup_by_key(|(_, values)| *values);
            ORIGINS.into_iter().flat_map(|origins| AXES.map(|axes| (origins, axes))).map(move |(origins, axes)| {
                let reading = Self { frame: frame.clone(), axes, origins, is_reversed: false };
                let cells = triples.iter().map(|(span, values)| (span.clone(), reading.cell(*values))).collect();
                (reading, cells)
            })
        })
    }

    /// Also gives the text that lists the path, but for its ends.
    pub fn learn(page: &Page) -> Option<(Self, Span)> {
        let mut inner: Vec<_> = page.grid.walk(page.lesson()?).skip(1).collect();
        inner.pop();
        [false, true].into_iter().find_map(|is_reversed| {
            if is_reversed {
                inner.reverse();
            }
            Self::readings(page, inner.len()).find_map(|(reading, cells)| {
                let run = cells.windows(inner.len()).find(|run| run.iter().map(|(_, cell)| cell).eq(&inner))?;
                Some((Self { is_reversed, ..reading }, run[0].0.start..run[run.len() - 1].0.end))
            })
        })
    }

    /// A best way out among a page's numbers, however they must be read for that, and where it begins.
    pub fn any_best_way(page: &Page) -> Option<(Path, usize)> {
        let length = page.best.as_ref().map(Vec::len).filter(|&moves| moves > 1)? + 1;
        let start = page.grid.position_of(START);
        Self::readings(page, length).find_map(|(_, cells)| {
            let runs = cells.windows(length).filter(|run| run[0].1 == start);
            let mut paths = runs.map(|run| (path_through(page, run.iter().map(|&(_, cell)| cell)), run[0].0.start));
            paths.find(|(path, _)| page.is_way_out(path))
        })
    }

    fn cell(&self, values: [i32; 3]) -> Position {
        let [layer, row, col] = [0, 1, 2].map(|axis| values[self.axes[axis]] - self.origins[axis]);
        Position { layer, row, col }
    }

    pub fn find_all(&self, page: &Page) -> Vec<(Span, Position)> {
        let triples = triples(page).remove(&self.frame).unwrap_or_default();
        triples.into_iter().map(|(span, values)| (span, self.cell(values))).collect()
    }

    pub fn describe(&self) -> String {
        let mut names = [""; 3];
        self.axes.into_iter().zip(["layer", "row", "column"]).for_each(|(place, name)| names[place] = name);
        format!("its path is a list of cells, each written as {}", names.join(", "))
    }
}

/// A list of cells may leave out the start, or name a cell twice, as in `from A to B, from B to C`.
pub fn path_through(page: &Page, cells: impl Iterator<Item = Position>) -> Path {
    let (mut here, mut path) = (page.grid.position_of(START), Path::default());
    for cell in cells {
        match here.direction_to(cell) {
            Some(direction) => path.moves.push(direction),
            None if cell == here => {}
            None => return Path { leap: Some(cell), ..path },
        }
        here = cell;
    }
    path
}

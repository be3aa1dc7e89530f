//! A picture, laid over the maze that it should show.

use std::ops::Range;

use super::block::{Block, Row};
use super::legend::{Legend, MAX_STRIDE, is_frame};
use crate::maze::flat::grid::{FLOOR, Grid, Position, START, TARGET, WALL};

#[derive(Clone)]
pub struct Sketch {
    /// For each row of the maze, its line, and the glyph and the cell in each column if it was printed.
    rows: Vec<(usize, Option<Vec<Glyph>>)>,
    /// The first thing that is drawn where the maze has no cell.
    stray: Option<Difference>,
    /// How far it is from showing this maze, marks aside.
    pub(in crate::read) flaws: usize,
    pub(in crate::read) lines: Range<usize>,
    pub(in crate::read) is_marked: bool,
}

/// A character, and the cell that it stands for if that is known.
type Glyph = (char, Option<u8>);

#[derive(Clone, Copy)]
pub struct Difference {
    pub at: Position,
    /// `None` outside the maze.
    pub expected: Option<u8>,
    /// `None` in a row that was not printed.
    pub found: Option<Glyph>,
    pub line: usize,
}

/// One way to cut a block into cells.
#[derive(Clone, Copy)]
struct Layout {
    /// Whether each row begins where its own label ends.
    is_ragged: bool,
    /// The row and the column of the first cell.
    top: i64,
    left: i64,
    stride: i64,
}

impl Sketch {
    /// In the layout that suits the maze best.
    pub(in crate::read) fn of(block: &Block, grid: &Grid, legend: &Legend) -> Self {
        let anchors = [START, TARGET, WALL].into_iter().filter_map(|cell| {
            let at = memchr::memchr(cell, grid.cells())?;
            let mut rows = block.rows.iter().enumerate();
            let (index, row, column) = rows.find_map(|(index, row)| Some((index, row, row.find(cell, legend)?)))?;
            Some((index as i64 - (at / grid.cols()) as i64, row, column, (at % grid.cols()) as i64))
        });
        let anchors: Vec<_> = anchors.collect();
        let may_be_ragged = block.rows.iter().any(|row| row.indent != block.rows[0].indent);
        let mut best: Option<Self> = None;
        for stride in 1..=MAX_STRIDE as i64 {
            for is_ragged in [false].into_iter().chain(may_be_ragged.then_some(true)) {
                for &(top, row, column, col) in &anchors {
                    let left = (column + if is_ragged { 0 } else { row.indent }) as i64 - col * stride;
                    let most = best.as_ref().map_or(usize::MAX, |best| best.flaws);
                    best = Layout { is_ragged, top, left, stride }.sketch(block, grid, legend, most).or(best);
                }
            }
        }
        let unanchored = Layout { is_ragged: false, top: 0, left: 0, stride: 1 };
        best.or_else(|| unanchored.sketch(block, grid, legend, usize::MAX)).expect("no sketch has that many flaws")
    }

    pub fn differences(&self, truth: &Grid) -> impl Iterator<Item = Difference> {
        let rows = (0..).zip(truth.rows().zip(&self.rows)).flat_map(|(row, (cells, (line, glyphs)))| {
            (0..).zip(cells).map(move |(col, &cell)| Difference {
                at: Position { row, col },
                expected: Some(cell),
                found: glyphs.as_ref().map(|glyphs| glyphs[col as usize]),
                line: *line,
            })
        });
        rows.filter(|place| place.found.and_then(|(_, cell)| cell) != place.expected).chain(self.stray)
    }

    pub fn shows(&self, truth: &Grid) -> bool {
        self.differences(truth).next().is_none()
    }

    /// Whether it is this very maze, however it is marked.
    pub fn is_of_the_maze(&self) -> bool {
        self.flaws == 0
    }

    /// Whether the rows that it has are this maze's.
    pub(in crate::read) fn lacks_only_rows(&self) -> bool {
        let width = self.rows.iter().find_map(|(_, glyphs)| glyphs.as_ref()).map_or(0, Vec::len);
        self.flaws == width * self.rows.iter().filter(|(_, glyphs)| glyphs.is_none()).count()
    }
}

impl Layout {
    /// `None` unless it has fewer flaws than `most`.
    fn sketch(self, block: &Block, grid: &Grid, legend: &Legend, most: usize) -> Option<Sketch> {
        let height = grid.rows().len() as i64;
        let row_at = |number: i64| block.rows.get(usize::try_from(self.top + number).ok()?);
        let printed: Vec<_> = (0..height).filter_map(row_at).collect();
        let lines = printed.first().map_or(0, |row| row.line)..printed.last().map_or(0, |row| row.line + 1);
        let mut sketch = Sketch { rows: Vec::new(), stray: None, flaws: 0, lines, is_marked: block.is_marked(legend) };
        for (number, cells) in (0..).zip(grid.rows()) {
            if sketch.flaws >= most {
                return None;
            }
            let Some(row) = row_at(number) else {
                // Blank lines at the edge of a picture without labels may have been lost.
                let glyphs = (!block.is_labelled && cells.iter().all(|&cell| cell == FLOOR))
                    .then(|| vec![(' ', Some(FLOOR)); cells.len()]);
                sketch.flaws += if glyphs.is_some() { 0 } else { cells.len() };
                sketch.rows.push((sketch.lines.end.saturating_sub(1), glyphs));
                continue;
            };
            let is_first = row.line == block.rows[0].line;
            let shifts = [0].into_iter().chain(self.shifts_after_prompt(row, is_first));
            let cuts = shifts.map(|shift| Self { left: self.left + shift, ..self }.cut(row, cells, &printed, legend));
            let Cut { glyphs, flaws, stray } = cuts.min_by_key(|cut| cut.flaws).expect("there is a cut with no shift");
            sketch.flaws += flaws;
            sketch.stray = sketch.stray.or(stray.map(|(col, glyph)| outside(number, col, glyph, row, legend)));
            sketch.rows.push((row.line, Some(glyphs)));
        }
        for (number, row) in [-1, height].into_iter().filter_map(|number| Some((number, row_at(number)?))) {
            // A row of one glyph is a frame or a banner.
            let mut solids = row.glyphs.iter().filter(|&&glyph| legend.solid(glyph).is_some());
            if let Some(&first) = solids.next().filter(|&first| solids.any(|glyph| glyph != first)) {
                sketch.flaws += grid.cols();
                sketch.stray.get_or_insert(outside(number, 0, first, row, legend));
            }
        }
        (sketch.flaws < most).then_some(sketch)
    }

    /// How far a prompt may have moved a row. One of signs alone, such as `> `, is still in the row.
    fn shifts_after_prompt(self, row: &Row, is_first: bool) -> impl Iterator<Item = i64> {
        let prompt = row.glyphs.iter().rposition(|&glyph| ":>?".contains(glyph)).filter(|_| is_first);
        let widths = prompt.into_iter().flat_map(|last| [1, 2].map(|more| last as i64 + more));
        widths.chain(if row.follows_prompt { -3..4 } else { 0..0 })
    }

    fn glyph(self, row: &Row, column: i64) -> char {
        let index = usize::try_from(column - if self.is_ragged { 0 } else { row.indent as i64 });
        index.ok().and_then(|index| row.glyphs.get(index)).copied().unwrap_or(' ')
    }

    fn cut(self, row: &Row, cells: &[u8], all: &[&Row], legend: &Legend) -> Cut {
        let at = |col: i64| self.glyph(row, self.left + col * self.stride);
        let glyphs: Vec<Glyph> = (0..cells.len() as i64).map(|col| (at(col), legend.cell(at(col)))).collect();
        let unmarked = |cell: Option<u8>| cell.filter(|cell| [WALL, START, TARGET].contains(cell)).unwrap_or(FLOOR);
        let is_flaw =
            |&(&(glyph, found), &cell): &(&Glyph, &u8)| unmarked(found) != cell || (found.is_none() && is_frame(glyph));
        let mut cut = Cut { flaws: glyphs.iter().zip(cells).filter(is_flaw).count(), glyphs, stray: None };
        let last = (cells.len() as i64 - 1) * self.stride;
        for (column, &glyph) in (if self.is_ragged { 0 } else { row.indent as i64 }..).zip(&row.glyphs) {
            let offset = column - self.left;
            let (col, is_inside) = (offset.div_euclid(self.stride), (0..=last).contains(&offset));
            let is_cell = is_inside && offset % self.stride == 0;
            let is_doubled = || {
                [col, col + 1]
                    .iter()
                    .any(|&col| (0..cells.len() as i64).contains(&col) && offset % self.stride != 0 && at(col) == glyph)
            };
            let is_in_every_row = || all.len() > 1 && all.iter().all(|row| self.glyph(row, column) == glyph);
            let is_solid = legend.solid(glyph).is_some();
            if is_cell
                || !(is_solid || (is_inside && legend.cell(glyph).is_none() && !is_frame(glyph)))
                || is_doubled()
                || is_in_every_row()
            {
                continue;
            }
            cut.flaws += 1;
            cut.stray = cut.stray.or(is_solid.then_some((col, glyph)));
        }
        cut
    }
}

/// One row, cut into cells.
struct Cut {
    glyphs: Vec<Glyph>,
    flaws: usize,
    stray: Option<(i64, char)>,
}

fn outside(row: i64, col: i64, glyph: char, printed: &Row, legend: &Legend) -> Difference {
    let at = Position { row: row as u32, col: col as u32 };
    Difference { at, expected: None, found: Some((glyph, legend.cell(glyph))), line: printed.line }
}

//! Reads the rows of a flat maze.
//!
//! Editors strip trailing spaces, so an empty line may be a row of floor or just an empty line.
//! Every way to read the lines is tried, and the file is refused if they leave the maze in doubt.

use super::grid::{FLOOR, Grid};
use crate::maze::handout::shown_header;
use crate::maze::handout::{Handout, Kind};
use crate::maze::header::Header;
use crate::maze::rows::{self, Ends, Rows, plain_cells};
use crate::source::{Line, Problem, count};

/// The most empty lines that may stand between the header and the grid.
const MAX_GAP: usize = 3;

/// Returns the grid, and a warning if it may not be what was meant.
pub fn parse(header: &Header) -> Result<(Grid, Option<Problem>), Problem> {
    if header.handout().symbols.floor != b' ' {
        return Ok((read_visible_rows(header).map_err(|problem| problem.because(likely_cause(header)))?, None));
    }
    let (reading, widths) = choose_reading(header)?;
    let cols = header.size[2];
    let warning = (widths.widest < cols).then(|| {
        header.line.problem_at_start(format!(
            "the header gives {}, but the widest row has {}; the rest is taken as floor",
            count(cols, "column"),
            widths.widest
        ))
    });
    Ok((reading.grid(header)?, warning.or_else(|| doubtful_indent(header, reading))))
}

/// Where floor has a symbol that can be seen, nothing is in doubt.
fn read_visible_rows(header: &Header) -> Result<Grid, Problem> {
    let [_, rows, cols] = header.size;
    let mut cells = Rows::new(header.handout(), cols, header.cells());
    let (mut lines, mut last) = (header.body.clone(), header.line);
    for found in 0..rows {
        last = lines.next_filled().ok_or_else(|| too_few_rows(last, rows, found))?;
        cells.push(last)?;
    }
    if let Some(line) = lines.next_filled() {
        return Err(too_many_rows(line, rows));
    }
    Ok(Grid::new(header.handout(), cols, cells.finish(header.line)?))
}

fn too_few_rows(last: Line, rows: usize, found: usize) -> Problem {
    last.problem_at_end(format!("expected {}, but the file ends after {found}", count(rows, "row")))
}

fn too_many_rows(extra: Line, rows: usize) -> Problem {
    extra.problem_at_start(format!("expected the end of the file after {}, found more text", count(rows, "row")))
}

/// Rows of the full width win, but an indent can fill out rows whose trailing spaces were stripped.
fn doubtful_indent(header: &Header, chosen: Reading) -> Option<Problem> {
    let message = "the header is indented, but the spaces that start each row are taken as floor; remove the indent";
    let mut indented = readings(header).filter(|other| other.indent.len() > chosen.indent.len());
    indented.any(|other| other.measure(header).is_ok()).then(|| header.line.problem_at_start(message))
}

/// One way to take the lines under the header as rows.
#[derive(Clone, Copy, Default)]
struct Reading<'a> {
    /// Empty lines to pass over under the header.
    gap: usize,
    double_spaced: bool,
    indent: &'a str,
}

/// A row's cells, and the byte offset in its line at which they start.
struct Row<'a> {
    line: Line<'a>,
    offset: usize,
    cells: &'a str,
}

#[derive(Clone, Copy)]
struct Widths {
    narrowest: usize,
    widest: usize,
}

fn choose_reading<'a>(header: &Header<'a>) -> Result<(Reading<'a>, Widths), Problem> {
    let cols = header.size[2];
    let mut fitting = Vec::new();
    let mut furthest: Option<Problem> = None;
    for reading in readings(header) {
        match reading.measure(header) {
            Ok(widths) if widths.narrowest == cols && widths.widest == cols => return Ok((reading, widths)),
            Ok(widths) => fitting.push((reading, widths)),
            Err(Some(problem)) if furthest.as_ref().is_none_or(|best| problem.line > best.line) => {
                furthest = Some(problem);
            }
            Err(_) => {}
        }
    }
    if fitting.iter().any(|(_, widths)| widths.narrowest >= cols) {
        fitting.retain(|(_, widths)| widths.narrowest >= cols);
    }
    let Some((&(first, widths), others)) = fitting.split_first() else {
        let problem = furthest.expect("lines that do not fit as they stand give a reason");
        return Err(problem.because(likely_cause(header)));
    };
    for (other, _) in others {
        if other.grid(header)? != first.grid(header)? {
            return Err(ambiguous(header, first.indent != other.indent));
        }
    }
    Ok((first, widths))
}

fn readings<'a>(header: &Header<'a>) -> impl Iterator<Item = Reading<'a>> {
    let gaps = header.body.clone().take(MAX_GAP).take_while(Line::is_blank).count();
    let layout = header.handout().layout;
    // With no header, the spaces that start the first row are floor unless there can be none there.
    let indent =
        if layout.header.is_empty() && !layout.walled { "" } else { &header.line.text[..header.line.indent()] };
    let indents = [""].into_iter().chain((!indent.is_empty()).then_some(indent));
    indents.flat_map(move |indent| {
        (0..=gaps).flat_map(move |gap| [false, true].map(|double_spaced| Reading { gap, double_spaced, indent }))
    })
}

impl<'a> Reading<'a> {
    fn rows(self, body: impl Iterator<Item = Line<'a>>) -> impl Iterator<Item = Row<'a>> {
        let stride = if self.double_spaced { 2 } else { 1 };
        body.skip(self.gap).step_by(stride).map(move |line| {
            let text = line.text.strip_prefix(self.indent).unwrap_or(if line.is_blank() { "" } else { line.text });
            let filled = text.trim_end().len();
            let end = text[filled..].find('\t').map_or(text.len(), |tab| filled + tab);
            Row { line, offset: line.text.len() - text.len(), cells: &text[..end] }
        })
    }

    /// Checks that the rows fit the header. `Err(None)` says that the file is not laid out this way.
    fn measure(self, header: &Header<'a>) -> Result<Widths, Option<Problem>> {
        let [_, rows, cols] = header.size;
        let mut spacers = header.body.clone().skip(self.gap + 1).step_by(2).take(rows);
        if self.double_spaced && !spacers.all(|line| line.is_blank()) {
            return Err(None);
        }
        let mut widths = Widths { narrowest: usize::MAX, widest: 0 };
        let (mut found, mut last) = (0, header.line);
        let mut lines = header.body.clone();
        for row in self.rows(&mut lines).take(rows) {
            if row.offset < self.indent.len() && !row.line.is_blank() {
                return Err(None);
            }
            if row.cells.starts_with('\t') {
                return Err(Some(row.not_a_cell(&header.handout(), 0, '\t')));
            }
            let width = row.cells.chars().count();
            if width > cols {
                row.refuse_cells_past(&header.handout(), cols)?;
            }
            widths = Widths { narrowest: widths.narrowest.min(width), widest: widths.widest.max(width) };
            (found, last) = (found + 1, row.line);
        }
        if found < rows {
            return Err(Some(too_few_rows(last, rows, found)));
        }
        if let Some(line) = lines.next_filled() {
            return Err(Some(too_many_rows(line, rows)));
        }
        Ok(widths)
    }

    /// Builds the grid from rows that are known to fit.
    fn grid(self, header: &Header<'a>) -> Result<Grid, Problem> {
        let cols = header.size[2];
        let mut cells = vec![FLOOR; header.cells()];
        let handout = header.handout();
        let mut ends = Ends::new(&handout);
        for (row, slots) in self.rows(header.body.clone()).zip(cells.chunks_exact_mut(cols)) {
            if let Some(plain) = plain_cells(&handout, row.cells) {
                slots.iter_mut().zip(plain).for_each(|(slot, cell)| *slot = cell);
                continue;
            }
            for ((at, found), slot) in row.cells.char_indices().zip(slots) {
                let refusal = || row.not_a_cell(&handout, at, found).because(likely_cause(header));
                *slot = cell(&handout, found).ok_or_else(refusal)?;
                ends.see(*slot, row.line, row.offset + at)?;
            }
        }
        ends.require(header.line)?;
        Ok(Grid::new(handout, cols, cells))
    }
}

fn cell(handout: &Handout, found: char) -> Option<u8> {
    if found == '\u{a0}' { Some(FLOOR) } else { handout.maze_cell(found) }
}

impl Row<'_> {
    fn refuse_cells_past(&self, handout: &Handout, cols: usize) -> Result<(), Problem> {
        let filled = self.cells.trim_end();
        let Some((past, _)) = filled.char_indices().nth(cols) else {
            return Ok(());
        };
        if let Some((at, found)) = filled.char_indices().find(|&(_, found)| cell(handout, found).is_none()) {
            return Err(self.not_a_cell(handout, at, found));
        }
        let message = format!("expected at most {}, found {}", count(cols, "cell"), filled.chars().count());
        Err(self.line.problem(self.offset + past, message))
    }

    fn not_a_cell(&self, handout: &Handout, at: usize, found: char) -> Problem {
        rows::not_a_cell(handout, self.line, self.offset + at, found)
    }
}

fn likely_cause(header: &Header) -> Option<String> {
    let [_, rows, cols] = header.size;
    let first = header.body.clone().next_filled()?;
    if header.is_row(Kind::Layered, first) && !header.is_row(Kind::Flat, first) {
        return Some(rows::of_other_kind(&header.assignment.layered));
    }
    let handout = header.handout();
    handout.layout.axes().next()?;
    let swapped = Header { size: [1, cols, rows], body: header.body.clone(), ..*header };
    let fills_swapped = |reading: Reading| reading.measure(&swapped).is_ok_and(|widths| widths.widest >= rows);
    (readings(&swapped).any(fills_swapped) && readings(header).all(|reading| reading.measure(header).is_err())).then(
        || {
            let mended = handout.layout.header_with(|axis| swapped.size[axis]).replace('\n', " ");
            format!("rows and columns look swapped: the header is {}, so try `{mended}`", shown_header(&handout))
        },
    )
}

fn ambiguous(header: &Header, by_indent: bool) -> Problem {
    header.line.problem_at_start(if by_indent {
        "this maze is ambiguous: the header is indented, so the spaces that start each row may be an indent or floor; remove the indent"
    } else {
        "this maze is ambiguous: an empty line may or may not be a row of floor; remove the empty lines that are not rows, or pad every row with spaces to the full width"
    })
}

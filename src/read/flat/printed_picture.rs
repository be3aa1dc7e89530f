//! Finds pictures of a maze in a program's output, whatever their rulers, labels and margins.

use crate::maze::flat::grid::{DEAD_END, FLOOR, Grid, ON_PATH, Position, START, TARGET, WALL};

/// The widest margin between the labels and the cells.
const MAX_MARGIN: usize = 8;
const MAX_STRIDE: usize = 4;
/// This many empty lines end a picture without labels, so that a flood of them is not compared.
const MAX_BLANK_ROWS: usize = 500;

#[derive(Clone)]
struct Row {
    line: usize,
    label: Option<u32>,
    /// Where the label ends and `cells` begin.
    label_end: usize,
    cells: Vec<u8>,
}

/// Lines that together look like a maze.
#[derive(Clone)]
pub struct Block {
    rows: Vec<Row>,
}

/// One way to cut a block's lines into cells.
#[derive(Clone, Copy)]
struct Layout {
    /// Whether the labels are padded to one width, or each row starts where its own label ends.
    aligned: bool,
    margin: usize,
    /// More than 1 if there are spaces between cells.
    stride: usize,
}

/// How a block differs from a grid, in the layout that suits it best.
pub struct Comparison {
    pub differences: usize,
    pub first: Option<Difference>,
}

pub struct Difference {
    pub at: Position,
    /// `None` for a cell outside the maze, or in a row that was not printed.
    pub expected: Option<u8>,
    pub found: Option<u8>,
    pub line: usize,
}

pub fn find_blocks(lines: &[String]) -> Vec<Block> {
    let mut blocks = vec![Block { rows: Vec::new() }];
    for (index, line) in lines.iter().enumerate() {
        // A prompt may run on into the first row.
        let after_prompt = || {
            Some(line.rsplit_once([':', '>'])?.1)
                .map(|rest| rest.strip_prefix(' ').unwrap_or(rest))
                .filter(|rest| !rest.trim().is_empty())
        };
        let whole = read_row(index, line);
        let block = blocks.last_mut().expect("there is always an open block");
        match whole {
            Some(row) if block.is_labelled() && row.is_blank() && row.label.is_none() => {}
            Some(row) if block.is_continued_by(&row) => block.rows.push(row),
            _ => {
                if !block.shows_maze() {
                    blocks.pop();
                }
                let first = whole.or_else(|| read_row(index, after_prompt()?));
                blocks.push(Block { rows: first.into_iter().collect() });
            }
        }
    }
    blocks.retain(Block::shows_maze);
    blocks
}

fn read_row(line: usize, text: &str) -> Option<Row> {
    let unindented = text.trim_start().trim_start_matches(['[', '|']).trim_start();
    let rest = unindented.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = &unindented[..unindented.len() - rest.len()];
    let (label, rest) = if digits.is_empty() { (None, text) } else { (Some(digits.parse().ok()?), rest) };
    let cell = |c: char| match c.to_ascii_lowercase() {
        c @ ('#' | ' ' | 's' | 't' | '.' | 'x' | 'o' | '*' | '+' | '@') => Some(c as u8),
        '█' => Some(WALL),
        '·' => Some(ON_PATH),
        '|' | '│' | ':' | '[' | ']' | '\t' | '\u{a0}' => Some(FLOOR),
        _ => None,
    };
    let mut cells: Vec<u8> = rest.chars().map(cell).collect::<Option<_>>()?;
    cells.truncate(cells.trim_ascii_end().len());
    Some(Row { line, label, label_end: text.len() - rest.len(), cells })
}

impl Row {
    fn is_blank(&self) -> bool {
        self.cells.is_empty()
    }
}

impl Block {
    pub fn first_line(&self) -> usize {
        self.rows[0].line
    }

    pub fn last_line(&self) -> usize {
        self.rows[self.rows.len() - 1].line
    }

    /// Whether the search has left marks in it.
    pub fn is_marked(&self) -> bool {
        self.rows.iter().any(|row| row.cells.contains(&ON_PATH) || row.cells.contains(&DEAD_END))
    }

    fn is_labelled(&self) -> bool {
        self.rows.first().is_some_and(|row| row.label.is_some())
    }

    fn row_with(&self, cell: u8) -> Option<usize> {
        self.rows.iter().position(|row| row.cells.contains(&cell))
    }

    fn shows_maze(&self) -> bool {
        self.row_with(START).or(self.row_with(TARGET)).is_some()
    }

    fn is_continued_by(&self, row: &Row) -> bool {
        match (self.rows.last().map(|last| last.label), row.label) {
            (None, _) => true,
            (Some(None), None)
                if self
                    .rows
                    .rchunks_exact(MAX_BLANK_ROWS)
                    .next()
                    .is_some_and(|last| last.iter().rev().all(Row::is_blank)) =>
            {
                false
            }
            (Some(Some(last)), Some(label)) => label.wrapping_sub(last) == 1 || (last, label) == (9, 0),
            (Some(None), None) => {
                ![START, TARGET].iter().any(|cell| row.cells.contains(cell) && self.row_with(*cell).is_some())
            }
            _ => false,
        }
    }

    fn layouts(&self) -> impl Iterator<Item = Vec<Vec<u8>>> {
        let widest_label = self.rows.iter().map(|row| row.label_end).max().unwrap_or(0);
        let ragged = self.rows.iter().any(|row| row.label_end != widest_label);
        // The handout's margin comes first, so that it wins a tie.
        let margins = move || [usize::from(self.is_labelled())].into_iter().chain(0..=MAX_MARGIN);
        let alignments = move || [true].into_iter().chain(ragged.then_some(false));
        let layouts = (1..=MAX_STRIDE).flat_map(move |stride| {
            margins().flat_map(move |margin| alignments().map(move |aligned| Layout { aligned, margin, stride }))
        });
        layouts.filter_map(move |layout| {
            let cut = |row: &Row| {
                let skipped = layout.margin + if layout.aligned { widest_label - row.label_end } else { 0 };
                let is_cell = |index: usize| index >= skipped && (index - skipped).is_multiple_of(layout.stride);
                let loses_nothing = row.cells.iter().enumerate().all(|(index, &cell)| cell == FLOOR || is_cell(index));
                loses_nothing.then(|| row.cells.iter().copied().skip(skipped).step_by(layout.stride).collect())
            };
            self.rows.iter().map(cut).collect()
        })
    }

    pub fn compare(&self, grid: &Grid) -> Comparison {
        // Blank rows at the edge of a picture without labels cannot be seen, so the rows are also
        // lined up by the start and by the target.
        let (start, target) = grid.find_start_and_target();
        let anchored =
            [(START, start), (TARGET, target)].map(|(cell, at)| Some(self.row_with(cell)? as i64 - i64::from(at.row)));
        let mut best = Comparison { differences: usize::MAX, first: None };
        for rows in self.layouts() {
            for shift in [0].into_iter().chain(anchored.into_iter().flatten()) {
                let comparison = self.compare_rows(&rows, shift, grid);
                if comparison.differences == 0 {
                    return comparison;
                } else if comparison.differences < best.differences {
                    best = comparison;
                }
            }
        }
        best
    }

    /// `shift` is the index in `rows` of the grid's first row.
    fn compare_rows(&self, rows: &[Vec<u8>], shift: i64, grid: &Grid) -> Comparison {
        let wanted: Vec<&[u8]> = grid.rows().collect();
        let mut comparison = Comparison { differences: 0, first: None };
        for number in (-shift).min(0)..(wanted.len() as i64).max(rows.len() as i64 - shift) {
            let index = usize::try_from(number + shift).ok().filter(|&index| index < rows.len());
            let printed = index.map(|index| rows[index].as_slice()).or((!self.is_labelled()).then_some(&[]));
            let expected = usize::try_from(number).ok().and_then(|number| wanted.get(number).copied());
            let is_banner = |row: &[u8]| {
                !self.is_labelled() && row.len() > grid.cols() + 2 && row.iter().all(|&cell| cell == row[0])
            };
            if expected.is_none() && printed.is_none_or(is_banner) {
                continue;
            }
            for col in 0..grid.cols().max(printed.map_or(0, <[u8]>::len)) {
                let expected = expected.and_then(|row| row.get(col).copied());
                let found = printed.map(|row| row.get(col).copied().unwrap_or(FLOOR));
                if found != Some(expected.unwrap_or(FLOOR)) {
                    comparison.differences += 1;
                    let line = index.map_or(self.last_line(), |index| self.rows[index].line);
                    comparison.first.get_or_insert(Difference {
                        at: Position { row: number as u32, col: col as u32 },
                        expected,
                        found,
                        line,
                    });
                }
            }
        }
        comparison
    }

    /// The mazes that this could be a picture of, the likeliest first, at least `reach` in size.
    pub fn mazes(&self, reach: Position) -> impl Iterator<Item = Grid> {
        self.layouts().filter_map(move |mut rows| {
            if !self.is_labelled() {
                rows.drain(..rows.iter().take_while(|row| row.is_empty()).count());
                while rows.len() > reach.row as usize + 1 && rows.pop_if(|row| row.is_empty()).is_some() {}
            }
            let widest = rows.iter().map(Vec::len).max()?;
            let cols = widest.max((reach.col as usize + 1).min(2 * widest));
            let unmark = |cell: u8| if [WALL, START, TARGET].contains(&cell) { cell } else { FLOOR };
            let cells: Vec<u8> = rows
                .iter()
                .flat_map(|row| (0..cols).map(|col| row.get(col).map_or(FLOOR, |&cell| unmark(cell))))
                .collect();
            [START, TARGET]
                .iter()
                .all(|&cell| memchr::memchr_iter(cell, &cells).count() == 1)
                .then(|| Grid::new(cols, cells))
        })
    }
}

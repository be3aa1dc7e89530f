//! Reads a layered maze, and the menu choices that may follow it.

use super::grid::{EXIT, FLOOR, Grid, START, Size, WALL};
use super::transcript::Mode;
use crate::maze::header::{FLAT_CELLS, Header, LAYERED_CELLS, fields, is_made_of, is_numbers};
use crate::source::{Line, Lines, Problem, Unique, count, describe};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Solve(Mode),
    NewPuzzle,
    Quit,
}

impl Choice {
    /// Each choice's key and label.
    pub const MENU: [(&str, &str, Self); 5] = [
        ("1", "Solve suboptimally", Self::Solve(Mode::Suboptimal)),
        ("2", "Estimate optimal solution cost", Self::Solve(Mode::Estimate)),
        ("3", "Solve optimally", Self::Solve(Mode::Optimal)),
        ("4", "Enter new puzzle", Self::NewPuzzle),
        ("5", "Quit", Self::Quit),
    ];

    pub fn parse(text: &str) -> Option<Self> {
        Self::MENU.iter().find(|(key, ..)| *key == text.trim()).map(|&(.., choice)| choice)
    }
}

/// A maze and the choices made for it. A plain case is one puzzle with no choices.
#[derive(Clone, Debug)]
pub struct Puzzle {
    pub grid: Grid,
    pub choices: Vec<Choice>,
}

pub fn parse(mut header: Header) -> Result<Vec<Puzzle>, Problem> {
    let mut puzzles = Vec::with_capacity(1);
    loop {
        let mut lines = header.body.clone();
        let grid = read_grid(&header, &mut lines).map_err(|problem| problem.because(likely_cause(&header)))?;
        let (choices, new_puzzle) = read_choices(&header, &mut lines)?;
        puzzles.push(Puzzle { grid, choices });
        match new_puzzle {
            Some(choice) => header = later_header(choice, lines)?,
            None => return Ok(puzzles),
        }
    }
}

/// A grid being filled a row at a time. A row that is refused leaves it as it was.
pub struct GridBuilder {
    size: Size,
    cells: Vec<u8>,
    start: Unique,
    exit: Unique,
}

impl GridBuilder {
    pub fn new(sizes: &[usize]) -> Self {
        let size = Size { width: sizes[0], height: sizes[1], depth: sizes[2] };
        let cells = Vec::with_capacity(sizes.iter().product());
        Self { size, cells, start: Unique::new("start `S`"), exit: Unique::new("exit `E`") }
    }

    pub fn rows_wanted(&self) -> usize {
        self.size.height * self.size.depth
    }

    /// Returns the row as it is stored.
    pub fn push_row(&mut self, line: Line) -> Result<&[u8], Problem> {
        let before = self.cells.len();
        // Most rows are only walls and floor. `fold` tests them without a branch for each cell.
        let bytes = line.text.as_bytes();
        if bytes.len() == self.size.width && bytes.iter().fold(true, |plain, &b| plain & ((b == WALL) | (b == FLOOR))) {
            self.cells.extend_from_slice(bytes);
        } else if let Err(problem) = self.push_cells(line) {
            self.cells.truncate(before);
            self.start.forget_line(line);
            self.exit.forget_line(line);
            return Err(problem);
        }
        Ok(&self.cells[before..])
    }

    fn push_cells(&mut self, line: Line) -> Result<(), Problem> {
        let width = self.size.width;
        let cells = || line.text.char_indices().filter(|(_, found)| !found.is_whitespace());
        if let Some((at, found)) = cells().find(|&(_, found)| !LAYERED_CELLS.contains(found)) {
            let cause = (found == '0').then_some("that is the digit zero, and floor is the letter `O`");
            let message = format!("expected `X`, `O`, `S` or `E`, found {}", describe(found));
            return Err(line.problem(at, message).because(cause));
        }
        let found = cells().count();
        if found != width {
            let at = cells().nth(width).map_or(line.text.trim_end().len(), |(at, _)| at);
            return Err(line.problem(at, format!("expected a row of {}, found {found}", count(width, "cell"))));
        }
        for (at, found) in cells() {
            let cell = found.to_ascii_uppercase() as u8;
            match cell {
                START => self.start.see(line, at)?,
                EXIT => self.exit.see(line, at)?,
                _ => {}
            }
            self.cells.push(cell);
        }
        Ok(())
    }

    pub fn finish(self, header: Line) -> Result<Grid, Problem> {
        self.start.require(header)?;
        self.exit.require(header)?;
        Ok(Grid { size: self.size, cells: self.cells })
    }
}

fn read_grid(header: &Header, lines: &mut Lines) -> Result<Grid, Problem> {
    let mut builder = GridBuilder::new(&header.sizes);
    let wanted = builder.rows_wanted();
    let mut last = header.line;
    for found in 0..wanted {
        let too_few = |what| format!("expected {} (height × depth), but {what} after {found}", count(wanted, "row"));
        last = lines.next_filled().ok_or_else(|| last.problem_at_end(too_few("the file ends")))?;
        if let Err(problem) = builder.push_row(last) {
            let is_choice = Choice::parse(last.text).is_some();
            return Err(if is_choice { last.problem_at_start(too_few("a menu choice comes")) } else { problem });
        }
    }
    builder.finish(header.line)
}

/// Reads choices to the end of the file or to a request for a new puzzle, whose line it returns.
fn read_choices<'a>(header: &Header, lines: &mut Lines<'a>) -> Result<(Vec<Choice>, Option<Line<'a>>), Problem> {
    let mut choices = Vec::new();
    while let Some(line) = lines.next_filled() {
        if choices.last() == Some(&Choice::Quit) {
            return Err(line.problem_at_start("expected the end of the file after choice 5 (quit), found more text"));
        }
        let Some(choice) = Choice::parse(line.text) else {
            let rows = count(header.sizes[1] * header.sizes[2], "row");
            return Err(line.problem_at_start(if choices.is_empty() && is_made_of(line.text, LAYERED_CELLS) {
                format!("expected {rows} (height × depth), found another")
            } else {
                "expected a menu choice from 1 to 5 on a line of its own, or the end of the file, found other text"
                    .into()
            }));
        };
        choices.push(choice);
        if choice == Choice::NewPuzzle {
            return Ok((choices, Some(line)));
        }
    }
    Ok((choices, None))
}

fn later_header<'a>(choice: Line<'a>, mut lines: Lines<'a>) -> Result<Header<'a>, Problem> {
    const EXPECTED: &str = "expected the new puzzle's width, height and depth after choice 4";
    let mut numbers: Vec<Line> = Vec::new();
    let found = |numbers: &[Line]| numbers.iter().flat_map(|line| fields(line.text)).count();
    while found(&numbers) < 3 {
        let ended = || numbers.last().unwrap_or(&choice).problem_at_end(format!("{EXPECTED}, but the file ends"));
        let line = lines.next_filled().ok_or_else(ended)?;
        if !is_numbers(line.text) {
            return Err(line.problem_at_start(format!("{EXPECTED}, found other text")));
        }
        numbers.push(line);
    }
    Header::from_lines(&numbers, lines)
}

fn likely_cause(header: &Header) -> Option<String> {
    let first = header.body.clone().next_filled()?;
    if is_made_of(first.text, FLAT_CELLS) && !is_made_of(first.text, LAYERED_CELLS) {
        return Some("these look like the rows of a flat maze, whose header has two numbers, `rows cols`".into());
    }
    let width = |line: Line| line.text.chars().filter(|c| !c.is_whitespace()).count();
    let found = width(first);
    let rows = header.body.clone().filter(|line| !line.is_blank()).take_while(|&line| !is_numbers(line.text));
    let cells: Option<usize> = rows.map(|line| (width(line) == found).then_some(found)).sum();
    (found != header.sizes[0] && header.sizes.contains(&found) && cells == Some(header.cells()))
        .then(|| format!("the sizes look swapped: the header is width, height, depth, and the rows are {found} wide"))
}

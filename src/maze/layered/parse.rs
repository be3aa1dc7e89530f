//! Reads a layered maze, and the menu choices that may follow it.

use super::grid::{Grid, Size};
use super::transcript::Mode;
use crate::maze::handout::Kind;
use crate::maze::header::{Header, fields, is_numbers};
use crate::maze::rows::Rows;
use crate::source::{Line, Lines, Problem, count};

/// A dialogue is held whole, so that a mistake in it is found before anything is printed.
const MAX_PUZZLES: usize = 100_000;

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
            Some(choice) if puzzles.len() == MAX_PUZZLES => {
                return Err(choice.problem_at_start("this takes the dialogue past the limit of 100,000 puzzles"));
            }
            Some(choice) => header = later_header(&header, choice, lines)?,
            None => return Ok(puzzles),
        }
    }
}

fn read_grid(header: &Header, lines: &mut Lines) -> Result<Grid, Problem> {
    let size = Size::new(&header.sizes);
    let mut rows = Rows::new(header.handout(), size.width, header.cells());
    let wanted = size.height * size.depth;
    let mut last = header.line;
    for found in 0..wanted {
        let too_few = |what| format!("expected {} (height × depth), but {what} after {found}", count(wanted, "row"));
        last = lines.next_filled().ok_or_else(|| last.problem_at_end(too_few("the file ends")))?;
        if let Err(problem) = rows.push(last) {
            let is_choice = Choice::parse(last.text).is_some();
            return Err(if is_choice { last.problem_at_start(too_few("a menu choice comes")) } else { problem });
        }
    }
    Ok(Grid::new(header.handout(), size, rows.finish(header.line)?))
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
            return Err(line.problem_at_start(if choices.is_empty() && header.is_row(Kind::Layered, line) {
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

fn later_header<'a>(earlier: &Header<'a>, choice: Line<'a>, mut lines: Lines<'a>) -> Result<Header<'a>, Problem> {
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
    Header::from_lines(earlier.assignment, &numbers, lines)
}

fn likely_cause(header: &Header) -> Option<String> {
    let first = header.body.clone().next_filled()?;
    if header.is_row(Kind::Flat, first) && !header.is_row(Kind::Layered, first) {
        return Some("these look like the rows of a flat maze, whose header has two numbers, `rows cols`".into());
    }
    let width = |line: Line| line.text.chars().filter(|c| !c.is_whitespace()).count();
    let found = width(first);
    let rows = header.body.clone().filter(|line| !line.is_blank()).take_while(|&line| !is_numbers(line.text));
    let cells: Option<usize> = rows.map(|line| (width(line) == found).then_some(found)).sum();
    (found != header.sizes[0] && header.sizes.contains(&found) && cells == Some(header.cells()))
        .then(|| format!("the sizes look swapped: the header is width, height, depth, and the rows are {found} wide"))
}

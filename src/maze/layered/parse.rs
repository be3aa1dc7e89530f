//! Reads a layered maze, and the menu choices or other mazes that may follow it.

use super::grid::{Grid, Size};
use super::transcript::Mode;
use crate::maze::handout::Kind;
use crate::maze::handout::size_name;
use crate::maze::header::{Header, fields, is_numbers};
use crate::maze::rows::{Rows, of_other_kind};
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

/// A maze and the choices made for it. Only in a dialogue are there any.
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
        header.require_border(&grid.cells)?;
        let (choices, new_puzzle) = match header.handout().layout.allows_choices() {
            true => read_choices(&header, &mut lines)?,
            false => (Vec::new(), next_maze(&header, lines.clone())?),
        };
        let what = if choices.is_empty() { "file" } else { "dialogue" };
        puzzles.push(Puzzle { grid, choices });
        match new_puzzle {
            Some(choice) if puzzles.len() == MAX_PUZZLES => {
                return Err(choice.problem_at_start(format!("this takes the {what} past the limit of 100,000 puzzles")));
            }
            Some(choice) => header = later_header(&header, choice, lines)?,
            None => return Ok(puzzles),
        }
    }
}

fn read_grid(header: &Header, lines: &mut Lines) -> Result<Grid, Problem> {
    let size = Size::new(header.size);
    let mut rows = Rows::new(header.handout(), size.width, header.cells());
    let wanted = size.height * size.depth;
    let mut last = header.line;
    for found in 0..wanted {
        let too_few = |what| format!("{}, but {what} after {found}", expected_rows(header));
        last = lines.next_filled().ok_or_else(|| last.problem_at_end(too_few("the file ends")))?;
        if let Err(problem) = rows.push(last) {
            return Err(match header.handout().layout.allows_choices() {
                true if Choice::parse(last.text).is_some() => last.problem_at_start(too_few("a menu choice comes")),
                _ => problem,
            });
        }
    }
    Ok(Grid::new(header.handout(), size, rows.finish(header.line)?))
}

fn expected_rows(header: &Header) -> String {
    let rows = count(header.size[0] * header.size[1], "row");
    format!("expected {rows}{}", if header.handout().layout.has_layers() { " (height × depth)" } else { "" })
}

/// The first line of the next maze, where mazes follow one another up to an `end`.
fn next_maze<'a>(header: &Header, mut lines: Lines<'a>) -> Result<Option<Line<'a>>, Problem> {
    let Some(line) = lines.next_filled() else { return Ok(None) };
    let end = header.handout().layout.end;
    let message = match lines.next_filled() {
        Some(more) if line.text.split_whitespace().eq(end.split_whitespace()) => {
            return Err(more.problem_at_start(format!("expected the end of the file after `{end}`, found more text")));
        }
        _ if is_numbers(line.text) => return Ok(Some(line)),
        _ if header.is_row(Kind::Layered, line) => format!("{}, found another", expected_rows(header)),
        _ => format!("expected another maze or `{}`, found other text", end.replace('\n', " ")),
    };
    Err(line.problem_at_start(message))
}

/// Reads choices to the end of the file or to a request for a new puzzle, whose line it returns.
fn read_choices<'a>(header: &Header, lines: &mut Lines<'a>) -> Result<(Vec<Choice>, Option<Line<'a>>), Problem> {
    let mut choices = Vec::new();
    while let Some(line) = lines.next_filled() {
        if choices.last() == Some(&Choice::Quit) {
            return Err(line.problem_at_start("expected the end of the file after choice 5 (quit), found more text"));
        }
        let Some(choice) = Choice::parse(line.text) else {
            return Err(line.problem_at_start(if choices.is_empty() && header.is_row(Kind::Layered, line) {
                format!("{}, found another", expected_rows(header))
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
    let (layout, mut names) = (earlier.handout().layout, size_names(earlier));
    let (sizes, last) = (names.len(), names.pop().unwrap_or_default());
    let after = if layout.allows_choices() { " after choice 4" } else { "" };
    let expected = || format!("expected the new puzzle's {} and {last}{after}", names.join(", "));
    let mut numbers: Vec<Line> = Vec::new();
    let found = |numbers: &[Line]| numbers.iter().flat_map(|line| fields(line.text)).count();
    while found(&numbers) < sizes {
        let ended = || numbers.last().unwrap_or(&choice).problem_at_end(format!("{}, but the file ends", expected()));
        let line = lines.next_filled().ok_or_else(ended)?;
        if !is_numbers(line.text) {
            return Err(line.problem_at_start(format!("{}, found other text", expected())));
        }
        numbers.push(line);
    }
    Header::from_lines(earlier.assignment, &[Kind::Layered], &numbers, lines)
}

fn size_names(header: &Header) -> Vec<&'static str> {
    header.handout().layout.axes().map(|axis| size_name(Kind::Layered, axis)).collect()
}

fn likely_cause(header: &Header) -> Option<String> {
    let first = header.body.clone().next_filled()?;
    if header.is_row(Kind::Flat, first) && !header.is_row(Kind::Layered, first) {
        return Some(of_other_kind(&header.assignment.flat));
    }
    let width = |line: Line| line.text.chars().filter(|c| !c.is_whitespace()).count();
    let found = width(first);
    let rows = header.body.clone().filter(|line| !line.is_blank()).take_while(|&line| !is_numbers(line.text));
    let cells: Option<usize> = rows.map(|line| (width(line) == found).then_some(found)).sum();
    (found != header.size[2] && header.size.contains(&found) && cells == Some(header.cells())).then(|| {
        format!(
            "the sizes look swapped: the header is {}, and the rows are {found} wide",
            size_names(header).join(", ")
        )
    })
}

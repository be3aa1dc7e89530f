//! Finds the numbers just above a grid, under whatever title the file has.

use super::handout::{Assignment, Handout, Kind};
use super::rows::plain_cells;
use crate::source::{Line, Lines, MAX_CELLS, Problem, count, describe};

const EXPECTED: &str = "expected a header, `rows cols` for a flat maze or `W H D` for a layered one";

/// Two or three sizes, none zero, whose product is within the limit.
pub struct Header<'a> {
    pub sizes: Vec<usize>,
    /// The header's first line.
    pub line: Line<'a>,
    /// The lines under the header.
    pub body: Lines<'a>,
    pub assignment: &'a Assignment,
}

impl<'a> Header<'a> {
    pub fn find(assignment: &'a Assignment, text: &'a str) -> Result<Self, Problem> {
        let mut lines = Lines::new(text);
        // The lines of numbers that could be the header, and whether other text has followed them.
        let mut numbers: Vec<Line> = Vec::new();
        let mut interrupted = false;
        let mut body = lines.clone();
        let mut title = None;
        // Rows written in digits pass for headers, so with no row in sight the first header is the one.
        let mut earliest = None;
        while let Some(line) = lines.next_filled() {
            let complete = numbers.len() == 3 || numbers.first().is_some_and(|first| fields(first.text).count() > 1);
            if complete && earliest.is_none() {
                earliest = Some(Self::from_lines(assignment, &numbers, body.clone()));
            }
            let is_row = is_row(assignment, line);
            let zeros_for_floor = || line.text.chars().all(|c| c.is_whitespace() || "0Xx".contains(c));
            let ends_header = complete && (is_row || zeros_for_floor());
            if !ends_header && is_numbers(line.text) {
                let stands_alone = |line: &Line| fields(line.text).nth(1).is_some();
                if interrupted || stands_alone(&line) || numbers.iter().any(stands_alone) {
                    numbers.clear();
                } else if numbers.len() == 3 {
                    numbers.remove(0);
                }
                numbers.push(line);
                (interrupted, body) = (false, lines.clone());
            } else if is_row || ends_header || (complete && is_mistyped_row(assignment, line)) {
                if numbers.is_empty() {
                    return Err(no_header_above(assignment, line, title, lines));
                }
                return Self::from_lines(assignment, &numbers, body);
            } else {
                (interrupted, title) = (true, title.filter(|_| !numbers.is_empty()).or(Some(line)));
            }
        }
        match (numbers.is_empty(), title) {
            (false, _) => earliest.unwrap_or_else(|| Self::from_lines(assignment, &numbers, body)),
            (true, None) => Err(Problem::of_file(format!("{EXPECTED}, but the file is empty"))),
            (true, Some(_)) => {
                let first = Lines::new(text).next_filled().or(title);
                Err(first.map_or_else(|| Problem::of_file(EXPECTED), not_a_header))
            }
        }
    }

    /// Reads the header from lines that hold only numbers.
    pub fn from_lines(assignment: &'a Assignment, numbers: &[Line<'a>], body: Lines<'a>) -> Result<Self, Problem> {
        let line = numbers[0];
        let found = numbers.iter().flat_map(|line| fields(line.text)).count();
        if !(2..=3).contains(&found) {
            return Err(line.problem_at_start(format!("{EXPECTED}, found {}", count(found, "number"))));
        }
        let mut sizes = Vec::with_capacity(3);
        for line in numbers {
            for field in fields(line.text) {
                let offset = field.as_ptr().addr() - line.text.as_ptr().addr();
                sizes.push(next_size(field, &sizes).map_err(|message| line.problem(offset, message))?);
            }
        }
        Ok(Self { sizes, line, body, assignment })
    }

    /// Points at the first bytes under the header that are not text.
    pub fn require_text(&self) -> Result<(), Problem> {
        let bad = char::REPLACEMENT_CHARACTER;
        match self.body.clone().find_map(|line| Some((line, line.text.find(bad)?))) {
            Some((line, at)) => Err(line.problem(at, format!("expected the rows of a maze, found {}", describe(bad)))),
            None => Ok(()),
        }
    }

    pub fn handout(&self) -> Handout {
        self.assignment.handout(if self.sizes.len() == 2 { Kind::Flat } else { Kind::Layered })
    }

    pub fn is_row(&self, kind: Kind, line: Line) -> bool {
        is_row_of(&self.assignment.handout(kind), line)
    }

    pub fn cells(&self) -> usize {
        self.sizes.iter().product()
    }
}

/// Reads one size, which with the earlier ones must keep the maze within the limit.
pub fn next_size(field: &str, earlier: &[usize]) -> Result<usize, String> {
    if field.is_empty() || !field.bytes().all(|byte| byte.is_ascii_digit()) {
        return Err("expected a whole number".into());
    }
    match field.parse::<usize>() {
        Ok(0) => Err("expected a size of at least 1, found 0".into()),
        Ok(size) if size <= MAX_CELLS / earlier.iter().product::<usize>() => Ok(size),
        _ => Err("this size takes the maze past the limit of 25 million cells".into()),
    }
}

pub fn fields(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| c.is_whitespace() || matches!(c, ',' | ';' | 'x' | 'X' | '×'))
        .filter(|field| !field.is_empty())
}

pub fn is_numbers(text: &str) -> bool {
    let mut fields = fields(text).peekable();
    fields.peek().is_some() && fields.all(|field| field.bytes().all(|byte| byte.is_ascii_digit()))
}

fn is_row_of(handout: &Handout, line: Line) -> bool {
    plain_cells(handout, line.text).is_some()
        || line.text.chars().all(|c| c.is_whitespace() || handout.maze_cell(c).is_some())
}

fn is_row(assignment: &Assignment, line: Line) -> bool {
    is_row_of(&assignment.flat, line) || is_row_of(&assignment.layered, line)
}

/// A row in the original's symbols counts, so that it is refused as a row and not passed over as a title.
fn is_mistyped_row(assignment: &Assignment, line: Line) -> bool {
    let filled = || line.text.chars().filter(|c| !c.is_whitespace());
    let mostly = |handout: &Handout| 2 * filled().filter_map(|c| handout.maze_cell(c)).count() >= filled().count();
    [assignment.flat, assignment.layered, Handout::FLAT, Handout::LAYERED].iter().any(mostly)
}

fn no_header_above(assignment: &Assignment, row: Line, title: Option<Line>, below: Lines) -> Problem {
    let header_follows =
        below.skip_while(|line| !is_numbers(line.text)).any(|line| !line.is_blank() && is_row(assignment, line));
    match title.filter(|line| !header_follows && line.text.contains(char::is_numeric)) {
        Some(line) => not_a_header(line),
        None => row.problem_at_start(format!(
            "{EXPECTED}, found what looks like a row of a maze; the header goes above the grid, and no line of a title may look like a row"
        )),
    }
}

fn not_a_header(line: Line) -> Problem {
    let stray = line
        .text
        .char_indices()
        .find(|&(offset, c)| !c.is_ascii_digit() && fields(&line.text[offset..offset + c.len_utf8()]).next().is_some());
    let (offset, found) = stray.map_or((0, "other text".into()), |(offset, c)| (offset, describe(c)));
    line.problem(offset, format!("{EXPECTED}, found {found}; a header holds only whole numbers"))
}

//! Finds the numbers just above a grid, under whatever title the file has.

use crate::source::{Line, Lines, MAX_CELLS, Problem, count, describe};

const EXPECTED: &str = "expected a header, `rows cols` for a flat maze or `W H D` for a layered one";

pub const FLAT_CELLS: &str = "#stST";
pub const LAYERED_CELLS: &str = "XOSExose";

/// Two or three sizes, none zero, whose product is within the limit.
pub struct Header<'a> {
    pub sizes: Vec<usize>,
    /// The header's first line.
    pub line: Line<'a>,
    /// The lines under the header.
    pub body: Lines<'a>,
}

impl<'a> Header<'a> {
    pub fn find(text: &'a str) -> Result<Self, Problem> {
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
                earliest = Some(Self::from_lines(&numbers, body.clone()));
            }
            let zeros_for_floor = complete && is_made_of(line.text, "0Xx");
            if is_numbers(line.text) && !zeros_for_floor {
                let stands_alone = |line: &Line| fields(line.text).nth(1).is_some();
                if interrupted || stands_alone(&line) || numbers.iter().any(stands_alone) {
                    numbers.clear();
                } else if numbers.len() == 3 {
                    numbers.remove(0);
                }
                numbers.push(line);
                (interrupted, body) = (false, lines.clone());
            } else if is_row(line.text) || zeros_for_floor || (complete && is_mistyped_row(line.text)) {
                if numbers.is_empty() {
                    return Err(no_header_above(line, title, lines));
                }
                return Self::from_lines(&numbers, body);
            } else {
                (interrupted, title) = (true, title.filter(|_| !numbers.is_empty()).or(Some(line)));
            }
        }
        match (numbers.is_empty(), title) {
            (false, _) => earliest.unwrap_or_else(|| Self::from_lines(&numbers, body)),
            (true, None) => Err(Problem::of_file(format!("{EXPECTED}, but the file is empty"))),
            (true, Some(_)) => {
                let first = Lines::new(text).next_filled().or(title);
                Err(first.map_or_else(|| Problem::of_file(EXPECTED), not_a_header))
            }
        }
    }

    /// Reads the header from lines that hold only numbers.
    pub fn from_lines(numbers: &[Line<'a>], body: Lines<'a>) -> Result<Self, Problem> {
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
        Ok(Self { sizes, line, body })
    }

    /// Points at the first bytes under the header that are not text.
    pub fn require_text(&self) -> Result<(), Problem> {
        let bad = char::REPLACEMENT_CHARACTER;
        match self.body.clone().find_map(|line| Some((line, line.text.find(bad)?))) {
            Some((line, at)) => Err(line.problem(at, format!("expected the rows of a maze, found {}", describe(bad)))),
            None => Ok(()),
        }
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

pub fn is_made_of(text: &str, cells: &str) -> bool {
    text.chars().all(|c| c.is_whitespace() || cells.contains(c))
}

fn is_row(text: &str) -> bool {
    is_made_of(text, FLAT_CELLS) || is_made_of(text, LAYERED_CELLS)
}

fn is_mistyped_row(text: &str) -> bool {
    let filled = || text.chars().filter(|c| !c.is_whitespace());
    let mostly = |cells: &str| 2 * filled().filter(|&c| cells.contains(c)).count() >= filled().count();
    mostly(FLAT_CELLS) || mostly(LAYERED_CELLS)
}

fn no_header_above(row: Line, title: Option<Line>, below: Lines) -> Problem {
    let header_follows =
        below.skip_while(|line| !is_numbers(line.text)).any(|line| !line.is_blank() && is_row(line.text));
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

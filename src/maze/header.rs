//! Finds the numbers just above a grid, under whatever title the file has.

use super::handout::{Assignment, Handout, Kind, shown_header};
use super::plan::gap_in_border;
use super::rows::plain_cells;
use crate::source::{Line, Lines, MAX_CELLS, Problem, count, describe};

/// What is known of a maze before its rows are read.
pub struct Header<'a> {
    pub kind: Kind,
    /// Layers, rows and columns. None is zero, and their product is within the limit.
    pub size: [usize; 3],
    /// The header's first line or, where there is no header, the first row.
    pub line: Line<'a>,
    /// The lines under the header.
    pub body: Lines<'a>,
    pub assignment: &'a Assignment,
}

impl<'a> Header<'a> {
    pub fn find(assignment: &'a Assignment, text: &'a str) -> Result<Self, Problem> {
        let altered = || [&assignment.flat, &assignment.layered].into_iter().filter(|it| !it.is_original());
        let mut lines = Lines::new(text);
        // The lines of numbers that could be the header, and whether other text has followed them.
        let mut numbers: Vec<Line> = Vec::new();
        let mut interrupted = false;
        let mut body = lines.clone();
        let mut title = None;
        // Rows written in digits pass for headers, so with no row in sight the first header is the one.
        let mut earliest = None;
        while let Some(line) = lines.next_filled() {
            let shape = || numbers.iter().map(|line| fields(line.text).count());
            let complete = numbers.len() == 3
                || shape().next().is_some_and(|sizes| sizes > 1)
                || (!numbers.is_empty()
                    && altered().any(|it| it.layout.sizes_by_line().eq(shape()) && is_row_of(it, line)));
            if complete && earliest.is_none() {
                earliest = Some(Self::from_lines(assignment, &Kind::ALL, &numbers, body.clone()));
            }
            let is_row = is_row(assignment, line);
            let zeros_for_floor = || line.text.chars().all(|c| c.is_whitespace() || "0Xx".contains(c));
            let ends_header = complete && (is_row || zeros_for_floor());
            if !ends_header && is_numbers(line.text) {
                let stands_alone = |line: &Line| fields(line.text).nth(1).is_some();
                let goes_on = |handout: &Handout| {
                    handout
                        .layout
                        .sizes_by_line()
                        .take(numbers.len() + 1)
                        .eq(shape().chain([fields(line.text).count()]))
                };
                if interrupted || ((stands_alone(&line) || numbers.iter().any(stands_alone)) && !altered().any(goes_on))
                {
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
                return Self::from_lines(assignment, &Kind::ALL, &numbers, body);
            } else {
                (interrupted, title) = (true, title.filter(|_| !numbers.is_empty()).or(Some(line)));
            }
        }
        match (numbers.is_empty(), title) {
            (false, _) => earliest.unwrap_or_else(|| Self::from_lines(assignment, &Kind::ALL, &numbers, body)),
            (true, None) => Err(Problem::of_file(format!("{}, but the file is empty", expected(assignment)))),
            (true, Some(_)) => {
                let first = Lines::new(text).next_filled().or(title);
                Err(first.map_or_else(|| Problem::of_file(expected(assignment)), |line| not_a_header(assignment, line)))
            }
        }
    }

    /// Reads the header of one of these `kinds` from lines that hold only numbers.
    pub fn from_lines(
        assignment: &'a Assignment,
        kinds: &[Kind],
        numbers: &[Line<'a>],
        body: Lines<'a>,
    ) -> Result<Self, Problem> {
        let line = numbers[0];
        let found = numbers.iter().flat_map(|line| fields(line.text)).count();
        let has_so_many = |handout: &Handout| kinds.contains(&handout.kind) && handout.layout.size_count() == found;
        let Some(kind) = likeliest_kind(assignment, has_so_many, &body) else {
            return Err(line.problem_at_start(format!("{}, found {}", expected(assignment), count(found, "number"))));
        };
        let mut sizes = Vec::with_capacity(3);
        for line in numbers {
            for field in fields(line.text) {
                let offset = field.as_ptr().addr() - line.text.as_ptr().addr();
                sizes.push(next_size(field, &sizes).map_err(|message| line.problem(offset, message))?);
            }
        }
        Ok(Self { kind, size: assignment.handout(kind).layout.size(&sizes), line, body, assignment })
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
        self.assignment.handout(self.kind)
    }

    pub fn is_row(&self, kind: Kind, line: Line) -> bool {
        is_row_of(&self.assignment.handout(kind), line)
    }

    pub fn cells(&self) -> usize {
        self.size.iter().product()
    }

    /// Points at the first gap in a border that programs may rely on.
    pub fn require_border(&self, cells: &[u8]) -> Result<(), Problem> {
        let (handout, cols) = (self.handout(), self.size[2]);
        let is_wall = |index: usize| cells[index] == Handout::original(self.kind).symbols.wall;
        let Some(gap) = handout.layout.walled.then(|| gap_in_border(self.size, is_wall)).flatten() else {
            return Ok(());
        };
        let line = self.body.clone().filter(|line| !line.is_blank()).nth(gap / cols).unwrap_or(self.line);
        let mut places = line.text.char_indices().filter(|(_, c)| handout.symbols.floor == b' ' || !c.is_whitespace());
        let message = format!(
            "expected a wall `{}` here, since `walled` promises programs a border of walls",
            char::from(handout.symbols.wall)
        );
        Err(line.problem(places.nth(gap % cols).map_or(line.text.len(), |(at, _)| at), message))
    }
}

/// Among the handouts that `fit`, the one whose symbols these lines keep to longest, or else one that the course has set.
pub fn likeliest_kind(assignment: &Assignment, fit: impl Fn(&Handout) -> bool, body: &Lines) -> Option<Kind> {
    let fitting = [&assignment.layered, &assignment.flat].into_iter().filter(|handout| fit(handout));
    let rank = |handout: &Handout| {
        let filled = body.clone().filter(|line| !line.is_blank());
        (filled.take_while(|&line| is_row_of(handout, line)).count(), !handout.is_original())
    };
    fitting.max_by(|a, b| rank(a).cmp(&rank(b))).map(|handout| handout.kind)
}

fn expected(Assignment { flat, layered }: &Assignment) -> String {
    match (flat.layout.header, layered.layout.header) {
        ("", "") => "expected the rows of a maze, with no header".into(),
        ("", _) => format!("expected no header for a flat maze, or {} for a layered one", shown_header(layered)),
        (_, "") => format!("expected no header for a layered maze, or {} for a flat one", shown_header(flat)),
        _ => format!(
            "expected a header, {} for a flat maze or {} for a layered one",
            shown_header(flat),
            shown_header(layered)
        ),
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

pub fn is_row_of(handout: &Handout, line: Line) -> bool {
    plain_cells(handout, line.text).is_some()
        || line.text.chars().all(|c| c.is_whitespace() || handout.maze_cell(c).is_some())
}

fn is_row(assignment: &Assignment, line: Line) -> bool {
    is_row_of(&assignment.flat, line) || is_row_of(&assignment.layered, line)
}

/// A row in the original's symbols counts, so that it is refused as a row and not passed over as a title.
fn is_mistyped_row(assignment: &Assignment, line: Line) -> bool {
    [assignment.flat, assignment.layered, Handout::FLAT, Handout::LAYERED].iter().any(|it| is_mostly_cells(it, line))
}

pub fn is_mostly_cells(handout: &Handout, line: Line) -> bool {
    let filled = || line.text.chars().filter(|c| !c.is_whitespace());
    2 * filled().filter_map(|c| handout.maze_cell(c)).count() >= filled().count()
}

fn no_header_above(assignment: &Assignment, row: Line, title: Option<Line>, below: Lines) -> Problem {
    let header_follows =
        below.skip_while(|line| !is_numbers(line.text)).any(|line| !line.is_blank() && is_row(assignment, line));
    match title.filter(|line| !header_follows && line.text.contains(char::is_numeric)) {
        Some(line) => not_a_header(assignment, line),
        None => row.problem_at_start(format!(
            "{}, found what looks like a row of a maze; the header goes above the grid, and no line of a title may look like a row", expected(assignment)
        )),
    }
}

fn not_a_header(assignment: &Assignment, line: Line) -> Problem {
    let stray = line
        .text
        .char_indices()
        .find(|&(offset, c)| !c.is_ascii_digit() && fields(&line.text[offset..offset + c.len_utf8()]).next().is_some());
    let (offset, found) = stray.map_or((0, "other text".into()), |(offset, c)| (offset, describe(c)));
    line.problem(offset, format!("{}, found {found}; a header holds only whole numbers", expected(assignment)))
}

//! Mazes of both kinds. This is the only place that chooses between them.

mod builtin;
pub mod flat;
pub mod generate;
pub mod handout;
mod header;
mod headerless;
pub mod layered;
pub mod layout;
pub mod plan;
mod rows;
pub mod terms;

use std::io::{self, Read, Write};

pub use handout::{Assignment, Criterion, Handout, Kind};
pub use layered::{Mode, converse};

use crate::source::{self, Problem};
use header::Header;
use headerless::find_header;
use layered::Puzzle;
use plan::{Plan, Tile};

/// Room for the largest maze, however loosely it is spaced.
const MAX_FILE_BYTES: u64 = 128 << 20;
/// The header must come within this much of a file, so that a large wrong file is refused unread.
const HEAD_BYTES: u64 = 1 << 20;

#[derive(Clone, Debug)]
pub enum Maze {
    Flat(flat::Grid),
    /// One puzzle, those of a dialogue, or several in turn.
    Layered(Vec<Puzzle>),
}

pub enum ReadError {
    Io(io::Error),
    Invalid(Problem),
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl From<Problem> for ReadError {
    fn from(problem: Problem) -> Self {
        Self::Invalid(problem)
    }
}

/// A maze, and any warning about it.
pub type Parsed = (Maze, Option<Problem>);

impl Puzzle {
    /// Its maze, with no choices.
    pub fn alone(&self) -> Maze {
        Maze::Layered(vec![Self { grid: self.grid.clone(), choices: Vec::new() }])
    }
}

impl Maze {
    /// `length` is the input's, where that is known.
    pub fn read(assignment: &Assignment, input: impl Read, length: Option<u64>) -> Result<Parsed, ReadError> {
        Ok(Self::read_within(assignment, usize::MAX, input, length)?.expect("no maze has more cells than that"))
    }

    /// Gives `None`, having taken no memory for them, if there are roughly more than `most_cells`.
    pub fn read_within(
        assignment: &Assignment,
        most_cells: usize,
        mut input: impl Read,
        length: Option<u64>,
    ) -> Result<Option<Parsed>, ReadError> {
        let too_long = || Problem::of_file("this file is past the limit of 128 MiB");
        let mut bytes = Vec::with_capacity(length.unwrap_or(0).min(HEAD_BYTES) as usize + 1);
        // Stopping at a known length saves the system call that would find the end.
        let head = length.filter(|&length| length > 0).unwrap_or(HEAD_BYTES).min(HEAD_BYTES);
        input.by_ref().take(head).read_to_end(&mut bytes)?;
        if (bytes.len() as u64) < HEAD_BYTES {
            let text = source::decode(&bytes);
            return Ok(Self::parse_within(assignment, most_cells, &text)?);
        }
        let length = length.unwrap_or(0);
        if cells_in_head(assignment, &source::decode(&bytes))?.max(length as usize) > most_cells {
            return Ok(None);
        }
        if length > MAX_FILE_BYTES {
            return Err(too_long().into());
        }
        bytes.reserve_exact(length.saturating_sub(HEAD_BYTES) as usize);
        input.take(MAX_FILE_BYTES + 1 - HEAD_BYTES).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > MAX_FILE_BYTES {
            return Err(too_long().into());
        }
        Ok(Some(Self::parse_under(assignment, &source::decode(&bytes))?))
    }

    /// Reads a maze of the original handouts.
    pub fn parse(text: &str) -> Result<Parsed, Problem> {
        Self::parse_under(&Assignment::ORIGINAL, text)
    }

    pub fn parse_under(assignment: &Assignment, text: &str) -> Result<Parsed, Problem> {
        Ok(Self::parse_within(assignment, usize::MAX, text)?.expect("no maze has more cells than that"))
    }

    fn parse_within(assignment: &Assignment, most_cells: usize, text: &str) -> Result<Option<Parsed>, Problem> {
        let mazes = [&assignment.flat, &assignment.layered].iter().find_map(|handout| handout.layout.before_end(text));
        let header = find_header(assignment, mazes.unwrap_or(text));
        let parsed =
            header.and_then(|header| (header.cells() <= most_cells).then(|| Self::parse_body(header)).transpose());
        parsed.map_err(|problem| {
            let is_original = !assignment.is_original()
                && matches!(Self::parse_within(&Assignment::ORIGINAL, most_cells, text), Ok(Some(_)));
            explain(problem, text).because(is_original.then_some("`mazegrade convert` rewrites such a case"))
        })
    }

    fn parse_body(header: Header) -> Result<Parsed, Problem> {
        if header.kind == Kind::Layered {
            return Ok((Self::Layered(layered::parse(header)?), None));
        }
        let (grid, warning) = flat::parse(&header)?;
        header.require_border(grid.cells())?;
        Ok((Self::Flat(grid), warning))
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Flat(_) => Kind::Flat,
            Self::Layered(_) => Kind::Layered,
        }
    }

    pub fn flat(&self) -> Option<&flat::Grid> {
        if let Self::Flat(grid) = self { Some(grid) } else { None }
    }

    /// A dialogue gives its first maze.
    pub fn layered(&self) -> Option<&layered::Grid> {
        if let Self::Layered(puzzles) = self { Some(&puzzles[0].grid) } else { None }
    }

    pub fn handout(&self) -> Handout {
        match self {
            Self::Flat(grid) => grid.handout(),
            Self::Layered(puzzles) => puzzles[0].grid.handout(),
        }
    }

    /// The same maze, as another version of its handout sets it, or why that cannot.
    pub fn under(&self, handout: Handout) -> Result<Self, &'static str> {
        let layout = handout.layout;
        let fitted = |maze: &Self| {
            let plan = layout.fit(maze.plan()).ok_or("it has layers, and the header gives no depth")?;
            Ok(Self::from_plan(handout, &plan))
        };
        let Self::Layered(puzzles) = self else { return fitted(self) };
        if !self.has_modes() && !layout.allows_choices() {
            return Err("it has menu choices, which need a header and no `end`");
        }
        if self.is_several() && (layout.end.is_empty() || layout.header.is_empty()) {
            return Err("it holds several mazes, which need a header and an `end`");
        }
        let puzzle = |puzzle: &Puzzle| {
            let grid = fitted(&puzzle.alone())?.layered().expect("the kind stays").clone();
            Ok(Puzzle { grid, choices: puzzle.choices.clone() })
        };
        puzzles.iter().map(puzzle).collect::<Result<_, _>>().map(Self::Layered)
    }

    /// Whether it is several mazes, to be solved in turn.
    pub fn is_several(&self) -> bool {
        matches!(self, Self::Layered(puzzles) if puzzles.len() > 1) && self.has_modes()
    }

    /// Each of several mazes, or else this one.
    pub fn each(self) -> Vec<Self> {
        match &self {
            Self::Layered(puzzles) if self.is_several() => puzzles.iter().map(Puzzle::alone).collect(),
            _ => vec![self],
        }
    }

    /// Whether `mode` changes the transcript.
    pub fn has_modes(&self) -> bool {
        matches!(self, Self::Layered(puzzles) if puzzles[0].choices.is_empty())
    }

    pub fn write_transcript(&self, mode: Mode, out: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Flat(grid) => flat::write_transcript(grid.clone(), out),
            Self::Layered(puzzles) if self.has_modes() => {
                puzzles.iter().try_for_each(|puzzle| layered::write_transcript(&puzzle.grid, mode, out))
            }
            Self::Layered(puzzles) => layered::replay(puzzles, out),
        }
    }

    /// As a case file, in the handout's exact format.
    pub fn text(&self) -> String {
        match self {
            Self::Flat(grid) => case_text(grid.handout(), &self.plan(), |_| 0),
            Self::Layered(puzzles) => {
                let end = self.handout().layout.end.lines().map(String::from);
                layered::typed(puzzles).chain(end).map(|line| line + "\n").collect()
            }
        }
    }

    pub fn from_plan(handout: Handout, plan: &Plan) -> Self {
        let [depth, height, width] = plan.size;
        let alphabet = Handout::original(handout.kind).symbols.all();
        let cells = plan.tiles.iter().map(|&tile| alphabet[tile as usize]).collect();
        match handout.kind {
            Kind::Flat => Self::Flat(flat::Grid::new(handout, width, cells)),
            Kind::Layered => {
                let grid = layered::Grid::new(handout, layered::grid::Size { width, height, depth }, cells);
                Self::Layered(vec![Puzzle { grid, choices: Vec::new() }])
            }
        }
    }

    /// A dialogue gives its first maze.
    pub fn plan(&self) -> Plan {
        let (size, cells) = match self {
            Self::Flat(grid) => ([1, grid.rows().len(), grid.cols()], grid.cells()),
            Self::Layered(puzzles) => {
                let grid = &puzzles[0].grid;
                (grid.size.sides(), grid.cells.as_slice())
            }
        };
        let alphabet = Handout::original(self.kind()).symbols.all();
        let tile = |&cell| Tile::ALL.into_iter().find(|&tile| alphabet[tile as usize] == cell).unwrap_or(Tile::Floor);
        Plan { size, tiles: cells.iter().map(tile).collect() }
    }
}

/// A case file in the handout's exact format, with `blank_lines(row)` above each row if that allows them.
pub fn case_text(handout: Handout, plan: &Plan, blank_lines: impl Fn(usize) -> usize) -> String {
    let (layout, [_, rows, cols]) = (handout.layout, plan.size);
    let as_lines = |text: &str| String::from_iter(text.lines().flat_map(|line| [line, "\n"]));
    let mut text = as_lines(&layout.header_with(|axis| plan.size[axis]));
    let (alphabet, allows_blank_lines) = (handout.symbols.all(), layout.allows_blank_lines());
    for (number, row) in plan.tiles.chunks(cols).enumerate() {
        text.extend(std::iter::repeat_n('\n', if allows_blank_lines { blank_lines(number) } else { 0 }));
        text.extend(row.iter().map(|&tile| char::from(alphabet[tile as usize])));
        text.push_str(if layout.blank_after_layer && (number + 1).is_multiple_of(rows) { "\n\n" } else { "\n" });
    }
    text + &as_lines(layout.end)
}

/// How many blank lines stand above each line of a case file's grid.
pub fn blank_lines_above_rows(assignment: &Assignment, text: &str) -> Vec<usize> {
    let lines: Vec<_> = find_header(assignment, text).into_iter().flat_map(|header| header.body).collect();
    lines.split(|line| !line.is_blank()).map(<[_]>::len).collect()
}

/// Judges the start of a large file. Bad bytes grow threefold as text, so they are refused here.
fn cells_in_head(assignment: &Assignment, head: &str) -> Result<usize, Problem> {
    // The head may end in the middle of a character.
    let header = find_header(assignment, head.strip_suffix(char::REPLACEMENT_CHARACTER).unwrap_or(head));
    header.and_then(|header| header.require_text().map(|()| header.cells())).map_err(|problem| explain(problem, head))
}

/// Names the cause when the file is not meant to be a maze at all.
fn explain(problem: Problem, text: &str) -> Problem {
    if text.contains('\0') {
        let message = "expected text, found NUL bytes: this is a binary file, or UTF-16 without a byte-order mark; save the maze as UTF-8 text";
        return Problem::of_file(message);
    }
    if text.starts_with("{\\rtf") {
        return Problem::of_file("expected plain text, found rich text (RTF); save the maze as plain text");
    }
    let marks = ["Visit (", "Finding Solution", "Enter width:", "Estimated Optimal Path Cost"];
    let is_transcript = text.trim_start().starts_with("0123456789") || marks.iter().any(|mark| text.contains(mark));
    match is_transcript {
        true => Problem {
            message: "expected a maze, found what looks like a transcript; a case holds only a header and rows".into(),
            ..problem
        },
        false => problem,
    }
}

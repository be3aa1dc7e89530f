//! Mazes of both kinds. This is the only place that chooses between them.

mod flat;
mod header;
mod layered;

use std::io::{self, Read, Write};

pub use layered::{Mode, converse};

use crate::results::Kind;
use crate::source::{self, Problem};
use header::Header;

/// Room for the largest maze, however loosely it is spaced.
const MAX_FILE_BYTES: u64 = 128 << 20;
/// The header must come within this much of a file, so that a large wrong file is refused unread.
const HEAD_BYTES: u64 = 1 << 20;

#[derive(Clone, Debug)]
pub enum Maze {
    Flat(flat::Grid),
    /// One puzzle, or those of a dialogue.
    Layered(Vec<layered::Puzzle>),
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

impl Maze {
    /// Reads a maze and any warning about it. `length` is the input's, where that is known.
    /// `on_size` is told roughly how many cells there are before memory is taken for them.
    pub fn read(
        mut input: impl Read,
        length: Option<u64>,
        on_size: impl FnOnce(usize),
    ) -> Result<(Self, Option<Problem>), ReadError> {
        let too_long = || Problem::of_file("this file is past the limit of 128 MiB");
        let mut bytes = Vec::with_capacity(length.unwrap_or(0).min(HEAD_BYTES) as usize + 1);
        // Stopping at a known length saves the system call that would find the end.
        let head = length.filter(|&length| length > 0).unwrap_or(HEAD_BYTES).min(HEAD_BYTES);
        input.by_ref().take(head).read_to_end(&mut bytes)?;
        if (bytes.len() as u64) < HEAD_BYTES {
            return Ok(Self::parse_sized(&source::decode(&bytes), on_size)?);
        }
        let length = length.unwrap_or(0);
        on_size(find_header(&source::decode(&bytes))?.cells().max(length as usize));
        if length > MAX_FILE_BYTES {
            return Err(too_long().into());
        }
        bytes.reserve_exact(length.saturating_sub(HEAD_BYTES) as usize);
        input.take(MAX_FILE_BYTES + 1 - HEAD_BYTES).read_to_end(&mut bytes)?;
        if bytes.len() as u64 > MAX_FILE_BYTES {
            return Err(too_long().into());
        }
        Ok(Self::parse(&source::decode(&bytes))?)
    }

    pub fn parse(text: &str) -> Result<(Self, Option<Problem>), Problem> {
        Self::parse_sized(text, drop)
    }

    fn parse_sized(text: &str, on_size: impl FnOnce(usize)) -> Result<(Self, Option<Problem>), Problem> {
        let header = find_header(text)?;
        on_size(header.cells());
        let parsed = if header.sizes.len() == 2 {
            flat::parse(&header).map(|(grid, warning)| (Self::Flat(grid), warning))
        } else {
            layered::parse(header).map(|puzzles| (Self::Layered(puzzles), None))
        };
        parsed.map_err(|problem| explain(problem, text))
    }

    pub fn kind(&self) -> Kind {
        match self {
            Self::Flat(_) => Kind::Flat,
            Self::Layered(_) => Kind::Layered,
        }
    }

    /// Whether `mode` changes the transcript.
    pub fn has_modes(&self) -> bool {
        matches!(self, Self::Layered(puzzles) if puzzles[0].choices.is_empty())
    }

    pub fn write_transcript(&self, mode: Mode, out: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Flat(grid) => flat::write_transcript(grid.clone(), out),
            Self::Layered(puzzles) if self.has_modes() => layered::write_transcript(&puzzles[0].grid, mode, out),
            Self::Layered(puzzles) => layered::replay(puzzles, out),
        }
    }
}

fn find_header(text: &str) -> Result<Header<'_>, Problem> {
    Header::find(text).map_err(|problem| explain(problem, text))
}

/// Names the cause when the file is not meant to be a maze at all.
fn explain(problem: Problem, text: &str) -> Problem {
    if text.contains('\0') {
        let message = "expected text, found NUL bytes: this is a binary file, or UTF-16 without a byte-order mark; save the maze as UTF-8 text";
        return Problem::of_file(message);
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

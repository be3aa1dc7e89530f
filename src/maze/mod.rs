//! Mazes of both kinds. This is the only place that chooses between them.

mod flat;
pub mod generate;
mod header;
mod layered;
pub mod menu;
pub mod output;
pub mod plan;

use std::io::{self, Read, Write};

pub use layered::{Mode, converse};

use crate::results::{Kind, MAX_DRAWN_CELLS, Picture};
use crate::source::{self, Problem};
use header::Header;
use output::{Judgement, Output};
use plan::{Plan, Tile};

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

/// A maze, and any warning about it.
pub type Parsed = (Maze, Option<Problem>);

impl Maze {
    /// `length` is the input's, where that is known.
    pub fn read(input: impl Read, length: Option<u64>) -> Result<Parsed, ReadError> {
        Ok(Self::read_within(usize::MAX, input, length)?.expect("no maze has more cells than that"))
    }

    /// Gives `None`, having taken no memory for them, if there are roughly more than `most_cells`.
    pub fn read_within(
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
            let header = find_header(&text)?;
            return Ok((header.cells() <= most_cells).then(|| Self::parse_under(header, &text)).transpose()?);
        }
        let length = length.unwrap_or(0);
        if cells_in_head(&source::decode(&bytes))?.max(length as usize) > most_cells {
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
        Ok(Some(Self::parse(&source::decode(&bytes))?))
    }

    pub fn parse(text: &str) -> Result<Parsed, Problem> {
        Self::parse_under(find_header(text)?, text)
    }

    fn parse_under(header: Header, text: &str) -> Result<Parsed, Problem> {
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

/// A dialogue is judged and drawn by its first maze, unless a function says otherwise.
impl Maze {
    /// `asked` is the choice that was made in a layered program's menu.
    pub fn judge(&self, output: &Output, asked: Mode) -> Judgement {
        match self {
            Self::Flat(grid) => flat::judge(grid, output),
            Self::Layered(puzzles) => layered::judge(&puzzles[0].grid, output, asked),
        }
    }

    /// Judges the mazes that a program prints by itself. Only the flat handout allows that.
    pub fn judge_hard_coded(kind: Kind, output: &Output) -> Vec<(Self, Judgement)> {
        match kind {
            Kind::Flat => {
                flat::judge_printed(output).into_iter().map(|(grid, judged)| (Self::Flat(grid), judged)).collect()
            }
            Kind::Layered => Vec::new(),
        }
    }

    /// Draws the route in a golden file, which is read only if needed, beside the one found now.
    pub fn draw_against(&self, golden: impl FnOnce() -> io::Result<String>) -> io::Result<Picture> {
        let cells = match self {
            Self::Flat(grid) => grid.cells().len(),
            Self::Layered(puzzles) => puzzles.iter().map(|puzzle| puzzle.grid.cells.len()).max().unwrap_or(0),
        };
        if cells > MAX_DRAWN_CELLS {
            return Ok(Picture::TooLarge { cells });
        }
        let mut solved = Vec::new();
        self.write_transcript(Mode::Optimal, &mut solved)?;
        let (golden, solved) = (golden()?, String::from_utf8_lossy(&solved));
        Ok(match self {
            Self::Flat(grid) => flat::draw_transcripts(grid, &golden, &solved),
            Self::Layered(puzzles) => layered::draw_transcripts(puzzles, &golden, &solved),
        })
    }

    pub fn plan(&self) -> Plan {
        let (size, cells) = match self {
            Self::Flat(grid) => ([1, grid.rows().len(), grid.cols()], grid.cells()),
            Self::Layered(puzzles) => {
                let grid = &puzzles[0].grid;
                ([grid.size.depth, grid.size.height, grid.size.width], grid.cells.as_slice())
            }
        };
        let alphabet = alphabet(self.kind());
        let tile = |cell: &u8| alphabet.iter().position(|known| known == cell).map_or(Tile::Floor, |at| Tile::ALL[at]);
        Plan { size, tiles: cells.iter().map(tile).collect() }
    }
}

/// The characters for `Tile::ALL`.
fn alphabet(kind: Kind) -> [u8; 4] {
    match kind {
        Kind::Flat => *b"# st",
        Kind::Layered => *b"XOSE",
    }
}

/// A case file in the handout's exact format. A layered one gets `blank_lines(row)` above each row.
pub fn case_text(kind: Kind, plan: &Plan, blank_lines: impl Fn(usize) -> usize) -> String {
    let [layers, rows, cols] = plan.size;
    let mut text = match kind {
        Kind::Flat => format!("{rows} {cols}\n"),
        Kind::Layered => format!("{cols}\n{rows}\n{layers}\n"),
    };
    let alphabet = alphabet(kind);
    for (number, row) in plan.tiles.chunks(cols).enumerate() {
        text.extend(std::iter::repeat_n('\n', if kind == Kind::Layered { blank_lines(number) } else { 0 }));
        text.extend(row.iter().map(|&tile| char::from(alphabet[tile as usize])));
        text.push('\n');
    }
    text
}

/// How many blank lines stand above each line of a case file's grid.
pub fn blank_lines_above_rows(text: &str) -> Vec<usize> {
    let lines: Vec<_> = Header::find(text).into_iter().flat_map(|header| header.body).collect();
    lines.split(|line| !line.is_blank()).map(<[_]>::len).collect()
}

fn find_header(text: &str) -> Result<Header<'_>, Problem> {
    Header::find(text).map_err(|problem| explain(problem, text))
}

/// Judges the start of a large file. Bad bytes grow threefold as text, so they are refused here.
fn cells_in_head(head: &str) -> Result<usize, Problem> {
    // The head may end in the middle of a character.
    let header = find_header(head.strip_suffix(char::REPLACEMENT_CHARACTER).unwrap_or(head))?;
    header.require_text().map_err(|problem| explain(problem, head))?;
    Ok(header.cells())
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

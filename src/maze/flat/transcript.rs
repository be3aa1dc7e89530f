//! The flat transcript: the question, the steps, the result.
//!
//! A large maze has millions of steps, so their lines are put together from ready-made digits in
//! one buffer, without `format!`.

use std::io::{self, Write};

use super::grid::{Grid, Position};
use super::search::{Frame, Sink, Step, search};
use crate::maze::handout::Handout;

/// How much is gathered before it is passed on.
const CHUNK: usize = 64 * 1024;
/// More than the longest step can take.
const STEP_ROOM: usize = 256;

pub fn write(mut grid: Grid, out: &mut dyn Write) -> io::Result<()> {
    // A small maze should not pay for clearing a whole chunk.
    let chunk = CHUNK.min(grid.cells().len() * 64);
    let handout = grid.handout();
    let mut printer = Printer { buffer: vec![0; chunk + STEP_ROOM], filled: 0, origin: handout.origin, out };
    printer.picture(&grid)?;
    search(&mut grid, handout.order, &mut printer)?;
    printer.picture(&grid)?;
    printer.pass_on()
}

/// The line that a step prints, or the two of a backtrack.
pub fn step_text(step: Step, origin: u32) -> String {
    let mut pen = Pen { room: &mut [0; STEP_ROOM], used: 0, origin };
    pen.step(step);
    String::from_utf8_lossy(pen.room[..pen.used].trim_ascii_end()).into_owned()
}

struct Printer<'a> {
    buffer: Vec<u8>,
    filled: usize,
    origin: u32,
    out: &'a mut dyn Write,
}

impl Printer<'_> {
    fn pass_on(&mut self) -> io::Result<()> {
        self.out.write_all(&self.buffer[..std::mem::take(&mut self.filled)])
    }

    /// Lets `write` add up to `STEP_ROOM` bytes.
    #[inline(always)]
    fn add(&mut self, write: impl FnOnce(&mut Pen)) -> io::Result<()> {
        if self.filled + STEP_ROOM > self.buffer.len() {
            self.pass_on()?;
        }
        let mut pen = Pen { room: &mut self.buffer[self.filled..][..STEP_ROOM], used: 0, origin: self.origin };
        write(&mut pen);
        self.filled += pen.used;
        Ok(())
    }

    fn add_long(&mut self, text: &[u8]) -> io::Result<()> {
        text.chunks(STEP_ROOM).try_for_each(|part| self.add(|pen| pen.slice(part)))
    }

    fn picture(&mut self, grid: &Grid) -> io::Result<()> {
        const SPACES: &[u8] = b"         ";
        let digits = |number: usize| number.max(1).ilog10() as usize + 1;
        let (handout, origin) = (grid.handout(), self.origin as usize);
        let label_width = digits(origin + grid.rows().len() - 1);
        self.add_long(&SPACES[..=label_width])?;
        for col in (0..grid.cols()).step_by(10) {
            self.add_long(&b"0123456789012345678"[origin % 10..][..10.min(grid.cols() - col)])?;
        }
        let has_own_symbols = handout.symbols != Handout::FLAT.symbols;
        for (number, row) in (origin..).zip(grid.rows()) {
            let symbols: Option<Vec<u8>> =
                has_own_symbols.then(|| row.iter().map(|&cell| handout.shown(cell)).collect());
            let row = symbols.as_deref().unwrap_or(row).trim_ascii_end();
            self.add(|pen| {
                pen.text(b"\n");
                pen.slice(&SPACES[..label_width - digits(number)]);
                pen.number(number as u32);
                pen.slice(&SPACES[..row.len().min(1)]);
            })?;
            self.add_long(row)?;
        }
        self.add_long(b"\n")
    }
}

impl Sink for Printer<'_> {
    type Error = io::Error;

    #[inline(always)]
    fn step(&mut self, step: Step) -> io::Result<()> {
        self.add(
            #[inline(always)]
            |pen| pen.step(step),
        )
    }
}

/// Every number below 10,000 as four digits, the first in the lowest byte.
static FOUR_DIGITS: [u32; 10_000] = {
    let mut table = [0; 10_000];
    let mut n = 0;
    while n < table.len() {
        let digits = [(n / 1000) as u8, (n / 100 % 10) as u8, (n / 10 % 10) as u8, (n % 10) as u8];
        table[n] = u32::from_le_bytes(digits) | u32::from_le_bytes(*b"0000");
        n += 1;
    }
    table
};

struct Pen<'a> {
    room: &'a mut [u8],
    used: usize,
    origin: u32,
}

impl Pen<'_> {
    #[inline(always)]
    fn step(&mut self, step: Step) {
        match step {
            Step::Visit(frame) => {
                self.text(b"Visit ");
                self.position(frame.at);
                self.text(b" => ");
                self.moves(frame);
            }
            Step::Next { from, to } => {
                self.text(b"Next move ");
                self.position(to);
                self.text(b", updated list: ");
                self.moves(from);
            }
            Step::Backtrack { to, .. } => {
                self.text(b"No possible move, backtrack to ");
                self.position(to.at);
                self.text(b"\nRe-visit ");
                self.position(to.at);
                self.text(b" => ");
                self.moves(to);
            }
            Step::Goal(target) => {
                self.text(b"Visit ");
                self.position(target);
                self.text(b" => Goal!\n");
            }
            Step::NoSolution => self.text(b"No possible move, cannot backtrack anymore\nNo solution\n"),
        }
    }

    /// Assigned as an array: `copy_from_slice` is a call unless the build has link-time optimisation.
    #[inline(always)]
    fn text<const N: usize>(&mut self, text: &[u8; N]) {
        *self.room[self.used..].first_chunk_mut().expect("a step has room") = *text;
        self.used += N;
    }

    fn slice(&mut self, text: &[u8]) {
        self.room[self.used..][..text.len()].copy_from_slice(text);
        self.used += text.len();
    }

    /// A row or column number, which the limit on cells keeps to eight digits.
    #[inline(always)]
    fn number(&mut self, number: u32) {
        if number < 10_000 {
            self.without_zeros(number);
        } else {
            self.without_zeros(number / 10_000);
            self.text(&FOUR_DIGITS[number as usize % 10_000].to_le_bytes());
        }
    }

    /// Copies four bytes whatever the number's length, since a fixed copy is one instruction.
    #[inline(always)]
    fn without_zeros(&mut self, number: u32) {
        let zeros = usize::from(number < 10) + usize::from(number < 100) + usize::from(number < 1000);
        self.text(&(FOUR_DIGITS[number as usize] >> (8 * zeros)).to_le_bytes());
        self.used -= zeros;
    }

    #[inline(always)]
    fn position(&mut self, at: Position) {
        let at = at.shown(self.origin);
        self.text(b"(");
        self.number(at.row);
        self.text(b",");
        self.number(at.col);
        self.text(b")");
    }

    #[inline(always)]
    fn moves(&mut self, frame: &Frame) {
        self.text(b"{ ");
        let opened = self.used;
        for to in frame.moves() {
            self.position(to);
            self.text(b", ");
        }
        // Back over the last comma, or the space in an empty list.
        self.used -= if self.used > opened { 2 } else { 1 };
        self.text(b" }\n");
    }
}

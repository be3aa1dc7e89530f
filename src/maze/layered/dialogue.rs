//! The handout's dialogue, typed live or replayed from a case.

use std::collections::VecDeque;
use std::io::{self, Write};

use super::grid::{Grid, Size};
use super::parse::{Choice, Puzzle};
use super::transcript;
use crate::maze::handout::size_name;
use crate::maze::handout::{Handout, Kind};
use crate::maze::header::{fields, is_numbers, next_size};
use crate::maze::layout::Layout;
use crate::maze::rows::Rows;
use crate::source::Line;

/// Holds the dialogue until Quit or the end of `input`. With `echo`, each answer is printed as a
/// terminal would have shown it.
pub fn converse(
    handout: Handout,
    input: &mut dyn Iterator<Item = io::Result<String>>,
    echo: bool,
    out: &mut dyn Write,
) -> io::Result<()> {
    // Rows that are typed have no last line to go by, so their number is always asked for.
    let layout = match handout.layout.header {
        "" => Layout { header: "{width} {height}", ..handout.layout },
        _ => handout.layout,
    };
    let mut dialogue = Dialogue { handout: Handout { layout, ..handout }, input, ahead: VecDeque::new(), echo, out };
    while let Some(grid) = dialogue.ask_maze()? {
        if !dialogue.offer_menu(&grid)? {
            break;
        }
    }
    writeln!(out, "Goodbye!")
}

/// Types a case's puzzles and choices into the dialogue.
pub fn replay(puzzles: &[Puzzle], out: &mut dyn Write) -> io::Result<()> {
    converse(puzzles[0].grid.handout(), &mut typed(puzzles).map(Ok), true, out)
}

/// The lines that enter these puzzles and make their choices.
pub fn typed(puzzles: &[Puzzle]) -> impl Iterator<Item = String> {
    puzzles.iter().flat_map(|Puzzle { grid, choices }| {
        let Layout { blank_after_layer, .. } = grid.handout().layout;
        let header = grid.handout().layout.header_with(|axis| grid.size.sides()[axis]);
        let sizes = Vec::from_iter(header.lines().map(String::from));
        let rows = grid.rows().zip(1_usize..).flat_map(move |(row, number)| {
            let blank = (blank_after_layer && number.is_multiple_of(grid.size.height)).then(String::new);
            std::iter::once(symbols(&grid.handout(), row)).chain(blank)
        });
        let keys = choices.iter().flat_map(|choice| Choice::MENU.iter().find(|entry| entry.2 == *choice));
        sizes.into_iter().chain(rows).chain(keys.map(|(key, ..)| key.to_string()))
    })
}

fn symbols(handout: &Handout, row: &[u8]) -> String {
    row.iter().map(|&cell| char::from(handout.shown(cell))).collect()
}

struct Dialogue<'a> {
    handout: Handout,
    input: &'a mut dyn Iterator<Item = io::Result<String>>,
    /// Sizes that were typed on one line, ahead of their prompts.
    ahead: VecDeque<String>,
    echo: bool,
    out: &'a mut dyn Write,
}

impl Dialogue<'_> {
    /// Prompts and reads the next line that is not blank. `None` is the end of input.
    fn ask(&mut self, prompt: &str) -> io::Result<Option<String>> {
        write!(self.out, "{prompt}")?;
        self.out.flush()?;
        for line in &mut *self.input {
            let line = line?;
            if !line.trim().is_empty() {
                return Ok(Some(line.trim().to_owned()));
            }
            if !self.echo {
                write!(self.out, "{prompt}")?;
                self.out.flush()?;
            }
        }
        if !prompt.is_empty() {
            writeln!(self.out)?;
        }
        Ok(None)
    }

    fn echo(&mut self, answer: &str) -> io::Result<()> {
        if self.echo { writeln!(self.out, "{}", answer.replace(char::is_control, " ")) } else { Ok(()) }
    }

    fn refuse(&mut self, reason: &str, again: &str) -> io::Result<()> {
        let (first, rest) = reason.split_at(1);
        writeln!(self.out, "{}{rest}. {again}", first.to_uppercase())
    }

    fn ask_size(&mut self, name: &str, earlier: &[usize]) -> io::Result<Option<usize>> {
        let prompt = format!("Enter {name}: ");
        loop {
            let answer = if let Some(answer) = self.ahead.pop_front() {
                writeln!(self.out, "{prompt}{answer}")?;
                answer
            } else {
                let Some(mut answer) = self.ask(&prompt)? else { return Ok(None) };
                let layout = self.handout.layout;
                let is_header_line = |sizes| {
                    (earlier.is_empty() && sizes == layout.size_count()) || layout.sizes_by_line().any(|it| it == sizes)
                };
                if is_numbers(&answer) && fields(&answer).nth(1).is_some() && is_header_line(fields(&answer).count()) {
                    self.ahead.extend(fields(&answer).map(String::from));
                    answer = self.ahead.pop_front().unwrap_or_default();
                }
                self.echo(&answer)?;
                answer
            };
            match next_size(&answer, earlier) {
                Ok(size) => return Ok(Some(size)),
                Err(reason) => {
                    self.ahead.clear();
                    self.refuse(&reason, "Try again.")?;
                }
            }
        }
    }

    fn ask_maze(&mut self) -> io::Result<Option<Grid>> {
        loop {
            let mut sizes = Vec::new();
            for axis in self.handout.layout.axes() {
                let Some(size) = self.ask_size(size_name(Kind::Layered, axis), &sizes)? else { return Ok(None) };
                sizes.push(size);
            }
            let size = Size::new(self.handout.layout.size(&sizes));
            writeln!(self.out, "Enter maze below. Only rows of width {} will be accepted.", size.width)?;
            let mut rows = Rows::new(self.handout, size.width, sizes.iter().product());
            let mut number = 1;
            while number <= size.height * size.depth {
                let Some(text) = self.ask("")? else { return Ok(None) };
                match rows.push(Line { number, text: &text }) {
                    Ok(row) => {
                        self.echo(&symbols(&self.handout, row))?;
                        number += 1;
                    }
                    Err(problem) => {
                        self.echo(&text)?;
                        self.refuse(&problem.message, "Enter that row again.")?;
                    }
                }
            }
            match rows.finish(Line { number, text: "" }) {
                Ok(cells) => return Ok(Some(Grid::new(self.handout, size, cells))),
                Err(problem) => self.refuse(&problem.message, "Enter the maze again.")?,
            }
        }
    }

    /// Says whether a new puzzle was asked for.
    fn offer_menu(&mut self, grid: &Grid) -> io::Result<bool> {
        loop {
            for (key, label, _) in Choice::MENU {
                writeln!(self.out, "{key}. {label}")?;
            }
            let choice = loop {
                let Some(answer) = self.ask(":> ")? else { return Ok(false) };
                self.echo(&answer)?;
                match Choice::parse(&answer) {
                    Some(choice) => break choice,
                    None => self.refuse("expected a number from 1 to 5", "Try again.")?,
                }
            };
            match choice {
                Choice::Solve(mode) => transcript::write(grid, mode, self.out)?,
                Choice::NewPuzzle => return Ok(true),
                Choice::Quit => return Ok(false),
            }
        }
    }
}

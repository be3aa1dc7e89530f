use std::io::{self, BufRead, IsTerminal};

use anyhow::{Context, Result};
use encoding_rs::{Decoder, UTF_8};

use super::exit::Exit;
use crate::maze::{self, Assignment};
use crate::source::MAX_CELLS;

/// Room for the widest row with a space after each cell.
const MAX_LINE_BYTES: usize = 2 * MAX_CELLS + 64;

/// Hold the layered handout's dialogue
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazegrade menu
  mazegrade menu < cases/layered/dialogue.txt")]
pub struct Menu {}

impl Menu {
    pub fn run(self, assignment: &Assignment) -> Result<Exit> {
        let stdin = io::stdin();
        let mut typed = Typed { input: stdin.lock(), decoder: UTF_8.new_decoder(), text: String::new() };
        let mut lines = std::iter::from_fn(|| typed.next_line().transpose());
        maze::converse(assignment.layered, &mut lines, !stdin.is_terminal(), &mut io::stdout().lock())
            .context("the dialogue broke off")?;
        Ok(Exit::Success)
    }
}

/// Lines as they arrive, never waiting for more than the next one. CRLF gives an extra empty
/// line, which the dialogue passes over.
struct Typed<R> {
    input: R,
    decoder: Decoder,
    text: String,
}

impl<R: BufRead> Typed<R> {
    fn next_line(&mut self) -> io::Result<Option<String>> {
        let mut searched = 0;
        loop {
            if let Some(at) = memchr::memchr3(b'\n', b'\r', 0, &self.text.as_bytes()[searched..]) {
                let rest = self.text.split_off(searched + at + 1);
                let mut line = std::mem::replace(&mut self.text, rest);
                return match line.pop() {
                    Some('\0') => Err(io::Error::other("expected text, found NUL bytes")),
                    _ => Ok(Some(line)),
                };
            }
            searched = self.text.len();
            if searched > MAX_LINE_BYTES {
                return Err(io::Error::other("a line is longer than any row of a maze"));
            }
            let Some(bytes) = self.input.fill_buf()?.split_inclusive(|&byte| byte == b'\n').next() else {
                return Ok((searched > 0).then(|| std::mem::take(&mut self.text)));
            };
            let mut decoded = String::with_capacity(3 * bytes.len() + 16);
            let (_, read, _) = self.decoder.decode_to_string(bytes, &mut decoded, false);
            self.input.consume(read);
            self.text.push_str(&decoded);
        }
    }
}

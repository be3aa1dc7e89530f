//! The text of a maze file: its lines, its header, and errors that point into it.

use std::borrow::Cow;
use std::fmt;

use serde::{Deserialize, Serialize};

pub const MAX_CELLS: usize = 25_000_000;

/// Bytes become text: UTF-8, or UTF-16 with a byte-order mark. Bad bytes turn into U+FFFD.
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}

#[derive(Clone, Copy, Debug)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    pub text: &'a str,
}

impl Line<'_> {
    pub fn is_blank(&self) -> bool {
        self.text.trim_start().is_empty()
    }

    /// The byte offset of the first character that is not white space.
    pub fn indent(&self) -> usize {
        self.text.len() - self.text.trim_start().len()
    }

    /// The column, counted from 1 in characters, of a byte offset.
    pub fn column(&self, offset: usize) -> usize {
        self.text[..offset].chars().count() + 1
    }

    /// A problem at a byte offset in this line.
    pub fn problem(&self, offset: usize, message: impl Into<String>) -> Problem {
        const REACH: usize = 40;
        let column = self.column(offset);
        let hidden = (column - 1).saturating_sub(REACH);
        let mut rest = self.text.chars().skip(hidden);
        let mut excerpt = String::from(if hidden > 0 { "…" } else { "" });
        excerpt.extend(rest.by_ref().take(2 * REACH));
        excerpt.extend(rest.next().map(|_| '…'));
        Problem {
            line: self.number,
            column,
            message: message.into(),
            excerpt,
            excerpt_column: column - hidden + usize::from(hidden > 0),
        }
    }

    pub fn problem_at_start(&self, message: impl Into<String>) -> Problem {
        self.problem(self.indent(), message)
    }

    pub fn problem_at_end(&self, message: impl Into<String>) -> Problem {
        self.problem(self.text.trim_end().len(), message)
    }
}

/// The lines of a text. They end in LF, CRLF or CR, and the last ending is optional.
#[derive(Clone, Debug)]
pub struct Lines<'a> {
    rest: &'a str,
    taken: usize,
}

impl<'a> Lines<'a> {
    pub fn new(text: &'a str) -> Self {
        Self { rest: text, taken: 0 }
    }

    pub fn next_filled(&mut self) -> Option<Line<'a>> {
        // Only the line endings of blank lines are looked at, since a file may hold millions.
        let blank = &self.rest[..self.rest.find(|c: char| !c.is_whitespace())?];
        if let Some(end) = blank.rfind(['\n', '\r']) {
            let passed = &blank.as_bytes()[..=end];
            let pairs = passed.array_windows().filter(|&pair| pair == b"\r\n").count();
            self.taken += memchr::memchr2_iter(b'\n', b'\r', passed).count() - pairs;
            self.rest = &self.rest[end + 1..];
        }
        self.next()
    }
}

impl<'a> Iterator for Lines<'a> {
    type Item = Line<'a>;

    fn next(&mut self) -> Option<Line<'a>> {
        if self.rest.is_empty() {
            return None;
        }
        let end = memchr::memchr2(b'\n', b'\r', self.rest.as_bytes()).unwrap_or(self.rest.len());
        let (text, after) = self.rest.split_at(end);
        let ending = if after.starts_with("\r\n") { 2 } else { after.len().min(1) };
        self.rest = &after[ending..];
        self.taken += 1;
        Some(Line { number: self.taken, text })
    }
}

/// An error or a warning, with its place in a file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Problem {
    pub line: usize,
    pub column: usize,
    pub message: String,
    /// The part of the line around the place.
    #[serde(default)]
    pub excerpt: String,
    #[serde(default)]
    pub excerpt_column: usize,
}

impl Problem {
    /// A problem with a file as a whole.
    pub fn of_file(message: impl Into<String>) -> Self {
        Line { number: 1, text: "" }.problem(0, message)
    }

    /// Adds the likely cause, if there is one.
    pub fn because(mut self, cause: Option<impl fmt::Display>) -> Self {
        if let Some(cause) = cause {
            self.message = format!("{}; {cause}", self.message);
        }
        self
    }
}

/// Names a character so that an invisible one can be told from the message.
pub fn describe(found: char) -> String {
    match found {
        '\t' => "a tab".into(),
        char::REPLACEMENT_CHARACTER => "bytes that are not UTF-8 (save the file as UTF-8)".into(),
        _ if found.is_ascii_graphic() => format!("`{found}`"),
        _ if found.is_alphanumeric() => format!("`{found}` (U+{:04X})", u32::from(found)),
        _ => format!("the character U+{:04X}", u32::from(found)),
    }
}

/// `1 row`, `2 rows`.
pub fn count(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}

/// Where a maze's one start, or its one goal, was seen.
pub struct Unique {
    name: &'static str,
    symbol: char,
    seen: Option<(usize, usize)>,
}

impl Unique {
    pub fn new(name: &'static str, symbol: char) -> Self {
        Self { name, symbol, seen: None }
    }

    pub fn see(&mut self, line: Line, offset: usize) -> Result<(), Problem> {
        if let Some((first_line, first_column)) = self.seen {
            let Self { name, symbol, .. } = self;
            let message = format!(
                "expected one {name} `{symbol}`, found a second; the first is at line {first_line}, column {first_column}"
            );
            return Err(line.problem(offset, message));
        }
        self.seen = Some((line.number, line.column(offset)));
        Ok(())
    }

    pub fn forget_line(&mut self, line: Line) {
        self.seen.take_if(|(number, _)| *number == line.number);
    }

    pub fn require(&self, header: Line) -> Result<(), Problem> {
        let Self { name, symbol, .. } = self;
        let missing = || header.problem_at_start(format!("expected one {name} `{symbol}` in this maze, found none"));
        self.seen.map(drop).ok_or_else(missing)
    }
}

/// Someone else's text made safe for one line: whatever would be invisible, or would act on a
/// terminal, is shown as a sign.
pub fn visible(text: &str) -> String {
    let mut shown = String::with_capacity(text.len());
    for c in text.chars() {
        match c {
            '\0'..='\x1f' => shown.extend(char::from_u32(0x2400 + u32::from(c))),
            '\x7f' => shown.push('␡'),
            '\u{80}'..='\u{a0}'
            | '\u{ad}'
            | '\u{2000}'..='\u{200f}'
            | '\u{2028}'..='\u{202f}'
            | '\u{205f}'..='\u{206f}'
            | '\u{3000}'
            | '\u{feff}'
            | '\u{fffe}'
            | '\u{ffff}' => shown.push_str(&format!("<U+{:04X}>", u32::from(c))),
            _ => shown.push(c),
        }
    }
    shown
}

/// As `visible`, for text of several lines. Line breaks stay, and tabs become spaces.
pub fn visible_lines(text: &str) -> String {
    text.lines().map(|line| visible(&line.replace('\t', "    "))).collect::<Vec<_>>().join("\n")
}

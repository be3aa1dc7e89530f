//! What a person sees. Colours are always written; the stream drops them where they do not belong.

mod audit;
mod grade;
mod suite;

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

pub use audit::audit;
pub use grade::{grade, plans};
pub use suite::{check, update};

use super::wording::located;
use crate::results::{Problem, visible_lines};

const BAD: Style = AnsiColor::Red.on_default().bold();
const GOOD: Style = AnsiColor::Green.on_default().bold();
const DOUBT: Style = AnsiColor::Yellow.on_default().bold();
const STRONG: Style = Style::new().bold();
const FAINT: Style = Style::new().dimmed();

pub fn error(out: &mut dyn Write, message: impl Display) -> io::Result<()> {
    writeln!(out, "{BAD}error{BAD:#}: {}", visible_lines(&message.to_string()))
}

pub fn warning(out: &mut dyn Write, message: impl Display) -> io::Result<()> {
    writeln!(out, "{DOUBT}warning{DOUBT:#}: {}", visible_lines(&message.to_string()))
}

pub fn invalid_maze(out: &mut dyn Write, path: &str, problem: &Problem) -> io::Result<()> {
    error(out, located(path, problem))
}

pub fn doubtful_maze(out: &mut dyn Write, path: &str, problem: &Problem) -> io::Result<()> {
    warning(out, located(path, problem))
}

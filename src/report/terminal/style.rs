//! Colours, errors and warnings.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use crate::report::wording::located;
use crate::results::{Problem, visible_lines};

pub const BAD: Style = AnsiColor::Red.on_default().bold();
pub const GOOD: Style = AnsiColor::Green.on_default().bold();
pub const DOUBT: Style = AnsiColor::Yellow.on_default().bold();
pub const STRONG: Style = Style::new().bold();
pub const FAINT: Style = Style::new().dimmed();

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

//! The two standard streams: colour, progress, and what GitHub Actions needs of a log.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::time::Duration;

use anyhow::{Context, Result};
use indicatif::{HumanDuration, ProgressBar, ProgressDrawTarget, ProgressState, ProgressStyle};

use crate::files::unless_closed;
use crate::report::{github, terminal};

#[derive(Clone, Copy, clap::ValueEnum, serde::Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Color {
    Auto,
    Always,
    Never,
}

impl Color {
    pub fn apply(self) {
        match self {
            Self::Auto => anstream::ColorChoice::Auto,
            Self::Always => anstream::ColorChoice::Always,
            Self::Never => anstream::ColorChoice::Never,
        }
        .write_global();
    }
}

#[derive(Clone, Copy)]
pub struct Console {
    pub quiet: bool,
    pub in_github_actions: bool,
    /// Set when standard output carries an exported report, and so nothing else.
    pub use_stderr: bool,
}

impl Console {
    pub fn new(quiet: bool) -> Self {
        let in_github_actions = std::env::var_os("GITHUB_ACTIONS").is_some_and(|value| value == "true");
        Self { quiet, in_github_actions, use_stderr: false }
    }

    /// Prints text that may hold other people's words.
    pub fn print(self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        let mut text = Vec::new();
        write(&mut text)?;
        match self.in_github_actions && !text.is_empty() {
            true => self.print_unfenced(|out| github::fenced(out, |out| out.write_all(&text))),
            false => self.print_unfenced(|out| out.write_all(&text)),
        }
    }

    pub fn print_unfenced(self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<()> {
        let written =
            if self.use_stderr { write(&mut anstream::stderr().lock()) } else { write(&mut anstream::stdout().lock()) };
        unless_closed(written).context("cannot write to standard output")
    }

    /// Prints a remark that `--quiet` leaves out.
    pub fn say(self, remark: impl Display) -> Result<()> {
        if self.quiet {
            Ok(())
        } else {
            self.print(|out| writeln!(out, "{}", crate::results::visible_lines(&remark.to_string())))
        }
    }

    /// Prints to standard error, where a failure has nobody left to tell.
    pub fn complain(self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
        let _ = Self { use_stderr: true, ..self }.print(write);
    }

    pub fn error(self, message: impl Display) {
        self.complain(|out| terminal::error(out, message));
    }

    pub fn warn(self, message: impl Display) {
        self.complain(|out| terminal::warning(out, message));
    }

    /// A bar that appears only on a terminal, and only once the work has taken a noticeable time.
    pub fn progress(self, unit: &'static str) -> ProgressBar {
        const NOTICEABLE: Duration = Duration::from_millis(300);
        let bar = ProgressBar::hidden().with_message(unit);
        if !self.quiet && io::stderr().is_terminal() {
            let style = ProgressStyle::with_template("{spinner} {bar:30} {pos}/{len} {msg}, {elapsed} so far{left}");
            bar.set_style(style.expect("the template is valid").with_key("left", time_left));
            let waiting = bar.clone();
            std::thread::spawn(move || {
                std::thread::sleep(NOTICEABLE);
                if !waiting.is_finished() && waiting.length().is_some() {
                    waiting.set_draw_target(ProgressDrawTarget::stderr());
                    waiting.enable_steady_tick(Duration::from_millis(100));
                }
            });
        }
        bar
    }
}

/// There is no estimate until something has finished.
fn time_left(state: &ProgressState, out: &mut dyn std::fmt::Write) {
    if state.pos() > 0 {
        let _ = write!(out, ", about {:#} left", HumanDuration(state.eta()));
    }
}

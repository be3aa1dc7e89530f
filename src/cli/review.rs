use std::io::{self, ErrorKind, IsTerminal};

use ::console::{Key, Term};
use anyhow::{Context as _, Result, bail};

use super::console::Console;
use super::context::Context;
use super::exit::Exit;
use super::suite_args::SuiteArgs;
use crate::process::is_interrupted;
use crate::report::terminal;
use crate::results::Proposal;
use crate::suite::{self, Decision};

/// Show each changed transcript, and accept or skip it with one key
#[derive(clap::Args)]
#[command(after_help = "\
Keys:
  a  accept             A  accept the rest, apart from wrong answers
  s  skip               f  accept a wrong answer
  q  quit

From a pipe, it reads a key from each line.

Examples:
  mazegrade review
  mazegrade review cases/layered --run ./solver")]
pub struct Review {
    #[command(flatten)]
    suite: SuiteArgs,
}

impl Review {
    pub fn run(self, Context { settings, console }: &Context) -> Result<Exit> {
        let suite = self.suite.suite(settings, Vec::new())?;
        let screen = [Term::stdout(), Term::stderr()].into_iter().find(Term::is_term);
        let keyboard = screen.filter(|_| io::stdin().is_terminal());
        let ask = |proposal: Proposal| ask(&proposal, keyboard.as_ref(), *console);
        let results = suite::review(&suite, &console.progress("cases"), ask)?;
        results.warnings.iter().for_each(|warning| console.warn(warning));
        results.errors.iter().for_each(|error| console.error(error));
        console.print(|out| terminal::review(out, &results))?;
        Ok(Exit::of(!results.errors.is_empty(), results.has_failures()))
    }
}

fn ask(proposal: &Proposal, keyboard: Option<&Term>, console: Console) -> Result<Decision> {
    let is_wrong = proposal.case.why_wrong().is_some();
    console.print(|out| terminal::proposal(out, proposal))?;
    loop {
        console.print_unfenced(|out| terminal::keys(out, is_wrong))?;
        let typed = keyboard.map_or_else(read_line, read_key).context("cannot read standard input")?;
        let (decision, echo) = match typed.as_str() {
            _ if is_interrupted() => (Some(Decision::Quit), "quit"),
            // A script cannot see the question, so its next line is for the next change.
            "a" | "accept" | "y" if is_wrong => {
                (keyboard.is_none().then_some(Decision::Skip), "not accepted, since it is wrong")
            }
            "a" | "accept" | "y" | "f" => (Some(Decision::Accept), "accepted"),
            "s" | "skip" | "n" => (Some(Decision::Skip), "skipped"),
            "A" => (Some(Decision::AcceptRest), "accepting the rest"),
            "q" | "quit" => (Some(Decision::Quit), "quit"),
            _ if keyboard.is_some() => (None, ""),
            other => bail!("expected a, s, A, f or q on standard input, found `{other}`"),
        };
        console.print_unfenced(|out| writeln!(out, "{echo}{}", if decision.is_some() { "\n" } else { "" }))?;
        if let Some(decision) = decision {
            return Ok(decision);
        }
    }
}

fn read_key(terminal: &Term) -> io::Result<String> {
    const CTRL_D: char = '\x04';
    Ok(match terminal.read_key_raw() {
        Ok(Key::CtrlC | Key::Escape | Key::Char(CTRL_D)) => "q".into(),
        Err(error) if [ErrorKind::Interrupted, ErrorKind::UnexpectedEof].contains(&error.kind()) => "q".into(),
        Ok(Key::Char(key)) => key.into(),
        other => other.map(|_| String::new())?,
    })
}

/// The end of the input quits.
fn read_line() -> io::Result<String> {
    let lines = io::stdin().lines().map(|line| Ok(line?.trim_start_matches('\u{feff}').trim().to_owned()));
    lines
        .into_iter()
        .find(|line: &io::Result<String>| !line.as_ref().is_ok_and(String::is_empty))
        .unwrap_or(Ok("q".into()))
}

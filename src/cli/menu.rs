use std::io::{self, BufRead, IsTerminal};

use anyhow::{Context, Result};

use super::Exit;
use crate::maze;
use crate::source::{Lines, decode};

/// Hold the layered handout's dialogue
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazegrade menu
  mazegrade menu < cases/layered/dialogue.txt")]
pub struct Menu {}

impl Menu {
    pub fn run(self) -> Result<Exit> {
        let stdin = io::stdin();
        let mut lines = stdin.lock().split(b'\n').flat_map(|typed| match typed {
            Ok(bytes) if bytes.is_empty() => vec![Ok(String::new())],
            Ok(bytes) => Lines::new(&decode(&bytes)).map(|line| Ok(line.text.to_owned())).collect(),
            Err(error) => vec![Err(error)],
        });
        maze::converse(&mut lines, !stdin.is_terminal(), &mut io::stdout().lock()).context("the dialogue broke off")?;
        Ok(Exit::Success)
    }
}

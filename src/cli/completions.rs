use std::io::{self, Write};

use anyhow::{Context, Result};

use super::exit::Exit;

/// Print a shell's completion script
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  source <(mazegrade completions bash)
  mazegrade completions fish > ~/.config/fish/completions/mazegrade.fish")]
pub struct Completions {
    /// The shell to write it for
    shell: clap_complete::Shell,
}

impl Completions {
    pub fn run(self, mut mazegrade: clap::Command) -> Result<Exit> {
        // clap_complete panics if its writer fails, so it gets one that cannot.
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut mazegrade, "mazegrade", &mut script);
        io::stdout().write_all(&script).context("cannot write to standard output")?;
        Ok(Exit::Success)
    }
}

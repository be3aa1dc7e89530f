use std::fs::File;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use super::console::Console;
use super::exit::Exit;
use super::settings::file_with_solver;
use crate::files;
use crate::maze::{Assignment, Maze, Mode, ReadError};
use crate::report::terminal;

/// Print the built-in solver's transcript of one maze
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazegrade solve cases/flat/loop.txt
  mazegrade solve --mode estimate < cases/layered/ties.txt")]
pub struct Solve {
    /// The maze; without it, or with `-`, standard input
    file: Option<PathBuf>,
    /// How to solve a layered maze
    #[arg(long, default_value = "optimal")]
    mode: Mode,
}

impl Solve {
    pub fn run(self, assignment: &Assignment, config: Option<&Path>, console: Console) -> Result<Exit> {
        let file = self.file.filter(|path| path.as_os_str() != "-");
        let name = file.as_deref().map_or("<stdin>".into(), files::show);
        if file.is_none() && io::stdin().is_terminal() && !console.quiet {
            console.complain(|out| writeln!(out, "Type a maze and end it with Ctrl-D, or name a file."));
        }
        let read = match file {
            Some(path) => File::open(path).map_err(ReadError::Io).and_then(|file| {
                let length = file.metadata().ok().filter(|metadata| metadata.is_file()).map(|metadata| metadata.len());
                Maze::read(assignment, file, length)
            }),
            None => Maze::read(assignment, io::stdin().lock(), None),
        };
        let (maze, warning) = match read {
            Ok(read) => read,
            Err(ReadError::Io(error)) => return Err(error).context(format!("cannot read {name}")),
            Err(ReadError::Invalid(problem)) => {
                console.complain(|out| terminal::invalid_maze(out, &name, &problem));
                return Ok(Exit::Failure);
            }
        };
        if let Some(problem) = warning.filter(|_| !console.quiet) {
            console.complain(|out| terminal::doubtful_maze(out, &name, &problem));
        }
        if self.mode != Mode::Optimal && !maze.has_modes() {
            console.warn("--mode has no effect on a flat maze or a dialogue");
        }
        if let Some(settings) = file_with_solver(config).filter(|_| !console.quiet) {
            console.warn(format_args!(
                "this is the built-in solver's transcript; `check`, `review` and `update` use `run` from {}",
                files::show(&settings)
            ));
        }
        let mut out = io::BufWriter::new(io::stdout().lock());
        maze.write_transcript(self.mode, &mut out)
            .and_then(|()| out.flush())
            .context("cannot write to standard output")?;
        Ok(Exit::Success)
    }
}

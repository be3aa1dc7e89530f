use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::console::Console;
use super::exit::Exit;
use super::settings::load_assignment;
use crate::cases::{self, create};
use crate::files::{self, show};
use crate::maze::{Assignment, Maze, ReadError};
use crate::report::terminal;
use crate::source::{Problem, count};

/// Write cases again in the symbols and layout that the settings give
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  mazegrade convert last-year/cases cases && mazegrade update")]
pub struct Convert {
    /// A case, or a folder of them; it is left as it is
    old: PathBuf,
    /// The folder to write them to; no file that is there is changed
    new: PathBuf,
    /// The settings that they were written for [default: the original handouts]
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
}

impl Convert {
    pub fn run(self, assignment: &Assignment, console: Console) -> Result<Exit> {
        let earlier = match &self.from {
            Some(file) => {
                files::open_regular(file).with_context(|| format!("cannot read {}", show(file)))?;
                load_assignment(Some(file), console)?
            }
            None => Assignment::ORIGINAL,
        };
        let folder = self.old.parent().filter(|_| self.old.is_file()).unwrap_or(&self.old);
        let is_in_place =
            fs::canonicalize(&self.new).is_ok_and(|new| fs::canonicalize(folder.join(".")).is_ok_and(|old| old == new));
        ensure!(!is_in_place, "the old cases are left as they are, so name another folder for the new ones");
        let names = self.names()?;
        let (mut written, mut exit) = (0, Exit::Success);
        for name in &names {
            let (old, new) = (folder.join(name), self.new.join(name));
            // A folder may hold cases that are already as they should be.
            let maze = match read(&earlier, &old)? {
                Err(problem) => read(assignment, &old)?.map_err(|_| problem),
                maze => maze,
            };
            let text = match maze.map(|maze| maze.under(assignment.handout(maze.kind()))) {
                Ok(Ok(maze)) => maze.text(),
                Ok(Err(reason)) => {
                    console.warn(format_args!("{} is left out: {reason}", show(&old)));
                    exit = Exit::Failure;
                    continue;
                }
                Err(problem) => {
                    console.complain(|out| terminal::invalid_maze(out, &show(&old), &problem));
                    exit = Exit::Failure;
                    continue;
                }
            };
            if create(&new, text.as_bytes()).with_context(|| format!("cannot write {}", show(&new)))? {
                written += 1;
            } else if !fs::read(&new).is_ok_and(|found| found == text.as_bytes()) {
                console.warn(format_args!("{} is left out: {} is there, and differs", show(&old), show(&new)));
                exit = Exit::Failure;
            }
        }
        console.say(format_args!("Wrote {} to {}.", count(written, "case"), show(&self.new)))?;
        Ok(exit)
    }

    fn names(&self) -> Result<Vec<String>> {
        if let Some(name) = self.old.file_name().filter(|_| self.old.is_file()) {
            return Ok(vec![show(name.as_ref())]);
        }
        let listing = cases::find(&self.old, std::slice::from_ref(&self.new))?;
        if let Some(trouble) = listing.troubles.into_iter().next() {
            bail!(trouble.message);
        }
        ensure!(!listing.names.is_empty(), "no case found in {}", show(&self.old));
        Ok(listing.names)
    }
}

fn read(assignment: &Assignment, path: &Path) -> Result<Result<Maze, Problem>> {
    let opened = files::open_regular(path).map_err(ReadError::Io);
    match opened.and_then(|(file, length)| Maze::read(assignment, file, Some(length))) {
        Ok((maze, _)) => Ok(Ok(maze)),
        Err(ReadError::Invalid(problem)) => Ok(Err(problem)),
        Err(ReadError::Io(error)) => Err(error).context(format!("cannot read {}", show(path))),
    }
}

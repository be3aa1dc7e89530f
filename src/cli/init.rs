use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};

use super::console::Console;
use super::exit::Exit;
use super::settings::{FILE_NAME, load_assignment};
use crate::cases::create;
use crate::files::show;
use crate::maze::{Maze, Mode};
use crate::report::quoted;
use crate::source::count;

macro_rules! cases {
    ($($name:literal),* $(,)?) => { [$(($name, include_str!(concat!("../../cases/", $name)))),*] };
}

const SAMPLES: [(&str, &str); 8] = cases![
    "flat/backtrack.txt",
    "flat/eight-by-seven.txt",
    "flat/loop.txt",
    "flat/no-solution.txt",
    "layered/dialogue.txt",
    "layered/one-layer-blocked.txt",
    "layered/ties.txt",
    "layered/two-layers.txt",
];

/// Start a folder: sample cases, their golden files and a commented mazegrade.toml
#[derive(clap::Args)]
#[command(after_help = "\
Example:
  mazegrade init demo && cd demo && mazegrade check")]
pub struct Init {
    /// Where to start it; no file that is there is changed
    #[arg(default_value = ".")]
    dir: PathBuf,
}

impl Init {
    pub fn run(self, console: Console) -> Result<Exit> {
        let mut written = 0;
        let mut add = |name: &str, contents: &[u8]| -> Result<bool> {
            let path = self.dir.join(name);
            let created = create(&path, contents).with_context(|| format!("cannot write {}", show(&path)))?;
            if !created {
                console.say(format_args!("kept {}, which already exists", show(&path)))?;
            }
            written += usize::from(created);
            Ok(created || fs::read(&path).is_ok_and(|found| found == contents))
        };
        add(FILE_NAME, include_bytes!("starter.toml"))?;
        let assignment = load_assignment(Some(&self.dir.join(FILE_NAME)), console)?;
        for (name, text) in SAMPLES {
            let (original, _) = Maze::parse(text).map_err(|problem| anyhow!("{name}: {}", problem.message))?;
            let maze = original.under(assignment.handout(original.kind()));
            let text = if maze.handout().symbols == original.handout().symbols { text.into() } else { maze.text() };
            // Someone else's case of the same name must not get our golden file.
            if add(&format!("cases/{name}"), text.as_bytes())? {
                let mut golden = Vec::new();
                maze.write_transcript(Mode::Optimal, &mut golden)?;
                add(&format!("expected/{name}.golden"), &golden)?;
            }
        }
        let folder = show(&self.dir);
        let enter = if folder == "." { String::new() } else { format!("cd {} && ", quoted(&folder)) };
        console.say(format_args!("Wrote {}. Next: {enter}mazegrade check", count(written, "file")))?;
        Ok(Exit::Success)
    }
}

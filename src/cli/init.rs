use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};

use super::console::Console;
use super::exit::Exit;
use super::settings::{FILE_NAME, load_assignment};
use crate::cases::create;
use crate::files::show;
use crate::maze::{Kind, Maze, Mode};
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
Examples:
  mazegrade init demo && cd demo && mazegrade check
  mazegrade init --kind layered")]
pub struct Init {
    /// Where to start it; no file that is there is changed
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// Write the samples and settings of this handout alone [default: both]
    #[arg(long)]
    kind: Option<Kind>,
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
        add(FILE_NAME, starter(self.kind).as_bytes())?;
        let assignment = load_assignment(Some(&self.dir.join(FILE_NAME)), console)?;
        for (name, text) in SAMPLES {
            let (original, _) = Maze::parse(text).map_err(|problem| anyhow!("{name}: {}", problem.message))?;
            if self.kind.is_some_and(|kind| kind != original.kind()) {
                continue;
            }
            let Ok(maze) = original.under(assignment.handout(original.kind())) else { continue };
            let text = if maze.text() == original.text() { text.into() } else { maze.text() };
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

/// For one handout, `kind` is set, the examples are of that handout, and the other's table is left out.
fn starter(kind: Option<Kind>) -> String {
    let both = include_str!("starter.toml");
    let Some(kind) = kind else { return both.into() };
    let (own, other) = (kind.name(), if kind == Kind::Flat { Kind::Layered } else { Kind::Flat }.name());
    let mut in_other_table = false;
    let lines = both.lines().filter_map(|line| {
        if line.is_empty() || line.starts_with("# [") {
            in_other_table = line.starts_with(&format!("# [{other}"));
        }
        match line {
            _ if in_other_table => None,
            _ if line.starts_with("# kind =") => Some(format!("kind = \"{own}\"\n")),
            _ => Some(line.replace(other, own) + "\n"),
        }
    });
    lines.collect()
}

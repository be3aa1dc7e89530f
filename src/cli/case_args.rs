//! The flags that choose the mazes for grading.

use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::console::Console;
use super::context::Context;
use super::settings::Settings;
use crate::cases::{Globs, clashes};
use crate::files::show;
use crate::grade;
use crate::grade::cases::{self, Case};
use crate::report::{quoted, terminal};
use crate::results::{Kind, count};
use crate::suite::bad_on_purpose;

#[derive(clap::Args)]
pub struct CaseArgs {
    /// Which handout is being marked
    #[arg(long)]
    kind: Option<Kind>,
    /// Grade on the mazes in this folder, or try one maze [default: a built-in set]
    #[arg(long, value_name = "DIR|FILE")]
    cases: Option<PathBuf>,
    /// Keep the cases whose name matches from students; may be repeated. A folder `hidden` always is
    #[arg(long, value_name = "GLOB")]
    hidden: Vec<String>,
}

impl CaseArgs {
    /// `None` stands for the built-in cases.
    pub fn folder<'a>(&'a self, settings: &'a Settings) -> Option<&'a PathBuf> {
        self.cases.as_ref().or(settings.grade.cases.as_ref())
    }

    pub fn is_one_maze(&self) -> bool {
        self.cases.as_ref().is_some_and(|path| path.is_file())
    }

    pub fn hidden<'a>(&'a self, settings: &'a Settings) -> &'a [String] {
        if self.hidden.is_empty() && !self.is_one_maze() { &settings.grade.hidden } else { &self.hidden }
    }

    /// Says which `cases` these are, and of which version of the handout.
    pub fn describe(&self, settings: &Settings, cases: &[Case]) -> String {
        let handout = cases[0].maze.handout();
        let unused = settings.cases.as_deref().unwrap_or("cases".as_ref());
        let mazes = |which: &str| count(cases.len(), &format!("{which}{} maze", handout.kind.name()));
        let source = match self.folder(settings) {
            Some(folder) => format!("{} in {}", mazes(""), show(folder)),
            None if unused.is_dir() => {
                format!("{}; to use your own, add --cases {}", mazes("built-in "), quoted(&show(unused)))
            }
            None => mazes("built-in "),
        };
        let changes = (!handout.is_original()).then(|| format!("\nAltered handout: {}", handout.changes().join("; ")));
        format!("Cases: {source}{}", changes.unwrap_or_default())
    }

    /// At least one case, all of one kind. `outputs` are no cases, though they lie among them.
    pub fn load(&self, Context { settings, console }: &Context, outputs: &[PathBuf], seed: u64) -> Result<Vec<Case>> {
        let mut cases = match (self.folder(settings), self.kind.or(settings.grade.kind)) {
            (Some(folder), kind) => load_folder(settings, *console, folder, kind, outputs)?,
            (None, Some(kind)) => grade::built_in_cases(settings.assignment.handout(kind), seed),
            (None, None) => bail!("say which handout is being marked, with --kind flat or --kind layered"),
        };
        clashes(cases.iter().map(|case| &case.name)).iter().for_each(|clash| console.warn(clash));
        let chosen = self.hidden(settings);
        for glob in chosen {
            let globs = Globs::new(std::slice::from_ref(glob))?;
            ensure!(cases.iter().any(|case| case.is_among(&globs)), "no case matches `{glob}`, which is to be hidden");
        }
        cases::hide(&mut cases, &Globs::new(&[chosen, &["hidden".into()]].concat())?);
        Ok(cases)
    }
}

/// A maze that is bad on purpose, to test how a solver fails under `check`, is left out.
fn load_folder(
    settings: &Settings,
    console: Console,
    folder: &Path,
    kind: Option<Kind>,
    outputs: &[PathBuf],
) -> Result<Vec<Case>> {
    let mut invalid = match cases::load(&settings.assignment, folder, kind, outputs)? {
        Ok(cases) => return Ok(cases),
        Err(invalid) => invalid,
    };
    let is_meant = bad_on_purpose(folder, settings.expected.as_deref());
    let name = |path: &str| show(Path::new(path).strip_prefix(show(folder)).unwrap_or(path.as_ref()));
    let meant: Vec<_> =
        invalid.extract_if(.., |(path, _)| is_meant(&name(path))).map(|(path, _)| path.into()).collect();
    if invalid.is_empty()
        && let Ok(cases) = cases::load(&settings.assignment, folder, kind, &[outputs, &meant].concat())?
    {
        return Ok(cases);
    }
    console.complain(|out| invalid.iter().try_for_each(|(path, problem)| terminal::invalid_maze(out, path, problem)));
    bail!("nobody was graded, since the marks would leave out {}", count(invalid.len(), "invalid case"))
}

//! The flags that `check` and `update` share, and how paths select cases.

use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::settings::Settings;
use super::solver_args::SolverArgs;
use crate::cases::{Globs, Selection};
use crate::course::wildcard;
use crate::files::{resolve, show};
use crate::report::quoted;
use crate::suite::Suite;

#[derive(clap::Args)]
pub struct SuiteArgs {
    /// Cases or folders within the case folder, or one folder to use as the case folder
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The case folder [default: cases]
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// The golden folder [default: expected, beside the case folder]
    #[arg(long, value_name = "DIR")]
    expected: Option<PathBuf>,
    /// Take only the cases whose name matches; may be repeated
    #[arg(long, value_name = "GLOB")]
    filter: Vec<String>,
    #[command(flatten)]
    solver: SolverArgs,
}

impl SuiteArgs {
    pub fn into_suite(mut self, settings: &Settings, outputs: Vec<PathBuf>) -> Result<Suite> {
        self.paths = self.paths.iter().flat_map(|path| wildcard::expand(path)).collect();
        let mut cases = self.cases.clone().or(settings.cases.clone()).unwrap_or("cases".into());
        let mut expected = self.expected.clone().or(settings.expected.clone());
        let mut scopes = Vec::new();
        for path in &self.paths {
            path.symlink_metadata().with_context(|| format!("cannot open {}", show(path)))?;
            match name_within(&cases, path) {
                Some(name) => scopes.push(name),
                None if self.paths.len() == 1 && path.is_dir() && self.cases.is_none() => {
                    ensure!(
                        !cases.is_dir() || !resolve(&cases).starts_with(resolve(path)),
                        "{} holds the case folder {}, but is not it; leave the path out, or name it with --cases",
                        show(path),
                        show(&cases)
                    );
                    // The golden folder in the settings belongs to the case folder in the settings.
                    (cases, expected) = (path.clone(), self.expected.clone());
                }
                None => bail!(
                    "{} is not inside the case folder {}; name that folder with --cases",
                    show(path),
                    show(&cases)
                ),
            }
        }
        let filter = Globs::new(if self.filter.is_empty() { &settings.filter } else { &self.filter })?;
        let expected = expected.unwrap_or_else(|| match cases.components().next_back() {
            Some(Component::Normal(_)) => cases.with_file_name("expected"),
            _ => cases.join("../expected"),
        });
        ensure!(!expected.exists() || expected.is_dir(), "the golden folder {} is not a folder", show(&expected));
        let paths = scopes.iter().filter(|&scope| scope != ".").map(|scope| quoted(&show(&cases.join(scope))));
        let selection_arguments = paths
            .chain(self.filter.iter().map(|glob| format!("--filter {}", quoted(glob))))
            .chain(self.solver.arguments())
            .collect();
        Ok(Suite {
            assignment: settings.assignment,
            solver: self.solver.solver(settings)?,
            cases,
            expected,
            selection: Selection { scopes, filter },
            selection_arguments,
            outputs,
        })
    }
}

/// The name that `path` has in the case folder. Links inside that folder keep their own names.
fn name_within(cases: &Path, path: &Path) -> Option<String> {
    let root = cases.canonicalize().ok()?;
    let absolute = std::path::absolute(path).ok()?;
    let as_typed = absolute.ancestors().filter(|part| resolve(part) == root).find_map(|part| {
        absolute.strip_prefix(part).ok().filter(|rest| !rest.components().any(|part| part == Component::ParentDir))
    });
    as_typed.map(show).or_else(|| resolve(path).strip_prefix(&root).ok().map(show))
}

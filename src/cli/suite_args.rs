//! The flags that `check`, `review` and `update` share, and how paths select cases.

use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use super::settings::Settings;
use super::solver_args::SolverArgs;
use crate::cases::Answers;
use crate::course::wildcard;
use crate::files::{resolve, show};
use crate::pattern::pattern;
use crate::report::quoted;
use crate::suite::{Selection, Suite, default_folder};

#[derive(clap::Args)]
pub struct SuiteArgs {
    /// Cases or folders of them, by path, name or golden file; or one folder to use as the case folder
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// The case folder [default: cases]
    #[arg(long, value_name = "DIR")]
    cases: Option<PathBuf>,
    /// The golden folder [default: expected, beside the case folder]
    #[arg(long, value_name = "DIR")]
    expected: Option<PathBuf>,
    /// Take only the cases whose name matches this glob, or else holds this text; may be repeated
    #[arg(long, value_name = "GLOB")]
    filter: Vec<String>,
    /// Let spaces at the ends of lines, and empty lines at the end, make no difference
    #[arg(long)]
    ignore_trailing_space: bool,
    #[command(flatten)]
    solver: SolverArgs,
}

impl SuiteArgs {
    /// Whether the command line itself chooses some of the cases.
    pub fn chooses_cases(&self) -> bool {
        !self.paths.is_empty() || !self.filter.is_empty()
    }

    pub fn suite(&self, settings: &Settings, outputs: Vec<PathBuf>) -> Result<Suite> {
        let paths: Vec<_> = self.paths.iter().flat_map(|path| wildcard::expand(path)).collect();
        let mut cases = self.cases.clone().or(settings.cases.clone()).unwrap_or("cases".into());
        let mut expected = self.expected.clone().or(settings.expected.clone()).unwrap_or(default_folder(&cases));
        let mut scopes = Vec::new();
        for path in paths.iter().map(|path| without_place(path)) {
            let mut names = names_of(&path, &cases, &expected);
            if names.is_empty() {
                path.symlink_metadata().with_context(|| format!("cannot open {}", show(&path)))?;
                let own_folder = match path.is_dir() {
                    true => Some(path.as_path()).filter(|_| paths.len() == 1),
                    false => path.parent().filter(|folder| Answers::are_in(folder)),
                };
                let Some(folder) = own_folder.filter(|_| self.cases.is_none() && scopes.is_empty()) else {
                    let (path, cases) = (show(&path), show(&cases));
                    bail!("{path} is not inside the case folder {cases}; name that folder with --cases");
                };
                ensure!(
                    !cases.is_dir() || !resolve(&cases).starts_with(resolve(folder)),
                    "{} holds the case folder {}, but is not it; leave the path out, or name it with --cases",
                    show(folder),
                    show(&cases)
                );
                // The golden folder in the settings belongs to the case folder in the settings.
                cases = if folder.as_os_str().is_empty() { ".".into() } else { folder.into() };
                expected = self.expected.clone().unwrap_or(default_folder(&cases));
                names.extend(name_within(&cases, &path).filter(|name| name != "."));
            }
            scopes.append(&mut names);
        }
        ensure!(!expected.exists() || expected.is_dir(), "the golden folder {} is not a folder", show(&expected));
        let paths = scopes.iter().filter(|&scope| scope != ".").map(|scope| quoted(&show(&cases.join(scope))));
        let selection_arguments = paths
            .chain(self.filter.iter().map(|glob| format!("--filter {}", quoted(glob))))
            .chain(self.ignore_trailing_space.then(|| "--ignore-trailing-space".into()))
            .chain(self.solver.arguments())
            .collect();
        let filters = if self.filter.is_empty() { &settings.filter } else { &self.filter }.clone();
        Ok(Suite {
            assignment: settings.assignment,
            solver: self.solver.solver(settings)?,
            insists_on_expected: self.expected.is_some() && resolve(&expected) != resolve(&cases),
            ignores_trailing_space: self.ignore_trailing_space || settings.ignore_trailing_space,
            cases,
            expected,
            selection: Selection { scopes, filters },
            selection_arguments,
            outputs,
        })
    }
}

/// An error names a file as `cases/a.txt:2:5:`.
fn without_place(path: &Path) -> PathBuf {
    match path.to_str().filter(|_| path.symlink_metadata().is_err()) {
        Some(text) => pattern!(r"(?::\d+)*:?$").replace(text, "").as_ref().into(),
        None => path.into(),
    }
}

/// What a path means in the case folder, taken as any of the things that we print: a path there, a golden file's
/// path, or a name. A name that ends as a golden file's does is left for the survey to turn into its case's.
fn names_of(path: &Path, cases: &Path, expected: &Path) -> Vec<String> {
    let exists = |path: &Path| path.symlink_metadata().is_ok();
    let is_known = |name: &String| {
        let case = name.strip_suffix(".golden").unwrap_or(name);
        let may_be_answer = Answers::case_of(name, &[]).is_some_and(|case| exists(&cases.join(case)));
        exists(&cases.join(name)) || exists(&cases.join(case)) || may_be_answer || expected.join(name).is_file()
    };
    let by_path = [cases, expected].into_iter().filter_map(|folder| name_within(folder, path)).find(is_known);
    let by_name = || {
        let found = wildcard::expand(&cases.join(path)).into_iter();
        found.filter_map(|found| name_within(cases, &found)).filter(is_known).collect()
    };
    match by_path {
        Some(name) => vec![name],
        None if exists(path) => Vec::new(),
        None => by_name(),
    }
}

/// The name that `path` has in a folder. Links inside that folder keep their own names.
fn name_within(folder: &Path, path: &Path) -> Option<String> {
    let root = resolve(folder);
    let absolute = std::path::absolute(path).ok()?;
    let as_typed = absolute.ancestors().filter(|part| resolve(part) == root).find_map(|part| {
        absolute.strip_prefix(part).ok().filter(|rest| !rest.components().any(|part| part == Component::ParentDir))
    });
    as_typed.map(show).or_else(|| resolve(path).strip_prefix(&root).ok().map(show))
}

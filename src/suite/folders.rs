//! The case folder beside the golden one: what they hold, and working through the cases in parallel.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Result, anyhow, bail, ensure};
use indicatif::ProgressBar;
use rayon::prelude::*;

use super::compare::Buffer;
use super::solver::Solver;
use crate::cases::{self, Listing, Selection};
use crate::files;
use crate::maze::{Assignment, Maze, Parsed, ReadError};
use crate::process::is_interrupted;
use crate::results::{CaseResult, Folders, Status};

/// Mazes past this size go last and one at a time, so that a folder of them needs no more memory than one.
const HUGE_CELLS: usize = 2_000_000;

pub struct Suite {
    pub assignment: Assignment,
    /// Without one of the user's, the transcripts are ours.
    pub solver: Option<Solver>,
    pub cases: PathBuf,
    pub expected: PathBuf,
    pub selection: Selection,
    pub selection_arguments: Vec<String>,
    /// The files that this run writes, which are not cases.
    pub outputs: Vec<PathBuf>,
}

/// What the two folders hold.
pub(super) struct Survey {
    /// The selected cases.
    pub names: Vec<String>,
    /// The selected golden files that have no case.
    pub orphans: Vec<String>,
    /// Unfinished golden files, which a killed `update` leaves.
    pub drafts: Vec<String>,
    pub warnings: Vec<String>,
    pub errors: Vec<String>,
    /// Whether both folders were walked without trouble, selected or not.
    pub complete: bool,
    /// Whether there are golden files and not one of them has a case.
    pub unrelated: bool,
}

impl Suite {
    pub(super) fn folders(&self) -> Folders {
        Folders {
            cases: files::show(&self.cases),
            expected: files::show(&self.expected),
            selection: self.selection_arguments.clone(),
            run: self.solver.as_ref().map(|solver| solver.run.text.clone()),
        }
    }

    pub(super) fn golden(&self, name: &str) -> PathBuf {
        self.expected.join([name, ".golden"].concat())
    }

    pub(super) fn survey(&self) -> Result<Survey> {
        let (cases, goldens) = rayon::join(|| cases::find(&self.cases, &self.outputs), || list_goldens(&self.expected));
        let Listing { mut names, troubles } = cases?;
        let (drafts, golden_names): (Vec<_>, Vec<_>) = goldens.names.into_iter().partition(|name| is_draft(name));
        let case_of = |golden: &str| golden.len() - ".golden".len();
        let has_case = |golden: &String| {
            let name = &golden[..case_of(golden)];
            // A case that could not be read, or that sits in such a folder, is still a case.
            names.binary_search_by(|case| case.as_str().cmp(name)).is_ok()
                || troubles.iter().any(|trouble| cases::is_within(name, &trouble.name))
        };
        let golden_count = golden_names.len();
        let mut orphans: Vec<_> = golden_names.into_par_iter().filter(|golden| !has_case(golden)).collect();
        self.spare_linked(&mut orphans, &names);
        let unrelated = golden_count > 0 && orphans.len() == golden_count;
        orphans.retain(|golden| self.selection.holds(&golden[..case_of(golden)]));

        let complete = troubles.is_empty() && goldens.troubles.is_empty();
        let selected =
            troubles.into_iter().chain(goldens.troubles).filter(|trouble| self.selection.touches(&trouble.name));
        let errors: Vec<_> = selected.map(|trouble| trouble.message).collect();
        let (found, warnings) = (names.len(), cases::clashes(&names));
        if let Some(scope) = self.selection.unmatched_scope(&names).filter(|_| errors.is_empty()) {
            bail!("no case found at {}", files::show(&self.cases.join(scope)));
        }
        names.retain(|name| self.selection.holds(name));
        if names.is_empty() && errors.is_empty() {
            let reason = if found > 0 { format!(": the filter matches none of the {found}") } else { String::new() };
            bail!("no case found in {}{reason}", files::show(&self.cases));
        }
        Ok(Survey { names, orphans, drafts, warnings, errors, complete, unrelated })
    }

    /// A golden file that a case reaches through a link is no orphan, whatever its own name.
    fn spare_linked(&self, orphans: &mut Vec<String>, names: &[String]) {
        if !orphans.is_empty() {
            let live: HashSet<_> = names.par_iter().filter_map(|name| self.golden(name).canonicalize().ok()).collect();
            orphans.retain(|orphan| !self.expected.join(orphan).canonicalize().is_ok_and(|path| live.contains(&path)));
        }
    }

    /// Reads every case and hands each valid one to `work`, in parallel. Results keep their order,
    /// and a file that cannot be read or written adds to `errors` without stopping the others.
    pub(super) fn run(
        &self,
        names: Vec<String>,
        progress: &ProgressBar,
        errors: &mut Vec<String>,
        work: impl Fn(&Maze, &mut CaseResult, &mut Buffer) -> Result<()> + Sync,
    ) -> Result<Vec<CaseResult>> {
        let _session = self.solver.as_ref().map(Solver::start).transpose()?;
        // `None` is a case with more than `most_cells`, which is left unread.
        let run_one = |name: &String, most_cells: usize, buffer: &mut Buffer| -> Option<Result<CaseResult>> {
            let read = self.read_case(name, most_cells).transpose()?;
            let (name, status) = (name.clone(), Status::Invalid);
            let mut result =
                CaseResult { name, status, diff: None, crash: None, error: None, warning: None, picture: None };
            let worked = match read {
                Ok((maze, warning)) => {
                    result.warning = warning.map(Box::new);
                    work(&maze, &mut result, buffer)
                }
                Err(ReadError::Invalid(problem)) => {
                    result.error = Some(Box::new(problem));
                    Ok(())
                }
                Err(ReadError::Io(error)) => {
                    Err(anyhow!(error).context(format!("cannot read {}", self.folders().case_path(&result.name))))
                }
            };
            progress.inc(1);
            Some(worked.map(|()| result))
        };
        progress.set_length(names.len() as u64);
        let small: Vec<_> =
            names.par_iter().map_init(Buffer::new, |buffer, name| run_one(name, HUGE_CELLS, buffer)).collect();
        let with_huge =
            |(outcome, name): (Option<_>, _)| outcome.or_else(|| run_one(name, usize::MAX, &mut Buffer::new()));
        let outcomes: Vec<_> = small.into_iter().zip(&names).filter_map(with_huge).collect();
        progress.finish_and_clear();
        ensure!(!is_interrupted(), "interrupted");
        let note = |outcome: Result<_>| outcome.map_err(|error| errors.push(format!("{error:#}"))).ok();
        Ok(outcomes.into_iter().filter_map(note).collect())
    }

    pub(super) fn read_case(&self, name: &str, most_cells: usize) -> Result<Option<Parsed>, ReadError> {
        // The walk has seen that this is a regular file.
        let file = std::fs::File::open(self.cases.join(name))?;
        let length = file.metadata()?.len();
        Maze::read_within(&self.assignment, most_cells, file, Some(length))
    }
}

fn is_draft(name: &str) -> bool {
    name.rsplit('/').next().is_some_and(|file| file.starts_with(files::DRAFT_PREFIX))
}

/// Links are not followed, so that nothing outside the folder is ever taken for an orphan.
fn list_goldens(expected: &Path) -> Listing {
    if matches!(expected.try_exists(), Ok(false)) {
        return Listing::default();
    }
    let is_golden = |name: &str| name.ends_with(".golden") && !name.starts_with('.') && !name.contains("/.");
    cases::walk(expected, false, |name| is_golden(name) || is_draft(name))
}

//! `grade`: builds, runs, judges and marks other people's programs.

mod detect;
mod examine;
pub mod marks;
pub mod mazes;
mod program;
mod script;
mod shrink;
pub mod system;
mod tools;
pub mod unpack;
mod verdict;

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use rayon::prelude::*;
use tempfile::TempDir;

pub use script::Script;

use crate::files::resolve;
use crate::maze::output::Phrases;
use crate::results::{Credit, GradeResults, Kind, Run, Submission, Verdict, count};
use examine::Examiner;
use mazes::Case;
use program::Prepared;
use system::Limits;
use unpack::UnpackError;

/// One submission, and how to run it.
pub struct Entry {
    pub name: String,
    pub path: PathBuf,
    pub options: Options,
}

/// Whatever is not set is detected, or has a default.
#[derive(Clone, Default)]
pub struct Options {
    pub build: Option<String>,
    pub run: Option<String>,
    pub menu: Option<Script>,
    pub input_file: Option<String>,
    pub timeout: Option<Duration>,
    pub memory_mib: Option<u32>,
    pub output_mib: Option<u32>,
}

impl Options {
    pub fn or(self, other: Self) -> Self {
        Self {
            build: self.build.or(other.build),
            run: self.run.or(other.run),
            menu: self.menu.or(other.menu),
            input_file: self.input_file.or(other.input_file),
            timeout: self.timeout.or(other.timeout),
            memory_mib: self.memory_mib.or(other.memory_mib),
            output_mib: self.output_mib.or(other.output_mib),
        }
    }

    fn limits(&self, cells: usize) -> Limits {
        Limits {
            time: self.timeout.unwrap_or(Duration::from_secs(5)),
            output_bytes: self.output_mib.map_or((1 << 20) + 512 * cells, |mib| (mib as usize) << 20),
            memory_bytes: u64::from(self.memory_mib.unwrap_or(512)) << 20,
        }
    }

    /// Whether a command or the input file goes by this folder's name, and so starts above it.
    fn names(&self, folder: &Path) -> bool {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        let texts = [&self.build, &self.run, &self.input_file].into_iter().flatten();
        texts.into_iter().any(|text| {
            text.contains(&format!("{name}/")) || text.split_whitespace().any(|word| word == name) && self.run.is_some()
        })
    }
}

/// What is the same for every submission.
pub struct Class {
    kind: Kind,
    cases: Vec<Case>,
    /// Mazes that earn no marks, on which a program's habits are worked out.
    spare_cases: Vec<Case>,
    /// Goes with the built-in cases.
    long_corridor: Option<Case>,

    pub phrases: Phrases,
    pub shrink: bool,
    /// More that programs may read, and what they must not: the cases, the settings, the results.
    pub readable: Vec<PathBuf>,
    pub secrets: Vec<PathBuf>,
}

impl Class {
    /// `cases` is not empty, and all of one kind.
    pub fn new(cases: Vec<Case>, are_built_in: bool) -> Self {
        let kind = cases[0].maze.kind();
        Self {
            kind,
            cases,
            spare_cases: mazes::built_in(kind),
            long_corridor: are_built_in.then(|| mazes::long_corridor(kind)),

            phrases: Phrases::default(),
            shrink: false,
            readable: Vec::new(),
            secrets: Vec::new(),
        }
    }

    pub fn kind(&self) -> Kind {
        self.kind
    }

    pub fn case_count(&self) -> usize {
        self.cases.len()
    }

    /// What would be done for each submission, as lines for a person.
    pub fn plans(&self, entries: &[Entry]) -> Result<Vec<Vec<String>>> {
        let scratch = scratch_root()?;
        let plan = |entry: &Entry| match Prepared::new(entry, scratch.path(), &self.secrets) {
            Ok(prepared) => {
                let menu =
                    entry.options.menu.as_ref().map_or("found from what the program prints".into(), Script::to_string);
                Ok(prepared.describe().into_iter().chain([format!("menu: {menu}")]).chain(prepared.guess).collect())
            }
            Err(UnpackError::Refused(reason)) => Ok(vec![format!("needs review: {reason}")]),
            Err(UnpackError::Trouble(error)) => Err(error).context(format!("cannot copy {}", entry.name)),
        };
        entries.par_iter().map(plan).collect()
    }

    /// Runs and judges the submissions in parallel, leaving their marks to `marks::mark`. Those that
    /// an interrupt or our own trouble keeps from being finished are listed as such.
    pub fn grade(&self, entries: &[Entry], progress: &ProgressBar) -> Result<GradeResults> {
        system::catch_interrupts().context("cannot catch Ctrl-C")?;
        let scratch = scratch_root()?;
        let paths: Vec<_> = entries.iter().map(|entry| resolve(&entry.path)).collect();
        let grade_one = |(index, entry): (usize, &Entry)| {
            let others = paths.iter().filter(|other| !paths[index].starts_with(other));
            let secrets = self.secrets.iter().chain(others).cloned().chain([scratch.path().to_owned()]).collect();
            let graded = (!system::is_interrupted()).then(|| self.grade_one(entry, scratch.path(), secrets));
            progress.inc(1);
            (index, graded.filter(|graded| graded.is_ok() || !system::is_interrupted()))
        };
        progress.set_length(entries.len() as u64);
        // Handed out one by one, since one submission can take a hundred times as long as another.
        let mut graded: Vec<_> = entries.iter().enumerate().par_bridge().map(grade_one).collect();
        progress.finish_and_clear();
        graded.sort_by_key(|&(index, _)| &entries[index].name);

        let (mut submissions, mut unfinished, mut errors) = (Vec::new(), Vec::new(), Vec::new());
        for (index, graded) in graded {
            let name = &entries[index].name;
            match graded {
                Some(Ok(submission)) => submissions.push(submission),
                trouble => {
                    errors.extend(trouble.and_then(Result::err).map(|error| format!("cannot grade {name}: {error:#}")));
                    unfinished.push(name.clone());
                }
            }
        }
        Ok(GradeResults {
            tool_version: env!("CARGO_PKG_VERSION").into(),
            submissions,
            partial: !unfinished.is_empty(),
            unfinished,
            errors,
            ..GradeResults::empty(self.kind, &[])
        })
    }

    fn grade_one(&self, entry: &Entry, scratch: &Path, secrets: Vec<PathBuf>) -> Result<Submission> {
        let mut submission = Submission { name: entry.name.clone(), ..Default::default() };
        match Prepared::new(entry, scratch, &secrets) {
            Err(UnpackError::Trouble(error)) => return Err(error).context("cannot make its scratch copy"),
            Err(UnpackError::Refused(reason)) => {
                self.give_up(&mut submission, Verdict::NeedsReview, Credit::Pending, reason)
            }
            Ok(mut prepared) => {
                submission.how = prepared.describe();
                let guess = prepared.guess.take();
                let mut program = prepared.start(&entry.options, &self.readable, secrets)?;
                let (log, built) = program.build()?;
                submission.build_log = verdict::bounded(&log);
                if built {
                    Examiner::new(self, &entry.options, program).examine(&mut submission)?;
                    submission.review.extend(reasons_for_review(&submission.cases));
                } else {
                    let cause = verdict::complaint(&log).map(|line| format!(": {line}")).unwrap_or_default();
                    self.give_up(
                        &mut submission,
                        Verdict::BuildFailed,
                        Credit::Lost,
                        format!("it does not build{cause}"),
                    );
                }
                submission.review.extend(guess);
            }
        }
        submission.cases.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(submission)
    }

    /// Records the same verdict for every case of a submission that cannot be run.
    fn give_up(&self, submission: &mut Submission, verdict: Verdict, credit: Credit, reason: String) {
        let judged = marks::rubric(self.kind, &[]).into_iter().filter(|criterion| !criterion.manual);
        let credit: std::collections::BTreeMap<_, _> = judged.map(|criterion| (criterion.name, credit)).collect();
        let run = |case| Run { note: Some(reason.clone()), credit: credit.clone(), ..verdict::unjudged(case, verdict) };
        submission.cases = self.cases.iter().map(run).collect();
        submission.review.push(reason);
    }
}

fn scratch_root() -> Result<TempDir> {
    // Resolved, because confinement compares real paths.
    TempDir::with_prefix_in("mazegrade-", resolve(&std::env::temp_dir())).context("cannot make a scratch folder")
}

fn reasons_for_review(runs: &[Run]) -> Option<String> {
    let doubtful: Vec<_> = runs
        .iter()
        .filter(|run| {
            run.verdict == Verdict::NeedsReview || run.credit.values().any(|&credit| credit == Credit::Pending)
        })
        .collect();
    if let Some(first) = doubtful.iter().find(|run| !run.hidden) {
        let others = Some(doubtful.len() - 1)
            .filter(|&others| others > 0)
            .map(|others| format!(" and {}", count(others, "other case")));
        return Some(format!(
            "on {}{}, {}",
            first.name,
            others.unwrap_or_default(),
            first.note.as_deref().unwrap_or_default()
        ));
    }
    if !doubtful.is_empty() {
        return Some(format!("its answer to {} could not be judged", count(doubtful.len(), "hidden case")));
    }
    // That is as likely to be our way of running it as the student's work.
    let never_answers = runs.iter().all(|run| !matches!(run.verdict, Verdict::Correct | Verdict::Wrong));
    never_answers.then(|| "it gave no answer on any case; check that it gets its input as it expects".into())
}

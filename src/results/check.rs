//! What `check`, `review` and `update` found.

use std::collections::HashSet;

use anyhow::{Result, bail, ensure};
use serde::{Deserialize, Serialize};

use super::picture::Picture;
use super::shard::{ShardStamp, require_every_shard_once};
use crate::cases::{Answers, golden_name};
use crate::maze::Assignment;
use crate::source::Problem;

/// Only the first failures, in name order, carry a picture, so that results stay small.
pub const MAX_PICTURES: usize = 200;
/// On a terminal, later failures get one line each.
pub const MAX_DIFFS: usize = 50;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CheckResults {
    pub shard: Option<ShardStamp>,
    #[serde(default, skip_serializing_if = "Assignment::is_original")]
    pub assignment: Assignment,
    pub summary: Summary,
    pub cases: Vec<CaseResult>,
    /// How many cases `--fail-fast` left out.
    #[serde(default, skip_serializing_if = "is_zero")]
    pub not_run: usize,
    /// Golden files with no case, relative to the golden folder.
    pub orphans: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub warnings: Vec<String>,
    /// Files that could not be read. Any of these makes the run exit 2.
    #[serde(default)]
    pub errors: Vec<String>,
    #[serde(default)]
    pub deny_orphans: bool,
    #[serde(default)]
    pub folders: Folders,
}

fn is_zero(number: &usize) -> bool {
    *number == 0
}

/// The two folders as the user named them, with `/`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Folders {
    pub cases: String,
    pub expected: String,
    /// Set if the golden files lie beside their cases, and so the two folders are one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub beside: Option<Answers>,
    /// The arguments that chose the cases and the solver, to be repeated in advice.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub selection: Vec<String>,
    /// The command of the user's own solver.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub run: Option<String>,
}

impl Folders {
    pub fn case_path(&self, name: &str) -> String {
        format!("{}/{name}", self.cases)
    }

    pub fn golden_name(&self, name: &str) -> String {
        golden_name(self.beside.as_ref(), name)
    }

    pub fn golden_path(&self, name: &str) -> String {
        format!("{}/{}", self.expected, self.golden_name(name))
    }

    pub fn orphan_path(&self, orphan: &str) -> String {
        format!("{}/{orphan}", self.expected)
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Summary {
    pub passed: usize,
    pub failed: usize,
    pub missing: usize,
    pub invalid: usize,
    pub orphaned: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Status {
    Passed,
    Failed,
    Missing,
    Invalid,
}

impl Status {
    pub fn name(self) -> &'static str {
        match self {
            Self::Passed => "passed",
            Self::Failed => "failed",
            Self::Missing => "missing",
            Self::Invalid => "invalid",
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CaseResult {
    pub name: String,
    pub status: Status,
    #[serde(flatten)]
    pub diff: Option<Diff>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub crash: Option<Box<Crash>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub error: Option<Box<Problem>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub warning: Option<Box<Problem>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<Picture>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub remarks: Option<Box<Remarks>>,
    /// For a missing case, the orphan that holds its transcript.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub renamed_from: Option<String>,
}

impl CaseResult {
    pub fn new(name: &str, status: Status) -> Self {
        let (diff, crash, error, warning, picture, remarks, renamed_from) = Default::default();
        Self { name: name.into(), status, diff, crash, error, warning, picture, remarks, renamed_from }
    }

    /// Whether it has a transcript that its golden file does not hold.
    pub fn is_new(&self) -> bool {
        self.diff.is_some() || self.status == Status::Missing
    }

    pub fn why_wrong(&self) -> Option<&str> {
        self.remarks.as_ref()?.wrong.as_deref()
    }
}

/// What reading a new transcript showed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Remarks {
    #[serde(flatten)]
    pub change: Option<Change>,
    /// The proof that the user's solver is wrong.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub wrong: Option<String>,
    /// Why it is not known to be right.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unchecked: Option<String>,
}

/// What differs between a golden file and a new transcript.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "change", content = "detail", rename_all = "kebab-case")]
pub enum Change {
    TrailingSpace,
    Wording,
    Answer(String),
    Unknown(String),
}

/// Why the user's own solver gave no transcript: it crashed, or went over a limit.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Crash {
    pub cause: String,
    /// The last lines of it.
    pub stderr: String,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Diff {
    #[serde(rename = "diff")]
    pub text: String,
    #[serde(rename = "diff_truncated")]
    pub truncated: bool,
    /// The golden file's first line that differs.
    #[serde(rename = "diff_line", default)]
    pub line: usize,
}

impl CheckResults {
    /// Puts everything in name order and counts it.
    pub fn settle(mut self) -> Self {
        self.cases.sort_unstable_by(|a, b| a.name.cmp(&b.name));
        self.orphans.sort_unstable();
        self.errors.sort_unstable();
        self.errors.dedup();
        let with = |status| self.cases.iter().filter(|case| case.status == status).count();
        self.summary = Summary {
            passed: with(Status::Passed),
            failed: with(Status::Failed),
            missing: with(Status::Missing),
            invalid: with(Status::Invalid),
            orphaned: self.orphans.len(),
        };
        let explained = self.cases.iter_mut().filter(|case| case.diff.is_some());
        explained.skip(MAX_PICTURES).for_each(|case| (case.picture, case.remarks) = (None, None));
        self
    }

    /// Whether `update` would mend any case.
    pub fn has_new_transcripts(&self) -> bool {
        self.cases.iter().any(CaseResult::is_new)
    }

    /// The orphans that no renamed case accounts for.
    pub fn unclaimed_orphans(&self) -> Vec<String> {
        let claimed: HashSet<_> = self.cases.iter().filter_map(|case| case.renamed_from.as_ref()).collect();
        self.orphans.iter().filter(|orphan| !claimed.contains(orphan)).cloned().collect()
    }

    pub fn has_failures(&self) -> bool {
        self.summary.passed < self.cases.len() || (self.deny_orphans && !self.orphans.is_empty())
    }

    /// Joins the shards of one run, each given with its file's name, or passes one whole run through.
    pub fn merge(mut parts: Vec<(String, Self)>) -> Result<Self> {
        if let Some((file, _)) = parts.iter().find(|(_, part)| part.shard.is_none()) {
            ensure!(parts.len() == 1, "{file} holds a whole run, not a shard, so it cannot be merged with others");
        } else {
            let shards = parts.iter().filter_map(|(file, part)| Some((file.as_str(), part.shard.as_ref()?)));
            require_every_shard_once(shards.collect(), "cases")?;
        }
        let Some((last, mut whole)) = parts.pop() else { bail!("no results to merge") };
        for (file, part) in parts {
            ensure!(part.assignment == whole.assignment, "{file} and {last} are results for different assignments");
            ensure!(
                part.folders.run.is_some() == whole.folders.run.is_some(),
                "{file} and {last} are results for different solvers"
            );
            whole.cases.extend(part.cases);
            whole.not_run += part.not_run;
            whole.orphans.extend(part.orphans);
            whole.errors.extend(part.errors);
            whole.deny_orphans |= part.deny_orphans;
        }
        ensure!(!whole.cases.is_empty() || !whole.errors.is_empty(), "these results hold no case");
        Ok(Self { shard: None, ..whole }.settle())
    }
}

/// What `update` did, or would do, by case name.
#[derive(Debug, Default)]
pub struct UpdateResults {
    pub dry_run: bool,
    pub force: bool,
    /// The state before the update.
    pub cases: Vec<CaseResult>,
    /// How many more cases `--missing` left alone.
    pub kept: usize,
    pub pruned: Vec<String>,
    pub orphans: Vec<String>,
    pub warnings: Vec<String>,
    pub errors: Vec<String>,
    pub folders: Folders,
}

/// What `update` does with one case.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Fate {
    UpToDate,
    Created,
    Updated,
    Renamed,
    /// Its new transcript is wrong.
    Refused,
    Crashed,
    Invalid,
}

impl Fate {
    pub fn is_written(self) -> bool {
        matches!(self, Self::Created | Self::Updated | Self::Renamed)
    }
}

impl UpdateResults {
    pub fn fate(&self, case: &CaseResult) -> Fate {
        match case.status {
            Status::Passed => Fate::UpToDate,
            Status::Invalid => Fate::Invalid,
            _ if case.crash.is_some() => Fate::Crashed,
            _ if case.renamed_from.is_some() => Fate::Renamed,
            _ if case.why_wrong().is_some() && !self.force => Fate::Refused,
            Status::Missing => Fate::Created,
            Status::Failed => Fate::Updated,
        }
    }

    pub fn with(&self, fate: Fate) -> usize {
        self.cases.iter().filter(|case| self.fate(case) == fate).count()
    }

    pub fn has_failures(&self) -> bool {
        let is_fine = |fate: Fate| fate == Fate::UpToDate || (fate.is_written() && !self.dry_run);
        !self.cases.iter().all(|case| is_fine(self.fate(case))) || (self.dry_run && !self.pruned.is_empty())
    }
}

/// One change that `review` asks about.
pub struct Proposal<'a> {
    /// From 1.
    pub number: usize,
    pub count: usize,
    pub case: &'a CaseResult,
    /// For a case with no golden file, the start of its transcript.
    pub preview: Option<Diff>,
    pub folders: &'a Folders,
}

#[derive(Default)]
pub struct ReviewResults {
    pub accepted: usize,
    pub skipped: usize,
    /// The wrong transcripts that accepting the rest left out.
    pub refused: Vec<CaseResult>,
    /// The cases with no new transcript.
    pub others: Vec<CaseResult>,
    pub warnings: Vec<String>,
    pub errors: Vec<String>,
    pub folders: Folders,
}

impl ReviewResults {
    /// How many cases are invalid, or crashed the solver.
    pub fn faults(&self) -> usize {
        self.others.iter().filter(|case| case.status != Status::Passed).count()
    }

    /// Whether `check` would still fail.
    pub fn has_failures(&self) -> bool {
        self.skipped + self.refused.len() + self.faults() > 0
    }
}

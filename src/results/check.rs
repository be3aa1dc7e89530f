//! What `check` and `update` found.

use anyhow::{Result, bail, ensure};
use serde::{Deserialize, Serialize};

use super::picture::Picture;
use super::shard::{ShardStamp, require_every_shard_once};
use crate::maze::Assignment;
use crate::source::Problem;

/// Only the first failures, in name order, carry a picture, so that results stay small.
pub const MAX_PICTURES: usize = 200;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CheckResults {
    pub shard: Option<ShardStamp>,
    #[serde(default, skip_serializing_if = "Assignment::is_original")]
    pub assignment: Assignment,
    pub summary: Summary,
    pub cases: Vec<CaseResult>,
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

/// The two folders as the user named them, with `/`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Folders {
    pub cases: String,
    pub expected: String,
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

    pub fn golden_path(&self, name: &str) -> String {
        format!("{}/{name}.golden", self.expected)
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
        self.cases.sort_by(|a, b| a.name.cmp(&b.name));
        self.orphans.sort();
        self.errors.sort();
        self.errors.dedup();
        let with = |status| self.cases.iter().filter(|case| case.status == status).count();
        self.summary = Summary {
            passed: with(Status::Passed),
            failed: with(Status::Failed),
            missing: with(Status::Missing),
            invalid: with(Status::Invalid),
            orphaned: self.orphans.len(),
        };
        let failed = self.cases.iter_mut().filter(|case| case.diff.is_some());
        failed.skip(MAX_PICTURES).for_each(|case| case.picture = None);
        self
    }

    /// Whether `update` would mend any case.
    pub fn has_new_transcripts(&self) -> bool {
        self.cases.iter().any(|case| case.diff.is_some() || case.status == Status::Missing)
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
    /// The state before the update: a failed or missing case is one whose golden file is written.
    pub cases: Vec<CaseResult>,
    pub pruned: Vec<String>,
    pub orphans: Vec<String>,
    pub warnings: Vec<String>,
    pub errors: Vec<String>,
    pub folders: Folders,
}

impl UpdateResults {
    /// Leaves out the cases on which the solver crashed.
    pub fn with(&self, status: Status) -> usize {
        self.cases.iter().filter(|case| case.status == status && case.crash.is_none()).count()
    }

    pub fn crashes(&self) -> usize {
        self.cases.iter().filter(|case| case.crash.is_some()).count()
    }

    pub fn has_failures(&self) -> bool {
        let changes = self.with(Status::Failed) + self.with(Status::Missing) + self.pruned.len();
        self.with(Status::Invalid) + self.crashes() > 0 || (self.dry_run && changes > 0)
    }
}

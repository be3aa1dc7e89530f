//! What `check` and `update` found.

use anyhow::{Result, bail, ensure};
use serde::{Deserialize, Serialize};

use super::{Picture, Problem};

/// Only the first failures, in name order, carry a picture, so that results stay small.
pub const MAX_PICTURES: usize = 200;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct CheckResults {
    pub shard: Option<ShardStamp>,
    pub summary: Summary,
    pub cases: Vec<CaseResult>,
    /// Golden files with no case, relative to the golden folder.
    pub orphans: Vec<String>,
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
    /// The arguments that chose among the cases, to be repeated in advice.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub selection: Vec<String>,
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

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ShardStamp {
    pub index: usize,
    pub count: usize,
    /// A hash of all the selected cases, the same in every shard of one run.
    pub suite: String,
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
    pub error: Option<Box<Problem>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub warning: Option<Box<Problem>>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub picture: Option<Picture>,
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
        let failed = self.cases.iter_mut().filter(|case| case.status == Status::Failed);
        failed.skip(MAX_PICTURES).for_each(|case| case.picture = None);
        self
    }

    pub fn has_failures(&self) -> bool {
        self.summary.passed < self.cases.len() || (self.deny_orphans && !self.orphans.is_empty())
    }

    /// Joins the shards of one run, each given with its file's name, or passes one whole run through.
    pub fn merge(mut parts: Vec<(String, Self)>) -> Result<Self> {
        if let Some((file, _)) = parts.iter().find(|(_, part)| part.shard.is_none()) {
            ensure!(parts.len() == 1, "{file} holds a whole run, not a shard, so it cannot be merged with others");
        } else {
            require_every_shard_once(&parts)?;
        }
        let Some((_, mut whole)) = parts.pop() else { bail!("no results to merge") };
        for (_, part) in parts {
            whole.cases.extend(part.cases);
            whole.orphans.extend(part.orphans);
            whole.errors.extend(part.errors);
            whole.deny_orphans |= part.deny_orphans;
        }
        ensure!(!whole.cases.is_empty() || !whole.errors.is_empty(), "these results hold no case");
        Ok(Self { shard: None, ..whole }.settle())
    }
}

fn require_every_shard_once(parts: &[(String, CheckResults)]) -> Result<()> {
    let mut shards: Vec<_> = parts.iter().filter_map(|(file, part)| Some((file, part.shard.as_ref()?))).collect();
    let Some(&(first_file, first)) = shards.first() else { return Ok(()) };
    for (file, shard) in &shards {
        let (index, count) = (shard.index, shard.count);
        ensure!((1..=count).contains(&index), "{file} says that it is shard {index}/{count}, which cannot be");
        ensure!(count == first.count, "{file} is one of {count} shards, but {first_file} is one of {}", first.count);
        ensure!(shard.suite == first.suite, "{file} and {first_file} are shards of runs over different cases");
    }
    shards.sort_by_key(|(_, shard)| shard.index);
    if let Some([(a, shard), (b, _)]) = shards.array_windows().find(|[a, b]| a.1.index == b.1.index) {
        bail!("shard {}/{} is given twice, in {a} and in {b}", shard.index, shard.count);
    }
    let absent =
        (1..=first.count).filter(|index| shards.binary_search_by_key(index, |(_, shard)| shard.index).is_err());
    let absent: Vec<_> = absent.take(10).map(|index| format!("{index}/{}", first.count)).collect();
    ensure!(absent.is_empty(), "missing shard {} ({} of {} given)", absent.join(", "), shards.len(), first.count);
    Ok(())
}

/// What `update` did, or would do, by case name.
#[derive(Debug, Default)]
pub struct UpdateResults {
    pub dry_run: bool,
    /// The state before the update: a failed or missing case is one whose golden file is written.
    pub cases: Vec<CaseResult>,
    pub pruned: Vec<String>,
    pub orphans: Vec<String>,
    pub errors: Vec<String>,
    pub folders: Folders,
}

impl UpdateResults {
    pub fn with(&self, status: Status) -> usize {
        self.cases.iter().filter(|case| case.status == status).count()
    }

    pub fn has_failures(&self) -> bool {
        let changes = self.with(Status::Failed) + self.with(Status::Missing) + self.pruned.len();
        self.with(Status::Invalid) > 0 || (self.dry_run && changes > 0)
    }
}

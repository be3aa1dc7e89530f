//! What `grade` found.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::delivery::Delivery;
use super::doubt::Doubt;
use super::finding::Finding;
use super::picture::Picture;
use crate::maze::{Criterion, Kind};

/// The runs that only some programs get: the name of one, and how the names of the others start.
pub const LONG_CORRIDOR: &str = "long-corridor.txt";
pub const PRINTED_MAZE: &str = "printed maze ";

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GradeResults {
    pub tool_version: String,
    pub handout: Kind,
    pub rubric: Vec<RubricItem>,
    /// In name order.
    pub submissions: Vec<Graded>,
    /// Set when `unfinished` is not empty.
    pub partial: bool,
    /// Submissions that were not graded, because the run was interrupted or the harness failed.
    pub unfinished: Vec<String>,
    /// Trouble in the harness. Any of these makes the run exit 2.
    pub errors: Vec<String>,
    /// What people entered for submissions that have no result here, kept for when they do.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub set_aside: BTreeMap<String, Entries>,
}

/// A person's marks by criterion, and their comment, for one submission.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Entries {
    pub entered: BTreeMap<String, f64>,
    pub comment: String,
}

impl GradeResults {
    pub fn has_failures(&self) -> bool {
        !self.submissions.iter().all(Graded::is_correct)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RubricItem {
    pub name: String,
    pub out_of: f64,
    /// Entered by a person, not judged by running.
    pub manual: bool,
    /// Adds to the marks but not to what they are out of.
    pub bonus: bool,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Graded {
    pub name: String,
    #[serde(default, skip_serializing_if = "Delivery::is_empty")]
    pub delivery: Delivery,
    /// The sum of the criteria that are settled, with any bonus.
    pub marks: f64,
    pub out_of: f64,
    /// What the criteria that are not settled are worth.
    pub pending: f64,
    /// Reasons for a person to look.
    pub review: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub doubts: Vec<Doubt>,
    pub criteria: Vec<Marks>,
    pub cases: Vec<Run>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub smallest: Option<Smallest>,
    /// A person's marks by criterion. They win over the judge's.
    #[serde(default)]
    pub entered: BTreeMap<String, f64>,
    /// A person's comment.
    #[serde(default)]
    pub comment: String,
    /// How it was built and run, and what was typed.
    #[serde(default)]
    pub how: Vec<String>,
    /// What was learned of its wording.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub learned: Vec<String>,
    #[serde(default)]
    pub build_log: String,
}

impl Graded {
    pub fn is_correct(&self) -> bool {
        !self.cases.is_empty() && self.faults().next().is_none()
    }

    /// The runs that are not correct.
    pub fn faults(&self) -> impl Iterator<Item = &Run> + Clone {
        self.cases.iter().filter(|run| run.verdict != Verdict::Correct)
    }

    /// How many of the runs that are not correct show each mistake.
    pub fn mistake_counts(&self) -> BTreeMap<&'static str, usize> {
        let mut counts = BTreeMap::new();
        self.faults().for_each(|run| *counts.entry(run.mistake()).or_default() += 1);
        counts
    }

    /// The run that best shows what is wrong: the first with the commonest mistake, and one that
    /// the student may see if there is one.
    pub fn main_fault(&self) -> Option<&Run> {
        let counts = self.mistake_counts();
        self.faults().min_by_key(|run| (std::cmp::Reverse(counts[run.mistake()]), run.hidden))
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Marks {
    pub name: String,
    /// `None` is pending.
    pub marks: Option<f64>,
    pub out_of: f64,
}

/// One program on one maze.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Run {
    pub name: String,
    pub verdict: Verdict,
    pub findings: Vec<Finding>,
    /// How the program ended, if not normally, or why a person must look.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// What this run did for each criterion that is judged by running.
    pub credit: BTreeMap<Criterion, Credit>,
    /// SHA-256 of the maze as the program got it.
    pub hash: String,
    pub solvable: bool,
    /// Nothing about a hidden case may reach a student, not even its name.
    pub hidden: bool,
    /// Kept for a run that is not correct.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub evidence: Option<Evidence>,
}

impl Run {
    /// The kind of its first finding, or else its verdict.
    pub fn mistake(&self) -> &'static str {
        match self.findings.first() {
            Some(finding) if self.verdict == Verdict::Wrong => finding.kind.name(),
            _ => self.verdict.name(),
        }
    }

    /// One sentence on what is wrong.
    pub fn headline(&self) -> &str {
        headline(self.verdict, &self.findings, self.note.as_deref())
    }
}

fn headline<'a>(verdict: Verdict, findings: &'a [Finding], note: Option<&'a str>) -> &'a str {
    let finding = findings.first().filter(|_| verdict == Verdict::Wrong);
    finding.map(|finding| finding.message.as_str()).or(note).unwrap_or_default()
}

/// What went in and what came out. Long texts are cut, and say so.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Evidence {
    /// The maze, as a case file.
    pub input: String,
    pub output: String,
    pub stderr: String,
    pub picture: Option<Picture>,
}

/// The smallest maze found on which the program makes the same mistake.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Smallest {
    /// A case file's text.
    pub maze: String,
    pub findings: Vec<Finding>,
    pub verdict: Verdict,
    pub note: Option<String>,
    pub cells: usize,
    /// The case that it was made from, and how many runs that took.
    pub from: String,
    pub runs: usize,
    pub output: String,
    pub picture: Option<Picture>,
}

impl Smallest {
    pub fn headline(&self) -> &str {
        headline(self.verdict, &self.findings, self.note.as_deref())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Correct,
    Wrong,
    NeedsReview,
    Timeout,
    Crashed,
    OutputLimit,
    MemoryLimit,
    BuildFailed,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Correct => "correct",
            Self::Wrong => "wrong",
            Self::NeedsReview => "needs-review",
            Self::Timeout => "timeout",
            Self::Crashed => "crashed",
            Self::OutputLimit => "output-limit",
            Self::MemoryLimit => "memory-limit",
            Self::BuildFailed => "build-failed",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Credit {
    Earned,
    Lost,
    /// The mistake is charged to another criterion, so this case does not count for this one.
    Excused,
    Pending,
}

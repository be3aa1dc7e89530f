//! One program on one maze.

use std::collections::BTreeMap;
use std::fmt;

use serde::{Deserialize, Serialize};

use super::evidence::{Evidence, KeptEvidence};
use super::finding::{Finding, Mistake};
use super::picture::Picture;
use crate::maze::Criterion;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Run {
    pub name: String,
    /// The judge's. `outcome` also heeds a person's.
    pub verdict: Verdict,
    pub findings: Vec<Finding>,
    /// How the program ended, if not normally, or why a person must look.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// The name of the rule by which its answer was read, if that answer is not right.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub read_by: Option<String>,
    /// What this run did for each criterion that is judged by running.
    pub credit: BTreeMap<Criterion, Credit>,
    /// The criteria that this maze does not test, since a solver that lacks the skill passes it too.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub untested: Vec<Criterion>,
    /// SHA-256 of the maze as the program got it.
    pub hash: String,
    pub solvable: bool,
    /// Nothing about a hidden case may reach a student, not even its name.
    pub hidden: bool,
    #[serde(default, skip_serializing_if = "Origin::is_given")]
    pub origin: Origin,
    /// Worked out by `mark`.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub settled: Option<Settled>,
    /// Kept for every run that was made, and shorter for one that is correct.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub evidence: Option<KeptEvidence>,
}

impl Run {
    pub fn evidence(&self) -> Option<Evidence> {
        self.evidence.as_ref().map(KeptEvidence::open)
    }

    /// One sentence on what is wrong.
    pub fn headline(&self) -> &str {
        headline(self.verdict, &self.findings, self.note.as_deref())
    }

    pub fn outcome(&self) -> Outcome {
        let judged = Outcome::judged(self.verdict, &self.findings);
        match (self.settled, self.verdict) {
            (Some(Settled::Correct), _) => Outcome::Correct,
            (None, _) | (_, Verdict::Wrong) => judged,
            (Some(Settled::Accepted), _) | (Some(Settled::Marked), Verdict::Correct) => Outcome::Correct,
            (Some(Settled::Marked), _) => Outcome::Marked,
            (Some(Settled::Wrong | Settled::Zeroed), Verdict::Correct | Verdict::NeedsReview) => Outcome::WRONG,
            (Some(Settled::Wrong | Settled::Zeroed), _) => judged,
        }
    }

    /// The criteria that the judge left to a person.
    pub fn undecided(&self) -> impl Iterator<Item = &Criterion> {
        self.credit.iter().filter(|&(_, &credit)| credit == Credit::Pending).map(|(criterion, _)| criterion)
    }

    /// Whether the program could not even be started on it.
    pub fn is_unrun(&self) -> bool {
        matches!(self.verdict, Verdict::BuildFailed | Verdict::NeedsReview) && self.evidence.is_none()
    }

    pub fn is_doubtful(&self) -> bool {
        self.verdict == Verdict::NeedsReview || self.undecided().next().is_some()
    }
}

/// Where a run's maze came from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Origin {
    /// One of the cases that the whole class gets.
    #[default]
    Given,
    /// A corridor of 100,000 cells, in results that 0.1.0 saved.
    Corridor,
    /// Given after another in the same run. It counts only against a program that keeps the old one.
    SecondMaze,
    /// Written into the program, or made to take the place of one that is.
    Own,
}

impl Origin {
    pub fn is_given(&self) -> bool {
        *self == Self::Given
    }
}

/// How the judge's word on a run was replaced or completed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Settled {
    /// A person called this very case correct, whatever was found.
    Correct,
    /// A person answered a doubt in its favour. What was found for certain stands.
    Accepted,
    Wrong,
    /// By `--zero-unanswered`.
    Zeroed,
    /// A person entered marks for all that it left pending.
    Marked,
}

/// What a run comes to, as reports name it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Correct,
    Mistake(Mistake),
    /// Not correct, with no finding to name it by.
    Failed(Verdict),
    NeedsReview,
    /// It could not be judged, and a person gave the marks.
    Marked,
}

impl Outcome {
    pub const WRONG: Self = Self::Failed(Verdict::Wrong);

    fn judged(verdict: Verdict, findings: &[Finding]) -> Self {
        match (verdict, findings.first()) {
            (Verdict::Correct, _) => Self::Correct,
            (Verdict::NeedsReview, _) => Self::NeedsReview,
            (Verdict::Wrong, Some(finding)) => Self::Mistake(finding.kind),
            _ => Self::Failed(verdict),
        }
    }

    /// Whether it is wrong for certain.
    pub fn is_failure(self) -> bool {
        matches!(self, Self::Mistake(_) | Self::Failed(_))
    }

    /// Without the kind of mistake in a wrong answer.
    pub fn broadly(self) -> Self {
        if let Self::Mistake(_) = self { Self::WRONG } else { self }
    }

    /// What it means, whatever the maze.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::Mistake(mistake) => mistake.meaning(),
            Self::Correct | Self::Failed(Verdict::Correct) => "it is correct",
            Self::Failed(Verdict::Wrong) => "its answer is wrong",
            Self::Failed(Verdict::Timeout) => "it runs out of time",
            Self::Failed(Verdict::Crashed) => "it crashes",
            Self::Failed(Verdict::OutputLimit) => "it prints or writes too much",
            Self::Failed(Verdict::MemoryLimit) => "it uses too much memory",
            Self::Failed(Verdict::BuildFailed) => "it does not build",
            Self::NeedsReview | Self::Failed(Verdict::NeedsReview) => "a person has yet to judge it",
            Self::Marked => "a person gave the marks",
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Correct => Verdict::Correct.name(),
            Self::Mistake(mistake) => mistake.name(),
            Self::Failed(verdict) => verdict.name(),
            Self::NeedsReview => Verdict::NeedsReview.name(),
            Self::Marked => "marked",
        }
    }
}

impl fmt::Display for Outcome {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.pad(self.name())
    }
}

fn headline<'a>(verdict: Verdict, findings: &'a [Finding], note: Option<&'a str>) -> &'a str {
    let finding = findings.first().filter(|_| verdict == Verdict::Wrong);
    finding.map(|finding| finding.message.as_str()).or(note).unwrap_or_default()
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
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub stderr: String,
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
    pub fn is_failure(self) -> bool {
        !matches!(self, Self::Correct | Self::NeedsReview)
    }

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
    /// Of two things that the criterion looks at, one is right and one is wrong.
    Half,
    Lost,
    /// The mistake is charged to another criterion, so this case does not count for this one.
    Excused,
    Pending,
}

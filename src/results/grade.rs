//! What `grade` found.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Not;

use serde::{Deserialize, Deserializer, Serialize};

use super::delivery::Delivery;
use super::doubt::Doubt;
use super::entries::{Entries, SetAside};
use super::evidence::{self, Pack};
use super::lateness::LateRule;
use super::marks::{Marks, RubricItem, Standing, Total};
use super::pointer::Pointer;
use super::ranking::{Ranked, rank};
use super::run::{Outcome, Run, Smallest};
use super::shard::ShardStamp;
use crate::maze::{Handout, Kind};

/// Counts the additions to version 1 that a reader must make up for in a file without them.
pub const REVISION: u32 = 2;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct GradeResults {
    #[serde(default)]
    pub revision: u32,
    pub tool_version: String,
    pub handout: Kind,
    /// The handout as the course set it, unless that is the original.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub assignment: Option<Handout>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub shard: Option<ShardStamp>,
    pub rubric: Vec<RubricItem>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub late_rule: Option<LateRule>,
    /// The cases that `--drop` left out.
    #[serde(default, skip_serializing_if = "BTreeSet::is_empty")]
    pub dropped: BTreeSet<String>,
    /// In name order.
    #[serde(deserialize_with = "packing_each")]
    pub submissions: Vec<Graded>,
    /// Set when the run did not finish every submission.
    pub partial: bool,
    /// Submissions that have no result, because the run was interrupted or the harness failed.
    pub unfinished: Vec<String>,
    /// Trouble in the harness. Any of these makes the run exit 2.
    pub errors: Vec<String>,
    /// Which of `errors` stopped which submission.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub stopped_by: BTreeMap<String, String>,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub set_aside: BTreeMap<String, SetAside>,
    /// Set only in the class's record.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub record: Option<Record>,
}

/// What the class's record has that an export does not.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Record {
    /// Of a student's attempts, the best counts and not the newest.
    pub keep_higher: bool,
    /// The attempts that do not count. The `codes` of the one that does give their order.
    #[serde(deserialize_with = "packing_each")]
    pub other_attempts: Vec<Graded>,
}

impl GradeResults {
    pub fn empty(handout: Handout, rubric: &[RubricItem]) -> Self {
        Self {
            revision: REVISION,
            tool_version: env!("CARGO_PKG_VERSION").into(),
            handout: handout.kind,
            assignment: (!handout.is_original()).then_some(handout),
            shard: None,
            rubric: rubric.to_vec(),
            late_rule: None,
            dropped: BTreeSet::new(),
            submissions: Vec::new(),
            partial: false,
            unfinished: Vec::new(),
            errors: Vec::new(),
            stopped_by: BTreeMap::new(),
            set_aside: BTreeMap::new(),
            record: None,
        }
    }

    pub fn handout_as_set(&self) -> Handout {
        self.assignment.unwrap_or(Handout::original(self.handout))
    }

    /// Lists a submission as not graded, with our own trouble if that is the cause.
    pub fn leave_unfinished(&mut self, name: &str, trouble: Option<anyhow::Error>) {
        self.partial = true;
        self.unfinished.push(name.into());
        if let Some(error) = trouble.map(|trouble| format!("cannot grade {name}: {trouble:#}")) {
            self.errors.push(error.clone());
            self.stopped_by.insert(name.into(), error);
        }
    }

    /// Every submission's name, graded or not, in order.
    pub fn names(&self) -> Vec<String> {
        let graded = self.submissions.iter().map(|submission| &submission.name);
        graded.chain(&self.unfinished).cloned().collect::<BTreeSet<_>>().into_iter().collect()
    }

    pub fn runs(&self) -> impl Iterator<Item = &Run> {
        self.submissions.iter().flat_map(|submission| &submission.cases)
    }

    /// What they hold of some of the submissions.
    pub fn narrowed(&self, is_wanted: impl Fn(&String) -> bool) -> Self {
        let submissions: Vec<_> = self.submissions.iter().filter(|graded| is_wanted(&graded.name)).cloned().collect();
        let unfinished: Vec<_> = self.unfinished.iter().filter(|name| is_wanted(name)).cloned().collect();
        let (stopped_by, others): (BTreeMap<_, _>, BTreeMap<_, _>) =
            self.stopped_by.clone().into_iter().partition(|(name, _)| is_wanted(name));
        Self {
            tool_version: self.tool_version.clone(),
            late_rule: self.late_rule,
            dropped: self.dropped.clone(),
            partial: self.partial && (!unfinished.is_empty() || submissions.iter().any(|graded| graded.earlier)),
            errors: self.errors.iter().filter(|error| !others.values().any(|other| other == *error)).cloned().collect(),
            submissions,
            unfinished,
            stopped_by,
            ..Self::empty(self.handout_as_set(), &self.rubric)
        }
    }

    pub fn has_failures(&self) -> bool {
        !self.submissions.iter().all(Graded::is_correct)
    }
}

/// Packs each submission as it is read, so that a large file in the open form takes little memory.
fn packing_each<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<Graded>, D::Error> {
    struct Packed(Graded);
    impl<'de> Deserialize<'de> for Packed {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let mut graded = Graded::deserialize(deserializer)?;
            graded.pack_evidence();
            Ok(Self(graded))
        }
    }
    Ok(Vec::deserialize(deserializer)?.into_iter().map(|Packed(graded)| graded).collect())
}

/// One submission. `mark` works out the fields from `marks` to `criteria`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Graded {
    pub name: String,
    #[serde(default, skip_serializing_if = "Delivery::is_empty")]
    pub delivery: Delivery,
    /// A hash of its sources, or empty if that is not known.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub code: String,
    /// A later run did not finish it, so this result is from before.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub earlier: bool,
    /// `--zero-unanswered` has settled it.
    #[serde(default, skip_serializing_if = "Not::not")]
    pub zeroed: bool,

    /// The sum of the criteria that are settled, with any bonus and adjustment.
    pub marks: f64,
    pub out_of: f64,
    /// What the criteria that are not settled are worth.
    pub pending: f64,
    /// What `marks` can still come to, short of the rule about the graph.
    #[serde(default)]
    pub lowest: f64,
    #[serde(default)]
    pub highest: f64,
    /// The name of its main mistake, if it has one.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub diagnosis: Option<String>,
    /// The doubts that are still open, in words.
    pub review: Vec<String>,
    /// The indexes of the others.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub answered: Vec<usize>,
    pub criteria: Vec<Marks>,

    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub doubts: Vec<Doubt>,
    pub cases: Vec<Run>,
    #[serde(default, skip_serializing)]
    pub packs: Vec<Pack>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub smallest: Option<Smallest>,
    /// For markers: a maze of ours that it fails, though it passes the instructor's. It costs nothing.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub beyond_cases: Option<Smallest>,
    /// For the instructor: a setting that would explain its failures.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub suggestion: Option<Suggestion>,
    /// Why its losses can be relied on. It quotes no hidden case.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub proof: String,
    #[serde(flatten)]
    pub entries: Entries,
    /// With these, `grade` takes this submission again in the same way.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub arguments: Vec<String>,
    /// How it was built and run, and what was typed.
    #[serde(default)]
    pub how: Vec<String>,
    /// What was learned of its wording. Its author reads this, so it quotes no hidden case.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub learned: Vec<String>,
    /// What was supplied in its scratch copy so that it would build.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub repairs: Vec<String>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub pointers: Vec<Pointer>,
    #[serde(default)]
    pub build_log: String,
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Suggestion {
    /// What such programs do, such as "rely on a border of walls".
    pub habit: String,
    /// What to change in the settings, if they are allowed to.
    pub remedy: String,
}

impl Graded {
    pub fn total(&self) -> Total {
        let Self { marks, out_of, pending, lowest, highest, .. } = *self;
        Total { marks, out_of, pending, lowest, highest }
    }

    /// Whether its mark is final. Every gradebook asks this, and nothing else decides it.
    pub fn standing(&self) -> Standing {
        match (self.earlier, self.total().is_settled()) {
            (true, _) => Standing::Earlier,
            (false, true) => Standing::Final,
            (false, false) => Standing::Pending,
        }
    }

    pub fn pack_evidence(&mut self) {
        evidence::pack(self.cases.iter_mut().flat_map(|run| &mut run.evidence).collect(), &mut self.packs);
    }

    pub fn open_doubts(&self) -> impl Iterator<Item = &Doubt> {
        self.doubts.iter().enumerate().filter(|(index, _)| !self.answered.contains(index)).map(|(_, doubt)| doubt)
    }

    pub fn is_correct(&self) -> bool {
        !self.cases.is_empty() && self.faults().next().is_none()
    }

    /// The runs that are not correct.
    pub fn faults(&self) -> impl Iterator<Item = &Run> + Clone {
        self.cases.iter().filter(|run| run.outcome() != Outcome::Correct)
    }

    pub fn mistakes(&self) -> Vec<Ranked> {
        rank(self.cases.iter().map(|run| (run.outcome(), run.hidden)))
    }

    /// The run that best shows what is wrong.
    pub fn main_fault(&self) -> Option<&Run> {
        self.mistakes().first().map(|ranked| &self.cases[ranked.example])
    }
}

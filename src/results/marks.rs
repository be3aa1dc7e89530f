//! What criteria are worth, and what a submission has for them.

use serde::{Deserialize, Serialize};

use crate::maze::Criterion;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RubricItem {
    pub name: Criterion,
    pub out_of: f64,
    /// Entered by a person, not judged by running.
    pub manual: bool,
    /// Adds to the marks but not to what they are out of.
    pub bonus: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub groups: Vec<Group>,
}

/// Cases that have a fixed part of a criterion between them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Group {
    /// A glob. A case is in the first group that matches it.
    pub cases: String,
    /// A percentage.
    pub share: f64,
    pub all_or_nothing: bool,
}

/// Marks of one criterion that runs lost for one reason.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Loss {
    pub marks: f64,
    /// For its author, so it tells nothing of a hidden case.
    pub reason: String,
    /// The open cases that it was lost on, and how many hidden ones.
    pub cases: Vec<String>,
    pub hidden: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Marks {
    pub name: Criterion,
    /// `None` is pending.
    pub marks: Option<f64>,
    pub out_of: f64,
    /// While it is pending, the lowest and the highest that it can still come to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub range: Option<[f64; 2]>,
    #[serde(default, skip_serializing_if = "Basis::is_runs")]
    pub basis: Basis,
    /// What the runs earn, where something else decides and they leave no doubt.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub judged: Option<f64>,
    /// Whether a 0 for it forfeits all but the report.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub required: bool,
    /// They add up to all that the runs have lost for certain, where the runs decide.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub losses: Vec<Loss>,
}

/// What decides a criterion's marks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Basis {
    #[default]
    Runs,
    Person,
    /// The layered handout's rule that without a graph only the report earns marks.
    NoGraph,
}

impl Basis {
    fn is_runs(&self) -> bool {
        *self == Self::Runs
    }
}

/// A submission's marks as a whole. The fields are those of `Graded`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Total {
    pub marks: f64,
    pub out_of: f64,
    pub pending: f64,
    pub lowest: f64,
    pub highest: f64,
}

impl Total {
    /// Whether no criterion waits for a person.
    pub fn is_settled(self) -> bool {
        self.pending == 0.0
    }
}

/// Whether a submission's mark may go into a gradebook.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Standing {
    Final,
    Pending,
    /// The latest run did not finish it, so the mark may be for other code.
    Earlier,
}

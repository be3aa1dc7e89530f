//! Where a marker should look in a submission's source.

use serde::{Deserialize, Serialize};

use crate::maze::Criterion;

/// Evidence for a criterion that a person marks. It is never a mark, and never shown to a student.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Pointer {
    pub criterion: Criterion,
    pub structure: Structure,
    /// Whether it speaks against the criterion, as the library's own stack does.
    pub against: bool,
    /// What is there, in a few words.
    pub what: String,
    /// Within the submission, with `/`.
    pub file: String,
    /// The first and the last, counted from 1.
    pub lines: [usize; 2],
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Structure {
    OwnList,
    LibraryList,
    OwnStack,
    LibraryStack,
    Recursion,
    AdjacencyList,
    AdjacencyMatrix,
    NoGraph,
}

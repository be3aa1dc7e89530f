//! What a person must decide.

use serde::{Deserialize, Serialize};

/// One plain question, with the cases that raise it.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Doubt {
    pub reason: Reason,
    /// It names no case and quotes no hidden one.
    pub question: String,
    /// Empty if it is about the submission as a whole.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub cases: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Reason {
    NotUnpacked,
    NoProgram,
    SeveralPrograms,
    NotBuilt,
    /// It answered no maze at all, which may be our doing.
    Unanswered,
    /// Its answer to some cases could not be read for certain.
    Unreadable,
    /// Its mazes are written into it, and it could not be tried on others.
    HardCoded,
    /// Saved by a release that kept only the words.
    #[serde(other)]
    Unstated,
}

//! What one cell of a sheet asks for, and what its author saw.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::results::{Amendment, Stamp};

#[derive(Clone, Debug)]
pub struct Edit {
    pub sheet: String,
    pub line: usize,
    pub name: String,
    /// The hash of the code that it was given for, or empty if the sheet does not say.
    pub code: String,
    pub change: Amendment,
    pub seen: Seen,
    /// Whether its sheet has entries for no other submission.
    pub is_alone: bool,
}

impl Edit {
    pub fn place(&self) -> String {
        format!("{}:{}", self.sheet, self.line)
    }
}

/// What the sheet's column `seen` says of a cell. The desk gives it all, and a blank sheet only the mazes.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Seen {
    #[serde(skip_serializing)]
    pub stamp: Option<Stamp>,
    /// What the results held for the field.
    #[serde(skip_serializing)]
    pub value: String,
    /// The time of the same author's last entry for the field that those results had taken in.
    #[serde(skip_serializing)]
    pub merged: u64,
    /// For a verdict, the mazes that it is on.
    pub mazes: Option<BTreeSet<String>>,
}

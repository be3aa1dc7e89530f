//! What `audit` found.

use serde::Serialize;

use crate::maze::Kind;
use crate::source::Problem;

#[derive(Debug, Default, Serialize)]
#[serde(tag = "kind", rename = "audit")]
pub struct AuditResults {
    /// The case folder as the user named it. The built-in cases have none.
    pub folder: Option<String>,
    /// How the audited handouts differ from the originals.
    pub changes: Vec<String>,
    pub summary: AuditSummary,
    pub mistakes: Vec<AuditedMistake>,
    /// Cases without which the others would expose as much.
    pub redundant: Vec<String>,
    pub added: Vec<String>,
    pub too_large: Vec<String>,
    pub invalid: Vec<InvalidCase>,
    pub warnings: Vec<String>,
    /// Files that could not be read.
    pub errors: Vec<String>,
}

#[derive(Debug, Default, Serialize)]
pub struct AuditSummary {
    pub cases: usize,
    pub mistakes: usize,
    pub missed: usize,
}

#[derive(Debug, Serialize)]
pub struct AuditedMistake {
    pub handout: Kind,
    pub name: String,
    pub description: &'static str,
    pub exposed_by: Vec<String>,
}

#[derive(Debug, Serialize)]
pub struct InvalidCase {
    pub name: String,
    pub error: Problem,
}

impl AuditResults {
    pub fn case_path(&self, name: &str) -> String {
        self.folder.as_ref().map_or(name.into(), |folder| format!("{folder}/{name}"))
    }

    pub fn has_failures(&self) -> bool {
        self.summary.missed > 0 || !self.invalid.is_empty()
    }
}

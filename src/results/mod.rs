//! Outcomes, findings and pictures as plain data. Their JSON is a public format: add, never change.

mod check;
mod delivery;
mod doubt;
mod finding;
mod grade;
mod picture;
mod regrade;

use serde::{Deserialize, Serialize};

pub use check::*;
pub use delivery::*;
pub use doubt::*;
pub use finding::*;
pub use grade::*;
pub use picture::*;

pub use crate::maze::{Criterion, Kind};
pub use crate::source::{Problem, count, visible, visible_lines};

pub const FORMAT_VERSION: u32 = 1;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Results {
    Check(CheckResults),
    Grade(GradeResults),
}

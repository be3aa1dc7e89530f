//! Outcomes, findings and pictures as plain data. Their JSON is a public format: add, never change.

mod audit;
mod check;
mod delivery;
mod doubt;
mod entries;
mod evidence;
mod finding;
mod grade;
mod lateness;
mod marks;
mod picture;
mod pointer;
mod ranking;
mod run;
mod shard;

use serde::Serialize;

pub use audit::*;
pub use check::*;
pub use delivery::*;
pub use doubt::*;
pub use entries::*;
pub use evidence::*;
pub use finding::*;
pub use grade::*;
pub use lateness::*;
pub use marks::*;
pub use picture::*;
pub use pointer::*;
pub use ranking::*;
pub use run::*;
pub use shard::*;

pub use crate::maze::{Criterion, Kind};
pub use crate::source::{Problem, count, visible, visible_lines};

pub const FORMAT_VERSION: u32 = 1;

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Results {
    Check(CheckResults),
    Grade(GradeResults),
}

//! Verdicts and people's entries become marks. It knows nothing of mazes.

mod class;
mod credit;
mod edit;
mod formula;
mod join;
mod late;
mod ledger;
mod merge;
mod remarks;
mod scheme;
mod settle;
#[cfg(test)]
mod tests;

pub use class::{Choices, Marker, require_none};
pub use credit::credit;
pub use edit::{Edit, Seen};
#[cfg(test)]
pub use formula::mark;
pub use join::{Joined, Saved};
pub use ledger::may_be_same;
pub use remarks::Remarks;
pub use scheme::{Scheme, rubric};
pub use settle::outgrown;

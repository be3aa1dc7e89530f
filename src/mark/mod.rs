//! Diagnoses and people's entries become marks. It knows nothing of mazes.

mod class;
mod credit;
mod edit;
mod formula;
mod join;
mod late;
mod ledger;
mod losses;
mod merge;
mod remarks;
mod scheme;
mod settle;
mod share;
#[cfg(test)]
mod tests;

pub use class::{Choices, Marker, require_none};
pub use credit::{credit, heed};
pub use edit::{Edit, Seen};
pub use formula::mark;
pub use join::{Joined, Saved};
pub use ledger::may_be_same;
pub use remarks::Remarks;
pub use scheme::{Scheme, rubric};
pub use settle::outgrown;
pub use share::is_never_tested;

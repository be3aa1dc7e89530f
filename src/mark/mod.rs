//! Verdicts and people's entries become marks. It knows nothing of mazes.

mod class;
mod credit;
mod formula;
mod join;
mod ledger;
mod scheme;
mod settle;
#[cfg(test)]
mod tests;

pub use class::Marker;
pub use credit::credit;
#[cfg(test)]
pub use formula::mark;
pub use join::{Joined, Saved};
pub use ledger::{Change, Edit, may_be_same};
pub use scheme::{Scheme, rubric};

//! Verdicts and people's entries become marks. It knows nothing of mazes.

mod credit;
mod formula;

pub use credit::credit;
pub use formula::{mark, rubric};

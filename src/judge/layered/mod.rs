//! Judges a layered answer against the maze: any best path is right.

mod answer;
mod choices;
pub mod draw;
mod faults;

pub(super) use answer::{allows, judge};
pub use choices::{Choice, Offered, combine};

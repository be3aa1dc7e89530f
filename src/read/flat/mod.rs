//! Reads what a program printed for a flat maze, in wording that is learned from its own outputs.
//!
//! An output is cut into `lines`, its `pictures` are found, and they show which `part` of it is about a given
//! maze. The lines between the pictures are `steps`, and those at the end are the `endings`.

mod endings;
mod lines;
mod part;
mod pictures;
mod question_and_result;
mod reading;
mod steps;
mod style;
mod wording;

pub use part::printed_mazes;
pub use pictures::sketch::{Difference, Sketch};
pub use reading::Reading;
pub use steps::events::{Event, Search, Way};
pub use steps::step::{Claim, Placing, Step};
pub use wording::Wording;

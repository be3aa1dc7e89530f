//! `check`, `review` and `update`: solving a folder of cases in parallel beside their golden files.

mod answers;
mod check;
mod compare;
mod diff;
mod explain;
mod failure;
mod folders;
mod goldens;
mod hunks;
mod outputs;
mod parts;
mod paths;
mod proof;
mod renames;
mod review;
mod round;
mod searches;
mod selection;
mod solver;
mod survey;
mod update;
mod watch;

pub use check::{CheckOptions, check};
pub use failure::bad_on_purpose;
pub use folders::Suite;
pub use goldens::default_folder;
pub use review::{Decision, review};
pub use selection::Selection;
pub use solver::{Line, Solver};
pub use update::{UpdateOptions, update};
pub use watch::{Touched, WAITING, Watch};

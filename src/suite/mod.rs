//! `check` and `update`: solving a folder of cases in parallel beside their golden files.

mod check;
mod compare;
mod diff;
mod folders;
mod hunks;
mod paths;
mod picture;
mod searches;
mod solver;
mod update;

pub use check::{CheckOptions, check};
pub use folders::Suite;
pub use solver::{Line, Solver};
pub use update::{UpdateOptions, update};

//! `grade`: decides what to run next, and reports what happened.

pub mod cases;
mod class;
mod conclude;
mod dialogue;
mod examine;
mod examinee;
mod files;
mod fixed_text;
mod flat;
mod generated;
mod layered;
mod lessons;
mod menu;
mod other_inputs;
mod pointers;
mod procedure;
mod questions;
mod repeat;
mod series;
mod setup;
mod shard;
mod shrink;
mod submission;
mod suggestion;
#[cfg(test)]
mod tests;
mod verdict;

pub use class::{grade, plans};
pub use generated::students_seed;
pub use procedure::{built_in_cases, set_up};
pub use setup::Class;
pub use shard::share;

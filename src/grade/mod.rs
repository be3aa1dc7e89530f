//! `grade`: builds, runs, judges and marks other people's programs.

pub mod audit;
pub mod cases;
mod class;
mod examine;
mod hard_coded;
mod menu;
mod pointers;
mod setup;
mod shard;
mod shrink;
mod verdict;

pub use class::{grade, plans};
pub use setup::Class;
pub use shard::share;

//! `grade`: builds, runs, judges and marks other people's programs.

pub mod cases;
mod choices;
mod class;
mod dialogue;
mod doubts;
mod examine;
mod hard_coded;
mod lessons;
mod menu;
mod original;
mod own_mazes;
mod pointers;
mod promise;
mod second_maze;
mod series;
mod setup;
mod shard;
mod shrink;
mod subject;
#[cfg(test)]
mod tests;
mod verdict;

pub use class::{grade, plans};
pub use setup::Class;
pub use shard::share;

//! The layered handout: `W H D`, and a cheapest path through a graph.

mod dialogue;
pub mod direction;
mod graph;
pub mod grid;
mod memory;
pub mod parse;
mod search;
pub mod transcript;

pub use dialogue::{converse, replay, typed};
pub use grid::Grid;
pub use parse::{Puzzle, parse};
pub use transcript::{Mode, best_path, costs_to_exit, is_suboptimal, write as write_transcript};

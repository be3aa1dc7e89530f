//! The layered handout: `W H D`, and a shortest path through a graph.

mod dialogue;
pub mod graph;
pub mod grid;
pub mod parse;
pub mod search;
pub mod transcript;
mod words;

pub use dialogue::{converse, replay};
pub use grid::Grid;
pub use parse::{Puzzle, parse};
pub use transcript::{Mode, write as write_transcript};

//! The layered handout: `W H D`, and a shortest path through a graph.

mod dialogue;
mod graph;
mod grid;
mod parse;
mod search;
mod transcript;

pub use dialogue::{converse, replay};
pub use parse::{Puzzle, parse};
pub use transcript::{Mode, write as write_transcript};

//! The layered handout: `W H D`, and a shortest path through a graph.

mod answer;
mod dialogue;
mod draw;
mod graph;
mod grid;
mod judge;
mod parse;
mod path_text;
mod search;
mod transcript;
mod words;

pub use dialogue::{converse, replay};
pub use draw::draw_transcripts;
pub use judge::judge;
pub use parse::{Puzzle, parse};
pub use transcript::{Mode, write as write_transcript};

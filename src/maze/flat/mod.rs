//! The flat handout: `rows cols`, and a depth-first search with a printed trace.

mod attempt;
mod draw;
mod faults;
mod grid;
mod judge;
mod moves;
mod parse;
mod printed_picture;
mod printed_step;
mod search;
mod slips;
mod trace;
mod trail;
mod transcript;

pub use draw::draw_transcripts;
pub use grid::Grid;
pub use judge::{judge, judge_printed};
pub use parse::parse;
pub use transcript::write as write_transcript;

//! The flat handout: `rows cols`, and a depth-first search with a printed trace.

mod grid;
mod moves;
mod parse;
mod search;
mod transcript;

pub use grid::Grid;
pub use parse::parse;
pub use transcript::write as write_transcript;

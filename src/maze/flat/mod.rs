//! The flat handout: `rows cols`, and a depth-first search with a printed trace.

pub mod direction;
pub mod grid;
mod moves;
mod parse;
pub mod search;
pub mod transcript;

pub use grid::Grid;
pub use parse::parse;
pub use transcript::write as write_transcript;

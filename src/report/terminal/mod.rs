//! What a person sees. Colours are always written; the stream drops them where they do not belong.

mod audit;
mod grade;
mod review;
mod style;
mod suite;

pub use audit::audit;
pub use grade::{grade, plans};
pub use review::{keys, proposal, review};
pub use style::{doubtful_maze, error, invalid_maze, warning};
pub use suite::{check, update};

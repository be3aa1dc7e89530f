//! How a layered program is examined.

mod choices;
mod procedure;
mod second_maze;

pub use procedure::examine;

//! How a flat program is examined. One with its mazes written into it is rebuilt with others.

mod literal;
mod own_mazes;
mod procedure;
mod shown;
mod substitutes;
mod swap;

pub use procedure::examine;

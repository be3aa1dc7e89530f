//! Builds a scratch copy: as it is, and failing that with what the student's own tools supplied.

mod builder;
mod repairs;
mod workshop;

pub use builder::{Built, build};

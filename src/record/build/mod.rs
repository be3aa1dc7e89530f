//! Builds a scratch copy: as it is, and failing that with what the student's own tools supplied.

mod builder;
mod demand;
mod fast;
mod leading;
mod precompiled;
mod repairs;
mod workshop;

pub use builder::{Built, build};
pub use precompiled::Precompiled;

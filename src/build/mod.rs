//! A submission becomes a built program: it is unpacked, its language is detected, and it is compiled as it is or,
//! failing that, with what the student's own tools supplied.

mod builder;
mod demand;
pub mod detect;
mod fast;
mod leading;
pub mod part;
mod precompiled;
pub mod prepare;
pub mod provided;
pub mod reach;
mod repairs;
pub mod stencil;
mod submission;
pub mod tools;
pub mod unpack;
mod versions;
mod workshop;

pub use builder::{Built, build};
pub use precompiled::Precompiled;
pub use prepare::Prepared;
pub use submission::{Options, Submission};

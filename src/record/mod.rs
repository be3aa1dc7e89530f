//! A submission becomes recordings. It knows files, compilers and processes, and not what a maze is.

mod build;
pub mod code;
mod detect;
pub mod part;
mod prepare;
mod program;
mod recording;
pub mod script;
mod submission;
pub mod system;
mod tools;
pub mod unpack;

pub use build::Built;
pub use prepare::Prepared;
pub use program::{Program, Request};
pub use recording::{Ending, Limits, Recording};
pub use script::Script;
pub use submission::{Options, Submission};

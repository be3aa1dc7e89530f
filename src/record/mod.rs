//! A submission becomes recordings. It knows files, compilers and processes, and not what a maze is.

mod build;
mod cache;
pub mod code;
mod detect;
mod fingerprint;
mod jvm;
mod key;
mod lab;
pub mod part;
mod prepare;
mod private;
mod program;
mod recording;
mod request;
pub mod script;
mod session;
mod snapshot;
mod submission;
pub mod system;
mod tools;
pub mod unpack;

pub use build::Built;
pub use cache::Cache;
pub use fingerprint::code_unopened;
pub use lab::Lab;
#[cfg(test)]
pub use prepare::Prepared;
pub use program::Program;
pub use recording::{Ending, Limits, Recording, Stack};
pub use request::Request;
pub use script::Script;
pub use submission::{Options, Submission};

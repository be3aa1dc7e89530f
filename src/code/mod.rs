//! Students' source files, parsed with tree-sitter: what they declare, import and spell out.

mod edit;
pub mod java;
mod literals;
pub mod native;
mod outline;
pub mod python;
mod read;
mod source;
mod syntax;

pub use edit::{Edit, edited};
pub use literals::{Row, rows, strings};
pub use outline::{Call, Item, Outline, Variable, last_name};
pub use read::read;
pub use source::{Language, Source};
pub use syntax::Syntax;

//! A file for each output format. They import only results.

pub mod github;
pub mod json;
pub mod junit;
pub mod terminal;
mod wording;

pub use wording::{located, quoted};

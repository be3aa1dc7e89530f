//! A file for each output format. They import only results.

mod class;
pub mod github;
pub mod json;
pub mod junit;
mod sketch;
pub mod terminal;
mod wording;

pub use wording::{located, quoted};

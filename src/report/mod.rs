//! A file for each output format. They import only results.

pub mod blank_sheet;
pub mod changes;
mod class;
pub mod feedback;
pub mod github;
pub mod gradebook;
pub mod gradescope;
pub mod html;
pub mod json;
pub mod junit;
mod sketch;
mod spreadsheet;
pub mod terminal;
mod wording;

pub use wording::{located, quoted};

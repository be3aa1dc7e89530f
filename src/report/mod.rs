//! A file for each output format. Those that students may see are given a view, and not the results.

mod account;
pub mod blank_sheet;
pub mod bundle;
pub mod changes;
mod class;
pub mod explanation;
pub mod export;
pub mod feedback;
pub mod feedback_format;
pub mod feedback_zip;
pub mod github;
pub mod gradebook;
pub mod gradescope;
pub mod html;
pub mod json;
pub mod junit;
pub mod late_list;
mod sketch;
mod spreadsheet;
pub mod terminal;
pub mod view;
mod wording;
mod words;

pub use wording::{located, quoted};

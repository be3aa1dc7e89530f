//! The spreadsheets that people give us: a sheet of marks, and the course's roster.

pub mod manual;
mod matching;
pub mod roster;
mod table;

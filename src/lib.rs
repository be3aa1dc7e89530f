//! Checks maze solvers against golden transcripts, and grades a class's programs.
//!
//! The product is the `mazegrade` command line. This library offers only its entry point.

mod cases;
mod cli;
mod files;
mod grade;
mod maze;
mod pattern;
mod report;
mod results;
mod sheets;
mod source;
mod suite;

pub use cli::run;

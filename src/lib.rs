//! Checks maze solvers against golden transcripts, and grades a class's programs.
//!
//! The product is the `mazegrade` command line. This library offers only its entry point.

mod audit;
mod build;
mod cases;
mod cli;
mod code;
mod course;
mod faulty;
mod files;
mod grade;
mod judge;
mod mark;
mod maze;
mod pattern;
mod process;
mod read;
mod record;
mod report;
mod results;
mod source;
mod suite;

pub use cli::run;

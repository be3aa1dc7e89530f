//! Checks maze solvers against golden transcripts, and grades a class's programs.

mod audit;
mod build;
mod cases;
mod cli;
mod code;
mod course;
mod equal_runs;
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

fn main() -> std::process::ExitCode {
    cli::run()
}

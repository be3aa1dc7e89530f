use anyhow::{Result, ensure};

use super::context::Context;
use super::exit::Exit;
use super::suite_args::SuiteArgs;
use crate::report::terminal;
use crate::suite::{self, UpdateOptions};

/// Regenerate the golden files that are missing or differ, unless the new answer is wrong
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazegrade update --dry-run
  mazegrade update cases/flat/loop.txt
  mazegrade update --run 'python3 solver.py'
  mazegrade update --run ./solver --expect-failure cases/bad
  mazegrade update --prune")]
pub struct Update {
    #[command(flatten)]
    suite: SuiteArgs,
    /// Show what would change and write nothing; exit 1 if anything would
    #[arg(long)]
    dry_run: bool,
    /// Also remove golden files that have no case
    #[arg(long)]
    prune: bool,
    /// Write only the golden files that do not exist
    #[arg(long)]
    missing: bool,
    /// Accept a transcript that is empty or proved wrong
    #[arg(long)]
    force: bool,
    /// Record how your solver fails on the chosen cases, which may be bad mazes, with its exit code
    #[arg(long)]
    expect_failure: bool,
}

impl Update {
    pub fn run(self, Context { settings, console }: &Context) -> Result<Exit> {
        let Self { dry_run, prune, missing, force, expect_failure, .. } = self;
        let suite = self.suite.suite(settings, Vec::new())?;
        ensure!(!expect_failure || suite.solver.is_some(), "--expect-failure is for your own solver; add --run");
        ensure!(
            !expect_failure || self.suite.chooses_cases(),
            "name the cases that are meant to fail, so that --expect-failure accepts no other crash"
        );
        let options = UpdateOptions { dry_run, prune, only_missing: missing, force, expect_failure };
        let results = suite::update(&suite, &options, &console.progress("cases"))?;
        results.warnings.iter().for_each(|warning| console.warn(warning));
        results.errors.iter().for_each(|error| console.error(error));
        console.print(|out| terminal::update(out, &results, console.quiet))?;
        Ok(Exit::of(!results.errors.is_empty(), results.has_failures()))
    }
}

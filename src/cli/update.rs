use anyhow::Result;

use super::context::Context;
use super::exit::Exit;
use super::suite_args::SuiteArgs;
use crate::report::terminal;
use crate::suite::{self, UpdateOptions};

/// Regenerate the golden files that are missing or differ
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazegrade update --dry-run
  mazegrade update cases/flat/loop.txt
  mazegrade update --run 'python3 solver.py'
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
}

impl Update {
    pub fn run(self, Context { settings, console }: &Context) -> Result<Exit> {
        let suite = self.suite.into_suite(settings, Vec::new())?;
        let options = UpdateOptions { dry_run: self.dry_run, prune: self.prune };
        let results = suite::update(&suite, &options, &console.progress("cases"))?;
        results.warnings.iter().for_each(|warning| console.warn(warning));
        results.errors.iter().for_each(|error| console.error(error));
        console.print(|out| terminal::update(out, &results, console.quiet))?;
        Ok(Exit::of(!results.errors.is_empty(), results.has_failures()))
    }
}

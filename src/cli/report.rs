use std::path::PathBuf;

use anyhow::{Context as _, Result, bail};

use super::exports::{ExportArgs, Exports};
use super::settings::read_text;
use super::{Context, Exit};
use crate::files::{resolve, show};
use crate::report::json;
use crate::results::{CheckResults, Results};

/// Merge saved results and render them again, running nothing
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazegrade report shard-*.json --export-junit junit.xml")]
pub struct Report {
    /// Files from --export-json: all the shards of one `check`, or runs of `grade`, oldest first
    #[arg(required = true, value_name = "RESULTS.json")]
    results: Vec<PathBuf>,
    #[command(flatten)]
    exports: ExportArgs,
}

impl Report {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let is_input = |output: &std::path::Path| self.results.iter().any(|input| resolve(input) == output);
        let exports = Exports::open(self.exports.requests(), context, is_input)?;
        let mut checks = Vec::new();
        for path in &self.results {
            match json::read(&read_text(path)?).with_context(|| show(path))? {
                Results::Check(results) => checks.push((show(path), results)),
                Results::Grade(_) => bail!("not yet"),
            }
        }
        exports.publish(&Results::Check(CheckResults::merge(checks)?))
    }
}

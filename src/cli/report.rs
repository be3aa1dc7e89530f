use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, bail, ensure};

use super::exports::{ExportArgs, Exports};
use super::marking::MarkingArgs;
use super::settings::read_text;
use super::{Context, Exit};
use crate::files::{resolve, show};
use crate::report::changes::Before;
use crate::report::json;
use crate::results::{CheckResults, GradeResults, Results};

/// Merge saved results and render them again, running nothing
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazegrade report shard-*.json --export-junit junit.xml
  mazegrade report results.json late.json --manual marks.csv --export-gradebook gradebook.csv")]
pub struct Report {
    /// Files from --export-json: all the shards of one `check`, or runs of `grade`, oldest first
    #[arg(required = true, value_name = "RESULTS.json")]
    results: Vec<PathBuf>,
    #[command(flatten)]
    marking: MarkingArgs,
    #[command(flatten)]
    exports: ExportArgs,
}

impl Report {
    pub fn run(self, context: &Context) -> Result<Exit> {
        let (mut checks, mut grades) = (Vec::new(), Vec::new());
        for path in &self.results {
            match json::read(&read_text(path)?).with_context(|| show(path))? {
                Results::Check(results) => checks.push((show(path), results)),
                Results::Grade(results) => grades.push((show(path), results)),
            }
        }
        match (checks.first(), grades.first()) {
            (Some((check, _)), Some((grade, _))) => {
                bail!("{check} is from `check` and {grade} is from `grade`, so they cannot be merged")
            }
            (Some((check, _)), None) => {
                ensure!(self.marking.paths().next().is_none(), "{check} is from `check`, which gives no marks");
                let exports = Exports::open(self.exports.requests(), context, |output| self.is_input(output))?;
                exports.publish(&Results::Check(CheckResults::merge(checks)?))
            }
            (None, _) => self.regrade(grades, context),
        }
    }

    fn is_input(&self, output: &Path) -> bool {
        self.results.iter().any(|input| resolve(input) == output)
    }

    fn regrade(&self, runs: Vec<(String, GradeResults)>, context: &Context) -> Result<Exit> {
        let mut before = Before::default();
        runs.iter().for_each(|(_, run)| before.note(run));
        let (mut results, warnings) = GradeResults::merge(runs)?;
        warnings.iter().for_each(|warning| context.console.warn(warning));
        let rubric = context.settings.rubric.changed(results.handout).unwrap_or(results.rubric.clone());
        let names = results.names();
        ensure!(!names.is_empty(), "these results hold no submission");
        let marking = self.marking.read(names, &rubric, results.take_entries(), context.console)?;
        let exports = marking.open(self.exports.requests(), context, |output| self.is_input(output))?;
        marking.apply(&mut results);
        let (console, changes) = (exports.console, before.changes(&results));
        let exit = marking.publish(exports, results)?;
        console.say(changes).map(|()| exit)
    }
}

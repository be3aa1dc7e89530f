use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};

use super::context::Context;
use super::exit::Exit;
use super::exports::{ExportArgs, Exports};
use super::marking::MarkingArgs;
use crate::course::identity::Latest;
use crate::course::{Warnings, wildcard};
use crate::files::{resolve, show};
use crate::mark::{Joined, Saved, Scheme};
use crate::report::changes::Before;
use crate::report::json::{self, Command};
use crate::results::{CheckResults, Results};

/// Merge saved results and render them again, running nothing
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazegrade report shard-*.json --export-junit junit.xml
  mazegrade report results.json late.json --manual marks.csv --export-gradebook gradebook.csv")]
pub struct Report {
    /// Files from --export-json: all the shards of one run, or runs of `grade`, oldest first
    #[arg(required = true, value_name = "RESULTS.json")]
    results: Vec<PathBuf>,
    /// Leave the cases whose name matches out of everyone's marks; may be repeated
    #[arg(long, value_name = "GLOB", help_heading = "Marks")]
    drop: Vec<String>,
    /// Of a submission's runs, keep the one with the highest marks, not the last
    #[arg(long, help_heading = "Marks")]
    keep_higher: bool,
    #[command(flatten)]
    marking: MarkingArgs,
    #[command(flatten)]
    exports: ExportArgs,
}

impl Report {
    pub fn run(mut self, context: &Context) -> Result<Exit> {
        self.results = self.results.iter().flat_map(|path| wildcard::expand(path)).collect();
        let (mut checks, mut grades) = (Vec::new(), Vec::new());
        for path in &self.results {
            match json::read(path)? {
                Results::Check(results) => checks.push((show(path), results)),
                Results::Grade(results) => grades.push(Saved { file: show(path), results }),
            }
        }
        match (checks.first(), grades.first()) {
            (Some((check, _)), Some(Saved { file: grade, .. })) => {
                bail!("{check} is from `check` and {grade} is from `grade`, so they cannot be merged")
            }
            (Some((check, _)), None) => {
                let is_about_marks = self.marking.is_given() || self.keep_higher || !self.drop.is_empty();
                ensure!(!is_about_marks, "{check} is from `check`, which gives no marks");
                let exports =
                    Exports::open(self.exports.requests(Command::Check), context, |output| self.is_input(output))?;
                exports.publish(&Results::Check(CheckResults::merge(checks)?))
            }
            (None, _) => self.regrade(grades, context),
        }
    }

    fn is_input(&self, output: &Path) -> bool {
        self.results.iter().any(|input| resolve(input) == output)
    }

    fn regrade(&self, mut runs: Vec<Saved>, context: &Context) -> Result<Exit> {
        let mut warnings = Warnings::default();
        let latest = Latest::unite(runs.iter_mut().map(|run| &mut run.results), &mut warnings);
        warnings.texts().for_each(|warning| context.console.warn(warning));
        let mut before = Before::default();
        runs.iter().for_each(|run| before.note(&run.results));
        let joined = Joined::saved(runs)?;
        let handout = joined.handout();
        let rubric = context.settings.rubric.changed(handout.kind).unwrap_or_else(|| joined.rubric().to_vec());
        let roster = self.marking.roster.read(context.console)?;
        let mut marking = self.marking.read(joined.names(), Scheme { handout, rubric }, roster)?;
        marking.latest = latest;
        (marking.marker.drop, marking.marker.keep_higher) = (self.drop.clone(), self.keep_higher);
        let exports = marking.open(self.exports.requests(Command::Grade), context, |output| self.is_input(output))?;
        marking.publish(exports, joined, Some(before))
    }
}

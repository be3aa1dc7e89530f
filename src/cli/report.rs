use std::path::{Path, PathBuf};

use anyhow::{Context as _, Result, bail, ensure};

use super::context::Context;
use super::exit::Exit;
use super::exports::{ExportArgs, Exports};
use super::marking::{Focus, Gathered, Marking};
use super::marking_args::{MarkingArgs, Scope};
use crate::course::identity::Latest;
use crate::course::{self, Warnings, wildcard};
use crate::files::{self, resolve, show};
use crate::mark::{Choices, Joined, Saved, Scheme};
use crate::report::changes::Before;
use crate::report::json::{self, Command, Detail};
use crate::results::{CheckResults, GradeResults, Results};

/// Merge sheets and saved results, and write the reports again, running nothing
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  mazegrade report --results results.json --manual marks.csv --export-gradebook gradebook.csv
  mazegrade report shard-*.json --export-junit junit.xml")]
pub struct Report {
    /// Files from --export-json: all the shards of one run, or runs of `grade`, oldest first [default: the record]
    #[arg(value_name = "RESULTS.json")]
    files: Vec<PathBuf>,
    /// Report on this student alone; the record stays whole
    #[arg(long, value_name = "NAME")]
    only: Option<String>,
    /// Leave the cases whose name matches out of everyone's marks; may be repeated
    #[arg(long, value_name = "GLOB", help_heading = "Marks")]
    drop: Vec<String>,
    /// Undo --drop, from the next `grade` on
    #[arg(long, value_name = "GLOB", help_heading = "Marks")]
    undrop: Vec<String>,
    /// Of a student's attempts, count the one with the highest marks, not the newest
    #[arg(long, help_heading = "Marks")]
    keep_higher: bool,
    /// Undo --keep-higher
    #[arg(long, help_heading = "Marks", conflicts_with = "keep_higher")]
    keep_newest: bool,
    /// Take out a submission that was graded by mistake; may be repeated
    #[arg(long, value_name = "NAME", help_heading = "Marks")]
    forget: Vec<String>,
    #[command(flatten)]
    marking: MarkingArgs,
    #[command(flatten)]
    exports: ExportArgs,
}

impl Report {
    pub fn run(mut self, context: &Context) -> Result<Exit> {
        self.files = self.files.iter().flat_map(|path| wildcard::expand(path)).collect();
        let (mut checks, mut grades, mut warnings) = (Vec::new(), Vec::new(), Warnings::default());
        for path in &self.files {
            match json::read(path, &mut warnings)? {
                Results::Check(results) => checks.push((show(path), results)),
                Results::Grade(results) => grades.push(Saved { file: show(path), results }),
            }
        }
        match (checks.first(), grades.first()) {
            (Some((check, _)), Some(Saved { file: grade, .. })) => {
                bail!("{check} is from `check` and {grade} is from `grade`, so they cannot be merged")
            }
            (Some((check, _)), None) => {
                let has_lists = [&self.drop, &self.undrop, &self.forget].iter().any(|list| !list.is_empty());
                let is_about_marks =
                    self.marking.is_given() || has_lists || self.keep_higher().is_some() || self.only.is_some();
                ensure!(!is_about_marks, "{check} is from `check`, which gives no marks");
                let exports =
                    Exports::open(self.exports.requests(Command::Check), context, |output| self.is_input(output))?;
                exports.publish(&Results::Check(CheckResults::merge(checks)?))
            }
            (None, _) => {
                let scope = if self.only.is_some() { Scope::Student } else { Scope::Class };
                self.marking.fill_in(&mut self.exports, &context.settings, scope)?;
                grades.retain(|saved| !self.marking.is_record(saved.file.as_ref()));
                self.files.retain(|path| !self.marking.is_record(path));
                self.regrade(grades, warnings, context)
            }
        }
    }

    fn keep_higher(&self) -> Option<bool> {
        (self.keep_higher || self.keep_newest).then_some(self.keep_higher)
    }

    fn is_input(&self, output: &Path) -> bool {
        self.files.iter().any(|input| resolve(input) == output)
    }

    fn gather(&self, mut runs: Vec<Saved>, mut warnings: Warnings) -> Result<Gathered> {
        let record = self.marking.read_record(Detail::Whole, &mut warnings)?;
        let (mut latest, mut before) = (Latest::default(), Before::default());
        runs.iter_mut().rev().for_each(|run| latest.unite(&mut run.results));
        runs.iter().for_each(|run| before.note(&run.results));
        let joined = match (&record, &self.marking.record) {
            _ if !runs.is_empty() => Joined::saved(runs)?,
            (Some(Saved { results, .. }), _) => Joined::fresh(results.narrowed(|_| false)),
            (None, Some(path)) => bail!("there is no record at {} yet; `grade` starts it", show(path)),
            (None, None) => bail!("name the results: a record with --results FILE, or files from --export-json"),
        };
        Gathered { joined, latest, before, warnings }.with_record(&self.marking, record)
    }

    fn regrade(&self, runs: Vec<Saved>, warnings: Warnings, context: &Context) -> Result<Exit> {
        let Context { settings, console } = context;
        let turn = files::take_turn(self.marking.record.iter().chain(self.exports.saved_results()));
        let mut class = self.gather(runs, warnings)?;
        let joined = &mut class.joined;
        let (handout, names) = (joined.handout(), joined.names());
        let rubric = settings.rubric.changed(handout.kind).unwrap_or_else(|| joined.rubric().to_vec());
        let late_rule = settings.grade.late_rule().or(joined.late_rule());
        let roster = self.marking.roster.read(*console)?;
        roster.as_ref().inspect(|roster| drop(roster.annotate(joined.deliveries())));
        let mut named =
            |typed: &String| course::one_of(typed, joined.deliveries().map(|(name, it)| (name, &*it)), &names);
        let only = self.only.as_ref().map(&mut named).transpose()?;
        let forget = self.forget.iter().map(named).collect::<Result<Vec<_>>>()?;

        let mut marking =
            Marking::read(&self.marking, joined, Vec::new(), (Scheme { handout, rubric }, late_rule), roster)?;
        marking.names.retain(|name| only.as_ref().is_none_or(|only| only == name) && !forget.contains(name));
        marking.marker.choices =
            Choices { drop: self.drop.clone(), undrop: self.undrop.clone(), keep_higher: self.keep_higher(), forget };
        let exports = marking.open(self.exports.requests(Command::Grade), context, |output| self.is_input(output))?;
        if let Some((name, path)) = only.as_ref().zip(exports.saved_results()) {
            require_only(name, path).with_context(|| format!("refusing to replace {}", show(path)))?;
        }
        marking.publish(exports, class, &only.map_or(Focus::All, Focus::Only), turn)
    }
}

/// One student's results must not take the place of a class's.
fn require_only(name: &String, replaced: &Path) -> Result<()> {
    let has_others = |old: &GradeResults| old.names().iter().chain(old.set_aside.keys()).any(|other| other != name);
    let old = json::read_replaced(replaced, Detail::Outline, &mut Warnings::default())?;
    ensure!(!old.is_some_and(|old| has_others(&old.results)), "it holds other submissions than {name}");
    Ok(())
}

//! The flags that `grade` and `report` share, and the settings that stand for them.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};

use super::exports::ExportArgs;
use super::roster::RosterArgs;
use super::settings::Settings;
use crate::course::{Warnings, wildcard};
use crate::files::{resolve, show};
use crate::mark::Saved;
use crate::report::feedback_format::FeedbackFormat;
use crate::report::json::{self, Detail};

#[derive(clap::Args)]
#[command(next_help_heading = "Marks")]
pub struct MarkingArgs {
    /// The class's record, which is read and updated in place; exports then cover all of it
    #[arg(long = "results", id = "record", value_name = "FILE")]
    pub record: Option<PathBuf>,
    /// Merge a person's marks, comments and verdicts from this CSV; may be repeated
    #[arg(long, value_name = "FILE")]
    pub manual: Vec<PathBuf>,
    /// Give 0 to a program that did not build or answered no maze, and do not leave it pending
    #[arg(long)]
    pub zero_unanswered: bool,
    /// Write a blank sheet for --manual; one that has been filled in is never replaced
    #[arg(long, value_name = "FILE")]
    pub export_manual: Option<PathBuf>,
    /// Write a file for each student: into a folder, or a zip for the course's site to upload
    #[arg(long, value_name = "DIR|FILE.zip")]
    pub export_feedback: Option<PathBuf>,
    /// The form of each student's feedback [default: text]
    #[arg(long, value_enum, value_name = "FORMAT")]
    pub feedback_format: Option<FeedbackFormat>,
    /// Write pages on which markers read the code, enter marks and settle doubts; open DIR/index.html
    #[arg(long, value_name = "DIR")]
    pub export_desk: Option<PathBuf>,
    /// Write the marks as CSV; with --roster, the upload for the course's site
    #[arg(long, value_name = "FILE")]
    pub export_gradebook: Option<PathBuf>,
    /// Write Gradescope's results.json, for one submission
    #[arg(long, value_name = "FILE")]
    pub export_gradescope: Option<PathBuf>,
    #[command(flatten)]
    pub roster: RosterArgs,
}

/// How much of a class a command is about, and so which settings are for it.
#[derive(Clone, Copy, PartialEq)]
pub enum Scope {
    Class,
    /// The class's exports must not be replaced by one student's.
    Student,
    /// It joins the record, and the exports, only with the other shards.
    Shard,
    DryRun,
    /// One maze is tried by itself, which is no mark to keep.
    OneMaze,
}

impl MarkingArgs {
    /// Takes from the settings whatever no flag has given, here and in the other `exports`.
    pub fn fill_in(&mut self, exports: &mut ExportArgs, settings: &Settings, scope: Scope) -> Result<()> {
        let (grade, folder) =
            (&settings.grade, settings.file.as_deref().and_then(Path::parent).unwrap_or(Path::new("")));
        let fill = |(flag, setting): (&mut Option<PathBuf>, &Option<PathBuf>)| {
            *flag = flag.take().or_else(|| Some(folder.join(setting.as_ref()?)));
        };
        let (has_roster_flag, has_format_flag) = (self.roster.roster.is_some(), self.feedback_format.is_some());
        let RosterArgs { roster, column, scale, teams } = &mut self.roster;
        let needs_roster = column.is_some() || *scale || teams.is_some();
        fill((roster, &grade.roster));
        ensure!(!needs_roster || roster.is_some(), "--column, --scale and --teams need a roster: give --roster FILE");
        fill((teams, &grade.teams));
        (*column, *scale) = (column.take().or(grade.column.clone()), *scale || grade.scale);
        if self.manual.is_empty() && scope != Scope::OneMaze {
            // A pattern stands for the sheets that have come in so far, which may be none.
            let sheets = grade.manual.iter().flat_map(|pattern| wildcard::expand(&folder.join(pattern)));
            self.manual = sheets.filter(|path| path.exists() || !show(path).contains(['*', '?'])).collect();
        }
        self.feedback_format = self.feedback_format.or(grade.feedback_format);
        match scope {
            Scope::Shard => {
                ensure!(self.record.is_none(), "a shard takes no --results; `report` joins the shards into it")
            }
            Scope::OneMaze => {}
            _ => fill((&mut self.record, &grade.results)),
        }
        if matches!(scope, Scope::Class | Scope::DryRun) {
            let all = [
                (&mut self.export_gradebook, &grade.export_gradebook),
                (&mut self.export_feedback, &grade.export_feedback),
                (&mut self.export_desk, &grade.export_desk),
                (&mut exports.export_json, &grade.export_json),
                (&mut exports.export_junit, &grade.export_junit),
                (&mut exports.export_html, &grade.export_html),
            ];
            all.into_iter().for_each(fill);
        }
        // The record is all that such an export would be.
        exports.export_json.take_if(|export| self.is_record(export));
        ensure!(!has_format_flag || self.export_feedback.is_some(), "--feedback-format needs --export-feedback");
        let writes = self
            .outputs()
            .chain([&exports.export_json, &exports.export_junit, &exports.export_html].into_iter().flatten());
        ensure!(
            !has_roster_flag || scope == Scope::DryRun || writes.count() > 0,
            "nothing is written with --roster; fill it in with --export-gradebook FILE"
        );
        Ok(())
    }

    pub fn is_record(&self, path: &Path) -> bool {
        self.record.as_ref().is_some_and(|record| resolve(record) == resolve(path))
    }

    pub fn read_record(&self, detail: Detail, warnings: &mut Warnings) -> Result<Option<Saved>> {
        self.record.as_ref().map_or(Ok(None), |path| json::read_record(path, detail, warnings))
    }

    /// Every file and folder that these flags name.
    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        self.inputs().chain(self.outputs())
    }

    pub fn is_given(&self) -> bool {
        self.zero_unanswered || self.paths().next().is_some()
    }

    pub fn inputs(&self) -> impl Iterator<Item = &PathBuf> {
        self.manual.iter().chain(self.roster.paths())
    }

    fn outputs(&self) -> impl Iterator<Item = &PathBuf> {
        let Self { record, export_manual, export_feedback, export_gradebook, export_gradescope, export_desk, .. } =
            self;
        [record, export_manual, export_feedback, export_gradebook, export_gradescope, export_desk].into_iter().flatten()
    }

    /// The name by which the results know a sheet: its path from the record's folder, or else from this one.
    pub fn sheet_name(&self, sheet: &Path) -> String {
        let home = resolve(self.record.as_deref().and_then(Path::parent).unwrap_or(Path::new("")));
        show(resolve(sheet).strip_prefix(home).unwrap_or(sheet))
    }
}

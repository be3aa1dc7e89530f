//! What `grade` and `report` share: a person's marks coming in, and a class's marks going out.

use std::collections::HashMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Result, bail, ensure};

use super::console::Console;
use super::context::Context;
use super::exit::Exit;
use super::exports::Exports;
use super::roster::RosterArgs;
use super::settings::read_text;
use crate::course::identity::Latest;
use crate::course::{self, Column, Roster, Warnings, manual};
use crate::files::{self, resolve, show};
use crate::mark::{Joined, Marker, Scheme};
use crate::report::changes::Before;
use crate::report::export::{Export, Format};
use crate::report::feedback_format::FeedbackFormat;
use crate::report::html::Desk;
use crate::report::view::StudentView;
use crate::report::{blank_sheet, feedback, feedback_zip, gradebook, gradescope, json};
use crate::results::{Delivery, GradeResults, Graded, Results};

#[derive(clap::Args)]
#[command(next_help_heading = "Marks")]
pub struct MarkingArgs {
    /// Merge a person's marks, comments and verdicts from this CSV; may be repeated
    #[arg(long, value_name = "FILE")]
    manual: Vec<PathBuf>,
    /// Give 0 to a program that did not build or answered no maze, and do not leave it pending
    #[arg(long)]
    zero_unanswered: bool,
    /// Write a blank sheet for --manual; one that has been filled in is never replaced
    #[arg(long, value_name = "FILE")]
    export_manual: Option<PathBuf>,
    /// Write a file for each student: into a folder, or a zip for the course's site to upload
    #[arg(long, value_name = "DIR|FILE.zip")]
    export_feedback: Option<PathBuf>,
    /// The form of each student's feedback
    #[arg(long, value_enum, value_name = "FORMAT", default_value_t, requires = "export_feedback")]
    feedback_format: FeedbackFormat,
    /// Write pages on which markers read the code, enter marks and settle doubts; open DIR/index.html
    #[arg(long, value_name = "DIR")]
    export_desk: Option<PathBuf>,
    /// Write the marks as CSV
    #[arg(long, value_name = "FILE")]
    export_gradebook: Option<PathBuf>,
    /// Write Gradescope's results.json, for one submission
    #[arg(long, value_name = "FILE")]
    export_gradescope: Option<PathBuf>,
    #[command(flatten)]
    pub roster: RosterArgs,
}

/// The inputs, read and checked before any work is done.
pub struct Marking<'a> {
    args: &'a MarkingArgs,
    names: Vec<String>,
    pub marker: Marker,
    roster: Option<Rc<Roster>>,
    column: Option<Rc<Column>>,
    /// What is known of the submissions before they have results.
    pub latest: Latest,
    late: HashMap<String, String>,
    pub desk: Option<Desk<'a>>,
}

impl MarkingArgs {
    /// Every file and folder that these flags name.
    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        let outputs = [&self.export_manual, &self.export_feedback, &self.export_gradebook, &self.export_gradescope];
        self.inputs().chain(outputs.into_iter().flatten()).chain(&self.export_desk)
    }

    pub fn is_given(&self) -> bool {
        self.zero_unanswered || self.paths().next().is_some()
    }

    fn inputs(&self) -> impl Iterator<Item = &PathBuf> {
        self.manual.iter().chain(self.roster.paths())
    }

    pub fn read(&self, names: Vec<String>, scheme: Scheme, roster: Option<Roster>) -> Result<Marking<'_>> {
        ensure!(
            self.export_gradescope.is_none() || names.len() == 1,
            "--export-gradescope takes one submission, and there are {}",
            names.len()
        );
        let sheets =
            self.manual.iter().map(|path| manual::read(&show(path), &read_text(path)?, &names, &scheme.rubric));
        let edits = manual::combine(sheets.collect::<Result<Vec<_>>>()?.concat(), &scheme)?;
        let marker =
            Marker { scheme, edits, zero_unanswered: self.zero_unanswered, drop: Vec::new(), keep_higher: false };
        let column = roster.as_ref().map(|roster| self.roster.column(roster, self.export_gradebook.is_some()));
        let (roster, column) = (roster.map(Rc::new), column.transpose()?.flatten().map(Rc::new));
        let desk = self.export_desk.as_deref().map(Desk::at);
        Ok(Marking { args: self, names, marker, roster, column, latest: Latest::default(), late: HashMap::new(), desk })
    }
}

impl Marking<'_> {
    pub fn note(&mut self, name: &str, delivery: &Delivery) {
        self.latest.note(name, delivery);
        self.late.extend(delivery.late.clone().map(|how| (name.into(), how)));
    }

    /// Leaves the other submissions, and the rows for them, to other shards.
    pub fn narrow_to(&mut self, mut names: Vec<String>) {
        names.sort();
        self.marker.edits.retain(|edit| names.binary_search(&edit.name).is_ok());
        self.names = names;
    }

    /// The results before anything has been run.
    fn nothing_yet(&self) -> GradeResults {
        let Scheme { handout, rubric } = &self.marker.scheme;
        GradeResults { unfinished: self.names.clone(), ..GradeResults::empty(*handout, rubric) }
    }

    /// Writes the one output that needs no program to be run, and gives the console to go on with.
    pub fn write_blank_sheet(&self, context: &Context, is_input: impl Fn(&Path) -> bool) -> Result<Console> {
        let requests = self.blank_sheet().into_iter().collect();
        let exports = Exports::open(requests, context, |path| self.is_input(path) || is_input(path))?;
        exports.write(&Results::Grade(self.nothing_yet())).map(|()| exports.console)
    }

    /// Opens our outputs along with the other `requests`.
    pub fn open(
        &self,
        mut requests: Vec<Export>,
        context: &Context,
        is_input: impl Fn(&Path) -> bool,
    ) -> Result<Exports> {
        let roster = self.roster.clone().zip(self.column.clone());
        let replaced = self.args.export_gradebook.clone();
        let gradebook = Format::Gradebook { roster_opening: self.roster.as_ref().map(|roster| roster.opening()) };
        let form = self.args.feedback_format;
        requests.extend(self.blank_sheet());
        requests.extend(request(&self.args.export_gradescope, Format::Gradescope, |out, results| {
            gradescope::write(out, results.submissions.first().map(StudentView::new).as_ref())
        }));
        requests.extend(request(&self.args.export_gradebook, gradebook, move |out, results| match &roster {
            Some((roster, column)) => roster.write(out, &course::fill(roster, column, results, &comment).edits),
            None => gradebook::write(out, results, replaced.as_deref().filter(|path| path.is_file())),
        }));
        requests.extend(request(&self.feedback_zip().cloned(), Format::FeedbackZip, move |out, results| {
            feedback_zip::write(out, results, form.ending(), &|graded| form.render(graded))
        }));
        ensure!(
            self.roster.is_none() || !requests.is_empty() || self.args.export_feedback.is_some() || self.desk.is_some(),
            "nothing is written with --roster; fill it in with --export-gradebook FILE"
        );
        let is_input = |path: &Path| self.is_input(path) || is_input(path);
        let others: Vec<_> =
            Exports::paths(&requests).iter().chain(&context.settings.file).map(|path| resolve(path)).collect();
        let exports = Exports::open(requests, context, is_input)?;
        let require_free = |what: &str, path: &Path| {
            let resolved = resolve(path);
            ensure!(!is_input(&resolved), "refusing to write {what} to {}, which is also an input", show(path));
            ensure!(!others.contains(&resolved), "two reports cannot both go to {}", show(path));
            Ok(())
        };
        if let Some(folder) = self.feedback_folder() {
            ensure!(folder.as_os_str() != "-", "--export-feedback takes a folder, not standard output");
            let files: Vec<_> = self.names.iter().map(|name| folder.join(form.file_name(name, &self.names))).collect();
            [folder].into_iter().chain(&files).try_for_each(|path| require_free("feedback", path))?;
            files.iter().try_for_each(|path| form.format().try_path(path))?;
        }
        if let Some(desk) = &self.desk {
            desk.paths().iter().try_for_each(|path| require_free("a desk", path))?;
            desk.try_path()?;
        }
        Ok(exports)
    }

    fn feedback_zip(&self) -> Option<&PathBuf> {
        self.args.export_feedback.as_ref().filter(|path| feedback_zip::is_asked_for(path))
    }

    fn feedback_folder(&self) -> Option<&PathBuf> {
        self.args.export_feedback.as_ref().filter(|_| self.feedback_zip().is_none())
    }

    fn is_input(&self, resolved: &Path) -> bool {
        self.args.inputs().any(|input| resolve(input) == resolved)
    }

    fn blank_sheet(&self) -> Option<Export> {
        let format = Format::BlankSheet { names: self.names.clone(), rubric: self.marker.scheme.rubric.clone() };
        let late = self.late.clone();
        request(&self.args.export_manual, format, move |out, results| blank_sheet::write(out, results, &late))
    }

    /// Finds now, and not after the programs have run, what would keep their results from being saved.
    pub fn rehearse(&self, exports: &Exports) -> Result<()> {
        let joined = self.with_replaced(Joined::fresh(self.nothing_yet()), exports, &mut Warnings::default())?;
        self.marker.conclude(joined).map(drop)
    }

    /// Works out the marks, and writes every report. `before` is what was saved, unless the run is fresh.
    pub fn publish(&self, mut exports: Exports, joined: Joined, before: Option<Before>) -> Result<Exit> {
        let console = exports.console;
        let turn = exports.saved_results().and_then(files::take_turn);
        let mut warnings = Warnings::default();
        let (mut results, remarks) = self.marker.conclude(self.with_replaced(joined, &exports, &mut warnings)?)?;
        if let Some(roster) = &self.roster {
            roster.annotate(results.submissions.iter_mut().map(|graded| (graded.name.as_str(), &mut graded.delivery)));
        }
        self.feedback_zip().inspect(|_| feedback_zip::warn(&results, &mut warnings));
        let feedback = self.feedback_folder().iter().try_for_each(|folder| self.write_feedback(folder, &results));
        let is_cut_short = before.is_none() && !results.unfinished.is_empty();
        let spared_desk = self.desk.as_ref().filter(|_| is_cut_short).and_then(Desk::earlier_index);
        let spared = if is_cut_short { exports.spare_earlier_results() } else { Vec::new() };
        let is_filled = self.args.export_gradebook.as_ref().is_some_and(|path| !spared.contains(path));
        let roster = self.roster.as_ref().zip(self.column.as_ref()).filter(|_| is_filled);
        let filling = roster.map(|(roster, column)| course::fill(roster, column, &results, &comment));
        let changes = before.map(|before| before.changes(&results));
        let results = Results::Grade(results);
        let mut failures = exports.write_files(&results);
        drop(turn);

        failures.extend(feedback.err());
        if let (Some(desk), None, Results::Grade(results)) = (&self.desk, &spared_desk, &results) {
            failures.extend(desk.write(results, &mut warnings).err());
        }
        let exit = exports.announce(&results, failures)?;
        changes.iter().try_for_each(|changes| console.say(changes))?;
        remarks.notes.iter().try_for_each(|note| Console { use_stderr: true, ..console }.say(note))?;
        remarks.warnings.iter().for_each(|warning| console.warn(warning));
        warnings.texts().for_each(|warning| console.warn(warning));
        for file in spared.iter().chain(&spared_desk).map(|path| show(path)) {
            console.warn(format_args!("{file} is left as it was, from an earlier run, since this one did not finish"));
        }
        if let Some(filling) = filling {
            console.say(&filling.summary)?;
            filling.warnings.texts().for_each(|warning| console.warn(warning));
        }
        Ok(exit)
    }

    fn write_feedback(&self, folder: &Path, results: &GradeResults) -> Result<()> {
        let form = self.args.feedback_format;
        results.submissions.iter().try_for_each(|graded| {
            let path = folder.join(form.file_name(&graded.name, &self.names));
            form.format().replace(&path, |out| Ok(out.write_all(&form.render(graded)?)?))
        })
    }

    fn with_replaced(&self, mut joined: Joined, exports: &Exports, warnings: &mut Warnings) -> Result<Joined> {
        let read = |path| json::read_replaced(path, joined.has_unfinished());
        if let Some(mut replaced) = exports.saved_results().map_or(Ok(None), read)? {
            self.latest.rename(&mut replaced.results, warnings);
            joined.rescue(replaced)?;
        }
        Ok(joined)
    }
}

fn comment(graded: &Graded) -> String {
    feedback::summary(&StudentView::new(graded))
}

fn request(
    path: &Option<PathBuf>,
    format: Format,
    render: impl Fn(&mut dyn Write, &GradeResults) -> Result<()> + 'static,
) -> Option<Export> {
    Export::new(path, format, move |out, results| match results {
        Results::Grade(results) => render(out, results),
        Results::Check(_) => bail!("only the results of `grade` have marks"),
    })
}

//! What `grade` and `report` share: a person's marks coming in, and a class's marks going out.

use std::io::Write;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Result, bail, ensure};

use super::console::Console;
use super::context::Context;
use super::exit::Exit;
use super::exports::Exports;
use super::settings::{read_bytes, read_text};
use crate::course::manual;
use crate::course::roster::Roster;
use crate::files::{self, resolve, show};
use crate::mark::{Joined, Marker, Scheme};
use crate::report::changes::Before;
use crate::report::export::{Export, Format};
use crate::report::view::StudentView;
use crate::report::{blank_sheet, feedback, gradebook, gradescope, json};
use crate::results::{GradeResults, Results};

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
    /// Write a text file for each student
    #[arg(long, value_name = "DIR")]
    export_feedback: Option<PathBuf>,
    /// Write the marks as CSV
    #[arg(long, value_name = "FILE")]
    export_gradebook: Option<PathBuf>,
    /// Make the gradebook by filling in this export from Canvas, Moodle or Brightspace
    #[arg(long, value_name = "FILE", requires = "export_gradebook")]
    roster: Option<PathBuf>,
    /// The roster's column to fill in [default: its only assignment]
    #[arg(long, value_name = "HEADING", requires = "roster")]
    column: Option<String>,
    /// Write Gradescope's results.json, for one submission
    #[arg(long, value_name = "FILE")]
    export_gradescope: Option<PathBuf>,
}

/// The inputs, read and checked before any work is done.
pub struct Marking<'a> {
    args: &'a MarkingArgs,
    names: Vec<String>,
    pub marker: Marker,
    roster: Option<Rc<Roster>>,
}

impl MarkingArgs {
    /// Every file and folder that these flags name.
    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        let outputs = [&self.export_manual, &self.export_feedback, &self.export_gradebook, &self.export_gradescope];
        self.inputs().chain(outputs.into_iter().flatten())
    }

    pub fn is_given(&self) -> bool {
        self.zero_unanswered || self.paths().next().is_some()
    }

    fn inputs(&self) -> impl Iterator<Item = &PathBuf> {
        self.manual.iter().chain(&self.roster)
    }

    pub fn read(&self, names: Vec<String>, scheme: Scheme) -> Result<Marking<'_>> {
        ensure!(
            self.export_gradescope.is_none() || names.len() == 1,
            "--export-gradescope takes one submission, and there are {}",
            names.len()
        );
        let sheets =
            self.manual.iter().map(|path| manual::read(&show(path), &read_text(path)?, &names, &scheme.rubric));
        let edits = manual::combine(sheets.collect::<Result<Vec<_>>>()?.concat())?;
        let marker =
            Marker { scheme, edits, zero_unanswered: self.zero_unanswered, drop: Vec::new(), keep_higher: false };
        let roster = self
            .roster
            .as_deref()
            .map(|path| Roster::read(&show(path), &read_bytes(path)?, self.column.as_deref()).map(Rc::new));
        Ok(Marking { args: self, names, marker, roster: roster.transpose()? })
    }
}

impl Marking<'_> {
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
        let roster = self.roster.clone();
        let gradebook = Format::Gradebook { roster_opening: roster.as_ref().map(|roster| roster.opening()) };
        requests.extend(self.blank_sheet());
        requests.extend(request(&self.args.export_gradescope, Format::Gradescope, |out, results| {
            gradescope::write(out, results.submissions.first().map(StudentView::new).as_ref())
        }));
        requests.extend(request(&self.args.export_gradebook, gradebook, move |out, results| match &roster {
            Some(roster) => roster.write(out, &roster.fill(results)),
            None => gradebook::write(out, results),
        }));
        let is_input = |path: &Path| self.is_input(path) || is_input(path);
        let others: Vec<_> =
            Exports::paths(&requests).iter().chain(&context.settings.file).map(|path| resolve(path)).collect();
        let exports = Exports::open(requests, context, is_input)?;
        if let Some(folder) = &self.args.export_feedback {
            ensure!(folder.as_os_str() != "-", "--export-feedback takes a folder, not standard output");
            let files: Vec<_> =
                self.names.iter().map(|name| folder.join(feedback::file_name(name, &self.names))).collect();
            for path in [folder].into_iter().chain(&files) {
                let resolved = resolve(path);
                ensure!(!is_input(&resolved), "refusing to write feedback to {}, which is also an input", show(path));
                ensure!(!others.contains(&resolved), "two reports cannot both go to {}", show(path));
            }
            files.iter().try_for_each(|path| Format::Feedback.try_path(path))?;
        }
        Ok(exports)
    }

    fn is_input(&self, resolved: &Path) -> bool {
        self.args.inputs().any(|input| resolve(input) == resolved)
    }

    fn blank_sheet(&self) -> Option<Export> {
        let format = Format::BlankSheet { names: self.names.clone(), rubric: self.marker.scheme.rubric.clone() };
        request(&self.args.export_manual, format, blank_sheet::write)
    }

    /// Finds now, and not after the programs have run, what would keep their results from being saved.
    pub fn rehearse(&self, exports: &Exports) -> Result<()> {
        self.marker.conclude(with_replaced(Joined::fresh(self.nothing_yet()), exports)?).map(drop)
    }

    /// Works out the marks, and writes every report. `before` is what to tell the changes from.
    pub fn publish(&self, exports: Exports, joined: Joined, before: Option<Before>) -> Result<Exit> {
        let console = exports.console;
        let turn = exports.saved_results().and_then(files::take_turn);
        let (results, remarks) = self.marker.conclude(with_replaced(joined, &exports)?)?;
        let feedback = self.args.export_feedback.iter().try_for_each(|folder| self.write_feedback(folder, &results));
        let filling = self.roster.as_ref().map(|roster| roster.fill(&results));
        let changes = before.map(|before| before.changes(&results));
        let results = Results::Grade(results);
        let mut failures = exports.write_files(&results);
        drop(turn);

        failures.extend(feedback.err());
        let exit = exports.announce(&results, failures)?;
        changes.iter().try_for_each(|changes| console.say(changes))?;
        remarks.notes.iter().try_for_each(|note| Console { use_stderr: true, ..console }.say(note))?;
        remarks.warnings.iter().for_each(|warning| console.warn(warning));
        if let Some(filling) = filling {
            console.say(&filling.summary)?;
            filling.warnings.iter().for_each(|warning| console.warn(warning));
        }
        Ok(exit)
    }

    fn write_feedback(&self, folder: &Path, results: &GradeResults) -> Result<()> {
        results.submissions.iter().map(StudentView::new).try_for_each(|student| {
            let path = folder.join(feedback::file_name(student.name, &self.names));
            Format::Feedback.replace(&path, |out| Ok(out.write_all(feedback::text(&student).as_bytes())?))
        })
    }
}

fn with_replaced(mut joined: Joined, exports: &Exports) -> Result<Joined> {
    if let Some(replaced) = exports.saved_results().map_or(Ok(None), json::read_replaced)? {
        joined.rescue(replaced)?;
    }
    Ok(joined)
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

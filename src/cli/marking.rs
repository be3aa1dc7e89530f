//! What `grade` and `report` share: a person's marks coming in, and a class's marks going out.

use std::collections::BTreeMap;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Context as _, Result, bail, ensure};

use super::console::Console;
use super::exports::{Exports, Request};
use super::settings::{read_bytes, read_text};
use super::{Context, Exit};
use crate::course::manual::{self, Sheet};
use crate::course::roster::Roster;
use crate::files::{Draft, resolve, show};
use crate::mark;
use crate::report::{blank_sheet, feedback, gradebook, gradescope};
use crate::results::{Entries, GradeResults, Kind, Results, RubricItem};

#[derive(clap::Args)]
#[command(next_help_heading = "Marks")]
pub struct MarkingArgs {
    /// Merge a person's marks and comments from this CSV
    #[arg(long, value_name = "FILE")]
    manual: Option<PathBuf>,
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
    rubric: Vec<RubricItem>,
    entries: BTreeMap<String, Entries>,
    roster: Option<Rc<Roster>>,
}

impl MarkingArgs {
    /// Every file and folder that these flags name.
    pub fn paths(&self) -> impl Iterator<Item = &PathBuf> {
        let outputs = [&self.export_manual, &self.export_feedback, &self.export_gradebook, &self.export_gradescope];
        self.inputs().chain(outputs.into_iter().flatten())
    }

    fn inputs(&self) -> impl Iterator<Item = &PathBuf> {
        self.manual.iter().chain(&self.roster)
    }

    /// `entries` are those from earlier results, to which the sheet adds.
    pub fn read(
        &self,
        names: Vec<String>,
        rubric: &[RubricItem],
        mut entries: BTreeMap<String, Entries>,
        console: Console,
    ) -> Result<Marking<'_>> {
        ensure!(
            self.export_gradescope.is_none() || names.len() == 1,
            "--export-gradescope takes one submission, and there are {}",
            names.len()
        );
        if let Some(path) = &self.manual {
            Sheet::read(&show(path), &read_text(path)?, &names, rubric)?.apply(&mut entries);
        }
        check_entries(&entries, rubric, console)?;
        let roster = self
            .roster
            .as_deref()
            .map(|path| Roster::read(&show(path), &read_bytes(path)?, self.column.as_deref()).map(Rc::new));
        Ok(Marking { args: self, names, rubric: rubric.to_vec(), entries, roster: roster.transpose()? })
    }
}

/// Saved entries may date from another rubric, or have been edited.
fn check_entries(entries: &BTreeMap<String, Entries>, rubric: &[RubricItem], console: Console) -> Result<()> {
    let mut unused = BTreeMap::new();
    for (name, entries) in entries {
        for (entered, marks) in &entries.entered {
            match rubric.iter().find(|criterion| criterion.name == *entered) {
                Some(RubricItem { out_of, .. }) => ensure!(
                    (0.0..=*out_of).contains(marks),
                    "{name} was given {marks} for `{entered}`, which takes 0 to {out_of}; enter it again with --manual"
                ),
                None => drop(unused.insert(entered, name)),
            }
        }
    }
    for (entered, name) in unused {
        console.warn(format_args!("`{entered}` is not in the rubric, so marks for it, such as {name}'s, do not count"));
    }
    Ok(())
}

impl Marking<'_> {
    /// Writes the one output that needs no program to be run, and gives the console to go on with.
    pub fn write_blank_sheet(
        &self,
        handout: Kind,
        context: &Context,
        is_input: impl Fn(&Path) -> bool,
    ) -> Result<Console> {
        let requests = self.blank_sheet()?.into_iter().collect();
        let exports = Exports::open(requests, context, |path| self.is_input(path) || is_input(path))?;
        let console = exports.console;
        exports.write(&Results::Grade(GradeResults::empty(handout, &self.rubric))).map(|()| console)
    }

    /// Opens our outputs along with the other `requests`.
    pub fn open(
        &self,
        mut requests: Vec<Request>,
        context: &Context,
        is_input: impl Fn(&Path) -> bool,
    ) -> Result<Exports> {
        let roster = self.roster.clone();
        requests.extend(self.blank_sheet()?);
        requests.extend(request(&self.args.export_gradescope, gradescope::write));
        requests.extend(request(&self.args.export_gradebook, move |out, results| match &roster {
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
            // A class can have more students than a process may have open files, so each is only tried.
            for path in &files {
                ensure!(!path.is_dir(), "cannot write {}: it is a folder", show(path));
                Draft::new(path).with_context(|| format!("cannot write {}", show(path)))?;
            }
        }
        Ok(exports)
    }

    fn is_input(&self, resolved: &Path) -> bool {
        self.args.inputs().any(|input| resolve(input) == resolved)
    }

    fn blank_sheet(&self) -> Result<Option<Request>> {
        let Some(path) = self.args.export_manual.clone() else { return Ok(None) };
        let (names, rubric) = (self.names.clone(), self.rubric.clone());
        let ensure_blank = move |names: &[String], rubric: &[RubricItem]| {
            let is_blank = !path.is_file() || manual::is_blank(&read_text(&path)?, names, rubric);
            ensure!(is_blank, "refusing to replace {}, which holds more than this class's blank sheet", show(&path));
            Ok(())
        };
        ensure_blank(&self.names, &self.rubric)?;
        Ok(request(&self.args.export_manual, move |out, _| {
            // Somebody may have started on it while the programs ran.
            ensure_blank(&names, &rubric)?;
            blank_sheet::write(out, &names, &rubric)
        }))
    }

    /// Works out every submission's marks afresh.
    pub fn apply(&self, results: &mut GradeResults) {
        results.rubric = self.rubric.clone();
        results.put_entries(self.entries.clone());
        results.submissions.iter_mut().for_each(|submission| mark::mark(submission, results.handout, &self.rubric));
    }

    pub fn publish(&self, exports: Exports, results: GradeResults) -> Result<Exit> {
        let console = exports.console;
        let feedback = self.args.export_feedback.iter().try_for_each(|folder| self.write_feedback(folder, &results));
        let filling = self.roster.as_ref().map(|roster| roster.fill(&results));
        let exit = exports.publish(&Results::Grade(results))?;
        if let Some(filling) = filling {
            console.say(&filling.summary)?;
            filling.warnings.iter().for_each(|warning| console.warn(warning));
        }
        feedback.map(|()| exit)
    }

    fn write_feedback(&self, folder: &Path, results: &GradeResults) -> Result<()> {
        results.submissions.iter().try_for_each(|submission| {
            let path = folder.join(feedback::file_name(&submission.name, &self.names));
            let written = Draft::new(&path).and_then(|mut draft| {
                draft.file.write_all(feedback::text(submission).as_bytes())?;
                draft.commit()
            });
            written.with_context(|| format!("cannot write {}", show(&path)))
        })
    }
}

fn request(
    path: &Option<PathBuf>,
    render: impl Fn(&mut dyn Write, &GradeResults) -> Result<()> + 'static,
) -> Option<Request> {
    Request::new(path, move |out, results| match results {
        Results::Grade(results) => render(out, results),
        Results::Check(_) => bail!("only the results of `grade` have marks"),
    })
}

//! What `grade` and `report` share: a person's marks coming in, and a class's marks going out.

use std::collections::{BTreeMap, HashMap};
use std::io::Write;
use std::path::{Path, PathBuf};
use std::rc::Rc;

use anyhow::{Result, bail, ensure};

use super::console::Console;
use super::context::Context;
use super::exit::Exit;
use super::exports::Exports;
use super::marking_args::MarkingArgs;
use super::settings::read_text;
use crate::course::identity::Latest;
use crate::course::{self, Column, Names, Roster, Upload, Warnings, manual};
use crate::files::{resolve, show};
use crate::mark::{Choices, Joined, Marker, Remarks, Saved, Scheme};
use crate::report::changes::{self, Before};
use crate::report::export::{Export, Format, is_stream};
use crate::report::html::Desk;
use crate::report::json::{self, Command, Detail};
use crate::report::view::StudentView;
use crate::report::{blank_sheet, feedback, feedback_zip, gradebook, gradescope, late_list};
use crate::results::{GradeResults, Graded, LateRule, Results};

/// The inputs, read and checked before any work is done.
pub struct Marking<'a> {
    args: &'a MarkingArgs,
    /// The submissions that the exports are to cover.
    pub names: Vec<String>,
    pub marker: Marker,
    roster: Option<Rc<Roster>>,
    column: Option<Rc<Column>>,
    /// Who was late, as far as it is known before there are results.
    pub late: HashMap<String, String>,
    pub desk: Option<Desk<'a>>,
}

/// A class on its way to being marked, and what has been learned in putting it together.
pub struct Gathered {
    pub joined: Joined,
    pub latest: Latest,
    pub before: Before,
    pub warnings: Warnings,
}

impl Gathered {
    /// Adds the runs to the record, if one is kept. `latest` knows the students in them.
    pub fn with_record(mut self, args: &MarkingArgs, mut record: Option<Saved>) -> Result<Self> {
        if let Some(Saved { results, .. }) = &mut record {
            self.latest.unite(results);
            self.before.note_first(results);
        }
        if args.record.is_some() {
            self.joined = self.joined.into_record(record)?;
        }
        Ok(self)
    }
}

/// Which submissions a command is about.
pub enum Focus {
    /// `grade` has just tried these, and has the code of those that it finished. The terminal shows no others.
    Ran {
        tried: Vec<String>,
        codes: BTreeMap<String, String>,
    },
    /// All but the record is about this one alone.
    Only(String),
    All,
}

impl<'a> Marking<'a> {
    /// `passed_over` are in the download and not in the `class`, so that a sheet may name them too.
    pub fn read(
        args: &'a MarkingArgs,
        class: &Joined,
        passed_over: Vec<String>,
        (scheme, late_rule): (Scheme, Option<LateRule>),
        roster: Option<Roster>,
    ) -> Result<Self> {
        let names = class.names();
        let known = Names::new(&[names.clone(), passed_over].concat()).with_others(class.other_names());
        let sheets = args
            .manual
            .iter()
            .map(|path| manual::read(&args.sheet_name(path), &read_text(path)?, &known, &scheme.rubric));
        let edits = sheets.collect::<Result<Vec<_>>>()?.concat();
        let marker =
            Marker { scheme, edits, zero_unanswered: args.zero_unanswered, late_rule, choices: Choices::default() };
        let column = roster.as_ref().map(|roster| args.roster.column(roster, args.export_gradebook.is_some()));
        let (roster, column) = (roster.map(Rc::new), column.transpose()?.flatten().map(Rc::new));
        let desk = args.export_desk.as_deref().map(Desk::at);
        Ok(Self { args, names, marker, roster, column, late: HashMap::new(), desk })
    }

    /// Writes the one output that needs no program to be run, and gives the console to go on with.
    pub fn write_blank_sheet(&self, context: &Context, is_input: impl Fn(&Path) -> bool) -> Result<Console> {
        let requests = self.blank_sheet().into_iter().collect();
        let exports = Exports::open(requests, context, |path| self.is_input(path) || is_input(path))?;
        let Scheme { handout, rubric } = &self.marker.scheme;
        let nothing_yet = GradeResults { unfinished: self.names.clone(), ..GradeResults::empty(*handout, rubric) };
        exports.write(&Results::Grade(nothing_yet)).map(|()| exports.console)
    }

    /// Opens our outputs along with the other `requests`.
    pub fn open(
        &self,
        mut requests: Vec<Export>,
        context: &Context,
        is_input: impl Fn(&Path) -> bool,
    ) -> Result<Exports> {
        ensure!(
            self.args.export_gradescope.is_none() || self.names.len() == 1,
            "--export-gradescope takes one submission, and there are {}; `report --only` takes one",
            self.names.len()
        );
        let roster = self.roster.clone().zip(self.column.clone());
        let replaced = self.args.export_gradebook.clone();
        let gradebook = Format::Gradebook { roster_headings: self.upload().map(|upload| upload.headings()) };
        let form = self.args.feedback_format.unwrap_or_default();
        requests.extend(self.blank_sheet());
        requests.extend(request(&self.args.export_gradescope, Format::Gradescope, |out, results| {
            gradescope::write(out, results.submissions.first().map(StudentView::new).as_ref())
        }));
        requests.extend(request(&self.args.export_gradebook, gradebook, move |out, results| match &roster {
            Some((roster, column)) => {
                let upload = Upload { roster, column };
                upload.write(out, &course::fill(&upload, results, &comment).rows)
            }
            None => gradebook::write(out, results, replaced.as_deref().filter(|path| path.is_file())),
        }));
        requests.extend(request(&self.feedback_zip().cloned(), Format::FeedbackZip, move |out, results| {
            feedback_zip::write(out, results, form.ending(), &|graded| form.render(graded))
        }));
        let is_input = |path: &Path| self.is_input(path) || is_input(path);
        let others: Vec<_> =
            Exports::paths(&requests).iter().chain(&context.settings.file).map(|path| resolve(path)).collect();
        let exports = Exports::open(requests, context, is_input)?;
        let require_free = |what: &str, path: &Path| {
            let resolved = resolve(path);
            ensure!(path.as_os_str() != "-", "{what} cannot go to standard output");
            ensure!(!is_input(&resolved), "refusing to write {what} to {}, which is also an input", show(path));
            ensure!(!others.contains(&resolved), "two reports cannot both go to {}", show(path));
            Ok(())
        };
        if let Some(record) = &self.args.record {
            require_free("the record", record)?;
            Format::Json(Command::Grade).try_path(record)?;
        }
        if let Some(folder) = self.feedback_folder() {
            ensure!(folder.as_os_str() != "-", "--export-feedback takes a folder, not standard output");
            let names = Names::new(&self.names);
            let files: Vec<_> = self.names.iter().map(|name| folder.join(form.file_name(name, &names))).collect();
            [folder].into_iter().chain(&files).try_for_each(|path| require_free("feedback", path))?;
            files.iter().try_for_each(|path| form.format().try_path(path))?;
        }
        if let Some(desk) = &self.desk {
            desk.paths().iter().try_for_each(|path| require_free("a desk", path))?;
            desk.try_path()?;
        }
        Ok(exports)
    }

    fn upload(&self) -> Option<Upload<'_>> {
        Some(Upload { roster: self.roster.as_ref()?, column: self.column.as_ref()? })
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

    /// Works out the marks, with all that must be kept of the file that `--export-json` is about to replace.
    pub fn conclude(&self, class: Gathered, replaced: Option<&Path>, detail: Detail) -> Result<Concluded> {
        let Gathered { mut joined, mut latest, mut before, mut warnings } = class;
        let detail = if joined.has_unfinished() { detail } else { Detail::Outline };
        if let Some(mut old) = replaced.map_or(Ok(None), |path| json::read_replaced(path, detail, &mut warnings))? {
            latest.unite(&mut old.results);
            before.note(&old.results);
            joined.rescue(old)?;
        }
        self.roster.as_ref().inspect(|roster| drop(roster.annotate(joined.deliveries())));
        let (results, remarks) = self.marker.conclude(joined)?;
        Ok(Concluded { changes: before.changes(&results), results, remarks, warnings })
    }

    /// Saves the record and writes every report. `turn` keeps other commands waiting until the results are saved.
    pub fn publish(&self, mut exports: Exports, class: Gathered, focus: &Focus, turn: impl Sized) -> Result<Exit> {
        let console = exports.console;
        let Concluded { mut results, changes, remarks, mut warnings } =
            self.conclude(class, exports.saved_results(), Detail::Whole)?;
        if let Some(path) = &self.args.record {
            Format::Json(Command::Grade).replace(path, |out| Ok(json::write_grade(out, &results)?))?;
        }
        results.record = None;
        let (tried, codes) = match focus {
            Focus::Ran { tried, codes } => (&tried[..], codes),
            Focus::Only(_) | Focus::All => (&[][..], &BTreeMap::new()),
        };
        if let Focus::Only(name) = focus {
            results = results.narrowed(|other| other == name);
        }
        let was_tried = |name: &String| tried.binary_search(name).is_ok();
        let shown = (!tried.is_empty() && tried.len() < results.names().len())
            .then(|| Results::Grade(results.narrowed(was_tried)));

        self.feedback_zip().inspect(|_| feedback_zip::warn(&results, &mut warnings));
        let feedback = self.feedback_folder().iter().try_for_each(|folder| self.write_feedback(folder, &results));
        let is_cut_short = results.unfinished.iter().any(was_tried);
        let spared_desk = self.desk.as_ref().filter(|_| is_cut_short).and_then(Desk::earlier_index);
        let spared = if is_cut_short { exports.spare_earlier_results() } else { Vec::new() };
        let gradebook = self.args.export_gradebook.as_ref().filter(|path| !spared.contains(path));
        let filling = gradebook.and(self.upload()).map(|upload| course::fill(&upload, &results, &comment));
        let (late, old_marks) = (late_list::text(&results), gradebook.and_then(|path| self.marks_in(path)));
        let results = Results::Grade(results);
        let mut failures = exports.write_files(&results);
        drop(turn);

        failures.extend(feedback.err());
        if let (Some(desk), None, Results::Grade(results)) = (&self.desk, &spared_desk, &results) {
            failures.extend(desk.write(results, codes, &mut warnings).err());
        }
        let exit = exports.announce(&results, shown.as_ref().unwrap_or(&results), failures)?;
        if changes.is_none() && !matches!(focus, Focus::Ran { .. }) {
            console.say("No marks changed.")?;
        }
        let in_gradebook = gradebook
            .zip(old_marks)
            .and_then(|(path, old)| changes::in_gradebook(&show(path), &old, &self.marks_in(path)?));
        // A mark that has changed is never passed over, though `--quiet` keeps it off standard output.
        let aloud = Console { quiet: false, use_stderr: console.use_stderr || console.quiet, ..console };
        changes.iter().chain(&in_gradebook).try_for_each(|changes| aloud.say(changes))?;
        remarks.notes.iter().try_for_each(|note| Console { use_stderr: true, ..console }.say(note))?;
        remarks.warnings.into_iter().chain(warnings.texts()).for_each(|warning| console.warn(warning));
        for file in spared.iter().chain(&spared_desk).map(|path| show(path)) {
            console.warn(format_args!("{file} is left as it was, from an earlier run, since this one did not finish"));
        }
        filling.iter().map(|filling| &filling.summary).chain(&late).try_for_each(|text| console.say(text))?;
        filling.iter().flat_map(|filling| filling.warnings.texts()).for_each(|warning| console.warn(warning));
        Ok(exit)
    }

    /// Each student's mark in the gradebook that is now at `path`.
    fn marks_in(&self, path: &Path) -> Option<BTreeMap<String, String>> {
        let path = Some(path).filter(|path| path.is_file() && !is_stream(path))?;
        self.upload().map_or_else(|| gradebook::marks_in(path), |upload| upload.marks_in(&std::fs::read(path).ok()?))
    }

    fn write_feedback(&self, folder: &Path, results: &GradeResults) -> Result<()> {
        let (form, names) = (self.args.feedback_format.unwrap_or_default(), Names::new(&self.names));
        results.submissions.iter().try_for_each(|graded| {
            let path = folder.join(form.file_name(&graded.name, &names));
            form.format().replace(&path, |out| Ok(out.write_all(&form.render(graded)?)?))
        })
    }
}

pub struct Concluded {
    results: GradeResults,
    changes: Option<String>,
    remarks: Remarks,
    warnings: Warnings,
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

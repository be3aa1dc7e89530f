//! What goes into a roster's column of marks, and what a person should know about it.

use std::collections::HashMap;

use super::column::Column;
use super::matching::{self, Match};
use super::roster::{Edits, Roster};
use super::student::Student;
use super::table::{Row, key, number};
use super::warnings::Warnings;
use crate::results::{GradeResults, Graded};

/// What sites write in a cell, as keys: for a student who need not hand in, and for one who has no mark yet.
const EXCUSED: [&str; 4] = ["ex", "excused", "exempt", "exempted"];
const UNMARKED: [&str; 4] = ["", "needsgrading", "needsmarking", "inprogress"];
/// Starts our part of a comment, so that a later run replaces it and leaves what a person wrote before it.
const OWN_COMMENT: &str = "<p>Marked with mazegrade.";

#[derive(Default)]
pub struct Filling {
    pub edits: Edits,
    pub summary: String,
    pub warnings: Warnings,
}

/// `comment` gives the text for a roster that has a column for feedback.
pub fn fill(roster: &Roster, column: &Column, results: &GradeResults, comment: &dyn Fn(&Graded) -> String) -> Filling {
    let graded: HashMap<_, _> = results.submissions.iter().map(|graded| (graded.name.as_str(), graded)).collect();
    let names = results.names();
    let sender = |name: &str| graded.get(name).and_then(|graded| graded.delivery.sender.as_ref());
    let senders: Vec<_> = names.iter().map(|name| (name.as_str(), sender(name))).collect();
    let mut filler =
        Filler { roster, column, has_comma: has_decimal_comma(roster, column), filling: Filling::default() };
    let mut own = vec![Vec::new(); roster.register.students.len()];
    for (name, found) in names.iter().zip(matching::find(&roster.register, &senders)) {
        match found {
            Match::Found(students) => students.into_iter().for_each(|at| own[at].push(name.as_str())),
            Match::Nobody => filler.warn("submissions that match no student", name),
            Match::Several => filler.warn("submissions that match several students, and so were left out", name),
            Match::Disagrees(_) => filler.warn(
                "submissions whose id and name disagree; if they are teams, give the members with --teams",
                format!("{name}: {}", roster.describe(&found)),
            ),
        }
    }
    let (mut filled, mut late) = (0, String::new());
    for (student @ Student { label, .. }, own) in roster.register.students.iter().zip(own) {
        let row = &roster.table.rows[student.row];
        let settled = own.first().and_then(|name| graded.get(name)).filter(|graded| graded.pending == 0.0);
        match (own.len(), settled) {
            (0, _) if is_excused(row, column) => {}
            _ if is_excused(row, column) => filler.warn("students who are excused, and stay so", label),
            (0, _) => filler.warn("students with no submission", label),
            (1, None) => filler.warn("students left as they were, since their marks are pending", label),
            (1, Some(graded)) => {
                filler.mark(row, label, graded);
                filler.comment(row, || comment(graded));
                late.extend(graded.delivery.late.as_ref().map(|how| format!("\n  {label}: {how}")));
                filled += 1;
            }
            _ => filler
                .warn("students left as they were, with several submissions", format!("{label}: {}", own.join(", "))),
        }
    }
    filler.check_column(results);
    filler.add_column();
    let late = if late.is_empty() { late } else { format!("\nLate, which costs nothing unless you adjust it:{late}") };
    let (heading, students) = (&column.heading, roster.register.students.len());
    Filling {
        summary: format!("Filled in `{heading}` for {filled} of {students} on the roster.{late}"),
        ..filler.filling
    }
}

fn is_excused(row: &Row, column: &Column) -> bool {
    EXCUSED.contains(&key(row.cell(column.at)).as_str())
}

fn has_decimal_comma(roster: &Roster, column: &Column) -> bool {
    let mut samples = roster.table.rows.iter().map(|row| row.cell(column.at)).chain(column.maximum.as_deref());
    samples.any(|text| text.contains(',') && number(text).is_some())
}

struct Filler<'a> {
    roster: &'a Roster,
    column: &'a Column,
    has_comma: bool,
    filling: Filling,
}

impl Filler<'_> {
    fn warn(&mut self, title: &str, item: impl Into<String>) {
        self.filling.warnings.add(title, item);
    }

    fn set(&mut self, row: &Row, column: usize, text: String) {
        self.filling.edits.entry(row.line).or_default().push((column, text));
    }

    fn mark(&mut self, row: &Row, label: &str, graded: &Graded) {
        let (earned, most) = match self.column.out_of() {
            Some(maximum) if self.column.scales && graded.out_of > 0.0 => {
                ((graded.marks * maximum / graded.out_of * 100.0).round() / 100.0, maximum)
            }
            maximum => (graded.marks, maximum.unwrap_or(0.0).max(graded.out_of)),
        };
        let marks = if self.roster.is_from_moodle() { earned.min(most) } else { earned };
        if marks < earned {
            self.warn("bonuses capped, since Moodle refuses more", format!("{label} earned {earned}"));
        }
        let old = row.cell(self.column.at);
        if !UNMARKED.contains(&key(old).as_str()) && number(old) != Some(marks) {
            self.warn("marks in the roster that were replaced", format!("{label} had {old}"));
        }
        self.set(row, self.column.at, marks.to_string().replace('.', if self.has_comma { "," } else { "." }));
    }

    /// Moodle and Blackboard take a comment as HTML.
    fn comment(&mut self, row: &Row, text: impl FnOnce() -> String) {
        let Some(at) = self.roster.column("feedbackcomments").or(self.roster.column("feedbacktolearner")) else {
            return;
        };
        let (before, own) = row.cell(at).split_once(OWN_COMMENT).unwrap_or((row.cell(at), ""));
        let after = own.split_once("</p>").map_or("", |(_, after)| after);
        let text = text();
        let lines = maud::html! { @for line in text.lines() { br; (line) } }.into_string();
        let comment = format!("{before}{OWN_COMMENT}{lines}</p>{after}");
        self.set(row, at, comment);
    }

    fn check_column(&mut self, results: &GradeResults) {
        let (heading, warnings) = (&self.column.heading, &mut self.filling.warnings);
        let scales = self.column.out_of().zip(results.submissions.first().map(|first| first.out_of));
        if let Some((theirs, ours)) = scales.filter(|(theirs, ours)| theirs != ours && !self.column.scales) {
            warnings.say(format!(
                "`{heading}` is out of {theirs}, but the marks are out of {ours} and were not scaled; --scale scales them"
            ));
        }
        if self.roster.column("id").is_some() && self.column.is_ignored_by_canvas() {
            warnings.say(format!(
                "Canvas will ignore the column `{heading}`, which it takes for one of its own totals; \
                 rename the assignment there, or choose another column"
            ));
        }
    }

    fn add_column(&mut self) {
        let (table, Column { at, heading, .. }) = (&self.roster.table, self.column);
        if *at == table.header.cells.len() {
            self.set(&table.header, *at, heading.clone());
            for row in &table.rows {
                self.filling.edits.entry(row.line).or_insert_with(|| vec![(*at, String::new())]);
            }
        }
    }
}

//! What goes into a roster's column of marks, and what a person should know about it.

use std::collections::HashMap;

use super::column::Column;
use super::matching::{self, Match};
use super::roster::Roster;
use super::student::Student;
use super::table::{Row, key, number};
use super::upload::{Filled, Upload};
use super::warnings::Warnings;
use crate::pattern::pattern;
use crate::results::{GradeResults, Graded, Standing};

/// What sites write in a cell, as keys: for a student who need not hand in, and for one who has no mark yet.
const EXCUSED: [&str; 4] = ["ex", "excused", "exempt", "exempted"];
const UNMARKED: [&str; 4] = ["", "needsgrading", "needsmarking", "inprogress"];
/// These stand around our part of a comment, so that a later run replaces it and leaves what a person wrote. They are
/// words, since Moodle strips tags from what it exports.
const OPENING: &str = "Marked with mazegrade.";
const CLOSING: &str = "(End of marks.)";

#[derive(Default)]
pub struct Filling {
    pub rows: Vec<Filled>,
    pub summary: String,
    pub warnings: Warnings,
}

/// `comment` gives the text for a roster that has a column for feedback.
pub fn fill(upload: &Upload, results: &GradeResults, comment: &dyn Fn(&Graded) -> String) -> Filling {
    let Upload { roster, column } = *upload;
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
    for (student @ Student { label, .. }, own) in roster.register.students.iter().zip(own) {
        let row = &roster.table.rows[student.row];
        let settled =
            own.first().and_then(|name| graded.get(name)).filter(|graded| graded.standing() == Standing::Final);
        match (own.len(), settled) {
            (0, _) if is_excused(row, column) => {}
            _ if is_excused(row, column) => filler.warn("students who are excused, and stay so", label),
            (0, _) => filler.warn("students with no submission", label),
            (1, None) => filler.warn("students left as they were, since their marks are pending", label),
            (1, Some(graded)) => {
                let mark = filler.mark(row, label, graded);
                let comment = upload.comment_column().map(|at| filler.comment(row.cell(at), label, &comment(graded)));
                filler.filling.rows.push(Filled { row: student.row, mark, comment });
            }
            _ => filler
                .warn("students left as they were, with several submissions", format!("{label}: {}", own.join(", "))),
        }
    }
    filler.check_column(results);
    let (heading, filled, students) = (&column.heading, filler.filling.rows.len(), roster.register.students.len());
    Filling { summary: format!("Filled in `{heading}` for {filled} of {students} on the roster."), ..filler.filling }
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

    fn mark(&mut self, row: &Row, label: &str, graded: &Graded) -> String {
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
        marks.to_string().replace('.', if self.has_comma { "," } else { "." })
    }

    /// The `old` cell, with `text` as HTML in the place of our part.
    fn comment(&mut self, old: &str, label: &str, text: &str) -> String {
        let text = text.replace(OPENING, "").replace(CLOSING, "");
        let own = maud::html! { p { (OPENING) @for line in text.lines() { " " br; (line) } " " br; (CLOSING) } };
        let part = pattern!(r"(?s)(?:<p>)?Marked with mazegrade\..*?(\(End of marks\.\)(?:</p>)?|</p>|$)");
        let mut own = Some(own.into_string());
        let mut comment = part
            .replace_all(old, |found: &regex::Captures| {
                // Release 0.1.0 wrote no closing words, so what follows its part cannot be told from it.
                if found[1].is_empty() {
                    self.warn("comments that were replaced to their end", format!("{label} had: {}", &found[0]));
                }
                own.take().unwrap_or_default()
            })
            .into_owned();
        comment.extend(own);
        comment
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
}

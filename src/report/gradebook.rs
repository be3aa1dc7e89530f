//! A row of marks for each submission. What is pending stays empty, and so does its total.

use std::io::Write;

use anyhow::Result;

use super::spreadsheet::{self, text};
use crate::results::{GradeResults, Graded};

pub fn write(out: &mut dyn Write, results: &GradeResults) -> Result<()> {
    let criteria = results.rubric.iter().map(|criterion| criterion.name.to_string());
    let headings = ["name", "status", "marks", "out_of", "pending"].map(String::from).into_iter().chain(criteria);
    let closing = ["comment", "review", "adjust", "lowest", "highest"].map(String::from);
    let has_late = results.submissions.iter().any(|submission| submission.delivery.late.is_some());
    let closing = closing.into_iter().chain(has_late.then(|| "late".into()));
    let header: Vec<_> = headings.chain(closing).map(|heading| text(&heading)).collect();
    let row = |submission: &Graded| {
        let late = has_late.then(|| text(submission.delivery.late.as_deref().unwrap_or_default()));
        row(submission).into_iter().chain(late).collect()
    };
    let not_graded = |name: &String| [vec![text(name), "not graded".into()], vec![String::new(); header.len() - 2]];
    let unfinished: Vec<_> = results.unfinished.iter().map(|name| not_graded(name).concat()).collect();
    spreadsheet::write(out, &[vec![header], results.submissions.iter().map(row).collect(), unfinished].concat())
}

fn row(submission: &Graded) -> Vec<String> {
    let Graded { name, marks, out_of, pending, lowest, highest, criteria, entries, review, earlier, .. } = submission;
    let (status, total) = if *pending > 0.0 { ("pending", None) } else { ("final", Some(*marks)) };
    let status = if *earlier { "earlier" } else { status };
    let numbers = [total, Some(*out_of), Some(*pending)].into_iter().chain(criteria.iter().map(|marks| marks.marks));
    let numbers = numbers.map(|number| number.map(|number| number.to_string()).unwrap_or_default());
    let adjust = entries.adjust.map(|adjust| text(&adjust.to_string())).unwrap_or_default();
    let closing = [text(&entries.comment), text(&review.join("; ")), adjust, lowest.to_string(), highest.to_string()];
    [text(name), status.into()].into_iter().chain(numbers).chain(closing).collect()
}

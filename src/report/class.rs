//! Sentences and groupings about a graded class that several formats share.

use std::collections::BTreeMap;

use super::sketch::sketch;
use crate::results::{Excerpt, Finding, GradeResults, Graded, Picture, Run, Verdict, count};

pub fn grade_summary(results: &GradeResults) -> String {
    let submissions = &results.submissions;
    let correct = submissions.iter().filter(|submission| submission.is_correct()).count();
    let to_review = submissions.iter().filter(|submission| !submission.review.is_empty()).count();
    let others =
        [(submissions.len() - correct, "not"), (to_review, "to review"), (results.unfinished.len(), "not graded")];
    let others: String =
        others.iter().filter(|(number, _)| *number > 0).map(|(number, words)| format!(", {number} {words}")).collect();
    format!(
        "{}: {correct} correct on every case{others}",
        count(submissions.len() + results.unfinished.len(), "submission")
    )
}

/// `60.5/100 (45 pending)`.
pub fn marks(submission: &Graded) -> String {
    let pending = if submission.pending > 0.0 { format!(" ({} pending)", submission.pending) } else { String::new() };
    format!("{}/{}{pending}", submission.marks, submission.out_of)
}

/// The submissions that are not correct, by their main mistake, the commonest first.
pub fn by_mistake(results: &GradeResults) -> Vec<(&'static str, Vec<&Graded>)> {
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for submission in &results.submissions {
        if let Some(run) = submission.main_fault() {
            groups.entry(run.mistake()).or_default().push(submission);
        }
    }
    let mut groups: Vec<_> = groups.into_iter().collect();
    groups.sort_by_key(|(_, members)| std::cmp::Reverse(members.len()));
    groups
}

/// All that there is to say about a run that is not correct, as plain text.
pub fn account(run: &Run) -> String {
    let picture = run.evidence.as_ref().and_then(|evidence| evidence.picture.as_ref());
    describe(run.verdict, run.note.as_deref(), &run.findings, picture)
}

/// How a run ended, each finding with the lines that it is about, and the maze.
pub fn describe(verdict: Verdict, note: Option<&str>, findings: &[Finding], picture: Option<&Picture>) -> String {
    let mut lines = Vec::new();
    lines.extend(note.filter(|_| verdict != Verdict::Wrong).map(|note| format!("{}: {note}", verdict.name())));
    for finding in findings {
        lines.push(format!("{}: {}", finding.kind.name(), finding.message));
        lines.extend(finding.printed.iter().flat_map(excerpt));
    }
    lines.extend(note.filter(|_| verdict == Verdict::Wrong).map(|note| format!("Also, {note}")));
    lines.extend(picture.map(sketch));
    lines.join("\n")
}

fn excerpt(Excerpt { first_line, line, lines }: &Excerpt) -> impl Iterator<Item = String> {
    let width = first_line.saturating_add(lines.len()).to_string().len();
    let numbered = lines.iter().enumerate().map(move |(index, text)| (first_line.saturating_add(index), text));
    numbered.map(move |(number, text)| {
        format!("  {} {number:>width$} | {text}", if number == *line { '>' } else { ' ' }).trim_end().to_owned()
    })
}

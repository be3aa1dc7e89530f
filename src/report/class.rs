//! Sentences and groupings about a graded class that several formats share.

use super::sketch::beside_a_right_route;
use super::view::ClassView;
use crate::results::{Excerpt, Finding, Marks, Outcome, Picture, Run, Settled, Suggestion, Total, Verdict, count};

/// Each submission is in one part, so the parts add up.
pub fn grade_summary(class: &ClassView) -> String {
    let settled = || class.members.iter().filter(|member| member.review.is_empty());
    let with = |outcome| settled().filter(|member| member.student.standing() == outcome).count();
    let (all, correct, marked) = (class.members.len(), with(Outcome::Correct), with(Outcome::Marked));
    let others = [
        (settled().count() - correct - marked, "not"),
        (marked, "marked by a person"),
        (all - settled().count(), "to review"),
        (class.unfinished.len(), "not graded"),
    ];
    let others: String =
        others.iter().filter(|(number, _)| *number > 0).map(|(number, words)| format!(", {number} {words}")).collect();
    let earlier = match class.students().filter(|student| student.earlier).count() {
        0 => String::new(),
        number => format!(" ({number} of them from an earlier run)"),
    };
    format!("{}: {correct} correct on every case{others}{earlier}", count(all + class.unfinished.len(), "submission"))
}

/// To be said before all else, since the marks may be of the wrong assignment.
pub fn suggestion(class: &ClassView) -> Option<String> {
    let (Suggestion { habit, remedy }, number) = class.suggestion?;
    let all = class.members.len();
    Some(format!(
        "{number} of {all} programs {habit}. If your assignment allows that, {remedy} in mazegrade.toml, and grade again."
    ))
}

/// `60.5/100 (45 pending)`, and `0/100 (100 pending: 71 to 100 in the end)` where more than that is known.
pub fn marks(Total { marks, out_of, pending, lowest, highest }: Total) -> String {
    let is_wide_open = lowest == marks && (marks + pending - highest).abs() < 1e-6;
    match (pending > 0.0, is_wide_open) {
        (false, _) => format!("{marks}/{out_of}"),
        (true, true) => format!("{marks}/{out_of} ({pending} pending)"),
        (true, false) => format!("{marks}/{out_of} ({pending} pending: {lowest} to {highest} in the end)"),
    }
}

/// `15`, `pending`, or `pending (28.5 to 30)` where some of its cases are settled.
pub fn criterion(Marks { marks, out_of, range, .. }: &Marks) -> String {
    match (marks, range.filter(|&range| range != [0.0, *out_of])) {
        (Some(marks), _) => marks.to_string(),
        (None, None) => "pending".into(),
        (None, Some([lowest, highest])) => format!("pending ({lowest} to {highest})"),
    }
}

const RULED_WRONG: &str = "a person judged it to be wrong";

fn is_ruled_wrong(run: &Run) -> bool {
    run.settled == Some(Settled::Wrong) && run.outcome() == Outcome::WRONG
}

/// One sentence on a run that is not correct.
pub fn gist(run: &Run) -> &str {
    if is_ruled_wrong(run) { RULED_WRONG } else { run.headline() }
}

/// All that there is to say about a run that is not correct, as plain text.
pub fn account(run: &Run) -> String {
    let picture = run.evidence().and_then(|evidence| evidence.picture);
    if is_ruled_wrong(run) {
        return format!("wrong: {RULED_WRONG}\n{}", describe(Verdict::Wrong, None, &run.findings, picture.as_ref()));
    }
    describe(run.verdict, run.note.as_deref(), &run.findings, picture.as_ref())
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
    lines.extend(picture.map(beside_a_right_route));
    lines.join("\n")
}

fn excerpt(Excerpt { first_line, line, lines }: &Excerpt) -> impl Iterator<Item = String> {
    let width = first_line.saturating_add(lines.len()).to_string().len();
    let numbered = lines.iter().enumerate().map(move |(index, text)| (first_line.saturating_add(index), text));
    numbered.map(move |(number, text)| {
        format!("  {} {number:>width$} | {text}", if number == *line { '>' } else { ' ' }).trim_end().to_owned()
    })
}

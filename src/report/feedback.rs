//! What a student is told, as text.

use sha2::{Digest, Sha256};

use super::account;
use super::class::{account, criterion, describe, gist};
use super::view::StudentView;
use crate::results::{
    Basis, Evidence, Finding, Marks, Outcome, Ranked, Run, Smallest, Total, Verdict, count, rank, visible,
    visible_lines,
};

/// A name that is safe on any system. One that had to change, or that another shares but for its
/// case, ends in a hash of the original, so a regrade of a few never takes another student's file.
pub fn safe_name(name: &str, all: &[String]) -> String {
    let is_safe = |at: usize, c: char| c.is_alphanumeric() || (at > 0 && "-_.,@ ".contains(c));
    let mut safe: String = name.char_indices().map(|(at, c)| if is_safe(at, c) { c } else { '_' }).collect();
    safe.truncate(safe.floor_char_boundary(150));
    let stem = safe.split('.').next().unwrap_or_default().trim_end_matches(char::is_numeric).to_lowercase();
    if ["con", "prn", "aux", "nul", "com", "lpt"].contains(&stem.as_str()) || safe.is_empty() {
        safe.insert(0, '_');
    }
    let lower = name.to_lowercase();
    if safe != name || all.iter().any(|other| other != name && other.to_lowercase() == lower) {
        safe.push('~');
        safe.extend(Sha256::digest(name).iter().take(6).map(|byte| format!("{byte:02x}")));
    }
    safe
}

pub fn text(student: &StudentView) -> String {
    let mut parts = vec![format!("Feedback for {}", visible(student.name))];
    parts.extend(student.earlier.then(|| "This is from an earlier run: the latest did not finish.".into()));
    parts.extend(account::diagnosis(student));
    parts.extend(where_marks_went(student));
    parts.push(marks(student));
    parts.extend(block("Handed in", &student.remarks.join(", ")));
    parts.extend(block("A person has yet to look at your work, because", &student.waiting.join("\n")));
    parts.extend(block("Comment", student.comment));
    match student.unrun {
        Some(why) => {
            parts.push(format!("Your program could not be run: {why}"));
            parts.extend(block("Build log", student.build_log));
        }
        None => parts.extend(cases(student)),
    }
    parts.extend(block("We supplied this so that your program would build here", &student.repairs.join("\n")));
    visible_lines(&parts.join("\n\n")) + "\n"
}

/// The main mistake, the losses, the marks and the comment, for a site's own box of comments.
pub fn summary(student: &StudentView) -> String {
    let criteria = student.criteria.iter().map(|marks| format!("{} {}/{}", marks.name, criterion(marks), marks.out_of));
    let adjust = student.adjust.map(|adjust| format!("adjustment {adjust}"));
    let by_runs = student.criteria.iter().filter(|marks| marks.marks.is_some() && marks.basis == Basis::Runs);
    let losses = by_runs
        .flat_map(account::of_criterion)
        .map(|line| format!("{} {}: {}.", line.signed(), line.criterion, line.words));
    let main = student.unrun.map(|why| format!("Your program could not be run: {why}")).or(account::diagnosis(student));
    let marks = format!("Marks: {}.", criteria.chain(adjust).collect::<Vec<_>>().join(", "));
    let comment = (!student.comment.is_empty()).then(|| student.comment.into());
    visible_lines(&main.into_iter().chain(losses).chain([marks]).chain(comment).collect::<Vec<_>>().join("\n"))
}

pub(super) fn where_marks_went(student: &StudentView) -> Option<String> {
    let lines = account::lines(student);
    let width = lines.iter().map(|line| line.criterion.chars().count()).max()?;
    let row = |marks: String, criterion: &str, words: &str| format!("{marks:>7}  {criterion:width$}  {words}");
    let rows = lines.iter().map(|line| row(line.signed(), &line.criterion, &line.words));
    let total = if student.total.pending > 0.0 { "so far" } else { "in all" };
    let (first, last) =
        (row(account::possible(student).to_string(), "", "available"), row(student.total.marks.to_string(), "", total));
    Some(format!("Where the marks went:\n{}", Vec::from_iter([first].into_iter().chain(rows).chain([last])).join("\n")))
}

pub(super) fn marks(StudentView { total, criteria, .. }: &StudentView) -> String {
    let Total { marks, out_of, pending, lowest, highest } = *total;
    let mut lines = vec![match pending > 0.0 {
        true => format!("Marks so far, not final: {marks}, with {pending} pending (out of {out_of})"),
        false => format!("Marks: {marks}/{out_of}"),
    }];
    let width = criteria.iter().map(|criterion| criterion.name.to_string().chars().count()).max().unwrap_or(0);
    lines.extend(criteria.iter().map(|Marks { name, marks, out_of, range, basis, .. }| {
        let remark = match (range, basis) {
            (Some([lowest, highest]), _) if *lowest > 0.0 || highest < out_of => format!("  ({lowest} to {highest})"),
            (None, Basis::Person) => "  (entered by a person)".into(),
            _ => String::new(),
        };
        let marks = marks.map_or("pending".into(), |marks| marks.to_string());
        format!("  {:width$}  {marks:>7}/{out_of}{remark}", name.to_string())
    }));
    if pending > 0.0 {
        let required =
            criteria.iter().find(|criterion| criterion.required && criterion.marks.is_none() && lowest > 0.0);
        let unless = required.map(|required| format!(", unless {} gets 0", required.name)).unwrap_or_default();
        lines.push(format!("Once a person has decided what is pending, you will have {lowest} to {highest}{unless}."));
    }
    lines.join("\n")
}

/// `Correct on 17 of 20 cases.`, and what became of any that could not be judged.
fn tally(outcomes: impl Iterator<Item = Outcome> + Clone, noun: &str) -> Option<String> {
    let with = |wanted| outcomes.clone().filter(|&outcome| outcome == wanted).count();
    let (marked, pending) = (with(Outcome::Marked), with(Outcome::NeedsReview));
    let judged = outcomes.clone().count() - marked;
    let sentences = [
        (judged > 0).then(|| format!("Correct on {} of {}.", with(Outcome::Correct), count(judged, noun))),
        (pending > 0).then(|| format!("A person has yet to judge {pending} of them.")),
        (marked > 0).then(|| format!("A person gave the marks for {}.", count(marked, noun))),
    ];
    Some(sentences.into_iter().flatten().collect::<Vec<_>>().join(" ")).filter(|text| !text.is_empty())
}

fn cases(StudentView { open, hidden, smallest, .. }: &StudentView) -> Vec<String> {
    let tallies = [tally(open.iter().map(|run| run.outcome()), "case"), tally(hidden.iter().copied(), "hidden case")];
    let mut parts: Vec<_> = tallies.into_iter().flatten().collect();
    let mut correct = open.iter().filter(|run| run.verdict == Verdict::Correct && run.settled.is_none());
    parts.extend(correct.find_map(|run| Some(format!("After its answer on {}, {}", run.name, run.note.as_ref()?))));
    if let Some(smallest) = smallest {
        parts.push(format!("== The smallest maze found that shows the mistake ({}) ==", count(smallest.cells, "cell")));
        parts.extend(exhibit(smallest));
    }
    parts.extend(faults(open, &|_| Vec::new()));
    parts
}

pub(super) fn exhibit(Smallest { maze, findings, verdict, note, output, picture, .. }: &Smallest) -> Vec<String> {
    let account = describe(*verdict, note.as_deref(), findings, picture.as_ref());
    let evidence = Evidence { input: maze.clone(), output: output.clone(), ..Evidence::default() };
    [account].into_iter().chain(in_and_out(findings, &evidence)).collect()
}

/// For each way in which runs are not correct, the smallest maze in full and a line for each of the others.
pub(super) fn faults(runs: &[&Run], notes: &dyn Fn(&Run) -> Vec<String>) -> Vec<String> {
    let mut parts = Vec::new();
    for Ranked { outcome, .. } in rank(runs.iter().map(|run| (run.outcome(), false))) {
        let mut alike: Vec<_> =
            runs.iter().filter(|run| run.outcome() == outcome && outcome != Outcome::Marked).collect();
        alike.sort_by_cached_key(|run| run.evidence().map_or(usize::MAX, |kept| kept.input.len()));
        let Some((smallest, others)) = alike.split_first() else { continue };
        parts.push(format!("== {} ==", smallest.name));
        parts.extend(in_full(smallest).into_iter().chain(notes(smallest)));
        let others = others.iter().map(|run| format!("{}: {}", run.name, gist(run)));
        parts.extend(block(&format!("Also {outcome}"), &Vec::from_iter(others).join("\n")));
    }
    parts
}

pub(super) fn in_full(run: &Run) -> Vec<String> {
    let evidence = run.evidence().map(|kept| in_and_out(&run.findings, &kept)).unwrap_or_default();
    [account(run).trim_end().into()].into_iter().chain(evidence).collect()
}

/// The maze, what was typed, and the end of the output unless a finding already quotes the place.
fn in_and_out(findings: &[Finding], Evidence { input, typed, output, stderr, .. }: &Evidence) -> Vec<String> {
    let is_quoted = findings.iter().any(|finding| finding.printed.is_some());
    // Not indented, so that it can be pasted as input.
    let pasted =
        |title: &str, text: &str| (!text.is_empty()).then(|| format!("{title}:\n{}", text.trim_end_matches('\n')));
    let parts = [
        pasted("The maze", input).filter(|_| !typed.contains(input)),
        pasted("What was typed", typed),
        block("Your program printed", &last_lines(output)).filter(|_| !is_quoted),
        block("On standard error", &last_lines(stderr)),
    ];
    parts.into_iter().flatten().collect()
}

fn last_lines(text: &str) -> String {
    const MOST: usize = 20;
    let lines: Vec<_> = text.lines().collect();
    match lines.len().saturating_sub(MOST) {
        0 => text.into(),
        cut => format!("[{} left out]\n{}", count(cut, "line"), lines[cut..].join("\n")),
    }
}

pub(super) fn block(title: &str, text: &str) -> Option<String> {
    (!text.trim().is_empty()).then(|| format!("{title}:\n  {}", text.trim_end().replace('\n', "\n  ")))
}

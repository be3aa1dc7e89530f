//! What a student is told, as text.

use sha2::{Digest, Sha256};

use super::class::{account, criterion, describe, gist};
use super::view::StudentView;
use crate::results::{
    Basis, Credit, Criterion, Finding, Marks, Outcome, Smallest, Total, Verdict, count, visible, visible_lines,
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
    parts.extend(block("Handed in", &student.remarks.join(", ")));
    parts.push(marks(student));
    parts.extend(block("A person has yet to look, because", &student.waiting.join("\n")));
    parts.extend(block("Comment", student.comment));
    parts.extend(block("To build your program here, this was supplied", &student.repairs.join("\n")));
    parts.extend(block("How your program's output was read", &student.learned.join("\n")));
    match student.unrun {
        Some(why) => {
            parts.push(format!("Your program could not be run: {why}"));
            parts.extend(block("Build log", student.build_log));
        }
        None => parts.extend(cases(student)),
    }
    visible_lines(&parts.join("\n\n")) + "\n"
}

/// The marks, the comment and the main mistake, for a site's own box of comments.
pub fn summary(student: &StudentView) -> String {
    let criteria = student.criteria.iter().map(|marks| format!("{} {}/{}", marks.name, criterion(marks), marks.out_of));
    let adjust = student.adjust.map(|adjust| format!("adjustment {adjust}"));
    let main = student.mistakes.first().filter(|main| main.outcome.is_failure()).map(|main| match main.example {
        Some(run) => format!("On {}, {}.", run.name, gist(run).trim_end_matches('.')),
        None => "Your program is not correct on a hidden case.".into(),
    });
    let lines = [
        Some(format!("Marks: {}.", criteria.chain(adjust).collect::<Vec<_>>().join(", "))),
        (!student.comment.is_empty()).then(|| student.comment.into()),
        student.unrun.map(|why| format!("Your program could not be run: {why}")).or(main),
    ];
    visible_lines(&lines.into_iter().flatten().collect::<Vec<_>>().join("\n"))
}

fn marks(StudentView { total, criteria, adjust, .. }: &StudentView) -> String {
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
    lines.extend(adjust.map(|adjust| format!("The total includes an adjustment of {adjust}.")));
    if criteria.iter().any(|criterion| criterion.basis == Basis::NoGraph) {
        lines.push("Without marks for graph, only report can earn any.".into());
    }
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

/// What costs marks without making an answer wrong, so that no finding explains it.
pub fn unexplained_losses(StudentView { open, criteria, .. }: &StudentView) -> Vec<String> {
    let is_lost = |criterion: &Criterion| {
        let mut correct = open.iter().filter(|run| run.verdict == Verdict::Correct && run.settled.is_none());
        criteria.iter().any(|marks| marks.name == *criterion && marks.basis == Basis::Runs)
            && correct.any(|run| run.credit.get(criterion) == Some(&Credit::Lost))
    };
    let causes =
        [(Criterion::Estimate, "gives neither a cost nor an estimate"), (Criterion::Bonus, "does not read its maze")];
    let lost = causes.into_iter().filter(|(criterion, _)| is_lost(criterion));
    lost.map(|(criterion, why)| format!("Your program {why}, which costs marks for {criterion}.")).collect()
}

fn cases(student @ StudentView { open, hidden, smallest, .. }: &StudentView) -> Vec<String> {
    let tallies = [tally(open.iter().map(|run| run.outcome()), "case"), tally(hidden.iter().copied(), "hidden case")];
    let mut parts: Vec<_> = tallies.into_iter().flatten().collect();
    let correct = || open.iter().filter(|run| run.verdict == Verdict::Correct && run.settled.is_none());
    parts.extend(unexplained_losses(student));
    parts.extend(correct().find_map(|run| Some(format!("After its answer on {}, {}", run.name, run.note.as_ref()?))));
    if let Some(Smallest { maze, findings, verdict, note, cells, output, picture, .. }) = smallest {
        parts.push(format!("== The smallest maze found that shows the mistake ({}) ==", count(*cells, "cell")));
        parts.push(describe(*verdict, note.as_deref(), findings, picture.as_ref()));
        parts.extend(evidence(findings, maze, output));
    }
    for run in open.iter().filter(|run| !matches!(run.outcome(), Outcome::Correct | Outcome::Marked)) {
        parts.extend([format!("== {} ==", run.name), account(run).trim_end().into()]);
        if let Some(kept) = run.evidence() {
            parts.extend(evidence(&run.findings, &kept.input, &kept.output));
            parts.extend(block("On standard error", &last_lines(&kept.stderr)));
        }
    }
    parts
}

/// The maze, and the end of the output unless a finding already quotes the place.
fn evidence(findings: &[Finding], maze: &str, output: &str) -> impl Iterator<Item = String> {
    let is_quoted = findings.iter().any(|finding| finding.printed.is_some());
    // Not indented, so that it can be pasted as input.
    let maze = format!("The maze:\n{}", maze.trim_end_matches('\n'));
    [maze].into_iter().chain(block("Your program printed", &last_lines(output)).filter(|_| !is_quoted))
}

fn last_lines(text: &str) -> String {
    const MOST: usize = 20;
    let lines: Vec<_> = text.lines().collect();
    match lines.len().saturating_sub(MOST) {
        0 => text.into(),
        cut => format!("[{} left out]\n{}", count(cut, "line"), lines[cut..].join("\n")),
    }
}

fn block(title: &str, text: &str) -> Option<String> {
    (!text.trim().is_empty()).then(|| format!("{title}:\n  {}", text.trim_end().replace('\n', "\n  ")))
}

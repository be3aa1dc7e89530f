//! What a student is told. Of hidden cases it gives only a count, and it never quotes `review`.

use sha2::{Digest, Sha256};

use super::class::{account, describe};
use crate::results::{
    Credit, Criterion, Finding, Graded, Marks, Run, Smallest, Verdict, count, visible, visible_lines,
};

/// A name that is safe on any system. One that had to change, or that another shares but for its
/// case, ends in a hash of the original, so a regrade of a few never takes another student's file.
pub fn file_name(name: &str, all: &[String]) -> String {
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
    safe + ".txt"
}

pub fn text(submission: &Graded) -> String {
    let mut parts = vec![format!("Feedback for {}", visible(&submission.name)), marks(submission)];
    parts.extend(block("Comment", &submission.comment));
    let was_never_run = submission.cases.iter().all(|run| run.verdict != Verdict::Correct && run.evidence.is_none());
    match submission.cases.first().filter(|_| was_never_run) {
        // Every case then has the same note, which is about the submission and not the case.
        Some(run) => {
            parts.push(format!("Your program could not be run: {}", run.headline()));
            parts.extend(block("Build log", &submission.build_log));
        }
        None => parts.extend(cases(submission)),
    }
    visible_lines(&parts.join("\n\n")) + "\n"
}

fn marks(submission: &Graded) -> String {
    let Graded { marks, out_of, pending, criteria, entered, .. } = submission;
    let total = match *pending > 0.0 {
        true => format!("Marks so far, not final: {marks}, with {pending} pending (out of {out_of})"),
        false => format!("Marks: {marks}/{out_of}"),
    };
    let width = criteria.iter().map(|criterion| criterion.name.chars().count()).max().unwrap_or(0);
    let line = |Marks { name, marks, out_of }: &Marks| {
        let marks = marks.map_or("pending".into(), |marks| marks.to_string());
        let source = if entered.contains_key(name) { "  (entered by a person)" } else { "" };
        format!("\n  {name:width$}  {marks:>7}/{out_of}{source}")
    };
    let is_gated = criteria.iter().any(|criterion| criterion.name == "graph" && criterion.marks == Some(0.0))
        && criteria.iter().any(|criterion| criterion.name == "report");
    let gate = if is_gated { "\nWithout marks for graph, only report can earn any." } else { "" };
    total + &criteria.iter().map(line).collect::<String>() + gate
}

fn cases(submission: &Graded) -> Vec<String> {
    let (hidden, open): (Vec<_>, Vec<_>) = submission.cases.iter().partition(|run| run.hidden);
    let tally = |runs: &[&Run], noun| {
        let correct = runs.iter().filter(|run| run.verdict == Verdict::Correct).count();
        (!runs.is_empty()).then(|| format!("Correct on {correct} of {}.", count(runs.len(), noun)))
    };
    let mut parts: Vec<_> = [tally(&open, "case"), tally(&hidden, "hidden case")].into_iter().flatten().collect();
    let correct = || open.iter().filter(|run| run.verdict == Verdict::Correct);
    // These cost marks without making an answer wrong, so no finding explains them.
    for (criterion, why) in
        [(Criterion::Estimate, "gives neither a cost nor an estimate"), (Criterion::Bonus, "does not read its maze")]
    {
        if correct().any(|run| run.credit.get(&criterion) == Some(&Credit::Lost)) {
            parts.push(format!("Your program {why}, which costs marks for {criterion}."));
        }
    }
    parts.extend(correct().find_map(|run| Some(format!("After its answer on {}, {}", run.name, run.note.as_ref()?))));
    let may_show = |smallest: &&Smallest| hidden.iter().all(|run| run.name != smallest.from);
    if let Some(smallest) = submission.smallest.as_ref().filter(may_show) {
        let Smallest { maze, findings, verdict, note, cells, output, picture, .. } = smallest;
        parts.push(format!("== The smallest maze found that shows the mistake ({}) ==", count(*cells, "cell")));
        parts.push(describe(*verdict, note.as_deref(), findings, picture.as_ref()));
        parts.extend(evidence(findings, maze, output));
    }
    for run in open.iter().filter(|run| run.verdict != Verdict::Correct) {
        parts.extend([format!("== {} ==", run.name), account(run)]);
        if let Some(kept) = &run.evidence {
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

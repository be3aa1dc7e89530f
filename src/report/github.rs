//! GitHub Actions: annotations, the step summary, and a fence around other people's text.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};

use super::class::{account, grade_summary, marks, suggestion};
use super::view::{ClassView, Shown};
use super::wording::{check_summary, full_account, headline, status};
use crate::results::{CheckResults, Results, Status, visible, visible_lines};

/// GitHub shows ten annotations of a level for a step, and 4,096 characters of each.
const MAX_ANNOTATIONS: usize = 10;
const MAX_MESSAGE_CHARS: usize = 3_000;
/// GitHub drops a step's summary past 1 MiB, and a step may run us more than once.
const MAX_SUMMARY_BYTES: usize = 200 * 1024;

/// Runs `write` with workflow commands switched off, so that no text in it can act as one.
pub fn fenced(out: &mut dyn Write, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let random = RandomState::new();
    let token = format!("{:016x}{:016x}", random.hash_one(0), random.hash_one(1));
    writeln!(out, "::stop-commands::{token}")?;
    write(out)?;
    writeln!(out, "::{token}::")
}

/// `folder` is the path from the repository's root to where we run, empty or ending in `/`.
pub fn annotations(out: &mut dyn Write, results: &CheckResults, folder: &str) -> io::Result<()> {
    let folders = &results.folders;
    let mut annotate = |level: &str, path: String, place: String, title: &str, message: &str| {
        let property = |text: &str| escape(text).replace(':', "%3A").replace(',', "%2C");
        let file = property(&if path.starts_with('/') { path } else { format!("{folder}{path}") });
        let message: String = visible_lines(message).chars().take(MAX_MESSAGE_CHARS).collect();
        writeln!(out, "::{level} file={file},{place},title={}::{}", property(&visible(title)), escape(&message))
    };
    for case in results.cases.iter().filter(|case| case.status != Status::Passed).take(MAX_ANNOTATIONS) {
        let (path, place) = match (&case.error, &case.diff) {
            (Some(error), _) => (folders.case_path(&case.name), format!("line={},col={}", error.line, error.column)),
            (_, Some(diff)) => (folders.golden_path(&case.name), format!("line={}", diff.line)),
            _ => (folders.case_path(&case.name), "line=1".into()),
        };
        annotate("error", path, place, &format!("{} {}", status(case), case.name), &full_account(case, folders))?;
    }
    let level = if results.deny_orphans { "error" } else { "warning" };
    for orphan in results.unclaimed_orphans().iter().take(MAX_ANNOTATIONS) {
        annotate(level, folders.orphan_path(orphan), "line=1".into(), "orphaned", "This golden file has no case.")?;
    }
    Ok(())
}

pub fn step_summary(results: &Results) -> String {
    let (heading, items): (String, Box<dyn Iterator<Item = String>>) = match results {
        Results::Check(results) => {
            (format!("mazegrade check: {}", check_summary(results)), Box::new(check_items(results)))
        }
        Results::Grade(results) => {
            let class = ClassView::new(results);
            (format!("mazegrade grade: {}", grade_summary(&class)), Box::new(grade_items(class)))
        }
    };
    let mut summary = format!("### {heading}\n\n");
    for item in items {
        if summary.len() + item.len() > MAX_SUMMARY_BYTES {
            summary.push_str("The rest is left out here. The exported reports have it all.\n\n");
            break;
        }
        summary.push_str(&item);
    }
    summary
}

fn check_items(results: &CheckResults) -> impl Iterator<Item = String> {
    let folders = &results.folders;
    let cases = results.cases.iter().filter(|case| case.status != Status::Passed).map(|case| {
        let text = format!("{}: {}\n{}", visible(&case.name), headline(case, folders), full_account(case, folders));
        item(status(case), &text)
    });
    let orphans =
        results.unclaimed_orphans().into_iter().map(|orphan| item("orphaned", &visible(&folders.orphan_path(&orphan))));
    results.errors.iter().map(|error| item("error", error)).chain(cases).chain(orphans)
}

fn grade_items(class: ClassView) -> impl Iterator<Item = String> {
    let suggestion = suggestion(&class).map(|text| item("a setting may explain these marks", &text));
    let faults = class.members.into_iter().map(|member| member.student).filter_map(|student| {
        let Shown { outcome, example } = *student.mistakes.first()?;
        let place = example.map_or("a hidden case".into(), |run| format!("{}\n{}", visible(&run.name), account(run)));
        Some(item(outcome.name(), &format!("{} on {place}\nMarks: {}", visible(student.name), marks(student.total))))
    });
    suggestion.into_iter().chain(class.errors.iter().map(|error| item("error", error))).chain(faults)
}

/// The text goes in a code fence longer than any in it, where no Markdown or HTML is read.
fn item(label: &str, text: &str) -> String {
    let longest = text.split(|c| c != '`').map(str::len).max().unwrap_or(0);
    let fence = "`".repeat(longest.max(2) + 1);
    format!("**{label}**\n{fence}diff\n{}\n{fence}\n\n", visible_lines(text))
}

fn escape(text: &str) -> String {
    text.replace('%', "%25").replace('\r', "%0D").replace('\n', "%0A")
}

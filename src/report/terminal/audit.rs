//! The terminal's account of `audit`.

use std::io::{self, Write};

use tiny_sort::stable::sort_by_key;

use super::style::{BAD, FAINT, GOOD, STRONG, invalid_maze, warning};
use crate::results::{AuditResults, AuditedMistake, count, visible};

/// The JSON has them all.
const CASES_FOR_A_MISTAKE: usize = 2;
const MAX_REDUNDANT: usize = 30;

/// `all` adds the mistakes that are exposed, and the cases that add nothing.
pub fn audit(out: &mut dyn Write, results: &AuditResults, all: bool, quiet: bool) -> io::Result<()> {
    for case in &results.invalid {
        invalid_maze(out, &results.case_path(&case.name), &case.error)?;
    }
    if !quiet {
        for name in &results.too_large {
            warning(out, format_args!("{} is too large to audit, and is left out", results.case_path(name)))?;
        }
    }
    let mut shown: Vec<_> = results.mistakes.iter().filter(|mistake| all || mistake.exposed_by.is_empty()).collect();
    sort_by_key(&mut shown, |mistake| mistake.exposed_by.is_empty());
    let width = shown.iter().map(|mistake| mistake.name.len()).max().unwrap_or(0);
    for AuditedMistake { handout, name, description, exposed_by } in shown {
        let mistake = format!("{:7} {name:width$}", handout.name());
        match exposed_by.is_empty() {
            true => writeln!(out, "{BAD}missed{BAD:#}  {mistake}  no case exposes a solver that {description}")?,
            false => writeln!(out, "{GOOD}exposed{GOOD:#} {mistake}  {}", some_of(exposed_by, CASES_FOR_A_MISTAKE))?,
        }
    }
    let green = !results.has_failures() && results.errors.is_empty();
    if !quiet {
        if all && !results.redundant.is_empty() {
            let (number, names) = (count(results.redundant.len(), "case"), some_of(&results.redundant, MAX_REDUNDANT));
            writeln!(out, "{FAINT}Nothing new is exposed by {number}: {names}{FAINT:#}")?;
        }
        for name in &results.added {
            writeln!(out, "{STRONG}added{STRONG:#} {}", visible(&results.case_path(name)))?;
        }
        if !results.added.is_empty() {
            writeln!(out, "`mazegrade update` writes their golden files.")?;
        }
    } else if green {
        return Ok(());
    }
    let summary = &results.summary;
    if summary.missed > 0 {
        writeln!(out, "To write a maze for each missed mistake, run this again with --add.")?;
    }
    let cases = match &results.folder {
        Some(folder) => format!("{} in {}", count(summary.cases, "case"), visible(folder)),
        None => count(summary.cases, "built-in case"),
    };
    let (style, exposed) = (if green { GOOD } else { BAD }, summary.mistakes - summary.missed);
    writeln!(
        out,
        "{style}{cases}: {exposed} of {} mistakes exposed, {} missed{style:#}",
        summary.mistakes, summary.missed
    )
}

fn some_of(names: &[String], most: usize) -> String {
    let more = if names.len() > most { format!(" and {} more", names.len() - most) } else { String::new() };
    visible(&names[..names.len().min(most)].join(", ")) + &more
}

//! The terminal's account of `check` and `update`.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use super::style::{BAD, DOUBT, FAINT, GOOD, STRONG, doubtful_maze, invalid_maze};
use crate::report::wording::{check_summary, explanation, headline, update_command};
use crate::results::{CaseResult, CheckResults, Folders, Status, UpdateResults, count, visible};

/// Later failures get one line each.
const MAX_DIFFS: usize = 50;

/// With `quiet`, a passing run prints nothing and a failure takes one line.
pub fn check(out: &mut dyn Write, results: &CheckResults, quiet: bool) -> io::Result<()> {
    let (folders, summary) = (&results.folders, results.summary);
    let mut diffs_left = if quiet { 0 } else { MAX_DIFFS };
    for case in &results.cases {
        problems(out, case, folders, quiet)?;
        match case.status {
            Status::Failed if diffs_left > 0 => {
                diffs_left -= 1;
                writeln!(out, "{BAD}failed{BAD:#} {STRONG}{}{STRONG:#}", visible(&case.name))?;
                diff(out, case, folders)?;
            }
            Status::Failed | Status::Missing => {
                let status = case.status.name();
                writeln!(out, "{BAD}{status}{BAD:#} {}: {}", visible(&case.name), headline(case, folders))?;
            }
            Status::Passed | Status::Invalid => {}
        }
    }
    if !quiet || results.deny_orphans {
        orphans(out, &results.orphans, folders)?;
    }
    let green = !results.has_failures() && results.errors.is_empty();
    if quiet && green {
        return Ok(());
    }
    if !quiet && summary.failed > MAX_DIFFS {
        writeln!(out, "Only the first {MAX_DIFFS} diffs are shown. Check a case by its path to see its diff.")?;
    }
    if results.has_new_transcripts() {
        writeln!(out, "If the new transcripts are right, accept them with: {}", update_command(folders))?;
    }
    let style = if green { GOOD } else { BAD };
    writeln!(out, "{style}{}{style:#}", check_summary(results))
}

pub fn update(out: &mut dyn Write, results: &UpdateResults, quiet: bool) -> io::Result<()> {
    let folders = &results.folders;
    let verbs = if results.dry_run {
        ["would create", "would update", "would remove"]
    } else {
        ["created", "updated", "removed"]
    };
    let [created, updated, removed] = verbs;
    let mut diffs_left = MAX_DIFFS;
    for case in &results.cases {
        problems(out, case, folders, quiet)?;
        if case.crash.is_some() {
            let account = if quiet || diffs_left == 0 { headline(case, folders) } else { explanation(case, folders) };
            diffs_left = diffs_left.saturating_sub(1);
            writeln!(out, "{BAD}failed{BAD:#} {}: {account}", visible(&case.name))?;
            continue;
        }
        let verb = match case.status {
            Status::Missing if !quiet => created,
            Status::Failed if !quiet => updated,
            _ => continue,
        };
        writeln!(out, "{STRONG}{verb}{STRONG:#} {}", visible(&folders.golden_path(&case.name)))?;
        if case.diff.is_some() && diffs_left > 0 {
            diffs_left -= 1;
            diff(out, case, folders)?;
        }
    }
    let green = !results.has_failures() && results.errors.is_empty();
    if !quiet {
        for orphan in &results.pruned {
            writeln!(out, "{STRONG}{removed}{STRONG:#} {}", visible(&folders.orphan_path(orphan)))?;
        }
        orphans(out, &results.orphans, folders)?;
    } else if green {
        return Ok(());
    }
    let changes = [results.with(Status::Missing), results.with(Status::Failed), results.pruned.len()];
    let changes =
        verbs.iter().zip(changes).filter(|&(_, number)| number > 0).map(|(verb, number)| format!(", {verb} {number}"));
    let faults = [(results.crashes(), "failed"), (results.with(Status::Invalid), "invalid")];
    let faults =
        faults.into_iter().filter(|&(number, _)| number > 0).map(|(number, word)| format!(", {number} {word}"));
    let errors =
        Some(results.errors.len()).filter(|&number| number > 0).map(|number| format!(", {}", count(number, "error")));
    let style = if green { GOOD } else { BAD };
    let (cases, rest) = (count(results.cases.len(), "case"), changes.chain(faults).chain(errors).collect::<String>());
    writeln!(out, "{style}{cases}: {} up to date{rest}{style:#}", results.with(Status::Passed))
}

fn problems(out: &mut dyn Write, case: &CaseResult, folders: &Folders, quiet: bool) -> io::Result<()> {
    match (&case.error, &case.warning) {
        (Some(problem), _) => invalid_maze(out, &folders.case_path(&case.name), problem),
        (_, Some(problem)) if !quiet => doubtful_maze(out, &folders.case_path(&case.name), problem),
        _ => Ok(()),
    }
}

fn orphans(out: &mut dyn Write, orphans: &[String], folders: &Folders) -> io::Result<()> {
    for orphan in orphans {
        writeln!(out, "{DOUBT}orphaned{DOUBT:#} {} has no case", visible(&folders.orphan_path(orphan)))?;
    }
    if !orphans.is_empty() {
        writeln!(out, "To remove golden files that have no case: {} --prune", update_command(folders))?;
    }
    Ok(())
}

fn diff(out: &mut dyn Write, case: &CaseResult, folders: &Folders) -> io::Result<()> {
    for (number, line) in explanation(case, folders).lines().enumerate() {
        let style = match line.chars().next() {
            _ if case.crash.is_some() => Style::new(),
            _ if number < 2 => FAINT,
            Some('-') => AnsiColor::Red.on_default(),
            Some('+') => AnsiColor::Green.on_default(),
            Some('@') => AnsiColor::Cyan.on_default(),
            _ => Style::new(),
        };
        writeln!(out, "{style}{}{style:#}", visible(line))?;
    }
    writeln!(out)
}

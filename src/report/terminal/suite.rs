//! The terminal's account of `check` and `update`.

use std::io::{self, Write};

use anstyle::{AnsiColor, Style};

use super::style::{BAD, DOUBT, FAINT, GOOD, STRONG, doubtful_maze, invalid_maze};
use crate::report::wording::{check_summary, command, explanation, headline, remarks, status};
use crate::report::words::marked;
use crate::results::{CaseResult, CheckResults, Fate, Folders, MAX_DIFFS, Status, UpdateResults, count, visible};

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
                writeln!(out, "{BAD}{}{BAD:#} {}: {}", status(case), visible(&case.name), headline(case, folders))?;
                if case.status == Status::Missing && case.why_wrong().is_some() && !quiet {
                    remark_lines(out, case)?;
                }
            }
            Status::Passed | Status::Invalid => {}
        }
    }
    if !quiet || results.deny_orphans {
        orphans(out, &results.unclaimed_orphans(), folders)?;
    }
    let green = !results.has_failures() && results.errors.is_empty();
    if quiet && green {
        return Ok(());
    }
    if !quiet && summary.failed > MAX_DIFFS {
        writeln!(out, "Only the first {MAX_DIFFS} diffs are shown. Check a case by its path to see its diff.")?;
    }
    if results.has_new_transcripts() {
        writeln!(out, "To accept or skip each change: {}", command("review", folders))?;
        writeln!(out, "If the new transcripts are right, accept them with: {}", command("update", folders))?;
    }
    if !quiet && folders.run.is_some() && summary.invalid > 0 {
        writeln!(
            out,
            "If a maze is bad on purpose, name it to `update --expect-failure` to test how the solver fails."
        )?;
    }
    let style = if green { GOOD } else { BAD };
    writeln!(out, "{style}{}{style:#}", check_summary(results))
}

pub fn update(out: &mut dyn Write, results: &UpdateResults, quiet: bool) -> io::Result<()> {
    let folders = &results.folders;
    let verbs = if results.dry_run {
        ["would create", "would update", "would rename", "would remove"]
    } else {
        ["created", "updated", "renamed", "removed"]
    };
    let [created, updated, renamed, removed] = verbs;
    let mut diffs_left = 0..if quiet { 0 } else { MAX_DIFFS };
    let mut has_room = || diffs_left.next().is_some();
    for case in &results.cases {
        problems(out, case, folders, quiet)?;
        let (fate, golden) = (results.fate(case), visible(&folders.golden_path(&case.name)));
        match fate {
            Fate::Crashed => {
                let account = if has_room() { explanation(case, folders) } else { headline(case, folders) };
                writeln!(out, "{BAD}failed{BAD:#} {}: {account}", visible(&case.name))?;
            }
            Fate::Refused => refusal(out, case, folders)?,
            Fate::Renamed if !quiet => {
                let old = folders.orphan_path(case.renamed_from.as_deref().unwrap_or_default());
                writeln!(out, "{STRONG}{renamed}{STRONG:#} {} to {golden}", visible(&old))?;
            }
            Fate::Created | Fate::Updated if !quiet => {
                writeln!(out, "{STRONG}{}{STRONG:#} {golden}", if fate == Fate::Created { created } else { updated })?;
                if results.dry_run && case.diff.is_some() && has_room() {
                    diff(out, case, folders)?;
                } else {
                    remarks(case).iter().try_for_each(|remark| writeln!(out, "  {remark}"))?;
                }
            }
            _ => {}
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
    if results.with(Fate::Refused) > 0 {
        writeln!(out, "To accept a wrong transcript anyway, add --force.")?;
    }
    let changes = [Fate::Created, Fate::Updated, Fate::Renamed].map(|fate| results.with(fate));
    let changes = verbs.iter().zip(changes.into_iter().chain([results.pruned.len()]));
    let changes = changes.filter(|&(_, number)| number > 0).map(|(verb, number)| format!(", {verb} {number}"));
    let faults = [(Fate::Refused, "refused"), (Fate::Crashed, "failed"), (Fate::Invalid, "invalid")];
    let faults = faults.map(|(fate, word)| (results.with(fate), word));
    let faults =
        faults.into_iter().filter(|&(number, _)| number > 0).map(|(number, word)| format!(", {number} {word}"));
    let errors =
        Some(results.errors.len()).filter(|&number| number > 0).map(|number| format!(", {}", count(number, "error")));
    let style = if green { GOOD } else { BAD };
    let rest: String = changes.chain(faults).chain(errors).collect();
    let untouched = match results.kept {
        0 => format!("{} up to date", results.with(Fate::UpToDate)),
        kept => format!("{kept} left alone"),
    };
    writeln!(out, "{style}{}: {untouched}{rest}{style:#}", count(results.cases.len() + results.kept, "case"))
}

pub(super) fn refusal(out: &mut dyn Write, case: &CaseResult, folders: &Folders) -> io::Result<()> {
    let (golden, why) = (folders.golden_path(&case.name), case.why_wrong().unwrap_or_default());
    writeln!(out, "{BAD}refused{BAD:#} {}: the new transcript is wrong: {}", visible(&golden), visible(why))
}

pub(super) fn problems(out: &mut dyn Write, case: &CaseResult, folders: &Folders, quiet: bool) -> io::Result<()> {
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
        writeln!(out, "To remove golden files that have no case: {} --prune", command("update", folders))?;
    }
    Ok(())
}

fn diff(out: &mut dyn Write, case: &CaseResult, folders: &Folders) -> io::Result<()> {
    match case.crash {
        Some(_) => writeln!(out, "{}", explanation(case, folders))?,
        None => coloured(out, &explanation(case, folders))?,
    }
    remark_lines(out, case)?;
    writeln!(out)
}

pub(super) fn remark_lines(out: &mut dyn Write, case: &CaseResult) -> io::Result<()> {
    let style = if case.why_wrong().is_some() { BAD } else { STRONG };
    remarks(case).iter().try_for_each(|remark| writeln!(out, "{style}{remark}{style:#}"))
}

pub(super) fn coloured(out: &mut dyn Write, diff: &str) -> io::Result<()> {
    let lines: Vec<_> = diff.lines().map(visible).collect();
    for (number, (line, pieces)) in lines.iter().zip(marked(&lines)).enumerate() {
        let style = match line.chars().next() {
            _ if number < 2 => FAINT,
            Some('-') => AnsiColor::Red.on_default(),
            Some('+') => AnsiColor::Green.on_default(),
            Some('@') => AnsiColor::Cyan.on_default(),
            _ => Style::new(),
        };
        for (changed, text) in pieces.into_iter().filter(|(_, text)| !text.is_empty()) {
            let style = if changed { style.invert() } else { style };
            write!(out, "{style}{text}{style:#}")?;
        }
        writeln!(out)?;
    }
    Ok(())
}

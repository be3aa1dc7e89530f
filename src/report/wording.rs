//! Sentences that several formats share.

use crate::results::{CaseResult, Change, CheckResults, Folders, Problem, count, visible, visible_lines};

/// `file:line:column: message`, over the line with the place marked.
pub fn located(path: &str, problem: &Problem) -> String {
    let Problem { line, column, message, excerpt, excerpt_column } = problem;
    let heading = format!("{}:{line}:{column}: {}", visible(path), visible(message));
    if excerpt.is_empty() {
        return heading;
    }
    let before: String = excerpt.chars().take(excerpt_column.saturating_sub(1)).collect();
    let (gutter, indent) = (line.to_string().len(), " ".repeat(visible(&before).chars().count()));
    format!("{heading}\n  {line} | {}\n  {:gutter$} | {indent}^", visible(excerpt), "")
}

pub fn check_summary(results: &CheckResults) -> String {
    let summary = results.summary;
    let renamed = results.cases.iter().filter(|case| case.renamed_from.is_some()).count();
    let others = [
        (summary.failed, "failed"),
        (summary.missing.saturating_sub(renamed), "missing"),
        (renamed, "renamed"),
        (summary.invalid, "invalid"),
        (results.unclaimed_orphans().len(), "orphaned"),
        (results.errors.len(), "unreadable"),
        (results.not_run, "not run"),
    ];
    let others = others.iter().filter(|(number, _)| *number > 0).map(|(number, word)| format!(", {number} {word}"));
    let shard = results.shard.as_ref().map(|shard| format!(" in shard {}/{}", shard.index, shard.count));
    let cases = count(results.cases.len() + results.not_run, "case");
    format!("{cases}{}: {} passed{}", shard.unwrap_or_default(), summary.passed, others.collect::<String>())
}

/// One line on what is wrong with a case that did not pass.
pub fn headline(case: &CaseResult, folders: &Folders) -> String {
    let golden = visible(&folders.golden_path(&case.name));
    match (&case.error, &case.diff) {
        _ if let Some(crash) = &case.crash => visible(&crash.cause),
        (Some(problem), _) => visible(&problem.message),
        (_, Some(diff)) => {
            let is_space = case.remarks.as_ref().is_some_and(|remarks| remarks.change == Some(Change::TrailingSpace));
            let only = if is_space { ", only in what --ignore-trailing-space allows" } else { "" };
            format!("the transcript differs from {golden} at line {}{only}", diff.line)
        }
        _ => renaming(case, folders).unwrap_or(format!("there is no golden file {golden}")),
    }
}

/// The word for a case that did not pass. To scripts, a renamed case is a missing one.
pub fn status(case: &CaseResult) -> &'static str {
    if case.renamed_from.is_some() { "renamed" } else { case.status.name() }
}

pub fn renaming(case: &CaseResult, folders: &Folders) -> Option<String> {
    let (old, new) = (folders.orphan_path(case.renamed_from.as_ref()?), folders.golden_path(&case.name));
    Some(visible(&format!("its golden file is {old}, and should be {new}")))
}

/// What reading a new transcript showed, in whole sentences.
pub fn remarks(case: &CaseResult) -> Vec<String> {
    let Some(remarks) = &case.remarks else { return Vec::new() };
    let change = remarks.change.as_ref().map(|change| match change {
        Change::TrailingSpace => "Only trailing space differs, which --ignore-trailing-space allows.".into(),
        Change::Wording => "Only the wording changed. The answer is the same.".into(),
        Change::Answer(how) => format!("The answer changed: {how}."),
        Change::Unknown(why) => format!("The answer may or may not be the same: {why}."),
    });
    let wrong = remarks.wrong.as_ref().map(|why| format!("The new transcript is wrong: {why}."));
    let unchecked = remarks.unchecked.as_ref().map(|why| format!("The new transcript was not checked: {why}."));
    [change, wrong, unchecked].into_iter().flatten().map(|sentence| visible(&sentence)).collect()
}

/// The explanation, and then the remarks.
pub fn full_account(case: &CaseResult, folders: &Folders) -> String {
    [explanation(case, folders)].into_iter().chain(remarks(case)).collect::<Vec<_>>().join("\n")
}

/// The diff, error or crash of a case that did not pass.
pub fn explanation(case: &CaseResult, folders: &Folders) -> String {
    match (&case.error, &case.diff) {
        _ if let Some(crash) = case.crash.as_ref().filter(|crash| !crash.stderr.is_empty()) => {
            format!("{}; its standard error ends:\n{}", crash.cause, visible_lines(&crash.stderr))
        }
        (Some(problem), _) => located(&folders.case_path(&case.name), problem),
        (_, Some(diff)) if diff.truncated => format!(
            "{}The diff is cut here. To see all of it: {} | diff -u {} -",
            diff.text,
            solve_command(folders, &case.name),
            quoted(&folders.golden_path(&case.name))
        ),
        (_, Some(diff)) => diff.text.trim_end_matches('\n').into(),
        _ => headline(case, folders),
    }
}

fn solve_command(folders: &Folders, name: &str) -> String {
    let case = quoted(&folders.case_path(name));
    match &folders.run {
        Some(run) => format!("({}) < {case}", visible(run).replace("{case}", &case)),
        None => format!("mazegrade solve {case}"),
    }
}

/// `update` or `review`, for the same cases and solver.
pub fn command(name: &str, folders: &Folders) -> String {
    let mut words = vec![format!("mazegrade {name}")];
    match (folders.cases.as_str(), folders.expected.as_str()) {
        ("cases", "expected") => {}
        (cases, _) if folders.beside.is_some() => words.push(format!("--cases {}", quoted(cases))),
        (cases, expected) => words.push(format!("--cases {} --expected {}", quoted(cases), quoted(expected))),
    }
    words.extend(folders.selection.iter().map(|argument| visible(argument)));
    words.join(" ")
}

/// A path that is safe to paste into a shell.
pub fn quoted(path: &str) -> String {
    let path = visible(&if path.starts_with('-') { format!("./{path}") } else { path.into() });
    shlex::try_quote(&path).map_or_else(|_| path.clone(), Into::into)
}

//! Sentences that several formats share.

use crate::results::{CaseResult, CheckResults, Folders, Problem, count, visible, visible_lines};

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
    let others = [
        (summary.failed, "failed"),
        (summary.missing, "missing"),
        (summary.invalid, "invalid"),
        (summary.orphaned, "orphaned"),
        (results.errors.len(), "unreadable"),
    ];
    let others = others.iter().filter(|(number, _)| *number > 0).map(|(number, word)| format!(", {number} {word}"));
    let shard = results.shard.as_ref().map(|shard| format!(" in shard {}/{}", shard.index, shard.count));
    let cases = count(results.cases.len(), "case");
    format!("{cases}{}: {} passed{}", shard.unwrap_or_default(), summary.passed, others.collect::<String>())
}

/// One line on what is wrong with a case that did not pass.
pub fn headline(case: &CaseResult, folders: &Folders) -> String {
    let golden = visible(&folders.golden_path(&case.name));
    match (&case.error, &case.diff) {
        _ if let Some(crash) = &case.crash => visible(&crash.cause),
        (Some(problem), _) => visible(&problem.message),
        (_, Some(diff)) => format!("the transcript differs from {golden} at line {}", diff.line),
        _ => format!("there is no golden file {golden}"),
    }
}

/// All that there is to say about a case that did not pass.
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

/// The command that accepts the new transcripts.
pub fn update_command(folders: &Folders) -> String {
    let mut words = vec![String::from("mazegrade update")];
    if (folders.cases.as_str(), folders.expected.as_str()) != ("cases", "expected") {
        words.push(format!("--cases {} --expected {}", quoted(&folders.cases), quoted(&folders.expected)));
    }
    words.extend(folders.selection.iter().map(|argument| visible(argument)));
    words.join(" ")
}

/// A path that is safe to paste into a shell.
pub fn quoted(path: &str) -> String {
    let path = visible(&if path.starts_with('-') { format!("./{path}") } else { path.into() });
    shlex::try_quote(&path).map_or_else(|_| path.clone(), Into::into)
}

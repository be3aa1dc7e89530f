//! The page's account of `check`.

use maud::{Markup, html};

use super::gallery::Gallery;
use super::parts::{Tone, grouped, notice, preformatted, summary};
use crate::report::wording::{explanation, headline, located, update_command};
use crate::results::{CaseResult, CheckResults, Folders, MAX_PICTURES, Status, count, visible};

/// So many failures are open at first.
const OPEN: usize = 3;
/// The lines kept of a later failure's diff. Ten thousand whole diffs in colour take a browser many seconds.
const BRIEF_LINES: usize = 16;

pub fn content(results: &CheckResults, gallery: &mut Gallery) -> Markup {
    let folders = &results.folders;
    let with = |status| results.cases.iter().filter(move |case| case.status == status);
    let failures = [Status::Failed, Status::Invalid, Status::Missing].into_iter().flat_map(with);
    let warnings =
        results.cases.iter().filter_map(|case| Some(located(&folders.case_path(&case.name), case.warning.as_ref()?)));
    let warnings: Vec<_> = warnings.collect();
    let passed = with(Status::Passed).count();
    gallery.grant_share(1);
    html! {
        @if !results.errors.is_empty() { (notice("This run is incomplete", &results.errors)) }
        @if passed < results.cases.len() {
            h2 { "Failures" }
            @if results.has_new_transcripts() {
                p { "If the new transcripts are right, accept them with " code { (update_command(folders)) } }
            }
            (grouped("Failures", failures.enumerate().map(|(rank, case)| failure(case, rank, folders, gallery))))
        }
        @if !results.orphans.is_empty() {
            h2 { "Golden files with no case" }
            p { "Remove them with " code { (update_command(folders)) " --prune" } }
            (names("orphan", results.orphans.iter().map(|orphan| folders.orphan_path(orphan)), results.deny_orphans))
        }
        @if !warnings.is_empty() {
            h2 { "Warnings" }
            details { summary { (count(warnings.len(), "doubtful maze")) } (preformatted(&warnings.join("\n"))) }
        }
        @if passed > 0 {
            h2 { "Passed" }
            (names("case", with(Status::Passed).map(|case| case.name.clone()), false))
        }
    }
}

fn failure(case: &CaseResult, rank: usize, folders: &Folders, gallery: &mut Gallery) -> Markup {
    let text = explanation(case, folders);
    html! {
        details.entry open[rank < OPEN] {
            (summary(Tone::Bad.badge(case.status.name()), &case.name, &headline(case, folders)))
            @if case.diff.is_some() {
                @let words = if rank < MAX_PICTURES { diff(&text) } else { brief_diff(&text) };
                (gallery.exhibit(case.picture.as_ref(), rank, words))
            } @else {
                (preformatted(&text))
            }
        }
    }
}

fn diff(text: &str) -> Markup {
    html! {
        pre.lines {
            @for line in text.lines().map(visible) {
                @match line.chars().next() {
                    Some('-') => del { (line) },
                    Some('+') => ins { (line) },
                    _ => (line),
                }
                "\n"
            }
        }
    }
}

fn brief_diff(text: &str) -> Markup {
    match text.match_indices('\n').nth(BRIEF_LINES - 1) {
        Some((end, _)) => {
            preformatted(&format!("{}\nThe diff is cut here. Check this case alone to see more.", &text[..end]))
        }
        None => preformatted(text),
    }
}

fn names(noun: &str, names: impl Iterator<Item = String>, open: bool) -> Markup {
    let names: Vec<_> = names.collect();
    html! {
        details open[open] {
            summary { (count(names.len(), noun)) }
            ul.names { @for name in &names { li { (visible(name)) } } }
        }
    }
}

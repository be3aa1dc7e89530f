//! The page's account of `check`.

use maud::{Markup, html};

use super::diff;
use super::gallery::exhibit;
use super::parts::{Tone, grouped, notice, preformatted, summary};
use super::shell::Page;
use super::vault::Vault;
use crate::report::wording::{check_summary, command, explanation, headline, located, remarks, status};
use crate::results::{CaseResult, CheckResults, Folders, MAX_PICTURES, Status, count, visible};

/// So many failures are open at first.
const OPEN: usize = 3;

pub fn page(results: &CheckResults) -> Page {
    let (tone, outcome) = match results {
        _ if !results.errors.is_empty() => (Tone::Odd, "Incomplete"),
        _ if results.summary.passed < results.cases.len() => (Tone::Bad, "Failed"),
        _ if results.has_failures() => (Tone::Doubt, "Failed by --deny-orphans"),
        _ => (Tone::Good, "Passed"),
    };
    let (summary, mut vault) = (check_summary(results), Vault::whole());
    let sign = if results.has_failures() { Tone::Bad.sign() } else { tone.sign() };
    let body = html! {
        header.outcome.(tone.class()) {
            h1 { span aria-hidden="true" { (sign) " " } (outcome) }
            p { "mazegrade check: " (summary) }
        }
        main { (content(results, &mut vault)) }
    };
    Page { command: "check", title: format!("{outcome}. {summary}"), body, vault }
}

fn content(results: &CheckResults, vault: &mut Vault) -> Markup {
    let folders = &results.folders;
    let with = |status| results.cases.iter().filter(move |case| case.status == status);
    let failures = [Status::Failed, Status::Invalid, Status::Missing].into_iter().flat_map(with);
    let warnings =
        results.cases.iter().filter_map(|case| Some(located(&folders.case_path(&case.name), case.warning.as_ref()?)));
    let warnings: Vec<_> = warnings.collect();
    let (passed, orphans) = (with(Status::Passed).count(), results.unclaimed_orphans());
    html! {
        @if !results.errors.is_empty() { (notice("This run is incomplete", &results.errors)) }
        @if passed < results.cases.len() {
            h2 { "Failures" }
            @if results.has_new_transcripts() {
                p {
                    "Choose among the new transcripts with " code { (command("review", folders)) }
                    ", or accept them with " code { (command("update", folders)) }
                }
            }
            (grouped("Failures", failures.enumerate().map(|(rank, case)| failure(case, rank, folders, vault))))
        }
        @if !orphans.is_empty() {
            h2 { "Golden files with no case" }
            p { "Remove them with " code { (command("update", folders)) " --prune" } }
            (names("orphan", orphans.iter().map(|orphan| folders.orphan_path(orphan)), results.deny_orphans))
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

fn failure(case: &CaseResult, rank: usize, folders: &Folders, vault: &mut Vault) -> Markup {
    let text = explanation(case, folders);
    let tone = match case.status {
        Status::Invalid => Tone::Odd,
        Status::Missing => Tone::Doubt,
        _ => Tone::Bad,
    };
    html! {
        details.entry open[rank < OPEN] {
            (summary(tone.badge(status(case)), &case.name, &headline(case, folders)))
            @if case.diff.is_some() {
                @let words = if rank < MAX_PICTURES { diff::coloured(&text) } else { diff::brief(&text) };
                (exhibit(case.picture.as_ref(), rank, words, vault))
            } @else {
                (preformatted(&text))
            }
            @for remark in remarks(case) { p { (remark) } }
        }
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

//! What happened on one maze.

use maud::{Markup, html};

use super::gallery::exhibit_of_run;
use super::parts::{badge, folded, sentence, summary};
use super::vault::Vault;
use crate::report::class::gist;
use crate::results::{Excerpt, Finding, MAX_PICTURES, Outcome, Run, Settled, Smallest, Verdict, count, visible};

/// `rank` counts the entries before it.
pub fn entry(id: &str, title: &str, run: &Run, rank: usize, open: bool, vault: &mut Vault) -> Markup {
    let gist = match run.settled {
        Some(Settled::Correct | Settled::Accepted) if run.outcome() == Outcome::Correct => "a person gave the marks",
        _ => gist(run),
    };
    if run.evidence.is_none() && run.findings.is_empty() {
        return line(id, run.outcome(), title, gist);
    }
    let account = account(run, rank, vault);
    html! {
        details.entry.case id=(id) open[open] {
            (summary(badge(run.outcome()), title, gist))
            (vault.fold(account))
        }
    }
}

/// An entry with nothing to open.
pub fn line(id: &str, outcome: Outcome, name: &str, words: &str) -> Markup {
    html! {
        p.entry.case id=(id) tabindex="-1" {
            (badge(outcome)) " " b { (visible(name)) } " " span.faint { (sentence(words)) }
        }
    }
}

/// The findings, the picture, and what went in and came out.
fn account(run: &Run, rank: usize, vault: &mut Vault) -> Markup {
    let is_shown = rank < MAX_PICTURES && vault.has_room();
    let evidence = is_shown.then(|| run.evidence()).flatten();
    let words = html! {
        @if run.settled.is_some() {
            p.remark { "This case has been settled as " b { (run.outcome()) } ". The judge had found:" }
        }
        (findings(run.verdict, run.note.as_deref(), &run.findings))
        @if let Some(evidence) = &evidence {
            (folded("The maze, as a case file", &evidence.input, evidence.picture.is_none()))
            @if evidence.typed != evidence.input { (folded("What was typed", &evidence.typed, false)) }
            (printed(&evidence.output, &evidence.stderr, run.verdict, run.is_doubtful() || run.findings.is_empty()))
        } @else if !vault.has_room() && run.evidence.is_some() {
            p.absent {
                "This page has no room for the picture and the output. The desk and the student's own page have them."
            }
        }
    };
    exhibit_of_run(evidence.and_then(|evidence| evidence.picture).as_ref(), run.verdict, rank, words, vault)
}

pub fn smallest(smallest: &Smallest, vault: &mut Vault) -> Markup {
    html! {
        h3 {
            "The smallest maze that shows it: " (count(smallest.cells, "cell")) ", made from " (visible(&smallest.from))
        }
        (failure(smallest, vault))
    }
}

/// One that is apart from the cases.
pub fn failure(failure: &Smallest, vault: &mut Vault) -> Markup {
    let is_quoted = failure.findings.iter().any(|finding| finding.printed.is_some());
    let words = html! {
        (findings(failure.verdict, failure.note.as_deref(), &failure.findings))
        (folded("The maze, as a case file", &failure.maze, true))
        (printed(&failure.output, &failure.stderr, failure.verdict, !is_quoted))
    };
    exhibit_of_run(failure.picture.as_ref(), failure.verdict, 0, words, vault)
}

fn printed(output: &str, stderr: &str, verdict: Verdict, open: bool) -> Markup {
    html! {
        (folded("All that it printed", output, open))
        (folded("Its standard error", stderr, !matches!(verdict, Verdict::Correct | Verdict::Wrong)))
    }
}

fn findings(verdict: Verdict, note: Option<&str>, findings: &[Finding]) -> Markup {
    html! {
        @if let Some(note) = note.filter(|_| verdict != Verdict::Wrong) {
            p { b { (verdict.name()) ": " } (sentence(note)) }
        }
        @for finding in findings {
            p { b { (finding.kind.name()) ": " } (sentence(&finding.message)) }
            @if let Some(printed) = &finding.printed { (excerpt(printed)) }
        }
        @if let Some(note) = note.filter(|_| verdict == Verdict::Wrong) { p { "Also, " (sentence(note)) } }
    }
}

fn excerpt(Excerpt { first_line, line, lines }: &Excerpt) -> Markup {
    let width = first_line.saturating_add(lines.len()).to_string().len();
    html! {
        pre.lines {
            @for (index, text) in lines.iter().enumerate() {
                @let number = first_line.saturating_add(index);
                @let numbered = format!("{number:>width$} │ {}", visible(text));
                @if number == *line { mark { "> " (numbered) } } @else { "  " (numbered) }
                "\n"
            }
        }
    }
}

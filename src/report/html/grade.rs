//! The page's account of `grade`. Its results have been through `hidden::conceal`.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use maud::{Markup, html};

use super::gallery::Gallery;
use super::parts::{Tone, folded, grouped, notice, sentence, summary};
use super::table::table;
use crate::report::class::marks;
use crate::results::{Excerpt, Finding, GradeResults, Graded, MAX_PICTURES, Run, Smallest, Verdict, count, visible};

/// Submissions with the same main mistake, each with its number in the results.
pub struct Group<'a> {
    mistake: &'static str,
    pub members: Vec<(usize, &'a Graded)>,
}

impl Group<'_> {
    pub fn title(&self) -> String {
        format!("{} ({})", self.mistake, self.members.len())
    }
}

pub fn tone(verdict: Verdict) -> Tone {
    match verdict {
        Verdict::Correct => Tone::Good,
        Verdict::NeedsReview => Tone::Doubt,
        _ => Tone::Bad,
    }
}

pub fn content(results: &GradeResults, gallery: &mut Gallery) -> Markup {
    let groups = groups(results);
    let is_class = results.submissions.len() > 1;
    let unfinished = results.unfinished.iter().map(|name| format!("{name} was not graded"));
    let trouble: Vec<_> = unfinished.chain(results.errors.iter().cloned()).collect();
    html! {
        @if results.partial || !trouble.is_empty() { (notice("These results are partial", &trouble)) }
        @if is_class { (table(&groups)) }
        @if results.submissions.iter().any(|submission| !submission.review.is_empty()) {
            h2 { "For a person to review" }
            ul {
                @for (number, submission) in results.submissions.iter().enumerate() {
                    @for reason in &submission.review {
                        li { a href={ "#s" (number) } { (visible(&submission.name)) } ": " (sentence(reason)) }
                    }
                }
            }
        }
        @for group in &groups {
            @if is_class { h2 { (group.title()) } }
            @for &(number, member) in &group.members {
                @let () = gallery.grant_share(results.submissions.len());
                (submission(number, member, !is_class, gallery))
            }
        }
    }
}

/// The commonest mistake first, and the correct submissions last.
fn groups(results: &GradeResults) -> Vec<Group<'_>> {
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (number, submission) in results.submissions.iter().enumerate() {
        groups.entry(standing(submission).0).or_default().push((number, submission));
    }
    let mut groups: Vec<_> = groups.into_iter().map(|(mistake, members)| Group { mistake, members }).collect();
    groups.sort_by_key(|group| (group.mistake == Verdict::Correct.name(), Reverse(group.members.len())));
    groups
}

/// A submission's commonest mistake. One on a hidden case has no kind, so any other comes before it.
fn standing(submission: &Graded) -> (&'static str, Tone) {
    match submission.main_fault() {
        Some(run) => (run.outcome().name(), tone(run.verdict)),
        None if submission.is_correct() => (Verdict::Correct.name(), Tone::Good),
        None => ("no cases", Tone::Doubt),
    }
}

fn submission(number: usize, submission: &Graded, open: bool, gallery: &mut Gallery) -> Markup {
    let (mistake, tone) = standing(submission);
    let (right, faults): (Vec<_>, Vec<_>) =
        submission.cases.iter().enumerate().partition(|(_, run)| run.verdict == Verdict::Correct);
    let gist = format!(
        "{} of {} correct, marks {}",
        right.len(),
        count(submission.cases.len(), "case"),
        marks(submission.total())
    );
    let is_unbuilt = faults.iter().any(|(_, run)| run.verdict == Verdict::BuildFailed);
    html! {
        details.entry id={ "s" (number) } open[open] {
            (summary(tone.badge(mistake), &submission.name, &gist))
            @if is_unbuilt { (folded("Build log", &submission.build_log, true)) }
            @if let Some(found) = &submission.smallest { (smallest(found, gallery)) }
            @if !faults.is_empty() {
                h3 { (count(faults.len(), "case")) " not correct" }
                (grouped("Cases", faults.iter().enumerate().map(|(rank, &(index, run))| {
                    fault(&format!("s{number}-{index}"), run, rank, rank == 0 && submission.smallest.is_none(), gallery)
                })))
            }
            h3 { "Marks: " (marks(submission.total())) }
            (criteria(submission))
            @if !submission.entries.comment.is_empty() {
                blockquote { @for line in submission.entries.comment.lines() { p { (visible(line)) } } }
            }
            @if !right.is_empty() {
                details {
                    summary { (count(right.len(), "correct case")) }
                    ul.names {
                        @for (_, run) in &right {
                            li { (visible(&run.name)) @if let Some(note) = &run.note { " (" (visible(note)) ")" } }
                        }
                    }
                }
            }
            (folded("How it was run", &submission.how.join("\n"), false))
            @if !is_unbuilt { (folded("Build log", &submission.build_log, false)) }
        }
    }
}

fn criteria(submission: &Graded) -> Markup {
    html! {
        dl.criteria {
            @for criterion in &submission.criteria {
                div.lost[criterion.marks.is_some_and(|marks| marks < criterion.out_of)] {
                    dt { (visible(&criterion.name.to_string())) }
                    dd {
                        @if let Some(marks) = criterion.marks { (marks) } @else { i { "pending" } }
                        " / " (criterion.out_of)
                    }
                }
            }
        }
    }
}

fn smallest(smallest: &Smallest, gallery: &mut Gallery) -> Markup {
    let is_quoted = smallest.findings.iter().any(|finding| finding.printed.is_some());
    let words = html! {
        (findings(smallest.verdict, smallest.note.as_deref(), &smallest.findings))
        (folded("The maze, as a case file", &smallest.maze, true))
        (folded("All that it printed", &smallest.output, !is_quoted))
    };
    html! {
        h3 {
            "The smallest maze that shows it: " (count(smallest.cells, "cell")) ", made from " (visible(&smallest.from))
        }
        (gallery.exhibit(smallest.picture.as_ref(), 0, words))
    }
}

fn fault(id: &str, run: &Run, rank: usize, open: bool, gallery: &mut Gallery) -> Markup {
    let badge = tone(run.verdict).badge(run.outcome().name());
    if run.evidence.is_none() && run.findings.is_empty() {
        return html! {
            p.entry id=(id) { (badge) " " b { (visible(&run.name)) } " " span.faint { (sentence(run.headline())) } }
        };
    }
    let words = html! {
        (findings(run.verdict, run.note.as_deref(), &run.findings))
        @if let Some(evidence) = run.evidence().filter(|_| rank < MAX_PICTURES) {
            (folded("The maze, as a case file", &evidence.input, false))
            (folded("All that it printed", &evidence.output, run.verdict == Verdict::NeedsReview))
            (folded("Its standard error", &evidence.stderr, run.verdict == Verdict::Crashed))
        }
    };
    let picture = run.evidence().and_then(|evidence| evidence.picture);
    html! {
        details.entry id=(id) open[open] {
            (summary(badge, &run.name, run.headline()))
            (gallery.exhibit(picture.as_ref(), rank, words))
        }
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

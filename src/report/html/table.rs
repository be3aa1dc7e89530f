//! The table of submissions by cases.

use std::cmp::Reverse;
use std::collections::HashMap;

use maud::{Markup, html};

use super::grade::{Group, tone};
use crate::report::class::marks;
use crate::results::{Graded, Run, Verdict, visible};

const MAX_COLUMNS: usize = 100;

pub fn table(groups: &[Group]) -> Markup {
    let submissions = groups.iter().flat_map(|group| &group.members);
    let (columns, cases) = columns(submissions.flat_map(|(_, submission)| &submission.cases));
    html! {
        h2 { "Submissions by cases" }
        p.faint {
            "✓ correct, ✗ wrong, ! no answer, ? needs review, blank if not run. A name or a sign leads to the details."
            @if cases > columns.len() { " Of " (cases) " cases, these are the " (columns.len()) " that failed most." }
        }
        div.scroll tabindex="0" role="region" aria-label="Submissions by cases" {
            table.class {
                thead {
                    tr {
                        th scope="col" { "Submission" }
                        th scope="col" { "Marks" }
                        @for name in &columns { th.case scope="col" { span { (visible(name)) } } }
                    }
                }
                @for group in groups {
                    tbody {
                        tr { th scope="rowgroup" colspan=(columns.len() + 2) { span { (group.title()) } } }
                        @for &(number, submission) in &group.members { (row(number, submission, &columns)) }
                    }
                }
            }
        }
    }
}

/// The names of the cases to show, and how many there are in all.
fn columns<'a>(runs: impl Iterator<Item = &'a Run>) -> (Vec<&'a str>, usize) {
    // Where each case was first seen, and how often it failed.
    let mut cases = HashMap::new();
    for (place, run) in runs.enumerate() {
        let (_, faults) = cases.entry(run.name.as_str()).or_insert(((run.hidden, place), 0));
        *faults += usize::from(run.verdict != Verdict::Correct);
    }
    let total = cases.len();
    let mut cases: Vec<_> = cases.into_iter().collect();
    cases.sort_by_key(|&(_, (place, faults))| (Reverse(faults), place));
    cases.truncate(MAX_COLUMNS);
    cases.sort_by_key(|&(_, (place, _))| place);
    (cases.into_iter().map(|(name, _)| name).collect(), total)
}

fn row(number: usize, submission: &Graded, columns: &[&str]) -> Markup {
    let runs: HashMap<_, _> =
        submission.cases.iter().enumerate().map(|(index, run)| (run.name.as_str(), (index, run))).collect();
    html! {
        tr {
            th scope="row" { a href={ "#s" (number) } { (visible(&submission.name)) } }
            td.marks { (marks(submission.total())) }
            @for name in columns {
                @if let Some(&(index, run)) = runs.get(name) {
                    @let tone = tone(run.verdict);
                    td.(tone.class()) title={ (visible(name)) ": " (run.outcome().name()) } {
                        @if run.verdict == Verdict::Correct {
                            (tone.sign())
                        } @else {
                            // The row's name is its one stop for the Tab key.
                            a href={ "#s" (number) "-" (index) } tabindex="-1" aria-label=(run.outcome().name()) {
                                @match run.verdict { Verdict::Wrong | Verdict::NeedsReview => (tone.sign()), _ => "!" }
                            }
                        }
                    }
                } @else {
                    td {}
                }
            }
        }
    }
}

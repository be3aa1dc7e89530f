//! The table of submissions by cases.

use std::cmp::Reverse;
use std::collections::HashMap;

use maud::{Markup, html};
use tiny_sort::stable::sort_by_key;

use super::parts::{GROUP, Tone, group, sentence};
use super::vault::Vault;
use super::work::{case_id, hidden_name, review_flag, student_id};
use crate::report::class::marks;
use crate::report::view::{Member, StudentView};
use crate::results::{Outcome, visible};

const MAX_COLUMNS: usize = 100;

pub struct Row<'a> {
    /// Its place in the results.
    pub number: usize,
    pub member: &'a Member<'a>,
    pub group: Outcome,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Column<'a> {
    Open(&'a str),
    Hidden(usize),
    /// A maze that only some programs get.
    Extra(&'a str),
}

impl Column<'_> {
    fn title(self) -> String {
        match self {
            Self::Open(name) | Self::Extra(name) => visible(name),
            Self::Hidden(index) => hidden_name(index),
        }
    }
}

fn cells<'a>(student: &'a StudentView) -> impl Iterator<Item = (Column<'a>, Outcome)> {
    let open = student
        .open
        .iter()
        .map(|run| if run.origin.is_given() { Column::Open(&run.name) } else { Column::Extra(&run.name) });
    open.chain((0..).map(Column::Hidden)).zip(student.outcomes())
}

pub fn table(rows: &[Row], vault: &mut Vault) -> Markup {
    let (columns, cases) = columns(rows);
    html! {
        h2 { "Submissions by cases" }
        p.faint {
            "✓ correct, ✗ wrong, ! no answer, ? needs review, blank if not run. A name or a sign leads to the details, "
            "and the arrow keys move among them."
            @if cases > columns.len() { " Of " (cases) " cases, these are the " (columns.len()) " that failed most." }
        }
        @for (index, rows) in rows.chunks(GROUP).enumerate() {
            @let part = part(rows, &columns);
            (group("Rows", index, rows.len(), if index == 0 { part } else { vault.fold(part) }))
        }
    }
}

fn part(rows: &[Row], columns: &[Column]) -> Markup {
    let table = html! {
        table.class {
            thead {
                tr {
                    th scope="col" { "Submission" }
                    th scope="col" { "Marks" }
                    @for column in columns { th.column scope="col" { span { (column.title()) } } }
                }
            }
            @for alike in rows.chunk_by(|a, b| a.group == b.group) {
                @let main = alike[0].group;
                tbody {
                    tr {
                        th scope="rowgroup" colspan=(columns.len() + 2) {
                            span { @if main.is_failure() { "mainly " } (main) }
                        }
                    }
                    @for member in alike { (row(member, columns)) }
                }
            }
        }
    };
    html! { div.more { div.scroll tabindex="0" role="region" aria-label="Submissions by cases" { (table) } } }
}

/// The cases to show, and how many there are in all.
fn columns<'a>(rows: &[Row<'a>]) -> (Vec<Column<'a>>, usize) {
    // Where each case was first seen, and how often it failed.
    let mut cases = HashMap::new();
    for (place, (column, outcome)) in rows.iter().flat_map(|row| cells(&row.member.student)).enumerate() {
        let (_, faults) = cases
            .entry(column)
            .or_insert(((matches!(column, Column::Extra(_)), matches!(column, Column::Hidden(_)), place), 0));
        *faults += usize::from(outcome != Outcome::Correct);
    }
    let total = cases.len();
    let mut cases: Vec<_> = cases.into_iter().collect();
    sort_by_key(&mut cases, |&(_, (place, faults))| (Reverse(faults), place));
    cases.truncate(MAX_COLUMNS);
    sort_by_key(&mut cases, |&(_, (place, _))| place);
    (cases.into_iter().map(|(column, _)| column).collect(), total)
}

fn row(&Row { number, member: Member { student, review, .. }, .. }: &Row, columns: &[Column]) -> Markup {
    let outcomes: HashMap<_, _> =
        cells(student).enumerate().map(|(index, (column, outcome))| (column, (index, outcome))).collect();
    html! {
        tr {
            th scope="row" { a href={ "#" (student_id(number)) } { (visible(student.name)) } }
            td.marks {
                (marks(student.total))
                @if !review.is_empty() { " " (review_flag()) small { (sentence(&review.join("; "))) } }
            }
            @for column in columns {
                @match outcomes.get(column) {
                    None => td {},
                    Some((_, Outcome::Correct)) => td { (Tone::Good.sign()) },
                    Some(&(index, outcome)) => {
                        @let tone = Tone::of(outcome);
                        td.(tone.class()) { a href={ "#" (case_id(number, index)) } title=(outcome) { (tone.sign()) } }
                    }
                }
            }
        }
    }
}

//! The page of a class.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap};

use maud::{Markup, html};
use tiny_sort::stable::sort_by_key;

use super::parts::{GROUP, Tone, group, notice, sentence};
use super::shell::Page;
use super::table::{Row, table};
use super::vault::Vault;
use super::work::{self, student_id};
use crate::report::class::{grade_summary, suggestion};
use crate::report::view::ClassView;
use crate::results::{Outcome, count, visible};

/// A longer list of students to review is closed at first.
const OPEN_REVIEWS: usize = 10;

pub fn page(class: &ClassView) -> Page {
    let (title, rows) = (grade_summary(class), in_order(class));
    let mut vault = Vault::default();
    let entries = entries(&rows, &mut vault);
    let body = html! {
        header { p.faint { "mazegrade grade" } h1 { (title) } }
        main {
            @if let Some(suggestion) = suggestion(class) { (notice("A setting may explain these marks", &[suggestion])) }
            (partial_notice(class))
            (mistakes(class))
            (reviews(class))
            (table(&rows, &mut vault))
            h2 { "Submissions" }
            @if rows.len() > GROUP {
                details {
                    summary { "All of them, by name" }
                    ul.names {
                        @for (number, student) in class.students().enumerate() { li { (link(number, student.name)) } }
                    }
                }
            }
            (entries)
        }
    };
    Page { command: "grade", title, body, vault }
}

fn entries(rows: &[Row], vault: &mut Vault) -> Markup {
    html! {
        @for (index, some) in rows.chunks(GROUP).enumerate() {
            @let entries = html! {
                @for Row { number, member, .. } in some {
                    @let () = vault.grant_share(rows.len());
                    @let reasons = member.review.iter().map(|reason| format!("To review: {reason}")).collect::<Vec<_>>();
                    (work::entry(*number, &member.student, &reasons, false, vault))
                }
            };
            // A link finds its student's group by this, while the group is still packed.
            div data-holds=(some.iter().map(|row| student_id(row.number)).collect::<Vec<_>>().join(" ")) {
                (group("Submissions", index, some.len(), if index == 0 { entries } else { vault.fold(entries) }))
            }
        }
    }
}

pub fn partial_notice(class: &ClassView) -> Markup {
    let unfinished = class.unfinished.iter().map(|name| format!("{name} was not graded"));
    let trouble: Vec<_> = unfinished.chain(class.errors.iter().cloned()).collect();
    html! { @if class.partial || !trouble.is_empty() { (notice("These results are partial", &trouble)) } }
}

/// Those with the same main mistake together, the largest group first and the correct ones last.
fn in_order<'a>(class: &'a ClassView) -> Vec<Row<'a>> {
    let mut groups: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for (number, member) in class.members.iter().enumerate() {
        let is_in_doubt = !member.review.is_empty() && !member.student.standing().is_failure();
        let group = if is_in_doubt { Outcome::NeedsReview } else { member.student.standing() };
        groups.entry(group.name()).or_default().push(Row { number, member, group });
    }
    let mut groups: Vec<_> = groups.into_values().collect();
    sort_by_key(&mut groups, |rows| (rows[0].group == Outcome::Correct, Reverse(rows.len())));
    groups.into_iter().flatten().collect()
}

fn link(number: usize, name: &str) -> Markup {
    html! { a href={ "#" (student_id(number)) } { (visible(name)) } }
}

fn mistakes(class: &ClassView) -> Markup {
    let numbers: HashMap<_, _> = class.students().map(|student| student.name).zip(0..).collect();
    let mistakes = class.by_mistake();
    html! {
        @if !mistakes.is_empty() {
            h2 { "Main mistakes, and how many make each" }
            div.mistakes {
                @for (outcome, students) in &mistakes {
                    details {
                        summary { (Tone::of(*outcome).badge(&format!("{outcome} ({})", students.len()))) }
                        ul.names { @for student in students { li { (link(numbers[student.name], student.name)) } } }
                    }
                }
            }
        }
    }
}

fn reviews(class: &ClassView) -> Markup {
    let waiting: Vec<_> = class.members.iter().enumerate().filter(|(_, member)| !member.review.is_empty()).collect();
    html! {
        @if !waiting.is_empty() {
            h2 { "For a person to review" }
            details.reviews open[waiting.len() <= OPEN_REVIEWS] {
                summary { (count(waiting.len(), "submission")) }
                ul {
                    @for (number, member) in waiting {
                        @for reason in member.review {
                            li { (link(number, member.student.name)) ": " (sentence(reason)) }
                        }
                    }
                }
            }
        }
    }
}

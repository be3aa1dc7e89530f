//! One submission, as its author may see it.

use maud::{Markup, html};

use super::parts::{Tone, badge, folded, grouped, sentence, summary};
use super::vault::Vault;
use super::{cases, marks};
use crate::report::class;
use crate::report::view::StudentView;
use crate::results::{Outcome, Verdict, count, visible};

pub const EARLIER: &str = "The latest run did not finish this submission, so these results are earlier ones.";

pub fn student_id(number: usize) -> String {
    format!("s{number}")
}

/// `index` counts the open cases and then the hidden ones.
pub fn case_id(number: usize, index: usize) -> String {
    format!("s{number}-{index}")
}

pub fn hidden_name(index: usize) -> String {
    format!("hidden case {}", index + 1)
}

pub fn review_flag() -> Markup {
    Tone::Doubt.badge("to review")
}

/// `waiting` says why a person must look at it, in words for the page's readers.
pub fn entry(number: usize, student: &StudentView, waiting: &[String], open: bool, vault: &mut Vault) -> Markup {
    let correct = student.outcomes().filter(|&outcome| outcome == Outcome::Correct).count();
    let cases = count(student.outcomes().count(), "case");
    let gist = format!("{correct} of {cases} correct, marks {}", class::marks(student.total));
    let badges = html! {
        @if !waiting.is_empty() { (review_flag()) }
        @if waiting.is_empty() || student.standing().is_failure() { (badge(student.standing())) }
    };
    let body = html! {
        @if student.earlier { p.remark { (EARLIER) } }
        @if !student.remarks.is_empty() { p.faint { "Handed in: " (visible(&student.remarks.join(", "))) } }
        @for reason in waiting { p.remark { (sentence(reason)) } }
        (marks::sheet(student))
        (runs(number, student, vault))
        (running(student))
    };
    html! {
        details.entry.student id=(student_id(number)) open[open] {
            (summary(badges, student.name, &gist)) (vault.fold(body))
        }
    }
}

fn runs(number: usize, student: &StudentView, vault: &mut Vault) -> Markup {
    let (right, faults): (Vec<_>, Vec<_>) =
        student.open.iter().enumerate().partition(|(_, run)| run.outcome() == Outcome::Correct);
    let hidden_faults = student.hidden.iter().enumerate().filter(|(_, outcome)| **outcome != Outcome::Correct);
    let hidden_faults: Vec<_> = hidden_faults.collect();
    let hidden_right = student.hidden.len() - hidden_faults.len();
    html! {
        @if let Some(why) = student.unrun { p { "It could not be run: " (sentence(why)) } }
        @if is_unbuilt(student) { (folded("Build log", student.build_log, true)) }
        @if let Some(found) = student.smallest { (cases::smallest(found, vault)) }
        @if student.unrun.is_none() && faults.len() + hidden_faults.len() > 0 {
            h3 { (count(faults.len() + hidden_faults.len(), "case")) " not correct" }
            (grouped("Cases", faults.iter().enumerate().map(|(rank, &(index, run))| {
                let open = rank == 0 && student.smallest.is_none();
                cases::entry(&case_id(number, index), &run.name, run, rank, open, vault)
            })))
            @for (index, &outcome) in hidden_faults {
                (cases::line(&case_id(number, student.open.len() + index), outcome, &hidden_name(index), ""))
            }
        }
        @if right.len() + hidden_right > 0 {
            details {
                summary { (count(right.len() + hidden_right, "correct case")) }
                ul.names {
                    @for (_, run) in &right {
                        li { (visible(&run.name)) @if let Some(note) = &run.note { " (" (visible(note)) ")" } }
                    }
                    @if hidden_right > 0 { li { (count(hidden_right, "hidden case")) } }
                }
            }
        }
    }
}

/// How it was built, run and read.
pub fn running(student: &StudentView) -> Markup {
    html! {
        (folded("How it was run", &student.how.join("\n"), false))
        (folded("What was supplied so that it would build", &student.repairs.join("\n"), false))
        (folded("What was learned of its wording", &student.learned.join("\n"), false))
        @if !is_unbuilt(student) { (folded("Build log", student.build_log, false)) }
    }
}

pub fn is_unbuilt(student: &StudentView) -> bool {
    student.open.iter().any(|run| run.verdict == Verdict::BuildFailed) || student.unrun.is_some()
}

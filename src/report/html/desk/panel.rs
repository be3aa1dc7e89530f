//! What the desk shows of one student's work.

use std::path::Path;

use maud::{Markup, html};

use super::shelf::Shelf;
use super::source::Files;
use crate::mark::may_be_same;
use crate::report::class::gist;
use crate::report::html::parts::{Tone, folded, sentence};
use crate::report::html::vault::Vault;
use crate::report::html::{cases, work};
use crate::report::view::StaffView;
use crate::results::{Lapsed, Outcome, Ranked, Run, visible};

pub fn panel(view @ StaffView { student, graded, .. }: &StaffView, shelf: &Shelf, desk: &Path) -> Markup {
    let mut vault = Vault::whole();
    let absent = Shelf::default();
    let has_files = !shelf.files.is_empty() && may_be_same(&shelf.code, &graded.code);
    let files = Files::read(if has_files { shelf } else { &absent }, desk, &graded.pointers);
    // Those that are not correct come first.
    let mut runs: Vec<_> = graded.cases.iter().enumerate().collect();
    runs.sort_by_key(|(_, run)| run.outcome() == Outcome::Correct && !run.is_doubtful());
    let telling = graded.cases.iter().position(|run| run.is_doubtful() && run.evidence.is_some());
    html! {
        div.vaulted {
            (glance(view, &files, has_files))
            ul hidden { @for pointer in &graded.pointers { (files.pointer(pointer)) } }
            section #source tabindex="-1" { (files.listings()) }
            section #cases tabindex="-1" {
                h2 { "Cases" }
                @if let Some(smallest) = &graded.smallest { div { (cases::smallest(smallest, &mut vault)) } }
                @for (rank, (index, run)) in runs.into_iter().enumerate() {
                    // As JSON, since an attribute would not keep every character of a name.
                    div.judged.telling[telling == Some(index)] data-case=(serde_json::Value::from(&*run.name)) {
                        (cases::entry(&format!("c{index}"), &title(run), run, rank, false, &mut vault))
                    }
                }
            }
            section #running {
                @if work::is_unbuilt(student) { (folded("Build log", student.build_log, true)) }
                (work::running(student))
            }
            (vault.close())
        }
    }
}

/// What stays in view while the source scrolls.
fn glance(StaffView { graded, mistakes, doubts, .. }: &StaffView, files: &Files, has_files: bool) -> Markup {
    html! {
        div.glance {
            @if graded.earlier { p.remark { (work::EARLIER) } }
            @if !has_files {
                p.remark { "The desk has no files for this work. " code { "grade --export-desk" } " copies them." }
            }
            @for Lapsed { entry, .. } in &graded.entries.lapsed {
                p.remark { "Lapsed, since the code has changed: " (sentence(&entry.to_string())) }
            }
            @for doubt in doubts { p.remark.review { "To review: " (sentence(&doubt.sentence(|_| false))) } }
            (files.links())
            p.strip.signs {
                @for (index, run) in graded.cases.iter().enumerate() { (sign(index, run)) }
                @for Ranked { outcome, cases, example, .. } in mistakes {
                    a.badge.(Tone::of(*outcome).class()) href={ "#c" (example) } { (outcome) " on " (cases) }
                }
            }
        }
    }
}

fn title(run: &Run) -> String {
    if run.hidden { format!("{} (hidden)", run.name) } else { run.name.clone() }
}

fn sign(index: usize, run: &Run) -> Markup {
    let tone = if run.is_doubtful() && run.settled.is_none() { Tone::Doubt } else { Tone::of(run.outcome()) };
    let words = visible(&format!("{}: {} {}", title(run), run.outcome(), gist(run)));
    html! { a.(tone.class()) href={ "#c" (index) } title=(words) tabindex="-1" { (tone.sign()) } }
}

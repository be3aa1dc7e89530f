//! What the desk shows of one student's work.

use std::path::Path;

use maud::{Markup, html};
use tiny_sort::stable::sort_by_key;

use super::evidence::{NONE_FOUND, not_found};
use super::shelf::Shelf;
use super::source::Files;
use crate::mark::{Scheme, may_be_same};
use crate::report::class::gist;
use crate::report::html::parts::{Tone, folded, sentence};
use crate::report::html::vault::Vault;
use crate::report::html::{cases, work};
use crate::report::view::StaffView;
use crate::results::{Graded, Lapsed, Outcome, Ranked, Reason, Run, Settled, Subject, visible};

pub fn panel(
    view @ StaffView { student, graded, .. }: &StaffView,
    shelf: &Shelf,
    desk: &Path,
    scheme: &Scheme,
) -> Markup {
    let mut vault = Vault::whole();
    let absent = Shelf::default();
    let has_files = !shelf.files.is_empty() && may_be_same(&shelf.code, &graded.code);
    let files = Files::read(if has_files { shelf } else { &absent }, desk, &graded.pointers);
    // Those that are not correct come first.
    let mut runs: Vec<_> = graded.cases.iter().enumerate().collect();
    sort_by_key(&mut runs, |(_, run)| run.outcome() == Outcome::Correct && !run.is_doubtful());
    // The run to show beside a doubt about the whole submission: the first that is in doubt and not right, if any is.
    let made = runs.iter().filter(|(_, run)| run.evidence.is_some());
    let telling = made.min_by_key(|(_, run)| (!run.is_doubtful(), run.outcome() == Outcome::Correct)).map(|it| it.0);
    html! {
        div.vaulted {
            (glance(view, &files, has_files))
            ul hidden {
                @for pointer in &graded.pointers { (files.pointer(pointer)) }
                @for criterion in not_found(&graded.pointers, scheme) { li.faint data-criterion=(criterion) { (NONE_FOUND) } }
            }
            section #source tabindex="-1" { (files.listings()) }
            section #cases tabindex="-1" {
                h2 { "Cases" }
                @if !graded.proof.is_empty() {
                    p #proof { b { "Why its losses can be relied on: " } (sentence(&graded.proof)) }
                }
                @if let Some(failure) = &graded.beyond_cases {
                    div #beyond tabindex="-1" data-tells=(Reason::KnownMazesOnly) {
                        h3 { "It fails " (visible(&failure.from)) ", which is none of your cases and costs nothing" }
                        (cases::failure(failure, &mut vault))
                    }
                }
                @if let Some(smallest) = &graded.smallest { div { (cases::smallest(smallest, &mut vault)) } }
                @for (rank, (index, run)) in runs.into_iter().enumerate() {
                    // As JSON, since an attribute would not keep every character of a name.
                    div.judged.telling[telling == Some(index)] data-case=(serde_json::Value::from(&*run.name))
                        data-otherwise=(otherwise(run, graded)) {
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
                @if graded.beyond_cases.is_some() { a.badge.doubt href="#beyond" { "fails a maze of ours" } }
            }
        }
    }
}

/// What holds for a run that has no verdict of its own.
fn otherwise(run: &Run, graded: &Graded) -> &'static str {
    let has_own = graded.entries.ruling(&Subject::Case(run.name.clone())).is_some();
    match run.settled {
        Some(Settled::Accepted | Settled::Wrong) if !has_own => "as a person answered",
        Some(Settled::Marked) => "as a person marked",
        _ => "as judged",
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

//! All that is known of what earlier releases saved. Results are brought up to date here, once, as they are opened.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::mem::{replace, take};

use sha2::{Digest, Sha256};
use tiny_sort::stable::sort_by;
use unicode_normalization::UnicodeNormalization;

use super::label::{Content, Label};
use super::warnings::Warnings;
use crate::files::hex;
use crate::mark::Scheme;
use crate::results::{
    Amendment, Doubt, Entries, Entry, Event, GradeResults, Graded, Origin, REVISION, Reason, Run, Verdict,
};

pub fn migrate(results: &mut GradeResults, warnings: &mut Warnings) {
    let revision = replace(&mut results.revision, REVISION);
    if revision < 1 {
        add_types(results);
    }
    if revision < 2 {
        // Revision 1 saved the first format's names again as it found them.
        gather_files(results, warnings);
        for Graded { entries, code, cases, doubts, .. } in &mut results.submissions {
            entries.verdicts.iter_mut().for_each(|ruling| ruling.bind(cases, doubts));
            start_history(entries, code);
        }
        results.set_aside.values_mut().for_each(|aside| start_history(&mut aside.entries, &aside.code));
    }
}

/// What is in force, or has lapsed, joins the history when it is marked.
fn start_history(entries: &mut Entries, code: &str) {
    let changes =
        entries.replaced.iter().flat_map(|entry| [Amendment::Set(entry.clone()), Amendment::Clear(entry.field())]);
    entries.history = changes.map(|change| Event::unsourced(change, code)).collect();
}

/// What a submission that the first format saved under this name would be called today, the likeliest first.
pub fn names_today(saved: &str) -> Vec<String> {
    let saved: String = saved.nfc().collect();
    let gathered = Label::readings(&saved).into_iter().map(|label| label.submission());
    gathered.chain(saved.strip_suffix(".tar").map(String::from)).chain([saved]).collect()
}

/// Whether this named an index, a receipt or typed text, which are no longer taken for submissions.
pub fn was_no_submission(saved: &str) -> bool {
    saved == "index" || Label::readings(saved).first().is_some_and(|label| !matches!(label.content, Content::Upload(_)))
}

/// The first format has no hash of the code. Other verdicts on the same mazes are then the sign of other code.
pub fn guess_code(old: &[Run], later_code: &str, later_verdicts: &HashMap<String, Verdict>) -> String {
    match old.iter().any(|run| later_verdicts.get(&run.hash).is_some_and(|later| *later != run.verdict)) {
        true => hex(old.iter().fold(Sha256::new(), |hash, run| hash.chain_update(run.verdict.name()))),
        false => later_code.into(),
    }
}

/// The first format has a result for each file of a download. The best stays, with what was entered for the others.
fn gather_files(results: &mut GradeResults, warnings: &mut Warnings) {
    if look_like_one_by_chance(results) {
        return;
    }
    let today = |saved: &str| names_today(saved).swap_remove(0);
    let (scheme, mut rows) = (Scheme::of(results), BTreeMap::<_, Vec<Graded>>::new());
    let is_first_format = results.submissions.iter().all(|graded| graded.code.is_empty());
    for mut graded in take(&mut results.submissions) {
        let is_old = graded.code.is_empty() && graded.delivery.sender.is_none();
        if is_old {
            graded.delivery.sender = Label::readings(&graded.name).into_iter().next().map(|label| label.sender);
        }
        rows.entry(if is_old { today(&graded.name) } else { graded.name.clone() }).or_default().push(graded);
    }
    for (name, mut rows) in rows {
        let rank = |graded: &Graded| (!graded.code.is_empty(), graded.cases.len() - graded.faults().count());
        sort_by(&mut rows, |a, b| rank(b).cmp(&rank(a)).then(b.marks.total_cmp(&a.marks)));
        let mut best = rows.remove(0);
        for other in rows {
            absorb(&mut best.entries, &other.entries, (&other.name, &name), &scheme, warnings);
        }
        results.submissions.push(Graded { name, ..best });
    }
    for (saved, aside) in take(&mut results.set_aside) {
        let name = if aside.code.is_empty() { today(&saved) } else { saved.clone() };
        let graded = results.submissions.iter_mut().find(|graded| graded.name == name).map(|it| &mut it.entries);
        match graded.or(results.set_aside.get_mut(&name).map(|aside| &mut aside.entries)) {
            Some(kept) => absorb(kept, &aside.entries, (&saved, &name), &scheme, warnings),
            None => drop(results.set_aside.insert(name, aside)),
        }
    }
    if is_first_format {
        results.unfinished = results.unfinished.iter().map(|saved| today(saved)).collect();
        results.stopped_by =
            take(&mut results.stopped_by).into_iter().map(|(saved, why)| (today(&saved), why)).collect();
    }
}

/// A whole class named as `hw_1_1001_maze` and `hw_1_1002_maze` is not one student with many uploads.
fn look_like_one_by_chance(results: &GradeResults) -> bool {
    let sender = |graded: &Graded| Some(Label::readings(&graded.name).into_iter().next()?.sender);
    let senders: HashSet<_> =
        results.submissions.iter().map(|graded| sender(graded).map(|it| (it.name, it.id, it.attachment))).collect();
    results.submissions.len() > 1 && senders.len() == 1 && matches!(senders.iter().next(), Some(Some((_, _, Some(_)))))
}

/// An override was given for the other file, and so does not hold for this one.
fn absorb(kept: &mut Entries, other: &Entries, (from, to): (&str, &str), scheme: &Scheme, warnings: &mut Warnings) {
    for entry in other.list() {
        let own = kept.list().find(|own| own.field() == entry.field());
        match (own, &entry) {
            (Some(own), _) if own.includes(&entry) => {}
            (Some(Entry::Comment(own)), Entry::Comment(more)) => kept.set(Entry::Comment(format!("{own}\n{more}"))),
            (None, _) if !scheme.is_override(&entry) => kept.set(entry),
            _ => warnings.add(
                "entries for another of a student's files, which are left out; enter any that still holds with --manual",
                format!("{to}: {entry}, given for {from}"),
            ),
        }
    }
}

/// The first format kept these only in names and sentences.
fn add_types(results: &mut GradeResults) {
    for submission in &mut results.submissions {
        let doubts = submission.review.iter().map(|words| Doubt::about_submission(reason(words), words));
        submission.doubts = doubts.collect();
        (submission.lowest, submission.highest) = (submission.marks, submission.marks + submission.pending);
        for run in &mut submission.cases {
            run.origin = match run.name.as_str() {
                "long-corridor.txt" => Origin::Corridor,
                name if name.starts_with("printed maze ") => Origin::Own,
                _ => Origin::Given,
            };
        }
    }
    for name in &results.unfinished {
        let error = results.errors.iter().find(|error| error.starts_with(&format!("cannot grade {name}: ")));
        results.stopped_by.extend(error.map(|error| (name.clone(), error.clone())));
    }
}

fn reason(words: &str) -> Reason {
    let openings = [
        ("it does not build", Reason::NotBuilt),
        ("it gave no answer on any case", Reason::Unanswered),
        ("its mazes are hard-coded", Reason::HardCoded),
        ("its answer to ", Reason::Unreadable),
        ("on ", Reason::Unreadable),
    ];
    openings.into_iter().find(|(opening, _)| words.starts_with(opening)).map_or(Reason::Unstated, |(_, reason)| reason)
}

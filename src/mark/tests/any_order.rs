//! Under any order of grading, typing and merging, no entry vanishes unreported or reaches another student.

use std::collections::BTreeMap;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::{graded, marker, results, saved};
use crate::mark::{Choices, Edit, Joined, Marker, Seen};
use crate::results::{Adjust, Amendment, Criterion, Entry, Event, GradeResults, Graded, Stamp};

const NAMES: [&str; 3] = ["ann", "bob", "cy"];

/// A marker, at the desk or else in a spreadsheet.
struct Author {
    name: String,
    is_at_desk: bool,
    /// The record as they last saw it.
    view: GradeResults,
    typed: Vec<Edit>,
}

struct Term {
    random: Pcg32,
    record: GradeResults,
    authors: Vec<Author>,
    /// Every sheet that was ever handed in.
    sheets: Vec<Vec<Edit>>,
    /// Each student's code, in the order in which it was first graded.
    attempts: BTreeMap<String, Vec<String>>,
    /// Each entry is different, and was typed for this student.
    owners: Vec<(Entry, String)>,
}

fn student<'a>(results: &'a GradeResults, name: &str) -> &'a Graded {
    results.submissions.iter().find(|graded| graded.name == name).unwrap()
}

impl Term {
    fn new(seed: u64) -> Self {
        let record = results("", "").narrowed(|_| false);
        let (authors, sheets, attempts, owners) = Default::default();
        let mut term = Self { random: Pcg32::new(seed, 1), record, authors, sheets, attempts, owners };
        term.update(&NAMES, Vec::new(), None);
        let author =
            |at| Author { name: format!("m{at}"), is_at_desk: at < 2, view: term.record.clone(), typed: vec![] };
        term.authors = (0..3).map(author).collect();
        term
    }

    fn below(&mut self, limit: usize) -> usize {
        self.random.next_u32() as usize % limit
    }

    fn enter(&mut self, at: u64) {
        let (name, size) = (NAMES[self.below(3)], at as f64 / 100.0);
        let entry = match self.below(4) {
            0 => Entry::Marks { criterion: Criterion::Report, marks: size },
            1 => Entry::Marks { criterion: Criterion::Path, marks: size },
            2 => Entry::Adjust(Adjust::Marks(-size)),
            _ => Entry::Comment(format!("Remark {at}.")),
        };
        self.owners.push((entry.clone(), name.into()));
        let field = entry.field();
        let change = if self.below(4) == 0 { Amendment::Clear(field.clone()) } else { Amendment::Set(entry) };
        let author = self.below(3);
        let Author { name: by, is_at_desk, view, typed } = &mut self.authors[author];
        let Graded { code, entries, .. } = student(view, name);
        let own =
            entries.history.iter().filter(|event| event.change.field() == field).filter_map(|it| it.stamp.as_ref());
        let seen = Seen {
            stamp: is_at_desk.then(|| Stamp { by: by.clone(), at }),
            value: entries.list().find(|held| held.field() == field).map(|held| held.text()).unwrap_or_default(),
            merged: own.filter(|stamp| stamp.by == *by).map(|stamp| stamp.at).max().unwrap_or(0),
            mazes: None,
        };
        typed.retain(|old| old.name != name || old.change.field() != field);
        typed.push(Edit {
            sheet: by.clone(),
            line: 2,
            name: name.into(),
            code: code.clone(),
            change,
            seen,
            is_alone: false,
        });
    }

    /// One command, and all that must hold after it.
    fn update(&mut self, to_grade: &[&str], edits: Vec<Edit>, keep_higher: Option<bool>) {
        let mut run = self.record.narrowed(|_| false);
        for &name in to_grade {
            let version = self.below(3);
            let (code, seen) = (format!("code{version}"), self.attempts.entry(name.into()).or_default());
            seen.extend(Some(code.clone()).filter(|code| !seen.contains(code)));
            run.submissions.push(Graded { name: name.into(), ..graded(["RW", "RR", "WW"][version], &code) });
        }
        let marker = Marker { edits, choices: Choices { keep_higher, ..Choices::default() }, ..marker("") };
        let conclude =
            |run, record| marker.conclude(Joined::fresh(run).into_record(Some(saved(record))).unwrap()).unwrap();
        let (after, remarks) = conclude(run, &self.record);
        let told = [remarks.warnings, remarks.notes].concat();
        let is_told = |name: &str, what: String| told.iter().any(|it| it.starts_with(name) && it.contains(&what));
        let keeps_higher = after.record.as_ref().unwrap().keep_higher;

        for Graded { name, code, entries, .. } in &after.submissions {
            assert!(keeps_higher || Some(code) == self.attempts[name].last());
            for (entry, owner) in &self.owners {
                assert!(owner == name || !entries.list().any(|own| own.includes(entry)), "{entry} has strayed");
            }
            let own_edits = || marker.edits.iter().filter(|edit| edit.name == *name);
            for edit @ Edit { change, .. } in own_edits() {
                let is_kept = |event: &Event| event.change.field() == change.field() && event.said() == change.text();
                let is_outdated = entries.history.iter().any(|event| is_typed_over(edit, event));
                assert!(
                    entries.history.iter().any(is_kept) || is_outdated || is_told(name, change.to_string()),
                    "{change}"
                );
            }
            let Some(before) = self.record.submissions.iter().find(|graded| graded.name == *name) else { continue };
            for old in before.entries.list().filter(|old| !entries.list().any(|own| own.includes(old))) {
                // An adjustment for a later attempt waits while an earlier one counts, and the total is listed.
                let has_other_attempt = before.code != *code && matches!(old, Entry::Adjust(_));
                assert!(has_other_attempt || is_told(name, old.to_string()), "{name}: {old} has gone: {told:?}");
            }
        }
        let entries = |results: &GradeResults| {
            Vec::from_iter(
                results.submissions.iter().map(|graded| (graded.code.clone(), Vec::from_iter(graded.entries.list()))),
            )
        };
        assert_eq!(entries(&conclude(after.narrowed(|_| false), &after).0), entries(&after), "merged twice");
        self.record = after;
    }
}

fn is_typed_over(edit: &Edit, by: &Event) -> bool {
    let is_later = |(own, other): (&Stamp, &Stamp)| own.by == other.by && own.at < other.at;
    by.change.field() == edit.change.field() && edit.seen.stamp.as_ref().zip(by.stamp.as_ref()).is_some_and(is_later)
}

#[test]
fn no_entry_vanishes_unreported_or_reaches_another_student() {
    for seed in 0..40 {
        let mut term = Term::new(seed);
        for step in 1..50 {
            let at = term.below(3);
            match term.below(10) {
                0..4 => term.enter(step),
                4 => term.authors[at].view = term.record.clone(),
                5 | 6 => {
                    term.sheets.push(term.authors[at].typed.clone());
                    term.update(&[], term.authors[at].typed.clone(), None);
                }
                7 => {
                    let old = term.below(term.sheets.len() + 1);
                    term.update(&NAMES[at..], term.sheets.get(old).cloned().unwrap_or_default(), None);
                }
                8 => term.update(&NAMES[..at], Vec::new(), None),
                _ => term.update(&[], Vec::new(), Some(at == 0)),
            }
        }
    }
}

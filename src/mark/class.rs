//! Marks a whole class: what is left out, what the sheets say, and which of a student's runs counts.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};

use super::edit::Edit;
use super::formula::mark;
use super::join::{Clash, Joined};
use super::late;
use super::ledger::Ledger;
use super::merge::{self, Merge};
use super::remarks::Remarks;
use super::scheme::Scheme;
use super::settle;
use crate::cases::Globs;
use crate::results::{Entries, GradeResults, Graded, LateRule, RubricItem, count};

/// How to mark a class.
pub struct Marker {
    pub scheme: Scheme,
    pub edits: Vec<Edit>,
    pub zero_unanswered: bool,
    pub late_rule: Option<LateRule>,
    pub choices: Choices,
}

/// What `report` was told to change. A record remembers each of these.
#[derive(Clone, Default)]
pub struct Choices {
    /// Globs for the cases that are to count for nobody, and for those that are to count again.
    pub drop: Vec<String>,
    pub undrop: Vec<String>,
    /// Whether the best of a submission's attempts counts, and not the newest.
    pub keep_higher: Option<bool>,
    /// Submissions to take out. What people entered for them is set aside.
    pub forget: Vec<String>,
}

impl Marker {
    pub fn conclude(&self, joined: Joined) -> Result<(GradeResults, Remarks)> {
        let Joined { frame: mut results, mut attempts, mut ledgers, clashes, mut remarks } = joined;
        clashes.iter().try_for_each(|clash| self.require_settled(clash))?;
        self.merge_sheets(&attempts, &mut ledgers, &results, &mut remarks)?;
        for name in &self.choices.forget {
            attempts.remove(name);
            remarks.notes.push(format!("{name} is taken out. Anything that a person entered for it is set aside."));
            results.unfinished.retain(|other| other != name);
            let stopped_by = results.stopped_by.remove(name);
            results.errors.retain(|error| Some(error) != stopped_by.as_ref());
            results.partial &= !results.unfinished.is_empty();
        }
        results.dropped = self.dropped(&attempts, results.dropped, &mut remarks)?;
        let remembered = results.record.as_ref().is_some_and(|record| record.keep_higher);
        let (keep_higher, mut other_attempts) = (self.choices.keep_higher.unwrap_or(remembered), Vec::new());
        for (name, mut attempts) in attempts {
            attempts.iter_mut().for_each(|graded| leave_out(graded, &results.dropped));
            let ledger = ledgers.remove(&name).unwrap_or_default();
            results.submissions.extend(self.choose(&mut attempts, &ledger, keep_higher, &mut remarks));
            other_attempts.extend(attempts.into_iter().map(|graded| Graded { entries: Entries::default(), ..graded }));
        }
        if let Some(record) = &mut results.record {
            (record.keep_higher, record.other_attempts) = (keep_higher, other_attempts);
        }
        results.set_aside =
            ledgers.into_iter().filter_map(|(name, ledger)| Some((name, ledger.set_aside(&self.scheme)?))).collect();
        (results.rubric, results.late_rule) = (self.scheme.rubric.clone(), self.late_rule);
        self.check_entries(&results, &mut remarks)?;
        Ok((results, remarks))
    }

    fn require_settled(&self, Clash { file, name, theirs, ours }: &Clash) -> Result<()> {
        ensure!(
            self.edits.iter().any(|edit| edit.name == *name && edit.change.field() == theirs.field()),
            "refusing to replace {file}, where {name} has {theirs} and not {ours}; \
             settle it with --manual, or save to another file"
        );
        Ok(())
    }

    fn merge_sheets(
        &self,
        attempts: &BTreeMap<String, Vec<Graded>>,
        ledgers: &mut BTreeMap<String, Ledger>,
        frame: &GradeResults,
        remarks: &mut Remarks,
    ) -> Result<()> {
        for (name, attempts) in attempts {
            attempts.iter().rev().for_each(|graded| ledgers.entry(name.clone()).or_default().bind(graded));
        }
        let mut by_name = BTreeMap::<_, Vec<_>>::new();
        for edit in merge::of_this_class(&self.edits, ledgers, frame.record.is_some(), remarks) {
            by_name.entry(&edit.name).or_default().push(edit);
        }
        let mut errors = Vec::new();
        for (name, edits) in by_name {
            let (ledger, attempts) = (ledgers.entry(name.clone()).or_default(), attempts.get(name));
            let attempts = attempts.map_or(&[][..], Vec::as_slice);
            errors
                .extend(Merge { ledger, attempts, dropped: &frame.dropped, scheme: &self.scheme, remarks }.all(edits));
        }
        require_none(errors)
    }

    fn dropped(
        &self,
        attempts: &BTreeMap<String, Vec<Graded>>,
        mut dropped: BTreeSet<String>,
        remarks: &mut Remarks,
    ) -> Result<BTreeSet<String>> {
        let runs = attempts.values().flatten().flat_map(|graded| &graded.cases);
        let names: BTreeSet<_> = runs.map(|run| &run.name).chain(&dropped).collect();
        let names: Vec<_> = names.into_iter().cloned().collect();
        for glob in &self.choices.undrop {
            let globs = Globs::new(std::slice::from_ref(glob))?;
            ensure!(dropped.extract_if(.., |name| globs.matches(name)).count() > 0, "no dropped case matches `{glob}`");
            remarks.warnings.push(format!("`{glob}` counts again only once the class has been graded again"));
        }
        for glob in &self.choices.drop {
            let globs = Globs::new(std::slice::from_ref(glob))?;
            let matching: Vec<_> = names.iter().filter(|name| globs.matches(name)).cloned().collect();
            ensure!(!matching.is_empty(), "no case matches `{glob}`, which is to be dropped");
            dropped.extend(matching);
        }
        ensure!(self.choices.drop.is_empty() || dropped.len() < names.len(), "--drop would leave no case");
        Ok(dropped)
    }

    /// Marks a submission's attempts, and takes out the one that counts.
    fn choose(
        &self,
        attempts: &mut Vec<Graded>,
        ledger: &Ledger,
        keep_higher: bool,
        remarks: &mut Remarks,
    ) -> Option<Graded> {
        for graded in attempts.iter_mut() {
            graded.zeroed |= self.zero_unanswered && graded.doubts.iter().any(|doubt| doubt.reason.is_unanswered());
            graded.entries = ledger.entries_for(&graded.code, &self.scheme);
            if let (Some(penalty), None) = (late::apply(self.late_rule, &mut graded.delivery), graded.entries.adjust) {
                (graded.entries.adjust, graded.entries.adjust_by_rule) = (Some(penalty), true);
            }
            mark(graded, &self.scheme);
        }
        let (newest, delivery) = (attempts.len().checked_sub(1)?, attempts.last()?.delivery.clone());
        let highest = (0..=newest).max_by(|&one, &other| attempts[one].lowest.total_cmp(&attempts[other].lowest));
        let mut chosen = attempts.remove(highest.filter(|_| keep_higher).unwrap_or(newest));
        (chosen.delivery.students, chosen.delivery.section) = (delivery.students, delivery.section);
        let name = &chosen.name;
        if let Some(open) = attempts.iter().find(|other| keep_higher && other.highest > chosen.highest) {
            remarks.warnings.push(format!(
                "{name}: the attempt with {} for certain counts, but another could reach {}; settle its pending marks",
                chosen.lowest, open.highest
            ));
        }
        let lapsed = chosen.entries.lapsed.iter().filter(|lapsed| !ledger.is_told_of(&lapsed.entry));
        let lapsed: Vec<_> = lapsed.map(|lapsed| lapsed.entry.to_string()).collect();
        if !lapsed.is_empty() {
            remarks.warnings.push(format!(
                "{name}: the code has changed, so what a person entered for the old code has lapsed: {}. \
                 To enter it for this code, use the desk or a new --export-manual",
                lapsed.join(", ")
            ));
        }
        remarks.warnings.extend(settle::outgrown(&chosen).map(|ruling| {
            format!(
                "{name}: `{}` for {} was given on other mazes, so it does not apply to the current ones",
                ruling.verdict, ruling.on
            )
        }));
        Some(chosen)
    }

    /// Saved entries may date from another rubric, or have been edited.
    fn check_entries(&self, results: &GradeResults, remarks: &mut Remarks) -> Result<()> {
        let graded = results.submissions.iter().map(|graded| (&graded.name, &graded.entries));
        let mut unused = BTreeMap::new();
        for (name, entries) in graded.chain(results.set_aside.iter().map(|(name, aside)| (name, &aside.entries))) {
            for (entered, marks) in &entries.entered {
                match self.scheme.item(entered) {
                    Some(RubricItem { out_of, .. }) => ensure!(
                        (0.0..=*out_of).contains(marks),
                        "{name} was given {marks} for `{entered}`, which takes 0 to {out_of}; \
                         enter it again with --manual"
                    ),
                    None => drop(unused.insert(entered, name)),
                }
            }
        }
        remarks.warnings.extend(unused.into_iter().map(|(entered, name)| {
            format!("`{entered}` is not in the rubric, so marks for it, such as {name}'s, do not count")
        }));
        Ok(())
    }
}

/// One error for all of these, with the first few.
pub fn require_none(mut errors: Vec<String>) -> Result<()> {
    const MOST: usize = 20;
    if errors.len() > MOST {
        let others = errors.split_off(MOST);
        errors.push(format!("and {}", count(others.len(), "more line")));
    }
    ensure!(errors.is_empty(), errors.join("\n"));
    Ok(())
}

fn leave_out(graded: &mut Graded, dropped: &BTreeSet<String>) {
    graded.cases.retain(|run| !dropped.contains(&run.name));
    graded.smallest.take_if(|smallest| dropped.contains(&smallest.from));
    graded.doubts.retain_mut(|doubt| {
        let is_about_submission = doubt.cases.is_empty();
        doubt.cases.retain(|case| !dropped.contains(case));
        is_about_submission || !doubt.cases.is_empty()
    });
}

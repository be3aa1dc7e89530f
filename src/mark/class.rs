//! Marks a whole class: what is left out, what the sheets say, and which of a student's runs counts.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};

use super::formula::mark;
use super::join::{Clash, Joined, Remarks};
use super::ledger::{Change, Edit, Ledger, may_be_same};
use super::scheme::Scheme;
use crate::cases::Globs;
use crate::results::{Entry, GradeResults, Graded, RubricItem, Ruling, Subject};

/// How to mark a class.
pub struct Marker {
    pub scheme: Scheme,
    pub edits: Vec<Edit>,
    pub zero_unanswered: bool,
    /// Globs for the cases that are to count for nobody.
    pub drop: Vec<String>,
    /// Of a submission's runs, the best counts and not the last.
    pub keep_higher: bool,
}

impl Marker {
    pub fn conclude(&self, joined: Joined) -> Result<(GradeResults, Remarks)> {
        let Joined { frame: mut results, mut attempts, mut ledgers, clashes, mut remarks } = joined;
        clashes.iter().try_for_each(|clash| self.require_settled(clash))?;
        for edit in &self.edits {
            let attempts = attempts.get(&edit.name).map_or(&[][..], Vec::as_slice);
            let ledger = ledgers.entry(edit.name.clone()).or_default();
            remarks.warnings.extend(self.check_edit(edit, attempts, ledger, &results.dropped)?);
            let displaced = ledger.edit(edit, attempts.last().map_or("", |latest| &latest.code), &self.scheme);
            remarks.displaced(&edit.name, &edit.place, displaced);
        }
        results.dropped = self.dropped(&attempts, results.dropped)?;
        for (name, attempts) in &mut attempts {
            attempts.iter_mut().for_each(|graded| leave_out(graded, &results.dropped));
            let ledger = ledgers.remove(name).unwrap_or_default();
            results.submissions.extend(self.choose(std::mem::take(attempts), &ledger, &mut remarks));
        }
        results.set_aside =
            ledgers.into_iter().filter_map(|(name, ledger)| Some((name, ledger.set_aside()?))).collect();
        results.rubric.clone_from(&self.scheme.rubric);
        self.check_entries(&results, &mut remarks)?;
        results.choose_form_of_evidence();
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

    /// Checks a new override whose sheet does not say which code it is for. Gives a warning, if one is due.
    fn check_edit(
        &self,
        Edit { place, name, code, change }: &Edit,
        attempts: &[Graded],
        ledger: &Ledger,
        dropped: &BTreeSet<String>,
    ) -> Result<Option<String>> {
        let (Change::Set(entry), Some(latest)) = (change, attempts.last()) else { return Ok(None) };
        if !code.is_empty() || latest.earlier || !self.scheme.is_override(entry) || ledger.has(entry) {
            return Ok(None);
        }
        if let Entry::Verdict(Ruling { on, .. }) = entry {
            let has_subject = |graded: &Graded| match on {
                Subject::Case(case) => dropped.contains(case) || graded.cases.iter().any(|run| run.name == *case),
                Subject::Doubt(reason) => graded.doubts.iter().any(|doubt| doubt.reason == *reason),
                Subject::AllDoubts => !graded.doubts.is_empty(),
            };
            if !attempts.iter().any(has_subject) {
                // A doubt may have gone since the sheet was filled in, but this is a slip of the pen.
                ensure!(!matches!(on, Subject::Case(_)), "{place}: `{name}` was not run on {on}");
                return Ok(Some(format!("{place}: `{name}` has no such doubt; name a `case` to overrule the judge")));
            }
        }
        let has_resubmitted = attempts.iter().any(|graded| !may_be_same(&graded.code, &latest.code));
        Ok(has_resubmitted
            .then(|| format!("{place}: `{name}` has resubmitted, and {entry} is taken to be for the new code")))
    }

    fn dropped(&self, attempts: &BTreeMap<String, Vec<Graded>>, before: BTreeSet<String>) -> Result<BTreeSet<String>> {
        let runs = attempts.values().flatten().flat_map(|graded| &graded.cases);
        let names: BTreeSet<_> = runs.map(|run| &run.name).chain(&before).collect();
        let mut dropped = before.clone();
        for glob in &self.drop {
            let globs = Globs::new(std::slice::from_ref(glob))?;
            let matching: Vec<_> = names.iter().filter(|name| globs.matches(name)).collect();
            ensure!(!matching.is_empty(), "no case matches `{glob}`, which is to be dropped");
            dropped.extend(matching.into_iter().map(|&name| name.clone()));
        }
        ensure!(self.drop.is_empty() || dropped.len() < names.len(), "--drop would leave no case");
        Ok(dropped)
    }

    /// Marks a submission's runs, and gives the one that counts.
    fn choose(&self, mut attempts: Vec<Graded>, ledger: &Ledger, remarks: &mut Remarks) -> Option<Graded> {
        for graded in &mut attempts {
            graded.zeroed |= self.zero_unanswered && graded.doubts.iter().any(|doubt| doubt.reason.is_unanswered());
            graded.entries = ledger.entries_for(&graded.code);
            mark(graded, &self.scheme);
        }
        let mut chosen = attempts.pop()?;
        if self.keep_higher {
            let (name, mut others) = (chosen.name.clone(), Vec::new());
            for older in attempts.into_iter().rev() {
                others.push(if older.lowest > chosen.lowest { std::mem::replace(&mut chosen, older) } else { older });
            }
            if let Some(open) = others.iter().find(|other| other.highest > chosen.highest) {
                remarks.warnings.push(format!(
                    "{name}: the run that is sure of {} is kept, though another may yet come to {}; \
                     settle that one first",
                    chosen.lowest, open.highest
                ));
            }
        }
        let lapsed: Vec<_> = ledger.newly_lapsed(&chosen.code).map(Entry::to_string).collect();
        if !lapsed.is_empty() {
            remarks.warnings.push(format!(
                "{}: the code has changed, so what a person entered for the old code has lapsed: {}. \
                 To enter it for this code, start from a new --export-manual",
                chosen.name,
                lapsed.join(", ")
            ));
        }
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

fn leave_out(graded: &mut Graded, dropped: &BTreeSet<String>) {
    graded.cases.retain(|run| !dropped.contains(&run.name));
    graded.smallest.take_if(|smallest| dropped.contains(&smallest.from));
    graded.doubts.retain_mut(|doubt| {
        let is_about_submission = doubt.cases.is_empty();
        doubt.cases.retain(|case| !dropped.contains(case));
        is_about_submission || !doubt.cases.is_empty()
    });
}

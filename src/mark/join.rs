//! Joins the runs of a class, and all that people entered in them.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::mem::take;

use anyhow::{Context, Result, ensure};
use tiny_sort::stable::sort_by_key;

use super::ledger::{Ledger, may_be_same};
use super::remarks::Remarks;
use super::scheme::Scheme;
use crate::maze::Handout;
use crate::results::{
    Amendment, Delivery, GradeResults, Graded, LateRule, Record, RubricItem, count, require_every_shard_once,
};

/// Results, and the file that they came from.
pub struct Saved {
    pub file: String,
    pub results: GradeResults,
}

/// A class whose marks are yet to be worked out.
pub struct Joined {
    /// All but the submissions and the entries.
    pub(super) frame: GradeResults,
    /// Each submission's results, oldest first.
    pub(super) attempts: BTreeMap<String, Vec<Graded>>,
    pub(super) ledgers: BTreeMap<String, Ledger>,
    pub(super) clashes: Vec<Clash>,
    pub(super) remarks: Remarks,
}

/// Two files differ on an entry, and only a sheet can say which is right.
pub(super) struct Clash {
    pub file: String,
    pub name: String,
    pub theirs: Amendment,
    pub ours: Amendment,
}

impl Joined {
    /// A run that has just been made.
    pub fn fresh(mut run: GradeResults) -> Self {
        let ledgers = Ledger::take_all(&mut run);
        let attempts = take(&mut run.submissions).into_iter().map(|graded| (graded.name.clone(), vec![graded]));
        let (clashes, remarks) = Default::default();
        Self { attempts: attempts.collect(), frame: run, ledgers, clashes, remarks }
    }

    /// Makes this the class's record: a new one, or else the one that was saved with these runs added.
    pub fn into_record(mut self, saved: Option<Saved>) -> Result<Self> {
        let (runs, later) = (take(&mut self.attempts), take(&mut self.ledgers));
        self.frame.record = Some(Record::default());
        let file = saved.map(|saved| self.start_from(saved, &runs)).transpose()?.unwrap_or_default();
        for graded in runs.into_values().flatten() {
            self.add_attempt(graded);
        }
        let known: HashMap<_, _> = self.ledgers.iter().map(|(name, own)| (name.clone(), own.codes.clone())).collect();
        self.add_ledgers(later, &format!("what is added to {file}"));
        for (name, attempts) in &self.attempts {
            let before = known.get(name).map_or(&[][..], Vec::as_slice);
            self.ledgers.entry(name.clone()).or_default().order_codes(before, attempts);
        }
        self.frame.unfinished.retain(|name| !self.attempts.contains_key(name));
        self.frame.partial |= !self.frame.unfinished.is_empty();
        Ok(self)
    }

    /// Takes in the record that the `runs` are to be added to, and gives its file.
    fn start_from(&mut self, saved: Saved, runs: &BTreeMap<String, Vec<Graded>>) -> Result<String> {
        let Saved { file, results: mut record } = saved;
        let frame = &mut self.frame;
        let (kind, own_kind) = (record.handout.name(), frame.handout.name());
        ensure!(
            kind == own_kind,
            "{file} is a record of the {kind} handout; name another for the {own_kind} one with --results"
        );
        let unfinished: BTreeSet<_> = frame.unfinished.iter().cloned().collect();
        let is_left = |name: &String| !runs.contains_key(name) && !unfinished.contains(name);
        let left = || record.submissions.iter().filter(|graded| is_left(&graded.name));
        ensure!(
            record.assignment == frame.assignment || left().next().is_none(),
            "{file} was graded on another assignment; grade the whole class again, or name another record\n  then: {}\n  now: {}",
            assignment(&record),
            assignment(frame)
        );
        frame.dropped.append(&mut record.dropped);
        let (old_mazes, new_mazes) =
            (given_mazes(left(), &frame.dropped), given_mazes(runs.values().flatten(), &frame.dropped));
        if !old_mazes.is_empty() && !new_mazes.is_empty() && old_mazes != new_mazes {
            let others = count(left().count(), "other submission");
            self.remarks
                .warnings
                .push(format!("{file} has {others}, graded on different cases; grade those again too"));
        }
        frame.unfinished.extend(record.unfinished.extract_if(.., |name| is_left(name)));
        frame.unfinished.sort_unstable();
        for (name, error) in record.stopped_by.extract_if(.., |name, _| is_left(name)) {
            frame.errors.push(error.clone());
            frame.stopped_by.insert(name, error);
        }

        self.ledgers = Ledger::take_all(&mut record);
        let Record { keep_higher, other_attempts } = record.record.unwrap_or_default();
        frame.record = Some(Record { keep_higher, other_attempts: Vec::new() });
        for mut graded in other_attempts.into_iter().chain(record.submissions) {
            graded.earlier |= unfinished.contains(&graded.name);
            self.attempts.entry(graded.name.clone()).or_default().push(graded);
        }
        for (name, attempts) in &mut self.attempts {
            let codes = self.ledgers.get(name).map_or(&[][..], |ledger| &ledger.codes);
            sort_by_key(attempts, |graded| codes.iter().position(|code| *code == graded.code));
        }
        Ok(file)
    }

    /// Known code is graded again in its place. New code is the newest, unless the site shows that it is not.
    fn add_attempt(&mut self, mut graded: Graded) {
        let attempts = self.attempts.entry(graded.name.clone()).or_default();
        attempts.iter_mut().for_each(|old| old.earlier &= graded.earlier);
        let at = match attempts.iter().rposition(|old| may_be_same(&old.code, &graded.code)) {
            Some(at) => {
                let old = attempts.remove(at);
                if graded.delivery.is_before(&old.delivery) || graded.delivery.sender.is_none() {
                    graded.delivery = old.delivery;
                } else if graded.delivery.late.is_none() && graded.delivery.upload.is_none() {
                    // Moodle gives it in the worksheet, which this run may not have had.
                    graded.delivery.late = old.delivery.late;
                }
                graded.zeroed |= old.zeroed;
                at
            }
            None => attempts.iter().position(|old| graded.delivery.is_before(&old.delivery)).unwrap_or(attempts.len()),
        };
        if at < attempts.len() {
            let (name, number, all) = (&graded.name, at + 1, attempts.len() + 1);
            self.remarks
                .notes
                .push(format!("{name}: this is attempt {number} of {all}, so it does not replace the newest."));
        }
        attempts.insert(at, graded);
        inherit_senders(attempts);
    }

    fn add_ledgers(&mut self, ledgers: BTreeMap<String, Ledger>, file: &str) {
        let scheme = Scheme::of(&self.frame);
        for (name, later) in ledgers {
            let displaced = self.ledgers.entry(name.clone()).or_default().add_later(later, &scheme);
            self.remarks.displaced(&name, file, displaced);
        }
    }

    /// Saved runs, oldest first. A sharded run must be there whole.
    pub fn saved(runs: Vec<Saved>) -> Result<Self> {
        let last @ Saved { results: latest, .. } = runs.last().context("there are no results")?;
        let empty = GradeResults::empty(latest.handout_as_set(), &latest.rubric);
        let frame = GradeResults { tool_version: latest.tool_version.clone(), late_rule: latest.late_rule, ..empty };
        let mut joined = Self::fresh(frame);
        joined.remarks.warnings = differences(&runs, last)?;
        require_whole_runs(&runs)?;
        runs.into_iter().for_each(|run| joined.add_later(run));

        let Self { frame, attempts, remarks, .. } = &mut joined;
        frame.unfinished = take(&mut frame.unfinished).into_iter().collect::<BTreeSet<_>>().into_iter().collect();
        frame.unfinished.retain(|name| !attempts.contains_key(name));
        frame.partial = !frame.unfinished.is_empty();
        let mended: Vec<_> = frame.stopped_by.extract_if(.., |name, _| attempts.contains_key(name)).collect();
        frame.errors.retain(|error| mended.iter().all(|(_, mended)| mended != error));
        frame.errors.sort_unstable();
        frame.errors.dedup();
        let earlier = attempts.values().filter_map(|all| all.last()).filter(|graded| graded.earlier);
        let stands =
            |Graded { name, .. }: &Graded| format!("{name} was not graded last time, so its earlier result stands");
        remarks.warnings.extend(earlier.map(stands));
        ensure!(!joined.names().is_empty(), "these results hold no submission");
        Ok(joined)
    }

    fn add_later(&mut self, Saved { file, mut results }: Saved) {
        self.add_ledgers(Ledger::take_all(&mut results), &file);
        for graded in results.submissions {
            let attempts = self.attempts.entry(graded.name.clone()).or_default();
            attempts.push(graded);
            inherit_senders(attempts);
        }
        for name in &results.unfinished {
            self.attempts.get_mut(name).into_iter().flatten().for_each(|graded| graded.earlier = true);
        }
        let frame = &mut self.frame;
        frame.errors.retain(|error| !results.stopped_by.keys().any(|name| frame.stopped_by.get(name) == Some(error)));
        frame.errors.extend(results.errors);
        frame.stopped_by.extend(results.stopped_by);
        frame.unfinished.extend(results.unfinished);
        frame.dropped.extend(results.dropped);
    }

    /// Keeps, of the results that these will replace, all that people entered, and the result of each
    /// submission that has none here.
    pub fn rescue(&mut self, Saved { file, mut results }: Saved) -> Result<()> {
        ensure!(
            results.record.is_none(),
            "refusing to replace {file}, which is a class's record; name it with --results"
        );
        let ledgers = Ledger::take_all(&mut results);
        if results.handout != self.frame.handout {
            let is_unmarked = ledgers.values().all(Ledger::is_empty);
            ensure!(is_unmarked, "refusing to replace {file}, which holds a person's marks for another handout");
            return Ok(());
        }
        let is_same_assignment = results.assignment == self.frame.assignment;
        if !is_same_assignment && !ledgers.values().all(Ledger::is_empty) {
            let theirs = assignment(&results);
            self.remarks.warnings.push(format!("the entries kept from {file} were for another assignment: {theirs}"));
        }
        let (scheme, mut left_out) = (Scheme::of(&results), 0);
        let unfinished: BTreeSet<_> = self.frame.unfinished.iter().cloned().collect();
        for old in results.submissions {
            if is_same_assignment && unfinished.contains(&old.name) {
                self.attempts.insert(old.name.clone(), vec![Graded { earlier: true, ..old }]);
            } else {
                left_out += usize::from(!self.attempts.contains_key(&old.name));
            }
        }
        self.frame.unfinished.retain(|name| !self.attempts.contains_key(name));
        let mut kept = 0;
        for (name, theirs) in ledgers {
            let rescued = self.ledgers.entry(name.clone()).or_default().rescue(theirs, &scheme);
            kept += usize::from(rescued.any);
            self.remarks.displaced(&name, &file, rescued.displaced);
            let clash = |(theirs, ours)| Clash { file: file.clone(), name: name.clone(), theirs, ours };
            self.clashes.extend(rescued.clashes.into_iter().map(clash));
        }
        let Remarks { notes, warnings } = &mut self.remarks;
        if kept > 0 {
            notes.push(format!("Keeping what a person entered for {} in {file}.", count(kept, "submission")));
        }
        if left_out > 0 {
            notes.push(format!("{file} had results for {}, left out now.", count(left_out, "other submission")));
        }
        let back: Vec<_> = results.dropped.difference(&self.frame.dropped).collect();
        if !back.is_empty() && self.frame.record.is_none() {
            let cases = count(back.len(), "case");
            warnings.push(format!(
                "{file} left out {cases} and these results do not; to leave them out again, use `report --drop`"
            ));
        }
        Ok(())
    }

    pub fn handout(&self) -> Handout {
        self.frame.handout_as_set()
    }

    /// Whether `rescue` could use an earlier result, and not only its entries.
    pub fn has_unfinished(&self) -> bool {
        !self.frame.unfinished.is_empty()
    }

    pub fn late_rule(&self) -> Option<LateRule> {
        self.frame.late_rule
    }

    /// How each submission's newest attempt was handed in.
    pub fn deliveries(&mut self) -> impl Iterator<Item = (&str, &mut Delivery)> {
        self.attempts.iter_mut().filter_map(|(name, all)| Some((name.as_str(), &mut all.last_mut()?.delivery)))
    }

    pub fn rubric(&self) -> &[RubricItem] {
        &self.frame.rubric
    }

    /// Each other name that a sheet may still use, with the submission's name now: a former one, or the name of
    /// one that has only entries.
    pub fn other_names(&self) -> impl Iterator<Item = (&String, &String)> {
        self.ledgers
            .iter()
            .flat_map(|(name, own)| own.former_names.iter().chain([name]).map(move |other| (other, name)))
    }

    /// Every submission's name, graded or not, in order.
    pub fn names(&self) -> Vec<String> {
        self.attempts.keys().chain(&self.frame.unfinished).cloned().collect::<BTreeSet<_>>().into_iter().collect()
    }
}

/// One who was graded again from a folder of that name keeps what the site said of them.
fn inherit_senders(attempts: &mut [Graded]) {
    let known = attempts.iter().rev().find_map(|graded| graded.delivery.sender.clone());
    for Graded { delivery, .. } in attempts {
        delivery.sender = delivery.sender.take().or_else(|| known.clone());
    }
}

/// The cases that every program was given, without those that only some meet.
fn given_mazes<'a>(all: impl Iterator<Item = &'a Graded>, dropped: &BTreeSet<String>) -> BTreeSet<&'a str> {
    let given =
        all.flat_map(|graded| &graded.cases).filter(|run| run.origin.is_given() && !dropped.contains(&run.name));
    given.map(|run| run.hash.as_str()).collect()
}

/// Refuses runs that cannot be joined with the last, and gives a warning for those that only differ from it.
fn differences(runs: &[Saved], Saved { file: last_file, results: last }: &Saved) -> Result<Vec<String>> {
    let dropped = runs.iter().flat_map(|run| run.results.dropped.clone()).collect();
    let (mut warnings, last_mazes) = (Vec::new(), given_mazes(last.submissions.iter(), &dropped));
    for Saved { file, results } in runs {
        let (kind, last_kind) = (results.handout.name(), last.handout.name());
        ensure!(kind == last_kind, "{file} is for the {kind} handout, but {last_file} is for the {last_kind} one");
        ensure!(
            results.assignment == last.assignment,
            "{file} and {last_file} were graded on different assignments, so they cannot be merged\n  {file}: {}\n  {last_file}: {}",
            assignment(results),
            assignment(last)
        );
        if results.rubric != last.rubric {
            warnings.push(format!("{file} and {last_file} have different rubrics; the later one is used for all"));
        }
        let mazes = given_mazes(results.submissions.iter(), &dropped);
        if !mazes.is_empty() && !last_mazes.is_empty() && mazes != last_mazes {
            warnings.push(format!("{file} and {last_file} were graded on different cases"));
        }
    }
    Ok(warnings)
}

fn assignment(results: &GradeResults) -> String {
    results.assignment.map_or("the original handout".into(), |handout| handout.changes().join("; "))
}

fn require_whole_runs(runs: &[Saved]) -> Result<()> {
    let shards = runs.iter().filter_map(|run| Some((run.file.as_str(), run.results.shard.as_ref()?)));
    require_every_shard_once(shards.collect(), "submissions or cases")
}

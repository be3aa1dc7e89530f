//! Joins the runs of a class, and all that people entered in them.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::take;

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};

use super::ledger::{Displaced, Ledger};
use super::scheme::Scheme;
use crate::files::hex;
use crate::maze::Handout;
use crate::results::{Entry, GradeResults, Graded, RubricItem, Run, count, require_every_shard_once};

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
    pub theirs: Entry,
    pub ours: Entry,
}

/// What a person should be told.
#[derive(Default)]
pub struct Remarks {
    pub notes: Vec<String>,
    pub warnings: Vec<String>,
}

impl Remarks {
    /// `by` is the file, or the place in a sheet, that had the later word.
    pub(super) fn displaced(&mut self, name: &str, by: &str, displaced: Vec<Displaced>) {
        self.warnings.extend(displaced.into_iter().map(|Displaced { old, new }| match new {
            Some(new) => format!("{name}: {old} is replaced by {new}, from {by}"),
            None => format!("{name}: {old} is left out, since it was cleared in {by}"),
        }));
    }
}

impl Joined {
    /// A run that has just been made.
    pub fn fresh(mut run: GradeResults) -> Self {
        let attempts = take(&mut run.submissions).into_iter().map(|graded| (graded.name.clone(), vec![graded]));
        let (ledgers, clashes, remarks) = Default::default();
        Self { attempts: attempts.collect(), frame: run, ledgers, clashes, remarks }
    }

    /// Saved runs, oldest first. A sharded run must be there whole.
    pub fn saved(runs: Vec<Saved>) -> Result<Self> {
        let last @ Saved { results: latest, .. } = runs.last().context("there are no results")?;
        let empty = GradeResults::empty(latest.handout_as_set(), &latest.rubric);
        let frame = GradeResults { tool_version: latest.tool_version.clone(), ..empty };
        let mut joined = Self::fresh(frame);
        joined.remarks.warnings = differences(&runs, last)?;
        require_whole_runs(&runs)?;
        runs.into_iter().for_each(|run| joined.add_later(run));

        let Self { frame, attempts, remarks, .. } = &mut joined;
        frame.unfinished = take(&mut frame.unfinished).into_iter().collect::<BTreeSet<_>>().into_iter().collect();
        frame.unfinished.retain(|name| !attempts.contains_key(name));
        frame.partial = !frame.unfinished.is_empty();
        let mended: BTreeSet<_> = frame.stopped_by.extract_if(.., |name, _| attempts.contains_key(name)).collect();
        frame.errors.retain(|error| mended.iter().all(|(_, mended)| mended != error));
        frame.errors.sort();
        frame.errors.dedup();
        let earlier = attempts.values().filter_map(|all| all.last()).filter(|graded| graded.earlier);
        let stands =
            |Graded { name, .. }: &Graded| format!("{name} was not graded last time, so its earlier result stands");
        remarks.warnings.extend(earlier.map(stands));
        ensure!(!joined.names().is_empty(), "these results hold no submission");
        Ok(joined)
    }

    fn add_later(&mut self, Saved { file, mut results }: Saved) {
        let scheme = Scheme::of(&self.frame);
        let ledgers = Ledger::take_all(&mut results);
        for graded in results.submissions {
            let attempts = self.attempts.entry(graded.name.clone()).or_default();
            if let Some((old, ledger)) = attempts.last_mut().zip(self.ledgers.get_mut(&graded.name)) {
                tell_apart(old, &graded, ledger, &scheme);
            }
            attempts.push(graded);
        }
        for (name, later) in ledgers {
            let displaced = self.ledgers.entry(name.clone()).or_default().add_later(later);
            self.remarks.displaced(&name, &file, displaced);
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
        let mut ledgers = Ledger::take_all(&mut results);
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
        for mut old in results.submissions {
            match self.attempts.get(&old.name).and_then(|attempts| attempts.last()) {
                Some(new) => {
                    ledgers.get_mut(&new.name).into_iter().for_each(|own| tell_apart(&mut old, new, own, &scheme))
                }
                None if is_same_assignment && unfinished.contains(&old.name) => {
                    self.attempts.insert(old.name.clone(), vec![Graded { earlier: true, ..old }]);
                }
                None => left_out += 1,
            }
        }
        self.frame.unfinished.retain(|name| !self.attempts.contains_key(name));
        let mut kept = 0;
        for (name, theirs) in ledgers {
            let rescued = self.ledgers.entry(name.clone()).or_default().rescue(theirs);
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
        if !back.is_empty() {
            let cases = count(back.len(), "case");
            warnings.push(format!("{file} left out {cases} and these results do not; `report --drop` does it again"));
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

    pub fn rubric(&self) -> &[RubricItem] {
        &self.frame.rubric
    }

    /// Every submission's name, graded or not, in order.
    pub fn names(&self) -> Vec<String> {
        self.attempts.keys().chain(&self.frame.unfinished).cloned().collect::<BTreeSet<_>>().into_iter().collect()
    }
}

/// Release 0.1.0 saved no hash of the code. Other verdicts on the same mazes are then the sign of other code.
fn tell_apart(old: &mut Graded, new: &Graded, ledger: &mut Ledger, scheme: &Scheme) {
    let differs = |run: &Run| new.cases.iter().any(|other| other.hash == run.hash && other.verdict != run.verdict);
    if old.code.is_empty() && !new.code.is_empty() && old.cases.iter().any(differs) {
        old.code = hex(old.cases.iter().fold(Sha256::new(), |hash, run| hash.chain_update(run.verdict.name())));
        ledger.bind(&old.code, scheme);
    }
}

/// Refuses runs that cannot be joined with the last, and gives a warning for those that only differ from it.
fn differences(runs: &[Saved], Saved { file: last_file, results: last }: &Saved) -> Result<Vec<String>> {
    let dropped: BTreeSet<_> = runs.iter().flat_map(|run| &run.results.dropped).collect();
    // The cases that every program was given, without those that only some meet.
    let mazes = |results: &GradeResults| -> BTreeSet<String> {
        let given = results.runs().filter(|run| run.origin.is_given() && !dropped.contains(&run.name));
        given.map(|run| run.hash.clone()).collect()
    };
    let (mut warnings, last_mazes) = (Vec::new(), mazes(last));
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
        let mazes = mazes(results);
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

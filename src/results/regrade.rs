//! Joins runs of `grade`, and carries what people entered from one to the next.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::take;

use anyhow::{Context, Result, ensure};

use super::{Entries, GradeResults, Graded, Kind, LONG_CORRIDOR, PRINTED_MAZE, RubricItem};

impl Entries {
    pub fn is_empty(&self) -> bool {
        self.entered.is_empty() && self.comment.is_empty()
    }

    fn update(&mut self, later: Self) {
        self.entered.extend(later.entered);
        if !later.comment.is_empty() {
            self.comment = later.comment;
        }
    }
}

impl GradeResults {
    pub fn empty(handout: Kind, rubric: &[RubricItem]) -> Self {
        let (tool_version, submissions, partial, unfinished, errors, set_aside) = Default::default();
        Self { tool_version, handout, rubric: rubric.to_vec(), submissions, partial, unfinished, errors, set_aside }
    }

    /// Every submission's name, graded or not, in order.
    pub fn names(&self) -> Vec<String> {
        let graded = self.submissions.iter().map(|submission| &submission.name);
        graded.chain(&self.unfinished).cloned().collect::<BTreeSet<_>>().into_iter().collect()
    }

    /// Removes all that people have entered, and gives it by submission.
    pub fn take_entries(&mut self) -> BTreeMap<String, Entries> {
        let mut all = take(&mut self.set_aside);
        for Graded { name, entered, comment, .. } in &mut self.submissions {
            all.entry(name.clone()).or_default().update(Entries { entered: take(entered), comment: take(comment) });
        }
        all.retain(|_, entries| !entries.is_empty());
        all
    }

    /// The reverse. Marks are then to be worked out again.
    pub fn put_entries(&mut self, mut all: BTreeMap<String, Entries>) {
        for submission in &mut self.submissions {
            Entries { entered: submission.entered, comment: submission.comment } =
                all.remove(&submission.name).unwrap_or_default();
        }
        all.retain(|_, entries| !entries.is_empty());
        self.set_aside = all;
    }

    /// Joins runs, given oldest first with their files' names. Also gives any warnings.
    pub fn merge(mut runs: Vec<(String, Self)>) -> Result<(Self, Vec<String>)> {
        let (last_file, last) = runs.last().context("there are no results")?;
        let (mut warnings, last_mazes) = (Vec::new(), last.mazes());
        for (file, run) in &runs {
            let (kind, last_kind) = (run.handout.name(), last.handout.name());
            ensure!(kind == last_kind, "{file} is for the {kind} handout, but {last_file} is for the {last_kind} one");
            if run.rubric != last.rubric {
                warnings.push(format!("{file} and {last_file} have different rubrics; the later one is used for all"));
            }
            if !run.mazes().is_empty() && !last_mazes.is_empty() && run.mazes() != last_mazes {
                warnings.push(format!("{file} and {last_file} were graded on different cases"));
            }
        }
        let empty = Self { tool_version: last.tool_version.clone(), ..Self::empty(last.handout, &last.rubric) };

        let (mut graded, mut entries) = (BTreeMap::new(), BTreeMap::<_, Entries>::new());
        let (mut unfinished, mut errors) = (BTreeSet::new(), BTreeSet::new());
        for (file, run) in &mut runs {
            for name in run.unfinished.iter().filter(|name| graded.contains_key(*name)) {
                warnings.push(format!("{name} was not graded in {file}, so its earlier result stands"));
            }
            run.take_entries().into_iter().for_each(|(name, later)| entries.entry(name).or_default().update(later));
            graded.extend(run.submissions.drain(..).map(|submission| (submission.name.clone(), submission)));
            unfinished.extend(run.unfinished.drain(..));
            errors.extend(run.errors.drain(..));
        }
        unfinished.retain(|name| !graded.contains_key(name));
        errors.retain(|error| !graded.keys().any(|name| error.starts_with(&format!("cannot grade {name}: "))));
        let mut merged = Self {
            submissions: graded.into_values().collect(),
            partial: !unfinished.is_empty(),
            unfinished: unfinished.into_iter().collect(),
            errors: errors.into_iter().collect(),
            ..empty
        };
        merged.put_entries(entries);
        Ok((merged, warnings))
    }

    /// The hashes of the cases that every program was given, without those that only some meet.
    fn mazes(&self) -> BTreeSet<&str> {
        let runs = self.submissions.iter().flat_map(|submission| &submission.cases);
        let given = runs.filter(|run| run.name != LONG_CORRIDOR && !run.name.starts_with(PRINTED_MAZE));
        given.map(|run| run.hash.as_str()).collect()
    }
}

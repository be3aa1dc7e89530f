//! Whose marks a command changed, from what to what.

use std::collections::{BTreeMap, HashMap};

use super::class::{criterion, marks};
use crate::results::{GradeResults, Graded, Marks, Total, count, visible};

/// Each submission's total and criteria, as they were first saved.
#[derive(Default)]
pub struct Before(HashMap<String, (Total, Vec<Marks>)>);

impl Before {
    pub fn note(&mut self, results: &GradeResults) {
        for submission in &results.submissions {
            self.0.entry(submission.name.clone()).or_insert_with(|| (submission.total(), submission.criteria.clone()));
        }
    }

    /// For results that came before all that have been noted.
    pub fn note_first(&mut self, results: &GradeResults) {
        self.0.extend(results.submissions.iter().map(|it| (it.name.clone(), (it.total(), it.criteria.clone()))));
    }

    pub fn changes(&self, results: &GradeResults) -> Option<String> {
        let lines: Vec<_> = results.submissions.iter().filter_map(|submission| self.change(submission)).collect();
        (!lines.is_empty())
            .then(|| format!("Marks changed for {}\n  {}", count(lines.len(), "submission"), lines.join("\n  ")))
    }

    fn change(&self, submission: &Graded) -> Option<String> {
        let (old_total, criteria) = self.0.get(&submission.name)?;
        // To gain a range is no change.
        let differs =
            |old: &&Marks, new: &Marks| old.marks != new.marks || old.range.is_some_and(|_| old.range != new.range);
        let details = submission.criteria.iter().filter_map(|new| {
            let old = criteria.iter().find(|old| old.name == new.name).filter(|old| differs(old, new))?;
            Some(format!("; {} {} -> {}", new.name, criterion(old), criterion(new)))
        });
        let (details, total) = (details.collect::<String>(), submission.total());
        let sums = |total: &Total| [total.marks, total.out_of, total.pending];
        (sums(old_total) != sums(&total) || !details.is_empty())
            .then(|| visible(&format!("{}: {} -> {}{details}", submission.name, marks(*old_total), marks(total))))
    }
}

/// The marks that a gradebook had, by student, and that the one which replaces it does not.
pub fn in_gradebook(file: &str, old: &BTreeMap<String, String>, new: &BTreeMap<String, String>) -> Option<String> {
    let lines = old.iter().filter(|(name, old)| !old.is_empty() && new.get(*name) != Some(old)).map(|(name, old)| {
        let new = new.get(name).map_or("left out", |new| if new.is_empty() { "pending" } else { new });
        format!("\n  {}", visible(&format!("{name}: {old} -> {new}")))
    });
    Some(lines.collect::<String>()).filter(|lines| !lines.is_empty()).map(|lines| format!("Changed in {file}{lines}"))
}

//! Whose marks a regrade changed, from what to what.

use std::collections::BTreeMap;

use super::class::{criterion, marks};
use crate::results::{GradeResults, Graded, Marks, Total, count, visible};

/// Each submission's total and criteria, as they were first saved.
#[derive(Default)]
pub struct Before(BTreeMap<String, (Total, Vec<Marks>)>);

impl Before {
    pub fn note(&mut self, results: &GradeResults) {
        for submission in &results.submissions {
            self.0.entry(submission.name.clone()).or_insert_with(|| (submission.total(), submission.criteria.clone()));
        }
    }

    pub fn changes(&self, results: &GradeResults) -> String {
        let lines: Vec<_> = results.submissions.iter().filter_map(|submission| self.change(submission)).collect();
        match lines.len() {
            0 => "No marks changed.".into(),
            changed => format!("Marks changed for {}\n  {}", count(changed, "submission"), lines.join("\n  ")),
        }
    }

    fn change(&self, submission: &Graded) -> Option<String> {
        let (old_total, criteria) = self.0.get(&submission.name)?;
        // Release 0.1.0 saved no ranges, and to gain one is no change.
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

//! Whose marks a regrade changed, from what to what.

use std::collections::BTreeMap;

use super::class::marks;
use crate::results::{GradeResults, Graded, Marks, count, visible};

/// Each submission's total and criteria, as they were first saved.
#[derive(Default)]
pub struct Before(BTreeMap<String, (String, Vec<Marks>)>);

impl Before {
    pub fn note(&mut self, results: &GradeResults) {
        for submission in &results.submissions {
            self.0.entry(submission.name.clone()).or_insert_with(|| (marks(submission), submission.criteria.clone()));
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
        let (total, criteria) = self.0.get(&submission.name)?;
        let spell = |criterion: &Marks| criterion.marks.map_or("pending".into(), |marks| marks.to_string());
        let details = submission.criteria.iter().filter_map(|new| {
            let old = criteria.iter().find(|old| old.name == new.name).filter(|old| old.marks != new.marks)?;
            Some(format!("; {} {} -> {}", new.name, spell(old), spell(new)))
        });
        let (details, new_total) = (details.collect::<String>(), marks(submission));
        (*total != new_total || !details.is_empty())
            .then(|| visible(&format!("{}: {total} -> {new_total}{details}", submission.name)))
    }
}

//! Takes all but the verdicts of hidden cases out of the results, before any markup is made from them.

use std::collections::{BTreeMap, BTreeSet};

use crate::results::{GradeResults, Run};

/// Hidden cases are numbered, and come last so that their places say nothing of their names.
pub fn conceal(results: &GradeResults) -> GradeResults {
    let runs = results.submissions.iter().flat_map(|submission| &submission.cases);
    let names: BTreeSet<&str> = runs.filter(|run| run.hidden).map(|run| run.name.as_str()).collect();
    let numbers: BTreeMap<&str, usize> = names.iter().copied().zip(1..).collect();
    let censor = |text: &mut String| {
        if names.iter().any(|name| text.contains(name)) {
            *text = "a reason that is left out here, since it names a hidden case".into();
        }
    };
    let mut shown = results.clone();
    shown.errors.iter_mut().for_each(censor);
    for submission in &mut shown.submissions {
        submission.review.iter_mut().for_each(censor);
        submission.smallest.take_if(|smallest| names.contains(smallest.from.as_str()));
        submission.cases.sort_by_key(|run| numbers.get(run.name.as_str()));
        for run in &mut submission.cases {
            if let Some(number) = numbers.get(run.name.as_str()) {
                let name = format!("hidden case {number}");
                *run = Run { name, hidden: true, findings: Vec::new(), note: None, evidence: None, ..run.clone() };
            }
        }
    }
    shown
}

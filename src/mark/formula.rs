//! Rubrics, and the formula that turns runs and a person's entries into marks.

use crate::maze::Handout;
use crate::results::{Credit, Graded, Kind, Marks, RubricItem, Run};

/// Without marks for `graph`, a layered submission earns only those for `report`.
const GATE: &str = "graph";
const UNGATED: &str = "report";

/// The handout's rubric with `changes` applied. A new name is entered by a person, and 0 removes one.
pub fn rubric(kind: Kind, changes: &[(String, f64)]) -> Vec<RubricItem> {
    let handout = Handout::original(kind);
    let (judged, manual) = (handout.shown_by_running(), handout.shown_by_reading());
    let criterion =
        |name: &str, out_of, manual| RubricItem { name: name.into(), out_of, manual, bonus: name == "bonus" };
    let defaults = [(judged, false), (manual, true)].into_iter();
    let mut rubric: Vec<_> = defaults
        .flat_map(|(list, manual)| {
            list.iter().map(move |(name, marks)| criterion(&name.to_string(), f64::from(*marks), manual))
        })
        .collect();
    for (name, out_of) in changes {
        match rubric.iter_mut().find(|criterion| criterion.name == *name) {
            Some(criterion) => criterion.out_of = *out_of,
            None => rubric.push(criterion(name, *out_of, true)),
        }
    }
    rubric.retain(|criterion| criterion.out_of > 0.0);
    rubric
}

/// Works out a submission's marks afresh from its runs and what a person has entered.
pub fn mark(submission: &mut Graded, kind: Kind, rubric: &[RubricItem]) {
    let has_gate = kind == Kind::Layered && rubric.iter().any(|criterion| criterion.name == GATE);
    let is_gated = has_gate && submission.entered.get(GATE) == Some(&0.0);
    let marks_for = |criterion: &RubricItem| match submission.entered.get(&criterion.name) {
        Some(&entered) => Some(entered),
        None if is_gated && criterion.name != UNGATED => Some(0.0),
        None if criterion.manual || submission.cases.is_empty() => None,
        None => share(&submission.cases, &criterion.name).map(|share| round_down(share, criterion.out_of)),
    };
    let criteria = rubric.iter().map(|criterion| Marks {
        name: criterion.name.clone(),
        marks: marks_for(criterion),
        out_of: criterion.out_of,
    });
    submission.criteria = criteria.collect();
    submission.marks = total(submission.criteria.iter().filter_map(|criterion| criterion.marks));
    submission.pending = total(
        submission.criteria.iter().filter(|criterion| criterion.marks.is_none()).map(|criterion| criterion.out_of),
    );
    submission.out_of = total(rubric.iter().filter(|criterion| !criterion.bonus).map(|criterion| criterion.out_of));
}

/// The part of a criterion that the runs earn, or `None` while any of them is pending.
fn share(runs: &[Run], criterion: &str) -> Option<f64> {
    // For mazes with no solution and for those with one: how many earned it, and how many count.
    let mut tally = [(0.0, 0.0); 2];
    for run in runs {
        let (earned, counted) = &mut tally[usize::from(run.solvable)];
        match run.credit.get(&criterion.parse().ok()?)? {
            Credit::Earned => (*earned, *counted) = (*earned + 1.0, *counted + 1.0),
            Credit::Lost => *counted += 1.0,
            Credit::Excused => {}
            Credit::Pending => return None,
        }
    }
    let [(unsolvable_earned, unsolvable), (solvable_earned, solvable)] = tally;
    // "No path" is believed only as far as the program finds the paths that there are.
    let trust = if runs.iter().any(|run| run.solvable) { solvable_earned / f64::max(solvable, 1.0) } else { 1.0 };
    Some((solvable_earned + unsolvable_earned * trust) / f64::max(solvable + unsolvable, 1.0))
}

/// Down to a tenth, so that a mistake never rounds away.
fn round_down(share: f64, out_of: f64) -> f64 {
    if share >= 1.0 { out_of } else { (share * out_of * 10.0 + 1e-9).floor() / 10.0 }
}

/// Adds marks without the dust of binary fractions.
fn total(marks: impl Iterator<Item = f64>) -> f64 {
    (marks.fold(0.0, |sum, marks| sum + marks) * 1e6).round() / 1e6
}

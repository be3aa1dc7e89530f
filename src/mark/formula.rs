//! The formula that turns runs and a person's entries into marks.

use super::losses::losses;
use super::scheme::Scheme;
use super::settle;
use super::share::shortfalls;
use crate::results::{Adjust, Basis, Credit, Graded, Marks, RubricItem};

/// Works out a submission's marks afresh from its runs and what a person has entered.
pub fn mark(submission: &mut Graded, scheme: &Scheme) {
    settle::runs(submission, scheme);
    submission.criteria = scheme.rubric.iter().map(|item| marks_for(item, submission, scheme)).collect();
    let Graded { criteria, entries, .. } = &*submission;
    let sum = |part: &dyn Fn(&Marks) -> f64| criteria.iter().map(part).fold(0.0, |sum, marks| sum + marks);
    let total = |open: &dyn Fn([f64; 2]) -> f64| {
        adjusted(sum(&|marks| marks.marks.or(marks.range.map(open)).unwrap_or(0.0)), entries.adjust)
    };
    (submission.marks, submission.lowest, submission.highest, submission.pending) = (
        total(&|_| 0.0),
        total(&|[lowest, _]| lowest),
        total(&|[_, highest]| highest),
        tidy(sum(&|marks| if marks.marks.is_none() { marks.out_of } else { 0.0 })),
    );
    submission.out_of = tidy(scheme.rubric.iter().filter(|item| !item.bonus).fold(0.0, |sum, item| sum + item.out_of));
    submission.diagnosis = submission.mistakes().first().map(|main| main.outcome.name().into());
    settle::doubts(submission, scheme);
}

fn marks_for(item: &RubricItem, Graded { entries, cases, .. }: &Graded, scheme: &Scheme) -> Marks {
    let RubricItem { name, out_of, .. } = item.clone();
    let [worst, best] = [Credit::Lost, Credit::Earned].map(|pending| shortfalls(cases, item, pending));
    let [lowest, highest] =
        [&worst, &best].map(|parts| round_down(1.0 - parts.iter().map(|(_, part)| part).sum::<f64>(), out_of));
    // The marks, or else the lowest and the highest that they can come to.
    let judged = match item.manual || cases.is_empty() {
        true => Err([0.0, out_of]),
        false if lowest < highest => Err([lowest, highest]),
        false => Ok(lowest),
    };
    let (basis, marks) = match entries.entered.get(&name) {
        Some(&entered) => (Basis::Person, Ok(entered)),
        None if scheme.is_forfeit(&name, entries) => (Basis::NoGraph, Ok(0.0)),
        None => (if item.manual { Basis::Person } else { Basis::Runs }, judged),
    };
    let judged = judged.ok().filter(|_| basis != Basis::Runs);
    let losses = if basis == Basis::Runs { losses(tidy(out_of - highest), &best, cases, &name) } else { Vec::new() };
    Marks {
        required: scheme.is_required(&name),
        name,
        marks: marks.ok(),
        out_of,
        range: marks.err(),
        basis,
        judged,
        losses,
    }
}

/// Down to a tenth, so that a mistake never rounds away.
fn round_down(share: f64, out_of: f64) -> f64 {
    if share >= 1.0 { out_of } else { (share.max(0.0) * out_of * 10.0 + 1e-9).floor() / 10.0 }
}

fn adjusted(total: f64, adjust: Option<Adjust>) -> f64 {
    let change = match adjust {
        None => 0.0,
        Some(Adjust::Marks(marks)) => marks,
        // To a hundredth, which is what gradebooks keep.
        Some(Adjust::Percent(percent)) => (total * percent).round() / 100.0,
    };
    tidy(if total + change > 0.0 { total + change } else { 0.0 })
}

/// Removes the dust of binary fractions.
fn tidy(marks: f64) -> f64 {
    (marks * 1e6).round() / 1e6
}

//! A submission's mistakes in order of weight, for every format.

use std::cmp::Reverse;

use tiny_sort::stable::sort_by_key;

use super::run::Outcome;

/// One way in which some of a submission's runs are not correct.
#[derive(Clone, Copy, Debug)]
pub struct Ranked {
    pub outcome: Outcome,
    /// How many runs show it, and how many of those are not hidden.
    pub cases: usize,
    pub open_cases: usize,
    /// The index of the run that shows it best: the first, and an open one if there is one.
    pub example: usize,
}

/// Takes each run's outcome and whether it is hidden. Hidden cases only order what no open case
/// shows, so that a student and a marker are told of the same main mistake.
pub fn rank(runs: impl Iterator<Item = (Outcome, bool)>) -> Vec<Ranked> {
    let mut ranking: Vec<Ranked> = Vec::new();
    for (index, (outcome, hidden)) in runs.enumerate().filter(|(_, (outcome, _))| *outcome != Outcome::Correct) {
        let at = ranking.iter().position(|ranked| ranked.outcome == outcome).unwrap_or_else(|| {
            ranking.push(Ranked { outcome, cases: 0, open_cases: 0, example: index });
            ranking.len() - 1
        });
        let ranked = &mut ranking[at];
        if !hidden && ranked.open_cases == 0 {
            ranked.example = index;
        }
        ranked.cases += 1;
        ranked.open_cases += usize::from(!hidden);
    }
    sort_by_key(&mut ranking, |&Ranked { outcome, cases, open_cases, example }| {
        let weight = if open_cases > 0 { open_cases } else { cases };
        (outcome == Outcome::Marked, open_cases == 0, Reverse(weight), example)
    });
    ranking
}

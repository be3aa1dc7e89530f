//! Which cases of one handout expose which mistakes.

use std::cmp::Reverse;

use tiny_sort::stable::sort_by;

use crate::faulty::{Mistake, Specimen, smallest};
use crate::maze::Handout;
use crate::results::{AuditResults, AuditedMistake};

pub struct Coverage {
    handout: Handout,
    mistakes: Vec<Mistake>,
    /// Each case's name, and the mistakes that it exposes.
    cases: Vec<(String, Vec<Mistake>)>,
}

impl Coverage {
    pub fn new(handout: Handout) -> Self {
        Self { handout, mistakes: Mistake::possible_under(handout), cases: Vec::new() }
    }

    pub fn is_empty(&self) -> bool {
        self.cases.is_empty()
    }

    pub fn add(&mut self, name: String, specimen: &Specimen) {
        self.add_tried(name, specimen.exposes(&self.mistakes));
    }

    pub(super) fn add_tried(&mut self, name: String, exposed: Vec<Mistake>) {
        self.cases.push((name, exposed));
    }

    fn exposing(&self, mistake: Mistake) -> impl Iterator<Item = &String> {
        self.cases.iter().filter(move |(_, exposed)| exposed.contains(&mistake)).map(|(name, _)| name)
    }

    /// The name of each missed mistake, with a smallest maze that would expose it.
    pub(super) fn remedies(&self) -> Vec<(String, Specimen)> {
        let missed = self.mistakes.iter().copied().filter(|&mistake| self.exposing(mistake).next().is_none());
        smallest::remedies(self.handout, &Vec::from_iter(missed))
    }

    /// Cases that could all go at once. Those that stay are picked in turn, for how much each adds.
    fn redundant(&self) -> impl Iterator<Item = &String> {
        let (mut left, mut unexposed) = (Vec::from_iter(&self.cases), self.mistakes.clone());
        loop {
            let gain = |exposed: &[Mistake]| unexposed.iter().filter(|mistake| exposed.contains(mistake)).count();
            let gains = left.iter().map(|(_, exposed)| gain(exposed)).enumerate();
            let Some((best, 1..)) = gains.min_by_key(|&(_, gain)| Reverse(gain)) else {
                return left.into_iter().map(|(name, _)| name);
            };
            let (_, exposed) = left.remove(best);
            unexposed.retain(|mistake| !exposed.contains(mistake));
        }
    }

    pub fn report(mut self, results: &mut AuditResults) {
        sort_by(&mut self.cases, |(a, _), (b, _)| a.cmp(b));
        for &mistake in &self.mistakes {
            let exposed_by: Vec<_> = self.exposing(mistake).cloned().collect();
            // Nobody can be asked for a maze that we cannot make.
            if exposed_by.is_empty() && mistake.may_be_harmless() && smallest::exposing(self.handout, mistake).is_none()
            {
                continue;
            }
            results.summary.mistakes += 1;
            results.summary.missed += usize::from(exposed_by.is_empty());
            let (handout, name, description) = (self.handout.kind, mistake.name(), mistake.description());
            results.mistakes.push(AuditedMistake { handout, name, description, exposed_by });
        }
        results.summary.cases += self.cases.len();
        results.redundant.extend(self.redundant().cloned());
        results.changes.extend(self.handout.changes());
    }
}

//! The layered handout lets a path, an estimate and the best path be separate choices, each with its own marks.

use anyhow::Result;

use super::cases::Case;
use super::dialogue::Dialogue;
use super::promise::Promise;
use super::series::Series;
use super::subject::{Manner, Subject};
use crate::judge::{Fact, Facts, Judgement, LayeredFacts};
use crate::read::menu::{Offer, Role};

/// The choice that is judged as the program's answer, and others that may earn what it does not.
pub struct Choices<'a> {
    pub dialogue: Dialogue,
    pub main: Series<'a>,
    others: Vec<Series<'a>>,
    /// Whether the main one is called a lesser choice, and stands in for a best one that could not be read.
    stands_in: bool,
}

impl<'a> Choices<'a> {
    pub fn new(dialogue: Dialogue, main: Series<'a>) -> Self {
        Self { dialogue, main, others: Vec::new(), stands_in: false }
    }

    /// Tries each other key, in the place of the main one and after it. Labels may mislead, so one that does
    /// better becomes the main one, unless a person set that or it is called the best.
    pub fn try_others(
        &mut self,
        subject: &mut Subject,
        offers: &[Offer],
        lessons: &'a [Case],
        cases: &[&'a Case],
    ) -> Result<()> {
        const MAX_KEYS: usize = 6;
        let first = self.dialogue.clone();
        let mut role =
            offers.iter().find(|offer| Some(offer.key.as_str()) == first.choice()).and_then(|offer| offer.role);
        let may_solve = |offer: &&Offer| {
            !matches!(offer.role, Some(Role::Quit | Role::Load | Role::Sample))
                && Some(offer.key.as_str()) != first.choice()
                && !first.farewell.contains(&offer.key)
        };
        self.stands_in = role == Some(Role::Suboptimal) && offers.iter().any(|offer| offer.role == Some(Role::Optimal));
        for Offer { key, role: offered_as, .. } in offers.iter().filter(may_solve).take(MAX_KEYS) {
            // A key for the cost or the path may work only once the maze is solved.
            let is_incomplete = self.main.cases().any(|(trial, judgement)| {
                trial.case.solvable
                    && trial.recording.is_normal()
                    && judgement.findings.is_empty()
                    && !judgement.is_wholly_right()
            });
            let after = is_incomplete.then(|| first.then([key.as_str()]));
            for dialogue in first.choosing(key).into_iter().chain(after) {
                if self.main.is_right() {
                    return Ok(());
                }
                let probe = subject.run(&lessons[0], &dialogue.script(), Manner::Probe)?;
                if *offered_as != Some(Role::Estimate) && Promise::of(subject, &probe) < Promise::Estimates {
                    continue;
                }
                let mut other = Series::run(subject, dialogue.script(), lessons, cases, Some(probe))?;
                let does_better =
                    other.right_cases() > self.main.right_cases() && (role != Some(Role::Optimal) || other.is_right());
                let is_meant_to = self.stands_in
                    && *offered_as == Some(Role::Optimal)
                    && other.cases().any(|(trial, judgement)| trial.case.solvable && judgement.answered);
                if (does_better || is_meant_to) && subject.options.menu.is_none() {
                    std::mem::swap(&mut self.main, &mut other);
                    (self.dialogue, self.stands_in, role) = (dialogue, false, *offered_as);
                }
                self.others.push(other);
            }
        }
        Ok(())
    }

    pub fn extend(&mut self, subject: &mut Subject, cases: &[&'a Case]) -> Result<()> {
        self.others.iter_mut().chain([&mut self.main]).try_for_each(|series| series.extend(subject, cases))
    }

    /// The main choice's judgement of each case, with what the others earn on it.
    pub fn judgements(&self) -> Vec<Judgement> {
        let mut judgements: Vec<_> = self.main.cases().map(|(_, judgement)| judgement.clone()).collect();
        for judgement in judgements.iter_mut().filter(|_| self.stands_in) {
            if let Facts::Layered(facts @ LayeredFacts { way_out: Fact::True, shortest: Fact::False, .. }) =
                &mut judgement.facts
            {
                (facts.cost, facts.shortest) = (Fact::Unknown, Fact::Unknown);
                judgement.findings.clear();
                judgement.doubt =
                    Some("does its choice for the best path work? Only a lesser one could be read".into());
            }
        }
        for other in &self.others {
            // The cost of some other path is no estimate of the best.
            let only_estimates = other.cases().all(|(trial, judgement)| !trial.case.solvable || !judgement.answered);
            for (judgement, (_, lesser)) in judgements.iter_mut().zip(other.cases()) {
                if let (Facts::Layered(facts), Facts::Layered(lesser)) = (&mut judgement.facts, lesser.facts) {
                    let (fact, shown) = if only_estimates {
                        (&mut facts.cost, lesser.cost)
                    } else {
                        (&mut facts.way_out, lesser.way_out)
                    };
                    *fact = if shown == Fact::True { shown } else { *fact };
                }
            }
        }
        judgements
    }

    pub fn other_scripts(&self) -> impl Iterator<Item = String> {
        self.others.iter().map(|series| series.script.to_string())
    }
}

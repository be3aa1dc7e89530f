//! The layered handout lets a path, an estimate and the best path be separate choices, each with its own marks.

use std::collections::HashSet;

use anyhow::Result;

use crate::grade::cases::Case;
use crate::grade::dialogue::Dialogue;
use crate::grade::examinee::{Examinee, RunMode, Trial};
use crate::grade::series::Series;
use crate::judge::layered::{Choice, Offered, combine};
use crate::judge::{Judgement, Progress};
use crate::maze::Criterion;
use crate::read::menu::{Offer, Role};
use crate::read::output::declines;

const MAX_KEYS: usize = 6;

/// The choice that is judged as the program's answer, and others that may earn what it does not.
pub struct Choices<'a> {
    pub dialogue: Dialogue,
    pub main: Series<'a>,
    offered: Offered,
    others: Vec<(Offered, Series<'a>)>,
    /// The choices that did something which could not be read.
    unread: Vec<Offered>,
}

fn offered(role: Option<Role>) -> Offered {
    match role {
        Some(Role::Suboptimal) => Offered::AnyPath,
        Some(Role::Estimate) => Offered::Estimate,
        Some(Role::Optimal) => Offered::BestPath,
        _ => Offered::Unsaid,
    }
}

impl<'a> Choices<'a> {
    /// Tries each other key, in the place of the main one and after it. Labels may mislead, so one that does
    /// better becomes the main one, unless a person set that or it is called the best.
    pub fn find(examinee: &mut Examinee<'a>, first: Dialogue, main: Series<'a>, offers: &[Offer]) -> Result<Self> {
        let keys = first.words[first.input_at().unwrap_or(0)..].iter().map(String::as_str).chain(first.choice());
        let roles =
            keys.filter_map(|key| offers.iter().find(|offer| offer.key == key)).map(|offer| offered(offer.role));
        let first_offered = roles.max().unwrap_or(Offered::Unsaid);
        let (cases, lessons) = (Vec::from_iter(main.cases().map(|(trial, _)| trial.case)), &examinee.class.lessons);
        let mut choices =
            Self { dialogue: first.clone(), main, offered: first_offered, others: Vec::new(), unread: Vec::new() };
        let may_solve = |offer: &&Offer| {
            !matches!(offer.role, Some(Role::Quit | Role::Load | Role::Sample))
                && Some(offer.key.as_str()) != first.choice()
                && !first.farewell.contains(&offer.key)
        };
        for Offer { key, role, .. } in offers.iter().filter(may_solve).take(MAX_KEYS) {
            // A key for the cost or the path may work only once the maze is solved.
            let is_incomplete = choices.main.cases().any(|(trial, judgement)| {
                trial.case.solvable
                    && trial.recording.is_normal()
                    && judgement.findings.is_empty()
                    && !judgement.is_wholly_right()
            });
            let after = is_incomplete.then(|| first.then([key.as_str()]));
            let mut is_unread = None;
            for (number, dialogue) in first.choosing(key).into_iter().chain(after).enumerate() {
                if choices.main.is_right() {
                    return Ok(choices);
                }
                let probe = examinee.run(&lessons[0], &dialogue.script(), RunMode::Probe)?;
                let says = Says::of(examinee, &probe, &choices.main.trials[0], *role);
                let progress = examinee.judge_alone(&probe).progress;
                let is_read = progress >= Progress::Estimates || (*role == Some(Role::Estimate) && says != Says::No);
                if number == 0 {
                    is_unread = Some(!is_read && says == Says::Something);
                }
                // After the main key, the main answer is read again whatever this one says.
                if is_read && (number == 0 || says == Says::Something) {
                    let other = Series::run(examinee, dialogue.script(), lessons, &cases, Some(probe))?;
                    let offered = if number == 0 { offered(*role) } else { first_offered };
                    choices.add(dialogue, offered, other, examinee.options.menu.is_none());
                }
            }
            choices.unread.extend(is_unread.filter(|&is_unread| is_unread).map(|_| offered(*role)));
        }
        Ok(choices)
    }

    fn add(&mut self, dialogue: Dialogue, mut offered: Offered, mut other: Series<'a>, may_replace: bool) {
        let does_better =
            other.right_cases() > self.main.right_cases() && (self.offered != Offered::BestPath || other.is_right());
        let has_path = |series: &Series| series.cases().any(|(_, judgement)| judgement.signs.has_path);
        let answers = other.cases().any(|(trial, judgement)| trial.case.solvable && judgement.answered);
        let is_meant_to = (self.offered == Offered::AnyPath && offered == Offered::BestPath && answers)
            || (has_path(&other) && !has_path(&self.main));
        if (does_better || is_meant_to) && may_replace {
            std::mem::swap(&mut self.main, &mut other);
            std::mem::swap(&mut self.offered, &mut offered);
            self.dialogue = dialogue;
        } else if offered == Offered::BestPath && !has_path(&other) && !answers {
            self.unread.push(offered);
        }
        self.others.push((offered, other));
    }

    pub fn extend(&mut self, examinee: &mut Examinee, cases: &[&'a Case]) -> Result<()> {
        let mut all = self.others.iter_mut().map(|(_, series)| series).chain([&mut self.main]);
        all.try_for_each(|series| series.extend(examinee, cases))
    }

    /// The main choice's judgement of each case, with what the others show.
    pub fn judgements(&self, unasked: &[Criterion]) -> Vec<Judgement> {
        let judged = self.others.iter().map(|(offered, series)| Choice {
            offered: *offered,
            judgements: Some(&series.judgements[series.lessons..]),
        });
        let unread = self.unread.iter().map(|&offered| Choice { offered, judgements: None });
        let others: Vec<_> = judged.chain(unread).collect();
        combine(self.offered, &self.main.judgements[self.main.lessons..], &others, unasked)
    }

    pub fn other_scripts(&self) -> impl Iterator<Item = String> {
        self.others.iter().map(|(_, series)| series.script.to_string())
    }
}

/// What a key prints that the main one does not.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Says {
    /// Nothing, or too little for an answer from a key that promises none.
    Nothing,
    /// That it does not do this.
    No,
    Something,
}

impl Says {
    fn of(examinee: &Examinee, probe: &Trial, main: &Trial, role: Option<Role>) -> Self {
        /// "Invalid choice, please try again."
        const MAX_REFUSAL_CHARS: usize = 40;
        let [own, usual] = [probe, main].map(|trial| examinee.output(&trial.recording).lines);
        let usual: HashSet<_> = usual.iter().collect();
        let new: Vec<_> = own.iter().filter(|line| !usual.contains(line)).map(String::as_str).collect();
        match role {
            _ if new.iter().any(|line| declines(line)) => Self::No,
            None if new.concat().chars().filter(|c| !c.is_whitespace()).count() <= MAX_REFUSAL_CHARS
                && !new.concat().contains(char::is_numeric) =>
            {
                Self::Nothing
            }
            _ => Self::Something,
        }
    }
}

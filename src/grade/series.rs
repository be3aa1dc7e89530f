//! One script on many mazes, and the wording that they teach together.

use anyhow::Result;

use super::cases::Case;
use super::examinee::{Examinee, RunMode, Trial};
use crate::judge::Judgement;
use crate::process::Script;
use crate::read::Wording;

pub struct Series<'a> {
    pub script: Script,
    /// The lessons, and then the cases.
    pub trials: Vec<Trial<'a>>,
    /// One for each trial.
    pub judgements: Vec<Judgement>,
    pub wording: Wording,
    pub lessons: usize,
}

impl<'a> Series<'a> {
    /// `done` may be the first lesson's run with this script.
    pub fn run(
        examinee: &mut Examinee,
        script: Script,
        lessons: &'a [Case],
        cases: &[&'a Case],
        done: Option<Trial<'a>>,
    ) -> Result<Self> {
        let done = done.filter(|done| std::ptr::eq(done.case, &lessons[0]) && done.recording.is_normal());
        let mut trials = Vec::from_iter(done);
        for case in lessons.iter().chain(cases.iter().copied()).skip(trials.len()) {
            trials.push(examinee.run(case, &script, RunMode::Quick)?);
        }
        Ok(Self::of(examinee, script, trials, lessons.len()))
    }

    pub fn of(examinee: &Examinee, script: Script, trials: Vec<Trial<'a>>, lessons: usize) -> Self {
        let wording = examinee.learn(&trials);
        Self { script, judgements: examinee.judge_all(&trials, &wording), trials, wording, lessons }
    }

    pub fn extend(&mut self, examinee: &mut Examinee, cases: &[&'a Case]) -> Result<()> {
        if cases.is_empty() {
            return Ok(());
        }
        for case in cases {
            self.trials.push(examinee.run(case, &self.script, RunMode::Quick)?);
        }
        *self = Self::of(examinee, self.script.clone(), std::mem::take(&mut self.trials), self.lessons);
        Ok(())
    }

    /// Without the lessons.
    pub fn cases(&self) -> impl Iterator<Item = (&Trial<'a>, &Judgement)> {
        self.trials.iter().zip(&self.judgements).skip(self.lessons)
    }

    pub fn right_cases(&self) -> usize {
        self.cases().filter(|(_, judgement)| judgement.is_wholly_right()).count()
    }

    pub fn is_right(&self) -> bool {
        self.right_cases() == self.cases().count()
    }
}

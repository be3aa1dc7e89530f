//! One script on many mazes, and the wording that they teach together.

use anyhow::Result;

use super::cases::Case;
use super::subject::{Manner, Subject, Trial};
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
    lessons: usize,
}

impl<'a> Series<'a> {
    /// `done` may be the first lesson's run with this script.
    pub fn run(
        subject: &mut Subject,
        script: Script,
        lessons: &'a [Case],
        cases: &[&'a Case],
        done: Option<Trial<'a>>,
    ) -> Result<Self> {
        let done = done.filter(|done| std::ptr::eq(done.case, &lessons[0]) && done.recording.is_normal());
        let mut trials = Vec::from_iter(done);
        for case in lessons.iter().chain(cases.iter().copied()).skip(trials.len()) {
            trials.push(subject.run(case, &script, Manner::Quick)?);
        }
        let wording = subject.learn(&trials);
        let mut series = Self { script, trials, judgements: Vec::new(), wording, lessons: lessons.len() };
        series.confirm(subject)?;
        Ok(series)
    }

    pub fn extend(&mut self, subject: &mut Subject, cases: &[&'a Case]) -> Result<()> {
        if cases.is_empty() {
            return Ok(());
        }
        for case in cases {
            self.trials.push(subject.run(case, &self.script, Manner::Quick)?);
        }
        self.wording = subject.learn(&self.trials);
        self.confirm(subject)
    }

    /// Judges every trial. One that shared a process counts only if it is right, and is otherwise made again.
    fn confirm(&mut self, subject: &mut Subject) -> Result<()> {
        loop {
            self.judgements = self.trials.iter().map(|trial| trial.judge(&self.wording)).collect();
            let mut has_changed = false;
            for (trial, judgement) in self.trials.iter_mut().zip(&self.judgements) {
                if trial.recording.shared && !judgement.is_wholly_right() {
                    *trial = subject.run(trial.case, &self.script, Manner::Plain)?;
                    has_changed = true;
                }
            }
            if !has_changed {
                return Ok(());
            }
            self.wording = subject.learn(&self.trials);
        }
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

    /// Whether we have seen the program answer a maze, so that a crash on another is its own doing.
    pub fn has_answered(&self) -> bool {
        self.judgements.iter().any(Judgement::answers_its_maze)
    }
}

//! Finds the mazes that a program shows by itself.

use std::rc::Rc;

use anyhow::Result;

use super::literal;
use crate::grade::cases::Case;
use crate::grade::dialogue::Dialogue;
use crate::grade::examinee::{Examinee, RunMode, Trial};
use crate::grade::menu::Search;
use crate::judge::Judgement;
use crate::maze::Maze;
use crate::maze::plan::Plan;
use crate::process::Recording;
use crate::read::flat::printed_mazes;

/// Some mazes, and the run in which the program shows them.
pub struct Shown {
    pub dialogue: Dialogue,
    pub recording: Rc<Recording>,
    pub cases: Vec<Case>,
}

/// The mazes in an output, as far as they can be made out.
pub fn plans(examinee: &Examinee, recording: &Recording) -> Vec<Plan> {
    let (class, sources) = (examinee.class, examinee.program.sources());
    let grids = printed_mazes(class.handout, recording, &class.phrases).into_iter();
    grids.map(|grid| literal::as_written(sources, Maze::Flat(grid).plan(), class.handout.symbols)).collect()
}

impl Shown {
    fn new(examinee: &Examinee, dialogue: Dialogue, recording: Rc<Recording>) -> Self {
        let case = |(number, plan)| {
            let own = Case::new(&format!("printed maze {number}"), examinee.class.handout, &plan, |_| 0);
            examinee.class.cases.iter().find(|given| !given.hidden && given.text == own.text).cloned().unwrap_or(own)
        };
        Self { cases: (1..).zip(plans(examinee, &recording)).map(case).collect(), dialogue, recording }
    }

    pub fn trials(&self) -> Vec<Trial<'_>> {
        self.cases.iter().map(|case| Trial::new(case, self.recording.clone())).collect()
    }

    fn merit(&self, examinee: &Examinee) -> impl Ord + use<> {
        let trials = self.trials();
        let judgements =
            if trials.is_empty() { Vec::new() } else { examinee.judge_all(&trials, &examinee.learn(&trials)) };
        let those = |holds: fn(&Judgement) -> bool| judgements.iter().filter(|judgement| holds(judgement)).count();
        let is_plain = (
            self.recording.is_normal(),
            self.dialogue.input_at().is_none(),
            std::cmp::Reverse(self.dialogue.words.len()),
        );
        (those(|judgement| judgement.answered), those(Judgement::is_right), is_plain)
    }

    /// The best of the scripts that were tried, or else every key in turn that shows a maze.
    pub fn find(examinee: &mut Examinee, search: &Search) -> Result<Self> {
        let (mut all, lessons) = (Vec::<Self>::new(), &examinee.class.lessons);
        for attempt in search.attempts.iter().rev() {
            let recording = &attempt.trial.recording;
            let is_better = |other: &Self| other.dialogue.input_at().is_some() || attempt.dialogue.input_at().is_none();
            match all
                .iter_mut()
                .find(|other| other.recording.stdout == recording.stdout && other.recording.ending == recording.ending)
            {
                Some(same) if is_better(same) => same.dialogue = attempt.dialogue.clone(),
                Some(_) => {}
                None => all.push(Self::new(examinee, attempt.dialogue.clone(), recording.clone())),
            }
        }
        let is_sample = |shown: &&Self| {
            !shown.cases.is_empty() && shown.dialogue.words.len() == 1 && shown.dialogue.input_at().is_none()
        };
        let samples: Vec<_> = all.iter().rev().filter(is_sample).map(|shown| &shown.dialogue).collect();
        if samples.len() > 1 {
            let every = samples[0].then(samples[1..].iter().map(|sample| sample.words[0].as_str()));
            let recording = examinee.run(&lessons[0], &every.script(), RunMode::Probe)?.recording;
            all.push(Self::new(examinee, every, recording));
        }
        let best = all.into_iter().max_by_key(|shown| shown.merit(examinee)).expect("one script is always tried");
        // A probe may have been cut short, or have shared a process. A maze that we gave is none of its own.
        let recording = examinee.run(&lessons[1], &best.dialogue.script(), RunMode::Alone)?.recording;
        let mut again = Self::new(examinee, best.dialogue, recording);
        let is_in_source = |case: &Case| {
            literal::is_written(examinee.program.sources(), &case.maze.plan(), examinee.class.handout.symbols)
        };
        again.cases.retain(|case| best.cases.iter().any(|other| other.text == case.text) || is_in_source(case));
        Ok(again)
    }
}

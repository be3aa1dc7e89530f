//! A built program, to be given mazes.

use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;

use super::cases::Case;
use super::setup::Class;
use crate::build::Options;
use crate::code::Edit;
use crate::judge::{self, Judgement};
use crate::process::{Ending, Limits, Recording, Script};
use crate::read::menu::{self, Offer};
use crate::read::output::{Output, USUAL_CELLS};
use crate::read::{Sample, Wording};
use crate::record::{Program, Request};

/// How many time limits a program may use up before it has answered any maze.
const PATIENCE: f64 = 4.0;

pub struct Examinee<'a> {
    pub class: &'a Class,
    pub options: &'a Options,
    pub program: Program,
    /// The names of more files that it opens, in which it is given each maze.
    pub maze_files: Vec<String>,
    pub has_answered: bool,
    /// Set once a repeat has shown that a shortcut or a busy machine changed a run.
    pub needs_plain_runs: bool,
    time_limits_used: f64,
}

/// One maze, and what the program did with it.
#[derive(Clone)]
pub struct Trial<'a> {
    pub case: &'a Case,
    pub recording: Rc<Recording>,
    /// False if it had used up our patience. The recording is then an empty one that timed out.
    pub was_run: bool,
}

impl<'a> Trial<'a> {
    pub fn new(case: &'a Case, recording: impl Into<Rc<Recording>>) -> Self {
        Self { case, recording: recording.into(), was_run: true }
    }

    pub fn sample(&self) -> Sample<'_> {
        Sample { maze: &self.case.maze, recording: &self.recording }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum RunMode {
    /// In a process of its own.
    Alone,
    /// In whatever way is quickest.
    Quick,
    /// Quick, and cut short, since the script may well be wrong.
    Probe,
    /// Alone, and once more though it has been run before. `timed_out` is how that ended.
    Repeat { number: usize, timed_out: bool },
}

impl<'a> Examinee<'a> {
    pub fn new(class: &'a Class, options: &'a Options, program: Program) -> Self {
        let (maze_files, has_answered, needs_plain_runs, time_limits_used) = Default::default();
        Self { class, options, program, maze_files, has_answered, needs_plain_runs, time_limits_used }
    }

    /// Runs `action` with another copy of the program in its place: one with these changes to its source, and built
    /// with no shortcut if `is_plain`. Gives nothing if that does not build.
    pub fn with_copy<T>(
        &mut self,
        edits: &[Edit],
        is_plain: bool,
        action: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<Option<T>> {
        let mut copy = match edits {
            [] => return action(self).map(Some),
            _ if is_plain => self.program.edited_plainly(edits)?,
            _ => self.program.edited(edits)?,
        };
        if !copy.build()?.succeeded {
            return Ok(None);
        }
        std::mem::swap(&mut self.program, &mut copy);
        let done = action(self);
        self.program = copy;
        done.map(Some)
    }

    pub fn limits(&self, case: &Case) -> Limits {
        self.options.limits(case.cells)
    }

    pub fn run<'c>(&mut self, case: &'c Case, script: &Script, mode: RunMode) -> Result<Trial<'c>> {
        self.run_on(case, &[&case.text], script, mode)
    }

    /// Types `inputs`, under the limits for `case`.
    pub fn run_on<'c>(&mut self, case: &'c Case, inputs: &[&str], script: &Script, mode: RunMode) -> Result<Trial<'c>> {
        let files: Vec<_> = self.maze_files.iter().map(|name| (name.as_str(), inputs[0])).collect();
        let mut request =
            Request { is_secret: case.hidden, files: &files, ..Request::new(inputs, script, self.limits(case)) };
        let limit = request.limits.time;
        request.may_share = matches!(mode, RunMode::Quick | RunMode::Probe);
        if let RunMode::Repeat { number, timed_out } = mode {
            // A timeout may have come of a busy machine, so the cache is not taken at its word.
            (request.repeat, request.fresh) = if timed_out { (0, true) } else { (number + 1, false) };
        } else if mode == RunMode::Probe {
            request.is_probe = true;
            request.limits.time = limit.min(Duration::from_secs(2));
            request.limits.output_bytes = request.limits.output_bytes.min(128 << 10);
        }
        let share = request.limits.time.div_duration_f64(limit);
        // One limit is kept for a case, so that a verdict rests on a real run.
        let is_case = self.class.cases.iter().any(|it| std::ptr::eq(it, case));
        let patience = if is_case && !request.is_probe { PATIENCE } else { PATIENCE - 1.0 };
        if !self.has_answered && !request.fresh && self.time_limits_used + share > patience {
            return Ok(Trial { was_run: false, ..Trial::new(case, Recording::silent(Ending::Timeout)) });
        }
        let recording = self.program.run(&request)?;
        self.time_limits_used += if recording.ending == Ending::Timeout { share } else { 0.0 };
        Ok(Trial::new(case, recording))
    }

    /// `trials` is not empty, and all under one handout.
    pub fn learn(&self, trials: &[Trial]) -> Wording {
        let samples: Vec<_> = trials.iter().map(Trial::sample).collect();
        Wording::learn(trials[0].case.maze.handout(), &samples, &self.class.phrases)
    }

    pub fn judge_all(&self, trials: &[Trial], wording: &Wording) -> Vec<Judgement> {
        let mazes: Vec<_> = trials.iter().map(|trial| &trial.case.maze).collect();
        judge::diagnose(&mazes, |index| wording.read(trials[index].sample()), &self.class.unasked)
    }

    pub fn judge(&self, trial: &Trial, wording: &Wording) -> Judgement {
        judge::judge_for(&trial.case.maze, &wording.read(trial.sample()), &self.class.unasked)
    }

    /// With nothing but this one output to learn from.
    pub fn judge_alone(&self, trial: &Trial) -> Judgement {
        self.judge(trial, &self.learn(std::slice::from_ref(trial)))
    }

    pub fn output(&self, recording: &Recording) -> Output {
        Output::of(recording, USUAL_CELLS, &self.class.phrases)
    }

    pub fn offers(&self, recording: &Recording) -> Vec<Offer> {
        menu::offers(&self.output(recording).lines)
    }
}

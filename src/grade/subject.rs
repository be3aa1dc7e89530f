//! A built program, to be given mazes.

use std::time::Duration;

use anyhow::Result;

use super::cases::Case;
use super::setup::Class;
use super::verdict;
use crate::build::Options;
use crate::judge::{self, Judgement};
use crate::process::{Limits, Recording, Script};
use crate::read::menu::{self, Offer};
use crate::read::output::Output;
use crate::read::{Reading, Sample, Wording};
use crate::record::{Program, Request};
use crate::results::Run;

pub struct Subject<'a> {
    pub class: &'a Class,
    pub options: &'a Options,
    pub program: Program,
}

/// One maze, and what the program did with it.
#[derive(Clone)]
pub struct Trial<'a> {
    pub case: &'a Case,
    pub recording: Recording,
}

impl Trial<'_> {
    pub fn sample(&self) -> Sample<'_> {
        Sample { maze: &self.case.maze, recording: &self.recording }
    }

    pub fn read(&self, wording: &Wording) -> Reading {
        wording.read(self.sample())
    }

    pub fn judge(&self, wording: &Wording) -> Judgement {
        judge::judge(&self.case.maze, &self.read(wording))
    }
}

/// How a run is made.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Manner {
    /// In a process of its own.
    Plain,
    /// In whatever way is quickest, so that only a right answer counts.
    Quick,
    /// Quick, and cut short, since the script may well be wrong.
    Probe,
}

impl Subject<'_> {
    pub fn limits(&self, case: &Case) -> Limits {
        self.options.limits(case.cells)
    }

    pub fn run<'c>(&mut self, case: &'c Case, script: &Script, manner: Manner) -> Result<Trial<'c>> {
        Ok(Trial { case, recording: self.run_on(case, &[&case.text], script, manner)? })
    }

    /// Types `inputs`, under the limits for `case`.
    pub fn run_on(&mut self, case: &Case, inputs: &[&str], script: &Script, manner: Manner) -> Result<Recording> {
        let mut request = Request::new(inputs, script, self.limits(case));
        (request.may_share, request.is_secret) = (manner != Manner::Plain, case.hidden);
        if manner == Manner::Probe {
            request.is_probe = true;
            request.limits.time = request.limits.time.min(Duration::from_secs(2));
            request.limits.output_bytes = request.limits.output_bytes.min(128 << 10);
        }
        self.program.run(&request)
    }

    /// `trials` is not empty, and all under one handout.
    pub fn learn(&self, trials: &[Trial]) -> Wording {
        let samples: Vec<_> = trials.iter().map(Trial::sample).collect();
        Wording::learn(trials[0].case.maze.handout(), &samples, &self.class.phrases)
    }

    pub fn output(&self, recording: &Recording) -> Output {
        Output::of(recording, &self.class.phrases)
    }

    pub fn offers(&self, recording: &Recording) -> Vec<Offer> {
        menu::offers(&self.output(recording).lines)
    }

    pub fn write_down(&self, Trial { case, recording }: &Trial, judgement: Judgement) -> Run {
        verdict::record(case, recording, self.limits(case), judgement)
    }
}

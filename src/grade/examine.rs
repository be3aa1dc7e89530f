//! Puts one built program through the cases.

use std::time::Duration;

use anyhow::Result;

use super::mazes::Case;
use super::program::Program;
use super::script::Script;
use super::system::{Ending, Limits, Outcome};
use super::verdict::{self, is_normal};
use super::{Class, Options, shrink};
use crate::maze::menu::{Menu, Role};
use crate::maze::output::{Judgement, Output};
use crate::maze::{Maze, Mode};
use crate::results::{Credit, PRINTED_MAZE, Run, Submission, Verdict};

pub struct Examiner<'a> {
    class: &'a Class,
    options: &'a Options,
    program: Program,
    script: Script,
}

/// One run, before it is written down.
struct Trial {
    outcome: Outcome,
    judgement: Judgement,
}

impl Trial {
    /// How well a script went, to choose among several.
    fn promise(&self) -> (bool, bool, bool) {
        (self.judgement.is_right(), self.judgement.answered && self.judgement.read_maze, self.judgement.answered)
    }
}

impl<'a> Examiner<'a> {
    pub fn new(class: &'a Class, options: &'a Options, program: Program) -> Self {
        Self { class, options, program, script: options.menu.clone().unwrap_or_else(Script::maze_alone) }
    }

    /// Fills in the submission's cases. The hidden ones come last, so that a program cannot save
    /// one and print it where its author would see it.
    pub fn examine(mut self, submission: &mut Submission) -> Result<()> {
        let (hidden, open): (Vec<_>, Vec<_>) = self.class.cases.iter().partition(|case| case.hidden);
        // The menu is worked out on a maze with a solution, since "no path" may be a mere complaint.
        let probe = open.iter().copied().find(|case| case.solvable).unwrap_or(&self.class.spare_cases[0]);
        let probed = self.settle_script(probe)?;
        submission.how.push(format!("menu: {}", self.script));
        if let Some(runs) = self.hard_coded_runs(probe, &probed)? {
            submission
                .review
                .push("its mazes are hard-coded, so it was judged on those, and may be printing a fixed text".into());
            submission.cases = runs;
            return Ok(());
        }
        let mut probed = Some(probed);
        for case in open {
            let trial = probed.take_if(|_| std::ptr::eq(case, probe)).map_or_else(|| self.try_case(case), Ok)?;
            submission.cases.push(self.record(case, trial)?);
        }
        if self.class.shrink {
            submission.smallest = shrink::smallest(self.class, submission, |case| {
                let Trial { outcome, judgement } = self.try_case(case)?;
                Ok(verdict::record(case, &outcome, self.options.limits(case.cells), judgement))
            })?;
        }
        if let Some(corridor) = self.class.long_corridor.as_ref().filter(|_| submission.is_correct()) {
            submission.cases.extend(self.overflow_in(corridor)?);
        }
        for case in hidden {
            let trial = self.try_case(case)?;
            submission.cases.push(self.record(case, trial)?);
        }
        Ok(())
    }

    fn output(&self, outcome: &Outcome) -> Output<'a> {
        Output::new(&outcome.stdout, is_normal(outcome), &self.class.phrases)
    }

    fn try_script(&mut self, case: &Case, script: &Script, asked: Mode) -> Result<Trial> {
        let outcome = self.program.run(case, script, self.options.limits(case.cells), |_| ())?;
        Ok(Trial { judgement: case.maze.judge(&self.output(&outcome), asked), outcome })
    }

    fn try_case(&mut self, case: &Case) -> Result<Trial> {
        self.try_script(case, &self.script.clone(), Mode::Optimal)
    }

    /// Unless the script was set, tries those that the program's prompts suggest and keeps the best.
    fn settle_script(&mut self, probe: &Case) -> Result<Trial> {
        const MAX_TIMEOUTS: usize = 2;
        let mut best = self.try_case(probe)?;
        if self.options.menu.is_some() || (best.judgement.is_right() && is_normal(&best.outcome)) {
            return Ok(best);
        }
        let printed = self.output(&best.outcome).lines;
        let mut candidates = Script::candidates(&printed);
        if candidates.iter().any(Script::starts_with_key) {
            // A menu that appears before anything is typed must be answered before the maze.
            let unprompted = self.try_script(probe, &Script::nothing(), Mode::Optimal)?;
            let is_menu_first = !Menu::read(&self.output(&unprompted.outcome).lines).0.is_empty();
            candidates.sort_by_key(|script| script.starts_with_key() != is_menu_first);
        }
        // With a menu, whatever came of the maze alone was an accident, unless it was right.
        let mut is_accident = !best.judgement.is_right() && !Menu::read(&printed).0.is_empty();
        let mut timeouts = 0;
        for script in candidates {
            let trial = self.try_script(probe, &script, Mode::Optimal)?;
            timeouts += usize::from(trial.outcome.ending == Ending::Timeout);
            let ends_better =
                trial.promise() == best.promise() && is_normal(&trial.outcome) && !is_normal(&best.outcome);
            if trial.promise() > best.promise()
                || (ends_better && trial.judgement.answered)
                || (is_accident && trial.promise() >= best.promise())
            {
                (self.script, best, is_accident) = (script, trial, false);
            }
            if best.judgement.is_right() || timeouts >= MAX_TIMEOUTS {
                break;
            }
        }
        Ok(best)
    }

    /// If the program prints the same mazes whatever it is given, its runs on those.
    fn hard_coded_runs(&mut self, probe: &Case, probed: &Trial) -> Result<Option<Vec<Run>>> {
        let printed = |this: &Self, trial: &Trial| {
            let judged = Maze::judge_hard_coded(this.class.kind, &this.output(&trial.outcome));
            let case = |(number, (maze, judgement)): (usize, (Maze, _))| {
                (Case::new(&format!("{PRINTED_MAZE}{number}"), this.class.kind, &maze.plan(), |_| 0), judgement)
            };
            (1..).zip(judged).map(case).collect::<Vec<_>>()
        };
        // The instructor's case may be the very maze that the program has in it.
        let may_be_own = self.class.long_corridor.is_none();
        let first = if probed.judgement.read_maze && !may_be_own { Vec::new() } else { printed(self, probed) };
        let Some(other) =
            self.class.spare_cases.iter().find(|case| case.text != probe.text).filter(|_| !first.is_empty())
        else {
            return Ok(None);
        };
        let again = self.try_case(other)?;
        if !printed(self, &again).iter().map(|(case, _)| &case.text).eq(first.iter().map(|(case, _)| &case.text)) {
            return Ok(None);
        }
        let record = |(case, judgement): (Case, Judgement)| {
            let mut run = verdict::record(&case, &probed.outcome, self.options.limits(probe.cells), judgement);
            run.credit.insert("bonus".into(), Credit::Lost);
            if let Some(same) = self.class.cases.iter().find(|given| given.text == case.text && !given.hidden) {
                run.name.clone_from(&same.name);
            }
            run
        };
        Ok(Some(first.into_iter().map(record).collect()))
    }

    /// Writes a trial down. Where the optimal choice left marks open, the lesser choices are tried.
    fn record(&mut self, case: &Case, Trial { outcome, mut judgement }: Trial) -> Result<Run> {
        let lacks_estimate = judgement.is_right() && judgement.credit.contains(&("estimate", Credit::Lost));
        if !judgement.answered || lacks_estimate {
            let menu = Menu::read(&self.output(&outcome).lines);
            let lesser = [(Role::Estimate, Mode::Estimate), (Role::Suboptimal, Mode::Suboptimal)];
            for &(role, mode) in &lesser[..if lacks_estimate { 1 } else { 2 }] {
                if let Some(script) = self.script.choosing(&menu, role).filter(|script| *script != self.script) {
                    // A later entry for a criterion replaces an earlier one.
                    judgement.credit.extend(self.try_script(case, &script, mode)?.judgement.credit);
                }
            }
        }
        Ok(verdict::record(case, &outcome, self.options.limits(case.cells), judgement))
    }

    /// The handouts allow fixed arrays and adjacency matrices, which cannot hold a long corridor.
    /// So it counts only against a program that it shows to overflow the call stack.
    fn overflow_in(&mut self, corridor: &Case) -> Result<Option<Run>> {
        let usual = self.options.limits(corridor.cells);
        let limits = Limits { time: usual.time.min(Duration::from_secs(3)), output_bytes: 32 << 20, ..usual };
        let mut run = |deep_stack| {
            self.program
                .run(corridor, &self.script, limits, |job| (job.keep_output, job.deep_stack) = (false, deep_stack))
        };
        let outcome = run(false)?;
        if !(verdict::overflowed_stack(&outcome) || verdict::is_segmentation_fault(&outcome) && is_normal(&run(true)?))
        {
            return Ok(None);
        }
        let output = Output { finished: false, ..self.output(&outcome) };
        let mut run = verdict::record(corridor, &outcome, limits, corridor.maze.judge(&output, Mode::Optimal));
        run.note = Some(
            "its recursion overflows the call stack in a corridor of 100,000 cells; use a stack or a queue of your own"
                .into(),
        );
        Ok((run.verdict == Verdict::Crashed).then_some(run))
    }
}

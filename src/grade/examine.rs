//! Puts one built program through the cases.

use std::time::Duration;

use anyhow::Result;

use super::cases::Case;
use super::setup::Class;
use super::{shrink, verdict};
use crate::judge::{self, Fact, Facts, Judgement};
use crate::maze::{Maze, Mode};
use crate::read::menu::{Menu, Role};
use crate::read::output::Output;
use crate::read::{Sample, Wording};
use crate::record::{Ending, Limits, Options, Program, Recording, Request, Script};
use crate::results::{Credit, Criterion, Doubt, Graded, Origin, Reason, Run, Verdict};

pub struct Examiner<'a> {
    class: &'a Class,
    options: &'a Options,
    program: Program,
    script: Script,
}

/// One run, before it is written down.
struct Trial {
    outcome: Recording,
    judgement: Judgement,
}

impl Trial {
    fn read_maze(&self) -> bool {
        match self.judgement.facts {
            Facts::Flat(facts) => facts.reads_maze == Fact::True,
            Facts::Layered(_) => self.judgement.answered,
        }
    }

    /// How well a script went, to choose among several.
    fn promise(&self) -> (bool, bool, bool) {
        (self.judgement.is_right(), self.judgement.answered && self.read_maze(), self.judgement.answered)
    }
}

impl<'a> Examiner<'a> {
    pub fn new(class: &'a Class, options: &'a Options, program: Program) -> Self {
        Self { class, options, program, script: options.menu.clone().unwrap_or_else(Script::maze_alone) }
    }

    /// Fills in the submission's cases. The hidden ones come last, so that a program cannot save
    /// one and print it where its author would see it.
    pub fn examine(mut self, submission: &mut Graded) -> Result<()> {
        let (hidden, open): (Vec<_>, Vec<_>) = self.class.cases.iter().partition(|case| case.hidden);
        // The menu is worked out on a maze with a solution, since "no path" may be a mere complaint.
        let probe = open.iter().copied().find(|case| case.solvable).unwrap_or(&self.class.spare_cases[0]);
        let probed = self.settle_script(probe)?;
        submission.how.push(format!("menu: {}", self.script));
        if let Some(runs) = self.hard_coded_runs(probe, &probed)? {
            let question = "its mazes are hard-coded, so it was judged on those, and may be printing a fixed text";
            submission.doubts.push(Doubt::about_submission(Reason::HardCoded, question));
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

    fn output(&self, outcome: &Recording) -> Output {
        Output::new(&outcome.stdout, outcome.is_normal(), &self.class.phrases)
    }

    fn try_script(&mut self, case: &Case, script: &Script, asked: Mode) -> Result<Trial> {
        let mut may_share = true;
        loop {
            let inputs = [case.text.as_str()];
            let usual = Request::new(&inputs, script, self.options.limits(case.cells));
            let outcome = self.program.run(&Request { may_share, is_secret: case.hidden, ..usual })?;
            let judgement = match case.maze.layered().filter(|_| asked != Mode::Optimal) {
                Some(grid) => judge::layered::judge_choice(grid, &self.output(&outcome), asked),
                None => self.judge(case, &outcome),
            };
            if !outcome.shared || judgement.is_right() {
                return Ok(Trial { judgement, outcome });
            }
            may_share = false;
        }
    }

    fn judge(&self, Case { maze, .. }: &Case, recording: &Recording) -> Judgement {
        judge::judge(maze, &Wording::learn(maze.handout(), &[], &self.class.phrases).read(Sample { maze, recording }))
    }

    fn try_case(&mut self, case: &Case) -> Result<Trial> {
        self.try_script(case, &self.script.clone(), Mode::Optimal)
    }

    /// Unless the script was set, tries those that the program's prompts suggest and keeps the best.
    fn settle_script(&mut self, probe: &Case) -> Result<Trial> {
        const MAX_TIMEOUTS: usize = 2;
        let mut best = self.try_case(probe)?;
        if self.options.menu.is_some() || (best.judgement.is_right() && best.outcome.is_normal()) {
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
                trial.promise() == best.promise() && trial.outcome.is_normal() && !best.outcome.is_normal();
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
            let judged = probe.maze.flat().map(|_| judge::flat::judge_printed(&this.output(&trial.outcome)));
            let judged = judged.into_iter().flatten().map(|(grid, judgement)| (Maze::Flat(grid), judgement));
            let case = |(number, (maze, judgement)): (usize, (Maze, _))| {
                (Case::new(&format!("printed maze {number}"), this.class.handout, &maze.plan(), |_| 0), judgement)
            };
            (1..).zip(judged).map(case).collect::<Vec<_>>()
        };
        // The instructor's case may be the very maze that the program has in it.
        let may_be_own = self.class.long_corridor.is_none();
        let first = if probed.read_maze() && !may_be_own { Vec::new() } else { printed(self, probed) };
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
            run.origin = Origin::Own;
            run.credit.insert(Criterion::Bonus, Credit::Lost);
            if let Some(same) = self.class.cases.iter().find(|given| given.text == case.text && !given.hidden) {
                run.name.clone_from(&same.name);
            }
            run
        };
        Ok(Some(first.into_iter().map(record).collect()))
    }

    /// Writes a trial down. Where the optimal choice left marks open, the lesser choices are tried.
    fn record(&mut self, case: &Case, Trial { outcome, mut judgement }: Trial) -> Result<Run> {
        let lacks_estimate =
            judgement.is_right() && matches!(judgement.facts, Facts::Layered(facts) if facts.cost == Fact::False);
        if !judgement.answered || lacks_estimate {
            let menu = Menu::read(&self.output(&outcome).lines);
            let lesser = [(Role::Estimate, Mode::Estimate), (Role::Suboptimal, Mode::Suboptimal)];
            for &(role, mode) in &lesser[..if lacks_estimate { 1 } else { 2 }] {
                if let Some(script) = self.script.choosing(&menu, role).filter(|script| *script != self.script) {
                    let lesser = self.try_script(case, &script, mode)?.judgement.facts;
                    if let (Facts::Layered(facts), Facts::Layered(lesser)) = (&mut judgement.facts, lesser) {
                        for (fact, shown) in [(&mut facts.way_out, lesser.way_out), (&mut facts.cost, lesser.cost)] {
                            *fact = if shown == Fact::Unknown { *fact } else { shown };
                        }
                    }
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
            self.program.run(&Request {
                keep_output: false,
                deep_stack,
                ..Request::new(&[&corridor.text], &self.script, limits)
            })
        };
        let outcome = run(false)?;
        if !(verdict::overflowed_stack(&outcome) || verdict::is_segmentation_fault(&outcome) && run(true)?.is_normal())
        {
            return Ok(None);
        }
        let mut run = verdict::record(corridor, &outcome, limits, self.judge(corridor, &outcome));
        run.origin = Origin::Corridor;
        run.note = Some(
            "its recursion overflows the call stack in a corridor of 100,000 cells; use a stack or a queue of your own"
                .into(),
        );
        Ok((run.verdict == Verdict::Crashed).then_some(run))
    }
}

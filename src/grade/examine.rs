//! The steps that both handouts share, for a program that takes the mazes that it is given.
//!
//! Hidden cases come after all that its author is shown, so that a program cannot save one and print it there.

use anyhow::Result;

use super::cases::Case;
use super::conclude::{Account, conclude};
use super::dialogue::Dialogue;
use super::examinee::{Examinee, RunMode};
use super::menu::Search;
use super::other_inputs::{self, Misreading};
use super::series::Series;
use super::verdict::Observation;
use super::{files, repeat, shrink, suggestion, verdict};
use crate::judge::{self, Caveat, Judgement, Progress};
use crate::read::menu::Offer;
use crate::results::{Graded, Origin, Run};

/// Looks for a script on the first lesson, and again if it turns out to want the maze in a file.
pub fn search_on_lesson<'a>(examinee: &mut Examinee<'a>) -> Result<Search<'a>> {
    let lesson = &examinee.class.lessons[0];
    if examinee.options.input_file.is_none() {
        examinee.maze_files = files::samples(&examinee.program, examinee.class.handout);
    }
    let search = Search::run(examinee, lesson, RunMode::Probe)?;
    if search.best().progress >= Progress::Estimates || examinee.options.input_file.is_some() {
        return Ok(search);
    }
    let known = examinee.maze_files.len();
    examinee
        .maze_files
        .extend(files::missing(&examinee.program, search.attempts.iter().map(|it| &*it.trial.recording)));
    if examinee.maze_files.len() > known {
        let again = Search::run(examinee, lesson, RunMode::Probe)?;
        if again.best().progress > search.best().progress {
            return Ok(again);
        }
    }
    examinee.maze_files.truncate(known);
    Ok(search)
}

pub fn cases<'a>(examinee: &Examinee<'a>, hidden: bool) -> Vec<&'a Case> {
    examinee.class.cases.iter().filter(|case| case.hidden == hidden).collect()
}

/// Runs the lessons and the open cases with the best script that there is. Also gives the keys on offer.
pub fn open_cases<'a>(
    examinee: &mut Examinee<'a>,
    mut search: Search<'a>,
) -> Result<(Dialogue, Vec<Offer>, Series<'a>)> {
    let open = cases(examinee, false);
    // The lesson, or the haste of a probe, may be all that the program trips on.
    let is_lost = search.best().progress < Progress::Estimates && examinee.options.menu.is_none();
    if let Some(case) = open.iter().find(|case| case.solvable).filter(|_| is_lost) {
        let again = Search::run(examinee, case, RunMode::Alone)?;
        search = if again.best().progress > search.best().progress { again } else { search };
    }
    let (found, offers) = search.into_best();
    let series = Series::run(examinee, found.dialogue.script(), &examinee.class.lessons, &open, Some(found.trial))?;
    Ok((found.dialogue, offers, series))
}

/// Looks for what accounts for the open cases' failures or, if nothing does, for the smallest maze that shows one.
/// `judgements` are of those cases.
pub fn explain(
    examinee: &mut Examinee,
    series: &Series,
    judgements: &[Judgement],
    submission: &mut Graded,
) -> Result<Option<Misreading>> {
    let misreading = other_inputs::find(examinee, series)?;
    submission.suggestion = suggestion::find(examinee, series, judgements, misreading.as_ref())?;
    if examinee.class.shrink && misreading.is_none() && judge::proof(series.judgements.iter()).is_ok() {
        let write_down = |examinee: &Examinee, trial, judgement| {
            verdict::record(Observation::new(trial, judgement), examinee.options)
        };
        let runs =
            series.cases().zip(judgements).map(|((trial, _), it)| write_down(examinee, trial.clone(), it.clone()));
        let so_far = Graded { cases: runs.collect(), ..Graded::default() };
        submission.smallest = shrink::smallest(examinee.class, &so_far, |case| {
            let trial = examinee.run(case, &series.script, RunMode::Alone)?;
            let judgement = judge::judge_like(
                &case.maze,
                &series.wording.read(trial.sample()),
                &examinee.class.unasked,
                &series.judgements,
            );
            Ok(verdict::record(Observation::new(trial, judgement), examinee.options))
        })?;
    }
    Ok(misreading)
}

/// `judgements` are of the series' cases, and `extra` are runs that only this program gets.
pub fn finish<'a>(
    examinee: &mut Examinee,
    series: &Series<'a>,
    judgements: Vec<Judgement>,
    extra: Option<Observation<'a>>,
    misreading: Option<Misreading>,
    submission: &mut Graded,
) -> Result<()> {
    submission.how.push(format!("menu: {}", series.script));
    submission
        .how
        .extend((!examinee.maze_files.is_empty()).then(|| format!("maze also in: {}", examinee.maze_files.join(", "))));
    let is_steady = repeat::is_steady(examinee, series, |_| None)?;
    let mut observations: Vec<_> =
        series.cases().zip(judgements).map(|((trial, _), it)| Observation::new(trial.clone(), it)).collect();
    let known_mazes_only =
        if is_steady && misreading.is_none() { about_unseen_mazes(examinee, series, submission)? } else { None };
    if known_mazes_only.is_some() {
        observations.iter_mut().for_each(|observation| observation.caveats.push(Caveat::MayNotBeEarned));
    }
    observations.extend(extra.map(|extra| Observation { origin: Origin::SecondMaze, ..extra }));
    conclude(examinee, Account { series, observations, misreading, is_steady, known_mazes_only }, submission);
    Ok(())
}

/// A program that is right on all the mazes that its author could have seen may hold a table of their answers.
/// Where the generated mazes are no cases, it is tried on them now, and they cost it nothing.
fn about_unseen_mazes(examinee: &mut Examinee, series: &Series, submission: &mut Graded) -> Result<Option<String>> {
    const MAX_TIMEOUTS: usize = 2;
    let (generated, known): (Vec<_>, Vec<_>) = series.cases().partition(|(trial, _)| trial.case.is_generated);
    if !known.iter().all(|(_, judgement)| judgement.is_right()) {
        return Ok(None);
    } else if !generated.is_empty() {
        let fails_all = generated.iter().all(|(trial, judgement)| !trial.case.solvable || !judgement.is_right());
        let question = "does it really search? It is right on every published maze, and on none of the generated ones";
        return Ok(fails_all.then(|| question.into()));
    }
    let (mut failures, mut tried) = (Vec::<(Run, &Case)>::new(), 0);
    for case in &examinee.class.generated {
        if failures.iter().filter(|(run, _)| run.verdict == crate::results::Verdict::Timeout).count() < MAX_TIMEOUTS {
            let trial = examinee.run(case, &series.script, RunMode::Quick)?;
            let judgement = examinee.judge(&trial, &series.wording);
            let run = verdict::record(Observation::new(trial, judgement), examinee.options);
            failures.extend(run.outcome().is_failure().then_some((run, case)));
            tried += 1;
        }
    }
    let question =
        format!("does it really search? It passes your cases, but fails {} of {tried} other mazes", failures.len());
    let question = (2 * failures.len() > tried).then_some(question);
    submission.beyond_cases = failures
        .into_iter()
        .min_by_key(|(_, case)| case.cells)
        .map(|(run, case)| shrink::exhibit(run, case, &case.name, 1));
    Ok(question)
}

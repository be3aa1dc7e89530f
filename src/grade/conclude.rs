//! The gate before every loss: the program got our maze, we can read it, and it happens again.

use super::examinee::{Examinee, Trial};
use super::other_inputs::Misreading;
use super::series::Series;
use super::verdict::{self, Observation};
use super::{fixed_text, questions};
use crate::judge::{self, Caveat, Judgement, Proof, Unproved};
use crate::read::shape::shape;
use crate::results::{Credit, Doubt, Finding, Graded, Mistake, Reason};

/// What a program was seen to do.
pub struct Account<'s, 'a> {
    /// All the runs of its script, which the proof is drawn from.
    pub series: &'s Series<'a>,
    /// Those that count.
    pub observations: Vec<Observation<'a>>,
    pub misreading: Option<Misreading>,
    pub is_steady: bool,
    /// The question for a program that is right only on the mazes that its author could have seen.
    pub known_mazes_only: Option<String>,
}

pub fn conclude(examinee: &Examinee, account: Account, submission: &mut Graded) {
    let Account { series, mut observations, misreading, is_steady, known_mazes_only } = account;
    let is_asked_about_search = known_mazes_only.is_some();
    submission.doubts.extend(known_mazes_only.map(|it| Doubt::about_submission(Reason::KnownMazesOnly, it)));
    let is_fixed_text = || {
        let printed = &series.trials[0].recording.stdout;
        series.trials.iter().all(|trial| trial.recording.stdout == *printed)
            && fixed_text::is_all_it_does(examinee.program.sources(), printed)
    };
    let proof = match (&misreading, judge::proof(series.judgements.iter())) {
        _ if !is_steady => Err(questions::unsteady()),
        (Some(_), _) => Ok("it is right on every maze once its input is changed to suit it".into()),
        (_, Ok(proof)) => Ok(describe(proof, series)),
        (_, Err(Unproved::SameAnswer)) if is_fixed_text() => {
            // It is no more right where its text happens to fit.
            observations.iter_mut().for_each(|it| it.caveats.push(Caveat::Recited));
            Ok("its source does nothing but print one text".into())
        }
        (_, Err(unproved)) => Err(questions::unproved(examinee, series, unproved)),
    };
    let is_last_years = misreading.as_ref().is_some_and(|it| it.kind == Mistake::OriginalHandout);
    for observation in &mut observations {
        match &misreading {
            _ if proof.is_err() => observation.caveats.push(Caveat::Unproved),
            Some(misreading) => name_the_cause(observation, misreading),
            None if ends_as_it_always_does(observation, series, examinee) => {
                observation.judgement.doubt = Some(verdict::NO_ANSWER_READ.into());
                observation.caveats.push(Caveat::Unproved);
            }
            None => {}
        }
        observation.caveats.extend(is_last_years.then_some(Caveat::MayNotBeEarned));
    }
    let is_in_doubt: Vec<_> =
        observations.iter().map(|it| it.caveats.contains(&Caveat::Unproved) || is_unread(it)).collect();
    let has_seeming_loss = observations.iter().any(|it| verdict::of(&it.trial.recording, &it.judgement).is_failure());
    submission.learned = series.wording.learned();
    submission.cases = observations.into_iter().map(|it| verdict::record(it, examinee.options)).collect();

    let runs = &submission.cases;
    let doubtful = runs.iter().zip(is_in_doubt).filter(|(run, is_in_doubt)| *is_in_doubt && run.is_doubtful());
    match proof {
        Err(doubt) if has_seeming_loss || doubt.reason == Reason::Unanswered => submission.doubts.push(doubt),
        // It passes the cases, and is already asked why it fails other mazes.
        Err(_) if is_asked_about_search => {}
        proof => {
            submission.doubts.extend(questions::about_cases(doubtful.map(|(run, _)| run)));
            submission.proof = proof.ok().filter(|_| has_seeming_loss).unwrap_or_default();
        }
    }
    if is_last_years && runs.iter().flat_map(|run| run.credit.values()).any(|&credit| credit == Credit::Pending) {
        let question = "is it this year's work? It is right for the original handout, and not for this one";
        submission.doubts.push(Doubt::about_submission(Reason::OriginalHandout, question));
    }
}

fn is_unread(Observation { trial, judgement, .. }: &Observation) -> bool {
    !judgement.is_wholly_right()
        && (judgement.doubt.is_some() || !verdict::of(&trial.recording, judgement).is_failure())
}

fn describe(proof: Proof, series: &Series) -> String {
    match proof {
        Proof::Control(index) if index < series.lessons || series.trials[index].case.hidden => {
            "the same wording was read as right on another maze".into()
        }
        Proof::Control(index) => format!("the same wording was read as right on {}", series.trials[index].case.name),
        Proof::Cause => "one mistake accounts for all its answers".into(),
        Proof::HandoutsWords => "it answers in the handout's own words".into(),
    }
}

fn name_the_cause(
    Observation { judgement, caveats, .. }: &mut Observation,
    Misreading { kind, message, .. }: &Misreading,
) {
    if !judgement.is_right() {
        let printed = judgement.findings.first().and_then(|finding| finding.printed.clone());
        judgement.findings.insert(0, Finding { kind: *kind, message: message.clone(), printed });
        (judgement.answered, judgement.doubt) = (true, None);
        caveats.insert(0, Caveat::WantsOtherInput);
    }
}

/// A program that fails at the end of its input, after a right answer too, may have given one that we did not read.
fn ends_as_it_always_does(
    Observation { trial, judgement, .. }: &Observation,
    series: &Series,
    examinee: &Examinee,
) -> bool {
    let ending =
        |trial: &Trial| verdict::ending(&trial.recording, examinee.options.limits(0)).map(|words| shape(&words));
    let after_answers = || series.trials.iter().zip(&series.judgements).filter(|(_, it): &(_, &Judgement)| it.answered);
    !judgement.answered
        && ending(trial).is_some_and(|own| {
            2 * after_answers().filter(|(other, _)| ending(other).as_ref() == Some(&own)).count()
                > after_answers().count()
        })
}

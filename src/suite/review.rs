//! `review`: puts each new transcript to the user, and writes those that they accept.

use anyhow::Result;
use indicatif::ProgressBar;

use super::explain::Explainer;
use super::folders::Suite;
use super::hunks::Hunks;
use super::renames;
use super::round::Round;
use super::survey::survey;
use crate::results::{CaseResult, Diff, Proposal, ReviewResults, Status};

/// More of a new transcript than a diff shows.
const PREVIEW_BYTES: usize = 64 << 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Decision {
    Accept,
    Skip,
    /// This one and the rest, apart from those that are proved wrong.
    AcceptRest,
    Quit,
}

/// Each golden file is written as soon as it is accepted, so that stopping loses nothing.
pub fn review(
    suite: &Suite,
    progress: &ProgressBar,
    mut ask: impl FnMut(Proposal) -> Result<Decision>,
) -> Result<ReviewResults> {
    let round = Round::new(suite, survey(suite, false)?);
    let survey = &round.survey;
    let (mut cases, errors) = round.run(&survey.names, progress)?;
    renames::find(&round, &mut cases);
    let explainer = Explainer::new(&round, &cases);
    let (new, others): (Vec<_>, Vec<_>) = cases.into_iter().partition(CaseResult::is_new);
    let mut results = ReviewResults {
        others,
        warnings: survey.warnings.clone(),
        errors: [&survey.errors[..], &errors].concat(),
        folders: survey.folders.clone(),
        ..Default::default()
    };
    let (count, mut decision) = (new.len(), Decision::Skip);
    for (number, mut case) in (1..).zip(new) {
        if decision == Decision::AcceptRest {
            explainer.explain_first(usize::from(suite.solver.is_some()), std::slice::from_mut(&mut case), false);
        } else if decision != Decision::Quit {
            if case.renamed_from.is_none() {
                explainer.explain(&mut case, true);
            }
            let preview = (case.status == Status::Missing).then(|| preview(&round, &case.name)).flatten();
            decision = ask(Proposal { number, count, case: &case, preview, folders: &results.folders })?;
            case.picture = None;
        }
        match decision {
            Decision::Skip | Decision::Quit => results.skipped += 1,
            Decision::AcceptRest if case.why_wrong().is_some() => results.refused.push(case),
            _ => match round.accept(&case, None) {
                Ok(()) => results.accepted += 1,
                Err(error) => results.errors.push(format!("{error:#}")),
            },
        }
    }
    Ok(results)
}

/// A transcript that has no golden file, as a diff from nothing.
fn preview(round: &Round, name: &str) -> Option<Diff> {
    let start = round.start_of_new(name, None, PREVIEW_BYTES).ok()?;
    let lines = start.strip_suffix(b"\n").unwrap_or(&start).split(|&byte| byte == b'\n');
    let mut hunks = Hunks::new(round.labels(name));
    hunks.change(&[], &Vec::from_iter(lines.map(<[u8]>::to_vec)));
    hunks.finish()
}

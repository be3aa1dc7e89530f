//! Takes each submission of a class through the stages.

use std::sync::Arc;

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use rayon::prelude::*;

use super::examine::examine;
use super::setup::Class;
use super::subject::Subject;
use super::{pointers, verdict};
use crate::build::unpack::UnpackError;
use crate::build::{Built, Submission};
use crate::maze::Handout;
use crate::process::{self, Script};
use crate::record::{Cache, Lab, Program, code_unopened};
use crate::results::{Credit, Doubt, GradeResults, Graded, Reason, Run, Verdict};

/// What would be done for each submission, as lines for a person.
pub fn plans(class: &Class, entries: &[Submission]) -> Result<Vec<Vec<String>>> {
    let lab = Lab::open(entries, &class.readable, &class.secrets, Arc::default())?;
    let plan = |entry: &Submission| match lab.prepare(entry) {
        Ok(prepared) => {
            let menu =
                entry.options.menu.as_ref().map_or("found from what the program prints".into(), Script::to_string);
            Ok(prepared
                .describe()
                .into_iter()
                .chain([format!("menu: {menu}")])
                .chain(guess(&prepared.entries))
                .collect())
        }
        Err(UnpackError::Refused(reason) | UnpackError::NoProgram(reason)) => {
            Ok(vec![format!("needs review: {reason}")])
        }
        Err(UnpackError::Trouble(error)) => Err(error).context(format!("cannot copy {}", entry.name)),
    };
    entries.par_iter().map(plan).collect()
}

/// Runs and judges the submissions in parallel, leaving their marks to `mark`. Those that
/// an interrupt or our own trouble keeps from being finished are listed as such.
pub fn grade(class: &Class, entries: &[Submission], cache: Arc<Cache>, progress: &ProgressBar) -> Result<GradeResults> {
    process::catch_interrupts().context("cannot catch Ctrl-C")?;
    let lab = Arc::new(Lab::open(entries, &class.readable, &class.secrets, cache)?);
    let grade_one = |(index, entry): (usize, &Submission)| {
        let graded = (!process::is_interrupted()).then(|| grade_submission(class, entry, &lab));
        progress.inc(1);
        (index, graded.filter(|graded| graded.is_ok() || !process::is_interrupted()))
    };
    progress.set_length(entries.len() as u64);
    // Handed out one by one, since one submission can take a hundred times as long as another.
    let mut graded: Vec<_> = entries.iter().enumerate().par_bridge().map(grade_one).collect();
    progress.finish_and_clear();
    graded.sort_by_key(|&(index, _)| &entries[index].name);

    let mut results = GradeResults::empty(class.handout, &[]);
    for (index, graded) in graded {
        match graded {
            Some(Ok(submission)) => results.submissions.push(submission),
            trouble => results.leave_unfinished(&entries[index].name, trouble.and_then(Result::err)),
        }
    }
    Ok(results)
}

fn grade_submission(class: &Class, entry: &Submission, lab: &Arc<Lab>) -> Result<Graded> {
    let mut submission = Graded { name: entry.name.clone(), delivery: entry.delivery.clone(), ..Default::default() };
    match lab.prepare(entry).inspect_err(|_| submission.code = code_unopened(entry)) {
        Err(UnpackError::Trouble(error)) => return Err(error).context("cannot make its scratch copy"),
        Err(UnpackError::NoProgram(why)) => {
            give_up(class, &mut submission, Verdict::NeedsReview, Reason::NoProgram, why)
        }
        Err(UnpackError::Refused(reason)) => {
            give_up(class, &mut submission, Verdict::NeedsReview, Reason::NotUnpacked, reason)
        }
        Ok(prepared) => {
            submission.how = prepared.describe();
            submission.pointers = pointers::find(class.handout, &prepared.sources);
            let guess = guess(&prepared.entries);
            let mut program = Program::new(prepared, lab)?;
            submission.code.clone_from(&program.code);
            let Built { log, succeeded: built, repairs, .. } = program.build()?;
            submission.repairs = repairs;
            submission.build_log = verdict::bounded(&log);
            if built {
                examine(&mut Subject { class, options: &entry.options, program }, &mut submission)?;
            } else {
                let cause = verdict::complaint(&log).map(|line| format!(": {line}")).unwrap_or_default();
                give_up(
                    class,
                    &mut submission,
                    Verdict::BuildFailed,
                    Reason::NotBuilt,
                    format!("it does not build{cause}"),
                );
            }
            submission.doubts.extend(guess.map(|guess| Doubt::about_submission(Reason::SeveralPrograms, guess)));
        }
    }
    submission.cases.sort_by(|a, b| a.name.cmp(&b.name));
    submission.pack_evidence();
    Ok(submission)
}

/// Records the same verdict for every case of a submission that cannot be run.
fn give_up(class: &Class, submission: &mut Graded, verdict: Verdict, reason: Reason, why: String) {
    let judged = Handout::original(class.kind()).shown_by_running().iter();
    let credit: std::collections::BTreeMap<_, _> =
        judged.map(|(criterion, _)| (criterion.clone(), Credit::Pending)).collect();
    let run = |case| Run { note: Some(why.clone()), credit: credit.clone(), ..verdict::unjudged(case, verdict) };
    submission.cases = class.cases.iter().map(run).collect();
    submission.doubts.push(Doubt::about_submission(reason, why));
}

fn guess(entries: &[String]) -> Option<String> {
    let (taken, rivals) = entries.split_first().filter(|(_, rivals)| !rivals.is_empty())?;
    Some(format!("it holds several programs; {taken} was run, not {}", rivals[..rivals.len().min(3)].join(", ")))
}

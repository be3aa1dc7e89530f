//! Takes each submission of a class through the stages.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;

use anyhow::{Context, Result, bail};
use indicatif::ProgressBar;
use rayon::prelude::*;
use tiny_sort::stable::sort_by_key;

use super::setup::Class;
use super::submission;
use crate::build::Submission;
use crate::build::unpack::UnpackError;
use crate::process::{self, Script};
use crate::record::{Cache, Lab};
use crate::results::{GradeResults, Graded};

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
                .chain(several_programs(&prepared.entries))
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
        let graded = (!process::is_interrupted()).then(|| guarded(|| submission::grade(class, entry, &lab)));
        progress.inc(1);
        (index, graded.filter(|graded| graded.is_ok() || !process::is_interrupted()))
    };
    progress.set_length(entries.len() as u64);
    // Handed out one by one, since one submission can take a hundred times as long as another.
    let mut graded: Vec<_> = entries.iter().enumerate().par_bridge().map(grade_one).collect();
    progress.finish_and_clear();
    sort_by_key(&mut graded, |&(index, _)| &entries[index].name);

    let mut results = GradeResults::empty(class.handout, &[]);
    for (index, graded) in graded {
        match graded {
            Some(Ok(submission)) => results.submissions.push(submission),
            trouble => results.leave_unfinished(&entries[index].name, trouble.and_then(Result::err)),
        }
    }
    Ok(results)
}

/// A fault of ours with one submission must not lose the others.
pub(super) fn guarded(grade: impl FnOnce() -> Result<Graded>) -> Result<Graded> {
    catch_unwind(AssertUnwindSafe(grade)).unwrap_or_else(|panic| {
        let message = panic.downcast_ref::<String>().map(String::as_str).or(panic.downcast_ref::<&str>().copied());
        bail!("mazegrade itself failed, which is a bug: {}", message.unwrap_or("it gave no reason"))
    })
}

fn several_programs(entries: &[String]) -> Option<String> {
    let some = entries[..entries.len().min(4)].join(", ");
    (entries.len() > 1).then(|| format!("it holds several programs, and the best is marked: {some}"))
}

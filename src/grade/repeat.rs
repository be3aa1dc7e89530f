//! A loss counts only if it happens again: with the plain build, in a fresh process.

use anyhow::Result;
use tiny_sort::stable::sort_by_key;

use super::cases::Case;
use super::examinee::{Examinee, RunMode, Trial};
use super::series::Series;
use super::verdict;
use crate::code::Edit;
use crate::judge::Judgement;
use crate::process::Ending;
use crate::read::shape::shape;

/// Machine code that reads memory which it never set may agree with itself by chance, and is quick to run.
const NATIVE_REPEATS: usize = 6;

/// Where a hard-coded maze came from: the changes to the source, and the maze that was typed meanwhile.
pub type Swap<'a> = (&'a [Edit], &'a Case);

/// Repeats a run of each outcome, and says whether each came out the same. If a shortcut may be why one did not,
/// the examinee is told that it needs plain runs. `swap` is asked about the index of a trial.
pub fn is_steady<'a>(
    examinee: &mut Examinee,
    series: &Series,
    swap: impl Fn(usize) -> Option<Swap<'a>>,
) -> Result<bool> {
    let outcome = |trial: &Trial, judgement: &Judgement| {
        (verdict::of(&trial.recording, judgement), judgement.findings.is_empty())
    };
    let outcomes: Vec<_> = series.trials.iter().zip(&series.judgements).map(|(trial, it)| outcome(trial, it)).collect();
    let may_lose = series.cases().any(|(_, judgement)| !judgement.is_wholly_right());
    let mut alike: Vec<Vec<usize>> = Vec::new();
    // The open cases come first, since only cases cost marks and the hidden ones are best left alone.
    for index in
        (series.lessons..series.trials.len()).filter(|&index| may_lose || series.trials[index].recording.shared)
    {
        match alike.iter_mut().find(|others| outcomes[others[0]] == outcomes[index]) {
            Some(others) => others.push(index),
            None => alike.push(vec![index]),
        }
    }
    let has_quick_copies = examinee.program.has_quick_build();
    let times = if examinee.program.is_native() { NATIVE_REPEATS } else { 1 };
    let mut repeats = Vec::new();
    for mut indices in alike {
        // Nothing is lost on a right run of a hard-coded maze, and each would take a build.
        indices.retain(|&index| swap(index).is_none() || !series.judgements[index].is_wholly_right());
        sort_by_key(&mut indices, |&index| (series.trials[index].case.hidden, !series.trials[index].was_run));
        let Some(&first) = indices.first() else { continue };
        let is_slow = !matches!(series.trials[first].recording.ending, Ending::Exit(_) | Ending::Signal(_));
        let indices = if swap(first).is_some() { &indices[..1] } else { &indices[..] };
        repeats.extend(indices.iter().copied().cycle().take(if is_slow { 1 } else { times }).enumerate());
    }
    let edits = |index| swap(index).map_or(&[][..], |(edits, _)| edits);
    for batch in repeats.chunk_by(|a, b| edits(a.1).is_empty() && edits(b.1).is_empty() || a.1 == b.1) {
        let differing = examinee.with_copy(edits(batch[0].1), true, |examinee| {
            for &(number, index) in batch {
                let (before, typed) = (&series.trials[index], swap(index).map(|(_, typed)| typed));
                let mode = RunMode::Repeat { number, timed_out: before.recording.ending == Ending::Timeout };
                let again =
                    Trial { case: before.case, ..examinee.run(typed.unwrap_or(before.case), &series.script, mode)? };
                let took_shortcut = before.recording.shared || (has_quick_copies && !edits(index).is_empty());
                let is_other_text =
                    || again.recording.is_normal() && shape(&again.recording.stdout) != shape(&before.recording.stdout);
                if outcome(&again, &examinee.judge(&again, &series.wording)) != outcomes[index]
                    || (took_shortcut && is_other_text())
                {
                    return Ok(Some(took_shortcut || before.recording.ending == Ending::Timeout));
                }
            }
            Ok(None)
        })?;
        if let Some(may_be_ours) = differing.unwrap_or(Some(true)) {
            examinee.needs_plain_runs |= may_be_ours && !examinee.program.is_plain();
            return Ok(false);
        }
    }
    Ok(true)
}

//! A corridor of 100,000 cells. The handouts allow fixed arrays and adjacency matrices, which cannot hold one,
//! and set no size. So only a recursion that overflows is reported, and a person says whether it costs marks.

use std::time::Duration;

use anyhow::Result;

use super::cases::{self, Case};
use super::series::Series;
use super::subject::{Subject, Trial};
use super::verdict;
use crate::code::Outline;
use crate::process::{Limits, Stack};
use crate::record::Request;
use crate::results::{Origin, Run, Verdict};

pub fn overflow(subject: &mut Subject, series: &Series, corridor: &Case) -> Result<Option<Run>> {
    // A long chain of smart pointers overflows it too, but that is storage.
    let sources = subject.program.sources();
    if !sources.is_empty() && !Outline::of(sources).may_recurse() {
        return Ok(None);
    }
    let usual = subject.limits(corridor);
    let limits = Limits { time: usual.time.min(Duration::from_secs(3)), output_bytes: 32 << 20, ..usual };
    // The long one can cost more than all the other runs, so a scale model of it comes first.
    let short = cases::corridor(corridor.maze.handout(), Stack::SHALLOW_CALLS);
    let small =
        Limits { output_bytes: limits.output_bytes / (Stack::USUAL_CALLS / Stack::SHALLOW_CALLS) as usize, ..limits };
    let (inputs, short_inputs) = ([corridor.text.as_str()], [short.text.as_str()]);
    let request = Request { keep_output: false, is_probe: true, ..Request::new(&inputs, &series.script, limits) };
    let model = subject.program.run_shallow(&Request { inputs: &short_inputs, limits: small, ..request })?;
    if model.is_some_and(|model| !verdict::overflowed_stack(&model) && !verdict::is_segmentation_fault(&model)) {
        return Ok(None);
    }
    let recording = subject.program.run(&request)?;
    let is_overflow = verdict::overflowed_stack(&recording)
        || verdict::is_segmentation_fault(&recording)
            && subject.program.run(&Request { stack: Stack::Deep, ..request })?.is_normal();
    if !is_overflow {
        return Ok(None);
    }
    let trial = Trial { case: corridor, recording };
    let mut run = verdict::record(corridor, &trial.recording, limits, trial.judge(&series.wording));
    run.suspend_losses();
    let note = "its recursion overflows the call stack in a corridor of 100,000 cells";
    Ok((run.verdict == Verdict::Crashed).then(|| Run { origin: Origin::Corridor, note: Some(note.into()), ..run }))
}

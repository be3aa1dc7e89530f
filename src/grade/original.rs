//! Tells a program that was written for the original handout from one that is merely wrong for an altered one.

use anyhow::Result;

use super::cases::Case;
use super::menu::Search;
use super::promise::Promise;
use super::series::Series;
use super::subject::{Manner, Subject};
use crate::maze::Handout;
use crate::process::Script;
use crate::results::{Credit, Finding, Mistake, Run, Verdict};

/// `script` is tried first, and another is looked for if the program did not answer to it.
pub fn is_right_for_it(subject: &mut Subject, script: Option<&Script>, cases: &[&Case]) -> Result<bool> {
    let original = Handout::original(subject.class.kind());
    let lessons: Vec<_> = subject.class.lessons.iter().map(|lesson| lesson.under(original)).collect();
    let script = match script {
        Some(script) => script.clone(),
        None => match Search::run(subject, &lessons[0], Manner::Probe)?.best() {
            best if best.promise == Promise::Right => best.dialogue.script(),
            _ => return Ok(false),
        },
    };
    let cases: Vec<_> = cases.iter().map(|case| case.under(original)).collect();
    let series = Series::run(subject, script, &lessons, &Vec::from_iter(&cases), None)?;
    Ok(series.judgements.iter().all(|judgement| judgement.is_right()))
}

/// Says so on each run that is not correct. One with no answer is then known to be the program's doing.
pub fn name_the_mistake(runs: &mut [Run], handout: Handout, has_answered: bool) {
    let message = format!("it is right for the original handout, but in this one {}", handout.changes().join("; "));
    for run in runs.iter_mut().filter(|run| run.verdict != Verdict::Correct) {
        if run.verdict != Verdict::NeedsReview || !has_answered {
            let printed = run.findings.first().and_then(|finding| finding.printed.clone());
            run.findings.insert(0, Finding { kind: Mistake::OriginalHandout, message: message.clone(), printed });
            run.verdict = Verdict::Wrong;
        }
        if !has_answered {
            run.credit
                .values_mut()
                .filter(|credit| **credit == Credit::Pending)
                .for_each(|credit| *credit = Credit::Lost);
        }
    }
}

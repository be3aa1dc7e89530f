//! Takes one submission through the stages, and chooses among the programs that it holds.

use std::sync::Arc;

use anyhow::{Context, Result};
use tiny_sort::stable::sort_by;

use super::examinee::Examinee;
use super::procedure::Procedure;
use super::setup::Class;
use super::verdict;
use crate::build::unpack::UnpackError;
use crate::build::{Built, Submission};
use crate::judge::Caveat;
use crate::mark;
use crate::record::{Lab, Program, code_unopened};
use crate::results::{Credit, Doubt, Graded, Reason, Run, Verdict};

const MAX_PROGRAMS_TRIED: usize = 4;

/// Of several programs, the one that is right most often is taken.
pub fn grade(class: &Class, entry: &Submission, lab: &Arc<Lab>) -> Result<Graded> {
    let (first, names) = grade_program(class, entry, lab)?;
    let is_flawless =
        |graded: &Graded| graded.is_correct() && graded.doubts.is_empty() && !graded.cases.iter().any(has_loss);
    let mut all = vec![first];
    while all.len() < names.len().min(MAX_PROGRAMS_TRIED) && !all.iter().any(is_flawless) {
        let mut rival = entry.clone();
        rival.options.entry = all.len();
        all.push(grade_program(class, &rival, lab)?.0);
    }
    // As a part of the whole, since a hard-coded program has fewer runs.
    let part = |graded: &Graded, wanted| {
        let credits = || graded.cases.iter().flat_map(|run| run.credit.values());
        1000 * credits().filter(|&&credit| credit == wanted).count() / credits().count().max(1)
    };
    let merit = |&index: &usize| (part(&all[index], Credit::Earned), part(&all[index], Credit::Pending));
    let best = (0..all.len()).rev().max_by_key(merit).expect("one is always graded");
    // The choice is a guess unless no other could have done better on any case.
    let may_do_better = |other: &Graded| {
        let may_earn =
            |run: &Run, criterion| matches!(run.credit.get(criterion), Some(Credit::Earned | Credit::Pending));
        all[best].cases.iter().any(|run| {
            let lost = run.credit.iter().filter(|&(_, &credit)| credit == Credit::Lost);
            let theirs = || other.cases.iter().filter(|theirs| theirs.hash == run.hash || theirs.origin != run.origin);
            lost.into_iter().any(|(criterion, _)| theirs().any(|theirs| may_earn(theirs, criterion)))
        })
    };
    let has_untried = all.len() < names.len() && all[best].cases.iter().any(has_loss);
    let is_guess = has_untried || all.iter().enumerate().any(|(index, other)| index != best && may_do_better(other));
    let mut chosen = all.swap_remove(best);
    if names.len() > 1 {
        let others: Vec<_> = names.iter().filter(|&name| *name != names[best]).take(3).map(String::as_str).collect();
        let choice = format!("it holds several programs, and {} was marked, not {}", names[best], others.join(", "));
        if is_guess {
            chosen.cases.iter_mut().for_each(|run| mark::heed(&mut run.credit, Caveat::Unproved));
            chosen.doubts.push(Doubt::about_submission(
                Reason::SeveralPrograms,
                format!("does the program that was meant earn the pending marks? {choice}"),
            ));
        }
        chosen.how.insert(0, choice);
    }
    chosen.arguments = entry.arguments();
    sort_by(&mut chosen.cases, |a, b| a.name.cmp(&b.name));
    chosen.pack_evidence();
    Ok(chosen)
}

fn has_loss(run: &Run) -> bool {
    run.credit.values().any(|&credit| matches!(credit, Credit::Lost | Credit::Half))
}

/// Also gives the names of all the programs that the submission holds.
fn grade_program(class: &Class, entry: &Submission, lab: &Arc<Lab>) -> Result<(Graded, Vec<String>)> {
    let mut graded = Graded { name: entry.name.clone(), delivery: entry.delivery.clone(), ..Default::default() };
    let prepared = match lab.prepare(entry).inspect_err(|_| graded.code = code_unopened(entry)) {
        Ok(prepared) => prepared,
        Err(UnpackError::Trouble(error)) => return Err(error).context("cannot make its scratch copy"),
        Err(UnpackError::NoProgram(why)) => return Ok((unrun(class, graded, Reason::NoProgram, why), Vec::new())),
        Err(UnpackError::Refused(why)) => return Ok((unrun(class, graded, Reason::NotUnpacked, why), Vec::new())),
    };
    let (procedure, names) = (Procedure::of(class.kind()), prepared.entries.clone());
    graded.how = prepared.describe();
    graded.pointers = (procedure.pointers)(class.handout, &prepared.sources);
    let mut program = Program::new(prepared, lab)?;
    graded.code.clone_from(&program.code);
    let Built { log, succeeded, repairs, .. } = program.build()?;
    (graded.repairs, graded.build_log) = (repairs, verdict::bounded(&log));
    if !succeeded {
        let cause = verdict::complaint(&log).map(|line| format!(": {line}")).unwrap_or_default();
        return Ok((unrun(class, graded, Reason::NotBuilt, format!("it does not build{cause}")), names));
    }
    let mut examinee = Examinee::new(class, &entry.options, program);
    (procedure.examine)(&mut examinee, &mut graded)?;
    if examinee.needs_plain_runs {
        drop(examinee);
        let mut plain = entry.clone();
        plain.options.plain = true;
        return grade_program(class, &plain, lab);
    }
    Ok((graded, names))
}

/// Records the same for every case of a submission that cannot be run.
fn unrun(class: &Class, mut graded: Graded, reason: Reason, why: String) -> Graded {
    let verdict = if reason == Reason::NotBuilt { Verdict::BuildFailed } else { Verdict::NeedsReview };
    graded.cases = class.cases.iter().map(|case| verdict::unrun(case, verdict, Some(why.clone()))).collect();
    graded.doubts.push(Doubt::about_submission(reason, why));
    graded
}

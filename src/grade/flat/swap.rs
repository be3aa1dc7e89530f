//! Puts other mazes in the place of a program's own, rebuilds it and runs it.

use std::rc::Rc;

use anyhow::Result;

use super::literal::{self, Literal};
use super::shown::{self, Shown};
use super::substitutes::{Kind, Substitutes};
use crate::code::Edit;
use crate::grade::cases::Case;
use crate::grade::examinee::{Examinee, RunMode};
use crate::maze::Handout;
use crate::maze::plan::Plan;
use crate::process::Recording;

/// One rebuild.
pub struct Swapped {
    /// One for each maze of its own that was found, in their order.
    pub cases: Vec<Case>,
    /// What it drew, which differs from those if it changes its maze or picks another.
    pub printed: Vec<Case>,
    pub edits: Vec<Edit>,
    pub recording: Rc<Recording>,
    pub ends: Ends,
}

/// A start and a target may be constants too, so they stay where they were until the last rebuild.
/// A program that is right until then can search, but does not look for them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ends {
    Kept,
    Moved,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WhyNot {
    NoLiteral,
    NotBuilt,
    /// No other maze of its size, with the same ends, would show anything.
    TooSmall,
}

/// With no maze in `own`, the source is searched for mazes in the handout's symbols.
pub fn try_others(examinee: &mut Examinee, own: &Shown) -> Result<Result<Vec<Swapped>, WhyNot>> {
    let (class, printed) = (examinee.class, Vec::from_iter(own.cases.iter().map(|case| case.maze.plan())));
    let literals = literal::find(examinee.program.sources(), &printed, class.handout.symbols);
    if literals.is_empty() {
        return Ok(Err(WhyNot::NoLiteral));
    }
    let with_edits = |(ends, plans): (Ends, Vec<Plan>)| {
        let edits: Vec<_> = literals.iter().zip(&plans).flat_map(|(literal, plan)| literal.replace(plan)).collect();
        (ends, plans, edits)
    };
    let rounds: Vec<_> = rounds(&literals, class.handout).into_iter().map(with_edits).collect();
    if rounds.is_empty() {
        return Ok(Err(WhyNot::TooSmall));
    }
    let (mut swapped, mut numbers) = (Vec::new(), 1..);
    for (ends, plans, edits) in rounds {
        let run = examinee.with_copy(&edits, false, |copy| {
            let recording = copy.run(&class.lessons[1], &own.dialogue.script(), RunMode::Alone)?.recording;
            Ok((shown::plans(copy, &recording), recording))
        })?;
        let Some((printed, recording)) = run else { return Ok(Err(WhyNot::NotBuilt)) };
        let cases: Vec<_> = plans
            .iter()
            .zip(&mut numbers)
            .map(|(plan, number)| Case::new(&format!("swapped maze {number}"), class.handout, plan, |_| 0))
            .collect();
        let printed =
            cases.iter().zip(&printed).map(|(case, plan)| Case::new(&case.name, class.handout, plan, |_| 0)).collect();
        swapped.push(Swapped { cases, printed, edits, recording, ends });
    }
    Ok(Ok(swapped))
}

/// A maze for each literal in each rebuild. Several literals share the work, so they need fewer rebuilds.
fn rounds(literals: &[Literal], handout: Handout) -> Vec<(Ends, Vec<Plan>)> {
    const WITH_ENDS_KEPT: usize = 3;
    let mut substitutes = Substitutes::new(handout);
    let slots = WITH_ENDS_KEPT.next_multiple_of(literals.len());
    // The one with no solution comes last, since a program may stop there.
    let kept = literals.iter().cycle().take(slots).enumerate().map(|(slot, literal)| {
        substitutes.next(&literal.plan, if slot + 1 == slots { Kind::NoSolution } else { Kind::Solvable })
    });
    let kept: Vec<_> = kept.collect();
    let moved = literals.iter().map(|it| it.holds_ends().then(|| substitutes.next(&it.plan, Kind::EndsMoved))?);
    let moved: Vec<_> = moved.collect();
    let kept = kept.chunks(literals.len()).filter(|plans| plans.iter().any(Option::is_some));
    let mut rounds: Vec<_> = kept.map(|plans| (Ends::Kept, plans)).collect();
    if !rounds.is_empty() && moved.iter().any(Option::is_some) {
        rounds.push((Ends::Moved, &moved));
    }
    let or_own = |(plan, literal): (&Option<Plan>, &Literal)| plan.as_ref().unwrap_or(&literal.plan).clone();
    rounds.into_iter().map(|(ends, plans)| (ends, plans.iter().zip(literals).map(or_own).collect())).collect()
}

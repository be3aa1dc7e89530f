//! Puts other mazes in the place of a program's own, rebuilds it and runs it.

use anyhow::Result;

use super::literal::{self, Literal};
use super::substitutes::{Kind, Substitutes};
use crate::grade::cases::Case;
use crate::maze::plan::Plan;
use crate::maze::{Handout, Maze};
use crate::pattern;
use crate::process::Recording;
use crate::record::{Program, Request};

/// What a program does by itself.
#[derive(Clone, Copy)]
pub struct Own<'a> {
    /// As it printed them. With none, the source is searched for mazes in the handout's symbols.
    pub mazes: &'a [Maze],
    /// The run in which it did.
    pub request: &'a Request<'a>,
}

impl Own<'_> {
    fn literals(self, program: &Program, handout: Handout) -> Vec<Literal<'_>> {
        literal::find(program.sources(), &Vec::from_iter(self.mazes.iter().map(Maze::plan)), handout.symbols)
    }
}

/// One rebuild.
pub struct Swapped {
    /// One for each maze of its own that was found, in their order.
    pub cases: Vec<Case>,
    pub recording: Recording,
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

pub fn try_others(program: &Program, handout: Handout, own: Own) -> Result<Result<Vec<Swapped>, WhyNot>> {
    let literals = own.literals(program, handout);
    if literals.is_empty() {
        return Ok(Err(WhyNot::NoLiteral));
    }
    let rounds = rounds(&literals, handout);
    if rounds.is_empty() {
        return Ok(Err(WhyNot::TooSmall));
    }
    let (mut swapped, mut numbers) = (Vec::new(), 1..);
    for (ends, plans) in rounds {
        let Some(recording) = run_with(program, &literals, &plans, own.request)? else {
            return Ok(Err(WhyNot::NotBuilt));
        };
        let case = |(plan, number)| Case::new(&format!("swapped maze {number}"), handout, plan, |_| 0);
        swapped.push(Swapped { cases: plans.iter().zip(&mut numbers).map(case).collect(), recording, ends });
    }
    Ok(Ok(swapped))
}

/// Makes its first maze wider, unless the source states its size.
pub fn try_wider(program: &Program, handout: Handout, own: Own) -> Result<Option<(Case, Recording)>> {
    let literals = own.literals(program, handout);
    let states_size = |literal: &Literal| {
        let [_, rows, cols] = literal.plan.size;
        let size = pattern::compile(&format!(r"(?:#define\s+\w+\s|\w\s*=|\b{rows},)\s*{cols}\b"));
        program.sources().iter().any(|source| size.is_match(source.text()))
    };
    let Some(first) = literals.first().filter(|literal| !states_size(literal)) else { return Ok(None) };
    let Some(plan) = Substitutes::new(handout).next(&first.plan, Kind::Wider) else { return Ok(None) };
    let case = Case::new("wider maze", handout, &plan, |_| 0);
    Ok(run_with(program, &literals, &[plan], own.request)?.map(|recording| (case, recording)))
}

/// Gives nothing if it no longer builds.
fn run_with(program: &Program, literals: &[Literal], plans: &[Plan], request: &Request) -> Result<Option<Recording>> {
    let edits: Vec<_> = literals.iter().zip(plans).flat_map(|(literal, plan)| literal.replace(plan)).collect();
    let mut other = program.edited(&edits)?;
    other.build()?.succeeded.then(|| other.run(request)).transpose()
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

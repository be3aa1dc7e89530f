//! Judges a program's runs together, so that a cause is named only if it holds for all of them.

use super::judgement::{Brief, Cause, Judgement};
use super::{flat, layered};
use crate::maze::{Criterion, Maze};
use crate::read::Reading;

/// One run by itself, which names no cause.
pub fn judge_for(maze: &Maze, reading: &Reading, unasked: &[Criterion]) -> Judgement {
    judge_by(maze, reading, Brief { unasked, causes: &[] })
}

/// One more run of a program whose `others` have been diagnosed.
pub fn judge_like(maze: &Maze, reading: &Reading, unasked: &[Criterion], others: &[Judgement]) -> Judgement {
    let causes = others.iter().map(|other| &other.causes[..]).find(|causes| !causes.is_empty());
    judge_by(maze, reading, Brief { unasked, causes: causes.unwrap_or_default() })
}

/// `read` gives the reading for each of `mazes`. Readings are large, so none is kept.
pub fn diagnose(mazes: &[&Maze], read: impl Fn(usize) -> Reading, unasked: &[Criterion]) -> Vec<Judgement> {
    let judged = |index: usize, causes: &[Cause]| judge_by(mazes[index], &read(index), Brief { unasked, causes });
    let mut judgements: Vec<_> = (0..mazes.len()).map(|index| judged(index, &[])).collect();
    let mut causes = Vec::new();
    for &suspect in judgements.iter().flat_map(|judgement| &judgement.causes) {
        causes.extend(Some(suspect).filter(|suspect| !causes.contains(suspect)));
    }
    for (index, maze) in mazes.iter().enumerate() {
        if !causes.is_empty() {
            let reading = read(index);
            causes.retain(|&cause| allows(maze, &reading, cause));
        }
    }
    for (index, judgement) in judgements.iter_mut().enumerate() {
        judgement.causes.retain(|suspect| causes.contains(suspect));
        if !judgement.causes.is_empty() {
            *judgement = Judgement { causes: causes.clone(), ..judged(index, &causes) };
        }
    }
    judgements
}

fn judge_by(maze: &Maze, reading: &Reading, brief: Brief) -> Judgement {
    match (maze, reading) {
        (Maze::Flat(grid), Reading::Flat(reading)) => flat::judge(grid, reading, brief),
        (Maze::Layered(puzzles), Reading::Layered(reading)) => layered::judge(&puzzles[0].grid, reading, brief),
        _ => unreachable!("a reading is of its maze's kind"),
    }
}

/// Whether a solver with this mistake could have printed this, rightly or wrongly.
fn allows(maze: &Maze, reading: &Reading, cause: Cause) -> bool {
    match (maze, reading, cause) {
        (Maze::Flat(grid), Reading::Flat(reading), Cause::Order(order)) => flat::allows(grid, reading, order),
        (Maze::Layered(puzzles), Reading::Layered(reading), _) => layered::allows(&puzzles[0].grid, reading, cause),
        _ => false,
    }
}

//! Reads a trace with no regard to its words, as the cells that it names, one after another.
//!
//! However a program words "from here to there" and "back again", those cells are the search's
//! trail. A list of moves would break the trail, so a wrong list cannot pass this way.

use super::attempt::Attempt;
use super::printed_step::{PrintedStep, split_at_cells};
use crate::maze::flat::grid::{Grid, HANDOUT_ORDER, Position};
use crate::pattern::pattern;
use crate::read::output::{Claim, Output};
use crate::results::Action;

/// How many lines that name cells may come before the search, to say where it starts and ends.
const MAX_INTRODUCTION: usize = 3;

/// The attempt with its steps read as a trail, in each way that there is to do that.
pub fn readings(grid: &Grid, output: &Output, attempt: &Attempt) -> Vec<Attempt> {
    let first = attempt.question.as_ref().map_or(0, |question| question.last_line() + 1);
    let end = attempt.result.as_ref().map_or(output.lines.len(), |result| result.first_line());
    let lines_with = |cells_in: &dyn Fn(&str) -> Vec<Position>| -> Vec<_> {
        let claims = (first..end).map(|line| Claim { value: cells_in(&output.lines[line].to_lowercase()), line });
        claims.filter(|claim| !claim.value.is_empty()).collect()
    };
    let named = lines_with(&|text| split_at_cells(text).0);
    // A table's row and column may follow a step number.
    let tables = || [0, 1].map(|skipped| lines_with(&|text| table_cell(text, skipped).into_iter().collect()));
    let ways = if named.is_empty() { tables().into() } else { vec![named] };
    let trails =
        ways.iter().flat_map(|lines| (0..lines.len().min(MAX_INTRODUCTION + 1)).map(|skipped| &lines[skipped..]));
    let is_unbroken = |trail: &Attempt| {
        let cells = trail.steps.iter().filter_map(|step| step.at);
        cells.clone().zip(cells.skip(1)).all(|(from, to)| are_neighbours(from, to))
    };
    trails.map(|lines| with_trail(grid, attempt, lines)).filter(is_unbroken).collect()
}

fn are_neighbours(a: Position, b: Position) -> bool {
    HANDOUT_ORDER.into_iter().any(|direction| a.toward(direction) == b)
}

fn table_cell(text: &str, skipped: usize) -> Option<Position> {
    let mut numbers = pattern!(r"\d+").find_iter(text).skip(skipped).filter_map(|number| number.as_str().parse().ok());
    Some(Position { row: numbers.next()?, col: numbers.next()? }).filter(|_| text.contains(char::is_alphabetic))
}

fn with_trail(grid: &Grid, attempt: &Attempt, lines: &[Claim<Vec<Position>>]) -> Attempt {
    let (start, target) = grid.find_start_and_target();
    let visit = |at, line| PrintedStep { action: Action::Visit, from: None, at: Some(at), moves: None, line };
    let mut steps: Vec<_> =
        lines.iter().flat_map(|claim| claim.value.iter().map(|&at| visit(at, claim.line))).collect();
    // A trace of moves leaves the start unsaid.
    if steps[0].at.is_some_and(|at| are_neighbours(start, at)) {
        steps.insert(0, visit(start, lines[0].line));
    }
    steps.dedup_by_key(|step| step.at);
    // What follows the target is a summary.
    let arrival = steps.iter().position(|step| step.at == Some(target)).filter(|&arrival| arrival > 0);
    steps.truncate(arrival.map_or(usize::MAX, |arrival| arrival + 1));
    steps.extend(attempt.conclusion().map(|conclusion| PrintedStep { at: None, ..conclusion.clone() }));
    let before_trail = |claim: &Option<Claim<Position>>| claim.clone().filter(|claim| claim.line < lines[0].line);
    Attempt {
        question: attempt.question.clone(),
        start: before_trail(&attempt.start),
        target: before_trail(&attempt.target),
        steps,
        result: attempt.result.clone(),
        unread_line: None,
    }
}

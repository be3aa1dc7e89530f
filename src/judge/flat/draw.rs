//! A flat maze and two searches of it, as a picture.

use crate::maze::flat::grid::{Grid, HANDOUT_ORDER, Position};
use crate::maze::flat::search::solve;
use crate::maze::flat::transcript;
use crate::read::flat::attempt::Attempt;
use crate::read::flat::printed_step::PrintedStep;
use crate::read::output::{Output, Phrases, shorten};
use crate::results::{Action, Cell, Drawing, MAX_DRAWN_CELLS, MAX_DRAWN_STEPS, Picture, Route, TraceStep};

/// Draws a program's steps beside the right ones.
pub fn draw(
    grid: &Grid,
    output: &Output,
    steps: &[PrintedStep],
    mark: Option<Position>,
    mark_step: Option<usize>,
) -> Picture {
    if grid.cells().len() > MAX_DRAWN_CELLS {
        return Picture::TooLarge { cells: grid.cells().len() };
    }
    let mut right = Vec::new();
    transcript::write(grid.clone(), &mut right).expect("writing to memory cannot fail");
    drawing(grid, route_in(&String::from_utf8_lossy(&right)), route(output, steps), mark.map(cell), mark_step)
}

/// Draws the searches of two transcripts, and marks where they part.
pub fn draw_transcripts(grid: &Grid, expected_text: &str, actual_text: &str) -> Picture {
    let (expected, actual) = (route_in(expected_text), route_in(actual_text));
    let shared = expected.steps.iter().zip(&actual.steps).take_while(|(a, b)| a.text == b.text).count();
    let mark_step = (shared < expected.steps.len().max(actual.steps.len())).then_some(shared);
    let in_steps = mark_step.and_then(|step| actual.steps.iter().take(step + 1).rev().find_map(|step| step.at));
    let in_pictures = || {
        let phrases = Phrases::default();
        let attempt = Attempt::read_all(&Output::new(expected_text, true, &phrases)).swap_remove(0);
        let solved = solve(grid, HANDOUT_ORDER).0;
        let mut pictures = [(attempt.question, grid), (attempt.result, &solved)].into_iter();
        pictures.find_map(|(block, truth)| block?.compare(truth).first).map(|difference| cell(difference.at))
    };
    let mark = in_steps.or_else(in_pictures);
    drawing(grid, expected, actual, mark, mark_step)
}

fn drawing(grid: &Grid, expected: Route, actual: Route, mark: Option<Cell>, mark_step: Option<usize>) -> Picture {
    let rows = grid.rows().map(|row| String::from_utf8_lossy(row).into_owned()).collect();
    Drawing::new(grid.handout(), vec![rows], expected, actual).marked(mark, mark_step)
}

fn route_in(transcript: &str) -> Route {
    let phrases = Phrases::default();
    let output = Output::new(transcript, true, &phrases);
    route(&output, &Attempt::read_all(&output)[0].steps)
}

fn route(output: &Output, steps: &[PrintedStep]) -> Route {
    let mut stack: Vec<Cell> = Vec::new();
    for step in steps {
        let at = step.at.map(cell);
        let below = at.and_then(|at| stack.iter().rposition(|&other| other == at));
        match (step.action, below) {
            (Action::NoSolution, _) => stack.clear(),
            (Action::DeadEnd, Some(top)) if top + 1 == stack.len() => stack.truncate(top),
            (Action::DeadEnd, _) | (Action::Next, Some(_)) => {}
            (_, Some(below)) => stack.truncate(below + 1),
            (_, None) => stack.extend(at.filter(|_| stack.len() < MAX_DRAWN_STEPS)),
        }
    }
    let trace_step = |step: &PrintedStep| TraceStep {
        action: step.action,
        at: step.at.map(cell),
        moves: step.moves.as_ref().map(|moves| moves.iter().take(8).copied().map(cell).collect()),
        text: shorten(output.lines[step.line].trim(), 100),
    };
    Route { cells: stack, steps: steps.iter().map(trace_step).collect(), ..Route::default() }
}

fn cell(at: Position) -> Cell {
    [0, at.row.cast_signed(), at.col.cast_signed()]
}

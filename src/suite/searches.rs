//! Draws the searches in two flat transcripts. The golden one may be from before the maze was edited.

use crate::judge::flat::draw::{cell, drawing, route_within};
use crate::maze::flat::Grid;
use crate::maze::flat::search::solve;
use crate::read::Seen;
use crate::read::flat::{Reading, Wording};
use crate::read::output::{Output, Phrases};
use crate::results::{MAX_DRAWN_CELLS, Picture};

/// More than any drawn maze's search has, since two may part after the steps that are drawn.
const MAX_STEPS: usize = 5 * MAX_DRAWN_CELLS;

/// Marks where they part.
pub fn draw(grid: &Grid, golden: &str, found: &str) -> Picture {
    let (handout, phrases) = (grid.handout(), Phrases::default());
    let wording = Wording::learn(handout, &[], &phrases);
    let readings = [golden, found].map(|text| wording.read_output(grid, Output::new(text, true, &phrases)));
    let [expected, actual] = readings.each_ref().map(|reading| route_within(MAX_STEPS, grid, reading));
    let shared = expected.steps.iter().zip(&actual.steps).take_while(|(a, b)| a.text == b.text).count();
    let mark_step = (shared < expected.steps.len().max(actual.steps.len())).then_some(shared);
    let in_steps = mark_step.and_then(|step| actual.steps.iter().take(step + 1).rev().find_map(|step| step.at));
    let solved = solve(grid, handout.order).0;
    let in_pictures = |reading: &Reading| {
        [(&reading.questions, grid), (&reading.results, &solved)].into_iter().find_map(|(pictures, truth)| {
            let Seen::Certain(pictures) = pictures else { return None };
            Some(cell(pictures.first()?.differences(truth).next()?.at))
        })
    };
    let mark = in_steps.or_else(|| readings.iter().find_map(in_pictures));
    let mut drawing = drawing(grid, expected, actual);
    // Two searches that look the same would otherwise leave the reader hunting.
    if mark_step.is_none() {
        let place = if mark.is_some() { "a printed maze, at the framed cell" } else { "the text alone" };
        drawing.note = Some(format!("The two searches take the same steps. The difference is in {place}."));
    }
    drawing.marked(mark, mark_step)
}

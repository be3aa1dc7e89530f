//! Compares and draws the searches in two flat transcripts. The golden one may be from before the maze was edited.

use super::answers::{Answer, flat_drawing};
use super::parts::{Part, name_unread};
use super::proof::Verdict;
use crate::maze::flat::Grid;
use crate::results::{Change, Picture, Route};

/// A maze has one right search, so two right answers are the same. `None` if they cannot be compared.
pub fn change(old: &Part, new: &Part) -> Option<Change> {
    let omitted = |part: &Part| Vec::from_iter(part.answer.omissions.iter().map(|finding| finding.kind));
    let said = |part: &Part| Vec::from_iter(part.answer.mistakes.iter().map(|finding| finding.message.clone()));
    match (&old.verdict, &new.verdict) {
        (Verdict::Unread(_), _) | (_, Verdict::Unread(_)) => None,
        (Verdict::Right, Verdict::Right) if omitted(old) == omitted(new) => Some(Change::Wording),
        // Each is known only up to its first mistake.
        (Verdict::Wrong(_), Verdict::Wrong(_)) if said(old) == said(new) => None,
        (Verdict::Wrong(why), _) => Some(Change::Answer(format!("in the golden file, {why}"))),
        (_, Verdict::Wrong(_)) => Some(Change::Answer("it was right before".into())),
        _ => Some(Change::Answer("one of the two leaves out a part of it".into())),
    }
}

/// Marks where they part.
pub fn draw(grid: &Grid, old: &Part, new: &Part) -> Picture {
    let is_unread = |part: &Part| part.answer.search.steps.is_empty();
    let route = |part: &Part| Route { unplaced: is_unread(part), ..part.answer.search.clone() };
    let (expected, actual) = (route(old), route(new));
    let is_reworded = change(old, new) == Some(Change::Wording);
    let shared = expected.steps.iter().zip(&actual.steps).take_while(|(a, b)| a.text == b.text).count();
    let do_part = shared < expected.steps.len().max(actual.steps.len());
    let mark_step = (do_part && !is_reworded && !is_unread(old) && !is_unread(new)).then_some(shared);
    let in_steps = mark_step.and_then(|step| actual.steps.iter().take(step + 1).rev().find_map(|step| step.at));
    let mark = in_steps.or_else(|| [&old.answer, &new.answer].into_iter().find_map(|it: &Answer| it.misdrawn));
    let mut drawing = flat_drawing(grid, expected, actual);
    // Two searches that look the same would otherwise leave the reader hunting.
    let place = if mark.is_some() { "a printed maze, at the framed cell" } else { "the text alone" };
    drawing.note = match name_unread([is_unread(old), is_unread(new)]) {
        Some(which) => Some(format!("The steps could not be read in {which}.")),
        None => {
            mark_step.is_none().then(|| format!("The two searches take the same steps. The difference is in {place}."))
        }
    };
    drawing.marked(mark, mark_step)
}

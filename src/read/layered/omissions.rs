//! Shows that a program leaves something out, as opposed to saying it in a way that we cannot read.

use super::page::Page;
use crate::pattern::pattern;

/// Whether its output is hardly longer for a winding path than for the simplest, so that the path cannot be in it.
pub fn has_no_room_for_path(pages: &[Page]) -> bool {
    let solvable = || pages.iter().filter(|page| page.best.is_some());
    let shortest =
        solvable().min_by_key(|page| page.best.as_ref().map(Vec::len)).filter(|page| page.lesson().is_none());
    let has_no_room = |(page, path): (&Page, &[_])| {
        shortest.is_some_and(|shortest| length(page) < length(shortest) + path.chunk_by(PartialEq::eq).count())
    };
    let mut lessons = solvable().filter_map(|page| Some((page, page.lesson()?))).peekable();
    lessons.peek().is_some() && lessons.all(has_no_room)
}

/// A number counts once. Only an exact copy of a row is left out, since any other may have the path drawn on it.
fn length(page: &Page) -> usize {
    let handout = page.grid.handout();
    let is_row = |line: &str| page.grid.rows().any(|row| line.bytes().eq(row.iter().map(|&cell| handout.shown(cell))));
    let lines = page.output.lines.iter().filter(|line| !is_row(line.trim()));
    lines.map(|line| pattern!(r"[\d.]+|\S").find_iter(line).count()).sum()
}

/// Whether its output for some lesson has no number within one of that path's cost.
pub fn has_no_cost<'a>(mut solved: impl Iterator<Item = &'a Page<'a>>) -> bool {
    let has_cost = |page: &Page| {
        let mut numbers = pattern!(r"\d+").find_iter(&page.text).map(|number| number.as_str().parse::<f64>());
        numbers
            .any(|number| number.ok().zip(page.best_cost()).is_none_or(|(number, cost)| (number - cost).abs() <= 1.0))
    };
    solved.any(|page| page.lesson().is_some() && !has_cost(page))
}

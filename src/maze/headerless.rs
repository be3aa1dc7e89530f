//! Finds the size of a maze that has no header, from its rows.

use super::handout::{Assignment, Handout};
use super::header::{Header, is_mostly_cells, is_numbers, is_row_of, likeliest_kind};
use crate::source::{Line, Lines, MAX_CELLS, Problem};

/// The text's own header, or else what stands for one.
pub fn find_header<'a>(assignment: &'a Assignment, text: &'a str) -> Result<Header<'a>, Problem> {
    measure(assignment, text).unwrap_or_else(|| Header::find(assignment, text))
}

/// `None` if both handouts have a header, or if this text seems to.
fn measure<'a>(assignment: &'a Assignment, text: &'a str) -> Option<Result<Header<'a>, Problem>> {
    let has_none = |handout: &Handout| handout.layout.header.is_empty();
    let handouts = || [&assignment.flat, &assignment.layered].into_iter().filter(|handout| has_none(handout));
    handouts().next()?;
    let mut lines = Lines::new(text);
    let mut body = lines.clone();
    loop {
        let line = lines.next_filled()?;
        if is_numbers(line.text) && !handouts().any(|handout| is_row_of(handout, line)) {
            return None;
        }
        if handouts().any(|handout| is_mostly_cells(handout, line)) {
            let kind = likeliest_kind(assignment, has_none, &body)?;
            let size = size(&assignment.handout(kind), line, &mut body);
            return Some(size.map(|size| Header { kind, size, line, body, assignment }));
        }
        body = lines.clone();
    }
}

/// Leaves `body` at the first row. `first` is the first that is not blank.
fn size(handout: &Handout, first: Line, body: &mut Lines) -> Result<[usize; 3], Problem> {
    let width = |text: &str| text.chars().count();
    let filled = body.clone().filter(|line| !line.is_blank());
    // Only in a maze with open sides and a space for floor can white space at the edges be part of it.
    let is_blank_floor = handout.symbols.floor == b' ' && !handout.layout.walled;
    let cols = match handout.symbols.floor {
        b' ' if is_blank_floor && filled.clone().all(|line| width(line.text) == width(first.text)) => width(first.text),
        b' ' if is_blank_floor => filled.map(|line| width(line.text.trim_end())).max().unwrap_or_default(),
        b' ' => width(first.text.trim()),
        _ => first.text.chars().filter(|c| !c.is_whitespace()).count(),
    };
    let is_row = |line: &Line| !line.is_blank() || (is_blank_floor && width(line.text) >= cols);
    while body.clone().next().is_some_and(|line| !is_row(&line)) {
        body.next();
    }
    let rows = body.clone().filter(is_row).count();
    if let Some(line) = body.clone().take(rows).find(|line| is_blank_floor && !is_row(line)) {
        return Err(line.problem(0, "with no header, an empty line may or may not be a row of floor; remove it, or fill it with spaces to the full width"));
    }
    match rows.saturating_mul(cols) {
        ..=MAX_CELLS => Ok([1, rows, cols]),
        _ => Err(Problem::of_file("this maze is past the limit of 25 million cells")),
    }
}

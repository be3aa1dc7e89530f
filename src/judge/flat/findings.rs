//! Puts each thing that can be wrong with a flat reading into a sentence.

use super::departure::Departure;
use super::draw::handouts_line;
use crate::judge::judgement::Fact;
use crate::maze::flat::grid::{DEAD_END, FLOOR, Grid, ON_PATH, Position, WALL};
use crate::read::Seen;
use crate::read::flat::{Claim, Difference, Reading, Search, Sketch};
use crate::results::{Finding, Mistake};

const MAX_WRONG_CELLS: usize = 50;

/// A finding, and the cell to point at.
pub struct Located {
    pub finding: Finding,
    pub place: Option<Position>,
    /// Where it is about a printed maze, the first few cells that are wrong for certain.
    pub wrong_cells: Vec<Difference>,
}

/// What one part of an output amounts to.
#[derive(Default)]
pub struct Checked {
    pub findings: Vec<Located>,
    /// A question for a person.
    pub doubt: Option<String>,
}

impl Checked {
    pub fn wrong(located: Located) -> Self {
        Self { findings: vec![located], doubt: None }
    }

    pub fn doubtful(question: String) -> Self {
        Self { findings: Vec::new(), doubt: Some(question) }
    }

    pub fn fact(&self) -> Fact {
        if self.findings.is_empty() && self.doubt.is_some() { Fact::Unknown } else { self.findings.is_empty().into() }
    }
}

#[derive(Clone, Copy)]
pub struct Writer<'a> {
    pub grid: &'a Grid,
    pub reading: &'a Reading,
}

impl Writer<'_> {
    pub fn finding(self, kind: Mistake, line: Option<usize>, place: Option<Position>, message: String) -> Located {
        let finding = Finding { kind, message, printed: line.map(|line| self.reading.excerpt(line)) };
        Located { finding, place, wrong_cells: Vec::new() }
    }

    fn shown(self, at: Position) -> Position {
        at.shown(self.grid.handout().origin)
    }

    /// What is printed where the steps leave the search, after its cause if that is known.
    pub fn departure(self, kind: Mistake, cause: Option<&str>, departure: Departure, search: &Search) -> Located {
        let (steps, origin) = (&self.reading.steps, self.grid.handout().origin);
        let due = departure.due.map_or("the end of the search".into(), |(event, line)| {
            format!("`{}`", handouts_line(&search.events[event], line, origin))
        });
        let line = steps.get(departure.step).map(|step| step.line);
        let detail = match line {
            Some(line) => {
                format!("step {} is `{}`, where {due} should come", departure.step + 1, self.reading.quote(line))
            }
            None if steps.is_empty() => format!("no steps are printed; the first should be {due}"),
            None => format!("the steps stop before {due}"),
        };
        let message = match cause {
            Some(cause) => format!("{cause}: {detail}"),
            None => detail + &self.forbidden_cell(departure).map(|hint| format!("; {hint}")).unwrap_or_default(),
        };
        self.finding(kind, line.or(steps.last().map(|step| step.line)), Some(departure.at), message)
    }

    /// A wall, or a place off the map, that the step goes to or lists.
    fn forbidden_cell(self, departure: Departure) -> Option<String> {
        let mut named = self.reading.steps.get(departure.step)?.claims.iter().flat_map(Claim::cells);
        named.find_map(|at| match self.grid.get(at) {
            None => Some(format!("{} is off the map", self.shown(at))),
            Some(WALL) => Some(format!("{} is a wall", self.shown(at))),
            Some(_) => None,
        })
    }

    pub fn outcome(self, kind: Mistake, line: usize, place: Option<Position>) -> Located {
        let (claim, truth) = if kind == Mistake::MissedPath {
            ("there is no solution", "can")
        } else {
            ("it reached the goal", "cannot")
        };
        let target = self.shown(self.grid.find_start_and_target().1);
        self.finding(
            kind,
            Some(line),
            place,
            format!("it says that {claim}, but the target at {target} {truth} be reached"),
        )
    }

    /// A program need not say where it found the start and target, but what it says must be true.
    pub fn ends(self) -> Option<Located> {
        let (start, target) = self.grid.find_start_and_target();
        [("start", start), ("target", target)].into_iter().zip(self.reading.ends).find_map(|((name, truth), said)| {
            let (written, line) = said.filter(|&(written, _)| {
                written != self.shown(truth) && self.reading.notation.meant(written) != truth
            })?;
            let is_swapped = Position { row: written.col, col: written.row } == self.shown(truth);
            let kind = if is_swapped { Mistake::SwappedCoordinates } else { Mistake::WrongStep };
            let message =
                format!("the {name} is given as {written}, but as (row,column) it is at {}", self.shown(truth));
            Some(self.finding(kind, Some(line), Some(truth), message))
        })
    }

    /// One of the pictures must show the truth.
    pub fn picture(self, kind: Mistake, pictures: &Seen<Vec<Sketch>>, truth: &Grid) -> Checked {
        let (name, when) = if kind == Mistake::WrongQuestion { ("question", "before") } else { ("result", "after") };
        let pictures = match pictures {
            Seen::Certain(pictures) => pictures,
            Seen::Doubtful(question) => return Checked::doubtful(question.clone()),
            Seen::Absent => {
                let message = format!(
                    "the {name} should be the whole maze, and what it prints {when} the steps does not show that"
                );
                return Checked::wrong(self.finding(kind, None, None, message));
            }
        };
        let nearest = pictures.iter().min_by_key(|picture| picture.differences(truth).count());
        let differences = || nearest.into_iter().flat_map(|picture| picture.differences(truth));
        // A symbol that we do not know may be a right mark, unless it is one that the course has replaced.
        let is_unknown = |place: &Difference| match (place.found, place.expected) {
            (Some((glyph, None)), Some(cell)) => glyph != char::from(cell),
            _ => false,
        };
        let Some(place) = differences().min_by_key(is_unknown) else { return Checked::default() };
        let at = self.shown(place.at);
        let message = match (place.expected, place.found) {
            (_, Some((glyph, _))) if is_unknown(&place) => {
                return Checked::doubtful(format!("is `{glyph}` the right mark at {at} in the {name}?"));
            }
            (_, None) => format!("the {name} leaves out row {}", at.row),
            (None, Some((glyph, cell))) => {
                format!("the {name} has {} at {at}, which is outside the maze", describe(glyph, cell))
            }
            (Some(expected), Some((glyph, cell))) => {
                let expected = describe(self.grid.handout().shown(expected).into(), Some(expected));
                format!("the {name} has {} at {at}, where {expected} should be", describe(glyph, cell))
            }
        };
        let wrong_cells = differences().filter(|place| !is_unknown(place)).take(MAX_WRONG_CELLS).collect();
        Checked::wrong(Located { wrong_cells, ..self.finding(kind, Some(place.line), Some(place.at), message) })
    }
}

fn describe(glyph: char, cell: Option<u8>) -> String {
    match cell {
        Some(FLOOR) if glyph.is_whitespace() => "a space".into(),
        Some(ON_PATH) => format!("`{glyph}` (on the path)"),
        Some(DEAD_END) => format!("`{glyph}` (a dead end)"),
        _ => format!("`{glyph}`"),
    }
}

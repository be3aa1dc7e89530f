//! Reads rows in which every cell can be seen, so that white space means nothing.

use super::handout::{Handout, shown_header};
use crate::source::{Line, Problem, Unique, count, describe};

/// A maze's cells, filled a row at a time. A row that is refused leaves them as they were.
pub struct Rows {
    handout: Handout,
    width: usize,
    cells: Vec<u8>,
    ends: Ends,
}

impl Rows {
    pub fn new(handout: Handout, width: usize, cells: usize) -> Self {
        Self { handout, width, cells: Vec::with_capacity(cells), ends: Ends::new(&handout) }
    }

    /// Returns the row as it is stored.
    pub fn push(&mut self, line: Line) -> Result<&[u8], Problem> {
        let before = self.cells.len();
        match plain_cells(&self.handout, line.text).filter(|cells| cells.len() == self.width) {
            Some(cells) => self.cells.extend(cells),
            None => self.push_cells(line).inspect_err(|_| {
                self.cells.truncate(before);
                self.ends.0.iter_mut().for_each(|(_, end)| end.forget_line(line));
            })?,
        }
        Ok(&self.cells[before..])
    }

    fn push_cells(&mut self, line: Line) -> Result<(), Problem> {
        let (handout, width, before) = (&self.handout, self.width, self.cells.len());
        let symbols = || line.text.char_indices().filter(|(_, found)| !found.is_whitespace());
        for (at, found) in symbols() {
            self.cells.push(handout.maze_cell(found).ok_or_else(|| not_a_cell(handout, line, at, found))?);
        }
        let row = &self.cells[before..];
        if row.len() != width {
            let at = symbols().nth(width).map_or(line.text.trim_end().len(), |(at, _)| at);
            return Err(line.problem(at, format!("expected a row of {}, found {}", count(width, "cell"), row.len())));
        }
        symbols().zip(row).try_for_each(|((at, _), &cell)| self.ends.see(cell, line, at))
    }

    pub fn finish(self, header: Line) -> Result<Vec<u8>, Problem> {
        self.ends.require(header).map(|()| self.cells)
    }
}

/// The cells of a row that is only walls and floor, as most are. There is no branch for each cell.
pub fn plain_cells<'a>(handout: &Handout, row: &'a str) -> Option<impl ExactSizeIterator<Item = u8> + use<'a>> {
    let (typed, stored) = (handout.symbols, Handout::original(handout.kind).symbols);
    let row = row.as_bytes().iter();
    let is_plain = row.clone().fold(true, |plain, &byte| plain & ((byte == typed.wall) | (byte == typed.floor)));
    is_plain.then(|| row.map(move |&byte| if byte == typed.wall { stored.wall } else { stored.floor }))
}

pub fn not_a_cell(handout: &Handout, line: Line, at: usize, found: char) -> Problem {
    let name = |symbol| if symbol == b' ' { "a space".into() } else { format!("`{}`", char::from(symbol)) };
    let [wall, floor, start, goal, path, dead_end] = handout.symbols.all().map(name);
    let cause = match found {
        '\t' => Some("a tab has no fixed width, so type a space for each floor cell".into()),
        '0' if handout.symbols.floor == b'O' => Some("that is the digit zero, and floor is the letter `O`".into()),
        _ if handout.cell(found).is_some() && handout.symbols.all().map(char::from).contains(&found) => {
            Some(format!("floor is {floor}, and {path} and {dead_end} belong to a solved maze"))
        }
        _ if Handout::original(handout.kind).maze_cell(found).is_some() => {
            Some("that is a symbol of the original handout, which the settings change".into())
        }
        _ => None,
    };
    line.problem(at, format!("expected {wall}, {floor}, {start} or {goal}, found {}", describe(found))).because(cause)
}

pub fn of_other_kind(other: &Handout) -> String {
    let header = match other.layout.size_count() {
        0 => "which has no header".into(),
        sizes => {
            format!("whose header has {} numbers, {}", if sizes == 2 { "two" } else { "three" }, shown_header(other))
        }
    };
    format!("these look like the rows of a {} maze, {header}", other.kind.name())
}

/// Sees that a maze has one start and one goal.
pub struct Ends([(u8, Unique); 2]);

impl Ends {
    pub fn new(handout: &Handout) -> Self {
        let (names, stored) = (handout.symbol_names(), Handout::original(handout.kind).symbols);
        let end = |name, cell| (cell, Unique::new(name, char::from(handout.shown(cell))));
        Self([end(names[2], stored.start), end(names[3], stored.goal)])
    }

    pub fn see(&mut self, cell: u8, line: Line, at: usize) -> Result<(), Problem> {
        self.0.iter_mut().find(|(end, _)| *end == cell).map_or(Ok(()), |(_, end)| end.see(line, at))
    }

    pub fn require(&self, header: Line) -> Result<(), Problem> {
        self.0.iter().try_for_each(|(_, end)| end.require(header))
    }
}

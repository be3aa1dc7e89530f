//! A stand-in for a student's program: a search of its own, printed in a style that `styles.toml` gives.

use serde::Deserialize;

use crate::maze::flat::grid::{DEAD_END, Direction, FLOOR, Grid, HANDOUT_ORDER, ON_PATH, Position, TARGET};

/// The top of `styles.toml` says what each field is.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Style {
    pub page: Option<String>,
    solved: String,
    failed: String,
    begin: Option<String>,
    probe: String,
    next: String,
    enter: String,
    tip: Option<String>,
    pub pop: String,
    back: String,
    resume: Option<String>,
    goal: String,
    give_up: String,
    skip: String,
    stale: Stale,
    pub between: Option<String>,
    cell: Option<String>,
    directions: Vec<String>,
    separator: Option<String>,
    none: String,
    row: Option<String>,
    rule: Option<String>,
    rows: Option<String>,
    glue: String,
    symbols: Vec<String>,
    /// Whether it may put the column first, as it has words of its own for the two or names no cells.
    pub may_swap: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Stale {
    #[default]
    Visit,
    Skip,
    Drop,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bug {
    ReversedOrder,
    NeverLeft,
    StopsInTargetsRow,
    MarksOnlyTips,
    SwapsCoordinates,
    NeverGivesUp,
}

struct Frame {
    at: Position,
    moves: Vec<Direction>,
}

pub struct Solver<'a> {
    style: &'a Style,
    bug: Option<Bug>,
    grid: Grid,
    stack: Vec<Frame>,
    steps: Vec<String>,
}

impl<'a> Solver<'a> {
    pub fn run(style: &'a Style, bug: Option<Bug>, grid: &Grid) -> String {
        let mut solver = Self { style, bug, grid: grid.clone(), stack: Vec::new(), steps: Vec::new() };
        let (question, (start, target)) = (solver.picture(), grid.find_start_and_target());
        let is_solved = solver.search(start, target);
        let is_silent = bug == Some(Bug::NeverGivesUp);
        solver.steps.extend(Some(style.give_up.clone()).filter(|line| !is_solved && !is_silent && !line.is_empty()));
        let outcome = if is_solved {
            &style.solved
        } else if is_silent {
            ""
        } else {
            &style.failed
        };
        let path: Vec<_> = solver.stack.iter().map(|frame| solver.cell(frame.at)).collect();
        let slots = [
            ("{outcome}", outcome.into()),
            ("{start}", solver.cell(start)),
            ("{target}", solver.cell(target)),
            ("{path}", path.join(style.separator.as_deref().unwrap_or(", "))),
            ("{length}", path.len().to_string()),
            ("{size}", format!("{} x {}", grid.rows().len(), grid.cols())),
            ("{count}", solver.steps.len().to_string()),
            ("{steps}", solver.steps.join(style.between.as_deref().unwrap_or("\n"))),
            ("{question}", question),
            ("{result}", solver.picture()),
        ];
        fill(style.page.as_deref().unwrap_or("{question}\n{steps}\n{outcome}\n{result}\n"), &slots)
    }

    fn search(&mut self, start: Position, target: Position) -> bool {
        let style = self.style;
        self.enter(start, start, style.begin.as_ref().unwrap_or(&style.enter));
        while let Some(mut top) = self.stack.pop() {
            if top.moves.is_empty() {
                let is_tip = HANDOUT_ORDER.iter().all(|&way| self.grid.get(top.at.toward(way)) != Some(DEAD_END));
                if !self.stack.is_empty() && (is_tip || self.bug != Some(Bug::MarksOnlyTips)) {
                    self.grid[top.at] = DEAD_END;
                }
                let below = self.stack.last().map_or(top.at, |below| below.at);
                self.say(&style.pop, top.at, below);
                let Some(mut below) = self.stack.pop() else { return false };
                below.moves.retain(|&way| style.stale != Stale::Drop || self.is_open(below.at.toward(way)));
                let (to, resumes) = (below.at, below.moves.iter().any(|&way| self.is_open(below.at.toward(way))));
                self.stack.push(below);
                self.say(style.resume.as_ref().filter(|_| resumes).unwrap_or(&style.back), top.at, to);
                continue;
            }
            let (from, to) = (top.at, top.at.toward(top.moves.remove(0)));
            self.stack.push(top);
            if style.stale != Stale::Visit && !self.is_open(to) {
                self.say(&style.skip, from, to);
                continue;
            }
            self.say(&style.next, from, to);
            if to == target || (self.bug == Some(Bug::StopsInTargetsRow) && to.row == target.row) {
                self.stack.push(Frame { at: to, moves: Vec::new() });
                self.say(&style.goal, from, to);
                return true;
            }
            self.grid[to] = ON_PATH;
            self.enter(from, to, &style.enter);
        }
        false
    }

    fn is_open(&self, at: Position) -> bool {
        matches!(self.grid.get(at), Some(FLOOR | TARGET))
    }

    fn enter(&mut self, from: Position, at: Position, line: &str) {
        let mut order = self.grid.handout().order.to_vec();
        order.retain(|&way| self.bug != Some(Bug::NeverLeft) || way != Direction::Left);
        if self.bug == Some(Bug::ReversedOrder) {
            order.reverse();
        }
        let moves: Vec<_> = order.iter().copied().filter(|&way| self.is_open(at.toward(way))).collect();
        let line = self.style.tip.as_deref().filter(|_| moves.is_empty()).unwrap_or(line);
        self.stack.push(Frame { at, moves });
        self.say(line, from, at);
        for to in order.into_iter().map(|way| at.toward(way)) {
            self.say(&self.style.probe.replace("{open}", if self.is_open(to) { "free" } else { "blocked" }), at, to);
        }
    }

    fn say(&mut self, line: &str, from: Position, to: Position) {
        if line.is_empty() {
            return;
        }
        let word = |way: Direction| self.style.directions.get(way as usize).cloned().unwrap_or_else(|| way.to_string());
        let list = |items: Vec<String>| match items.is_empty() {
            true => self.style.none.clone(),
            false => items.join(self.style.separator.as_deref().unwrap_or(", ")),
        };
        let cells = |frame: &Frame| list(frame.moves.iter().map(|&way| self.cell(frame.at.toward(way))).collect());
        let top = self.stack.last();
        let slots = [
            ("{from}", self.cell(from)),
            ("{to}", self.cell(to)),
            ("{way}", HANDOUT_ORDER.into_iter().find(|&way| from.toward(way) == to).map(word).unwrap_or_default()),
            ("{moves}", top.map(cells).unwrap_or_default()),
            ("{ways}", list(top.iter().flat_map(|top| &top.moves).copied().map(word).collect())),
            ("{stack}", list(self.stack.iter().map(|frame| self.cell(frame.at)).collect())),
            (
                "{frames}",
                self.stack
                    .iter()
                    .rev()
                    .map(|frame| format!("\n  | {} : {}", self.cell(frame.at), cells(frame)))
                    .collect(),
            ),
            ("{depth}", self.stack.len().to_string()),
            ("{indent}", "| ".repeat(self.stack.len())),
            ("{n}", (self.steps.len() + 1).to_string()),
            ("{picture}", if line.contains("{picture}") { self.picture() } else { String::new() }),
        ];
        self.steps.push(fill(line, &slots));
    }

    fn cell(&self, at: Position) -> String {
        let at = at.shown(self.grid.handout().origin);
        let [row, col] = if self.bug == Some(Bug::SwapsCoordinates) { [at.col, at.row] } else { [at.row, at.col] };
        let letter = char::from_u32(col.wrapping_add('A'.into())).unwrap_or('?').to_string();
        let index = row.wrapping_mul(self.grid.cols() as u32).wrapping_add(col);
        let slots = [
            ("{r}", row.cast_signed().to_string()),
            ("{c}", col.cast_signed().to_string()),
            ("{letter}", letter),
            ("{index}", index.to_string()),
        ];
        fill(self.style.cell.as_deref().unwrap_or("({r},{c})"), &slots)
    }

    fn picture(&self) -> String {
        let (style, handout) = (self.style, self.grid.handout());
        let glyph = |&cell: &u8| {
            let place = b"# st.x".iter().position(|&other| other == cell).unwrap();
            style.symbols.get(place).cloned().unwrap_or_else(|| char::from(handout.shown(cell)).into())
        };
        let row = |(number, cells): (usize, &[u8])| {
            let cells = cells.iter().map(glyph).collect::<Vec<_>>().join(&style.glue);
            let slots = [("{n}", number.to_string()), ("{nn}", format!("{number:2}")), ("{cells}", cells)];
            fill(style.row.as_deref().unwrap_or("{cells}"), &slots).trim_end().to_owned()
        };
        let rule = style.rule.as_ref().map_or(String::new(), |rule| format!("{}\n", rule.repeat(self.grid.cols())));
        let rows: Vec<_> = self.grid.rows().enumerate().map(row).collect();
        rows.join(&format!("{}{rule}", style.rows.as_deref().unwrap_or("\n")))
    }
}

fn fill(text: &str, slots: &[(&str, String)]) -> String {
    slots
        .iter()
        .fold(text.to_owned(), |text, (slot, value)| if text.contains(slot) { text.replace(slot, value) } else { text })
}

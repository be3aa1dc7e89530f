//! A maze with two routes through it, ready to be drawn.

use serde::{Deserialize, Serialize};

use crate::maze::layered::grid::{Direction, Position};
use crate::maze::{Handout, Kind};

/// Larger mazes are not drawn.
pub const MAX_DRAWN_CELLS: usize = 2_500;
/// A route keeps this many steps, or this many cells, at most.
pub const MAX_DRAWN_STEPS: usize = 3_000;

/// More than any drawn maze's search has. A search is followed so far, to find where it ends.
pub const MAX_FOLLOWED_STEPS: usize = 5 * MAX_DRAWN_CELLS;

/// Layer, row and column. A wrong route may leave the maze.
pub type Cell = [i32; 3];

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Picture {
    Drawn(Box<Drawing>),
    TooLarge { cells: usize },
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Drawing {
    pub kind: Kind,
    /// Layers of rows, in the original handout's characters.
    pub layers: Vec<Vec<String>>,
    /// In `check`, the golden file's route. In `grade`, a right one.
    pub expected: Route,
    /// In `check`, the new transcript's route. In `grade`, the program's.
    pub actual: Route,
    /// The first place that is wrong, or where the routes part.
    pub mark: Option<Cell>,
    /// When that happens: for a flat search the index in `actual.steps`, and for a path the number of the move.
    pub mark_step: Option<usize>,
    /// The cells that a printed maze has wrong, starting with the one that the finding names.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub misdrawn: Vec<Misdrawn>,
    /// What the routes alone do not show.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// The handout, if it is not the original, whose symbols and origin the picture is to be shown in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    altered: Option<Handout>,
}

impl Drawing {
    pub fn new(handout: Handout, layers: Vec<Vec<String>>, expected: Route, actual: Route) -> Self {
        let (kind, altered) = (handout.kind, Some(handout).filter(|handout| !handout.is_original()));
        let (expected, actual) = (expected.bounded(), actual.bounded());
        Self { kind, layers, expected, actual, mark: None, mark_step: None, misdrawn: Vec::new(), note: None, altered }
    }

    pub fn marked(self, mark: Option<Cell>, mark_step: Option<usize>) -> Picture {
        Picture::Drawn(Box::new(Self { mark, mark_step, ..self }))
    }

    pub fn handout(&self) -> Handout {
        self.altered.unwrap_or(Handout::original(self.kind))
    }

    /// A route's cost, where that is not just the number of its moves. One that jumps has none.
    pub fn cost_of(&self, route: &Route) -> Option<u64> {
        let handout = self.altered.filter(|it| it.costs != Handout::original(self.kind).costs)?;
        let direction = |pair: &[Cell]| {
            let [layer, row, col] = std::array::from_fn(|axis| pair[1][axis].saturating_sub(pair[0][axis]));
            let origin = Position { layer: 0, row: 0, col: 0 };
            Direction::ALL.into_iter().find(|&way| origin.toward(way) == Position { layer, row, col })
        };
        Some(handout.cost_of(&route.cells.windows(2).map(direction).collect::<Option<Vec<_>>>()?))
    }

    /// The symbol for one of the characters in `layers`.
    pub fn symbol(&self, tile: char) -> char {
        u8::try_from(tile).map_or(tile, |tile| self.handout().shown(tile).into())
    }
}

/// The symbols are the assignment's. There is none outside the maze, or in a row that was left out.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Misdrawn {
    pub at: Cell,
    pub expected: Option<char>,
    pub actual: Option<char>,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Route {
    /// From the start onward. Empty if there is no route. For a flat search, the stack at its end.
    pub cells: Vec<Cell>,
    /// For a flat search, the lines of its trace.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub steps: Vec<TraceStep>,
    /// Whether it goes on past `MAX_DRAWN_STEPS`.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub truncated: bool,
    /// It could not be followed to its end, so `cells` are not where it ends.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub cut: bool,
    /// There is a route, but it is not known where in this maze it lies.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unplaced: bool,
}

impl Route {
    /// Keeps only as much as is drawn.
    fn bounded(mut self) -> Self {
        self.truncated |= self.cells.len().max(self.steps.len()) > MAX_DRAWN_STEPS;
        self.cells.truncate(MAX_DRAWN_STEPS);
        self.steps.truncate(MAX_DRAWN_STEPS);
        self.cells.shrink_to_fit();
        self.steps.shrink_to_fit();
        self
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TraceStep {
    pub action: Action,
    pub at: Option<Cell>,
    /// The list of moves on this line, if it has one.
    pub moves: Option<Vec<Cell>>,
    /// The line as it was printed.
    pub text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    /// Pushes `at` with its `moves`.
    Visit,
    /// Takes the move `at` from the top frame, which is left with `moves`.
    Next,
    /// Says that `at`, the top frame, has no move left.
    DeadEnd,
    /// Pops until `at` is on top.
    Backtrack,
    /// Shows the `moves` of `at`, which is on top again.
    Revisit,
    Goal,
    NoSolution,
}

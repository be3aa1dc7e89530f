//! The one description of each handout: its symbols, order of moves, costs, criteria and built-in cases.

use serde::{Deserialize, Serialize};

use super::builtin;
use super::flat::grid::{HANDOUT_ORDER, Order};

/// Which handout a maze belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Flat,
    Layered,
}

impl Kind {
    pub fn name(self) -> &'static str {
        match self {
            Self::Flat => "flat",
            Self::Layered => "layered",
        }
    }
}

/// What a handout gives marks for.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::EnumString, Serialize, Deserialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Criterion {
    Bonus,
    Estimate,
    Explanation,
    Find,
    Graph,
    LinkedList,
    Maze,
    Optimal,
    Path,
    Question,
    Report,
    Result,
    Solve,
    Stack,
    Steps,
    Testing,
    /// One of an instructor's own.
    #[strum(default)]
    #[serde(untagged)]
    Added(String),
}

/// The characters in a maze file and in a printed picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Symbols {
    pub wall: u8,
    pub floor: u8,
    pub start: u8,
    /// The flat handout's target, and the layered one's exit.
    pub goal: u8,
    /// These two are the marks that a flat search leaves.
    pub path: u8,
    pub dead_end: u8,
}

/// A handout as a course sets it. Grids always hold the original's characters and count from 0, so
/// `symbols` and `origin` matter only where text is read or written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handout {
    pub kind: Kind,
    pub symbols: Symbols,
    /// The order in which a flat search tries its moves.
    pub order: Order,
    /// The number of a flat maze's first row and column.
    pub origin: u32,
    /// What each move in a layered maze costs, by `layered::grid::Direction`.
    pub costs: [u32; 6],
}

impl Handout {
    pub const FLAT: Self = Self {
        kind: Kind::Flat,
        symbols: Symbols { wall: b'#', floor: b' ', start: b's', goal: b't', path: b'.', dead_end: b'x' },
        order: HANDOUT_ORDER,
        origin: 0,
        costs: [1; 6],
    };
    pub const LAYERED: Self = Self {
        kind: Kind::Layered,
        symbols: Symbols { wall: b'X', floor: b'O', start: b'S', goal: b'E', ..Self::FLAT.symbols },
        ..Self::FLAT
    };

    /// The handout as it was first written.
    pub fn original(kind: Kind) -> Self {
        match kind {
            Kind::Flat => Self::FLAT,
            Kind::Layered => Self::LAYERED,
        }
    }

    /// The criteria that running a program can show, with their marks.
    pub fn shown_by_running(&self) -> &'static [(Criterion, u8)] {
        use Criterion::*;
        match self.kind {
            Kind::Flat => &[(Find, 5), (Solve, 35), (Question, 5), (Steps, 5), (Result, 5), (Bonus, 10)],
            Kind::Layered => &[(Path, 30), (Estimate, 15), (Optimal, 30)],
        }
    }

    /// The criteria for which a person must read the work.
    pub fn shown_by_reading(&self) -> &'static [(Criterion, u8)] {
        use Criterion::*;
        match self.kind {
            Kind::Flat => &[(LinkedList, 10), (Stack, 10), (Maze, 5), (Testing, 10), (Explanation, 10)],
            Kind::Layered => &[(Graph, 5), (Report, 20)],
        }
    }

    /// Each one's name, and its text in the original's symbols.
    pub fn built_in_cases(&self) -> &'static [(&'static str, &'static str)] {
        match self.kind {
            Kind::Flat => builtin::FLAT,
            Kind::Layered => builtin::LAYERED,
        }
    }
}

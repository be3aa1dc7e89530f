//! The one description of each handout: its symbols, order of moves, costs, criteria and built-in cases.

use serde::{Deserialize, Serialize};

use super::builtin;
use super::flat::direction::{HANDOUT_ORDER, Order};
use super::layered::direction::Direction;
use super::layout::{Layout, SIZE_NAMES};

/// Which handout a maze belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, clap::ValueEnum)]
#[serde(rename_all = "kebab-case")]
pub enum Kind {
    Flat,
    Layered,
}

impl Kind {
    pub const ALL: [Self; 2] = [Self::Flat, Self::Layered];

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

impl Symbols {
    /// In the order of the fields.
    pub fn all(self) -> [u8; 6] {
        [self.wall, self.floor, self.start, self.goal, self.path, self.dead_end]
    }
}

impl From<[u8; 6]> for Symbols {
    fn from([wall, floor, start, goal, path, dead_end]: [u8; 6]) -> Self {
        Self { wall, floor, start, goal, path, dead_end }
    }
}

/// Both handouts, as a course sets them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Assignment {
    pub flat: Handout,
    pub layered: Handout,
}

impl Assignment {
    pub const ORIGINAL: Self = Self { flat: Handout::FLAT, layered: Handout::LAYERED };

    pub fn handout(&self, kind: Kind) -> Handout {
        match kind {
            Kind::Flat => self.flat,
            Kind::Layered => self.layered,
        }
    }

    pub fn is_original(&self) -> bool {
        *self == Self::ORIGINAL
    }
}

/// The other handout is left as it was first written.
impl From<Handout> for Assignment {
    fn from(handout: Handout) -> Self {
        match handout.kind {
            Kind::Flat => Self { flat: handout, ..Self::ORIGINAL },
            Kind::Layered => Self { layered: handout, ..Self::ORIGINAL },
        }
    }
}

impl Default for Assignment {
    fn default() -> Self {
        Self::ORIGINAL
    }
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
    /// What each move in a layered maze costs, by `Direction`.
    pub costs: [u32; 6],
    /// What each of those moves is called, with spaces between.
    pub moves: &'static str,
    pub layout: Layout,
}

impl Handout {
    pub const FLAT: Self = Self {
        kind: Kind::Flat,
        symbols: Symbols { wall: b'#', floor: b' ', start: b's', goal: b't', path: b'.', dead_end: b'x' },
        order: HANDOUT_ORDER,
        origin: 0,
        costs: [1; 6],
        moves: "N S E W U D",
        layout: Layout::FLAT,
    };
    pub const LAYERED: Self = Self {
        kind: Kind::Layered,
        symbols: Symbols { wall: b'X', floor: b'O', start: b'S', goal: b'E', ..Self::FLAT.symbols },
        layout: Layout::LAYERED,
        ..Self::FLAT
    };

    /// The handout as it was first written.
    pub fn original(kind: Kind) -> Self {
        Assignment::ORIGINAL.handout(kind)
    }

    pub fn is_original(&self) -> bool {
        *self == Self::original(self.kind)
    }

    /// What this handout calls its symbols, in the order of `Symbols::all`.
    pub fn symbol_names(&self) -> &'static [&'static str] {
        match self.kind {
            Kind::Flat => &["wall", "floor", "start", "target", "path", "dead-end"],
            Kind::Layered => &["wall", "floor", "start", "exit"],
        }
    }

    /// Each symbol, and the cell that a grid holds for it.
    fn legend(&self) -> impl Iterator<Item = (u8, u8)> + Clone {
        let cells = Self::original(self.kind).symbols.all();
        self.symbols.all().into_iter().zip(cells).take(self.symbol_names().len())
    }

    /// The symbol for a grid's cell.
    pub fn shown(&self, cell: u8) -> u8 {
        self.legend().find(|&(_, stored)| stored == cell).map_or(cell, |(symbol, _)| symbol)
    }

    /// The cell that a symbol stands for. A letter may be in either case, unless both are symbols.
    pub fn cell(&self, found: char) -> Option<u8> {
        let found = u8::try_from(found).ok()?;
        let exact = self.legend().find(|&(symbol, _)| symbol == found);
        exact.or_else(|| self.legend().find(|(symbol, _)| symbol.eq_ignore_ascii_case(&found))).map(|(_, cell)| cell)
    }

    /// As `cell`, in a maze that no search has marked.
    pub fn maze_cell(&self, found: char) -> Option<u8> {
        let Symbols { path, dead_end, .. } = Self::original(self.kind).symbols;
        self.cell(found).filter(|&cell| cell != path && cell != dead_end)
    }

    /// The moves that its layered mazes can have, each with its name.
    pub fn named_moves(&self) -> impl Iterator<Item = (Direction, &'static str)> + Clone + use<> {
        Direction::ALL.into_iter().zip(self.moves.split(' ')).take(if self.layout.has_layers() { 6 } else { 4 })
    }

    pub fn cost_of(&self, moves: &[Direction]) -> u64 {
        moves.iter().map(|&direction| u64::from(self.costs[direction as usize])).sum()
    }

    /// How it differs from the original, in words.
    pub fn changes(&self) -> Vec<String> {
        let order = self.order.map(|direction| direction.to_string()).join(", ");
        let order = (self.order != HANDOUT_ORDER).then(|| format!("moves are tried in the order {order}"));
        let origin = (self.origin != 0).then(|| format!("rows and columns count from {}", self.origin));
        let symbols = self.legend().zip(self.symbol_names()).filter(|((symbol, cell), _)| symbol != cell);
        let symbols = symbols.map(|((symbol, _), name)| format!("{name} is `{}`", char::from(symbol)));
        let costs = Direction::ALL.into_iter().zip(self.costs).filter(|&(_, cost)| cost != 1);
        let costs = costs.map(|(direction, cost)| format!("{direction} costs {cost}"));
        let moves = self.named_moves().filter(|(direction, name)| name.as_bytes() != [direction.letter()]);
        let moves = moves.map(|(direction, name)| format!("{direction} is `{name}`"));
        let Layout { header, blank_after_layer, end, walled } = self.layout;
        let layout = [
            (header != Self::original(self.kind).layout.header).then(|| match header {
                "" => "there is no header".into(),
                _ => format!("the header is `{}`", header.replace('\n', "\\n")),
            }),
            blank_after_layer.then(|| "a blank line follows each layer".into()),
            (!end.is_empty()).then(|| format!("the input ends with `{}`", end.replace('\n', "\\n"))),
            walled.then(|| "there is a border of walls".into()),
        ];
        let layout = layout.into_iter().flatten();
        order.into_iter().chain(origin).chain(symbols).chain(costs).chain(moves).chain(layout).collect()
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

pub fn size_name(kind: Kind, axis: usize) -> &'static str {
    SIZE_NAMES[kind as usize][axis]
}

/// A handout's header, as a message shows it.
pub fn shown_header(handout: &Handout) -> String {
    match handout.layout.header {
        "" => "none".into(),
        header if header == Handout::LAYERED.layout.header => "`W H D`".into(),
        _ => format!("`{}`", handout.layout.header_with(|axis| size_name(handout.kind, axis)).replace('\n', " ")),
    }
}

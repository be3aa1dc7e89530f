//! Mistakes in printing a path that was found rightly. They can be made, for a faulty solver, and undone.

use crate::maze::layered::direction::Direction::{self, Down, East, North, South, Up, West};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::VariantArray)]
pub enum Slip {
    UpDown,
    NorthSouth,
    EastWest,
    UpDownAndNorthSouth,
    LastToFirst,
    FromTheExit,
}

impl Slip {
    /// To make a slip twice is to undo it.
    pub fn apply(self, moves: &[Direction]) -> Vec<Direction> {
        let (swapped, is_reversed): (&[Direction], _) = match self {
            Self::UpDown => (&[Up, Down], false),
            Self::NorthSouth => (&[North, South], false),
            Self::EastWest => (&[East, West], false),
            Self::UpDownAndNorthSouth => (&[Up, Down, North, South], false),
            Self::LastToFirst => (&[], true),
            Self::FromTheExit => (&Direction::ALL, true),
        };
        let name = |&direction: &Direction| if swapped.contains(&direction) { direction.opposite() } else { direction };
        if is_reversed { moves.iter().rev().map(name).collect() } else { moves.iter().map(name).collect() }
    }

    pub fn is_reversal(self) -> bool {
        matches!(self, Self::LastToFirst | Self::FromTheExit)
    }

    pub fn explanation(self) -> &'static str {
        match self {
            Self::UpDown => "up and down are swapped: up is the layer before, and down the layer after",
            Self::NorthSouth => "north and south are swapped: north is the row before, and south the row after",
            Self::EastWest => "east and west are swapped: east is the next column",
            Self::UpDownAndNorthSouth => "up and down are swapped, and so are north and south",
            Self::LastToFirst => "the moves are printed from last to first",
            Self::FromTheExit => "the path leads from the exit to the start",
        }
    }
}

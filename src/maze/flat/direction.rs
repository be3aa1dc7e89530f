//! The four moves of a flat maze.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub enum Direction {
    #[default]
    Up,
    Right,
    Down,
    Left,
}

/// The order in which moves are tried.
pub type Order = [Direction; 4];

pub const HANDOUT_ORDER: Order = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];

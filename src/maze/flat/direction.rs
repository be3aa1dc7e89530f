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

impl Direction {
    pub fn opposite(self) -> Self {
        HANDOUT_ORDER[(self as usize + 2) % 4]
    }
}

/// The order in which moves are tried.
pub type Order = [Direction; 4];

pub const HANDOUT_ORDER: Order = [Direction::Up, Direction::Right, Direction::Down, Direction::Left];

/// Every order of the four moves, beginning with this one.
pub fn all_orders(first: Order) -> impl Iterator<Item = Order> {
    let orders = (0..256_usize).map(move |code| [6, 4, 2, 0].map(|shift| first[code >> shift & 3]));
    orders.filter(move |order| first.iter().all(|direction| order.contains(direction)))
}

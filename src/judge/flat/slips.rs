//! Known mistakes that run through a whole trace: another order of moves, or another way to write a cell.

use super::trace::follow_in_order;
use crate::maze::flat::grid::{Direction, Grid, HANDOUT_ORDER, Order, Position};
use crate::read::flat::attempt::Attempt;
use crate::read::flat::printed_step::PrintedStep;
use crate::results::Mistake;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Notation {
    RowColumn,
    ColumnRow,
    FromOne,
}

impl Notation {
    pub fn read(self, at: Position) -> Position {
        match self {
            Self::RowColumn => at,
            Self::ColumnRow => Position { row: at.col, col: at.row },
            Self::FromOne => Position { row: at.row.wrapping_sub(1), col: at.col.wrapping_sub(1) },
        }
    }

    fn read_step(self, step: &PrintedStep) -> PrintedStep {
        PrintedStep {
            from: step.from.map(|at| self.read(at)),
            at: step.at.map(|at| self.read(at)),
            moves: step.moves.as_ref().map(|moves| moves.iter().map(|&at| self.read(at)).collect()),
            ..*step
        }
    }
}

/// How a program writes cells and orders its moves. The default is the handout's way.
#[derive(Clone)]
pub struct Slip {
    pub notation: Notation,
    /// Every order that fits, of which a small maze may leave several.
    pub orders: Vec<Order>,
}

impl Default for Slip {
    fn default() -> Self {
        Self { notation: Notation::RowColumn, orders: vec![HANDOUT_ORDER] }
    }
}

impl Slip {
    /// The slip under which the whole trace is right, if there is one.
    pub fn explaining(grid: &Grid, attempt: &Attempt) -> Option<Self> {
        [Notation::RowColumn, Notation::ColumnRow, Notation::FromOne].into_iter().find_map(|notation| {
            let steps: Vec<_> = attempt.steps.iter().map(|step| notation.read_step(step)).collect();
            let orders: Vec<_> = all_orders()
                .filter(|&order| follow_in_order(grid, order, &steps, attempt.start.is_some()).is_ok())
                .collect();
            (!orders.is_empty()).then_some(Self { notation, orders })
        })
    }

    /// Each mistake in it, with its cause in words.
    pub fn causes(&self) -> impl Iterator<Item = (Mistake, String)> {
        let miswritten = match self.notation {
            Notation::RowColumn => None,
            Notation::ColumnRow => {
                Some((Mistake::SwappedCoordinates, "cells are printed as (column,row) instead of (row,column)"))
            }
            Notation::FromOne => Some((Mistake::WrongStep, "rows and columns are counted from 1 instead of 0")),
        };
        let misordered = (self.orders[0] != HANDOUT_ORDER).then(|| (Mistake::WrongOrder, describe_order(&self.orders)));
        miswritten.map(|(kind, cause)| (kind, cause.into())).into_iter().chain(misordered)
    }
}

/// The handout's order comes first.
fn all_orders() -> impl Iterator<Item = Order> {
    let orders = (0..256_usize).map(|code| [6, 4, 2, 0].map(|shift| HANDOUT_ORDER[code >> shift & 3]));
    orders.filter(|order| HANDOUT_ORDER.iter().all(|direction| order.contains(direction)))
}

/// A small maze may not show the whole order, and then only what is certain is said.
fn describe_order(orders: &[Order]) -> String {
    let name = |direction: Direction| ["up", "right", "down", "left"][direction as usize];
    let rank = |order: &Order, direction| order.iter().position(|&other| other == direction);
    let pairs = HANDOUT_ORDER
        .into_iter()
        .flat_map(|early| HANDOUT_ORDER[early as usize + 1..].iter().map(move |&late| (late, early)));
    let mut inverted = pairs.filter(|&(late, early)| orders.iter().all(|order| rank(order, late) < rank(order, early)));
    match inverted.next().filter(|_| orders.len() > 1) {
        Some((late, early)) => {
            format!("{} is tried before {}, but the order is up, right, down, left", name(late), name(early))
        }
        None => {
            format!("moves are tried in the order {} instead of up, right, down, left", orders[0].map(name).join(", "))
        }
    }
}

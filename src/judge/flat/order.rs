//! Says how an order of moves differs from the handout's.

use crate::maze::flat::grid::{Direction, Grid, Order};
use crate::read::flat::{Claim, Placing, Search, Step};

/// `orders` are all that fit, of which a small maze may leave several. Then only what one step shows is said.
pub fn describe(grid: &Grid, orders: &[Order], steps_up_to_first_wrong: &[Step]) -> String {
    let spelled = |order: Order| order.map(|direction| direction.to_string()).join(", ");
    let right = spelled(grid.handout().order);
    match shown_pair(grid, orders[0], steps_up_to_first_wrong) {
        Some((early, late)) if orders.len() > 1 => format!("{early} is tried before {late}, but the order is {right}"),
        _ if orders.len() > 1 => format!("moves are not tried in the order {right}"),
        _ => format!("moves are tried in the order {} instead of {right}", spelled(orders[0])),
    }
}

/// Two directions that the last of the steps takes, or lists, the wrong way round.
fn shown_pair(grid: &Grid, order: Order, steps: &[Step]) -> Option<(Direction, Direction)> {
    let right = grid.handout().order;
    let rank = |direction: Direction| right.iter().position(|&other| other == direction);
    let search = Search::new(grid, order);
    let event = search.events[Placing::of(steps, &search).last()?];
    let lists_ahead = steps.last()?.claims.iter().any(|claim| matches!(claim, Claim::Ahead(_)));
    let taken = event.heading().into_iter().chain(event.left.iter().flat_map(|frame| frame.directions()));
    let ahead = event.ahead.iter().filter(|_| lists_ahead).flat_map(|frame| frame.directions());
    [taken.collect::<Vec<_>>(), ahead.collect()].into_iter().find_map(|tried| {
        (0..tried.len()).find_map(|at| {
            let first_due = tried[at..].iter().copied().min_by_key(|&direction| rank(direction))?;
            (first_due != tried[at]).then_some((tried[at], first_due))
        })
    })
}

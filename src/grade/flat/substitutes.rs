//! Chooses a few mazes of a given size that between them show as much of a search as they can.

use std::collections::HashSet;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use crate::maze::flat::grid::{Grid, Position, WALL};
use crate::maze::flat::search::{self, Step};
use crate::maze::plan::{Plan, Tile};
use crate::maze::{Handout, Maze};

/// How many cells are tried out for each maze that is chosen.
const EFFORT: usize = 40_000;
const CANDIDATES: std::ops::RangeInclusive<usize> = 30..=400;
const PAIRS: [(usize, usize); 6] = [(0, 1), (0, 2), (0, 3), (1, 2), (1, 3), (2, 3)];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    Solvable,
    NoSolution,
    EndsMoved,
}

/// What a search of a maze must get right. A direction is given by its place in the order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Feature {
    /// Both are open from one cell.
    Choice(usize, usize),
    /// The result would differ if these two changed places in the order.
    Order(usize, usize),
    /// A cell has so many moves, and the search takes one that leaves so many.
    Takes(usize, usize),
    /// So many in a row.
    Backtracks(usize),
    /// A listed move has since been reached by another way.
    Loop,
    /// The search comes to this edge of the map.
    Border(usize),
    /// It does so where the opposite edge is open too.
    Wrap(usize),
    /// The target is reached after a backtrack.
    Recovery,
}

pub struct Substitutes {
    handout: Handout,
    random: Pcg32,
    shown: HashSet<Feature>,
    given: Vec<Vec<Tile>>,
}

impl Substitutes {
    pub fn new(handout: Handout) -> Self {
        Self { handout, random: Pcg32::new(0, 0), shown: HashSet::new(), given: Vec::new() }
    }

    /// The candidate that shows most that none before it did. A tiny maze may have none.
    pub fn next(&mut self, own: &Plan, kind: Kind) -> Option<Plan> {
        let count = (EFFORT / own.tiles.len()).clamp(*CANDIDATES.start(), *CANDIDATES.end());
        let border = border(own, self.handout.layout.walled);
        let candidates: Vec<_> = (0..count).filter_map(|_| self.candidate(own, &border, kind)).collect();
        let rated = candidates.into_iter().map(|plan| (features(&plan, self.handout), plan));
        let (features, plan) =
            rated.max_by_key(|(features, _)| (features.difference(&self.shown).count(), features.len()))?;
        // A search that stops at the target shows more than one that floods the maze, so that alone counts.
        if kind == Kind::Solvable {
            self.shown.extend(features);
        }
        self.given.push(plan.tiles.clone());
        Some(plan)
    }

    fn below(&mut self, bound: usize) -> usize {
        self.random.next_u32() as usize % bound
    }

    fn candidate(&mut self, own: &Plan, border: &[bool], kind: Kind) -> Option<Plan> {
        let (cells, mut ends) = (own.tiles.len(), [own.find(Tile::Start), own.find(Tile::Goal)]);
        if kind == Kind::EndsMoved {
            // In one row, where a scan that stops at the first of them misses the other.
            let (cols, start) = (own.size[2], self.below(cells));
            let moved = [start, if cols > 2 { start / cols * cols + self.below(cols) } else { self.below(cells) }];
            let room = border[start / cols * cols..][..cols].iter().filter(|&&is_border| !is_border).count();
            if room > 2 && moved[1] < moved[0] + 2 {
                return None;
            }
            if moved[0] == moved[1]
                || moved[0] == ends[0]
                || moved[1] == ends[1]
                || moved.iter().any(|&cell| border[cell])
            {
                return None;
            }
            ends = moved;
        }
        let walls = 15 + self.below(30);
        let tiles =
            border.iter().map(|&is_border| if self.below(100) < walls || is_border { Tile::Wall } else { Tile::Floor });
        let mut plan = Plan { size: own.size, tiles: tiles.collect() };
        // Programs trim their text and skip its blank lines, and a picture does not show floor at its edge.
        let cols = own.size[2];
        for row in plan.tiles.chunks_mut(cols).filter(|row| cols > 1 && !row.contains(&Tile::Wall)) {
            row[self.below(cols)] = Tile::Wall;
        }
        (plan.tiles[0], plan.tiles[cells - 1]) = (Tile::Wall, Tile::Wall);
        if kind == Kind::NoSolution {
            plan.neighbours(ends[1]).for_each(|side| plan.tiles[side] = Tile::Wall);
        }
        (plan.tiles[ends[0]], plan.tiles[ends[1]]) = (Tile::Start, Tile::Goal);
        let is_new = plan.tiles != own.tiles && !self.given.contains(&plan.tiles);
        (is_new && plan.is_solvable() == (kind != Kind::NoSolution)).then_some(plan)
    }
}

/// For each cell, whether it is on a side that has no floor, or that `is_promised` to be wall. A program may rely on such a side to stay on the map.
fn border(own: &Plan, is_promised: bool) -> Vec<bool> {
    let mut border = vec![false; own.tiles.len()];
    for (axis, at) in [1, 2].into_iter().flat_map(|axis| [(axis, 0), (axis, own.size[axis] - 1)]) {
        let side: Vec<_> = (0..own.tiles.len()).filter(|&cell| own.along(axis, cell) == at).collect();
        if is_promised || side.iter().all(|&cell| own.tiles[cell] != Tile::Floor) {
            side.into_iter().for_each(|cell| border[cell] = true);
        }
    }
    border
}

fn features(plan: &Plan, handout: Handout) -> HashSet<Feature> {
    let maze = Maze::from_plan(handout, plan);
    let (grid, order) = (maze.flat().expect("only flat mazes are hard-coded"), handout.order);
    let (mut features, mut seen, mut backtracks) = (HashSet::new(), vec![None; plan.tiles.len()], 0);
    search::for_each_step(grid, order, |step| match step {
        Step::Visit(frame) => {
            backtracks = 0;
            features.extend(seen[grid.offset(frame.at)].replace(frame.moves().count()).map(|_| Feature::Loop));
            let sides = order.map(|direction| frame.at.toward(direction));
            let open = sides.map(|side| frame.moves().any(|to| to == side));
            features.extend(PAIRS.iter().filter(|&&(a, b)| open[a] && open[b]).map(|&(a, b)| Feature::Choice(a, b)));
            for (side, to) in sides.into_iter().enumerate().filter(|&(_, to)| grid.get(to).is_none()) {
                features.insert(Feature::Border(side));
                features.extend((grid[wrapped(grid, to)] != WALL).then_some(Feature::Wrap(side)));
            }
        }
        Step::Next { from, .. } => {
            features.extend(seen[grid.offset(from.at)].map(|moves| Feature::Takes(moves, from.moves().count())));
        }
        Step::Backtrack { .. } => {
            backtracks += 1;
            features.insert(Feature::Backtracks(backtracks.min(3)));
        }
        Step::Goal(_) if features.contains(&Feature::Backtracks(1)) => drop(features.insert(Feature::Recovery)),
        _ => {}
    });
    let result = search::solve(grid, order).0;
    for (a, b) in PAIRS {
        let mut other = order;
        other.swap(a, b);
        features.extend((search::solve(grid, other).0 != result).then_some(Feature::Order(a, b)));
    }
    features
}

fn wrapped(grid: &Grid, at: Position) -> Position {
    let wrap = |at: u32, size: usize| at.cast_signed().rem_euclid(size as i32) as u32;
    Position { row: wrap(at.row, grid.rows().len()), col: wrap(at.col, grid.cols()) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn own(rows: usize, cols: usize, start: usize, goal: usize) -> Plan {
        let mut plan = Plan::filled([1, rows, cols], Tile::Floor);
        (plan.tiles[start], plan.tiles[goal]) = (Tile::Start, Tile::Goal);
        plan
    }

    fn others_for(own: &Plan) -> [Option<Plan>; 4] {
        let mut substitutes = Substitutes::new(Handout::FLAT);
        [Kind::Solvable, Kind::Solvable, Kind::NoSolution, Kind::EndsMoved].map(|kind| substitutes.next(own, kind))
    }

    #[test]
    fn four_mazes_show_order_backtracking_loops_borders_and_no_solution() {
        for own in [own(4, 4, 1, 13), own(8, 7, 0, 49), own(5, 9, 10, 34), own(20, 30, 31, 568)] {
            let plans = others_for(&own).map(Option::unwrap);
            assert_eq!(plans.each_ref().map(Plan::is_solvable), [true, true, false, true]);
            assert!(
                plans[..3]
                    .iter()
                    .all(|plan| [Tile::Start, Tile::Goal].iter().all(|&end| plan.find(end) == own.find(end)))
            );
            let shown: HashSet<_> = plans.iter().flat_map(|plan| features(plan, Handout::FLAT)).collect();
            let orders = (1..4).map(|side| Feature::Choice(side - 1, side));
            let others = [Feature::Takes(3, 1), Feature::Backtracks(2), Feature::Loop, Feature::Recovery];
            let missing: Vec<_> =
                orders.chain((0..4).map(Feature::Border)).chain(others).filter(|it| !shown.contains(it)).collect();
            assert_eq!(missing, [], "{:?}", own.size);
            assert_eq!(others_for(&own).map(|plan| plan.unwrap().tiles), plans.map(|plan| plan.tiles));
        }
    }

    #[test]
    fn a_side_with_no_floor_stays_so() {
        let mut own = own(6, 7, 1, 26);
        (0..42).filter(|&cell| cell != 1 && (cell < 7 || cell % 7 == 0)).for_each(|cell| own.tiles[cell] = Tile::Wall);
        let plans = others_for(&own).map(Option::unwrap);
        let has_floor = |is_on_side: fn(usize) -> bool| {
            plans.iter().any(|plan| (0..42).any(|cell| is_on_side(cell) && plan.tiles[cell] == Tile::Floor))
        };
        assert_eq!(
            [has_floor(|cell| cell < 7), has_floor(|cell| cell % 7 == 0), has_floor(|cell| cell >= 35)],
            [false, false, true]
        );
    }

    #[test]
    fn two_cells_leave_no_other_maze() {
        assert!(others_for(&own(1, 2, 0, 1))[..3].iter().all(Option::is_none));
    }
}

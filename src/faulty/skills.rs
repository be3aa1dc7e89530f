//! What a maze can show of a solver. It tests a skill only if a solver that lacks the skill fails it.

use super::catalogue::{Mistake, Specimen};
use super::flat::Mistake as Flat;
use super::layered::{Mistake as Layered, best_path};
use crate::maze::layered::direction::Direction::{self, Down, East, North, South, Up, West};
use crate::maze::{Criterion, Handout, Kind};

/// Solvers that do not search as the flat handout says: they never turn back, or choose among moves otherwise.
const FALSE_SEARCHES: [Flat; 5] = [
    Flat::MissedPath,
    Flat::WrongResult,
    Flat::WrongOrderFirstPair,
    Flat::WrongOrderMiddlePair,
    Flat::WrongOrderLastPair,
];
/// Each of these is tried in each order, since how far it strays depends on that.
const LONGER_PATHS: [Layered; 2] = [Layered::NotShortestDepthFirst, Layered::NotShortestGreedy];
const ORDERS: [[Direction; 6]; 4] = [
    [North, South, East, West, Up, Down],
    [Down, Up, West, East, South, North],
    [East, Up, North, West, Down, South],
    [South, Down, West, North, Up, East],
];

impl Specimen {
    /// The criteria that say nothing of a solver that passes this maze.
    pub fn untested(&self) -> Vec<Criterion> {
        use Criterion::{Estimate, Find, Optimal, Path, Result, Solve, Steps};
        match self.handout.kind {
            Kind::Flat if self.exposes(&FALSE_SEARCHES.map(Mistake::Flat)).is_empty() => {
                vec![Find, Solve, Steps, Result]
            }
            Kind::Flat => Vec::new(),
            Kind::Layered => match best_path(self.handout, &self.plan) {
                None => vec![Estimate, Optimal],
                Some(moves) if moves.iter().all(|&direction| direction == moves[0]) => vec![Path, Estimate, Optimal],
                // It takes most of them, or luck would earn much of the criterion.
                Some(_)
                    if self.strays().filter(|&strays| strays).count() > ORDERS.len() || self.fails_fewest_moves() =>
                {
                    Vec::new()
                }
                Some(_) => vec![Optimal],
            },
        }
    }

    /// Whether every solver that lacks the handout's main skill fails it, so that luck is no help.
    pub fn defeats_luck(&self) -> bool {
        match self.handout.kind {
            Kind::Flat => self.exposes(&FALSE_SEARCHES.map(Mistake::Flat)).len() == FALSE_SEARCHES.len(),
            Kind::Layered => self.strays().all(|strays| strays),
        }
    }

    /// How much the path of fewest moves costs beyond one for each. The more, the likelier a cheaper way round.
    pub fn surcharge(&self) -> u64 {
        if self.handout.costs == Handout::LAYERED.costs {
            return 0;
        }
        let fewest = Layered::FewestMoves.answer(self.handout, &self.plan, self.plan.size, Direction::ALL);
        fewest.ok().flatten().map_or(0, |moves| self.handout.cost_of(&moves).saturating_sub(moves.len() as u64))
    }

    fn fails_fewest_moves(&self) -> bool {
        !self.exposes(&[Mistake::Layered(Layered::FewestMoves)]).is_empty()
    }

    /// For each solver that does not look for the best path, whether it misses that here.
    fn strays(&self) -> impl Iterator<Item = bool> {
        let Self { handout, ref plan, .. } = *self;
        let best = best_path(handout, plan).map(|moves| handout.cost_of(&moves));
        let solvers = LONGER_PATHS.into_iter().flat_map(|mistake| ORDERS.map(|order| (mistake, order)));
        solvers.map(move |(mistake, order)| mistake.goes_wrong(handout, plan, plan.size, order, best))
    }
}

/// The mistakes of solving a maze as the original handout has it.
pub fn alterations(handout: Handout) -> Vec<Mistake> {
    let all = [
        Mistake::Flat(Flat::OriginalOrder),
        Mistake::Layered(Layered::OriginalCosts),
        Mistake::Layered(Layered::FewestMoves),
    ];
    Mistake::possible_under(handout).into_iter().filter(|mistake| all.contains(mistake)).collect()
}

//! New mazes from a seed. A seed's mazes are a public promise: a test pins them.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

use super::plan::{Plan, Tile, UNREACHED};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Style {
    /// Exactly one way between any two cells.
    Corridors,
    Loops,
    Rooms,
    /// Several shortest paths.
    Ties,
    NoSolution,
}

impl Style {
    pub fn name(self) -> &'static str {
        match self {
            Self::Corridors => "corridors",
            Self::Loops => "loops",
            Self::Rooms => "rooms",
            Self::Ties => "ties",
            Self::NoSolution => "no-solution",
        }
    }

    /// The styles take turns, leaving out those that a maze of this size cannot have.
    pub fn for_number(number: u64, size: [usize; 3]) -> Self {
        let is_a_line = size.iter().filter(|&&side| side > 1).count() < 2;
        let styles: &[Self] = match size.iter().product() {
            0..=2_usize => &[Self::Corridors],
            _ if is_a_line => &[Self::Corridors, Self::NoSolution],
            _ => &[Self::Corridors, Self::Loops, Self::Rooms, Self::Ties, Self::NoSolution],
        };
        styles[(number % styles.len() as u64) as usize]
    }
}

/// Maze `number` of a seed's series, which does not depend on how many others are made.
/// `size` has two cells or more.
pub fn generate(size: [usize; 3], seed: u64, number: u64) -> Plan {
    let style = Style::for_number(number, size);
    let mut maker = Maker { plan: Plan::filled(size, Tile::Wall), random: Pcg32::new(seed, number) };
    let first = maker.carve_corridors();
    match style {
        Style::Corridors => {}
        Style::Loops | Style::Ties | Style::NoSolution => maker.open_loops(),
        Style::Rooms => maker.open_rooms(),
    }
    let (start, goal) = if style == Style::Ties { maker.open_two_direct_paths() } else { maker.far_apart(first) };
    if style == Style::NoSolution {
        maker.cut_off(start, goal);
    }
    (maker.plan.tiles[start], maker.plan.tiles[goal]) = (Tile::Start, Tile::Goal);
    maker.plan
}

struct Maker {
    plan: Plan,
    random: Pcg32,
}

impl Maker {
    /// Spelled out here so that no library's next release can change it.
    fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.random.next_u32()) * bound as u64) >> 32) as usize
    }

    fn pick(&mut self, choices: &[usize]) -> Option<usize> {
        choices.get(self.below(choices.len())).copied()
    }

    fn is_wall_between(&self, index: usize, open: impl Fn(usize) -> bool) -> bool {
        let tiles = &self.plan.tiles;
        tiles[index] == Tile::Wall
            && open(self.plan.neighbours(index).filter(|&next| tiles[next] != Tile::Wall).count())
    }

    /// Digs depth first, and only where that joins no two corridors. Returns the first cell.
    fn carve_corridors(&mut self) -> usize {
        let first = self.below(self.plan.tiles.len());
        let mut stack = vec![first];
        while let Some(&here) = stack.last() {
            self.plan.tiles[here] = Tile::Floor;
            let diggable: Vec<_> =
                self.plan.neighbours(here).filter(|&next| self.is_wall_between(next, |open| open == 1)).collect();
            match self.pick(&diggable) {
                Some(next) => stack.push(next),
                None => drop(stack.pop()),
            }
        }
        first
    }

    fn open_loops(&mut self) {
        let mut joints: Vec<_> =
            (0..self.plan.tiles.len()).filter(|&index| self.is_wall_between(index, |open| open >= 2)).collect();
        for _ in 0..joints.len().div_ceil(8) {
            let chosen = self.below(joints.len());
            self.plan.tiles[joints.swap_remove(chosen)] = Tile::Floor;
        }
    }

    fn open_rooms(&mut self) {
        const LONGEST_SIDE: usize = 6;
        let size = self.plan.size;
        for _ in 0..self.plan.tiles.len().div_ceil(60) {
            let [layers, rows, cols] = [0, 1, 2].map(|axis| {
                let is_storey = axis == 0 && size[1] > 1 && size[2] > 1;
                let side = if is_storey { 1 } else { (3 + self.below(LONGEST_SIDE - 2)).min(size[axis]) };
                let from = self.below(size[axis] - side + 1);
                from..from + side
            });
            for row in layers.flat_map(|layer| rows.clone().map(move |row| layer * size[1] + row)) {
                self.plan.tiles[row * size[2]..][cols.clone()].fill(Tile::Floor);
            }
        }
    }

    /// Two paths between opposite corners that never turn back, and that start along different axes.
    fn open_two_direct_paths(&mut self) -> (usize, usize) {
        let last = self.plan.tiles.len() - 1;
        let size = self.plan.size;
        for first_axis in (0..3).rev().filter(|&axis| size[axis] > 1).take(2) {
            let mut here = self.plan.stride(first_axis);
            self.plan.tiles[here] = Tile::Floor;
            while here != last {
                let onward: Vec<_> = self.plan.neighbours(here).filter(|&next| next > here).collect();
                here = self.pick(&onward).unwrap_or(last);
                self.plan.tiles[here] = Tile::Floor;
            }
        }
        if self.below(2) == 0 { (0, last) } else { (last, 0) }
    }

    fn far_apart(&self, open: usize) -> (usize, usize) {
        let farthest = |from| {
            let reached = self.plan.distances(from).into_iter().zip(0..).filter(|&(distance, _)| distance != UNREACHED);
            reached.max().map_or(from, |(_, index)| index)
        };
        let start = farthest(open);
        (start, farthest(start))
    }

    /// Walls up every cell at one distance from the start, which any path would have to cross.
    fn cut_off(&mut self, start: usize, goal: usize) {
        let distances = self.plan.distances(start);
        let barrier = (distances[goal] * 2 / 3).max(1);
        for (tile, _) in self.plan.tiles.iter_mut().zip(distances).filter(|&(_, distance)| distance == barrier) {
            *tile = Tile::Wall;
        }
    }
}

//! Mazes made from a seed, on which luck is no help. A whole class gets the same ones.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use sha2::{Digest, Sha256};

use super::cases::Case;
use crate::faulty::{Specimen, alterations};
use crate::maze::Handout;
use crate::maze::plan::{Plan, Tile};

/// No side is longer than in a published case or a lesson, since programs may have arrays of a fixed size. Some have
/// more cells than a byte can count. The first has sides that all differ, and the last two have no way out.
pub const FLAT_SIZES: &[[usize; 3]] = &[
    [1, 6, 9],
    [1, 7, 7],
    [1, 9, 6],
    [1, 5, 12],
    [1, 8, 8],
    [1, 11, 5],
    [1, 7, 10],
    [1, 10, 7],
    [1, 12, 12],
    [1, 11, 14],
    [1, 6, 8],
    [1, 9, 7],
];
pub const LAYERED_SIZES: &[[usize; 3]] = &[
    [2, 5, 7],
    [3, 6, 5],
    [2, 7, 8],
    [4, 4, 5],
    [3, 5, 6],
    [2, 9, 6],
    [3, 7, 4],
    [4, 5, 4],
    [2, 6, 9],
    [3, 4, 8],
    [2, 11, 8],
    [3, 7, 9],
    [4, 6, 7],
    [2, 6, 5],
    [3, 5, 7],
];
const WITH_NO_WAY_OUT: usize = 2;
const MAX_TRIES: usize = 3_000;

/// The seed for a kit that students check themselves with. It does not give the class's away.
pub fn students_seed(seed: u64) -> u64 {
    let hash = Sha256::digest(seed.to_le_bytes());
    u32::from_le_bytes([hash[0], hash[1], hash[2], hash[3]]).into()
}

/// `sizes` are of what lies within any border, and have layers only if the handout has.
pub fn cases(handout: Handout, sizes: &[[usize; 3]], seed: u64) -> Vec<Case> {
    let mut possible = alterations(handout);
    let case = |(index, &size): (usize, &[usize; 3])| {
        let (mut random, is_solvable) = (Pcg32::new(seed, index as u64), index + WITH_NO_WAY_OUT < sizes.len());
        let mut wanted = possible.clone();
        let specimen = loop {
            let is_fit = |it: &Specimen| !is_solvable || (it.exposes(&wanted) == wanted && it.defeats_luck());
            let mut tried = candidates(handout, size, is_solvable, &mut random).take(MAX_TRIES).enumerate();
            match tried.find(|(number, it)| is_fit(it) || (wanted.is_empty() && number + 1 == MAX_TRIES)) {
                Some((_, found)) => break found,
                None => drop(wanted.pop()),
            }
        };
        // Some costs hardly ever change which path is best, and looking again for every maze would be slow.
        if index == 0 {
            possible = wanted;
        }
        let name = format!("generated-{:02}.txt", index + 1);
        Case::generated(&name, handout, &handout.layout.fit(specimen.plan).expect("the sizes suit the handout"))
    };
    sizes.iter().enumerate().map(case).collect()
}

/// New mazes. Where moves differ in cost, each is the start of a climb toward one in which that matters.
fn candidates(
    handout: Handout,
    size: [usize; 3],
    is_solvable: bool,
    random: &mut Pcg32,
) -> impl Iterator<Item = Specimen> {
    const CLIMB: usize = 300;
    let (mut best, mut steps) = (None::<(u64, Plan)>, 0);
    std::iter::from_fn(move || {
        loop {
            let mut plan = scattered(size, random);
            if let Some((_, from)) = best.as_ref().filter(|(surcharge, _)| *surcharge > 0 && steps % CLIMB != 0) {
                let mut is_kept =
                    |old: Tile, new: Tile| old.is_end() || new.is_end() || !random.next_u32().is_multiple_of(16);
                plan.tiles
                    .iter_mut()
                    .zip(&from.tiles)
                    .for_each(|(new, &old)| *new = if is_kept(old, *new) { old } else { *new });
            } else {
                best = None;
            }
            if is_worth_searching(&plan, is_solvable) {
                let specimen = Specimen::of(handout, plan);
                let surcharge = specimen.surcharge();
                if best.as_ref().is_none_or(|(most, _)| surcharge >= *most) {
                    best = Some((surcharge, specimen.plan.clone()));
                }
                steps += 1;
                return Some(specimen);
            }
        }
    })
}

/// The start and the goal are in the first and the last quarter of the cells, either way round.
fn scattered(size: [usize; 3], random: &mut Pcg32) -> Plan {
    let (cells, mut below) = (size.iter().product::<usize>(), |bound: usize| random.next_u32() as usize % bound);
    // A cell has more neighbours where there are layers, so it takes more walls to make a maze.
    let walls = if size[0] > 1 { 42 } else { 30 };
    let mut tiles: Vec<_> = (0..cells).map(|_| if below(100) < walls { Tile::Wall } else { Tile::Floor }).collect();
    let ends = [below(cells / 4), cells - 1 - below(cells / 4)];
    // In a large one the goal is late, where a small counter cannot reach it.
    let start = if cells > 127 { 0 } else { below(2) };
    (tiles[ends[start]], tiles[ends[1 - start]]) = (Tile::Start, Tile::Goal);
    Plan { size, tiles }
}

/// It has a long way to go, whether or not that leads to the goal.
fn is_worth_searching(plan: &Plan, is_solvable: bool) -> bool {
    const LEAST_MOVES: u32 = 8;
    let distances = plan.distances(plan.find(Tile::Start));
    let reached = distances.iter().filter(|&&moves| moves != crate::maze::plan::UNREACHED);
    let farthest = if is_solvable { distances[plan.find(Tile::Goal)] } else { reached.copied().max().unwrap_or(0) };
    plan.is_solvable() == is_solvable && farthest >= LEAST_MOVES
}

//! Finds a smallest maze that exposes a mistake.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use rayon::prelude::*;

use super::catalogue::{Mistake, Specimen};
use crate::maze::Handout;
use crate::maze::plan::{Plan, Tile};

/// Every maze up to this size is tried. Larger ones are sampled from a fixed seed, and cut down.
const ALL_UP_TO_CELLS: usize = 8;
const MOST_CELLS: usize = 64;
const SAMPLES_OF_A_SHAPE: usize = 300;

/// The name of each of these mistakes, with a smallest maze that exposes it.
pub fn remedies(handout: Handout, mistakes: &[Mistake]) -> Vec<(String, Specimen)> {
    mistakes.par_iter().filter_map(|&mistake| Some((mistake.name(), exposing(handout, mistake)?))).collect()
}

/// `None` if no small maze does, as with costs that hardly ever change which path is best.
pub fn exposing(handout: Handout, mistake: Mistake) -> Option<Specimen> {
    let try_plan = |plan: Plan| {
        let blank_lines = vec![usize::from(mistake.needs_blank_lines()); plan.size[0] * plan.size[1]];
        Some(Specimen { handout, plan, blank_lines }).filter(|specimen| !specimen.exposes(&[mistake]).is_empty())
    };
    let layout = handout.layout;
    let (shapes, fit) = (|cells| shapes(layout.has_layers(), cells), |plan| layout.fit(plan));
    let mut all = (2..=ALL_UP_TO_CELLS).flat_map(shapes).flat_map(every_plan).filter_map(fit);
    all.find_map(try_plan).or_else(|| {
        let sampled = (ALL_UP_TO_CELLS + 1..=MOST_CELLS)
            .flat_map(shapes)
            .flat_map(random_plans)
            .filter_map(fit)
            .find_map(try_plan);
        std::iter::successors(sampled, |specimen| {
            simpler(&specimen.plan).filter(|plan| layout.admits(plan)).find_map(try_plan)
        })
        .last()
    })
}

/// Layers, rows and columns, with the widest and flattest first.
fn shapes(has_layers: bool, cells: usize) -> impl Iterator<Item = [usize; 3]> {
    let layers = 1..=if has_layers { cells } else { 1 };
    let sizes = layers.flat_map(move |layers| (1..=cells).map(move |rows| [layers, rows, cells / layers / rows]));
    sizes.filter(move |size| size.iter().product::<usize>() == cells)
}

fn every_plan(size: [usize; 3]) -> impl Iterator<Item = Plan> {
    let cells: usize = size.iter().product();
    (0..1_usize << cells).flat_map(move |walls| {
        let open = move || (0..cells).filter(move |cell| walls >> cell & 1 == 0);
        let ends =
            open().flat_map(move |start| open().filter(move |&goal| goal != start).map(move |goal| (start, goal)));
        ends.map(move |(start, goal)| plan(size, start, goal, |cell| walls >> cell & 1 == 1))
    })
}

fn random_plans(size: [usize; 3]) -> impl Iterator<Item = Plan> {
    let (cells, mut random) = (size.iter().product(), Pcg32::new(1, 1));
    let mut below = move |bound: usize| random.next_u32() as usize % bound;
    (0..SAMPLES_OF_A_SHAPE).map(move |_| {
        let start = below(cells);
        plan(size, start, (start + 1 + below(cells - 1)) % cells, |_| below(3) == 0)
    })
}

fn plan(size: [usize; 3], start: usize, goal: usize, mut is_wall: impl FnMut(usize) -> bool) -> Plan {
    let tiles = (0..size.iter().product()).map(|cell| if is_wall(cell) { Tile::Wall } else { Tile::Floor });
    let mut tiles: Vec<_> = tiles.collect();
    (tiles[start], tiles[goal]) = (Tile::Start, Tile::Goal);
    Plan { size, tiles }
}

/// With one layer, row or column less, or one wall less.
fn simpler(plan: &Plan) -> impl Iterator<Item = Plan> {
    let slices =
        (0..3).filter(|&axis| plan.size[axis] > 1).flat_map(|axis| (0..plan.size[axis]).map(move |at| (axis, at)));
    let opened = (0..plan.tiles.len()).filter(|&cell| plan.tiles[cell] == Tile::Wall).map(|cell| {
        let mut opened = plan.clone();
        opened.tiles[cell] = Tile::Floor;
        opened
    });
    slices.filter_map(|(axis, at)| plan.without(axis, at..at + 1)).chain(opened)
}

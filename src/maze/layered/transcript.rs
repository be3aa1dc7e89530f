//! What each of the three modes prints.

use std::io::{self, Write};

use super::direction::Direction;
use super::graph::with_graph;
use super::grid::Grid;
use super::search::{self, UNREACHED, cheapest_path, first_path};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Mode {
    /// A cheapest path
    #[default]
    Optimal,
    /// The first path that a depth-first search finds
    Suboptimal,
    /// What the way would cost with no walls
    Estimate,
}

/// Of all cheapest paths, the one that sorts first in the order N, S, E, W, U, D.
pub fn best_path(grid: &Grid) -> Option<Vec<Direction>> {
    with_graph(grid, cheapest_path)
}

/// What the cheapest path from each cell costs, if there is one.
pub fn costs_to_exit(grid: &Grid) -> Vec<Option<u64>> {
    with_graph(grid, |graph| search::costs_to_exit(graph))
        .into_iter()
        .map(|cost| (cost != UNREACHED).then_some(cost))
        .collect()
}

/// Whether it has the heading that `write` gives a path that need not be the best.
pub fn is_suboptimal(transcript: &str) -> bool {
    transcript.contains("...\nPath Cost:")
}

pub fn write(grid: &Grid, mode: Mode, out: &mut dyn Write) -> io::Result<()> {
    let (path, label) = match mode {
        Mode::Optimal => (best_path(grid), "Optimal Path"),
        Mode::Suboptimal => (with_graph(grid, first_path), "Path"),
        Mode::Estimate => return writeln!(out, "Estimated Optimal Path Cost: {}", grid.estimate()),
    };
    let Some(path) = path else {
        return out.write_all(b"Finding Solution...\nExit not reachable.\n");
    };
    let mut text = Vec::with_capacity(80 + 2 * path.len());
    write!(text, "Finding Solution...\n{label} Cost: {}\n{label}:\n", grid.handout().cost_of(&path))?;
    let names: Vec<_> = grid.handout().named_moves().map(|(_, name)| name.as_bytes()).collect();
    for &direction in &path {
        match names[direction as usize] {
            &[letter] => text.extend([letter, b' ']),
            word => text.extend(word.iter().chain(b" ")),
        }
    }
    text.pop();
    text.push(b'\n');
    out.write_all(&text)
}

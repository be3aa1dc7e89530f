//! What each of the three modes prints.

use std::io::{self, Write};

use super::graph::Graph;
use super::grid::Grid;
use super::search::{first_path, shortest_path};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::ValueEnum)]
pub enum Mode {
    /// A shortest path
    #[default]
    Optimal,
    /// The first path that a depth-first search finds
    Suboptimal,
    /// The Manhattan distance from start to exit
    Estimate,
}

pub fn write(grid: &Grid, mode: Mode, out: &mut dyn Write) -> io::Result<()> {
    let (path, label) = match mode {
        Mode::Optimal => (shortest_path(&Graph::new(grid)), "Optimal Path"),
        Mode::Suboptimal => (first_path(&Graph::new(grid)), "Path"),
        Mode::Estimate => return writeln!(out, "Estimated Optimal Path Cost: {}", grid.estimate()),
    };
    let Some(path) = path else {
        return out.write_all(b"Finding Solution...\nExit not reachable.\n");
    };
    let mut text = Vec::with_capacity(80 + 2 * path.len());
    write!(text, "Finding Solution...\n{label} Cost: {}\n{label}:\n", path.len())?;
    text.extend(path.iter().flat_map(|direction| [direction.letter(), b' ']));
    text.pop();
    text.push(b'\n');
    out.write_all(&text)
}

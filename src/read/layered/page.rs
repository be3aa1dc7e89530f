//! One output beside its maze, with the maze's echo taken out.

use std::collections::HashSet;

use super::reading::Path;
use super::vocabulary::in_digits;
use crate::maze::layered::best_path;
use crate::maze::layered::grid::{Direction, FLOOR, Grid, WALL};
use crate::read::output::Output;
use crate::read::tally::Tally;

pub struct Page<'a> {
    pub grid: &'a Grid,
    pub output: &'a Output,
    pub best: Option<Vec<Direction>>,
    /// The output's lines, each ended by a line break.
    pub text: String,
    /// Whether it printed the maze back.
    pub has_echo: bool,
    line_starts: Vec<usize>,
    is_furniture: Vec<bool>,
}

impl<'a> Page<'a> {
    pub fn new(grid: &'a Grid, output: &'a Output) -> Self {
        let echoes = echoes(grid, &output.lines);
        let (mut text, mut line_starts) = (String::new(), Vec::new());
        for (index, line) in output.lines.iter().enumerate() {
            line_starts.push(text.len());
            text.extend([&in_digits(if echoes.contains(&index) { "" } else { line.trim_end() }), "\n"]);
        }
        Self {
            grid,
            output,
            best: best_path(grid),
            text,
            has_echo: !echoes.is_empty(),
            is_furniture: vec![false; line_starts.len()],
            line_starts,
        }
    }

    pub fn set_furniture(&mut self, lines: &Tally<String>) {
        let is_furniture = |line: &str| lines.has_contrast() && lines.is_constant(&line.into());
        self.is_furniture = self.lines().map(is_furniture).collect();
    }

    /// Whether the program ended normally, having printed nothing about this maze.
    pub fn is_silent(&self) -> bool {
        self.output.finished
            && self.lines().zip(&self.is_furniture).all(|(line, &is_furniture)| line.is_empty() || is_furniture)
    }

    pub fn lines(&self) -> std::str::SplitTerminator<'_, char> {
        self.text.split_terminator('\n')
    }

    /// The index of the line that holds this place in the text.
    pub fn line_at(&self, place: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= place) - 1
    }

    pub fn is_furniture_at(&self, place: usize) -> bool {
        self.is_furniture[self.line_at(place)]
    }

    /// The best path, if it turns so often that no text could spell it by chance.
    pub fn lesson(&self) -> Option<&[Direction]> {
        const TURNS: std::ops::Range<usize> = 12..100;
        const LEAST_MOVES: usize = 20;
        self.best
            .as_deref()
            .filter(|best| best.len() >= LEAST_MOVES && TURNS.contains(&best.chunk_by(PartialEq::eq).count()))
    }

    pub fn is_way_out(&self, path: &Path) -> bool {
        path.leap.is_none() && self.grid.is_way_out(&path.moves)
    }

    pub fn stops_short(&self, path: &Path) -> bool {
        path.leap.is_none() && self.grid.end_of(&path.moves).is_some() && !self.is_way_out(path)
    }

    pub fn cost_of(&self, moves: &[Direction]) -> f64 {
        self.grid.handout().cost_of(moves) as f64
    }

    pub fn best_cost(&self) -> Option<f64> {
        self.best.as_deref().map(|best| self.cost_of(best))
    }
}

/// The lines that repeat the maze, since a row such as `SE` also reads as a path.
fn echoes(grid: &Grid, lines: &[String]) -> HashSet<usize> {
    /// Headings, frames and blank lines may stand between the rows.
    const MAX_BETWEEN: usize = 5;
    let handout = grid.handout();
    let shows = |line: &str, row: &[u8]| {
        let cells = line.rsplit(':').next().unwrap_or_default();
        let cells = cells.trim_start_matches(|found: char| found.is_ascii_digit() || " >".contains(found));
        let mut cells = cells.chars().filter(|&found| handout.cell(found).is_some() || !" \t|│║,[]'\"".contains(found));
        let is_alike = |&wanted: &u8| {
            cells.next().is_some_and(|found| {
                handout.cell(found) == Some(wanted) || (matches!(wanted, WALL | FLOOR) && !found.is_alphanumeric())
            })
        };
        row.iter().all(is_alike) && cells.next().is_none()
    };
    let echo_from = |first: usize| {
        let mut window = first..first + 1;
        let next = |row| {
            let found = window.clone().find(|&index| lines.get(index).is_some_and(|line| shows(line, row)))?;
            window = found + 1..found + 2 + MAX_BETWEEN;
            Some(found)
        };
        grid.rows().map(next).collect::<Option<Vec<_>>>()
    };
    (0..lines.len()).filter_map(echo_from).flatten().collect()
}

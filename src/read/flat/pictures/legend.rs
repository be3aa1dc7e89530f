//! The symbols that a program draws with: the handout's, and any of its own.

use std::collections::{BTreeMap, BTreeSet};

use crate::maze::Handout;
use crate::maze::flat::direction::all_orders;
use crate::maze::flat::grid::{FLOOR, Grid, ON_PATH, START, TARGET, WALL};
use crate::maze::flat::search::solve;
use crate::pattern::pattern;

/// The most columns that one cell takes up.
pub const MAX_STRIDE: usize = 6;
const MAX_MARGIN: usize = 40;
const SOLID_BLOCKS: &str = "█▓▒■⬛🧱";

#[derive(Clone)]
pub struct Legend {
    handout: Handout,
    own: BTreeMap<char, u8>,
    /// Signs that stand beside every row, and count as blank.
    frame: BTreeSet<char>,
}

impl Legend {
    pub fn of(handout: Handout) -> Self {
        Self { handout, own: BTreeMap::new(), frame: BTreeSet::new() }
    }

    /// Finds each maze in its output, whatever it is drawn with, and goes by the majority.
    pub fn learn(handout: Handout, samples: &[(&Grid, Vec<&str>)]) -> Self {
        let mut votes = BTreeMap::<char, BTreeMap<u8, usize>>::new();
        let mut frame = BTreeSet::new();
        for (grid, lines) in samples {
            let cutouts = cut_all(grid, lines);
            for (glyph, cell) in symbols_in(grid, &cutouts) {
                *votes.entry(glyph).or_default().entry(cell).or_default() += 1;
            }
            frame.extend(cutouts.into_iter().flat_map(|cutout| cutout.frame));
        }
        let plain = Self::of(handout);
        let winner = |(glyph, votes): (char, BTreeMap<u8, usize>)| {
            let (cell, _) = votes.into_iter().max_by_key(|&(cell, count)| (count, Some(cell) == plain.cell(glyph)))?;
            (plain.cell(glyph) != Some(cell) && plain.may_mean(glyph, cell)).then_some((glyph, cell))
        };
        frame.retain(|&glyph| !is_frame(glyph) && plain.cell(glyph).is_none());
        Self { handout, own: votes.into_iter().filter_map(winner).collect(), frame }
    }

    /// A symbol of the handout's keeps its meaning, and one that the course replaced stays replaced. Only the
    /// path's may be floor, since a path must then be drawn with another.
    fn may_mean(&self, glyph: char, cell: u8) -> bool {
        let is = |symbol: u8| glyph == char::from(symbol);
        let is_taken = self.handout.symbols.all().into_iter().any(is);
        !is(cell) && (!is_taken || (cell == FLOOR && is(self.handout.shown(ON_PATH))))
    }

    pub fn cell(&self, glyph: char) -> Option<u8> {
        let usual = || match glyph {
            _ if glyph.is_whitespace() || self.frame.contains(&glyph) => Some(FLOOR),
            _ => SOLID_BLOCKS.contains(glyph).then_some(WALL),
        };
        self.own.get(&glyph).copied().or_else(|| self.handout.cell(glyph)).or_else(usual)
    }

    /// The cell, unless it is bare floor.
    pub fn solid(&self, glyph: char) -> Option<u8> {
        self.cell(glyph).filter(|&cell| cell != FLOOR)
    }

    /// How many times these lines hold the maze's walls, start and target, whatever stands around them.
    pub fn count(&self, grid: &Grid, lines: &[&str]) -> usize {
        let is_kept = |(&glyph, &cell): (&char, &u8)| cell == FLOOR || self.cell(glyph) == Some(cell);
        let lines = without_rules(lines);
        let all = lines.windows(grid.rows().len()).flat_map(|window| cut_out(grid, window));
        all.filter(|cells| cells.iter().zip(grid.cells()).all(is_kept)).count()
    }

    pub fn learned(&self) -> Option<String> {
        let names = Handout::FLAT.symbols.all().into_iter().zip(self.handout.symbol_names());
        let meanings = names.flat_map(|(cell, name)| {
            self.own.iter().filter(move |own| *own.1 == cell).map(move |(glyph, _)| format!("`{glyph}` for {name}"))
        });
        let all: Vec<_> = meanings.chain(self.frame.iter().map(|glyph| format!("`{glyph}` in their frame"))).collect();
        (!all.is_empty()).then(|| format!("pictures have {}", all.join(", ")))
    }
}

/// A character for each column that a line takes up on a terminal.
pub fn columns(line: &str) -> Vec<char> {
    let is_wide = |glyph: char| {
        matches!(glyph, '\u{2e80}'..='\u{d7a3}' | '\u{ff01}'..='\u{ff60}' | '\u{1f300}'..='\u{1faff}')
            || "⬛⬜⭐⭕❌❎✅⚪⚫⛔❗❓✨".contains(glyph)
    };
    let mut columns = Vec::new();
    for glyph in line.chars().filter(|&glyph| glyph != '\u{fe0f}') {
        columns.push(glyph);
        columns.extend((!glyph.is_ascii() && is_wide(glyph)).then_some(' '));
    }
    columns
}

/// Whether a glyph may frame a picture or part its cells.
pub fn is_frame(glyph: char) -> bool {
    if glyph.is_ascii() {
        return " |[](){}<>\"',:;/".contains(glyph);
    }
    pattern!(r"[─-╿\p{Ps}\p{Pe}\p{Pi}\p{Pf}｜¦‖，、：；]").is_match(glyph.encode_utf8(&mut [0; 4]))
}

/// Whether a line only runs across a picture or between its rows.
pub fn is_rule(line: &[char]) -> bool {
    let is_level = |glyph: &&char| "-=~─━═".contains(**glyph);
    line.iter().filter(is_level).count() > 1
        && line.iter().all(|glyph| is_level(&glyph) || " +|:".contains(*glyph) || ('─'..='╿').contains(glyph))
}

/// What the pictures of one maze show each symbol to mean.
fn symbols_in(grid: &Grid, pictures: &[Cutout]) -> Vec<(char, u8)> {
    let (Some(first), Some(last)) = (pictures.first(), pictures.last()) else { return Vec::new() };
    let question = meanings(grid, &first.cells).filter(|_| pictures.len() > 1);
    let result = all_orders(grid.handout().order).find_map(|order| meanings(&solve(grid, order).0, &last.cells));
    // In a result that was left unmarked, floor would seem to mean a mark.
    let is_new = |symbol: &(char, u8)| question.iter().flatten().all(|(glyph, _)| *glyph != symbol.0);
    let marks: Vec<_> = result.into_iter().flatten().filter(is_new).collect();
    question.into_iter().flatten().chain(marks).collect()
}

/// A picture that was found by its maze's shape alone.
struct Cutout {
    cells: Vec<char>,
    /// The signs that are in every row, and in no cell.
    frame: Vec<char>,
}

fn without_rules(lines: &[&str]) -> Vec<Vec<char>> {
    lines.iter().map(|line| columns(line)).filter(|line| !is_rule(line)).collect()
}

fn cut_all(grid: &Grid, lines: &[&str]) -> Vec<Cutout> {
    let lines = without_rules(lines);
    let cutout = |window: &[Vec<char>]| {
        let cells = cut_out(grid, window).into_iter().next()?;
        let is_around = |glyph: &char| {
            !glyph.is_alphanumeric() && !cells.contains(glyph) && window.iter().all(|row| row.contains(glyph))
        };
        Some(Cutout { frame: window[0].iter().copied().filter(is_around).collect(), cells })
    };
    lines.windows(grid.rows().len()).filter_map(cutout).collect()
}

/// The glyph at each cell, wherever these lines have the maze's walls, start and target in any even spacing.
fn cut_out(grid: &Grid, window: &[Vec<char>]) -> Vec<Vec<char>> {
    let Some(wall) = memchr::memchr(WALL, grid.cells()) else { return Vec::new() };
    let layouts = (1..=MAX_STRIDE).flat_map(|stride| (0..=MAX_MARGIN).map(move |margin| (margin, stride)));
    let glyph_in = |(margin, stride): (usize, usize), at: usize| {
        window[at / grid.cols()].get(margin + at % grid.cols() * stride).copied().unwrap_or(' ')
    };
    let has_walls = |&layout: &(usize, usize)| {
        let wall = glyph_in(layout, wall);
        wall != ' '
            && grid.cells().iter().enumerate().all(|(at, &cell)| (cell == WALL) == (glyph_in(layout, at) == wall))
    };
    let has_ends = |glyphs: &Vec<char>| {
        let mut ends = glyphs.iter().zip(grid.cells()).filter(|(_, cell)| [START, TARGET].contains(cell));
        ends.all(|(end, _)| *end != ' ' && glyphs.iter().filter(|glyph| *glyph == end).count() == 1)
    };
    layouts
        .filter(has_walls)
        .map(|layout| (0..grid.cells().len()).map(|at| glyph_in(layout, at)).collect())
        .filter(has_ends)
        .collect()
}

/// If each kind of cell has a glyph of its own, and only one, those pairs.
fn meanings(truth: &Grid, glyphs: &[char]) -> Option<Vec<(char, u8)>> {
    let mut pairs = Vec::new();
    for pair in glyphs.iter().copied().zip(truth.cells().iter().copied()) {
        match pairs.iter().find(|&&(glyph, cell)| glyph == pair.0 || cell == pair.1) {
            Some(&known) if known != pair => return None,
            Some(_) => {}
            None => pairs.push(pair),
        }
    }
    Some(pairs)
}

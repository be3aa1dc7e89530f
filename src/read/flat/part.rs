//! The part of an output that is about one maze. A program may go through several in one run.

use std::ops::Range;

use super::lines::{Line, lines};
use super::pictures::block::{Block, find_blocks};
use super::pictures::legend::Legend;
use super::pictures::outline;
use super::pictures::sketch::Sketch;
use crate::maze::Handout;
use crate::maze::flat::grid::{Grid, START, TARGET, WALL};
use crate::process::Recording;
use crate::read::output::{Output, Phrases, USUAL_CELLS};

const MAX_MAZES: usize = 50;
/// A program may draw the maze at every step, and only the first and last few pictures matter.
const PICTURES_AT_EACH_END: usize = 4;

pub struct Part<'a> {
    pub grid: &'a Grid,
    /// All of the output's.
    pub lines: Vec<Line>,
    pub pictures: Vec<Sketch>,
    /// The indices of its own lines that are neither blank nor in a picture.
    pub text: Vec<usize>,
    /// Where in `text` the steps are to be looked for.
    pub body: Range<usize>,
    /// Whether the lines before its first picture, and those after its last, may be about another maze.
    pub shares_head: bool,
    pub shares_tail: bool,
}

impl<'a> Part<'a> {
    pub fn about(grid: &'a Grid, output: &Output, legend: &Legend) -> Self {
        let lines = lines(output, legend);
        let mut blocks = find_blocks(lines.iter().map(|line| line.text.as_str()), legend);
        let is_near = |flaws: usize| flaws * 3 + 2 <= grid.cells().len();
        let has_ends = |block: &Block| [START, TARGET].iter().filter(|&&end| block.count(end, legend) > 0).count();
        blocks.retain(|block| {
            let flaws = || Sketch::of(block, grid, legend).flaws;
            block.is_walled(legend)
                || if has_ends(block) == 2 {
                    is_near(flaws())
                } else {
                    block.rows.len() >= grid.rows().len() && block.count(WALL, legend) > 0 && is_near(flaws())
                }
        });
        let attempts = attempts(&blocks, legend);
        let rank = |&index: &usize| {
            let blocks = &blocks[attempts[index].clone()];
            let flaws = [&blocks[0], &blocks[blocks.len() - 1]].map(|block| Sketch::of(block, grid, legend).flaws);
            let flaws = flaws[0].min(flaws[1]);
            (!is_near(flaws), is_idle(blocks, legend), flaws)
        };
        let own = (0..attempts.len().min(MAX_MAZES)).min_by_key(rank).map_or(0..0, |index| attempts[index].clone());
        let span = |block: &Block| {
            let rows = block.own_rows(legend);
            rows[0].line..rows[rows.len() - 1].line + 1
        };
        let from = own.start.checked_sub(1).map_or(0, |before| span(&blocks[before]).end);
        let until = blocks.get(own.end).map_or(lines.len(), |after| span(after).start);
        let is_kept = |index: usize| index.min(own.len() - 1 - index) < PICTURES_AT_EACH_END;
        let (mut pictures, mut is_drawn) = (Vec::new(), vec![false; lines.len()]);
        for (index, block) in blocks[own.clone()].iter().enumerate() {
            let sketch = is_kept(index).then(|| Sketch::of(block, grid, legend));
            is_drawn[sketch.as_ref().map_or_else(|| span(block), |sketch| sketch.lines.clone())].fill(true);
            pictures.extend(sketch);
        }
        let text: Vec<_> = (from..until).filter(|&at| !is_drawn[at] && !lines[at].text.trim().is_empty()).collect();
        let shares_head = blocks[..own.start].iter().any(|block| block.is_marked(legend));
        let body = body(&text, &lines, &pictures, shares_head);
        Self { grid, lines, pictures, text, body, shares_head, shares_tail: own.end < blocks.len() }
    }

    /// Whether its maze could not be drawn by chance, in few enough lines to look for it at every place.
    pub fn is_distinctive(&self) -> bool {
        const MAX_LINES: usize = 1_500;
        let (grid, walls) = (self.grid, memchr::memchr_iter(WALL, self.grid.cells()).count());
        let is_varied = grid.rows().len() > 1 && grid.cols() > 1 && walls > 2 && grid.cells().len() > walls + 3;
        is_varied && self.lines.len() <= MAX_LINES
    }

    pub fn is_ruler(&self, line: usize) -> bool {
        let is_above_picture = self.pictures.iter().any(|picture| picture.lines.start == line + 1);
        is_above_picture && self.lines[line].text.chars().all(|glyph| glyph.is_ascii_digit() || glyph == ' ')
    }

    /// The index and the text of each line where steps may be.
    pub fn body(&self) -> impl Iterator<Item = (usize, &str)> + Clone {
        self.text[self.body.clone()].iter().map(|&line| (line, self.lines[line].text.as_str()))
    }
}

/// The lines between the first and last picture, unless the steps are plainly somewhere else.
fn body(text: &[usize], lines: &[Line], pictures: &[Sketch], shares_head: bool) -> Range<usize> {
    let (Some(first), Some(last)) = (pictures.first(), pictures.last()) else { return 0..text.len() };
    let [opens, closes] = [first, last].map(|picture| text.partition_point(|&line| line < picture.lines.start));
    let with_numbers = |span: &Range<usize>| {
        text[span.clone()]
            .iter()
            .filter(|&&line| lines[line].text.contains(|glyph: char| glyph.is_ascii_digit()))
            .count()
    };
    let (before, between, after) = (0..opens, opens..closes, closes..text.len());
    let is_before = with_numbers(&before) > with_numbers(&after) && !(shares_head && pictures.len() > 1);
    let outside = if is_before { before } else { after };
    // Between two pictures that stand together there are only headings, and perhaps the start and the target.
    let has_only_headings = between.len() <= 5 && with_numbers(&between) <= 2 && last.is_marked;
    let is_elsewhere = pictures.len() == 1
        || (has_only_headings && with_numbers(&outside) > 3 * between.len())
        || (between.len() <= 1 && with_numbers(&between) == 0 && with_numbers(&outside) > 0);
    if is_elsewhere { outside } else { between }
}

/// Groups the pictures by the search that they belong to.
fn attempts(blocks: &[Block], legend: &Legend) -> Vec<Range<usize>> {
    let mut attempts: Vec<Range<usize>> = Vec::new();
    let (mut walls, mut has_marks) = (Vec::new(), false);
    for (index, block) in blocks.iter().enumerate() {
        let (own_walls, is_marked) = (outline::walls(block, legend), block.is_marked(legend));
        let is_other_maze = own_walls != walls;
        let begins = if is_marked { has_marks && is_other_maze } else { has_marks || is_other_maze };
        match attempts.last_mut() {
            Some(attempt) if !begins => (attempt.end, has_marks) = (index + 1, has_marks || is_marked),
            _ => {
                attempts.push(index..index + 1);
                has_marks = is_marked;
            }
        }
        walls = own_walls;
    }
    attempts
}

/// Whether the maze is only shown, as it is in a menu or an echo of the input.
fn is_idle(blocks: &[Block], legend: &Legend) -> bool {
    matches!(blocks, [only] if !only.is_marked(legend))
}

/// The mazes that an output shows, in order, for a program that has its own written into it.
pub fn printed_mazes(handout: Handout, recording: &Recording, phrases: &Phrases) -> Vec<Grid> {
    let legend = Legend::of(handout);
    let lines = lines(&Output::of(recording, USUAL_CELLS, phrases), &legend);
    let mut blocks = find_blocks(lines.iter().map(|line| line.text.as_str()), &legend);
    blocks.retain(|block| {
        block.is_walled(&legend) || [WALL, START, TARGET].iter().all(|&cell| block.count(cell, &legend) > 0)
    });
    let mut attempts: Vec<_> = attempts(&blocks, &legend).into_iter().map(|attempt| &blocks[attempt]).collect();
    // A maze that is shown before one that is searched is on offer. One at the end may have crashed the program.
    if attempts.iter().any(|blocks| !is_idle(blocks, &legend)) {
        let last = attempts.pop_if(|_| !recording.is_normal());
        attempts.retain(|blocks| !is_idle(blocks, &legend));
        attempts.extend(last);
    }
    let mut mazes = Vec::new();
    for blocks in attempts.into_iter().take(MAX_MAZES) {
        let maze = outline::maze(handout, &blocks[0], &blocks[blocks.len() - 1], &legend);
        mazes.extend(maze.filter(|maze| !mazes.contains(maze)));
    }
    mazes
}

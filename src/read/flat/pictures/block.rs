//! Finds the lines that together look like a maze, whatever their labels, frames and spacing.
//!
//! The rows of a picture have the same words and numbers around them, and their cells lie in one stretch
//! between those.

use super::legend::{Legend, columns, is_frame, is_rule};
use crate::maze::flat::grid::{DEAD_END, ON_PATH, START, TARGET, WALL};

#[derive(Clone)]
pub struct Row {
    pub line: usize,
    /// The column at which `glyphs` begin.
    pub indent: usize,
    pub glyphs: Vec<char>,
    /// A prompt ran on into it, so it may stand a little to one side of the others.
    pub follows_prompt: bool,
    follows_rule: bool,
}

pub struct Block {
    pub rows: Vec<Row>,
    /// Whether its rows have words or numbers beside them, so that even a row of floor can be seen.
    pub is_labelled: bool,
}

/// A line, as its words and numbers and the stretches between them.
struct Scan {
    line: usize,
    labels: Vec<Label>,
    stretches: Vec<(usize, Vec<char>)>,
    follows_prompt: bool,
    follows_rule: bool,
}

#[derive(PartialEq)]
enum Label {
    Word(String),
    Number(u32),
}

pub fn find_blocks<'a>(lines: impl Iterator<Item = &'a str>, legend: &Legend) -> Vec<Block> {
    let (mut blocks, mut group) = (Vec::new(), Vec::<Scan>::new());
    let (mut above, mut follows_rule) = (Vec::new(), false);
    for (line, text) in lines.enumerate() {
        let glyphs = columns(text);
        let is_blank = text.trim().is_empty();
        if (is_rule(&glyphs) && legend.cell('-').is_none())
            || (is_blank && group.first().is_some_and(|first| !first.labels.is_empty()))
        {
            (above, follows_rule) = (Vec::new(), !is_blank);
            if is_blank && group.len() == 1 && !group[0].has_cells(legend) {
                group = vec![Scan::of(line, &glyphs, legend)];
            }
            continue;
        }
        let scan = Scan { follows_rule: std::mem::take(&mut follows_rule), ..Scan::of(line, &glyphs, legend) };
        if group.last().is_some_and(|last| !last.is_continued_by(&scan)) {
            let prompted = after_prompt(line - 1, &above, &scan, legend).filter(|_| group.len() == 1);
            let ended = std::mem::take(&mut group);
            if prompted.is_none() || is_blank {
                blocks.extend(cut(ended, legend));
            }
            group.extend(prompted);
        }
        group.push(scan);
        above = glyphs;
    }
    blocks.extend(cut(group, legend));
    blocks
}

/// The end of a line, if that is the row above `next`.
fn after_prompt(line: usize, glyphs: &[char], next: &Scan, legend: &Legend) -> Option<Scan> {
    const MAX_PROMPT: usize = 200;
    let is_wall = |glyph: &char| legend.cell(*glyph) == Some(WALL);
    let prompt = &glyphs[..glyphs.iter().take(MAX_PROMPT).take_while(|glyph| !is_wall(glyph)).count()];
    let signs = (0..prompt.len()).filter(|&at| ":>?：".contains(prompt[at]));
    let in_last_word = prompt.iter().rposition(|&glyph| glyph.is_alphabetic() && legend.cell(glyph).is_none());
    let last_word =
        in_last_word.map(|at| at + prompt[at + 1..].iter().take_while(|glyph| glyph.is_alphabetic()).count());
    let rest = |end: usize| {
        let rest = &glyphs[end + 1..];
        Scan { follows_prompt: true, ..Scan::of(line, rest.strip_prefix(&[' ']).unwrap_or(rest), legend) }
    };
    signs
        .chain(last_word)
        .map(rest)
        .find(|row| row.is_continued_by(next) && (row.has_cells(legend) || row.label().is_some()))
}

impl Scan {
    fn of(line: usize, glyphs: &[char], legend: &Legend) -> Self {
        let is_letter = |at: usize| {
            let is_between =
                || at > 1 && glyphs[at - 2..at].iter().chain(glyphs.get(at + 1)).all(|c| c.is_alphabetic());
            glyphs[at].is_alphabetic() || (glyphs[at] == '\'' && at + 1 < glyphs.len() && is_between())
        };
        let (mut labels, mut stretches, mut at) = (Vec::new(), vec![(0, Vec::new())], 0);
        while at < glyphs.len() {
            let digits = glyphs[at..].iter().take_while(|glyph| glyph.is_ascii_digit()).count();
            let length = digits.max((at..glyphs.len()).take_while(|&at| is_letter(at)).count());
            let run = &glyphs[at..at + length.max(1)];
            at += run.len();
            if length == 0 || run.iter().all(|&glyph| legend.cell(glyph).is_some()) {
                stretches.last_mut().expect("there is always a stretch").1.extend(run);
            } else {
                let text = String::from_iter(run);
                labels.push(if digits > 0 { Label::Number(text.parse().unwrap_or(0)) } else { Label::Word(text) });
                stretches.push((at, Vec::new()));
            }
        }
        // Signs may make a sentence too, as in `s ⇝ t ✔`.
        let mut signs = glyphs.iter().filter(|&&glyph| legend.cell(glyph).is_none() && !is_frame(glyph));
        let is_sentence = signs.next().is_some_and(|first| signs.any(|sign| sign != first));
        if labels.is_empty() && is_sentence && glyphs.iter().all(|&glyph| legend.cell(glyph) != Some(WALL)) {
            labels.push(Label::Word(String::from_iter(glyphs)));
            stretches = vec![(0, Vec::new()); 2];
        }
        Self { line, labels, stretches, follows_prompt: false, follows_rule: false }
    }

    fn has_cells(&self, legend: &Legend) -> bool {
        self.stretches.iter().flat_map(|(_, glyphs)| glyphs).any(|&glyph| is_landmark(legend.cell(glyph)))
    }

    /// The row's number, if nothing else is beside it.
    fn label(&self) -> Option<u32> {
        if let [Label::Number(number)] = self.labels[..] { Some(number) } else { None }
    }

    fn is_continued_by(&self, next: &Self) -> bool {
        let is_alike =
            |pair: (&Label, &Label)| matches!(pair, (Label::Number(_), Label::Number(_))) || pair.0 == pair.1;
        match (self.label(), next.label()) {
            (Some(above), Some(below)) => below.wrapping_sub(above) == 1 || (above, below) == (9, 0),
            _ => self.labels.len() == next.labels.len() && self.labels.iter().zip(&next.labels).all(is_alike),
        }
    }
}

/// Whether a search leaves it as it is.
fn is_landmark(cell: Option<u8>) -> bool {
    matches!(cell, Some(WALL | START | TARGET))
}

/// The pictures in a run of like lines. A second start or target belongs to another picture.
fn cut(group: Vec<Scan>, legend: &Legend) -> Vec<Block> {
    let Some(first) = group.first().filter(|_| group.iter().any(|scan| scan.has_cells(legend))) else {
        return Vec::new();
    };
    let is_labelled = !first.labels.is_empty();
    let landmarks = |glyphs: &[char]| glyphs.iter().filter(|&&glyph| is_landmark(legend.cell(glyph))).count();
    let in_stretch = |&stretch: &usize| group.iter().map(|scan| landmarks(&scan.stretches[stretch].1)).sum::<usize>();
    let stretch = (0..first.stretches.len()).max_by_key(in_stretch).unwrap_or(0);
    let row = |Scan { line, mut stretches, follows_prompt, follows_rule, .. }| {
        let (indent, glyphs) = stretches.swap_remove(stretch);
        Row { line, indent, glyphs, follows_prompt, follows_rule }
    };
    let mut rows: Vec<_> = group.into_iter().map(row).collect();
    // The full stop of `1.` is no mark.
    if stretch > 0 && rows.iter().all(|row| row.glyphs.starts_with(&['.', ' '])) {
        rows.iter_mut().for_each(|row| row.glyphs[0] = ' ');
    }
    let is_ruled = rows.iter().skip(1).all(|row| row.follows_rule);
    let is_break = |row: &Row| row.is_blank() || (row.follows_rule && !is_ruled);
    let (mut starts, mut seen) = (vec![0], [None::<usize>; 2]);
    for (index, row) in rows.iter().enumerate() {
        let has = [START, TARGET].map(|cell| row.find(cell, legend).is_some());
        if let Some(twin) = (0..2).filter(|&end| has[end]).find_map(|end| seen[end]) {
            let free = seen.into_iter().flatten().max().unwrap_or(twin) + 1..=index;
            let rows_above = (starts[starts.len() - 1]..twin).rev().take_while(|&at| !rows[at].is_blank()).count();
            let is_same_maze = landmarks(&rows[twin].glyphs) == landmarks(&row.glyphs);
            let in_step = (index - rows_above).max(*free.start());
            let at_break = free.rev().find(|&at| is_break(&rows[at]));
            starts.push(at_break.unwrap_or(if is_same_maze { in_step } else { index }));
            seen = [None; 2];
        }
        seen = [0, 1].map(|end| if has[end] { Some(index) } else { seen[end] });
    }
    let mut blocks: Vec<_> =
        starts.into_iter().rev().map(|start| Block { rows: rows.split_off(start), is_labelled }).collect();
    blocks.reverse();
    blocks.retain(|block| block.count(START, legend) + block.count(TARGET, legend) > 0 || block.is_walled(legend));
    blocks
}

impl Row {
    pub fn is_blank(&self) -> bool {
        self.glyphs.iter().all(|glyph| glyph.is_whitespace())
    }

    /// The index in `glyphs` of the first such cell.
    pub fn find(&self, cell: u8, legend: &Legend) -> Option<usize> {
        self.glyphs.iter().position(|&glyph| legend.cell(glyph) == Some(cell))
    }

    fn width(&self) -> usize {
        self.glyphs.iter().rposition(|glyph| !glyph.is_whitespace()).map_or(0, |last| last + 1)
    }
}

impl Block {
    /// How many rows have such a cell.
    pub fn count(&self, cell: u8, legend: &Legend) -> usize {
        self.rows.iter().filter(|row| row.find(cell, legend).is_some()).count()
    }

    /// Whether it can be taken for a maze without knowing which.
    pub fn is_walled(&self, legend: &Legend) -> bool {
        let has = |cell| self.count(cell, legend) > 0;
        self.count(WALL, legend) > 1 && (has(START) || has(TARGET) || has(ON_PATH) || has(DEAD_END))
    }

    /// Its rows, but for banners above and below it, and the blank lines around those.
    pub fn own_rows(&self, legend: &Legend) -> &[Row] {
        let is_plain = |row: &Row| {
            let mut glyphs = row.glyphs.iter().filter(|glyph| !glyph.is_whitespace());
            let first = glyphs.clone().next();
            glyphs.all(|glyph| Some(glyph) == first)
                && [START, TARGET].iter().all(|&end| row.find(end, legend).is_none())
        };
        let widest = self.rows.iter().filter(|row| !is_plain(row)).map(Row::width).max().unwrap_or(0);
        let is_own = |row: &Row| {
            let is_banner = is_plain(row) && row.width() > widest * 3 / 2 + 2;
            !is_banner && (self.is_labelled || row.glyphs.iter().any(|&glyph| legend.solid(glyph).is_some()))
        };
        let first = self.rows.iter().position(is_own).unwrap_or(0);
        &self.rows[first..=self.rows.iter().rposition(is_own).unwrap_or(first)]
    }

    /// Whether a search has left marks in it, known ones or not.
    pub fn is_marked(&self, legend: &Legend) -> bool {
        let rows = self.own_rows(legend).iter().filter(|row| !row.follows_prompt);
        let is_mark =
            |&glyph: &char| legend.cell(glyph).map_or(!is_frame(glyph), |cell| [ON_PATH, DEAD_END].contains(&cell));
        rows.flat_map(|row| &row.glyphs).any(is_mark)
    }
}

//! Which of an output's pictures is the question and which the result, and whether one that is not found is missing.

use std::ops::Range;

use super::part::Part;
use super::pictures::legend::Legend;
use super::pictures::sketch::Sketch;
use super::steps::step::Step;
use crate::maze::flat::grid::WALL;
use crate::read::Seen;

pub struct Gallery<'a> {
    pub part: &'a Part<'a>,
    pub steps: &'a [Step],
    pub legend: &'a Legend,
    pub is_furniture: Box<dyn Fn(&str) -> bool + 'a>,
    /// Whether the program has been seen to draw a maze in a way that we can read.
    pub is_proven: bool,
}

/// What has been seen of a program's questions, or of its results. Each outweighs those before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum PictureRecord {
    Sound,
    /// One shows another maze than it was given.
    Misdrawn,
    /// One is there, and we failed to make it out.
    Misread,
}

const NAMES: [&str; 2] = ["question", "result"];

fn shows_the_maze(seen: &Seen<Vec<Sketch>>) -> bool {
    matches!(seen, Seen::Certain(all) if all.iter().any(Sketch::is_of_the_maze))
}

impl Gallery<'_> {
    /// A program that is known to draw a picture wrongly does not get the benefit of the doubt over it, and one
    /// that we are known to misread always does.
    pub fn question_and_result(&self, records: [PictureRecord; 2]) -> [Seen<Vec<Sketch>>; 2] {
        let mut pictures = self.as_they_look();
        for ((seen, record), name) in pictures.iter_mut().zip(records).zip(NAMES) {
            match record {
                PictureRecord::Misdrawn if matches!(seen, Seen::Doubtful(_)) => *seen = Seen::Absent,
                PictureRecord::Misread if !shows_the_maze(seen) => {
                    *seen = Seen::Doubtful(format!(
                        "is the {name} drawn correctly? It is laid out in a way that we cannot read"
                    ));
                }
                _ => {}
            }
        }
        pictures
    }

    /// What this output shows of them.
    pub fn records(&self) -> [PictureRecord; 2] {
        let (Self { part, legend, .. }, pictures, [before, after]) = (self, self.as_they_look(), self.places());
        let found = |place: &Range<usize>| {
            let lines = part.lines.iter().take(place.end).skip(place.start).map(|line| line.text.as_str());
            let may_look = !self.steps.is_empty() && part.is_distinctive();
            if may_look { legend.count(part.grid, &Vec::from_iter(lines)) } else { 0 }
        };
        // The question may also stand beside the result.
        let is_there = |at: usize| if at == 0 { found(&before) > 0 || found(&after) > 1 } else { found(&after) > 0 };
        [0, 1].map(|at| match &pictures[at] {
            seen if shows_the_maze(seen) => PictureRecord::Sound,
            _ if is_there(at) => PictureRecord::Misread,
            Seen::Certain(_) => PictureRecord::Misdrawn,
            _ => PictureRecord::Sound,
        })
    }

    fn first_step(&self) -> Option<usize> {
        // A line that says where the start is may come before the question, and look like a step.
        self.steps.get(1).or(self.steps.first()).map(|step| step.line)
    }

    /// The lines where each should be.
    fn places(&self) -> [Range<usize>; 2] {
        let question = self.part.pictures.first().filter(|picture| !picture.is_marked).map(|picture| picture.lines.end);
        let after = self.steps.last().map(|step| step.line + 1).or(question).unwrap_or(0);
        [0..self.first_step().unwrap_or(usize::MAX), after..usize::MAX]
    }

    fn as_they_look(&self) -> [Seen<Vec<Sketch>>; 2] {
        let pictures = &self.part.pictures[..];
        let before = |line: usize| pictures.partition_point(|picture| picture.lines.start < line);
        let (first_step, last_step) = (self.first_step(), self.steps.last().map(|step| step.line));
        let early = first_step.map_or(usize::MAX, before).min(pictures.len().saturating_sub(1)).max(1);
        let is_echoed =
            pictures.len() == 2 && self.steps.len() > 2 && first_step.map(before) == Some(2) && !pictures[1].is_marked;
        let unmarked =
            pictures.iter().take(early + usize::from(is_echoed)).take_while(|picture| !picture.is_marked).count();
        let question = match (pictures, unmarked) {
            ([], _) | ([_], 0) => 0..0,
            ([only], _) if first_step.is_some_and(|line| only.lines.start > line) => 0..0,
            _ => unmarked.max(1) - 1..unmarked.max(1),
        };
        let results = last_step.map_or(0, before).min(pictures.len().saturating_sub(1)).max(question.end);
        let (found, places) = ([&pictures[question], &pictures[results..]], self.places());
        [0, 1].map(|at| self.seen(NAMES[at], found[at], places[at].clone()))
    }

    /// `place` is the lines where the picture should be.
    fn seen(&self, name: &str, pictures: &[Sketch], place: Range<usize>) -> Seen<Vec<Sketch>> {
        let (part, grid) = (self.part, self.part.grid);
        let doubt = |line: usize| {
            Seen::Doubtful(format!(
                "is the {name} drawn correctly, from line {} of its output?",
                part.lines[line].printed + 1
            ))
        };
        let odd: Vec<_> =
            part.text.iter().copied().filter(|line| place.contains(line) && self.may_be_drawn(*line)).collect();
        let Some(first) = pictures.first() else {
            let holds_maze = |&line: &usize| part.lines[line].text.len() >= grid.cells().len() && self.has_wall(line);
            let is_room = odd.len() * 2 >= grid.rows().len() || odd.iter().any(holds_maze);
            return odd.first().filter(|_| is_room).map_or(Seen::Absent, |&line| doubt(line));
        };
        // Notes beside a picture may hide some of its rows from us.
        let is_beside =
            |&line: &usize| (line + 1 == first.lines.start || line == first.lines.end) && self.has_wall(line);
        let is_misread = !pictures.iter().any(Sketch::is_of_the_maze)
            && (odd.iter().any(is_beside) || !(self.is_proven || first.lacks_only_rows()));
        if is_misread { doubt(first.lines.start) } else { Seen::Certain(pictures.to_vec()) }
    }

    fn has_wall(&self, line: usize) -> bool {
        self.part.lines[line].text.chars().any(|glyph| self.legend.cell(glyph) == Some(WALL))
    }

    /// Whether a line is neither a step, nor furniture, nor mostly words.
    fn may_be_drawn(&self, line: usize) -> bool {
        let text = self.part.lines[line].text.trim();
        let is_step = self.steps.binary_search_by_key(&line, |step| step.line).is_ok();
        let letters = text.chars().filter(|&glyph| glyph.is_alphabetic() && self.legend.cell(glyph).is_none()).count();
        let is_drawn = letters * 2 < text.chars().count()
            || self.has_wall(line)
            || (!text.contains(' ') && text.chars().count() >= self.part.grid.cols());
        !is_step && is_drawn && !(self.is_furniture)(text)
    }
}

//! Says what a new transcript changes and whether it is right, and draws it beside the golden one.

use std::sync::{Mutex, OnceLock};

use rayon::prelude::*;

use super::goldens::{self, MAX_READ_BYTES};
use super::parts::{self, Part, name_unread};
use super::proof::{self, Style, Verdict};
use super::round::Round;
use super::{failure, paths, searches};
use crate::cases::MAX_GRADED_CELLS;
use crate::maze::{Kind, Maze};
use crate::results::{CaseResult, Change, MAX_DRAWN_CELLS, Picture, Remarks, Status};
use crate::source::decode;

/// A wording is learned from at most so many transcripts, of at most this size.
const MAX_SAMPLES: usize = 48;
const MAX_SAMPLE_BYTES: usize = 256 << 10;

pub struct Explainer<'a> {
    round: &'a Round<'a>,
    /// The cases to learn the golden files' wording from, and the solver's.
    golden_samples: Vec<String>,
    solver_samples: Vec<String>,
    /// For each kind of maze.
    handouts: [OnceLock<Style>; 2],
    learned: [OnceLock<[Style; 2]>; 2],
    /// Held while a maze that may be huge is in memory.
    huge: Mutex<()>,
}

impl<'a> Explainer<'a> {
    pub fn new(round: &'a Round, cases: &[CaseResult]) -> Self {
        let answered = cases.iter().filter(|case| case.status == Status::Passed || case.is_new());
        let solver_samples = spread(&Vec::from_iter(answered.map(|case| &case.name)));
        let golden_samples = spread(&Vec::from_iter(&round.survey.all_names));
        let (handouts, learned, huge) = Default::default();
        Self { round, golden_samples, solver_samples, handouts, learned, huge }
    }

    /// Explains the first `most` diffs, and as many of the solver's transcripts that have no golden file.
    pub fn explain_first(&self, most: usize, cases: &mut [CaseResult], draws: bool) {
        let new = cases.iter_mut().filter(|case| case.is_new() && case.renamed_from.is_none());
        let (mut changed, mut missing): (Vec<_>, Vec<_>) = new.partition(|case| case.diff.is_some());
        changed.truncate(most);
        missing.truncate(if self.has_solver() { most } else { 0 });
        changed.into_par_iter().chain(missing).for_each(|case| self.explain(case, draws && case.diff.is_some()));
    }

    /// This is an extra: a file that has just become unreadable costs only that.
    pub fn explain(&self, case: &mut CaseResult, draws: bool) {
        let (round, name) = (self.round, &case.name);
        let maze = round.suite.read_case(name, MAX_GRADED_CELLS).ok().flatten().map(|(maze, _)| maze);
        let old = case.diff.as_ref().and_then(|_| goldens::text(&round.survey.goldens.path(name), MAX_READ_BYTES));
        let new = (maze.is_some() || self.has_solver()).then(|| self.new_text(name, maze.as_ref(), MAX_READ_BYTES));
        let (old, new) = (old.as_deref(), new.flatten());
        let mut remarks = Remarks::default();
        let is_failure = [old, new.as_deref()].map(|text| text.and_then(failure::exit_code));
        match (&maze, &new) {
            (_, Some(_)) if is_failure[1].is_some() => {}
            (Some(maze), Some(new)) => {
                let new = self.read(maze, new);
                let old = old.map(|old| self.read(maze, old));
                (remarks.wrong, remarks.unchecked) = if self.has_solver() { faults(&new) } else { (None, None) };
                remarks.change = old.as_ref().map(|old| change(maze, old, &new));
                case.picture = draws.then(|| draw(maze, old.as_ref().unwrap_or(&new), &new));
            }
            _ => remarks.unchecked = self.has_solver().then(|| "it is too large to read".into()),
        }
        if new.as_ref().is_some_and(|new| new.trim().is_empty()) {
            (remarks.wrong, remarks.unchecked, remarks.change) = (Some("it is empty".into()), None, None);
        }
        if let Some((old, new)) = old.zip(new.as_deref()) {
            let spaces = goldens::without_trailing_space(old).eq(goldens::without_trailing_space(new));
            remarks.change = spaces.then_some(Change::TrailingSpace).or(failure::change(is_failure)).or(remarks.change);
        }
        if draws && case.picture.is_none() {
            case.picture = self.too_large(name, maze);
        }
        case.remarks = (remarks != Remarks::default()).then(|| Box::new(remarks));
    }

    fn has_solver(&self) -> bool {
        self.round.suite.solver.is_some()
    }

    fn new_text(&self, name: &str, maze: Option<&Maze>, most: usize) -> Option<String> {
        let bytes = self.round.start_of_new(name, maze, most + 1).ok()?;
        (bytes.len() <= most).then(|| decode(&bytes).into_owned())
    }

    fn read<'t>(&self, maze: &Maze, transcript: &'t str) -> Vec<Part<'t>> {
        let (handout, kind) = (maze.handout(), maze.kind());
        let handouts = self.handouts[kind as usize].get_or_init(|| Style::of_handout(handout));
        parts::read(maze, transcript, |maze, text| {
            let is_settled = !self.has_solver() && handouts.fits(handout, text);
            let learned = std::iter::once(kind).filter(|_| !is_settled).flat_map(|kind| self.learned(kind));
            proof::judge([handouts].into_iter().chain(learned), maze, text)
        })
    }

    /// The styles of the golden files and of the solver.
    fn learned(&self, kind: Kind) -> &[Style; 2] {
        let Round { suite, survey, .. } = self.round;
        let golden = |name: &str| goldens::text(&survey.goldens.path(name), MAX_SAMPLE_BYTES);
        // What the solver printed for a case that passed is in its golden file.
        let printed = |name: &str| match self.round.outputs.has(name) {
            true => self.new_text(name, None, MAX_SAMPLE_BYTES),
            false => golden(name).filter(|_| self.has_solver()),
        };
        let learn = |names: &[String], text: &dyn Fn(&str) -> Option<String>| {
            let sample = |name: &String| {
                let (maze, _) = suite.read_case(name, MAX_DRAWN_CELLS).ok()??;
                let is_wanted = maze.kind() == kind && (kind == Kind::Flat || maze.has_modes()) && !maze.is_several();
                let text = is_wanted.then(|| text(name))??;
                (!text.trim().is_empty() && failure::exit_code(&text).is_none()).then_some((maze, text))
            };
            let samples: Vec<_> = names.iter().filter_map(sample).collect();
            let samples: Vec<_> = samples.iter().map(|(maze, text)| (maze, text.as_str())).collect();
            Style::learn(suite.assignment.handout(kind), &samples)
        };
        self.learned[kind as usize].get_or_init(|| {
            [learn(&self.golden_samples, &golden), learn(&self.solver_samples, &printed).with_any_words()]
        })
    }

    fn too_large(&self, name: &str, maze: Option<Maze>) -> Option<Picture> {
        let _alone = self.huge.lock();
        let cells = cells(&maze.or_else(|| Some(self.round.suite.read_case(name, usize::MAX).ok()??.0))?);
        (cells > MAX_DRAWN_CELLS).then_some(Picture::TooLarge { cells })
    }
}

/// An odd step, since cases of the two kinds often take turns.
fn spread(names: &[&String]) -> Vec<String> {
    names.iter().step_by(names.len().div_ceil(MAX_SAMPLES) | 1).map(|&name| name.clone()).collect()
}

/// Why a transcript is wrong, or else why it could not be checked.
fn faults(parts: &[Part]) -> (Option<String>, Option<String>) {
    let wrong = parts.iter().find_map(|part| if let Verdict::Wrong(why) = &part.verdict { Some(why) } else { None });
    let unread = parts.iter().find_map(|part| match &part.verdict {
        Verdict::Unread(Some(why)) => {
            Some(format!("its wording has not been seen in a right answer. It may be wrong: {why}"))
        }
        Verdict::Unread(None) => Some("its answer could not be read".into()),
        _ => None,
    });
    (wrong.cloned(), unread.filter(|_| wrong.is_none()))
}

fn change(maze: &Maze, old: &[Part], new: &[Part]) -> Change {
    if old.len() != new.len() {
        return Change::Answer(format!("there were {} answers, and now there are {}", old.len(), new.len()));
    }
    let (old, new) = parts::most_telling(old, new);
    let compared = if maze.kind() == Kind::Flat { searches::change(old, new) } else { paths::change(old, new) };
    compared.unwrap_or_else(|| {
        let unread = name_unread([old, new].map(|part| matches!(part.verdict, Verdict::Unread(_))));
        Change::Unknown(unread.map_or("both are wrong".into(), |which| format!("it could not be read in {which}")))
    })
}

fn draw(maze: &Maze, old: &[Part], new: &[Part]) -> Picture {
    let (old, new) = parts::most_telling(old, new);
    match maze {
        _ if cells(maze) > MAX_DRAWN_CELLS => Picture::TooLarge { cells: cells(maze) },
        Maze::Flat(grid) => searches::draw(grid, old, new),
        Maze::Layered(puzzles) => paths::draw(puzzles, old, new),
    }
}

fn cells(maze: &Maze) -> usize {
    match maze {
        Maze::Flat(grid) => grid.cells().len(),
        Maze::Layered(puzzles) => puzzles.iter().map(|puzzle| puzzle.grid.cells.len()).max().unwrap_or(0),
    }
}

//! Learns a program's wording from its outputs for many mazes, and reads one output by it.

use std::collections::HashSet;

use super::denial::{self, Denials};
use super::fallback;
use super::figures::{self, Figure, Figures};
use super::page::{self, Page};
use super::paths::{Found, Paths};
use super::reading::{Answer, Path, Reading};
use crate::maze::layered::Grid;
use crate::process::Recording;
use crate::read::Seen;
use crate::read::output::{Claim, Output, Phrases};

pub struct Wording {
    phrases: Phrases,
    furniture: HashSet<String>,
    paths: Option<Paths>,
    figures: Figures,
    denials: Denials,
    /// Whether it has been seen to give a path that is no way out.
    goes_wrong: bool,
    learned: Vec<String>,
}

/// What a program printed, and then what it said on standard error, unless that is a crash's report.
fn output(recording: &Recording, phrases: &Phrases) -> Output {
    let mut output = Output::of(recording, phrases);
    if !recording.stderr.contains("Traceback") && !recording.stderr.contains("Exception") {
        output.lines.extend(Output::new(&recording.stderr, true, phrases).lines);
    }
    output
}

impl Wording {
    /// Words for moves are learned from the first samples whose paths turn often.
    pub fn learn(samples: &[(&Grid, &Recording)], phrases: &Phrases) -> Self {
        let outputs: Vec<_> = samples.iter().map(|(_, recording)| output(recording, phrases)).collect();
        let mut pages: Vec<_> =
            samples.iter().zip(&outputs).map(|((grid, _), output)| Page::new(grid, output)).collect();
        let furniture = page::furniture(&pages);
        pages.iter_mut().for_each(|page| page.set_furniture(&furniture));
        let paths = Paths::learn(&pages);

        let found: Vec<_> = pages.iter().map(|page| find_path(paths.as_ref(), page)).collect();
        let is_solved = |(page, found): &(&Page, &Found)| certain(found).is_some_and(|path| page.is_way_out(path));
        let solved: Vec<_> = pages.iter().zip(&found).filter(is_solved).map(|(page, _)| page).collect();
        let is_blocked = |(page, found): &(&Page, &Found)| page.best.is_none() && certain(found).is_none();
        let blocked: Vec<_> = pages.iter().zip(&found).filter(is_blocked).map(|(page, _)| page).collect();
        let denials = Denials::learn(&pages, &solved, &blocked);

        let (mut figures, mut first_figures) = (Figures::default(), None);
        for (page, found) in pages.iter().zip(&found) {
            let path = certain(found);
            if path.is_some() || (matches!(denials.read(page, false), Seen::Absent) && solved.is_empty()) {
                let printed = figures::all(page, &found.spans);
                figures.note(page, &printed, path);
                first_figures.get_or_insert(printed);
            }
        }
        let cost = first_figures.and_then(|printed| figures.describe(&printed));
        let learned = [paths.as_ref().map(Paths::describe), cost, denials.describe()].into_iter().flatten().collect();
        let goes_wrong =
            pages.iter().zip(&found).any(|(page, found)| certain(found).is_some_and(|path| !page.is_way_out(path)));
        Self { phrases: phrases.clone(), furniture, paths, figures, denials, goes_wrong, learned }
    }

    pub fn read(&self, grid: &Grid, recording: &Recording) -> Reading {
        let output = output(recording, &self.phrases);
        let mut page = Page::new(grid, &output);
        page.set_furniture(&self.furniture);
        let found = find_path(self.paths.as_ref(), &page);
        let (printed, path) = (figures::all(&page, &found.spans), certain(&found));
        let cost = self.figures.cost(&page, &printed, path);
        let estimate = self.figures.estimate(&printed, path.is_some()).map(Figure::value);
        let answer = self.answer(&page, found.path, &cost);
        Reading { answer, cost, estimate, output }
    }

    fn answer(&self, page: &Page, path: Seen<Claim<Path>>, cost: &Seen<Claim<f64>>) -> Seen<Claim<Answer>> {
        let said = |value, line| Seen::Certain(Claim { value, line });
        let both = || Seen::Doubtful("which is its answer? It gives a way out and also says that there is none".into());
        let cost = if let Seen::Certain(cost) = cost { Some(cost) } else { None };
        match (self.denials.read(page, !matches!(path, Seen::Absent)), path) {
            (Seen::Doubtful(question), _) | (_, Seen::Doubtful(question)) => Seen::Doubtful(question),
            (Seen::Certain(_), Seen::Certain(_)) => both(),
            (Seen::Absent, Seen::Certain(path)) if self.may_be_misread(page, &path.value, cost) => {
                Seen::Doubtful("is its path right? Its cost is, but its words for moves could not be learned".into())
            }
            (Seen::Absent, Seen::Certain(path)) => said(Answer::Path(path.value), path.line),
            // Beside "no path", a cost of -1, of 0 or of a huge number stands for none.
            (Seen::Certain(_), _) if cost.is_some_and(|cost| Some(cost.value) == page.best_cost()) => both(),
            (Seen::Certain(line), _) => said(Answer::NoPath, line),
            (Seen::Absent, _) => match cost {
                // A path of no moves prints as nothing.
                Some(cost) if cost.value == 0.0 => said(Answer::Path(Path::default()), cost.line),
                Some(cost) if self.goes_wrong => {
                    let path = self.paths.as_ref().and_then(|paths| paths.all_steps(page));
                    path.map_or(Seen::Absent, |path| said(Answer::Path(path), cost.line))
                }
                None if self.paths.is_some() && page.best.is_none() && denial::is_silent(page, &self.furniture) => {
                    said(Answer::Silence, page.output.lines.len().saturating_sub(1))
                }
                _ => Seen::Absent,
            },
        }
    }

    /// Known words that spell a wrong path, of another length than a right cost, may be only a part of it.
    fn may_be_misread(&self, page: &Page, path: &Path, cost: Option<&Claim<f64>>) -> bool {
        let is_right_cost =
            |cost: &Claim<f64>| Some(cost.value) == page.best_cost() && cost.value != page.cost_of(&path.moves);
        self.paths.is_none() && !page.is_way_out(path) && cost.is_some_and(is_right_cost)
    }

    pub fn learned(&self) -> Vec<String> {
        self.learned.clone()
    }
}

fn find_path(paths: Option<&Paths>, page: &Page) -> Found {
    paths.map_or_else(|| fallback::read(page), |paths| paths.read(page))
}

fn certain(found: &Found) -> Option<&Path> {
    if let Seen::Certain(path) = &found.path { Some(&path.value) } else { None }
}

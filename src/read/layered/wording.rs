//! Learns a program's wording from its outputs for many mazes, and reads one output by it.

use super::denial::Denials;
use super::figures::{self, Figure, Figures};
use super::page::Page;
use super::paths::{Found, Paths};
use super::reading::{Answer, Path, Reading};
use super::{fallback, omissions};
use crate::maze::layered::Grid;
use crate::pattern::pattern;
use crate::process::{Ending, Recording};
use crate::read::output::{Claim, Output, Phrases, within_reason};
use crate::read::tally::Tally;
use crate::read::{Rule, Seen};

pub struct Wording {
    phrases: Phrases,
    lines: Tally<String>,
    paths: Option<Paths>,
    figures: Figures,
    denials: Denials,
    /// Whether it has been seen to give a path that is no way out.
    goes_wrong: bool,
    never_gives_path: bool,
    never_gives_cost: bool,
    learned: Vec<String>,
}

/// What a program printed, and then what it said on standard error, unless that is a crash's report or a flood.
fn output(grid: &Grid, recording: &Recording, phrases: &Phrases) -> Output {
    let mut output = Output::of(recording, grid.cells.len(), phrases);
    if matches!(recording.ending, Ending::Exit(_)) && !pattern!(r"Traceback|Exception").is_match(&recording.stderr) {
        output
            .lines
            .extend(Output::new(&within_reason(&recording.stderr, grid.cells.len(), true).0, true, phrases).lines);
    }
    output
}

impl Wording {
    /// Words for moves are learned from the first samples whose paths turn often.
    pub fn learn(samples: &[(&Grid, &Recording)], phrases: &Phrases) -> Self {
        let outputs: Vec<_> = samples.iter().map(|(grid, recording)| output(grid, recording, phrases)).collect();
        let mut pages: Vec<_> =
            samples.iter().zip(&outputs).map(|((grid, _), output)| Page::new(grid, output)).collect();
        let mut lines = Tally::default();
        pages.iter().for_each(|page| lines.add(page.best.is_some(), page.lines().map(String::from)));
        pages.iter_mut().for_each(|page| page.set_furniture(&lines));
        let paths = Paths::learn(&pages);

        let found: Vec<_> = pages.iter().map(|page| find_path(paths.as_ref(), page)).collect();
        let is_solved = |(page, found): &(&Page, &Found)| certain(found).is_some_and(|path| page.is_way_out(path));
        let solved: Vec<_> = pages.iter().zip(&found).filter(is_solved).map(|(page, _)| page).collect();
        // A flood that comes only where there is no way out is a search that never ends.
        let always_floods = solved.iter().any(|page| page.output.is_flood);
        let is_blocked = |(page, found): &(&Page, &Found)| {
            page.best.is_none() && certain(found).is_none() && (always_floods || !page.output.is_flood)
        };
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
        let is_unfound = found.iter().all(|found| matches!(found.path, Seen::Absent));
        let never_gives_path = is_unfound && omissions::has_no_room_for_path(&pages);
        let never_gives_cost = paths.is_some() && omissions::has_no_cost(solved.iter().copied());
        let phrases = phrases.clone();
        Self { phrases, lines, paths, figures, denials, goes_wrong, never_gives_path, never_gives_cost, learned }
    }

    pub fn read(&self, grid: &Grid, recording: &Recording) -> Reading {
        let output = output(grid, recording, &self.phrases);
        let mut page = Page::new(grid, &output);
        page.set_furniture(&self.lines);
        let found = find_path(self.paths.as_ref(), &page);
        let (printed, path) = (figures::all(&page, &found.spans), certain(&found));
        let cost = self.figures.cost(&page, &printed, path);
        let estimate = self.figures.estimate(&printed, path.is_some()).map(Figure::claim);
        let answer = self.answer(&page, found.path, &cost);
        let line = answer.certain().map(|claim| claim.line);
        Reading {
            never_gives_cost: self.never_gives_cost && matches!(cost, Seen::Absent),
            is_lesser: line.is_some_and(|line| fallback::under_lesser_heading(&page).get(line) == Some(&true)),
            shows_maze: page.has_echo,
            rule: self.rule(&page, &answer),
            answer,
            cost,
            estimate,
            output,
        }
    }

    fn rule(&self, page: &Page, answer: &Seen<Claim<Answer>>) -> Option<Rule> {
        let Claim { value, line } = answer.certain()?;
        let is_handouts = pattern!(r"Optimal Path(?: Cost)?:|Exit (?:is )?not reachable").is_match(&page.text);
        Some(match value {
            Answer::Silence | Answer::Pathless => Rule::NoRoom,
            _ if is_handouts => Rule::HandoutsWords,
            Answer::Path(_) if self.paths.is_none() => Rule::KnownWords,
            Answer::NoPath if page.output.says_no_path(&page.output.lines[*line].to_lowercase()).is_some() => {
                Rule::KnownWords
            }
            _ => Rule::LearnedWords,
        })
    }

    fn answer(&self, page: &Page, path: Seen<Claim<Path>>, cost: &Seen<Claim<f64>>) -> Seen<Claim<Answer>> {
        let said = |value, line| Seen::Certain(Claim { value, line });
        let both = || Seen::Doubtful("which is its answer? It gives a way out and also says that there is none".into());
        let cost = cost.certain();
        match (self.denials.read(page, !matches!(path, Seen::Absent)), path) {
            (Seen::Doubtful(question), _) | (_, Seen::Doubtful(question)) => Seen::Doubtful(question),
            (_, Seen::Certain(path)) if page.output.has_gap && !page.is_way_out(&path.value) => {
                Seen::Doubtful("is its path right? It prints too much for it to be read".into())
            }
            (Seen::Certain(_), Seen::Certain(_)) => both(),
            (Seen::Absent, Seen::Certain(path)) => said(Answer::Path(path.value), path.line),
            // Beside "no path", a cost of -1, of 0 or of a huge number stands for none.
            (Seen::Certain(_), _) if cost.is_some_and(|cost| Some(cost.value) == page.best_cost()) => both(),
            (Seen::Certain(line), _) => said(Answer::NoPath, line),
            (Seen::Absent, _) if self.never_gives_path => said(Answer::Pathless, cost.map_or(0, |cost| cost.line)),
            (Seen::Absent, _) => match cost {
                // A path of no moves prints as nothing.
                Some(cost) if cost.value == 0.0 => said(Answer::Path(Path::default()), cost.line),
                Some(cost) if self.goes_wrong => {
                    let path = self.paths.as_ref().and_then(|paths| paths.all_steps(page));
                    path.map_or(Seen::Absent, |path| said(Answer::Path(path), cost.line))
                }
                None if self.paths.is_some() && page.best.is_none() && page.is_silent() => {
                    said(Answer::Silence, page.output.lines.len().saturating_sub(1))
                }
                _ => Seen::Absent,
            },
        }
    }

    pub fn learned(&self) -> Vec<String> {
        self.learned.clone()
    }
}

fn find_path(paths: Option<&Paths>, page: &Page) -> Found {
    paths.map_or_else(|| fallback::read(page), |paths| paths.read(page))
}

fn certain(found: &Found) -> Option<&Path> {
    found.path.certain().map(|path| &path.value)
}

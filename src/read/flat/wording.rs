//! Learns how one program says things, and reads its outputs by that.

use tiny_sort::stable::sort_by_key;

use super::endings::{Endings, Remark, is_handouts_last_word};
use super::part::Part;
use super::pictures::legend::{Legend, columns, is_rule};
use super::pictures::sketch::Sketch;
use super::question_and_result::{Gallery, PictureRecord};
use super::reading::Reading;
use super::steps::events::Search;
use super::steps::phrases;
use super::steps::step::{Placing, Step};
use super::style::Style;
use crate::maze::Handout;
use crate::maze::flat::grid::Grid;
use crate::maze::flat::search::solve;
use crate::process::Recording;
use crate::read::output::{Output, Phrases, shorten};
use crate::read::tally::Tally;
use crate::read::{Rule, Seen};

/// Learning takes the smallest mazes, and no more of them than this.
const MAX_SAMPLES: usize = 60;
const MAX_SAMPLE_BYTES: usize = 128 << 10;

pub struct Wording {
    phrases: Phrases,
    legend: Legend,
    style: Style,
    endings: Endings,
    lines: Tally<String>,
    /// Whether its way of drawing has been seen to give a maze's walls, start and target.
    draws_mazes: bool,
    /// How its questions, and its results, have turned out.
    records: [PictureRecord; 2],
    /// Whether, on some maze, neither its steps nor its result are the true search's.
    goes_wrong: bool,
}

impl Wording {
    pub fn learn(handout: Handout, samples: &[(&Grid, &Output)], phrases: &Phrases) -> Self {
        let mut samples = samples.to_vec();
        sort_by_key(&mut samples, |(grid, _)| grid.cells().len());
        let mut bytes = 0;
        let has_room = |(_, output): &&(&Grid, &Output)| {
            bytes += output.lines.iter().map(String::len).sum::<usize>();
            bytes <= MAX_SAMPLE_BYTES
        };
        let small = samples.iter().take_while(has_room).count();
        samples.truncate(small.clamp(1, MAX_SAMPLES));

        let parts_by = |legend: &Legend| -> Vec<_> {
            samples.iter().map(|&(grid, output)| Part::about(grid, output, legend)).collect()
        };
        let mut parts = parts_by(&Legend::of(handout));
        let legend = learn_legend(handout, &parts);
        if legend.learned().is_some() {
            parts = parts_by(&legend);
        }
        let style = Style::learn(handout, &parts, phrases);
        let (endings, lines) = (Endings::default(), tally_lines(&parts));
        let draws_mazes = parts.is_empty() || parts.iter().flat_map(|part| &part.pictures).any(Sketch::is_of_the_maze);
        let mut wording = Self {
            phrases: phrases.clone(),
            legend,
            style,
            endings,
            lines,
            draws_mazes,
            records: [PictureRecord::Sound; 2],
            goes_wrong: false,
        };
        for (part, (grid, output)) in parts.iter().zip(&samples) {
            let (search, steps) = (Search::new(grid, wording.style.order), wording.style.steps(part).0);
            let placing = Placing::of(&steps, &search);
            let has_true_steps = !steps.is_empty()
                && placing.events.len() == steps.len()
                && placing.first_hidden_advance(&search).is_none();
            let shown = wording.gallery(part, &steps).records();
            wording.records = [0, 1].map(|place| wording.records[place].max(shown[place]));
            let has_result = part.pictures.len() > 1 || part.pictures.iter().any(|picture| picture.is_marked);
            let has_true_result = part.pictures.iter().any(|picture| picture.shows(&search.marked));
            wording.goes_wrong |= has_result && !has_true_result && !has_true_steps && !steps.is_empty();
            // A result with no marks in it shows nothing, and an output with none may have been cut short.
            let is_trivial = search.marked == **grid && search.reaches_target;
            if (has_result && has_true_result && !is_trivial) || (has_true_steps && (has_result || output.finished)) {
                let remarks = wording.remarks(part, &steps);
                wording.endings.learn(search.reaches_target, &remarks);
            }
        }
        wording
    }

    pub fn read(&self, grid: &Grid, recording: &Recording) -> Reading {
        self.read_output(grid, Output::of(recording, grid.cells().len(), &self.phrases))
    }

    pub fn read_output(&self, grid: &Grid, output: Output) -> Reading {
        let part = Part::about(grid, &output, &self.legend);
        let (steps, unread) = self.style.steps(&part);
        let remarks = self.remarks(&part, &steps);
        let gives_up = self.endings.gives_up(&remarks, &output, solve(grid, grid.handout().order).1);
        let arrives = self.endings.arrives(&remarks, &output, matches!(gives_up, Seen::Certain(_)));
        let [questions, results] = self.gallery(&part, &steps).question_and_result(self.records);
        let first_step = steps.iter().find(|step| step.phrase.is_some() || step.line > steps[0].line).or(steps.first());
        let early = part.text.iter().take_while(|&&line| first_step.is_some_and(|step| line < step.line));
        let notation = self.style.notation();
        let may_explain_cells = (0..first_step.map_or(0, |step| step.line))
            .find(|&line| notation.may_be_announced_by(&part.lines[line].text));
        let named = early.map(|&line| (phrases::ends(&part.lines[line].text), line));
        let ends = [0, 1].map(|end| named.clone().filter_map(|(ends, line)| Some((ends[end]?, line))).last());
        Reading {
            questions,
            ends,
            may_explain_cells,
            notation,
            trace: self.trace(&part, &steps, unread, &output),
            steps,
            arrives,
            gives_up,
            results,
            lines: part.lines,
            output,
        }
    }

    /// How far the steps can be trusted where they leave the true search. `others` are the lines among them.
    fn trace(&self, part: &Part, steps: &[Step], others: Vec<usize>, output: &Output) -> Seen<Rule> {
        let unread =
            others.into_iter().find(|&line| !self.is_furniture(&part.lines[line].text) && !part.is_ruler(line));
        let search = Search::new(part.grid, self.style.order);
        let placing = Placing::of(steps, &search);
        let astray = steps.get(placing.events.len());
        // Where every line was read, a step that is about the right move can be held to its details.
        let is_last_word = |line: usize| {
            steps.last().is_some_and(|last| line > last.line) && is_handouts_last_word(&part.lines[line].text)
        };
        let is_all_read = unread.is_none_or(is_last_word);
        let due = placing.last().unwrap_or(0)..search.events.len().min(placing.last().unwrap_or(0) + 2);
        let has_false_detail =
            is_all_read && astray.is_some_and(|step| due.into_iter().any(|at| step.is_about(&search, at)));
        let is_handouts = |step: &Step| step.phrase.is_some();
        // Beside a right result, a program that is never wrong has more likely been misread.
        let may_be_wrong = self.goes_wrong || !part.pictures.iter().any(|picture| picture.shows(&search.marked));
        match astray.map(|step| step.line).or(unread).or(steps.last().map(|step| step.line)) {
            _ if output.has_gap => Seen::Doubtful("are its steps right? It prints too much for them to be read".into()),
            None => Seen::Absent,
            _ if steps.iter().any(is_handouts) && astray.map_or(unread.is_none(), is_handouts) => {
                Seen::Certain(Rule::HandoutsWords)
            }
            _ if self.style.is_proven() && (may_be_wrong || has_false_detail) => Seen::Certain(Rule::LearnedWords),
            Some(line) => {
                let line = part.lines[line].printed + 1;
                Seen::Doubtful(format!("its steps could not be read, from line {line} of its output"))
            }
        }
    }

    pub fn learned(&self) -> Vec<String> {
        let all = self.style.learned().into_iter().chain(self.endings.learned()).chain(self.legend.learned());
        all.map(|line| shorten(&line, 120)).collect()
    }

    fn gallery<'a>(&'a self, part: &'a Part, steps: &'a [Step]) -> Gallery<'a> {
        let is_furniture = Box::new(|text: &str| self.is_furniture(text));
        Gallery { part, steps, legend: &self.legend, is_furniture, is_proven: self.draws_mazes }
    }

    fn is_furniture(&self, text: &str) -> bool {
        self.lines.is_constant(&text.trim().to_owned()) || is_rule(&columns(text))
    }

    fn remarks<'a>(&self, part: &'a Part, steps: &[Step]) -> Vec<Remark<'a>> {
        /// How many lines at the end may hold the last word, where there are no steps to go by.
        const LAST_FEW: usize = 3;
        /// Of a long trace, the middle has nothing to add.
        const MAX_AT_EACH_END: usize = 500;
        let telling: Vec<_> = steps.iter().filter(|step| !step.claims.is_empty()).map(|step| step.line).collect();
        let last_few = || part.text.get(part.body.end.saturating_sub(LAST_FEW).max(part.body.start)).copied();
        let (first_picture, last_picture) = (part.pictures.first(), part.pictures.last());
        let late = match telling[..] {
            [.., before_last, _] => before_last + 1,
            [only] => only,
            [] => last_few().into_iter().chain(last_picture.map(|picture| picture.lines.end)).min().unwrap_or(0),
        };
        let from = first_picture
            .filter(|picture| part.shares_head && !picture.is_marked)
            .map_or(0, |picture| picture.lines.start);
        let end = last_picture.filter(|_| part.shares_tail).map_or(usize::MAX, |picture| picture.lines.end);
        let is_near_end = |index: usize| index.min(part.text.len() - 1 - index) < MAX_AT_EACH_END;
        let remark = |line: usize| {
            let text = &part.lines[line].text;
            let is_step = steps.binary_search_by_key(&line, |step| step.line).is_ok();
            Remark {
                sentence: self.style.sentence(part, line),
                text,
                is_step,
                is_late: line >= late,
                may_be_heading: line >= end,
            }
        };
        part.text
            .iter()
            .enumerate()
            .filter(|&(index, &line)| line >= from && is_near_end(index))
            .map(|(_, &line)| remark(line))
            .collect()
    }
}

/// Looks for symbols of the program's own only where the handout's do not explain its pictures.
fn learn_legend(handout: Handout, parts: &[Part]) -> Legend {
    const MAX_MAZES: usize = 8;
    let is_unexplained = |part: &&Part| {
        let grid = part.grid;
        let is_known = |picture: &Sketch| {
            picture.is_of_the_maze()
                && picture.differences(grid).all(|place| place.found.is_some_and(|(_, cell)| cell.is_some()))
        };
        part.is_distinctive() && !matches!(&part.pictures[..], [first, .., last] if first.shows(grid) && is_known(last))
    };
    let samples = parts.iter().rev().filter(is_unexplained).take(MAX_MAZES);
    let samples: Vec<_> =
        samples.map(|part| (part.grid, part.lines.iter().map(|line| line.text.as_str()).collect())).collect();
    Legend::learn(handout, &samples)
}

fn tally_lines(parts: &[Part]) -> Tally<String> {
    // Where no picture can be read, several mazes of one run share all their lines.
    let is_telling = parts.iter().any(|part| !part.pictures.is_empty() || part.text.len() != parts[0].text.len());
    let mut lines = Tally::default();
    for part in parts.iter().filter(|_| is_telling) {
        lines.add(true, part.text.iter().map(|&line| part.lines[line].text.trim().to_owned()));
    }
    lines
}

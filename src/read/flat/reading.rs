//! What a program printed for one flat maze, with its wording taken away.

use std::collections::HashSet;

use super::lines::Line;
use super::pictures::sketch::Sketch;
use super::steps::cells::Notation;
use super::steps::step::Step;
use crate::maze::flat::grid::Position;
use crate::read::output::{Output, shorten};
use crate::read::{Rule, Seen};
use crate::results::Excerpt;

/// A line is given as a number, which `quote` and `excerpt` turn into text.
pub struct Reading {
    /// The picture before the steps, as a list of one.
    pub questions: Seen<Vec<Sketch>>,
    /// Where it says that the start and the target are, in the numbers that it wrote, and on which line.
    pub ends: [Option<(Position, usize)>; 2],
    pub notation: Notation,
    /// Where its notation is not the handout's, a line before the steps that may announce that, in any language.
    pub may_explain_cells: Option<usize>,
    /// With the cells that the program means.
    pub steps: Vec<Step>,
    /// Whether `steps` are all its steps and are what it means, and by which rule. They may be right even if not.
    pub trace: Seen<Rule>,
    pub arrives: Option<usize>,
    pub gives_up: Seen<usize>,
    /// The pictures after the steps. A program may draw the path again by itself.
    pub results: Seen<Vec<Sketch>>,
    pub(super) lines: Vec<Line>,
    pub(super) output: Output,
}

impl Reading {
    /// Whether the program ended normally. If not, what is missing is the fault of that.
    pub fn is_finished(&self) -> bool {
        self.output.finished
    }

    /// Whether it printed so much that some of its search was not read.
    pub fn may_lack_steps(&self) -> bool {
        let has_last_word = self.arrives.is_some() || matches!(self.gives_up, Seen::Certain(_));
        self.output.has_gap || (self.output.is_flood && !has_last_word)
    }

    /// Whether it has every line in which `other` tells of a step, as a fixed text would.
    pub fn repeats_steps_of(&self, other: &Self) -> bool {
        let lines: HashSet<_> = self.lines.iter().map(|line| &line.text).collect();
        other.steps.iter().all(|step| lines.contains(&other.lines[step.line].text))
    }

    pub fn quote(&self, line: usize) -> String {
        shorten(self.lines[line].text.trim(), 100)
    }

    pub fn excerpt(&self, line: usize) -> Excerpt {
        self.output.excerpt(self.lines[line].printed)
    }
}

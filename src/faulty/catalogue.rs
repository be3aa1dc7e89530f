//! The mistakes that students make, of both kinds, and whether a maze shows one.

use strum::EnumMessage;

use super::{flat, layered};
use crate::maze::plan::Plan;
use crate::maze::{Handout, Kind, Maze, blank_lines_above_rows, case_text};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mistake {
    Flat(flat::Mistake),
    Layered(layered::Mistake),
}

impl Mistake {
    pub fn possible_under(handout: Handout) -> Vec<Self> {
        match handout.kind {
            Kind::Flat => flat::Mistake::possible_under(handout).map(Self::Flat).collect(),
            Kind::Layered => layered::Mistake::possible_under(handout).map(Self::Layered).collect(),
        }
    }

    /// Under some costs no small maze shows it.
    pub fn may_be_harmless(self) -> bool {
        self == Self::Layered(layered::Mistake::FewestMoves)
    }

    pub fn needs_blank_lines(self) -> bool {
        self == Self::Layered(layered::Mistake::BlankLines)
    }

    pub fn name(self) -> String {
        match self {
            Self::Flat(mistake) => mistake.to_string(),
            Self::Layered(mistake) => mistake.to_string(),
        }
    }

    /// What a solver with it does.
    pub fn description(self) -> &'static str {
        let comment = match self {
            Self::Flat(mistake) => mistake.get_documentation(),
            Self::Layered(mistake) => mistake.get_documentation(),
        };
        comment.unwrap_or_default()
    }
}

/// A maze as a program is given it.
#[derive(Clone)]
pub struct Specimen {
    pub handout: Handout,
    pub plan: Plan,
    /// How many stand above each row.
    pub blank_lines: Vec<usize>,
}

impl Specimen {
    /// `text` is what `maze` was read from. A dialogue gives its first maze.
    pub fn new(maze: &Maze, text: &str) -> Self {
        let (handout, plan) = (maze.handout(), maze.plan());
        let has_any = handout.layout.allows_blank_lines();
        let mut blank_lines = if has_any { blank_lines_above_rows(&handout.into(), text) } else { Vec::new() };
        blank_lines.resize(plan.size[0] * plan.size[1], 0);
        Self { handout, plan, blank_lines }
    }

    /// With no blank lines.
    pub fn of(handout: Handout, plan: Plan) -> Self {
        Self { handout, blank_lines: vec![0; plan.size[0] * plan.size[1]], plan }
    }

    pub fn text(&self) -> String {
        case_text(self.handout, &self.plan, |row| self.blank_lines[row])
    }

    /// Those of `mistakes` that make a solver go wrong here.
    pub fn exposes(&self, mistakes: &[Mistake]) -> Vec<Mistake> {
        let Self { handout, ref plan, ref blank_lines } = *self;
        let right = std::cell::LazyCell::new(|| flat::Search::right(handout, plan));
        let best = std::cell::LazyCell::new(|| layered::best_path(handout, plan).map(|moves| handout.cost_of(&moves)));
        let shows = |mistake: &Mistake| match mistake {
            Mistake::Flat(mistake) => mistake.shows(handout, plan, &right),
            Mistake::Layered(mistake) => mistake.shows(handout, plan, blank_lines, *best),
        };
        mistakes.iter().copied().filter(shows).collect()
    }
}

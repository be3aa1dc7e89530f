//! What a judge makes of a reading.

use crate::results::{Finding, Picture};

/// Whether one thing is true of an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    True,
    False,
    /// The reading does not show it for certain.
    Unknown,
    /// Another mistake leaves nothing to ask.
    Moot,
}

impl From<bool> for Fact {
    fn from(holds: bool) -> Self {
        if holds { Self::True } else { Self::False }
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Facts {
    Flat(FlatFacts),
    Layered(LayeredFacts),
}

#[derive(Clone, Copy, Debug)]
pub struct FlatFacts {
    /// It searches the maze, and is right about whether the target can be reached.
    pub search: Fact,
    /// What it says of the start and the target is true.
    pub ends: Fact,
    pub question: Fact,
    pub steps: Fact,
    pub result: Fact,
    /// It worked on the maze that it was given.
    pub reads_maze: Fact,
}

#[derive(Clone, Copy, Debug)]
pub struct LayeredFacts {
    /// It gives a way out, or rightly says that there is none.
    pub way_out: Fact,
    /// It gives its path's cost, or a fair estimate.
    pub cost: Fact,
    pub shortest: Fact,
}

#[derive(Clone)]
pub struct Judgement {
    /// Whether an answer could be read at all.
    pub answered: bool,
    pub findings: Vec<Finding>,
    /// A plain question that a person must answer.
    pub doubt: Option<String>,
    pub facts: Facts,
    pub picture: Option<Picture>,
}

impl Judgement {
    pub fn is_right(&self) -> bool {
        self.answered && self.findings.is_empty() && self.doubt.is_none()
    }

    /// Whether a right answer also leaves no marks open.
    pub fn is_wholly_right(&self) -> bool {
        self.is_right() && !matches!(self.facts, Facts::Layered(LayeredFacts { cost: Fact::Unknown, .. }))
    }

    /// A flat program may answer a maze of its own instead, and a layered one may give a cost but no path that we can read.
    pub fn answers_its_maze(&self) -> bool {
        match self.facts {
            Facts::Flat(facts) => self.answered && facts.reads_maze == Fact::True,
            Facts::Layered(facts) => self.answered || (self.doubt.is_some() && facts.cost == Fact::True),
        }
    }
}

//! What a judge makes of a reading.

use crate::faulty::Slip;
use crate::maze::flat::direction::Order;
use crate::maze::{Criterion, Kind};
use crate::read::Rule;
use crate::results::{Finding, Picture};

/// Whether one thing is true of an answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fact {
    True,
    False,
    /// It says the thing twice, once rightly and once wrongly.
    Mixed,
    /// The program never says it, on any maze.
    LeftOut,
    /// The reading does not show it for certain.
    Unknown,
    /// Another mistake leaves nothing to ask, or the assignment does not ask it.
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

impl LayeredFacts {
    pub fn all(fact: Fact) -> Self {
        Self { way_out: fact, cost: fact, shortest: fact }
    }
}

impl Facts {
    /// For a run that was never made.
    pub fn unknown(kind: Kind) -> Self {
        let it = Fact::Unknown;
        match kind {
            Kind::Flat => {
                Self::Flat(FlatFacts { search: it, ends: it, question: it, steps: it, result: it, reads_maze: it })
            }
            Kind::Layered => Self::Layered(LayeredFacts::all(it)),
        }
    }
}

/// Something known of the program, which bears on what the facts of one of its runs are evidence of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caveat {
    /// What seems wrong may be our doing.
    Unproved,
    /// It is right when given its input in another form, so a missing answer is its own doing.
    WantsOtherInput,
    /// Its right answers may not be its author's work for this assignment.
    MayNotBeEarned,
    /// The maze is written into it.
    HardCoded,
    /// It has code to open a file, though it never read ours.
    MayReadFiles,
    /// It could not be tried on other mazes, so its search may be a fixed text.
    MayBeRecited,
    /// Its search is a fixed text.
    Recited,
    /// It is right until the start and the target are moved.
    EndsMayBeConstants,
}

/// One mistake from the catalogue of faulty solvers, which would account for a failure.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cause {
    Order(Order),
    Slip(Slip),
    /// The path's last move is left out, or its first.
    MoveLeftOut {
        is_last: bool,
    },
    /// The cost counts the cells on the path, not its moves.
    CountsCells,
}

/// What a judge is told besides the maze and the reading.
#[derive(Clone, Copy, Default)]
pub struct Brief<'a> {
    /// What the assignment does not ask for.
    pub unasked: &'a [Criterion],
    /// Those that hold for all the program's runs, and so may be named.
    pub causes: &'a [Cause],
}

impl Brief<'_> {
    pub fn asks(self, criterion: Criterion) -> bool {
        !self.unasked.contains(&criterion)
    }
}

/// How near one output comes to solving its maze.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Progress {
    #[default]
    Nothing,
    /// It gives an answer, which may be about no maze at all.
    Answers,
    Estimates,
    /// It shows the maze, or its true cost.
    Knows,
    /// It searches this maze, rightly or not.
    Works,
    Right,
}

/// What one run shows of whether the program got our maze, and whether we can read it.
#[derive(Clone, Copy, Default)]
pub struct Signs {
    pub shows_maze: bool,
    /// It draws a question, whether or not that is our maze.
    pub draws: bool,
    /// A hash of whatever answer, or part of one, was read.
    pub answer: Option<u64>,
    /// Whether a layered answer has a path, calls it one that need not be the best, and has an estimate besides.
    pub has_path: bool,
    pub is_lesser: bool,
    pub estimates: bool,
    /// It was read as right, about something that cannot be got right by luck.
    pub is_control: bool,
    /// A cause that holds for all its runs accounts for this one.
    pub is_explained: bool,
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
    /// Each of these would account for its findings. A diagnosis keeps those that hold for all the program's runs.
    pub causes: Vec<Cause>,
    pub progress: Progress,
    pub signs: Signs,
    pub read_by: Option<Rule>,
}

impl Judgement {
    pub fn is_right(&self) -> bool {
        self.answered && self.findings.is_empty() && self.doubt.is_none()
    }

    /// Whether a right answer also has all its parts.
    pub fn is_wholly_right(&self) -> bool {
        let is_lacking = |fact| matches!(fact, Fact::Unknown | Fact::LeftOut);
        self.is_right() && !matches!(self.facts, Facts::Layered(it) if is_lacking(it.cost) || is_lacking(it.way_out))
    }
}

pub(super) fn hash_of(answer: impl std::hash::Hash) -> u64 {
    use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
    BuildHasherDefault::<DefaultHasher>::default().hash_one(answer)
}

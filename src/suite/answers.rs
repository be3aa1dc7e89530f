//! What a transcript answers. This is the suite's only use of `read` and `judge`.

pub use crate::judge::flat::draw::drawing as flat_drawing;
use crate::judge::flat::draw::printed_route;
pub use crate::judge::layered::draw::{cell, drawing as layered_drawing, route};
use crate::judge::{self, Judgement};
use crate::maze::flat::search::solve;
use crate::maze::layered::grid::Direction;
use crate::maze::layered::is_suboptimal;
use crate::maze::{Handout, Maze};
use crate::process::{Ending, Recording};
use crate::read::output::Phrases;
use crate::read::{self, Reading, Sample, Wording};
use crate::results::{Cell, Finding, Mistake, Route};

/// What was read for certain in one transcript.
#[derive(Clone, Default)]
pub struct Answer {
    /// Whether an answer was read, and nothing about it is in doubt.
    pub is_sure: bool,
    /// What it says that is false.
    pub mistakes: Vec<Finding>,
    /// What the handout asks for and it leaves out.
    pub omissions: Vec<Finding>,
    /// A layered answer's moves. `Some(None)` says that there is no way out.
    pub path: Option<Option<Vec<Direction>>>,
    pub cost: Option<f64>,
    /// A flat answer's steps.
    pub search: Route,
    /// The first wrong cell in a flat answer's pictures.
    pub misdrawn: Option<Cell>,
}

/// Reads transcripts in one wording.
pub struct Reader(Wording);

impl Reader {
    pub fn learn(handout: Handout, transcripts: &[(&Maze, &str)]) -> Self {
        let recordings: Vec<_> = transcripts.iter().map(|(_, text)| recording(text)).collect();
        let samples: Vec<_> =
            transcripts.iter().zip(&recordings).map(|(&(maze, _), recording)| Sample { maze, recording }).collect();
        Self(Wording::learn(handout, &samples, &Phrases::default()))
    }

    pub fn read(&self, maze: &Maze, transcript: &str) -> Answer {
        let recording = recording(transcript);
        let read = || self.0.read(Sample { maze, recording: &recording });
        let reading = read();
        let Judgement { answered, mut findings, doubt, signs, .. } =
            judge::diagnose(&[maze], |_| read(), &[]).remove(0);
        if signs.is_lesser || is_suboptimal(transcript) {
            findings.retain(|finding| finding.kind != Mistake::NotShortest);
        }
        let (mistakes, omissions) = findings.into_iter().partition(|finding| finding.printed.is_some());
        let mut answer = Answer { is_sure: answered && doubt.is_none(), mistakes, omissions, ..Answer::default() };
        match (&reading, maze) {
            (Reading::Layered(reading), _) => {
                answer.path = reading.answer.certain().and_then(|claim| match &claim.value {
                    read::layered::Answer::Path(path) => Some(Some(path.moves.clone())),
                    read::layered::Answer::NoPath => Some(None),
                    _ => None,
                });
                answer.cost = reading.cost();
            }
            (Reading::Flat(reading), Maze::Flat(grid)) => {
                answer.search = printed_route(grid, reading);
                let solved = solve(grid, grid.handout().order).0;
                let wrong_cell = [(&reading.questions, grid), (&reading.results, &solved)]
                    .into_iter()
                    .find_map(|(pictures, truth)| pictures.certain()?.first()?.differences(truth).next());
                answer.misdrawn = wrong_cell.map(|difference| judge::flat::draw::cell(difference.at));
            }
            _ => {}
        }
        answer
    }
}

fn recording(transcript: &str) -> Recording {
    Recording::of_bytes(Ending::Exit(0), transcript.as_bytes(), &[], Vec::new(), &[])
}

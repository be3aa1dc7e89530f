//! Recordings become readings. It knows text and the mazes that were given, and no findings or criteria.

pub mod flat;
pub mod layered;
pub mod menu;
pub mod output;
mod rule;
mod seen;
pub mod shape;
mod tally;

pub use rule::Rule;
pub use seen::Seen;

use crate::maze::{Handout, Kind, Maze};
use crate::process::Recording;
use output::{Output, Phrases};

/// A maze, and what a program did with it.
#[derive(Clone, Copy)]
pub struct Sample<'a> {
    pub maze: &'a Maze,
    pub recording: &'a Recording,
}

/// How one program says things.
pub enum Wording {
    Flat(Box<flat::Wording>),
    Layered(Box<layered::Wording>),
}

pub enum Reading {
    Flat(flat::Reading),
    Layered(layered::Reading),
}

impl Wording {
    /// Where the samples are too few or too often wrong to learn from, the known phrases decide.
    pub fn learn<'a>(handout: Handout, samples: &[Sample<'a>], phrases: &Phrases) -> Self {
        match handout.kind {
            Kind::Flat => {
                let output = |sample: &Sample<'a>| {
                    Some((
                        sample.maze.flat()?,
                        Output::of(sample.recording, sample.maze.flat()?.cells().len(), phrases),
                    ))
                };
                let outputs: Vec<_> = samples.iter().filter_map(output).collect();
                let samples: Vec<_> = outputs.iter().map(|(grid, output)| (*grid, output)).collect();
                Self::Flat(Box::new(flat::Wording::learn(handout, &samples, phrases)))
            }
            Kind::Layered => {
                let samples: Vec<_> =
                    samples.iter().filter_map(|sample| Some((sample.maze.layered()?, sample.recording))).collect();
                Self::Layered(Box::new(layered::Wording::learn(&samples, phrases)))
            }
        }
    }

    pub fn read(&self, Sample { maze, recording }: Sample) -> Reading {
        match (self, maze) {
            (Self::Flat(wording), Maze::Flat(grid)) => Reading::Flat(wording.read(grid, recording)),
            (Self::Layered(wording), Maze::Layered(puzzles)) => {
                Reading::Layered(wording.read(&puzzles[0].grid, recording))
            }
            _ => unreachable!("a class has mazes of one kind"),
        }
    }

    /// What was learned, as lines for a person. None quotes a maze.
    pub fn learned(&self) -> Vec<String> {
        match self {
            Self::Flat(wording) => wording.learned(),
            Self::Layered(wording) => wording.learned(),
        }
    }
}

//! Reads what a program printed for a flat maze.

pub mod attempt;
pub mod printed_picture;
pub mod printed_step;
pub mod trail;

use super::output::{Output, Phrases};
use crate::maze::Handout;
use crate::maze::flat::Grid;
use crate::record::Recording;

pub struct Wording {
    phrases: Phrases,
}

pub struct Reading {
    pub output: Output,
}

impl Wording {
    pub fn learn(_: Handout, _: &[(&Grid, &Output)], phrases: &Phrases) -> Self {
        Self { phrases: phrases.clone() }
    }

    pub fn read(&self, _: &Grid, recording: &Recording) -> Reading {
        Reading { output: Output::of(recording, &self.phrases) }
    }

    pub fn learned(&self) -> Vec<String> {
        Vec::new()
    }
}

/// The mazes that an output shows, in order, for a program that has its own written into it.
pub fn printed_mazes(handout: Handout, recording: &Recording, phrases: &Phrases) -> Vec<Grid> {
    let attempts = attempt::Attempt::read_all(&Output::of(recording, phrases));
    let pictures = attempts.iter().filter_map(|attempt| attempt.question.as_ref().or(attempt.result.as_ref()));
    pictures.filter_map(|picture| Some(picture.mazes(Default::default()).next()?.under(handout))).collect()
}

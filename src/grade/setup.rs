//! What is the same for every submission of a class.

use std::path::PathBuf;

use super::cases::Case;
use super::lessons;
use crate::maze::{Handout, Kind};
use crate::read::output::Phrases;

pub struct Class {
    pub handout: Handout,
    pub cases: Vec<Case>,
    pub lessons: Vec<Case>,
    pub are_built_in: bool,
    pub phrases: Phrases,
    pub shrink: bool,
    /// More that programs may read, and what they must not: the cases, the settings, the results.
    pub readable: Vec<PathBuf>,
    pub secrets: Vec<PathBuf>,
}

impl Class {
    /// `cases` is not empty, and all of one kind.
    pub fn new(cases: Vec<Case>, are_built_in: bool) -> Self {
        let handout = cases[0].maze.handout();
        Self {
            handout,
            lessons: lessons::for_cases(handout, &cases),
            cases,
            are_built_in,
            phrases: Phrases::default(),
            shrink: false,
            readable: Vec::new(),
            secrets: Vec::new(),
        }
    }

    pub fn kind(&self) -> Kind {
        self.handout.kind
    }

    pub fn case_count(&self) -> usize {
        self.cases.len()
    }
}

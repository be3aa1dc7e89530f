//! Whether a program's losses can be shown to be its own: it got our mazes, and we can read it.

use std::collections::HashSet;

use super::judgement::Judgement;
use crate::read::Rule;

/// Why we can read a program.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Proof {
    /// The run with this index was read as right, on a maze that cannot be got right by luck.
    Control(usize),
    /// One cause accounts for all its runs.
    Cause,
    HandoutsWords,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unproved {
    /// Nothing like an answer was read, on any maze.
    NoAnswer,
    /// Its answer is the same whatever the maze, so it may never have got ours.
    SameAnswer,
    /// It draws mazes, and never the one that it was given.
    OtherMazes,
    /// Its wording is its own, and was never seen to say anything right.
    NeverRight,
}

/// Takes all of one script's runs, each on another maze.
pub fn proof<'a>(runs: impl Iterator<Item = &'a Judgement> + Clone) -> Result<Proof, Unproved> {
    let answers: HashSet<_> = runs.clone().filter_map(|run| run.signs.answer).collect();
    // A fixed text can show one maze.
    let shows_mazes = runs.clone().filter(|run| run.signs.shows_maze).count() >= runs.clone().count().min(2);
    let any = |holds: fn(&Judgement) -> bool| runs.clone().any(holds);
    match runs.clone().position(|run| run.signs.is_control) {
        _ if answers.is_empty() => Err(Unproved::NoAnswer),
        _ if answers.len() == 1 && !shows_mazes => Err(Unproved::SameAnswer),
        Some(control) => Ok(Proof::Control(control)),
        None if any(|run| run.signs.is_explained) => Ok(Proof::Cause),
        None if any(|run| run.signs.draws) && !any(|run| run.signs.shows_maze) => Err(Unproved::OtherMazes),
        None if any(|run| run.read_by == Some(Rule::HandoutsWords)) => Ok(Proof::HandoutsWords),
        None => Err(Unproved::NeverRight),
    }
}

//! What is wrong with an answer.

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Finding {
    pub kind: Mistake,
    /// A sentence, in the maze's terms, about the first thing that went wrong.
    pub message: String,
    /// What the program printed at that place, if it printed anything.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub printed: Option<Excerpt>,
}

/// A few lines of a program's output.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Excerpt {
    /// The number of the first of `lines`, from 1.
    pub first_line: usize,
    /// The number of the line that is wrong.
    pub line: usize,
    pub lines: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Mistake {
    WrongOrder,
    SwappedCoordinates,
    WrongStep,
    WrongQuestion,
    WrongResult,
    ThroughWall,
    OffTheMap,
    EndsElsewhere,
    FlippedAxis,
    ReversedPath,
    NotShortest,
    WrongCost,
    MissedPath,
    InventedPath,
    LeftUnsaid,
    NotAdjacent,
    KeepsOldMaze,
    OriginalHandout,
    SwappedSizes,
    /// A part of the work is not there at all.
    LeftOut,
}

impl Mistake {
    pub fn name(self) -> &'static str {
        match self {
            Self::WrongOrder => "wrong-order",
            Self::SwappedCoordinates => "swapped-coordinates",
            Self::WrongStep => "wrong-step",
            Self::WrongQuestion => "wrong-question",
            Self::WrongResult => "wrong-result",
            Self::ThroughWall => "through-wall",
            Self::OffTheMap => "off-the-map",
            Self::EndsElsewhere => "ends-elsewhere",
            Self::FlippedAxis => "flipped-axis",
            Self::ReversedPath => "reversed-path",
            Self::NotShortest => "not-shortest",
            Self::WrongCost => "wrong-cost",
            Self::MissedPath => "missed-path",
            Self::InventedPath => "invented-path",
            Self::LeftUnsaid => "left-unsaid",
            Self::NotAdjacent => "not-adjacent",
            Self::KeepsOldMaze => "keeps-old-maze",
            Self::OriginalHandout => "original-handout",
            Self::SwappedSizes => "swapped-sizes",
            Self::LeftOut => "left-out",
        }
    }

    /// What it means, whatever the maze.
    pub fn meaning(self) -> &'static str {
        match self {
            Self::WrongOrder => "moves are tried in the wrong order",
            Self::SwappedCoordinates => "cells are printed as (column,row)",
            Self::WrongStep => "the steps are not those of the handout's search",
            Self::WrongQuestion => "the maze is drawn wrongly before the search",
            Self::WrongResult => "the maze is drawn wrongly after the search",
            Self::ThroughWall => "the path goes through a wall",
            Self::OffTheMap => "the path leaves the map",
            Self::EndsElsewhere => "the path does not end at the exit",
            Self::FlippedAxis => "two opposite directions are swapped",
            Self::ReversedPath => "the path is printed backwards",
            Self::NotShortest => "a better path exists",
            Self::WrongCost => "the cost is wrong",
            Self::MissedPath => "it finds no path where there is one",
            Self::InventedPath => "it finds a path where there is none",
            Self::LeftUnsaid => "it does not say when there is no path",
            Self::NotAdjacent => "the path jumps between cells that do not touch",
            Self::KeepsOldMaze => "it goes wrong on a second maze in the same run",
            Self::OriginalHandout => "it follows the original handout, not this year's",
            Self::SwappedSizes => "it reads the maze's sizes in the wrong order",
            Self::LeftOut => "a part of the work is left out",
        }
    }
}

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
        }
    }
}

//! How near a script comes to getting a maze solved, judged from that one output.

use super::subject::{Subject, Trial};
use crate::judge::{self, Fact, Facts};
use crate::read::layered::Answer;
use crate::read::output::Claim;
use crate::read::{Reading, Seen};

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Promise {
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

impl Promise {
    pub fn of(subject: &Subject, trial: &Trial) -> Self {
        /// A path with fewer moves may be a fixed text.
        const LONG: usize = 8;
        let reading = trial.read(&subject.learn(std::slice::from_ref(trial)));
        let judgement = judge::judge(&trial.case.maze, &reading);
        match (judgement.facts, &reading) {
            _ if judgement.is_right() => Self::Right,
            (Facts::Flat(_), _) if judgement.answers_its_maze() => Self::Works,
            (Facts::Flat(facts), _) if facts.reads_maze == Fact::True => Self::Knows,
            (Facts::Layered(facts), Reading::Layered(reading)) => match &reading.answer {
                _ if facts.way_out == Fact::True => Self::Works,
                Seen::Certain(Claim { value: Answer::Path(path), .. }) if path.moves.len() >= LONG => Self::Works,
                Seen::Doubtful(_) => Self::Knows,
                _ if facts.cost == Fact::True && reading.estimate.is_none() => Self::Knows,
                _ if facts.cost == Fact::True => Self::Estimates,
                Seen::Certain(_) => Self::Answers,
                Seen::Absent => Self::Nothing,
            },
            _ => Self::Nothing,
        }
    }
}

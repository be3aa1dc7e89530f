//! Reads, judges and marks outputs that are already at hand.

use crate::build::Options;
use crate::grade::cases::Case;
use crate::grade::subject::Trial;
use crate::grade::verdict;
use crate::mark::{self, Scheme};
use crate::maze::Maze;
use crate::read::Wording;
use crate::read::output::Phrases;
use crate::results::Graded;

pub fn case(text: &str) -> Case {
    let (maze, _) = Maze::parse(text).unwrap();
    Case::new("case", maze.handout(), &maze.plan(), |_| 0)
}

/// Learns from all the trials, and marks those after the lessons by what running can show.
pub fn graded(trials: &[Trial], lessons: usize, phrases: &Phrases) -> Graded {
    let handout = trials[0].case.maze.handout();
    let wording = Wording::learn(handout, &Vec::from_iter(trials.iter().map(Trial::sample)), phrases);
    let run = |trial: &Trial| {
        verdict::record(trial.case, &trial.recording, Options::default().limits(0), trial.judge(&wording))
    };
    let mut graded =
        Graded { cases: trials[lessons..].iter().map(run).collect(), learned: wording.learned(), ..Graded::default() };
    let rubric = mark::rubric(handout.kind, &[]).into_iter().filter(|item| !item.manual).collect();
    mark::mark(&mut graded, &Scheme { handout, rubric });
    graded
}

/// Such as `correct 75`, `wrong-cost 60` or `needs-review 0 to 75`.
pub fn summary(graded: &Graded) -> String {
    let outcome = graded.main_fault().map_or("correct", |run| run.outcome().name());
    let highest = if graded.highest > graded.lowest { format!(" to {}", graded.highest) } else { String::new() };
    format!("{outcome} {}{highest}", graded.lowest)
}

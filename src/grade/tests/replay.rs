//! Reads, judges and marks outputs that are already at hand.

use crate::build::Options;
use crate::grade::cases::Case;
use crate::grade::examinee::Trial;
use crate::grade::verdict::{self, Observation};
use crate::judge::layered::{Choice, Offered, combine};
use crate::judge::{self, Caveat, Facts};
use crate::mark::{self, Scheme};
use crate::maze::Maze;
use crate::read::Wording;
use crate::read::output::Phrases;
use crate::results::Graded;

pub fn case(text: &str) -> Case {
    let (maze, _) = Maze::parse(text).unwrap();
    Case::new("case", maze.handout(), &maze.plan(), |_| 0)
}

/// Learns from all the trials, and marks those after the lessons by what running can show. One output alone is
/// taken as proved.
pub fn graded(trials: &[Trial], lessons: usize, phrases: &Phrases) -> Graded {
    graded_beside(trials, lessons, phrases, &[])
}

/// `others` are a layered program's other choices.
pub fn graded_beside(trials: &[Trial], lessons: usize, phrases: &Phrases, others: &[Choice]) -> Graded {
    let handout = trials[0].case.maze.handout();
    let wording = Wording::learn(handout, &Vec::from_iter(trials.iter().map(Trial::sample)), phrases);
    let mazes: Vec<_> = trials.iter().map(|trial| &trial.case.maze).collect();
    let mut judgements = judge::diagnose(&mazes, |index| wording.read(trials[index].sample()), &[]);
    let is_unproved = trials.len() > 1 && judge::proof(judgements.iter()).is_err();
    if let Facts::Layered(_) = judgements[0].facts {
        judgements = combine(Offered::Unsaid, &judgements, others, &[]);
    }
    let run = |(trial, judgement): (&Trial, _)| {
        let caveats = is_unproved.then_some(Caveat::Unproved).into_iter().collect();
        verdict::record(Observation { caveats, ..Observation::new(trial.clone(), judgement) }, &Options::default())
    };
    let cases = trials.iter().zip(judgements).skip(lessons).map(run).collect();
    let mut graded = Graded { cases, learned: wording.learned(), ..Graded::default() };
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

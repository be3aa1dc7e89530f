//! Gives results saved by 0.1.0 the types for what they kept only in names and sentences.

use super::doubt::{Doubt, Reason};
use super::grade::{GradeResults, REVISION};
use super::run::Origin;

pub fn migrate(results: &mut GradeResults) {
    if std::mem::replace(&mut results.revision, REVISION) > 0 {
        return;
    }
    for submission in &mut results.submissions {
        let doubts = submission.review.iter().map(|words| Doubt::about_submission(reason(words), words));
        submission.doubts = doubts.collect();
        (submission.lowest, submission.highest) = (submission.marks, submission.marks + submission.pending);
        for run in &mut submission.cases {
            run.origin = match run.name.as_str() {
                "long-corridor.txt" => Origin::Corridor,
                name if name.starts_with("printed maze ") => Origin::Own,
                _ => Origin::Given,
            };
        }
    }
    for name in &results.unfinished {
        let error = results.errors.iter().find(|error| error.starts_with(&format!("cannot grade {name}: ")));
        results.stopped_by.extend(error.map(|error| (name.clone(), error.clone())));
    }
}

fn reason(words: &str) -> Reason {
    let openings = [
        ("it does not build", Reason::NotBuilt),
        ("it gave no answer on any case", Reason::Unanswered),
        ("its mazes are hard-coded", Reason::HardCoded),
        ("its answer to ", Reason::Unreadable),
        ("on ", Reason::Unreadable),
    ];
    openings.into_iter().find(|(opening, _)| words.starts_with(opening)).map_or(Reason::Unstated, |(_, reason)| reason)
}

//! Turns what could not be settled into questions for a person.

use crate::read::shape::shape;
use crate::results::{Doubt, Reason, Run};

/// One for each different question, with the cases that raise it. A hidden case's own words are never the question.
pub fn about_cases(runs: &[Run]) -> Vec<Doubt> {
    let (hidden, open): (Vec<_>, Vec<_>) = runs.iter().filter(|run| run.is_doubtful()).partition(|run| run.hidden);
    let mut doubts = Vec::<Doubt>::new();
    for run in open.into_iter().chain(hidden) {
        let alike = |question: &str| doubts.iter().position(|doubt| shape(&doubt.question) == shape(question));
        let question = run.note.as_deref().filter(|note| !run.hidden || alike(note).is_some());
        let question = question.unwrap_or("is its answer right? It could not be judged");
        let at = alike(question).unwrap_or(doubts.len());
        if at == doubts.len() {
            doubts.push(Doubt::about_submission(Reason::Unreadable, question));
        }
        doubts[at].cases.push(run.name.clone());
    }
    doubts
}

/// A program that answered no maze loses nothing, since the fault may be in how we ran it.
pub fn unanswered(runs: &mut [Run], script: &str, is_ours: bool) -> Doubt {
    let whose = if is_ours { "no better script was found" } else { "that script was set" };
    let cause = format!("this may come of what we typed (`{script}`), not of the program");
    for run in runs {
        run.suspend_losses();
        run.note = Some(run.note.take().map_or(cause.clone(), |note| format!("{note}; {cause}")));
    }
    let question = format!(
        "it gave no answer on any case: does it get its input as it expects? We typed `{script}`, as {whose}, and that may be the cause"
    );
    Doubt::about_submission(Reason::Unanswered, question)
}

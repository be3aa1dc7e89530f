//! Turns what could not be settled into questions for a person.

use super::examinee::Examinee;
use super::series::Series;
use super::verdict;
use crate::judge::Unproved;
use crate::pattern::pattern;
use crate::read::shape::shape;
use crate::results::{Doubt, Reason, Run};

/// One for each different question, with the cases that raise it. A hidden case's own words are never the question.
pub fn about_cases<'a>(runs: impl Iterator<Item = &'a Run>) -> Vec<Doubt> {
    let (hidden, open): (Vec<_>, Vec<_>) = runs.partition(|run| run.hidden);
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

pub fn unsteady() -> Doubt {
    let question = "is it right? The same maze gets different verdicts from one run to the next, \
                    as when a variable is read before it is set";
    Doubt::about_submission(Reason::Unsteady, question)
}

/// The one question for a program whose losses are not proved.
pub fn unproved(examinee: &Examinee, series: &Series, why: Unproved) -> Doubt {
    let whose = if examinee.options.menu.is_none() { "the best keys that we found" } else { "as `menu` says" };
    let typing = format!("We typed `{}`, {whose}, and that may be the cause", series.script);
    let first = &series.trials[0];
    let ending = verdict::ending(&first.recording, examinee.limits(first.case));
    let (reason, question) = match (why, ending) {
        (Unproved::NoAnswer, Some(ending)) if takes_its_maze(series) => {
            (Reason::Unanswered, format!("does it ever answer? It takes the maze, and then {ending}"))
        }
        (Unproved::NoAnswer, None) if takes_its_maze(series) => {
            (Reason::Unreadable, "are its answers right? It takes the maze, but no answer could be read".into())
        }
        (Unproved::NoAnswer, _) => (
            Reason::Unanswered,
            format!("it gave no answer on any case: does it get its input as it expects? {typing}"),
        ),
        (Unproved::SameAnswer, _) => {
            (Reason::Unproved, format!("does it get our mazes? It gives the same answer to them all. {typing}"))
        }
        (Unproved::OtherMazes, _) => {
            (Reason::Unproved, format!("does it get our mazes? It never draws the one that it is given. {typing}"))
        }
        (Unproved::NeverRight, _) => {
            let question = "are its answers wrong, or misread? In its own wording, no answer could be read as right";
            (Reason::Unproved, question.into())
        }
    };
    Doubt::about_submission(reason, question)
}

/// It shows the maze, or reads to the end of it and then fails for a reason that is not its input.
fn takes_its_maze(series: &Series) -> bool {
    let (trial, has_choices) = (&series.trials[0], series.script.0.len() > 1);
    let recording = &trial.recording;
    let is_about_input = pattern!(
        r"EOFError|ValueError|NumberFormat|NoSuchElement|InputMismatch|NullPointer|FileNotFound|NoSuchFile|invalid_argument"
    );
    let has_read_it = recording.typed_at.len() >= trial.case.text.lines().count();
    let fails_after_it = !recording.is_normal() && !is_about_input.is_match(&recording.stderr);
    let is_flood = recording.ending == crate::process::Ending::OutputLimit;
    series.judgements.iter().any(|judgement| judgement.signs.shows_maze)
        || (has_read_it && fails_after_it && (has_choices || !is_flood))
}

//! What a person's verdicts and marks do to runs, and which doubts they answer.

use super::scheme::Scheme;
use crate::results::{
    Credit, Criterion, Decision, Doubt, Entries, Graded, Ruling, Run, Settled, Subject, Verdict, maze_id,
};

/// Sets each run's `settled`. A word on the case comes before one on its doubt, and a person's before the flag.
pub fn runs(Graded { cases, doubts, entries, zeroed, .. }: &mut Graded, scheme: &Scheme) {
    let is_given =
        |criterion: &Criterion| entries.entered.contains_key(criterion) || scheme.is_forfeit(criterion, entries);
    let on_cases: Vec<_> = cases.iter().map(|run| on_case(run, cases, entries)).collect();
    for (run, on_case) in cases.iter_mut().zip(on_cases) {
        let on_case = on_case.map(|decision| match decision {
            Decision::Correct => Settled::Correct,
            Decision::Wrong => Settled::Wrong,
        });
        let its_doubts = || doubts.iter().filter(|doubt| doubt.covers(run));
        let on_doubt = || {
            let decisions: Vec<_> = its_doubts().filter_map(|doubt| decision(doubt, run, entries)).collect();
            let has_wrong = decisions.contains(&Decision::Wrong);
            (!decisions.is_empty()).then_some(if has_wrong { Settled::Wrong } else { Settled::Accepted })
        };
        let by_marks = || {
            let mut undecided = run.undecided().filter(|criterion| scheme.item(criterion).is_some()).peekable();
            (undecided.peek().is_some() && undecided.all(is_given)).then_some(Settled::Marked)
        };
        let by_flag = || (*zeroed && its_doubts().any(|doubt| doubt.reason.is_unanswered())).then_some(Settled::Zeroed);
        run.settled = on_case.or_else(|| run.is_doubtful().then(|| on_doubt().or_else(by_marks).or_else(by_flag))?);
    }
}

/// A verdict belongs to its maze, and so follows a case that has been renamed.
fn on_case(run: &Run, all: &[Run], entries: &Entries) -> Option<Decision> {
    let is_for_it = |ruling: &&Ruling| {
        let Subject::Case(name) = &ruling.on else { return false };
        let is_renamed =
            || ruling.mazes.is_some() && !all.iter().any(|other| other.name == *name && ruling.covers(other));
        ruling.covers(run) && (run.name == *name || run.origin.is_given() && is_renamed())
    };
    entries.verdicts.iter().rfind(is_for_it).map(|ruling| ruling.verdict)
}

/// The narrower first.
fn rulings<'a>(doubt: &Doubt, entries: &'a Entries) -> impl Iterator<Item = &'a Ruling> {
    [Subject::Doubt(doubt.reason), Subject::AllDoubts].into_iter().filter_map(|on| entries.ruling(&on))
}

fn decision(doubt: &Doubt, run: &Run, entries: &Entries) -> Option<Decision> {
    rulings(doubt, entries).find(|ruling| ruling.covers(run)).map(|ruling| ruling.verdict)
}

/// The verdicts that leave a run unsettled which they would settle by name, since its maze is not one of theirs.
pub fn outgrown(graded: &Graded) -> impl Iterator<Item = &Ruling> {
    graded.entries.verdicts.iter().filter(|ruling| {
        let meant = ruling.on.mazes(&graded.cases, &graded.doubts);
        graded.cases.iter().any(|run| run.settled.is_none() && meant.contains(maze_id(run)) && !ruling.covers(run))
    })
}

/// What a run does for a criterion, now that it is settled.
pub fn credit(run: &Run, criterion: &Criterion) -> Credit {
    let judged = run.credit.get(criterion).copied().unwrap_or(Credit::Pending);
    match (run.settled, judged) {
        // The bonus is for reading the maze, which a right answer does not show.
        (Some(Settled::Correct), Credit::Lost) if *criterion == Criterion::Bonus => Credit::Lost,
        (Some(Settled::Correct), _) | (Some(Settled::Accepted), Credit::Pending) => Credit::Earned,
        (Some(Settled::Wrong | Settled::Zeroed), Credit::Pending) => Credit::Lost,
        (Some(Settled::Wrong), _) if run.verdict == Verdict::Correct && !run.is_doubtful() => Credit::Lost,
        _ => judged,
    }
}

/// Sets `answered` and `review`, once the marks are worked out.
pub fn doubts(submission: &mut Graded, scheme: &Scheme) {
    let Graded { cases, doubts, entries, zeroed, .. } = &*submission;
    let is_answered = |doubt: &Doubt| {
        let covered = || cases.iter().filter(|run| doubt.covers(run));
        let counts = |run: &&Run| run.undecided().any(|criterion| scheme.item(criterion).is_some());
        let is_done = match covered().find(counts) {
            Some(_) => covered().filter(counts).all(|run| run.settled.is_some()),
            // No mark waits for it, so only a verdict answers it.
            None => covered().all(|run| run.settled.is_some()),
        };
        (is_done && covered().next().is_some())
            || rulings(doubt, entries).next().is_some()
                && covered().filter(|run| run.is_doubtful()).all(|run| run.settled.is_some())
            || (*zeroed && doubt.reason.is_unanswered())
    };
    submission.answered = (0..doubts.len()).filter(|&index| is_answered(&doubts[index])).collect();
    let is_hidden = |name: &str| submission.cases.iter().any(|run| run.hidden && run.name == name);
    submission.review = submission.open_doubts().map(|doubt| doubt.sentence(is_hidden)).collect();
}

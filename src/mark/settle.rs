//! What a person's verdicts and marks do to runs, and which doubts they answer.

use super::scheme::Scheme;
use crate::results::{Credit, Criterion, Decision, Doubt, Entries, Graded, Run, Settled, Subject, Verdict};

/// Sets each run's `settled`. A word on the case comes before one on its doubt, and a person's before the flag.
pub fn runs(Graded { cases, doubts, entries, zeroed, .. }: &mut Graded, scheme: &Scheme) {
    let is_given =
        |criterion: &Criterion| entries.entered.contains_key(criterion) || scheme.is_forfeit(criterion, entries);
    for run in cases {
        let on_case = entries.decision(&Subject::Case(run.name.clone())).map(|decision| match decision {
            Decision::Correct => Settled::Correct,
            Decision::Wrong => Settled::Wrong,
        });
        let its_doubts = || doubts.iter().filter(|doubt| doubt.covers(run));
        let on_doubt = || {
            let decisions: Vec<_> = its_doubts().filter_map(|doubt| decision(doubt, entries)).collect();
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

fn decision(doubt: &Doubt, entries: &Entries) -> Option<Decision> {
    entries.decision(&Subject::Doubt(doubt.reason)).or_else(|| entries.decision(&Subject::AllDoubts))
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
    let Graded { cases, doubts, entries, zeroed, pending, .. } = &*submission;
    let is_answered = |doubt: &Doubt| {
        let covered = || cases.iter().filter(|run| doubt.covers(run));
        let counts = |run: &&Run| run.undecided().any(|criterion| scheme.item(criterion).is_some());
        let is_done = match covered().find(counts) {
            Some(_) => covered().filter(counts).all(|run| run.settled.is_some()),
            // No mark waits for it, so it lasts until a person has been through the whole submission.
            None => (*pending == 0.0 && !entries.entered.is_empty()) || covered().all(|run| run.settled.is_some()),
        };
        (is_done && covered().next().is_some())
            || decision(doubt, entries).is_some()
            || (*zeroed && doubt.reason.is_unanswered())
    };
    submission.answered = (0..doubts.len()).filter(|&index| is_answered(&doubts[index])).collect();
    let is_hidden = |name: &str| submission.cases.iter().any(|run| run.hidden && run.name == name);
    submission.review = submission.open_doubts().map(|doubt| doubt.sentence(is_hidden)).collect();
}

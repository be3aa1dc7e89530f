//! Judges a flat attempt: its question, its start and target, its steps and its result, apart.

pub mod draw;
mod faults;
mod slips;
mod trace;

use super::judgement::{Fact, Facts, FlatFacts, Judgement};
use crate::maze::Handout;
use crate::maze::flat::grid::{Grid, Position};
use crate::maze::flat::search::solve;
use crate::pattern::pattern;
use crate::read::flat::Reading;
use crate::read::flat::attempt::Attempt;
use crate::read::flat::printed_picture::Block;
use crate::read::flat::trail;
use crate::read::output::Output;
use crate::results::{Action, Mistake};
use draw::draw;
use faults::{Fault, Inspector};
use slips::Slip;
use trace::{Departure, Omission, follow};

/// Judges the attempt that is at the given maze. A program may also print mazes of its own.
pub fn judge(_: Handout, grid: &Grid, Reading { output }: &Reading) -> Judgement {
    let attempts = Attempt::read_all(output);
    let distance = |question: &Block| question.compare(grid).differences;
    let rank = |attempt: &&Attempt| (attempt.is_idle(), attempt.question.as_ref().map_or(usize::MAX, distance));
    let attempt = attempts.iter().min_by_key(rank).expect("there is always an attempt");
    judge_by_best_reading(Inspector { grid, output, attempt })
}

/// Where a trace's words leave it wrong or in doubt, its trail is believed if that is a whole, true search.
fn judge_by_best_reading(inspector: Inspector) -> Judgement {
    let Inspector { grid, output, attempt } = inspector;
    let by_words = judge_attempt(inspector);
    let is_whole =
        || follow(grid, attempt).is_ok_and(|omission| omission.is_none_or(|omission| !omission.is_essential));
    if by_words.is_right() || !by_words.answered || is_whole() || inspector.uses(handout_words()) {
        return by_words;
    }
    let trails = trail::readings(grid, output, attempt);
    let true_trail = trails.iter().find(|trail| follow(grid, trail).is_ok());
    let trail = true_trail.or_else(|| trails.iter().find(|trail| Slip::explaining(grid, trail).is_some()));
    trail.map_or(by_words, |attempt| judge_attempt(Inspector { attempt, ..inspector }))
}

fn handout_words() -> &'static regex::Regex {
    pattern!(r"(?i)updated list|no possible move, backtrack to|^\W*visit \([-\d, ]+\) => [{\[]")
}

/// For a program with its mazes written into it: judges each maze that it prints.
pub fn judge_printed(output: &Output) -> Vec<(Grid, Judgement)> {
    const MAX_MAZES: usize = 50;
    let judge_own = |attempt: &Attempt| {
        // Floor along the right edge cannot be seen in a picture, but the steps may go there.
        let cells = attempt.steps.iter().flat_map(|step| step.at).filter(|at| at.row.max(at.col).cast_signed() >= 0);
        let reach =
            cells.fold(Position::default(), |far, at| Position { row: far.row.max(at.row), col: far.col.max(at.col) });
        let picture = attempt.question.as_ref().or(attempt.result.as_ref())?;
        let judged = picture.mazes(Position::default()).chain(picture.mazes(reach)).map(|grid| {
            let judgement = judge_by_best_reading(Inspector { grid: &grid, output, attempt });
            (grid, judgement)
        });
        judged.min_by_key(|(_, judgement)| (judgement.findings.len(), !judgement.is_right()))
    };
    Attempt::read_all(output)
        .iter()
        .filter(|attempt| !attempt.is_idle())
        .take(MAX_MAZES)
        .filter_map(judge_own)
        .collect()
}

/// What the printed steps amount to.
enum Steps {
    Right,
    /// Wrong, and all of it is explained by one known slip.
    Slipped(Departure, Slip),
    Wrong(Departure),
    /// For a person to decide, with the reason.
    Doubtful(String),
}

fn judge_attempt(inspector: Inspector) -> Judgement {
    let Inspector { grid, output, attempt } = inspector;
    let followed = follow(grid, attempt);
    let slip = followed.as_ref().err().and_then(|_| Slip::explaining(grid, attempt));
    let habit = slip.clone().unwrap_or_default();
    // The result need only agree with the program's own order, or one mistake would cost twice.
    let (solved, solvable) = solve(grid, habit.orders[0]);
    let question = inspector.picture(Mistake::WrongQuestion, attempt.question.as_ref(), grid);
    let result = inspector.picture(Mistake::WrongResult, attempt.result.as_ref(), &solved);
    let outcome = inspector.outcome(solvable, followed.as_ref().err());
    let find = inspector.find(&habit);
    let mark_step = followed.as_ref().err().map(|departure| departure.step);
    let steps = weigh_steps(inspector, followed, slip, outcome.is_none() && result.is_none());

    let answered = attempt.conclusion().is_some() || (attempt.result.is_some() && output.finished);
    let is_conflicted = attempt.says(Action::NoSolution)
        && attempt.steps.iter().any(|step| step.action == Action::Goal && step.at.is_some());
    let search_failed = !answered || outcome.is_some() || (matches!(steps, Steps::Wrong(_)) && result.is_some());
    let is_undecided = is_conflicted || (!answered && output.finished);
    let facts = FlatFacts {
        search: if is_undecided { Fact::Unknown } else { (!search_failed).into() },
        ends: find.is_none().into(),
        question: question.is_none().into(),
        steps: if matches!(steps, Steps::Doubtful(_)) { Fact::Unknown } else { matches!(steps, Steps::Right).into() },
        result: result.is_none().into(),
        reads_maze: (question.is_none() || !search_failed).into(),
    };

    let (step_faults, doubt) = match steps {
        _ if is_conflicted => (Vec::new(), Some("it reaches the goal and also says that there is no solution".into())),
        Steps::Right => (Vec::new(), None),
        Steps::Slipped(departure, slip) => (inspector.slips(&slip, &departure), None),
        Steps::Wrong(departure) => (vec![inspector.step(&departure)], None),
        Steps::Doubtful(reason) => (Vec::new(), Some(reason)),
    };
    // After wrong steps, a wrong result is nothing new.
    let result = result.filter(|_| !search_failed || !attempt.has_steps());
    let mut faults: Vec<Fault> =
        question.into_iter().chain(outcome).chain(find).chain(step_faults).chain(result).collect();
    // With no answer, whatever is merely missing is the crash's doing.
    faults.retain(|fault| !is_undecided && (answered || fault.finding.printed.is_some()));
    let is_right = answered && faults.is_empty() && doubt.is_none();
    let picture = (!is_right)
        .then(|| draw(grid, output, &attempt.steps, faults.first().and_then(|fault| fault.place), mark_step));
    Judgement {
        answered,
        findings: faults.into_iter().map(|fault| fault.finding).collect(),
        doubt,
        facts: Facts::Flat(facts),
        picture,
    }
}

/// A trace in the handout's own words is held to the handout's form. One in other words may be
/// briefer, and is not called wrong where we may simply have misread it.
fn weigh_steps(
    inspector: Inspector,
    followed: Result<Option<Omission>, Departure>,
    slip: Option<Slip>,
    ends_right: bool,
) -> Steps {
    let attempt = inspector.attempt;
    let unread =
        |line: usize| Steps::Doubtful(format!("its steps could not be read, from line {} of its output", line + 1));
    match (followed, slip) {
        (Ok(Some(omission)), _)
            if omission.is_essential
                || inspector.uses(pattern!(r"(?i)updated list|no possible move, backtrack to")) =>
        {
            Steps::Doubtful(format!("its steps are true, but leave out {}", omission.what))
        }
        (Ok(_), _) => Steps::Right,
        (Err(departure), Some(slip)) => Steps::Slipped(departure, slip),
        (Err(departure), None) if inspector.uses(handout_words()) => Steps::Wrong(departure),
        (Err(departure), None) => {
            let at_once = attempt.steps.get(departure.step).filter(|step| departure.step < 2 && step.at.is_some());
            let line = attempt.unread_line.or(at_once.map(|step| step.line));
            line.filter(|_| ends_right).map_or(Steps::Wrong(departure), unread)
        }
    }
}

//! Weighs the evidence. The steps and the result are two witnesses to one search, which has failed only if both
//! are wrong or it ends with a false claim.

use super::departure::{Departure, follow};
use super::findings::{Checked, Located, Writer};
use super::{draw, order};
use crate::judge::judgement::{Fact, Facts, FlatFacts, Judgement};
use crate::maze::Handout;
use crate::maze::flat::direction::all_orders;
use crate::maze::flat::grid::{Grid, Order};
use crate::maze::flat::search::solve;
use crate::read::Seen;
use crate::read::flat::{Claim, Placing, Reading, Search, Sketch};
use crate::results::Mistake;

pub fn judge(handout: Handout, grid: &Grid, reading: &Reading) -> Judgement {
    let writer = Writer { grid, reading };
    let search = Search::new(grid, handout.order);
    let departure = follow(&reading.steps, &search).err();
    let orders = departure.map_or(vec![handout.order], |_| orders_that_fit(grid, reading));
    // The result need only agree with the program's own order, or one mistake would cost twice.
    let own_search = orders.first().filter(|&&order| order != handout.order).map(|&order| Search::new(grid, order));
    let own_search = own_search.as_ref().unwrap_or(&search);
    let question = writer.picture(Mistake::WrongQuestion, &reading.questions, grid);
    let result = writer.picture(Mistake::WrongResult, &reading.results, &own_search.marked);
    let steps = match departure.filter(|_| orders.is_empty()) {
        Some(departure) => weigh_departure(writer, departure, &search, &result),
        None => weigh_true_search(writer, departure, &orders, &search, own_search),
    };

    // Where the target is next to the start, there is nothing to mark, and so the result shows no search.
    let is_result_right = matches!(result, Checked::Right) && (own_search.marked != *grid || !search.reaches_target);
    let gives_up = if let Seen::Certain(line) = reading.gives_up { Some(line) } else { None };
    let is_conflicted = match reading.gives_up {
        Seen::Certain(_) => reading.arrives.is_some(),
        Seen::Doubtful(_) => search.reaches_target,
        Seen::Absent => false,
    };
    let false_claim = if search.reaches_target {
        gives_up.zip(Some(Mistake::MissedPath))
    } else {
        reading.arrives.zip(Some(Mistake::InventedPath))
    };
    let outcome = false_claim.map(|(line, kind)| writer.outcome(kind, line, departure.map(|departure| departure.at)));
    let has_read_steps = !reading.steps.is_empty() && (reading.is_proven || departure.is_none());
    let answered = gives_up.or(reading.arrives).is_some()
        || is_result_right
        || (reading.is_finished() && (has_read_steps || matches!(reading.results, Seen::Certain(_))));

    let is_true_search = is_result_right || (!orders.is_empty() && !reading.steps.is_empty());
    let found = match () {
        () if is_conflicted || (!answered && reading.is_finished()) => Fact::Unknown,
        () if !answered || outcome.is_some() => Fact::False,
        () if is_true_search || matches!(result, Checked::Right) || steps.is_clean() => Fact::True,
        () if steps.doubt.is_none() && matches!(result, Checked::Wrong(_)) => Fact::False,
        () => Fact::Unknown,
    };
    let shows_maze =
        |pictures: &Seen<Vec<Sketch>>| matches!(pictures, Seen::Certain(all) if all.iter().any(Sketch::is_of_the_maze));
    let works_on_maze = shows_maze(&reading.questions) || shows_maze(&reading.results) || (is_true_search && answered);
    let ends = writer.ends();
    let facts = FlatFacts {
        search: found,
        ends: ends.is_none().into(),
        question: fact(&question),
        steps: if steps.findings.is_empty() && steps.doubt.is_some() {
            Fact::Unknown
        } else {
            steps.findings.is_empty().into()
        },
        result: fact(&result),
        reads_maze: if works_on_maze || found != Fact::Unknown { works_on_maze.into() } else { Fact::Unknown },
    };

    let ((question, question_doubt), (result, result_doubt)) = (parts(question), parts(result));
    // After wrong steps, a wrong result is nothing new.
    let result = result.filter(|_| found != Fact::False || reading.steps.is_empty());
    let mut findings: Vec<_> =
        question.into_iter().chain(outcome).chain(ends).chain(steps.findings).chain(result).collect();
    // With no answer, whatever is merely missing is the crash's doing.
    let is_cut_short = departure.is_some_and(|departure| departure.step == reading.steps.len());
    findings.retain(|Located { finding, .. }| {
        let is_missing = finding.printed.is_none()
            || finding.kind == Mistake::LeftUnsaid
            || (finding.kind == Mistake::WrongStep && is_cut_short);
        found != Fact::Unknown && (answered || !is_missing)
    });
    let doubt = match found {
        _ if is_conflicted => Some("it reaches the goal and also says that there is no solution".into()),
        Fact::True | Fact::Unknown if answered => {
            let doubts: Vec<_> = [question_doubt, steps.doubt, result_doubt].into_iter().flatten().collect();
            Some(doubts.join("; ")).filter(|_| !doubts.is_empty())
        }
        _ => None,
    };
    let is_right = answered && findings.is_empty() && doubt.is_none();
    let mark = findings.first().and_then(|located| located.place);
    let picture = (!is_right).then(|| draw::beside_the_search(grid, reading, mark, steps.first_wrong));
    let findings = findings.into_iter().map(|located| located.finding).collect();
    Judgement { answered, findings, doubt, facts: Facts::Flat(facts), picture }
}

fn fact(checked: &Checked) -> Fact {
    match checked {
        Checked::Right => Fact::True,
        Checked::Wrong(_) => Fact::False,
        Checked::Doubtful(_) => Fact::Unknown,
    }
}

fn parts(checked: Checked) -> (Option<Located>, Option<String>) {
    match checked {
        Checked::Right => (None, None),
        Checked::Wrong(located) => (Some(located), None),
        Checked::Doubtful(question) => (None, Some(question)),
    }
}

/// The other orders of moves under which the steps are a whole, true search.
fn orders_that_fit(grid: &Grid, reading: &Reading) -> Vec<Order> {
    let others = all_orders(grid.handout().order).skip(1).filter(|_| !reading.steps.is_empty());
    others.filter(|&order| follow(&reading.steps, &Search::new(grid, order)).is_ok()).collect()
}

/// What the steps amount to.
#[derive(Default)]
struct Steps {
    findings: Vec<Located>,
    doubt: Option<String>,
    first_wrong: Option<usize>,
}

impl Steps {
    fn is_clean(&self) -> bool {
        self.findings.is_empty() && self.doubt.is_none()
    }
}

/// Steps that are no search in any order are called wrong only where we cannot have misread them.
fn weigh_departure(writer: Writer, departure: Departure, search: &Search, result: &Checked) -> Steps {
    let Writer { grid, reading } = writer;
    let printed = reading.steps.get(departure.step);
    let is_in_known_words = printed.map_or(reading.unread.is_none(), |step| step.phrase.is_some())
        && reading.steps.iter().any(|step| step.phrase.is_some());
    // Beside a right result, a detail in a line of no regular form is more likely misread than wrong.
    let is_false_detail = departure.is_detail && (reading.is_regular || !matches!(result, Checked::Right));
    let is_blatant =
        reading.is_proven && (is_false_detail || reading.goes_wrong || writer.forbidden_cell(departure).is_some());
    let is_result_wrong = matches!((result, &reading.results), (Checked::Wrong(_), Seen::Certain(_)));
    let fits_other_order = || {
        let Seen::Certain(results) = &reading.results else { return false };
        all_orders(grid.handout().order).any(|order| results.iter().any(|picture| picture.shows(&solve(grid, order).0)))
    };
    let is_borne_out = is_result_wrong && (reading.is_proven || (!reading.steps.is_empty() && !fits_other_order()));
    let is_missing = reading.unread.is_none()
        && (reading.steps.is_empty() || (reading.is_proven && !matches!(result, Checked::Right)));
    let first_wrong = Some(departure.step);
    if is_in_known_words || is_blatant || is_borne_out || is_missing {
        return Steps {
            findings: vec![writer.departure(Mistake::WrongStep, None, departure, search)],
            doubt: None,
            first_wrong,
        };
    }
    let line = printed.map(|step| step.line).or(reading.unread).or(reading.steps.last().map(|step| step.line));
    let from = line.map_or(String::new(), |line| format!(", from line {} of its output", reading.excerpt(line).line));
    Steps { findings: Vec::new(), doubt: Some(format!("its steps could not be read{from}")), first_wrong }
}

/// The steps are a true search, though perhaps in the wrong order, miswritten or with something left out.
fn weigh_true_search(
    writer: Writer,
    departure: Option<Departure>,
    orders: &[Order],
    search: &Search,
    own: &Search,
) -> Steps {
    let Writer { grid, reading } = writer;
    let (handout, notation) = (grid.handout(), reading.notation);
    let placing = Placing::of(&reading.steps, own);
    let mut steps = Steps::default();

    let is_miswritten = |claim: &Claim| claim.cells().into_iter().any(|at| notation.apparent(at, handout) != at);
    let miswritten = reading.steps.iter().position(|step| step.claims.iter().any(is_miswritten));
    if let Some(line) = reading.may_explain_cells.map(|line| reading.excerpt(line).line) {
        steps.doubt =
            Some(format!("does line {line} of its output say how it numbers its cells? The handout's way differs"));
    } else if let Some(step) = miswritten {
        let miscount = format!("rows and columns are counted from {} instead of {}", notation.origin, handout.origin);
        let causes = [
            notation
                .swaps
                .then_some((Mistake::SwappedCoordinates, "cells are printed as (column,row) instead of (row,column)")),
            notation.miscounts.then_some((Mistake::WrongStep, miscount.as_str())),
        ];
        let departure = Departure::in_writing(step, &reading.steps, &placing, own);
        steps.findings.extend(
            causes.into_iter().flatten().map(|(kind, cause)| writer.departure(kind, Some(cause), departure, own)),
        );
        steps.first_wrong = Some(step);
    }
    if let Some(departure) = departure {
        let cause = order::describe(grid, orders, &reading.steps[..reading.steps.len().min(departure.step + 1)]);
        steps.findings.push(writer.departure(Mistake::WrongOrder, Some(&cause), departure, search));
        steps.first_wrong.get_or_insert(departure.step);
    }
    match &reading.gives_up {
        Seen::Absent if !own.reaches_target && reading.arrives.is_none() => {
            let message = "its steps are true, but it never says that there is no solution".into();
            steps.findings.push(writer.finding(
                Mistake::LeftUnsaid,
                reading.steps.last().map(|step| step.line),
                None,
                message,
            ));
        }
        Seen::Doubtful(question) if steps.findings.is_empty() => steps.doubt = Some(question.clone()),
        _ if steps.findings.is_empty() && placing.retreats(own).contains(&false) => {
            steps.doubt = Some("its steps are true, but do they show the backtracking?".into());
        }
        _ => {}
    }
    steps
}

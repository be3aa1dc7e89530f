//! Weighs the evidence. The steps and the result are two witnesses to one search, which has failed only if both
//! are wrong or it ends with a false claim.

use super::draw;
use super::findings::{Checked, Located, Writer};
use super::steps::Trace;
use crate::judge::judgement::Fact::{False, Moot, True, Unknown};
use crate::judge::judgement::{Brief, Cause, Facts, FlatFacts, Judgement, Progress, Signs, hash_of};
use crate::maze::Criterion;
use crate::maze::flat::direction::all_orders;
use crate::maze::flat::grid::Grid;
use crate::maze::flat::search::solve;
use crate::read::flat::{Claim, Reading, Search, Sketch};
use crate::read::{Rule, Seen};
use crate::results::Mistake;

/// Fewer moves may be a fixed text that happens to be right.
const BEYOND_LUCK: usize = 4;

pub fn judge(grid: &Grid, reading: &Reading, brief: Brief) -> Judgement {
    let (writer, order) = (Writer { grid, reading }, grid.handout().order);
    let search = Search::new(grid, order);
    let trace = Trace::of(grid, reading, &search);
    // The result need only agree with the program's own order, or one mistake would cost twice.
    let own = trace.orders.first().filter(|&&own| own != order).map(|&own| Search::new(grid, own));
    let own = own.as_ref().unwrap_or(&search);
    let question = writer.picture(Mistake::WrongQuestion, &reading.questions, grid);
    // A search that marks nothing leaves a result that looks like a question.
    let is_lone_result = !brief.asks(Criterion::Question)
        && matches!(reading.results, Seen::Absent)
        && reading.is_finished()
        && own.marked == *grid;
    let drawn = if is_lone_result { &reading.questions } else { &reading.results };
    let mut result = writer.picture(Mistake::WrongResult, drawn, &own.marked);
    let results = if let Seen::Certain(results) = drawn { &results[..] } else { &[] };
    let shows_a_search = result.fact() == True
        || all_orders(order).any(|order| results.iter().any(|picture| picture.shows(&solve(grid, order).0)));
    let has_wrong_marks = result.fact() == False && !results.is_empty() && !shows_a_search;
    let (steps, first_wrong) = trace.check(writer, &search, own, has_wrong_marks, brief);

    let claim = LastWord::of(reading, &search);
    let has_true_steps = !trace.orders.is_empty() && !reading.steps.is_empty();
    // Where the target is next to the start, there is nothing to mark, and so the result shows no search.
    let has_true_marks = result.fact() == True && (own.marked != *grid || !search.reaches_target);
    let has_read_steps = has_true_steps || (matches!(reading.trace, Seen::Certain(_)) && !reading.steps.is_empty());
    let answered = !matches!(claim, LastWord::Unsaid)
        || has_true_marks
        || (reading.is_finished() && (has_read_steps || !results.is_empty()));
    // With no steps, its result may show a search in any order, and its word alone that there is no way.
    let is_untraced = reading.trace == Seen::Absent || !brief.asks(Criterion::Steps);
    let only_gives_up = is_untraced && results.is_empty() && claim == LastWord::True && !search.reaches_target;
    let found = match claim {
        LastWord::Both => Unknown,
        _ if !answered && reading.is_finished() => Unknown,
        LastWord::False(..) => False,
        _ if !answered => False,
        _ if has_true_steps || result.fact() == True || steps.fact() == True => True,
        _ if only_gives_up || (is_untraced && shows_a_search) => True,
        _ if result.fact() == False && (steps.fact() == False || is_untraced) => False,
        _ => Unknown,
    };
    if only_gives_up && !brief.asks(Criterion::Steps) {
        result = Checked::default();
    }

    let shows =
        |pictures: &Seen<Vec<Sketch>>| matches!(pictures, Seen::Certain(all) if all.iter().any(Sketch::is_of_the_maze));
    let shows_maze = shows(&reading.questions) || shows(&reading.results);
    let works_on_maze = shows_maze || ((has_true_steps || has_true_marks) && answered);
    let ends = Checked { findings: writer.ends().into_iter().collect(), doubt: None };
    let asked = |criterion, checked: Checked| {
        if brief.asks(criterion) { (checked.fact(), checked) } else { (Moot, Checked::default()) }
    };
    let ((question_fact, question), (ends_fact, ends)) =
        (asked(Criterion::Question, question), asked(Criterion::Find, ends));
    let (steps_fact, steps) = asked(Criterion::Steps, steps);
    // A failed search needs its finding, whatever is asked.
    let (result_fact, mut result) =
        if found == False { (result.fact(), result) } else { asked(Criterion::Result, result) };
    let facts = FlatFacts {
        search: found,
        ends: ends_fact,
        question: question_fact,
        steps: steps_fact,
        result: result_fact,
        reads_maze: if works_on_maze || found != Unknown || only_gives_up {
            (works_on_maze || only_gives_up).into()
        } else {
            Unknown
        },
    };

    // After wrong steps, a wrong result is nothing new.
    result.findings.retain(|_| found != False || reading.steps.is_empty() || steps_fact == Moot);
    let false_claim = match claim {
        LastWord::False(kind, line) => {
            Checked::wrong(writer.outcome(kind, line, trace.departure.map(|departure| departure.at)))
        }
        _ => Checked::default(),
    };
    let (mut findings, mut doubts) = (Vec::new(), Vec::new());
    for part in [question, false_claim, ends, steps, result] {
        findings.extend(part.findings);
        doubts.extend(part.doubt);
    }
    // With no answer, whatever is merely missing is the crash's doing.
    let is_cut_short = trace.departure.is_some_and(|departure| departure.step == reading.steps.len());
    findings.retain(|Located { finding, .. }| {
        let is_missing = finding.printed.is_none()
            || finding.kind == Mistake::LeftUnsaid
            || (finding.kind == Mistake::WrongStep && is_cut_short);
        found != Unknown && (answered || !is_missing)
    });
    let doubt = match found {
        _ if claim == LastWord::Both => Some("it reaches the goal and also says that there is no solution".into()),
        Unknown if answered && doubts.is_empty() => Some("is its search right? Too little of it could be read".into()),
        True | Unknown if answered => Some(doubts.join("; ")).filter(|_| !doubts.is_empty()),
        _ => None,
    };

    let is_right = answered && findings.is_empty() && doubt.is_none();
    let mark = findings.first().and_then(|located| located.place);
    let wrong_cells = findings.iter().map(|located| &located.wrong_cells[..]).find(|cells| !cells.is_empty());
    let suspects: Vec<_> = trace.orders.iter().filter(|&&own| own != order).map(|&own| Cause::Order(own)).collect();
    let is_long = search.events.iter().filter(|event| event.is_advance()).count() >= BEYOND_LUCK;
    let cells: Vec<_> =
        reading.steps.iter().flat_map(|step| &step.claims).flat_map(Claim::cells).map(|at| (at.row, at.col)).collect();
    Judgement {
        answered,
        picture: (!is_right)
            .then(|| draw::beside_the_search(grid, reading, mark, first_wrong, wrong_cells.unwrap_or_default())),
        findings: findings.into_iter().map(|located| located.finding).collect(),
        doubt,
        facts: Facts::Flat(facts),
        causes: suspects,
        progress: match facts.reads_maze {
            _ if is_right => Progress::Right,
            True if answered => Progress::Works,
            True => Progress::Knows,
            _ => Progress::Nothing,
        },
        signs: Signs {
            shows_maze,
            draws: !matches!(reading.questions, Seen::Absent),
            answer: (answered || has_read_steps).then(|| hash_of((cells, reading.arrives.is_some()))),
            is_control: is_long && (has_true_steps || has_true_marks),
            ..Signs::default()
        },
        read_by: match reading.trace {
            Seen::Certain(rule) => Some(rule),
            _ if has_true_steps => Some(Rule::LearnedWords),
            _ if !results.is_empty() => Some(Rule::Picture),
            _ => answered.then_some(Rule::KnownWords),
        },
    }
}

/// What it says of whether the target can be reached.
#[derive(Clone, Copy, PartialEq, Eq)]
enum LastWord {
    Unsaid,
    True,
    /// With its line.
    False(Mistake, usize),
    Both,
}

impl LastWord {
    fn of(reading: &Reading, search: &Search) -> Self {
        match (&reading.gives_up, reading.arrives, search.reaches_target) {
            (Seen::Certain(_), Some(_), _) | (Seen::Doubtful(_), _, true) => Self::Both,
            (&Seen::Certain(line), None, true) => Self::False(Mistake::MissedPath, line),
            (_, Some(line), false) => Self::False(Mistake::InventedPath, line),
            (Seen::Certain(_), ..) | (_, Some(_), _) => Self::True,
            _ => Self::Unsaid,
        }
    }
}

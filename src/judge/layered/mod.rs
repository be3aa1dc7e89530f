//! Judges a layered answer against the maze: any best path is right.

pub mod draw;
mod faults;

use super::judgement::{Fact, Facts, Judgement, LayeredFacts};
use crate::maze::layered::best_path;
use crate::maze::layered::grid::{EXIT, Grid};
use crate::read::Seen;
use crate::read::layered::{Answer, Path, Reading};
use crate::read::output::Claim;
use crate::results::{Finding, Mistake, count};
use Fact::{False, Moot, True, Unknown};
use faults::{Fault, Solved};

pub fn judge(grid: &Grid, reading: &Reading) -> Judgement {
    let best = best_path(grid);
    let maze = Solved { grid, best: best.as_deref() };
    let Ruling { answered, fault, doubt, mut facts } = match &reading.answer {
        Seen::Certain(Claim { value: Answer::Path(path), line }) => on_path(&maze, path, *line, &reading.cost),
        Seen::Certain(Claim { value, line }) => on_no_path(&maze, value, *line),
        Seen::Doubtful(question) => Ruling { doubt: Some(question.clone()), ..Ruling::all(Unknown) },
        Seen::Absent => on_no_answer(&maze, reading),
    };
    let least = maze.best.map(|best| maze.cost_of(best) as f64);
    let is_fair = |estimate| estimate >= grid.estimate() as f64 && least.map_or(!answered, |least| estimate <= least);
    if reading.estimate.is_some_and(is_fair) {
        facts.cost = True;
    }
    let moves = match &reading.answer {
        Seen::Certain(Claim { value: Answer::Path(path), .. }) => Some(path.moves.as_slice()),
        _ => None,
    };
    let is_right = answered && fault.is_none() && doubt.is_none();
    let picture =
        (!is_right).then(|| draw::draw(grid, maze.best, moves, fault.as_ref().and_then(|(fault, _)| fault.place)));
    let finding =
        |(Fault { kind, message, .. }, line)| Finding { kind, message, printed: Some(reading.output.excerpt(line)) };
    Judgement {
        answered,
        findings: fault.map(finding).into_iter().collect(),
        doubt,
        facts: Facts::Layered(facts),
        picture,
    }
}

struct Ruling {
    answered: bool,
    /// With the index of the line that shows it.
    fault: Option<(Fault, usize)>,
    doubt: Option<String>,
    facts: LayeredFacts,
}

impl Ruling {
    fn all(fact: Fact) -> Self {
        Self {
            answered: true,
            fault: None,
            doubt: None,
            facts: LayeredFacts { way_out: fact, cost: fact, shortest: fact },
        }
    }

    fn against(fault: Fault, line: usize, cost: Fact) -> Self {
        let facts = LayeredFacts { way_out: fault.way_out, cost, shortest: fault.shortest };
        Self { fault: Some((fault, line)), facts, ..Self::all(False) }
    }
}

fn on_path(maze: &Solved, path: &Path, line: usize, cost: &Seen<Claim<f64>>) -> Ruling {
    let costs = |wanted: u64| match cost {
        Seen::Certain(cost) => Fact::from(cost.value == wanted as f64),
        _ => Unknown,
    };
    let own = maze.cost_of(&path.moves);
    if let Some(fault) = maze.fault_in(path) {
        let cost = match (fault.kind, maze.best) {
            // The cost of a longer path is neither the one that was asked for nor a second mistake.
            (Mistake::NotShortest, _) if costs(own) != False => Moot,
            (Mistake::FlippedAxis | Mistake::ReversedPath, Some(best)) => costs(maze.cost_of(best)),
            _ => False,
        };
        return Ruling::against(fault, line, cost);
    }
    let facts = LayeredFacts { way_out: True, cost: costs(own), shortest: True };
    match cost {
        Seen::Certain(Claim { value, line }) if facts.cost == False => {
            let hint =
                if *value == (own + 1) as f64 && maze.counts_moves() { "; count the moves, not the cells" } else { "" };
            let truth = if maze.counts_moves() {
                format!("has {}", count(path.moves.len(), "move"))
            } else {
                format!("costs {own}")
            };
            let message = format!("the cost is given as {value}, but the path {truth}{hint}");
            Ruling::against(
                Fault { kind: Mistake::WrongCost, message, place: None, way_out: True, shortest: True },
                *line,
                False,
            )
        }
        Seen::Doubtful(question) => Ruling { doubt: Some(question.clone()), facts, ..Ruling::all(True) },
        _ => Ruling { facts, ..Ruling::all(True) },
    }
}

fn on_no_path(maze: &Solved, answer: &Answer, line: usize) -> Ruling {
    let (kind, message) = match (maze.best, answer) {
        (None, Answer::NoPath) => return Ruling::all(True),
        (None, _) => (Mistake::LeftUnsaid, "the exit cannot be reached, and it does not say so".into()),
        (Some(best), _) => {
            let moves = count(best.len(), "move");
            (Mistake::MissedPath, format!("it says that there is no path, but the exit can be reached in {moves}"))
        }
    };
    Ruling::against(Fault::fatal(kind, Some(maze.grid.position_of(EXIT)), message), line, False)
}

/// If the program did not end normally, the missing answer is the crash's doing.
fn on_no_answer(maze: &Solved, Reading { cost, output, .. }: &Reading) -> Ruling {
    let mut ruling = Ruling { answered: false, ..Ruling::all(if output.finished { Unknown } else { False }) };
    if let Seen::Certain(Claim { value, line }) = *cost {
        match maze.best {
            None if value >= 0.0 && output.finished => {
                return Ruling::against(maze.invented(&format!("a cost of {value}"), None), line, False);
            }
            Some(best) if value == maze.cost_of(best) as f64 && output.finished => ruling.facts.cost = True,
            _ => {}
        }
        let question = match maze.best {
            Some(_) => "is its path right? It gives a cost, but no path could be read".into(),
            None => format!("does a cost of {value} say that there is no path?"),
        };
        ruling.doubt = output.finished.then_some(question);
    }
    ruling
}

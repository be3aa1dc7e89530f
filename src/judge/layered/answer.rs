//! What one output is worth believing about one maze: its path, its cost, or its word that there is none.

use super::draw;
use super::faults::{Fault, Solved, mended, slips};
use crate::judge::judgement::Fact::{self, False, LeftOut, Mixed, Moot, True, Unknown};
use crate::judge::judgement::{Brief, Cause, Facts, Judgement, LayeredFacts, Progress, Signs, hash_of};
use crate::maze::Criterion;
use crate::maze::layered::best_path;
use crate::maze::layered::grid::{EXIT, Grid, START};
use crate::read::Seen;
use crate::read::layered::{Answer, Path, Reading};
use crate::read::output::Claim;
use crate::results::{Finding, Mistake};

/// Fewer moves, or a lower cost, may be a fixed text that happens to be right.
const BEYOND_LUCK: usize = 6;

pub fn judge(grid: &Grid, reading: &Reading, brief: Brief) -> Judgement {
    let best = best_path(grid);
    let maze = Solved { grid, best: best.as_deref() };
    // Where no path is asked for, a cost will do. A path beside it is still the better evidence of the best way.
    let is_cost_enough = !brief.asks(Criterion::Path)
        && (reading.path().is_none() || (reading.cost().is_some() && !brief.asks(Criterion::Optimal)));
    let cost = if brief.asks(Criterion::Estimate) { &reading.cost } else { &Seen::Absent };
    let mut ruling = match &reading.answer {
        Seen::Certain(Claim { value: value @ (Answer::NoPath | Answer::Silence), line }) => {
            on_no_path(&maze, value, *line)
        }
        _ if is_cost_enough => {
            let mut ruling = on_cost_alone(&maze, reading, Moot);
            if brief.asks(Criterion::Optimal) && ruling.facts.shortest == Moot {
                ruling.facts.shortest = ruling.facts.cost;
            }
            ruling
        }
        Seen::Certain(Claim { value: Answer::Pathless, .. }) => on_cost_alone(&maze, reading, LeftOut),
        Seen::Certain(Claim { value: Answer::Path(path), line }) => on_path(&maze, path, *line, cost, brief),
        Seen::Doubtful(question) => Ruling { doubt: Some(question.clone()), ..Ruling::all(Unknown) },
        Seen::Absent => on_no_answer(&maze, reading),
    };
    let least = maze.best.map(|best| maze.cost_of(best) as f64);
    let is_fair = |estimate| estimate >= grid.estimate() as f64 && least.is_none_or(|least| estimate <= least);
    let is_cost_wrong = ruling.fault.as_ref().is_some_and(|(fault, _)| fault.kind == Mistake::WrongCost);
    let facts = &mut ruling.facts;
    let estimate = reading.estimate.as_ref();
    match estimate.map(|estimate| is_fair(estimate.value)) {
        _ if !brief.asks(Criterion::Estimate) => facts.cost = Moot,
        Some(true) if is_cost_wrong => facts.cost = Mixed,
        Some(true) if least.is_some() || !ruling.answered || facts.way_out == LeftOut => facts.cost = True,
        Some(false) if facts.cost == Unknown && ruling.answered && ruling.fault.is_none() && ruling.doubt.is_none() => {
            // Other measures than ours may be fair, which a person can say. None is less than one side of the box.
            let (from, to) = (grid.position_of(START), grid.position_of(EXIT));
            let apart = [from.layer - to.layer, from.row - to.row, from.col - to.col].map(i32::abs).into_iter().max();
            if let Some((&Claim { value, line }, apart)) =
                estimate.zip(apart).filter(|&(it, apart)| it.value < apart.into())
            {
                let message =
                    format!("the estimate is {value}, but the exit is {apart} cells away along one axis alone");
                let fault = Fault {
                    way_out: facts.way_out,
                    shortest: facts.shortest,
                    ..Fault::fatal(Mistake::WrongCost, None, message)
                };
                ruling = Ruling::against(fault, line, False);
            }
        }
        None if facts.cost == Unknown && reading.never_gives_cost => facts.cost = LeftOut,
        _ => {}
    }
    ruling.into_judgement(&maze, reading, brief)
}

/// Whether a solver with this mistake could have printed this.
pub fn allows(grid: &Grid, reading: &Reading, cause: Cause) -> bool {
    let Some(path) = reading.path().filter(|_| best_path(grid).is_some()) else { return true };
    match cause {
        Cause::CountsCells => reading.cost().is_none_or(|cost| cost == (path.moves.len() + 1) as f64),
        _ => mended(grid, path, cause).is_some(),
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
        Self { answered: true, fault: None, doubt: None, facts: LayeredFacts::all(fact) }
    }

    fn against(fault: Fault, line: usize, cost: Fact) -> Self {
        let facts = LayeredFacts { way_out: fault.way_out, cost, shortest: fault.shortest };
        Self { fault: Some((fault, line)), facts, ..Self::all(False) }
    }

    fn into_judgement(self, maze: &Solved, reading: &Reading, brief: Brief) -> Judgement {
        let Self { answered, fault, doubt, facts } = self;
        let path = reading.path();
        let suspects: Vec<_> = match (&fault, path) {
            (Some((Fault { kind: Mistake::WrongCost, .. }, _)), _) => vec![Cause::CountsCells],
            (Some((Fault { way_out: False, .. }, _)), Some(path)) => {
                slips().filter(|&cause| mended(maze.grid, path, cause).is_some()).collect()
            }
            _ => Vec::new(),
        };
        let is_long = maze.best.is_some_and(|best| best.len() >= BEYOND_LUCK);
        let is_pathless = matches!(facts.way_out, LeftOut | Moot);
        let figure = reading.cost().or(reading.estimate.as_ref().map(|estimate| estimate.value));
        let said = matches!(&reading.answer, Seen::Certain(claim) if !matches!(claim.value, Answer::Pathless));
        let signs = Signs {
            shows_maze: reading.shows_maze,
            draws: reading.shows_maze,
            answer: (said || figure.is_some()).then(|| hash_of((path.map(|it| &it.moves), figure.map(f64::to_bits)))),
            has_path: path.is_some(),
            is_lesser: reading.is_lesser,
            estimates: reading.estimate.is_some(),
            is_control: is_long
                && (facts.way_out == True || (is_pathless && [facts.cost, facts.shortest].contains(&True))),
            is_explained: is_long && suspects.iter().any(|cause| brief.causes.contains(cause)),
        };
        let is_right = answered && fault.is_none() && doubt.is_none();
        let progress = match &reading.answer {
            _ if is_right && facts.way_out != LeftOut => Progress::Right,
            _ if facts.way_out == True || path.is_some_and(|path| path.moves.len() > BEYOND_LUCK) => Progress::Works,
            Seen::Doubtful(_) => Progress::Knows,
            _ if facts.cost == True && reading.estimate.is_none() => Progress::Knows,
            _ if facts.cost == True => Progress::Estimates,
            Seen::Certain(_) => Progress::Answers,
            Seen::Absent => Progress::Nothing,
        };
        let (place, step) = fault.as_ref().map_or((None, None), |(fault, _)| (fault.place, fault.step));
        let finding = |(Fault { kind, message, .. }, line)| Finding {
            kind,
            message,
            printed: Some(reading.output.excerpt(line)),
        };
        Judgement {
            answered,
            picture: (!is_right).then(|| draw::draw(maze.grid, maze.best, path, place, step)),
            findings: fault.map(finding).into_iter().collect(),
            doubt,
            facts: Facts::Layered(facts),
            causes: suspects,
            progress,
            signs,
            read_by: reading.rule,
        }
    }
}

fn on_path(maze: &Solved, path: &Path, line: usize, cost: &Seen<Claim<f64>>, brief: Brief) -> Ruling {
    let costs = |wanted: u64| match cost {
        Seen::Certain(cost) => Fact::from(cost.value == wanted as f64),
        _ => Unknown,
    };
    let own = maze.cost_of(&path.moves);
    if let Some(fault) = maze.break_in(path, brief.causes) {
        // A path that is only printed wrongly still has its cost.
        let cost = maze.best.filter(|_| fault.shortest == True).map_or(False, |best| costs(maze.cost_of(best)));
        return Ruling::against(fault, line, cost);
    } else if let Some(fault) = maze.detour_in(&path.moves).filter(|_| brief.asks(Criterion::Optimal)) {
        // The cost of a longer path is neither the one that was asked for nor a second mistake.
        return Ruling::against(fault, line, if costs(own) == False { False } else { Moot });
    }
    let facts = LayeredFacts { way_out: True, cost: costs(own), shortest: True };
    match cost {
        Seen::Certain(Claim { value, line }) if facts.cost == False => {
            let counts_cells = brief.causes.contains(&Cause::CountsCells) && maze.counts_moves();
            let hint = if counts_cells { "; count the moves, not the cells" } else { "" };
            let message = format!("the cost is given as {value}, but the path {}{hint}", maze.length_of(&path.moves));
            let fault = Fault { way_out: True, shortest: True, ..Fault::fatal(Mistake::WrongCost, None, message) };
            Ruling::against(fault, *line, False)
        }
        Seen::Doubtful(question) => Ruling { doubt: Some(question.clone()), facts, ..Ruling::all(True) },
        _ => Ruling { facts, ..Ruling::all(True) },
    }
}

fn on_no_path(maze: &Solved, answer: &Answer, line: usize) -> Ruling {
    let (kind, message) = match (maze.best, answer) {
        (None, Answer::NoPath) => return Ruling::all(True),
        (None, _) => (Mistake::LeftUnsaid, "the exit cannot be reached, and it does not say so".into()),
        (Some(best), _) => (
            Mistake::MissedPath,
            format!("it says that there is no path, but there is one that {}", maze.length_of(best)),
        ),
    };
    Ruling::against(Fault::fatal(kind, Some(maze.grid.position_of(EXIT)), message), line, False)
}

/// For a program that gives no path on any maze, or need not. `path` says which.
fn on_cost_alone(maze: &Solved, reading: &Reading, path: Fact) -> Ruling {
    let with = |cost| Ruling { facts: LayeredFacts { cost, ..LayeredFacts::all(path) }, ..Ruling::all(True) };
    let wrong = |message, line| {
        let fault = Fault { way_out: path, shortest: path, ..Fault::fatal(Mistake::WrongCost, None, message) };
        Ruling::against(fault, line, False)
    };
    match (&reading.cost, maze.best) {
        (&Seen::Certain(Claim { value, .. }), Some(best)) if value == maze.cost_of(best) as f64 => with(True),
        (&Seen::Certain(Claim { value, line }), Some(best)) => {
            wrong(format!("the cost is given as {value}, but the best path {}", maze.length_of(best)), line)
        }
        (Seen::Absent, _) if reading.estimate.is_some() => with(Unknown),
        _ => on_no_answer(maze, reading),
    }
}

/// If the program did not end normally, the missing answer is the crash's doing.
fn on_no_answer(maze: &Solved, Reading { cost, output, .. }: &Reading) -> Ruling {
    let mut ruling = Ruling { answered: false, ..Ruling::all(if output.finished { Unknown } else { False }) };
    if let Seen::Certain(Claim { value, line }) = *cost {
        match maze.best {
            None if value >= 0.0 && output.finished => {
                return Ruling::against(maze.invented(&format!("a cost of {value}"), None), line, False);
            }
            Some(best) if value == maze.cost_of(best) as f64 => ruling.facts.cost = True,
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

//! Judges a layered answer against the maze: any shortest path is right.

pub mod draw;

use super::judgement::{Fact, Facts, Judgement, LayeredFacts};
use crate::maze::Handout;
use crate::maze::layered::grid::{Direction, EXIT, Grid, Position, START, WALL};
use crate::maze::layered::transcript::Mode;
use crate::maze::layered::{best_path, costs_to_exit};
use crate::read::layered::Reading;
use crate::read::layered::answer::Answer;
use crate::read::output::{Claim, Output};
use crate::results::{Mistake, count};
use Fact::{False, Moot, True, Unknown};
use draw::{draw, walk};

fn blank([way_out, cost, shortest]: [Fact; 3]) -> Judgement {
    let facts = Facts::Layered(LayeredFacts { way_out, cost, shortest });
    Judgement { answered: false, findings: Vec::new(), doubt: None, facts, picture: None }
}

pub fn judge(_: Handout, grid: &Grid, reading: &Reading) -> Judgement {
    judge_choice(grid, &reading.output, Mode::Optimal)
}

struct Fault {
    kind: Mistake,
    message: String,
    place: Option<Position>,
    credit: [Fact; 3],
}

impl Fault {
    /// A fault that leaves no way out at all, and so earns nothing.
    fn fatal(kind: Mistake, place: Option<Position>, message: String) -> Self {
        Self { kind, message, place, credit: [False; 3] }
    }
}

/// `asked` is the menu choice that was made. The lesser two are judged only for their own marks.
pub fn judge_choice(grid: &Grid, output: &Output, asked: Mode) -> Judgement {
    let mut answer = Answer::read(grid, output);
    if let Some(free) =
        answer.costs.iter().find(|cost| cost.value == 0 && answer.paths.is_empty() && answer.no_path.is_none())
    {
        // A path of no moves prints as nothing.
        answer.paths.push(Claim { value: Vec::new(), line: free.line });
    }
    let best = best_path(grid);
    let case = Case { grid, best: best.as_deref() };
    match asked {
        Mode::Optimal => case.judge_optimal(&answer, output),
        Mode::Suboptimal => case.judge_any_path(&answer),
        Mode::Estimate => case.judge_estimate(&answer),
    }
}

struct Case<'a> {
    grid: &'a Grid,
    best: Option<&'a [Direction]>,
}

impl Case<'_> {
    fn judge_optimal(&self, answer: &Answer, output: &Output) -> Judgement {
        let estimated = answer.estimates.first().map(|estimate| self.allows_estimate(estimate.value));
        let path = answer.paths.first();
        let conclude = |mut credit: [Fact; 3], place, judgement: Judgement| {
            if estimated == Some(true) && self.best.is_some() {
                credit[1] = True;
            }
            let moves = path.map(|path| path.value.as_slice());
            let picture = (!judgement.is_right()).then(|| draw(self.grid, self.best, moves, place));
            Judgement { facts: blank(credit).facts, picture, ..judgement }
        };
        if let Some(conflict) = self.conflict(answer) {
            return conclude(
                [Unknown; 3],
                None,
                Judgement { answered: true, doubt: Some(conflict), ..blank([Unknown; 3]) },
            );
        }
        let cost = answer.costs.first();
        let (line, fault) = match (path, answer.no_path) {
            (Some(path), _) => {
                let fault = self.fault_in_path(&path.value, cost.map(|cost| cost.value));
                let is_about_cost = fault.as_ref().is_some_and(|fault| fault.kind == Mistake::WrongCost);
                (cost.filter(|_| is_about_cost).map_or(path.line, |cost| cost.line), fault)
            }
            (None, Some(line)) => (
                line,
                self.best.map(|best| {
                    let message = format!(
                        "it says that there is no path, but the exit can be reached in {}",
                        count(best.len(), "move")
                    );
                    Fault::fatal(Mistake::MissedPath, Some(self.grid.position_of(EXIT)), message)
                }),
            ),
            (None, None) => {
                match cost.filter(|_| self.best.is_none() && output.finished).filter(|cost| cost.value >= 0) {
                    Some(cost) => (cost.line, Some(self.invented(&format!("a cost of {}", cost.value), None))),
                    None => {
                        let doubt =
                            cost.map(|cost| format!("it gives a cost of {}, but no path could be read", cost.value));
                        return conclude(
                            [if output.finished { Unknown } else { False }; 3],
                            None,
                            Judgement { doubt, ..blank([Unknown; 3]) },
                        );
                    }
                }
            }
        };
        let answered = Judgement { answered: true, ..blank([Unknown; 3]) };
        match fault {
            Some(Fault { kind, message, place, credit }) => conclude(
                credit,
                place,
                Judgement { findings: vec![output.finding(kind, Some(line), message)], ..answered },
            ),
            // The marks for an estimate come with a cost, or with the estimate itself.
            None if path.is_some() && cost.is_none() => conclude([True, False, True], None, answered),
            None => conclude([True; 3], None, answered),
        }
    }

    fn judge_any_path(&self, answer: &Answer) -> Judgement {
        let right = match (answer.paths.as_slice(), answer.no_path) {
            ([path], None) => Some(self.stumble(&path.value).is_none()),
            ([], Some(_)) => Some(self.best.is_none()),
            _ => None,
        };
        single_fact(0, right)
    }

    fn judge_estimate(&self, answer: &Answer) -> Judgement {
        let estimate = answer.estimates.first().or(answer.costs.first());
        let right = answer
            .no_path
            .map(|_| self.best.is_none())
            .or(estimate.map(|estimate| self.allows_estimate(estimate.value)));
        single_fact(1, right)
    }

    fn allows_estimate(&self, estimate: i64) -> bool {
        estimate >= self.grid.estimate() as i64 && self.best.is_none_or(|best| estimate <= best.len() as i64)
    }

    fn conflict(&self, answer: &Answer) -> Option<String> {
        let both = |what: &str, a: usize, b: usize| {
            Some(format!("it gives {what}, on lines {} and {} of its output", a.min(b) + 1, a.max(b) + 1))
        };
        if let Some(denial) = answer.no_path {
            // Beside "no path", a cost of -1, of 0 or of a huge number stands for none.
            let real_cost =
                answer.costs.iter().find(|cost| (1..self.grid.cells.len().min(999) as i64).contains(&cost.value));
            let claim = answer.paths.first().map(|path| path.line).or(real_cost.map(|cost| cost.line))?;
            return both("a way out and also says that there is none", claim, denial);
        }
        let is_right = |path: &Claim<Vec<Direction>>| self.fault_in_path(&path.value, None).is_none();
        if let Some(other) = answer.paths.iter().find(|path| path.value != answer.paths[0].value)
            && !answer.paths.iter().all(is_right)
        {
            return both("two different paths", answer.paths[0].line, other.line);
        }
        let other = answer.costs.iter().find(|cost| cost.value != answer.costs[0].value)?;
        both("two different costs", answer.costs[0].line, other.line)
    }

    fn fault_in_path(&self, moves: &[Direction], cost: Option<i64>) -> Option<Fault> {
        let Some(best) = self.best else {
            return Some(self.invented("a path", self.stumble(moves)));
        };
        let cost_is_right = cost.is_none_or(|cost| cost == moves.len() as i64);
        if let Some(stumble) = self.stumble(moves) {
            let Some((kind, explanation)) = self.known_slip(moves) else { return Some(stumble) };
            let earned_if = |right| if right { True } else { False };
            let credit = [False, earned_if(cost == Some(best.len() as i64)), earned_if(moves.len() == best.len())];
            return Some(Fault {
                kind,
                message: format!("{explanation}; as printed, {}", stumble.message),
                credit,
                ..stumble
            });
        }
        if moves.len() > best.len() {
            let (step, from) = self.first_detour(moves, best.len());
            let message = format!(
                "the path takes {} and the shortest takes {}; no shortest path goes {} from {from}, as step {} does",
                count(moves.len(), "move"),
                best.len(),
                name(moves[step]),
                step + 1
            );
            let credit = [True, if cost_is_right { Moot } else { False }, False];
            return Some(Fault { kind: Mistake::NotShortest, message, place: Some(from), credit });
        }
        let cost = cost.filter(|_| !cost_is_right)?;
        let hint = if cost == moves.len() as i64 + 1 { "; count the moves, not the cells" } else { "" };
        let message = format!("the cost is given as {cost}, but the path has {}{hint}", count(moves.len(), "move"));
        Some(Fault { kind: Mistake::WrongCost, message, place: None, credit: [True, False, True] })
    }

    fn invented(&self, what: &str, stumble: Option<Fault>) -> Fault {
        let detail = stumble.as_ref().map(|stumble| format!("; {}", stumble.message)).unwrap_or_default();
        let place = stumble.and_then(|stumble| stumble.place).or(Some(self.grid.position_of(EXIT)));
        Fault::fatal(Mistake::InventedPath, place, format!("it gives {what}, but the exit cannot be reached{detail}"))
    }

    /// The first thing that keeps the moves from being a way out.
    fn stumble(&self, moves: &[Direction]) -> Option<Fault> {
        let mut here = self.grid.position_of(START);
        for (step, &direction) in (1..).zip(moves) {
            let next = here.toward(direction);
            let goes = || format!("step {step} goes {} from {here}", name(direction));
            match self.grid.get(next) {
                None => return Some(Fault::fatal(Mistake::OffTheMap, Some(here), format!("{} off the map", goes()))),
                Some(WALL) => {
                    return Some(Fault::fatal(Mistake::ThroughWall, Some(next), format!("{} into a wall", goes())));
                }
                Some(_) => here = next,
            }
        }
        let exit = self.grid.position_of(EXIT);
        let message =
            || format!("after {} the path ends at {here}, but the exit is at {exit}", count(moves.len(), "move"));
        (here != exit).then(|| Fault::fatal(Mistake::EndsElsewhere, Some(here), message()))
    }

    /// One slip in printing that, undone, makes the moves a way out.
    fn known_slip(&self, moves: &[Direction]) -> Option<(Mistake, &'static str)> {
        use Direction::{Down, East, North, South, Up, West};
        let swapping = |pairs: &[[Direction; 2]]| -> Vec<_> {
            let swap = |direction| {
                pairs
                    .iter()
                    .find(|pair| pair.contains(&direction))
                    .map_or(direction, |&[a, b]| if a == direction { b } else { a })
            };
            moves.iter().copied().map(swap).collect()
        };
        let backwards = |moves: Vec<Direction>| moves.into_iter().rev().collect();
        let slips = [
            (
                swapping(&[[Up, Down]]),
                Mistake::FlippedAxis,
                "up and down are swapped: up is the layer before, and down the layer after",
            ),
            (
                swapping(&[[North, South]]),
                Mistake::FlippedAxis,
                "north and south are swapped: north is the row before, and south the row after",
            ),
            (backwards(moves.to_vec()), Mistake::ReversedPath, "the moves are printed from last to first"),
            (swapping(&[[East, West]]), Mistake::FlippedAxis, "east and west are swapped: east is the next column"),
            (
                swapping(&[[Up, Down], [North, South]]),
                Mistake::FlippedAxis,
                "up and down are swapped, and so are north and south",
            ),
            (
                backwards(swapping(&[[Up, Down], [North, South], [East, West]])),
                Mistake::ReversedPath,
                "the path leads from the exit to the start",
            ),
        ];
        slips
            .into_iter()
            .find(|(mended, ..)| self.stumble(mended).is_none())
            .map(|(_, kind, explanation)| (kind, explanation))
    }

    /// The index of the first move of a valid but long path that no shortest path makes, and its cell.
    fn first_detour(&self, moves: &[Direction], shortest: usize) -> (usize, Position) {
        let cells = walk(self.grid, moves);
        let costs = costs_to_exit(self.grid);
        let is_on_course = |step: usize| {
            costs[self.grid.index(cells[step + 1])].is_some_and(|rest| step + 1 + rest as usize == shortest)
        };
        // Once off course a path stays so, which allows a binary search.
        let steps: Vec<usize> = (0..moves.len()).collect();
        let step = steps.partition_point(|&step| is_on_course(step));
        (step, cells[step])
    }
}

fn single_fact(index: usize, right: Option<bool>) -> Judgement {
    let mut facts = [Unknown; 3];
    facts[index] = right.map_or(Unknown, Fact::from);
    Judgement { answered: right.is_some(), ..blank(facts) }
}

fn name(direction: Direction) -> &'static str {
    ["north", "south", "east", "west", "up", "down"][direction as usize]
}

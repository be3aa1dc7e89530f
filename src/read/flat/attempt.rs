//! Splits a program's output into its attempts at mazes: a question, steps and a result each.

use super::printed_picture::{Block, find_blocks};
use super::printed_step::{self, PrintedStep, Statement};
use crate::maze::flat::grid::Position;
use crate::read::output::{Claim, Output};
use crate::results::Action;

#[derive(Default)]
pub struct Attempt {
    pub question: Option<Block>,
    pub start: Option<Claim<Position>>,
    pub target: Option<Claim<Position>>,
    pub steps: Vec<PrintedStep>,
    pub result: Option<Block>,
    /// The first line among the steps that names cells in words that we do not know.
    pub unread_line: Option<usize>,
}

impl Attempt {
    /// There is always at least one, though it may be empty.
    pub fn read_all(output: &Output) -> Vec<Self> {
        let mut reader = Reader::default();
        let mut blocks = find_blocks(&output.lines).into_iter().peekable();
        let mut line = 0;
        while line < output.lines.len() {
            if let Some(block) = blocks.next_if(|block| block.first_line() == line) {
                line = block.last_line();
                reader.picture(block);
            } else {
                let searching = reader.has_begun && !(reader.has_ended && reader.current.result.is_some());
                reader.statement(printed_step::read(output, line, searching), line);
            }
            line += 1;
        }
        reader.close();
        reader.done
    }

    pub fn has_steps(&self) -> bool {
        self.steps.iter().any(|step| step.at.is_some())
    }

    /// Whether it shows no work at all, as a maze that is only echoed does.
    pub fn is_idle(&self) -> bool {
        self.steps.is_empty() && self.result.is_none()
    }

    pub fn says(&self, action: Action) -> bool {
        self.steps.iter().any(|step| step.action == action)
    }

    /// The last word on whether the target was reached.
    pub fn conclusion(&self) -> Option<&PrintedStep> {
        self.steps.iter().rfind(|step| is_conclusion(step))
    }
}

fn is_conclusion(step: &PrintedStep) -> bool {
    matches!(step.action, Action::Goal | Action::NoSolution)
}

#[derive(Default)]
struct Reader {
    done: Vec<Attempt>,
    current: Attempt,
    has_begun: bool,
    has_ended: bool,
    /// Where the start and target of the next maze were found, if that comes before its picture.
    found_early: (Option<Claim<Position>>, Option<Claim<Position>>),
}

impl Reader {
    fn close(&mut self) {
        self.done.push(std::mem::take(&mut self.current));
        (self.current.start, self.current.target) = std::mem::take(&mut self.found_early);
        (self.has_begun, self.has_ended) = (false, false);
    }

    fn picture(&mut self, block: Block) {
        if !block.is_marked() && self.current.result.is_some() && (self.has_ended || !self.has_begun) {
            // A second verdict after the result is the next maze's heading, such as "Test 3: no solution".
            let result_line = self.current.result.as_ref().map_or(0, Block::last_line);
            if let Some(first) = self.current.steps.iter().position(is_conclusion) {
                let verdict_line = self.current.steps[first].line;
                self.current.steps.retain(|step| step.line <= verdict_line.max(result_line));
            }
            self.close();
        }
        let attempt = &mut self.current;
        if !block.is_marked() && !self.has_begun && !self.has_ended && attempt.question.is_none() {
            attempt.question = Some(block);
        } else if let Some(earlier) = attempt.result.replace(block).filter(|earlier| !earlier.is_marked()) {
            attempt.question.get_or_insert(earlier);
        }
    }

    fn statement(&mut self, statement: Statement, line: usize) {
        match statement {
            Statement::Step(step) => self.step(step),
            Statement::Moves(moves) if !self.has_ended => {
                if let Some(step) =
                    self.current.steps.last_mut().filter(|step| step.moves.as_ref().is_none_or(Vec::is_empty))
                {
                    step.moves = Some(moves);
                }
            }
            Statement::Found(start, target) => {
                let (kept_start, kept_target) = match self.has_ended {
                    true => (&mut self.found_early.0, &mut self.found_early.1),
                    false => (&mut self.current.start, &mut self.current.target),
                };
                for (kept, found) in [(kept_start, start), (kept_target, target)] {
                    *kept = found.map(|value| Claim { value, line }).or(kept.take());
                }
            }
            Statement::Unknown if !self.has_ended && (self.has_begun || self.current.question.is_some()) => {
                self.current.unread_line.get_or_insert(line);
            }
            _ => {}
        }
    }

    fn step(&mut self, step: PrintedStep) {
        let searches = step.at.is_some() && !is_conclusion(&step);
        if searches && self.has_ended && self.current.result.is_some() {
            if step.action != Action::Visit {
                return;
            }
            self.close();
        }
        if searches {
            // "No way forward" or "looking for the target" was not the last word after all.
            while self
                .current
                .steps
                .pop_if(|last| last.at.is_none() && (is_conclusion(last) || !self.has_begun))
                .is_some()
            {
                self.has_ended = false;
            }
            // Two plain pictures before the first step are an echo of the input, and then the question.
            if let Some(second) = self.current.result.take_if(|block| !self.has_begun && !block.is_marked()) {
                self.current.question = Some(second);
            }
            self.has_begun = true;
        }
        // Before the question, such words belong to a banner.
        if self.has_begun
            || (self.current.question.is_some() && step.action == Action::NoSolution)
            || self.current.unread_line.is_some()
            || self.current.result.is_some()
        {
            self.has_ended |= is_conclusion(&step);
            self.current.steps.push(step);
        }
    }
}

//! A line, as a template and the cells and directions that fill it.

use super::cells::Cells;
use super::directions::Directions;
use super::tokens::{MADE_JOINT, MINUS, Token, spelled};
use crate::maze::flat::grid::{Direction, Position};

#[derive(Clone, Default)]
pub struct Sentence {
    /// Its words and signs, with a placeholder for each number and each run.
    pub template: String,
    pub runs: Vec<Run>,
    /// Its one number is 0 or -1, which may mean "none".
    pub says_nought: bool,
    pub line: usize,
}

/// Cells and directions with no words between them, such as a cell and its list of moves.
#[derive(Clone, Default)]
pub struct Run {
    pub cells: Vec<Position>,
    pub directions: Vec<Direction>,
}

pub struct Vocabulary {
    pub cells: Cells,
    pub directions: Directions,
}

#[derive(Clone, Copy)]
enum Mention {
    Cell(Position),
    Direction(Direction),
}

/// What comes before a mention, or before the end of the line.
type Stretch<'a> = (&'a [Token], Option<Mention>);

impl Vocabulary {
    pub fn sentence(&self, line: usize, tokens: &[Token]) -> Sentence {
        self.join(line, &self.stretches(tokens))
    }

    /// For a program that prints its steps one after another: a sentence for each cell or direction.
    pub fn clauses(&self, line: usize, tokens: &[Token]) -> Vec<Sentence> {
        self.stretches(tokens).chunks(1).map(|stretch| self.join(line, stretch)).collect()
    }

    fn stretches<'a>(&self, tokens: &'a [Token]) -> Vec<Stretch<'a>> {
        let (mut stretches, mut from, mut at) = (Vec::new(), 0, 0);
        while at < tokens.len() {
            let cell = self.cells.cell_at(tokens, at).map(|(cell, end)| (Mention::Cell(cell), end));
            match cell.or_else(|| Some((Mention::Direction(self.directions.of(&tokens[at])?), at + 1))) {
                Some((mention, end)) => {
                    // A cell's sign is part of it.
                    let is_signed = at > from && tokens[at - 1].text() == MINUS;
                    stretches.push((&tokens[from..at - usize::from(is_signed)], Some(mention)));
                    (from, at) = (end, end);
                }
                None => at += 1,
            }
        }
        stretches.push((&tokens[from..], None));
        stretches
    }

    /// What parts the items of a list is left out of the template, so that its length does not matter. What
    /// follows the first mention is kept, since `A -> B` and `A <- B` differ in nothing else.
    fn join(&self, line: usize, stretches: &[Stretch]) -> Sentence {
        let mut sentence = Sentence { line, ..Sentence::default() };
        let mut template: Vec<&str> = Vec::new();
        for (index, &(before, mention)) in stretches.iter().enumerate() {
            let mut words = before.iter().filter_map(Token::word);
            let opens_run =
                index == 0 || words.any(|word| !["and", "or"].contains(&word) && !self.cells.is_label(word));
            if opens_run || index == 1 || mention.is_none() {
                template.extend(before.iter().map(Token::text));
                template
                    .extend(mention.map(|mention| if let Mention::Cell(_) = mention { "CELL" } else { "DIRECTION" }));
            }
            let Some(mention) = mention else { continue };
            sentence.runs.extend(opens_run.then(Run::default));
            let run = sentence.runs.last_mut().expect("the first mention opens a run");
            match mention {
                Mention::Cell(cell) => run.cells.push(cell),
                Mention::Direction(direction) => run.directions.push(direction),
            }
        }
        // Signs are repeated to indent a line or to pad it.
        template.dedup_by(|a, b| a == b && !a.contains(char::is_alphabetic));
        sentence.template = spelled(template).replace(&format!("N {MADE_JOINT} N"), "N");
        if let [(tokens, None)] = stretches {
            let mut numbers = (0..tokens.len()).filter(|&at| matches!(tokens[at], Token::Number(_)));
            let is_nought = |at: usize| {
                tokens[at] == Token::Number(0)
                    || (at > 0 && tokens[at] == Token::Number(1) && ["-", MINUS].contains(&tokens[at - 1].text()))
            };
            sentence.says_nought = numbers.next().is_some_and(is_nought) && numbers.next().is_none();
        }
        sentence
    }
}

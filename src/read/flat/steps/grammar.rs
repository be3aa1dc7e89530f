//! The forms that a trace may take. Each is brought to the usual one: a step a line, and two numbers a cell.

use super::tokens::{MADE_JOINT, Token, tokens};
use crate::maze::flat::Grid;

#[derive(Clone, Copy, PartialEq)]
pub enum Grammar {
    Usual,
    /// One line holds many steps.
    RunsOn,
    /// A cell is a letter and a number, as in a spreadsheet. The numbers begin with this one.
    Lettered(u32),
    /// A cell is one number, counted row by row from this one.
    Numbered(u32),
}

impl Grammar {
    pub const UNUSUAL: [Self; 5] =
        [Self::RunsOn, Self::Lettered(1), Self::Lettered(0), Self::Numbered(0), Self::Numbered(1)];

    pub fn tokens(self, line: &str, grid: &Grid) -> Vec<Token> {
        // A word between the two leaves it open which is the row.
        let pair = |first: u32, second: u32| {
            let [first, second] =
                [first, second].map(|number| Token::Number(number.wrapping_add(grid.handout().origin)));
            [first, Token::Word(MADE_JOINT.into()), second]
        };
        let (printed, cols) = (tokens(line), grid.cols() as u32);
        if matches!(self, Self::Usual | Self::RunsOn) {
            return printed;
        }
        let mut tokens: Vec<Token> = Vec::new();
        for token in printed {
            match (self, tokens.last().and_then(Token::word).map(str::as_bytes), &token) {
                (Self::Lettered(first), Some(&[letter]), &Token::Number(number)) => {
                    tokens.pop();
                    tokens.extend(pair(u32::from(letter - b'a'), number.wrapping_sub(first)));
                }
                (Self::Numbered(first), _, &Token::Number(number)) => {
                    tokens.extend(pair(number.wrapping_sub(first) / cols, number.wrapping_sub(first) % cols));
                }
                _ => tokens.push(token),
            }
        }
        tokens
    }

    pub fn learned(self) -> Option<&'static str> {
        match self {
            Self::Usual | Self::RunsOn => None,
            Self::Lettered(_) => Some("a cell is a letter and a number"),
            Self::Numbered(_) => Some("a cell is one number, counted row by row"),
        }
    }
}

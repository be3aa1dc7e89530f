//! A line as numbers, words and signs.

use crate::pattern::pattern;

/// Joins the two numbers of a cell that was printed in another form. No printed word has a capital.
pub const MADE_JOINT: &str = "BY";
/// Stands for a dash that makes a number negative.
pub const MINUS: &str = "−";

#[derive(Clone, Debug, PartialEq)]
pub enum Token {
    Number(u32),
    /// In lower case. In a script without spaces, each character is one.
    Word(String),
    Sign(String),
}

impl Token {
    /// Every number is alike.
    pub fn text(&self) -> &str {
        match self {
            Self::Number(_) => "N",
            Self::Word(text) | Self::Sign(text) => text,
        }
    }

    pub fn word(&self) -> Option<&str> {
        if let Self::Word(word) = self { Some(word) } else { None }
    }
}

fn is_unspaced(glyph: char) -> bool {
    matches!(glyph, '\u{2e80}'..='\u{9fff}')
}

pub fn tokens(line: &str) -> Vec<Token> {
    let narrow = |glyph: char| {
        if ('！'..='～').contains(&glyph) { char::from((glyph as u32 - '！' as u32) as u8 + b'!') } else { glyph }
    };
    let line: String = line.chars().map(narrow).collect();
    let mut tokens = Vec::new();
    let mut rest = line.trim_start();
    while let Some(first) = rest.chars().next() {
        let run = |belongs: &dyn Fn(char) -> bool| rest.find(|glyph| !belongs(glyph)).unwrap_or(rest.len());
        let length = match first {
            '0'..='9' => run(&|glyph| glyph.is_ascii_digit()),
            '-' | '=' | '<' => pattern!(r"^(?:<[-=]+>?|[-=]+>|.)").find(rest).map_or(1, |arrow| arrow.end()),
            _ if first.is_alphabetic() && !is_unspaced(first) => {
                run(&|glyph| glyph.is_alphabetic() && !is_unspaced(glyph))
            }
            _ => first.len_utf8(),
        };
        let text = &rest[..length];
        let is_packed = |letters: &str| text.chars().all(|letter| letters.contains(letter));
        // A dash may also join two numbers, or open a line.
        let is_minus = || {
            let before = &line[..line.len() - rest.len()];
            let opens_number = before.ends_with(['(', '[', '{', ',', '=', ' ']) && !tokens.is_empty();
            opens_number && rest[length..].starts_with(|glyph: char| glyph.is_ascii_digit())
        };
        match first {
            '-' if text == "-" && is_minus() => tokens.push(Token::Sign(MINUS.into())),
            '0'..='9' => tokens.push(Token::Number(text.parse().unwrap_or(i32::MAX as u32))),
            _ if is_packed("URDLurdl") || is_packed("NESW") => {
                tokens.extend(text.chars().map(|letter| Token::Word(letter.to_lowercase().collect())));
            }
            _ if first.is_alphabetic() => tokens.push(Token::Word(text.to_lowercase())),
            _ => tokens.push(Token::Sign(text.into())),
        }
        rest = rest[length..].trim_start();
    }
    tokens
}

/// The tokens as a person would write them.
pub fn spelled<'a>(tokens: impl IntoIterator<Item = &'a str>) -> String {
    let mut text = String::new();
    for token in tokens {
        let is_joined = text.is_empty()
            || text.ends_with(is_unspaced)
            || text.ends_with(['(', '[', '⟨', '¡', '¿', '-', '−', '\''])
            || ",.:;!?)]⟩-'".contains(token);
        text += if is_joined { "" } else { " " };
        text += token;
    }
    text
}

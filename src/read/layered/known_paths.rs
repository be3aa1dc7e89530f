//! Finds paths in the handout's letters and words, however they are spelled, separated and wrapped.

use super::reading::Path;
use crate::maze::layered::grid::Direction;
use crate::pattern::pattern;
use crate::read::output::{Claim, Phrases, mentions, tuples};

/// How far back a label is looked for, so that a flood on one line takes linear time.
const MAX_LABEL_WORDS: usize = 30;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Spelling {
    Letters,
    Words,
    Packed,
    Mixed,
}

enum Token<'a> {
    Moves(Vec<Direction>, Spelling),
    /// May stand between moves: a separator, a marker such as `start`, a word such as `then`.
    Glue,
    Other(&'a str),
}

struct Run {
    claim: Claim<Vec<Direction>>,
    spelling: Spelling,
    /// Whether a label or a heading calls it a path.
    announced: bool,
}

#[derive(Default)]
pub struct PathReader {
    runs: Vec<Run>,
    /// Whether the last run reached the end of the line above, and so may go on.
    open: bool,
    /// Whether the last line with any words announces a path.
    heading: bool,
}

impl PathReader {
    pub fn read_line(&mut self, index: usize, line: &str, phrases: &Phrases) {
        let numbering = pattern!(r"(?i)\b(?:step|move)\s*#?\d+\s*[:.)]?|^\s*\d+\s*[.):]|\s\d+[.)]\s|=+>");
        let has_cells = tuples().is_match(line);
        let text = tuples().replace_all(line, ",");
        let text = expand_repeats(&numbering.replace_all(&text, ","));
        let words: Vec<&str> = pattern!(r"\w+(?:'\w+)?|\S").find_iter(&text).map(|word| word.as_str()).collect();
        let names_a_path = |words: &[&str]| {
            let text = words.join(" ").to_lowercase();
            pattern!(r"\b(?:path|route|moves|directions|solution|steps|way|sequence|cost|length)\b").is_match(&text)
                || mentions(&text, &phrases.path)
        };
        let expects_path = !self.open && (self.heading || names_a_path(&words));
        let tokens = tokens(&words, has_cells, expects_path);
        let was_open = std::mem::take(&mut self.open);

        let mut from: usize = 0;
        for group in tokens.split(|token| matches!(token, Token::Other(_))) {
            let (before, after) = (&words[from.saturating_sub(MAX_LABEL_WORDS)..from], tokens.get(from + group.len()));
            from += group.len() + 1;
            let Some((moves, spelling)) = moves_of(group).filter(|_| may_lead(before, phrases) && may_follow(after))
            else {
                continue;
            };
            let label = before.split_last().map_or(before, |(_, rest)| {
                &before[rest.iter().rposition(|&word| word == ":").map_or(0, |colon| colon + 1)..]
            });
            let labelled = label.iter().any(|word| word.starts_with(char::is_alphabetic));
            match self.runs.last_mut() {
                Some(run) if was_open && before.is_empty() && goes_on(run, spelling, moves.len()) => {
                    run.claim.value.extend(moves);
                    run.spelling = if run.spelling == spelling { spelling } else { Spelling::Mixed };
                }
                _ => {
                    let announced = if labelled { names_a_path(before) } else { self.heading };
                    self.runs.push(Run { claim: Claim { value: moves, line: index }, spelling, announced });
                }
            }
            self.open = after.is_none();
        }
        if self.open
            || tokens.iter().any(|token| matches!(token, Token::Other(word) if word.starts_with(char::is_alphabetic)))
        {
            self.heading = !self.open && names_a_path(&words);
        }
    }

    /// The runs that are paths. A legend, or a stray letter or two, counts only if nothing else
    /// could be the answer.
    pub fn finish(mut self, denies_path: bool) -> Vec<Claim<Path>> {
        let is_clear = |run: &Run| !is_legend(run) && (run.announced || run.claim.value.len() >= 3);
        if denies_path || self.runs.iter().any(is_clear) {
            self.runs.retain(is_clear);
        } else if self.runs.iter().any(|run| !is_legend(run)) {
            self.runs.retain(|run| !is_legend(run));
        }
        self.runs.into_iter().map(|run| Claim { value: run.claim.value.into(), line: run.claim.line }).collect()
    }
}

/// Spells out `east x3`, `E3` and `3E`.
fn expand_repeats(text: &str) -> String {
    let repeats = pattern!(
        r"(?i)\b([nsewud]|north|south|east|west|up|down|ascend|descend) ?[x×*] ?(\d{1,3})\b",
        r"|\b(\d{1,3}) ?[x×*] ?([nsewud]|north|south|east|west|up|down|ascend|descend)\b",
        r"|(?-i)\b([NSEWUD])(\d{1,3})\b|\b(\d{1,3})([NSEWUD])\b",
    );
    let expand = |found: &regex::Captures| {
        let parts = || found.iter().skip(1).flatten().map(|part| part.as_str());
        let direction = parts().find(|part| part.starts_with(char::is_alphabetic)).unwrap_or_default();
        format!("{direction} ").repeat(parts().find_map(|part| part.parse().ok()).unwrap_or(1))
    };
    repeats.replace_all(text, expand).into_owned()
}

fn tokens<'a>(words: &[&'a str], has_cells: bool, expects_path: bool) -> Vec<Token<'a>> {
    let token = |(index, &word): (usize, &&'a str)| {
        let lower = word.to_ascii_lowercase();
        let before = index.checked_sub(1).map(|before| words[before]);
        let opens_list = matches!(before, None | Some(":" | "="));
        let named = match lower.as_str() {
            "north" => Some(Direction::North),
            "south" => Some(Direction::South),
            "east" => Some(Direction::East),
            "west" => Some(Direction::West),
            "up" | "ascend" | "above" => Some(Direction::Up),
            "down" | "descend" | "below" => Some(Direction::Down),
            _ => None,
        };
        let letters: Option<Vec<_>> = word
            .bytes()
            .map(|letter| {
                Direction::ALL.into_iter().find(|direction| direction.letter() == letter.to_ascii_uppercase())
            })
            .collect();
        // Words such as `see` and `END` are also packed moves, but only where a path is due.
        let is_whole_path = expects_path && opens_list && index + 1 == words.len();
        let is_packed = is_whole_path || (lower != "end" && word.bytes().all(|letter| letter.is_ascii_uppercase()));
        match (named, letters) {
            (Some(direction), _) => Token::Moves(vec![direction], Spelling::Words),
            (_, Some(moves)) if moves.len() == 1 => Token::Moves(moves, Spelling::Letters),
            (_, Some(moves)) if is_packed => Token::Moves(moves, Spelling::Packed),
            _ if is_glue(&lower)
                || (word == "(" && opens_list)
                || (has_cells && matches!(lower.as_str(), "to" | "from" | ":")) && !names_label(words, index) =>
            {
                Token::Glue
            }
            _ => Token::Other(word),
        }
    };
    words.iter().enumerate().map(token).collect()
}

/// Whether this colon ends a label, as opposed to standing between a cell and its move.
fn names_label(words: &[&str], index: usize) -> bool {
    words[index] == ":" && index > 0 && words[index - 1] != ","
}

fn is_glue(word: &str) -> bool {
    const WORDS: &str = "start begin beginning end exit goal finish finished done stop then and go move walk climb head \
                         a the level layer floor stairs";
    WORDS.split(' ').any(|glue| glue == word)
        || (!word.starts_with(char::is_alphanumeric) && !matches!(word, ":" | "=" | "("))
}

fn moves_of(group: &[Token]) -> Option<(Vec<Direction>, Spelling)> {
    let parts = group.iter().filter_map(|token| match token {
        Token::Moves(moves, spelling) => Some((moves.clone(), *spelling)),
        _ => None,
    });
    parts.reduce(|(mut moves, spelling), (more, other)| {
        moves.extend(more);
        (moves, if spelling == other { spelling } else { Spelling::Mixed })
    })
}

/// Rules out letters in a sentence, such as "from S to E".
fn may_lead(before: &[&str], phrases: &Phrases) -> bool {
    let Some(last) = before.last().map(|word| word.to_lowercase()) else { return true };
    let is_legend_entry = last == "=" && before.len() >= 2 && before[before.len() - 2].len() == 1;
    !is_legend_entry
        && (pattern!(r"^(?:[:=]|[0-9]+|is|are|path|route|moves|steps|directions|solution|found|via|cost)$")
            .is_match(&last)
            || phrases.path.iter().any(|phrase| phrase.to_lowercase().ends_with(&last)))
}

fn may_follow(after: Option<&Token>) -> bool {
    match after {
        Some(Token::Other(word)) => {
            pattern!(r"(?i)^(?:\(|in|with|total|path|optimal|cost|length|steps|moves|distance)$").is_match(word)
        }
        _ => true,
    }
}

/// The same path printed again in another spelling is not a continuation.
fn goes_on(run: &Run, spelling: Spelling, moves: usize) -> bool {
    run.spelling == spelling || moves != run.claim.value.len() || run.spelling == Spelling::Mixed
}

/// `N S E W U D`, or `N North, S South, …`.
fn is_legend(run: &Run) -> bool {
    let mut moves = run.claim.value.clone();
    if run.spelling == Spelling::Mixed {
        moves.dedup();
    }
    matches!(moves.len(), 4 | 6) && Direction::ALL[..moves.len()].iter().all(|direction| moves.contains(direction))
}

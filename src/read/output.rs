//! What a program printed, as lines.

use std::borrow::Cow;

use serde::Deserialize;

use crate::pattern::pattern;
use crate::process::{Ending, Recording};
use crate::results::Excerpt;
use crate::source::Lines;

/// Wording that a class uses and the judge does not already know, matched in any letter case.
#[derive(Clone, Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Phrases {
    #[serde(alias = "no_path")]
    pub no_path: Vec<String>,
    pub cost: Vec<String>,
    pub path: Vec<String>,
    pub visit: Vec<String>,
    pub next: Vec<String>,
    pub backtrack: Vec<String>,
    pub revisit: Vec<String>,
    pub goal: Vec<String>,
}

/// Whether text in lower case holds one of the phrases.
pub fn mentions(text: &str, phrases: &[String]) -> bool {
    phrases.iter().any(|phrase| !phrase.is_empty() && text.contains(&phrase.to_lowercase()))
}

/// A program's output as lines, without colour codes.
pub struct Output {
    pub lines: Vec<String>,
    /// Whether the program ended normally. If not, a missing answer is the program's fault.
    pub finished: bool,
    /// Whether it printed the same over and over, or far too much.
    pub is_flood: bool,
    /// Whether lines from its middle are left out.
    pub has_gap: bool,
    pub phrases: Phrases,
}

impl Output {
    pub fn new(text: &str, finished: bool, phrases: &Phrases) -> Self {
        let lines = Lines::new(&without_controls(text)).map(|line| line.text.to_owned()).collect();
        Self { lines, finished, is_flood: false, has_gap: false, phrases: phrases.clone() }
    }

    /// Of more than any account of a maze of so many `cells` could need, only the ends are kept.
    pub fn of(recording: &Recording, cells: usize, phrases: &Phrases) -> Self {
        let is_stopped = matches!(recording.ending, Ending::OutputLimit | Ending::Timeout);
        let text = if is_stopped { before_flood(&recording.stdout) } else { &recording.stdout };
        let is_flood = text.len() < recording.stdout.len();
        let (text, has_gap) = within_reason(text, cells, !is_stopped);
        Self {
            is_flood: is_flood || has_gap,
            has_gap: has_gap && !is_stopped,
            ..Self::new(&text, recording.is_normal(), phrases)
        }
    }

    /// The line with this index, among its neighbours.
    pub fn excerpt(&self, index: usize) -> Excerpt {
        const AROUND: usize = 2;
        let first = index.saturating_sub(AROUND);
        let lines = self.lines.iter().take(index + AROUND + 1).skip(first).map(|line| shorten(line, 200)).collect();
        Excerpt { first_line: first + 1, line: index + 1, lines }
    }

    /// Where a line in lower case says that the maze cannot be solved.
    pub fn says_no_path(&self, line: &str) -> Option<usize> {
        if mentions(line, &self.phrases.no_path) {
            return Some(0);
        }
        let said = pattern!(
            r"\b(?:un(?:reachable|solve?able)|insolvable|impossible|trapped|inescapable|(?:blocked|walled|cut|sealed) off",
            r"|(?:no|isn't an?y?|not an?y?) (?:(?:valid|possible|such|available|feasible|optimal|shortest) )*",
            r"(?:paths?|routes?|solutions?|way|escape|exit)\b",
            r"|(?:not|isn't) (?:be )?(?:reach|solv|connected|accessible|escap)",
            r"|(?:cannot|can't|can not|could not|couldn't|did not|didn't|unable to|failed to|not possible to) (?:be )?",
            r"(?:reach|solv|escap|get (?:to|out|from)|find (?:an?y? |the )?(?:path|route|solution|way|exit|target))",
            r"|(?:path|route|solution|exit|target|goal|destination) ",
            r"(?:(?:was |is |could |can ?)?not (?:be )?(?:found|possible)|does(?: not|n't) exist)",
            r"|(?:reachable|reached|solve?able|solved|found|path|route|solution)\s*[:=?]\s*(?:no|false|none|n/a)\W*$)",
        )
        .find(line)?;
        // A legend or an instruction is not a claim.
        let clause = line[..said.start()].rsplit([':', '>']).next().unwrap_or_default();
        (!pattern!(r"\b(?:if|when|means|whether)\b|=\s*$|\bx\s+-").is_match(clause)).then_some(said.start())
    }
}

/// To go by where the maze is not known.
pub const USUAL_CELLS: usize = 100;

fn without_controls(text: &str) -> Cow<'_, str> {
    pattern!(r"\x1b(\[[0-?]*[ -/]*[@-~]|[()][0-9A-Za-z]|[c78])|[\x00\x07\x0c\x{feff}]").replace_all(text, "")
}

/// Also says whether it was cut. There is room for the maze to be drawn at every step.
pub fn within_reason(text: &str, cells: usize, keeps_end: bool) -> (Cow<'_, str>, bool) {
    let (text, kept) = (without_controls(text), 2048 + 32 * cells);
    if text.len() <= (32 << 10) + cells * (600 + 8 * cells) {
        return (text, false);
    }
    let (head, tail) = (&text[..text.floor_char_boundary(kept)], &text[text.ceil_char_boundary(text.len() - kept)..]);
    // Half a line may say something else than the whole.
    let head = head.rsplit_once('\n').map_or("", |(lines, _)| lines);
    let tail = tail.split_once('\n').filter(|_| keeps_end).map_or("", |(_, lines)| lines);
    (format!("{head}\n{tail}").into(), true)
}

/// Whether a program says that it does not do what it was asked for.
pub fn declines(line: &str) -> bool {
    pattern!(
        r"(?i)(?:(?:not|never|n't) (?:yet |been |get |got )*(?:implemented|done|finished|available|supported|written|attempted|ready)",
        r"|unimplemented|to-?do|coming soon|(?:ran|run) out of time|(?:no|n't have|not have) time|(?:not|n't) (?:get to|finish|do|implement|attempt))\b"
    )
    .is_match(line)
}

/// Cuts off what a program printed over and over at the end, but for two rounds of it.
fn before_flood(text: &str) -> &str {
    const SAMPLE: usize = 4096;
    let bytes = text.as_bytes();
    let Some(tail) = bytes.len().checked_sub(SAMPLE) else { return text };
    let Some(earlier) = memchr::memmem::rfind(&bytes[..bytes.len() - 1], &bytes[tail..]) else { return text };
    let period = tail - earlier;
    let began = (0..earlier).rfind(|&at| bytes[at] != bytes[at + period]).map_or(0, |at| at + 1);
    &text[..text.floor_char_boundary(began + 2 * period)]
}

/// Something that the program stated, and the index of its line.
#[derive(Clone, Debug)]
pub struct Claim<T> {
    pub value: T,
    pub line: usize,
}

/// Coordinates in brackets, such as `(0, 3, 1)` or `[z=0 y=3 x=1]`.
pub fn tuples() -> &'static regex::Regex {
    pattern!(r"(?i)[(\[](?:[a-z]*[ =:]*-?\d+[,; ]+){1,2}[a-z]*[ =:]*-?\d+ *[)\]]")
}

pub fn shorten(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((cut, _)) => format!("{}…", &text[..cut]),
        None => text.to_owned(),
    }
}

//! Reads one line of a flat trace, in a program's own wording.

use crate::maze::flat::grid::Position;
use crate::pattern::pattern;
use crate::read::output::{Output, mentions};
use crate::results::Action;

#[derive(Clone, Debug)]
pub struct PrintedStep {
    pub action: Action,
    /// The cell that a move leaves, if the line names it.
    pub from: Option<Position>,
    pub at: Option<Position>,
    pub moves: Option<Vec<Position>>,
    /// The index of its line.
    pub line: usize,
}

pub enum Statement {
    Step(PrintedStep),
    /// A list of moves on a line of its own, which belongs to the step above.
    Moves(Vec<Position>),
    /// Where the start and the target were found.
    Found(Option<Position>, Option<Position>),
    /// It names cells, in words that we do not know.
    Unknown,
    Other,
}

/// `searching` says whether a step has been seen, after which "target" means that it was reached.
pub fn read(output: &Output, line: usize, searching: bool) -> Statement {
    let text = output.lines[line].to_lowercase();
    let (cells, words) = split_at_cells(&text);
    let sentence = Sentence { output, line, searching, text: &text, cells: &cells, words: &words };
    if cells.is_empty() { sentence.without_cells() } else { sentence.with_cells() }
}

/// A line in lower case: the cells that it names, and the text before, between and after them.
struct Sentence<'a> {
    output: &'a Output,
    line: usize,
    searching: bool,
    text: &'a str,
    cells: &'a [Position],
    words: &'a [&'a str],
}

impl Sentence<'_> {
    fn step(&self, action: Action, at: Option<Position>) -> Statement {
        Statement::Step(PrintedStep { action, from: None, at, moves: None, line: self.line })
    }

    fn denies(&self) -> bool {
        let is_exhausted = pattern!(
            r"(?:cannot|can't|can not|unable to|no(?:where|thing) (?:left )?to) (?:backtrack|go back)",
            r"|stack (?:is )?empty",
        );
        self.output.says_no_path(self.text).is_some() || is_exhausted.is_match(self.text)
    }

    fn says_goal(&self) -> bool {
        let names_it = pattern!(r"\b(?:goal|target|destination|exit|path|solution|t)\b").is_match(self.text);
        let has_it = pattern!(r"\b(?:found|reached|arrived|made it)\b").is_match(self.text);
        let is_plain = pattern!(r"\b(?:solved|success\w*)\b|^\W*goal\W*$|(?:goal|found(?: it)?|reached|arrived) ?!")
            .is_match(self.text);
        let is_at_it = !self.cells.is_empty() && pattern!(r"\b(?:goal|target|destination)\b").is_match(self.text);
        let is_negated = pattern!(r"\b(?:not|no|never|false)\b|n't").is_match(self.text);
        ((is_plain || is_at_it || (names_it && has_it)) && !is_negated)
            || mentions(self.text, &self.output.phrases.goal)
    }

    fn without_cells(&self) -> Statement {
        match () {
            () if self.denies() => self.step(Action::NoSolution, None),
            () if self.says_goal() => self.step(Action::Goal, None),
            // It may be a row of a table of steps.
            () if pattern!(r"[a-z].*\d[ \t|]+\d|\d[ \t|]+\d.*[a-z]").is_match(self.text) => Statement::Unknown,
            () if !self.searching => Statement::Other,
            () if is_list_label(self.text) && is_empty_list(self.text) => Statement::Moves(Vec::new()),
            () if pattern!(r"backtrack|dead.?end").is_match(self.text) => self.step(Action::DeadEnd, None),
            () => Statement::Other,
        }
    }

    fn with_cells(&self) -> Statement {
        let Self { cells, words, .. } = *self;
        // Prompts run on into the first line, so there only the last clause says what it is.
        let head = words[0].trim_end_matches([':', '>', '=', ' ', '(', '[']);
        let head = if self.searching { head } else { head.rsplit([':', '>']).next().unwrap_or(head) };
        let action = action_of(head, self.output);
        let (is_listed, retreats) = (opens_list(words[1]), matches!(action, Some(Action::Backtrack | Action::Revisit)));
        if !self.searching
            && !is_listed
            && !head.contains("visit")
            && let Some(found) = announcement(cells, words)
        {
            return found;
        }
        // "Rat at (1,0), cheese at (4,0)" introduces the search, in words that could mean anything.
        let introduces =
            !self.searching && cells.len() == 2 && !is_listed && pattern!(r"[a-z] (?:at|is|in)\W*$").is_match(words[1]);
        match action {
            _ if introduces => Statement::Other,
            _ if !retreats && pattern!(r"skip|already|stale|ignor").is_match(self.text) => Statement::Other,
            Some(Action::Backtrack) if cells.len() == 1 && self.denies() && !leads_to(words[0]) => {
                self.step(Action::NoSolution, None)
            }
            None | Some(Action::Visit) if cells.len() == 1 && !is_listed && self.says_goal() => {
                self.step(Action::Goal, Some(cells[0]))
            }
            _ if !retreats && is_list_label(head) && !pattern!(r"\b(?:at|from|of|for)\W*$").is_match(head) => {
                Statement::Moves(cells.to_vec())
            }
            Some(action) => self.full_step(action, head),
            // With no word before the cell, what follows it says what the line is.
            None if pattern!(r"^\W*(?:step)?[\W\d]*$").is_match(head) => {
                let action = if is_listed { Some(Action::Visit) } else { action_of(words[1], self.output) };
                action.map_or(Statement::Unknown, |action| self.full_step(action, head))
            }
            // "Oops, (0,2) leads nowhere, returning to (1,2)".
            None if cells.len() > 1 && leads_to(words[1]) => {
                action_of(words[1], self.output).map_or(Statement::Unknown, |action| self.full_step(action, head))
            }
            None => Statement::Unknown,
        }
    }

    fn full_step(&self, action: Action, head: &str) -> Statement {
        let Self { cells, words, line, .. } = *self;
        // "from (1,3) to (1,2)", or "back to (1,2), re-visit (1,2)".
        let names_two = cells.len() > 1 && !opens_list(words[1]) && (leads_to(words[1]) || cells[1] == cells[0]);
        let is_stuck = cells.len() == 1 && pattern!(r"backtrack|dead.?end|stuck").is_match(words[1]);
        let action = match action {
            Action::Visit if names_two => action_of(words[1], self.output).unwrap_or(Action::Next),
            Action::Visit if is_stuck && !head.contains("visit") => Action::DeadEnd,
            Action::Backtrack if !names_two && !leads_to(words[0]) => Action::DeadEnd,
            action => action,
        };
        let subject = usize::from(names_two);
        let (at, moves) = (cells[subject], &cells[subject + 1..]);
        let is_listed = !moves.is_empty() || (action != Action::DeadEnd && is_empty_list(words[subject + 1]));
        let from = Some(cells[0]).filter(|&from| from != at);
        Statement::Step(PrintedStep { action, from, at: Some(at), moves: is_listed.then(|| moves.to_vec()), line })
    }
}

/// The cells that a line in lower case names, and the text before, between and after them.
pub fn split_at_cells(text: &str) -> (Vec<Position>, Vec<&str>) {
    let cell = pattern!(
        r"(?:\b(?:row|r|x|y) *[=:]? *)?-?\d+(?: *(?:,|\]\[) *|,? *(?:column|col|c|x|y) *[=:]? *)-?\d+|\(-?\d+ +-?\d+\)"
    );
    let (mut cells, mut words, mut from) = (Vec::new(), Vec::new(), 0);
    for found in cell.find_iter(text) {
        let digits = found.as_str().split(|c: char| !c.is_ascii_digit() && c != '-').filter(|part| !part.is_empty());
        let mut numbers = digits.map(|number| number.parse::<i32>().unwrap_or(i32::MAX).cast_unsigned());
        cells.push(Position { row: numbers.next().unwrap_or(0), col: numbers.next().unwrap_or(0) });
        // A cell's own brackets are not a list's.
        let bracketed = text[from..found.start()]
            .trim_end()
            .strip_suffix(['(', '[', '<'])
            .zip(text[found.end()..].trim_start().strip_prefix([')', ']', '>']));
        words.push(bracketed.map_or(&text[from..found.start()], |(before, _)| before));
        from = bracketed.map_or(found.end(), |(_, after)| text.len() - after.len());
    }
    words.push(&text[from..]);
    (cells, words)
}

fn action_of(text: &str, output: &Output) -> Option<Action> {
    let phrases = &output.phrases;
    let added = [
        (Action::Revisit, &phrases.revisit),
        (Action::Backtrack, &phrases.backtrack),
        (Action::Next, &phrases.next),
        (Action::Visit, &phrases.visit),
    ];
    let known = [
        (
            Action::Backtrack,
            pattern!(
                r"back.?track|back(?:ing)? (?:up|to|out)|\b(?:go|going|step|move|moving) back|return|retreat|undo|unwind|\bpop|dead.?end|stuck|blocked|\bno (?:\w+ )?(?:moves?|way|options)"
            ),
        ),
        (Action::Revisit, pattern!(r"\bre.?(?:visit|check|try|sum|enter)|back (?:at|in|on)\b|again")),
        (Action::Visit, pattern!(r"visit|\bpush|\benter|explor|arriv")),
        (
            Action::Next,
            pattern!(
                r"\b(?:next|move|moving|walk\w*|go|going|try|trying|take|taking|advanc\w+|choos\w+|chose|pick\w*|head\w*|forward|step\w* (?:in)?to)\b"
            ),
        ),
        (Action::Visit, pattern!(r"\b(?:at|current\w*|now|cell|node|start\w*)\b")),
    ];
    let added = added.into_iter().find(|(_, phrases)| mentions(text, phrases)).map(|(action, _)| action);
    added.or_else(|| known.into_iter().find(|(_, words)| words.is_match(text)).map(|(action, _)| action))
}

fn announcement(cells: &[Position], words: &[&str]) -> Option<Statement> {
    let labels = pattern!(r"\b(?:(start\w*|source|begin|from|s)|target|goal|end|exit|destination|finish|to|t)\b");
    let labelled = |as_start: bool| {
        let has_label =
            |text: &str| labels.captures_iter(text).last().is_some_and(|label| label.get(1).is_some() == as_start);
        cells.iter().zip(words).find(|(_, text)| has_label(text)).map(|(&cell, _)| cell)
    };
    match (labelled(true), labelled(false)) {
        // "Start and target: (0,1) (3,1)" names both before it gives either.
        (None, Some(_)) if cells.len() == 2 && labels.find_iter(words[0]).count() > 1 => {
            Some(Statement::Found(Some(cells[0]), Some(cells[1])))
        }
        (None, None) => None,
        _ if words[..cells.len()].iter().any(|text| pattern!(r"\b(?:mov|next|go\b|going|step)").is_match(text)) => None,
        (start, target) => Some(Statement::Found(start, target)),
    }
}

fn leads_to(text: &str) -> bool {
    pattern!(r"(?:to|->|→|back at|towards?|heading for)[\s:]*(?:cell|position|node)?[\s:]*$").is_match(text)
}

fn is_list_label(text: &str) -> bool {
    pattern!(r"\b(?:list|moves|options|choices|neighbou?rs|candidates|remaining|can go)\b").is_match(text)
        && !pattern!(r"\bno (?:\w+ )?(?:moves|options|choices)\b.*\b(?:back|pop)").is_match(text)
}

fn opens_list(text: &str) -> bool {
    text.contains(['{', '[']) || is_list_label(text)
}

fn is_empty_list(text: &str) -> bool {
    pattern!(
        r"[{\[(] *[}\])]|\b(?:none|empty|nothing|nowhere|null|nil|no (?:\w+ )?(?:moves?|options))\b|(?:=>|->|:) *-? *$"
    )
    .is_match(text)
}

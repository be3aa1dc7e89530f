//! Reads one line of a flat trace, in a program's own wording.

use super::grid::Position;
use crate::maze::output::{Output, mentions};
use crate::pattern::pattern;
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
    let step = |action, from, at, moves| Statement::Step(PrintedStep { action, from, at, moves, line });
    let phrases = output.phrases;
    let says_goal = || {
        let words = pattern!(
            r"\b(?:goal|target|destination|solved|success\w*|found (?:it|t)|(?:path|solution|exit) found)\b|(?:found|reached|arrived) ?!"
        );
        (words.is_match(&text)
            && !pattern!(r"\bnot\b|(?:^|[\s'(])[st.x]'? *[=:-] *[a-z]").is_match(&text.replace("=>", "")))
            || mentions(&text, &phrases.goal)
    };
    let denies = || {
        output.says_no_path(&text).is_some() || pattern!(r"(?:cannot|can't|can not|unable to|nowhere (?:left )?to|nothing (?:left )?to) (?:backtrack|go back)|stack (?:is )?empty").is_match(&text)
    };
    let Some((&first, rest)) = cells.split_first() else {
        return match () {
            () if denies() => step(Action::NoSolution, None, None, None),
            () if says_goal() => step(Action::Goal, None, None, None),
            () if searching && is_list_label(&text) && is_empty_list(&text) => Statement::Moves(Vec::new()),
            () if searching && pattern!(r"backtrack|dead.?end").is_match(&text) => {
                step(Action::DeadEnd, None, None, None)
            }
            () => Statement::Other,
        };
    };
    // Prompts run on into the first line, so only the last clause before the cell says what it is.
    let head = words[0].trim_end_matches([':', '>', '=', ' ', '(', '[']);
    let head = if searching { head } else { head.rsplit([':', '>']).next().unwrap_or(head) };
    let action = action_of(head, output);
    if !searching
        && !opens_list(words[1])
        && !head.contains("visit")
        && let Some(found) = announcement(&cells, &words)
    {
        return found;
    }
    if pattern!(r"skip|already|stale|ignor").is_match(&text)
        && !matches!(action, Some(Action::Backtrack | Action::Revisit))
    {
        return Statement::Other;
    }
    if rest.is_empty()
        && !opens_list(words[1])
        && !matches!(action, Some(Action::Next | Action::Backtrack))
        && says_goal()
        && !denies()
    {
        return step(Action::Goal, None, Some(first), None);
    }
    if is_list_label(head)
        && !matches!(action, Some(Action::Revisit | Action::Backtrack))
        && !pattern!(r"\b(?:at|from|of|for)\W*$").is_match(head)
    {
        return Statement::Moves(cells);
    }
    let action = action.or_else(|| match action_of(words[1], output) {
        _ if head.contains(|c: char| c.is_alphabetic()) && !pattern!(r"^\W*step\W*\d*\W*$").is_match(head) => None,
        _ if opens_list(words[1]) => Some(Action::Visit),
        action => action,
    });
    let Some(action) = action else { return Statement::Unknown };
    if action == Action::Backtrack && denies() && rest.is_empty() && !leads_to(words[0]) {
        return step(Action::NoSolution, None, None, None);
    }
    // "from (1,3) to (1,2)", or "back to (1,2), re-visit (1,2)".
    let names_two = !rest.is_empty() && !opens_list(words[1]) && (leads_to(words[1]) || rest[0] == first);
    let action = match action {
        Action::Visit if names_two => action_of(words[1], output).unwrap_or(Action::Next),
        Action::Visit
            if rest.is_empty()
                && !head.contains("visit")
                && pattern!(r"backtrack|dead.?end|stuck").is_match(words[1]) =>
        {
            Action::DeadEnd
        }
        Action::Backtrack if !names_two && !leads_to(words[0]) => Action::DeadEnd,
        action => action,
    };
    let (from, at, moves, after) = match names_two {
        true => (Some(first).filter(|&from| from != rest[0]), rest[0], &rest[1..], words[2]),
        false => (None, first, rest, words[1]),
    };
    let listed = !moves.is_empty() || (action != Action::DeadEnd && is_empty_list(after));
    step(action, from, Some(at), listed.then(|| moves.to_vec()))
}

/// The cells that a line names, and the text before, between and after them.
fn split_at_cells(text: &str) -> (Vec<Position>, Vec<&str>) {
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
    let phrases = output.phrases;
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
                r"back.?track|back(?:ing)? (?:up|to|out)|\b(?:go|going|step|move|moving) back|return|retreat|\bpop|dead.?end|stuck|blocked|\bno (?:\w+ )?(?:moves?|way|options)"
            ),
        ),
        (Action::Revisit, pattern!(r"\bre.?(?:visit|check|try|sum|enter)|back (?:at|in|on)\b|again")),
        (Action::Visit, pattern!(r"visit|\bpush|\benter|explor|arriv")),
        (
            Action::Next,
            pattern!(
                r"\b(?:next|move|moving|go|going|try|trying|take|taking|advanc\w+|choos\w+|chose|pick\w*|head\w*|forward|step\w* (?:in)?to)\b"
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
    pattern!(r"(?:to|->|→|back at)[\s:]*(?:cell|position|node)?[\s:]*$").is_match(text)
}

fn is_list_label(text: &str) -> bool {
    pattern!(r"\b(?:list|moves|options|choices|neighbou?rs|candidates|remaining|can go)\b").is_match(text)
        && !pattern!(r"\bno (?:\w+ )?(?:moves|options|choices)\b.*\b(?:back|pop)").is_match(text)
}

fn opens_list(text: &str) -> bool {
    text.contains(['{', '[']) || is_list_label(text)
}

fn is_empty_list(text: &str) -> bool {
    pattern!(r"[{\[(] *[}\])]|\b(?:none|empty|nothing|null|nil|no (?:\w+ )?(?:moves?|options))\b|(?:=>|->|:) *-? *$")
        .is_match(text)
}

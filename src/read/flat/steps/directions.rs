//! A program's words for the four directions.
//!
//! A word stands for a direction if, on every maze, it is printed as often as that direction comes up.

use std::collections::BTreeMap;

use super::cells::Printed;
use super::events::{Search, Way};
use super::tokens::Token;
use crate::maze::flat::grid::{Direction, HANDOUT_ORDER};
use crate::maze::flat::search::Frame;

/// Each is up, right, down and left. They keep their meaning, whatever a program uses them for.
const KNOWN: [[&str; 4]; 6] = [
    ["up", "right", "down", "left"],
    ["north", "east", "south", "west"],
    ["↑", "→", "↓", "←"],
    ["u", "r", "d", "l"],
    ["n", "e", "s", "w"],
    ["^", ">", "v", "<"],
];

/// The places in a trace where a direction may be named.
const OCCASIONS: usize = 8;

#[derive(Default)]
pub struct Directions {
    words: BTreeMap<String, Direction>,
    own: Option<[String; 4]>,
}

impl Directions {
    /// Only the samples whose search is known to be true can teach new words.
    pub fn learn(samples: &[Printed], teachers: &[&Printed]) -> Self {
        let own = own_words(teachers)
            .filter(|own| KNOWN.iter().all(|known| own.iter().any(|word| !known.contains(&word.as_str()))));
        let mut words: BTreeMap<_, _> = own.iter().flat_map(|own| own.iter().cloned().zip(HANDOUT_ORDER)).collect();
        let tokens = || samples.iter().flat_map(|(_, lines)| lines.iter().flatten());
        for known in KNOWN {
            let seen = known.iter().filter(|&&word| tokens().any(|token| token.text() == word)).count();
            if seen >= if known[0].len() == 1 { 3 } else { 2 } && known.iter().all(|&word| !words.contains_key(word)) {
                words.extend(known.map(String::from).into_iter().zip(HANDOUT_ORDER));
            }
        }
        Self { words, own }
    }

    pub fn of(&self, token: &Token) -> Option<Direction> {
        self.words.get(token.text()).copied()
    }

    pub fn learned(&self) -> Option<String> {
        Some(format!("up, right, down and left are `{}`", self.own.as_ref()?.join("`, `")))
    }
}

fn own_words(teachers: &[&Printed]) -> Option<[String; 4]> {
    // Programs differ in what they print for a stale move, so mazes without one are the better teachers.
    let plain: Vec<_> =
        teachers.iter().copied().filter(|(search, _)| search.events.iter().all(|event| !event.is_stale)).collect();
    let teachers = if plain.len() > 1 { &plain } else { teachers };
    if teachers.len() < 2 {
        return None;
    }
    let mut counts = BTreeMap::<&str, Vec<usize>>::new();
    for (sample, (_, lines)) in teachers.iter().enumerate() {
        for token in lines.iter().flatten().filter(|token| !matches!(token, Token::Number(_))) {
            counts.entry(token.text()).or_insert_with(|| vec![0; teachers.len()])[sample] += 1;
        }
    }
    // A word may also stand in a heading, which adds the same to every count.
    let excess = |counts: &[usize]| -> Vec<usize> {
        let least = counts.iter().copied().min().unwrap_or(0);
        counts.iter().map(|count| count - least).collect()
    };
    let excesses: Vec<_> = counts.iter().map(|(&word, counts)| (word, counts, excess(counts))).collect();
    [false, true].into_iter().find_map(|with_stale| {
        let tallies: Vec<_> = teachers.iter().map(|(search, _)| tally(search, with_stale)).collect();
        (1..1 << OCCASIONS).find_map(|named: usize| {
            let word_for = |direction: Direction| {
                let count = |tally: &[[usize; 4]; OCCASIONS]| {
                    (0..OCCASIONS)
                        .filter(|occasion| named >> occasion & 1 == 1)
                        .map(|occasion| tally[occasion][direction as usize])
                        .sum()
                };
                let expected: Vec<usize> = tallies.iter().map(count).collect();
                let beyond =
                    Some(excess(&expected)).filter(|beyond| teachers.len() > 3 && beyond.iter().sum::<usize>() > 3);
                let mut words = excesses
                    .iter()
                    .filter(|(_, counts, excess)| **counts == expected || Some(excess) == beyond.as_ref());
                words.next().filter(|_| words.next().is_none()).map(|(word, ..)| word.to_string())
            };
            let words: [String; 4] =
                HANDOUT_ORDER.into_iter().map(word_for).collect::<Option<Vec<_>>>()?.try_into().ok()?;
            (1..4).all(|at| !words[..at].contains(&words[at])).then_some(words)
        })
    })
}

/// How often each direction comes up, on each occasion.
fn tally(search: &Search, with_stale: bool) -> [[usize; 4]; OCCASIONS] {
    let mut tally = [[0; 4]; OCCASIONS];
    let listed =
        |frame: Option<Frame>| frame.into_iter().flat_map(|frame| frame.directions().map(Some).collect::<Vec<_>>());
    for event in search.events.iter().filter(|event| with_stale || !event.is_stale) {
        let heading = event.heading();
        let named: Vec<(usize, Option<Direction>)> = match event.way {
            Way::Forward if event.is_goal() => vec![(0, heading)],
            Way::Forward => vec![(1, heading), (2, heading)],
            Way::Back => vec![(3, heading), (4, heading.map(Direction::opposite))],
        };
        let ahead = listed(event.ahead).map(|ahead| (if event.way == Way::Forward { 5 } else { 6 }, ahead));
        for (occasion, direction) in named.into_iter().chain(ahead).chain(listed(event.left).map(|left| (7, left))) {
            direction.into_iter().for_each(|direction| tally[occasion][direction as usize] += 1);
        }
    }
    tally
}

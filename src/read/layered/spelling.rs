//! Learns a program's word for each move, by finding tokens that come in the pattern of a path that we know.

use std::collections::BTreeMap;
use std::ops::Range;

use tiny_sort::stable::sort_by_key;

use super::page::Page;
use super::vocabulary::{self, in_handout};
use crate::maze::Handout;
use crate::maze::layered::grid::Direction;
use crate::pattern::pattern;
use crate::read::shape::{Shape, shape};

type Span = Range<usize>;

pub struct Spelling {
    handout: Handout,
    grain: Grain,
    /// Each word, and the move that the program uses it for.
    pub words: Vec<(String, Direction)>,
    borrowed: Vec<(String, Direction)>,
    /// Whether it can be trusted to have a word for every move.
    pub is_complete: bool,
    count: Option<Count>,
    pub is_reversed: bool,
}

/// How much text one move's word may be.
#[derive(Clone, Copy, PartialEq)]
enum Grain {
    /// `east`, `>`
    Word,
    /// One of `EENU`
    Character,
    /// `+x`, `/\`
    Chunk,
    /// `up a floor`
    Clause,
}

/// Where the number stands in `3 steps east` or `E x3`.
struct Count {
    is_before: bool,
    /// How many other numbers lie between it and the word.
    nth: usize,
    /// What joins it to the word. This tells it from other numbers, where a count of one is left out.
    links: Option<Vec<Shape>>,
}

impl Grain {
    fn tokens(self, page: &Page) -> Vec<(Span, String)> {
        let pieces = match self {
            Self::Word => pattern!(r"[A-Z][x]\d|\dx[A-Z]\b|\p{L}[\p{L}\p{M}]*|[^\s\d]"),
            Self::Character => pattern!(r"[^\s\d]"),
            Self::Chunk => pattern!(r#"[^\s,;|"'()\[\]{}]+"#),
            Self::Clause => pattern!(r"\p{L}+(?:[ _-]\p{L}+)*"),
        };
        let token = |found: regex::Match| {
            let span = match found.as_str().as_bytes() {
                [_, b'x', b'0'..=b'9'] if self == Self::Word => found.start()..found.start() + 1,
                [b'0'..=b'9', b'x', _] if self == Self::Word => found.end() - 1..found.end(),
                [_, .., b'.'] if self == Self::Chunk => found.start()..found.end() - 1,
                _ => found.range(),
            };
            let text = &page.text[span.clone()];
            (span, if matches!(self, Self::Word | Self::Clause) { text.to_lowercase() } else { text.to_owned() })
        };
        pieces.find_iter(&page.text).filter(|found| !page.is_furniture_at(found.start())).map(token).collect()
    }
}

impl Spelling {
    /// Also gives the text that spells the path, but for its ends: a program may well get those wrong.
    pub fn learn(page: &Page) -> Option<(Self, Span)> {
        let path = page.lesson()?;
        let grains =
            [Grain::Word, Grain::Character, Grain::Chunk, Grain::Clause].map(|grain| (grain, grain.tokens(page)));
        let forms = [(false, false), (false, true), (true, false), (true, true)];
        // Where a program prints a known word beside one of its own, the known one is what a reader goes by.
        let mut attempts = [true, false].into_iter().flat_map(|is_known| forms.map(|form| (is_known, form)));
        attempts.find_map(|(only_known, (is_counted, is_reversed))| {
            let mut runs: Vec<_> = path.chunk_by(|a, b| is_counted && a == b).map(|run| (run[0], run.len())).collect();
            if is_reversed {
                runs.reverse();
            }
            let runs = &runs[1..runs.len() - 1];
            let mut grains = grains.iter().filter(|(grain, _)| !is_counted || *grain != Grain::Character);
            grains.find_map(|(grain, tokens)| {
                let (words, spans, count) = Search::new(page, tokens, runs, only_known).extend(&mut Vec::new())?;
                let mut spelling = Self {
                    handout: page.grid.handout(),
                    grain: *grain,
                    words,
                    borrowed: Vec::new(),
                    is_complete: true,
                    count,
                    is_reversed,
                };
                spelling.borrow_missing_words();
                Some((spelling, spans[0].start..spans[spans.len() - 1].end))
            })
        })
    }

    /// A lesson on one layer teaches no word for up or down, so those that we know stand in.
    fn borrow_missing_words(&mut self) {
        if self.words.len() < self.handout.named_moves().count() {
            self.is_complete =
                self.words.iter().all(|(word, used_for)| in_handout(&self.handout, word) == Some(*used_for));
            for direction in [Direction::Up, Direction::Down] {
                let known = vocabulary::words_for(&self.handout, direction)
                    .filter(|word| self.words.iter().all(|(own, _)| own != word));
                let known: Vec<_> = known.filter(|word| word.starts_with(char::is_alphabetic)).collect();
                self.borrowed.extend(known.into_iter().map(|word| (word, direction)));
            }
        }
    }

    /// Every word for a move in a page, with how many times the move is made.
    pub fn find_all(&self, page: &Page) -> Vec<(Span, Direction, usize)> {
        let words = || self.words.iter().chain(&self.borrowed);
        let used_for = |token: &str| words().find(|(word, _)| word == token).map(|&(_, used_for)| used_for);
        // The `E` of `Enter` is no move.
        let is_packed = |span: &Span| {
            const NEAR: usize = 30;
            let sides = [
                page.text[..span.start].bytes().rev().take(NEAR).collect(),
                page.text[span.start..].bytes().take(NEAR).collect::<Vec<_>>(),
            ];
            let mut letters = sides.iter().flat_map(|side| side.iter().take_while(|byte| byte.is_ascii_alphabetic()));
            !page.text.as_bytes()[span.start].is_ascii_alphabetic()
                || letters.all(|&letter| words().any(|(word, _)| word.as_bytes() == [letter]))
        };
        let tokens = self.grain.tokens(page).into_iter().filter_map(|(span, token)| Some((span, used_for(&token)?)));
        let (spans, moves): (Vec<_>, Vec<_>) =
            tokens.filter(|(span, _)| self.grain != Grain::Character || is_packed(span)).unzip();
        let counted = |(index, direction): (usize, Direction)| {
            let found = self.count.as_ref().and_then(|count| count.read(&page.text, &spans, index));
            let (span, times, _) = found.unwrap_or((spans[index].clone(), 1, Shape::new()));
            (span, direction, times.min(page.grid.cells.len()))
        };
        moves.into_iter().enumerate().map(counted).collect()
    }

    pub fn describe(&self) -> String {
        let mut words = self.words.clone();
        sort_by_key(&mut words, |&(_, used_for)| used_for);
        let is_plain = |(word, used_for): &(String, Direction)| in_handout(&self.handout, word) == Some(*used_for);
        words.retain(|word| !is_plain(word));
        let words: Vec<_> = words.iter().map(|(word, used_for)| format!("`{word}` for {used_for}")).collect();
        let counted = if self.count.is_some() { ", with a count for a run of moves" } else { "" };
        let words = if words.is_empty() { "the handout's words for moves".into() } else { words.join(", ") };
        format!("its path has {words}{counted}")
    }
}

impl Count {
    fn learn(text: &str, spans: &[Span], runs: &[(Direction, usize)]) -> Option<Self> {
        const MAX_NUMBERS_BETWEEN: usize = 7;
        let mut places = (0..=MAX_NUMBERS_BETWEEN).flat_map(|nth| [true, false].map(|is_before| (is_before, nth)));
        places.find_map(|(is_before, nth)| {
            let count = Self { is_before, nth, links: None };
            let (mut links, mut is_always_there) = (Vec::new(), true);
            for (index, &(_, length)) in runs.iter().enumerate() {
                match count.read(text, spans, index).filter(|&(_, times, _)| times == length) {
                    Some((.., link)) => links.push(link),
                    None if length == 1 => is_always_there = false,
                    None => return None,
                }
            }
            Some(Self { links: (!is_always_there).then_some(links), ..count })
        })
    }

    /// The count of one of the words: the text from one to the other, the number, and their link.
    fn read(&self, text: &str, words: &[Span], index: usize) -> Option<(Span, usize, Shape)> {
        const REACH: usize = 120;
        let word = &words[index];
        let near = if self.is_before {
            let previous = index.checked_sub(1).map_or(0, |index| words[index].end);
            text.ceil_char_boundary(previous.max(word.start.saturating_sub(REACH)))..word.start
        } else {
            let next = words.get(index + 1).map_or(text.len(), |next| next.start);
            word.end..text.floor_char_boundary(next.min(word.end + REACH))
        };
        let mut numbers: Vec<_> = pattern!(r"\d+").find_iter(&text[near.clone()]).collect();
        if self.is_before {
            numbers.reverse();
        }
        let number = numbers.get(self.nth)?;
        let (from, to) = (near.start + number.start(), near.start + number.end());
        let (whole, link) =
            if self.is_before { (from..word.end, to..word.start) } else { (word.start..to, word.end..from) };
        let link = shape(&text[link]);
        let is_linked = self.links.as_ref().is_none_or(|links| links.contains(&link));
        is_linked.then_some((whole, number.as_str().parse().ok()?, link))
    }
}

/// Chooses a word for one move after another. With all other tokens left out, the words chosen so far must
/// come in the pattern that their moves make in the path.
struct Search<'a> {
    text: &'a str,
    runs: &'a [(Direction, usize)],
    /// The commonest first, since their pattern rules out the most.
    moves: Vec<Direction>,
    candidates: Vec<(&'a str, Vec<&'a Span>)>,
    budget: usize,
}

type Solution = (Vec<(String, Direction)>, Vec<Span>, Option<Count>);

impl<'a> Search<'a> {
    fn new(page: &'a Page, tokens: &'a [(Span, String)], runs: &'a [(Direction, usize)], only_known: bool) -> Self {
        const BUDGET: usize = 1_000_000;
        let handout = page.grid.handout();
        let mut places = BTreeMap::<&str, Vec<&Span>>::new();
        tokens.iter().for_each(|(span, token)| places.entry(token).or_default().push(span));
        let mut candidates: Vec<_> =
            places.into_iter().filter(|(word, _)| !only_known || vocabulary::is_known(&handout, word)).collect();
        candidates.sort_by_cached_key(|(word, spans)| (in_handout(&handout, word).is_none(), spans.len()));
        let mut moves: Vec<_> = Direction::ALL.into_iter().filter(|&direction| times(runs, direction) > 0).collect();
        sort_by_key(&mut moves, |&direction| std::cmp::Reverse(times(runs, direction)));
        Self { text: &page.text, runs, moves, candidates, budget: BUDGET }
    }

    fn extend(&mut self, chosen: &mut Vec<usize>) -> Option<Solution> {
        let words = chosen.iter().zip(&self.moves);
        let mut found: Vec<_> = words
            .flat_map(|(&word, &direction)| self.candidates[word].1.iter().map(move |&span| (span, direction)))
            .collect();
        self.budget = self.budget.checked_sub(found.len())?;
        sort_by_key(&mut found, |(span, _)| span.start);
        let wanted: Vec<_> =
            self.runs.iter().map(|run| run.0).filter(|run| self.moves[..chosen.len()].contains(run)).collect();
        let mut matches =
            found.windows(wanted.len().max(1)).filter(|window| window.iter().map(|found| &found.1).eq(&wanted));
        let Some(&next) = self.moves.get(chosen.len()) else {
            return matches
                .find_map(|window| self.solution(chosen, window.iter().map(|found| found.0.clone()).collect()));
        };
        if !chosen.is_empty() {
            matches.next()?;
        }
        let needed = times(self.runs, next);
        (0..self.candidates.len()).find_map(|word| {
            if self.budget == 0 || chosen.contains(&word) || self.candidates[word].1.len() < needed {
                return None;
            }
            chosen.push(word);
            let solution = self.extend(chosen);
            chosen.pop();
            solution
        })
    }

    fn solution(&self, chosen: &[usize], spans: Vec<Span>) -> Option<Solution> {
        let is_counted = self.runs.iter().any(|&(_, length)| length > 1);
        let count = if is_counted { Some(Count::learn(self.text, &spans, self.runs)?) } else { None };
        let words = chosen.iter().map(|&word| self.candidates[word].0.to_owned()).zip(self.moves.iter().copied());
        Some((words.collect(), spans, count))
    }
}

fn times(runs: &[(Direction, usize)], direction: Direction) -> usize {
    runs.iter().filter(|run| run.0 == direction).count()
}

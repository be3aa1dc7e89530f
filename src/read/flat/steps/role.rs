//! What one template says of the search: which way it goes, and what each of its slots holds.

use super::events::Way;
use super::sentence::Sentence;
use super::step::{Claim, Move, Step};

#[derive(Clone, Debug)]
pub struct Role {
    pub way: Option<Way>,
    pub slots: Vec<Slot>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slot {
    pub run: usize,
    pub items: Items,
    pub pick: Pick,
    pub meaning: Meaning,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Items {
    Cells,
    Directions,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pick {
    Nth(usize),
    Last,
    /// All but this many at the front and at the back.
    List {
        skipped: usize,
        spared: usize,
        is_reversed: bool,
    },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Meaning {
    To,
    From,
    Ahead,
    Left,
    Offered,
    Stack,
}

impl Meaning {
    pub const OF_ONE: [Self; 2] = [Self::To, Self::From];
    pub const OF_LIST: [Self; 4] = [Self::Ahead, Self::Left, Self::Offered, Self::Stack];
}

impl Items {
    pub fn of(self, sentence: &Sentence, run: usize) -> Vec<Move> {
        let Some(run) = sentence.runs.get(run) else { return Vec::new() };
        match self {
            Self::Cells => run.cells.iter().copied().map(Move::To).collect(),
            Self::Directions => run.directions.iter().copied().map(Move::Toward).collect(),
        }
    }
}

impl Slot {
    pub fn claim(self, sentence: &Sentence) -> Option<Claim> {
        let items = self.items.of(sentence, self.run);
        let mut picked = match self.pick {
            Pick::Nth(index) => items.get(index..=index),
            Pick::Last => items.rchunks(1).next(),
            Pick::List { skipped, spared, .. } => items.get(skipped..items.len().checked_sub(spared)?),
        }?
        .to_vec();
        if let Pick::List { is_reversed: true, .. } = self.pick {
            picked.reverse();
        }
        Some(match (self.meaning, picked.first().copied()) {
            (Meaning::To, Some(Move::To(at))) => Claim::To(at),
            (Meaning::From, Some(Move::To(at))) => Claim::From(at),
            (Meaning::To, Some(Move::Toward(direction))) => Claim::Heading(direction),
            (Meaning::From, Some(Move::Toward(direction))) => Claim::Heading(direction.opposite()),
            (Meaning::Ahead, _) => Claim::Ahead(picked),
            (Meaning::Left, _) => Claim::Left(picked),
            (Meaning::Offered, _) => Claim::Offered(picked),
            (Meaning::Stack, _) => Claim::Stack(picked.into_iter().map(Move::cell).collect::<Option<_>>()?),
            (Meaning::To | Meaning::From, None) => return None,
        })
    }
}

impl Role {
    /// `None` if the sentence lacks the slot that says which event it is about.
    pub fn step(&self, sentence: &Sentence, kind: usize) -> Option<Step> {
        let mut claims = self.slots.iter().map(|slot| slot.claim(sentence));
        let anchor = match claims.next() {
            Some(anchor) => Some(anchor?),
            None => None,
        };
        let claims = anchor.into_iter().chain(claims.flatten()).collect();
        Some(Step { way: self.way, claims, kind, phrase: None, line: sentence.line })
    }
}

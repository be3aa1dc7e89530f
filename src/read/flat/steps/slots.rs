//! Learns what the slots of a template hold, once it is known which event each of its lines is about.

use std::collections::HashSet;

use super::events::{Search, Way};
use super::role::{Items, Meaning, Pick, Slot};
use super::sentence::Sentence;
use super::step::{Claim, Move};
use crate::maze::flat::grid::Direction;

/// A line, and the event that it is about.
pub struct Placed<'a> {
    pub sentence: &'a Sentence,
    pub search: &'a Search,
    pub event: usize,
}

/// A run is some single items, then a list, then perhaps one more item.
pub fn slots_of(lines: &[Placed], run: usize, items: Items) -> Vec<Slot> {
    let lengths = || lines.iter().map(|line| items.of(line.sentence, run).len());
    let (shortest, longest) = (lengths().min().unwrap_or(0), lengths().max().unwrap_or(0));
    let slot = |pick, meaning| Slot { run, items, pick, meaning };
    let single = |pick| Meaning::OF_ONE.map(|meaning| slot(pick, meaning)).into_iter().find(|&slot| holds(lines, slot));
    let mut slots: Vec<_> = (0..shortest.min(3)).map_while(|index| single(Pick::Nth(index))).collect();
    let skipped = slots.len();
    slots.extend(single(Pick::Last).filter(|_| shortest > skipped));
    let spared = slots.len() - skipped;
    let lists = [false, true].into_iter().flat_map(|is_reversed| {
        Meaning::OF_LIST.map(|meaning| slot(Pick::List { skipped, spared, is_reversed }, meaning))
    });
    let truest = lists.rev().max_by_key(|&slot| agreement(lines.iter(), slot, |direction| direction));
    slots.extend(truest.filter(|&slot| longest > skipped + spared && holds(lines, slot)));
    slots
}

/// A list that is nearly always the moves is a list of the moves, and wrong where it is not. So is one that
/// would be right with two known words exchanged.
fn holds(lines: &[Placed], slot: Slot) -> bool {
    const ENOUGH: usize = 6;
    let is_list = matches!(slot.pick, Pick::List { .. });
    let holds_one_way = |way: Way| {
        let lines = lines.iter().filter(|line| line.search.events[line.event].way == way);
        let (agreed, count) = (agreement(lines.clone(), slot, |direction| direction), lines.count());
        agreed == count || (is_list && slot.meaning != Meaning::Stack && count >= ENOUGH && agreed * 20 >= count * 17)
    };
    let used: HashSet<_> = lines
        .iter()
        .flat_map(|line| &line.sentence.runs[slot.run].directions)
        .map(|&direction| direction as usize)
        .collect();
    let holds_exchanged = |axis: Direction| {
        let exchange = |direction: Direction| {
            if direction == axis || direction == axis.opposite() { direction.opposite() } else { direction }
        };
        slot.items == Items::Directions && used.len() == 4 && agreement(lines.iter(), slot, exchange) == lines.len()
    };
    (holds_one_way(Way::Forward) && holds_one_way(Way::Back))
        || holds_exchanged(Direction::Up)
        || holds_exchanged(Direction::Left)
}

/// In how many lines a slot is true, once its directions are changed.
fn agreement<'a>(
    lines: impl Iterator<Item = &'a Placed<'a>>,
    slot: Slot,
    change: impl Fn(Direction) -> Direction,
) -> usize {
    let changed = |moves: Vec<Move>| {
        moves
            .into_iter()
            .map(|next| if let Move::Toward(way) = next { Move::Toward(change(way)) } else { next })
            .collect()
    };
    let is_true = |line: &&Placed| {
        let claim = slot.claim(line.sentence).map(|claim| match claim {
            Claim::Heading(heading) => Claim::Heading(change(heading)),
            Claim::Ahead(moves) => Claim::Ahead(changed(moves)),
            other => other,
        });
        claim.is_some_and(|claim| claim.is_true(line.search, line.event))
    };
    lines.filter(is_true).count()
}

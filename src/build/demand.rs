//! Which sets of standard headers are worth precompiling for a class, going by what it has included so far.

use std::collections::{BTreeMap, BTreeSet, HashSet};

/// Each with about how long it takes to read, in hundredths of `<iostream>`. No other is ever precompiled.
const HEADERS: [(&str, u32); 26] = [
    ("bits/stdc++.h", 350),
    ("iostream", 100),
    ("string", 50),
    ("functional", 50),
    ("memory", 40),
    ("chrono", 30),
    ("queue", 30),
    ("unordered_map", 30),
    ("unordered_set", 30),
    ("vector", 25),
    ("algorithm", 25),
    ("iomanip", 25),
    ("cmath", 25),
    ("map", 20),
    ("set", 20),
    ("deque", 15),
    ("stack", 15),
    ("list", 15),
    ("fstream", 15),
    ("sstream", 15),
    ("tuple", 10),
    ("limits", 10),
    ("optional", 10),
    ("array", 5),
    ("regex", 200),
    ("random", 80),
];
/// What it takes to write a precompiled header, besides reading and writing each of its headers.
const WRITING: u32 = 250;
/// Each takes 25 to 100 MB.
const MAX_SETS: usize = 8;
/// A class may be in several languages, so at most this many times as much demand is expected as was seen.
const MAX_FORESIGHT: u32 = 3;

/// A bit for each of `HEADERS`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Set(pub u32);

impl Set {
    pub fn of(names: &[&str]) -> Self {
        // `<iostream>` has read `<string>` already, so sets that differ only in that are one.
        let is_in = |name| names.contains(&name) && !(name == "string" && names.contains(&"iostream"));
        Self(HEADERS.iter().enumerate().map(|(bit, &(name, _))| u32::from(is_in(name)) << bit).sum())
    }

    fn entries(self) -> impl Iterator<Item = (&'static str, u32)> {
        HEADERS.into_iter().enumerate().filter(move |(bit, _)| self.0 >> bit & 1 == 1).map(|(_, entry)| entry)
    }

    pub fn names(self) -> impl Iterator<Item = &'static str> {
        self.entries().map(|(name, _)| name)
    }

    fn time(self) -> u32 {
        self.entries().map(|(_, time)| time).sum()
    }

    fn is_within(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    /// The one of `sets` that saves most time for a file that includes this.
    pub fn best_among(self, sets: &[Self]) -> Option<Self> {
        sets.iter().copied().filter(|set| set.is_within(self)).max_by_key(|set| set.time())
    }
}

#[derive(Default)]
pub struct Demand {
    class_size: usize,
    askers: BTreeSet<String>,
    asked: BTreeMap<Set, u32>,
    chosen: Vec<Set>,
}

impl Demand {
    pub fn new(class_size: usize) -> Self {
        Self { class_size, ..Self::default() }
    }

    /// Notes what one file includes. Gives a part of that which should now be precompiled, if any.
    pub fn note(&mut self, submission: &str, wanted: Set) -> Option<Set> {
        self.askers.insert(submission.into());
        *self.asked.entry(wanted).or_default() += 1;
        let seen = self.askers.len() as u32;
        let to_come = (self.class_size as u32).saturating_sub(seen).min(seen * MAX_FORESIGHT);
        let profit = |set: Set| {
            let users = self.asked.iter().filter(|(asked, _)| set.is_within(**asked));
            (users.clone().map(|(_, count)| count).sum::<u32>() > 1).then_some(())?;
            let has = |asked: &Set| asked.best_among(&self.chosen).map_or(0, Set::time);
            let missed: u32 = users.map(|(asked, count)| set.time().saturating_sub(has(asked)) * count).sum();
            (missed.saturating_mul(to_come) / seen).checked_sub(WRITING + 2 * set.time())
        };
        let shared: HashSet<_> = self.asked.keys().map(|asked| Set(asked.0 & wanted.0)).collect();
        let (_, best) = shared.into_iter().filter_map(|set| Some((profit(set)?, set))).max()?;
        (self.chosen.len() < MAX_SETS).then(|| self.chosen.push(best)).map(|()| best)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn chosen(class_size: usize, programs: &[&[&str]]) -> Vec<String> {
        let mut demand = Demand::new(class_size);
        let programs = programs.iter().cycle().take(class_size).enumerate();
        let sets = programs.filter_map(|(number, names)| demand.note(&number.to_string(), Set::of(names)));
        sets.map(|set| set.names().collect::<Vec<_>>().join(" ")).collect()
    }

    #[test]
    fn a_set_is_precompiled_once_and_only_where_it_pays() {
        let programs: [&[&str]; 2] = [&["iostream", "string", "list", "map", "own"], &["iostream", "stack"]];
        assert!(chosen(4, &programs).is_empty());
        assert_eq!(chosen(12, &programs), ["iostream"]);
        assert_eq!(chosen(200, &programs), ["iostream", "iostream map list", "iostream stack"]);
    }

    #[test]
    fn a_file_never_gets_a_header_that_it_did_not_include() {
        let sets = [Set::of(&["iostream"]), Set::of(&["iostream", "stack"])];
        assert_eq!(Set::of(&["iostream", "list"]).best_among(&sets), Some(sets[0]));
        assert_eq!(Set::of(&["stack"]).best_among(&sets), None);
    }
}

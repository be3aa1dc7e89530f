//! Both readers learn by contrast: what a program prints for every maze, and what only where there is a way out, or
//! only where there is none.

use std::collections::{BTreeMap, HashSet};
use std::hash::Hash;

/// In how many outputs each line, word or other thing was seen.
pub struct Tally<T> {
    /// For mazes with no way out, and for those with one.
    seen: BTreeMap<T, [usize; 2]>,
    outputs: [usize; 2],
}

impl<T> Default for Tally<T> {
    fn default() -> Self {
        Self { seen: BTreeMap::new(), outputs: [0; 2] }
    }
}

impl<T: Ord + Hash> Tally<T> {
    /// Takes in one output.
    pub fn add(&mut self, has_way_out: bool, things: impl IntoIterator<Item = T>) {
        self.outputs[usize::from(has_way_out)] += 1;
        for thing in HashSet::<T>::from_iter(things) {
            self.seen.entry(thing).or_default()[usize::from(has_way_out)] += 1;
        }
    }

    pub fn things(&self) -> impl Iterator<Item = &T> {
        self.seen.keys()
    }

    pub fn count(&self, has_way_out: bool, thing: &T) -> usize {
        self.seen.get(thing).map_or(0, |counts| counts[usize::from(has_way_out)])
    }

    /// Whether there are mazes of both sorts to compare.
    pub fn has_contrast(&self) -> bool {
        !self.outputs.contains(&0)
    }

    /// Whether it comes with mazes of this sort alone, and with most of them.
    pub fn is_sign_of(&self, has_way_out: bool, thing: &T) -> bool {
        self.has_contrast()
            && self.count(!has_way_out, thing) == 0
            && 2 * self.count(has_way_out, thing) > self.outputs[usize::from(has_way_out)]
    }

    /// Whether it comes with nearly every maze, as a banner does, and so says nothing about any.
    pub fn is_constant(&self, thing: &T) -> bool {
        let count = self.count(false, thing) + self.count(true, thing);
        count > 1 && 4 * count >= 3 * (self.outputs[0] + self.outputs[1])
    }
}

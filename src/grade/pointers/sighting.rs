//! A structure that was seen in the source.

use crate::code::Item;
use crate::results::Structure;

pub struct Sighting<'a> {
    pub structure: Structure,
    /// What the source calls it.
    pub name: &'a str,
    pub at: Item<'a>,
}

impl<'a> Sighting<'a> {
    pub fn of(structure: Structure, item: &Item<'a>) -> Self {
        Self { structure, name: item.name, at: *item }
    }
}

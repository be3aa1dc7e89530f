//! Turns what was seen into pointers.

use tiny_sort::stable::sort_by_key;

use super::sighting::Sighting;
use super::{graph, list_and_stack};
use crate::code::{Outline, Source};
use crate::maze::{Criterion, Handout};
use crate::read::output::shorten;
use crate::results::{Pointer, Structure};

const MAX_FOR_A_STRUCTURE: usize = 2;
/// Things are compared in pairs, and no solver of mazes has nearly so many.
const MAX_ITEMS: usize = 3000;

pub fn in_flat(_: Handout, sources: &[Source]) -> Vec<Pointer> {
    find(sources, list_and_stack::find)
}

pub fn in_layered(handout: Handout, sources: &[Source]) -> Vec<Pointer> {
    find(sources, |outline| graph::find(outline, handout.symbols))
}

fn find(sources: &[Source], sight: impl for<'a> Fn(&'a Outline<'a>) -> Vec<Sighting<'a>>) -> Vec<Pointer> {
    let outline = Outline::of(sources);
    if outline.types.len()
        + outline.loops.len()
        + outline.functions.len()
        + outline.variables.len()
        + outline.calls.len()
        > MAX_ITEMS
    {
        return Vec::new();
    }
    let mut sightings = sight(&outline);
    sort_by_key(&mut sightings, |sighting| sighting.structure);
    sightings.dedup_by_key(|sighting| (sighting.structure, sighting.name));
    let alike = sightings.chunk_by(|a, b| a.structure == b.structure);
    alike.flat_map(|sightings| sightings.iter().take(MAX_FOR_A_STRUCTURE)).map(pointer).collect()
}

fn pointer(&Sighting { structure, name, at }: &Sighting) -> Pointer {
    let (criterion, against, what) = match structure {
        Structure::OwnList => (Criterion::LinkedList, false, "its own linked list"),
        Structure::LibraryList => (Criterion::LinkedList, true, "the library's list"),
        Structure::OwnStack => (Criterion::Stack, false, "its own stack"),
        Structure::LibraryStack => (Criterion::Stack, true, "the library's stack"),
        Structure::Recursion => (Criterion::Stack, true, "recursion in place of a stack"),
        Structure::AdjacencyList => (Criterion::Graph, false, "adjacency lists"),
        Structure::AdjacencyMatrix => (Criterion::Graph, false, "an adjacency matrix"),
        Structure::NoGraph => (Criterion::Graph, true, "a search of the characters, with no graph found"),
    };
    let what = if name.is_empty() { what.into() } else { format!("{what}: {}", shorten(name, 60)) };
    let file = at.source.handed_in_as.clone();
    Pointer { criterion, structure, against, what, file, lines: at.node.lines() }
}

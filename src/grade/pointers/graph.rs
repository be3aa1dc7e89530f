//! The layered handout's graph: the variable that holds its edges, or else the search that does without one.

use super::search::{Search, adds};
use super::sighting::Sighting;
use crate::code::{Item, Outline, Variable, last_name};
use crate::maze::handout::Symbols;
use crate::pattern::pattern;
use crate::results::Structure;

pub fn find<'a>(outline: &Outline<'a>, symbols: Symbols) -> Vec<Sighting<'a>> {
    let edges = match (named_edges(outline), Search::find(outline)) {
        (None, Some(search)) if search.tests_for(outline, [symbols.wall, symbols.floor]) => {
            return vec![Sighting::of(Structure::NoGraph, &search.function)];
        }
        (named, search) => named.or_else(|| only_read_by(outline, &search?)),
    };
    let Some(edges) = edges else { return Vec::new() };
    let uses = || outline.variables.iter().filter(|variable| variable.item.name == edges.name);
    let is_matrix = uses().any(is_square) && !appends(outline).any(|it| it.name == edges.name);
    let structure = if is_matrix { Structure::AdjacencyMatrix } else { Structure::AdjacencyList };
    let declaration = uses().find(|it| !it.declared_type.is_empty()).or(uses().next()).map(|it| &it.item);
    let filling = outline.functions.iter().rfind(|function| function.holds(&edges));
    declaration.into_iter().chain(filling).map(|item| Sighting::of(structure, item)).collect()
}

/// Each place that adds to one of many lists, as in `a[u].add(v)`, `u.a.add(v)` or `a[u][n[u]++] = v`.
fn appends<'a>(outline: &Outline<'a>) -> impl Iterator<Item = Item<'a>> {
    let calls = outline.calls.iter().filter(adds).filter_map(|call| {
        let receiver = call.receiver.trim_start_matches("self.").trim_start_matches("this.");
        let looked_up = pattern!(r"(\w+)\.(?:get|at|setdefault|computeIfAbsent)\(.*\)$").captures(receiver);
        let name = looked_up.and_then(|found| found.get(1)).map_or(last_name(receiver), |name| name.as_str());
        pattern!(r"\]$|\.|->").is_match(receiver).then_some(Item { name, ..call.item })
    });
    let stores = outline.variables.iter().filter(|it| pattern!(r"\]\s*(?:\[|\.\w+\[).*\+\+\s*\]$").is_match(it.target));
    calls.chain(stores.map(|variable| variable.item))
}

/// Each place that puts something into a table.
fn stores<'a>(outline: &Outline<'a>) -> impl Iterator<Item = Item<'a>> {
    let assigned = outline.variables.iter().filter(|it| it.declared_type.is_empty() && it.target.ends_with(']'));
    appends(outline).chain(assigned.map(|variable| variable.item))
}

/// A place that stores edges, where a name says so or they go both ways.
fn named_edges<'a>(outline: &Outline<'a>) -> Option<Item<'a>> {
    let is_telling = |name: &str| {
        let words = pattern!(
            r"(?i)adj|ady|gra(?:ph|f)|edge|kante|ar[ie]st|arete|^arcs?$|matri[xz]",
            r"|neighbo|nbr|nachbar|vecin|voisin|vizinh|vicin|link|succ"
        );
        // The maze's own text may be called a graph.
        let is_text =
            |it: &Variable| it.item.name == name && pattern!(r"^(?:char|String)\b").is_match(it.declared_type);
        words.is_match(name) && !outline.variables.iter().any(is_text)
    };
    let is_table = |it: &&Variable| pattern!(r"(?s)^[\[{].*\bfor\b").is_match(it.value) && !it.item.is_in_loop;
    let is_of_vertex = |it: &&Variable| it.is_field && !["int", "long", "size_t"].contains(&it.declared_type);
    let declared = outline.variables.iter().filter(|it| is_table(it) || is_of_vertex(it)).map(|it| it.item);
    let both_ways = || outline.variables.iter().find(|it| is_mirrored(outline, it)).map(|it| it.item);
    stores(outline).chain(declared).find(|it| is_telling(it.name)).or_else(both_ways)
}

/// Whether `m[a][b]` is set, and `m[b][a]` too.
fn is_mirrored(outline: &Outline, store: &Variable) -> bool {
    let Some(found) = pattern!(r"^([\w.]+)\[([^\]]+)\]\[([^\]]+)\]$").captures(store.target) else { return false };
    let mirror = format!("{}[{}][{}]", &found[1], &found[3], &found[2]);
    mirror != store.target && outline.variables.iter().any(|other| other.target == mirror)
}

/// Whatever it is called, the graph is the table that is filled beforehand and that the search only reads.
fn only_read_by<'a>(outline: &Outline<'a>, search: &Search) -> Option<Item<'a>> {
    let (inside, outside): (Vec<_>, Vec<_>) = stores(outline).partition(|store| search.holds(store));
    let names = search.names();
    let tables =
        outside.iter().filter(|it| names.contains(it.name) && inside.iter().all(|other| other.name != it.name));
    tables.max_by_key(|it| outside.iter().filter(|other| other.name == it.name).count()).copied()
}

/// Whether it has a row and a column for each vertex.
fn is_square(variable: &Variable) -> bool {
    let text = if variable.declared_type.is_empty() { variable.value } else { variable.item.node.text() };
    let sizes = pattern!(
        r"\[(\w+)\]\s*\[(\w+)\]|(\w+)\s*\*\s*(\w+)|(\w+)\)? for \w+ in range\((\w+)\)",
        r"|\((\w+),[^(]*\((\w+)"
    );
    let is_twice = sizes.captures_iter(text).map(|found| found.extract().1).any(|[rows, cols]| rows == cols);
    let is_flag =
        pattern!(r"\]\s*\[.*\]$").is_match(variable.target) && ["1", "true", "True"].contains(&variable.value);
    let is_bit = variable.target.ends_with(']') && pattern!(r"^1\w*\s*<<").is_match(variable.value);
    is_twice || is_flag || is_bit || variable.item.name.to_lowercase().contains("matri")
}

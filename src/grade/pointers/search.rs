//! The part of a layered program that searches.

use std::collections::BTreeSet;

use crate::code::{Call, Item, Outline};
use crate::pattern::pattern;

pub struct Search<'a> {
    pub function: Item<'a>,
    /// Its loop, or else the whole function, and the functions that are called from there.
    parts: Vec<Item<'a>>,
}

pub fn adds(call: &&Call) -> bool {
    let name = pattern!(r"^(?:append|add|addLast|offer|put|push|push_back|push_front|emplace|emplace_back|insert)$");
    name.is_match(call.item.name)
}

impl<'a> Search<'a> {
    pub fn find(outline: &Outline<'a>) -> Option<Self> {
        let core =
            outline.loops.iter().rfind(|it| feeds_itself(outline, it)).or_else(|| likeliest_function(outline))?;
        let function = *outline.functions.iter().rfind(|function| function.holds(core)).unwrap_or(core);
        let called: BTreeSet<_> =
            outline.calls.iter().filter(|it| core.holds(&it.item)).map(|it| it.item.name).collect();
        let helpers = outline.functions.iter().filter(|function| called.contains(function.name));
        Some(Self { function, parts: helpers.chain([core]).copied().collect() })
    }

    pub fn holds(&self, item: &Item) -> bool {
        self.parts.iter().any(|part| part.holds(item))
    }

    pub fn names(&self) -> BTreeSet<&'a str> {
        self.parts.iter().flat_map(|part| part.node.names()).map(|name| name.text()).collect()
    }

    /// Whether it looks at the maze's own characters to see where it can go. Code that also reads the maze may do
    /// that to build a graph.
    pub fn tests_for(&self, outline: &Outline, symbols: [u8; 2]) -> bool {
        let reading = pattern!(r"\b(?:cin|scanf|fgets|getchar|input|stdin|nextLine|nextInt|readLine)\b|\.next\(\)");
        if self.parts.iter().any(|part| reading.is_match(part.node.text())) {
            return false;
        }
        let spellings = symbols.map(char::from).map(|symbol| [format!("'{symbol}'"), format!("\"{symbol}\"")]);
        let is_symbol = |text: &str| spellings.as_flattened().iter().any(|spelling| text.contains(spelling));
        let names = self.names();
        let mut constants = outline.variables.iter().filter(|it| it.value.len() == 3 && is_symbol(it.value));
        self.parts.iter().any(|part| is_symbol(part.node.text())) || constants.any(|it| names.contains(it.item.name))
    }
}

/// A search goes on for as long as there is something in a queue that it adds to.
fn feeds_itself(outline: &Outline, repeated: &Item) -> bool {
    let body = repeated.node.field("body").map_or(0, |body| body.span().start);
    let header: BTreeSet<_> =
        repeated.node.names().take_while(|it| it.span().start < body).map(|it| it.text()).collect();
    let is_nested = |item: &Item| {
        repeated.holds(item)
            && outline
                .loops
                .iter()
                .any(|inner| inner.node.span().start >= body && repeated.holds(inner) && inner.holds(item))
    };
    let mut calls = outline.calls.iter().filter(adds).filter(|call| header.contains(call.receiver));
    let counter = |target| pattern!(r"^\w+\[(\w+)\+\+\]$").captures(target).and_then(|found| found.get(1));
    let mut stores =
        outline.variables.iter().filter(|it| counter(it.target).is_some_and(|it| header.contains(it.as_str())));
    calls.any(|call| is_nested(&call.item)) || stores.any(|store| is_nested(&store.item))
}

/// The one that takes from a queue or calls itself, or else is named for a search, or else loops most.
fn likeliest_function<'o, 'a>(outline: &'o Outline<'a>) -> Option<&'o Item<'a>> {
    outline.functions.iter().max_by_key(|function| {
        let mut calls = outline.calls.iter().filter(|call| function.holds(&call.item) && call.item.is_in_loop);
        let takes = pattern!(r"^(?:pop|poll|front|heappop|dequeue)");
        let is_named = pattern!(r"(?i)bfs|dfs|search|solve|path").is_match(function.name);
        let steps = outline.variables.iter().filter(|it| function.holds(&it.item) && it.item.is_in_loop).count();
        (calls.any(|call| takes.is_match(call.item.name) || call.item.name == function.name), is_named, steps)
    })
}

//! The flat handout's linked list and stack. Their shape counts first, since names come in any language.

use super::sighting::Sighting;
use crate::code::{Call, Item, Language, Outline, Variable, last_name};
use crate::pattern::pattern;
use crate::results::Structure;

pub fn find<'a>(outline: &Outline<'a>) -> Vec<Sighting<'a>> {
    let nodes: Vec<_> = nodes(outline).collect();
    let (stack_nodes, list_nodes): (Vec<_>, Vec<_>) = nodes.iter().partition(|(node, link)| {
        // With several links, one type can serve for both.
        let is_first_of_several = nodes.iter().filter(|(other, _)| other.name == node.name).count() > 1
            && nodes.iter().find(|(other, _)| other.name == node.name).is_some_and(|(_, first)| first == link)
            && !is_downward(link);
        !is_first_of_several && is_stacked(outline, node, link) || holds_a_list(outline, node, &nodes)
    });
    let mut stacks: Vec<_> = outline.types.iter().filter(|it| is_stack(outline, it)).collect();
    stacks.extend(stack_nodes.iter().map(|(node, _)| node));
    if stacks.is_empty() {
        stacks.extend(stack_without_a_type(outline, &nodes));
    }
    let mut seen: Vec<_> = stacks.iter().map(|stack| Sighting::of(Structure::OwnStack, stack)).collect();
    seen.extend(list_nodes.iter().map(|(node, _)| Sighting::of(Structure::OwnList, node)));
    seen.extend(outline.variables.iter().filter_map(|variable| library_type(outline, variable)));
    let has = |seen: &[Sighting], wanted: [Structure; 2]| seen.iter().any(|it| wanted.contains(&it.structure));
    // Any array will do for either, so one that is used so is pointed out only where nothing else was found.
    if !has(&seen, [Structure::OwnList, Structure::LibraryList]) {
        seen.extend(outline.calls.iter().filter(takes_first).map(|call| used_as(Structure::LibraryList, call)));
    }
    if !has(&seen, [Structure::OwnStack, Structure::LibraryStack]) {
        let recursive = outline.functions.iter().filter(|function| searches_by_recursion(outline, function));
        seen.extend(recursive.map(|function| Sighting::of(Structure::Recursion, function)));
    }
    if !has(&seen, [Structure::OwnStack, Structure::LibraryStack]) && !has(&seen, [Structure::Recursion; 2]) {
        seen.extend(outline.calls.iter().filter(takes_last).map(|call| used_as(Structure::LibraryStack, call)));
    }
    seen
}

fn mentions(text: &str, name: &str) -> bool {
    text.split(|letter: char| !letter.is_alphanumeric() && letter != '_').any(|word| word == name)
}

/// The types that link to another of their kind, each with the name of its link.
fn nodes<'a>(outline: &Outline<'a>) -> impl Iterator<Item = (Item<'a>, &'a str)> {
    // Python has no types to go by, but a link is followed, as in `node = node.next`.
    let is_followed = |link: &str| {
        let follows =
            |it: &Variable| it.value.strip_suffix(link).and_then(|it| it.strip_suffix('.')) == Some(it.target);
        link == "next" || outline.variables.iter().any(follows)
    };
    let links = outline.variables.iter().filter(|it| it.is_field).filter_map(move |field| {
        let owner = outline.types.iter().rfind(|owner| owner.holds(&field.item))?;
        let is_link = match field.item.source.language {
            Language::Python => last_name(field.target) == field.item.name && is_followed(field.item.name),
            _ => {
                let alias = owner.node.ancestors().next().map_or("", |typedef| typedef.text_of("declarator"));
                let plain = pattern!(r"\b(?:std|unique_ptr|shared_ptr|struct)\b|\W")
                    .split(field.declared_type)
                    .find(|it| !it.is_empty());
                plain.is_some_and(|plain| plain == owner.name || plain == alias)
                    && !mentions(field.item.node.text().split('=').next()?, "static")
            }
        };
        is_link.then_some((*owner, field.item.name))
    });
    links.filter(|(_, link)| !pattern!(r"(?i)parent|from").is_match(link))
}

fn is_named_stack(name: &str) -> bool {
    pattern!(r"(?i)stack|stapel|keller|pilha|^pil[ae]|^stos|yigin|^stek").is_match(name)
}

fn is_downward(link: &str) -> bool {
    pattern!(r"(?i)below|under|beneath").is_match(link)
}

/// Whether its names say that a node makes a stack, and not a list.
fn is_stacked(outline: &Outline, node: &Item, link: &str) -> bool {
    let fields = outline.variables.iter().filter(|it| it.is_field && it.item.owner != node.name);
    let mut holders = fields.filter(|it| mentions(it.declared_type, node.name)).peekable();
    let is_only_in_stacks = holders.peek().is_some() && holders.all(|it| is_named_stack(it.item.owner));
    is_named_stack(node.name) || is_named_stack(node.owner) || is_downward(link) || is_only_in_stacks
}

/// An entry of the stack holds the list of moves: its nodes, or a type that holds them.
fn holds_a_list(outline: &Outline, node: &Item, nodes: &[(Item, &str)]) -> bool {
    let fields = || outline.variables.iter().filter(|it| it.is_field);
    let others = || nodes.iter().map(|(other, _)| other.name).filter(|&name| name != node.name);
    let holders =
        fields().filter(|it| it.item.owner != node.name && others().any(|name| mentions(it.declared_type, name)));
    let lists: Vec<_> = holders.map(|it| it.item.owner).collect();
    fields().any(|it| node.holds(&it.item) && lists.iter().any(|list| mentions(it.declared_type, list)))
}

fn is_push(name: &str) -> bool {
    pattern!(r"(?i)^(?:stack_?|s_?)?push(?:_?(?:stack|frame))?$").is_match(name)
}

fn is_stack(outline: &Outline, item: &Item) -> bool {
    let methods = || outline.functions.iter().filter(|function| function.owner == item.name);
    let has_tail =
        outline.variables.iter().any(|it| it.is_field && it.item.owner == item.name && it.item.name == "tail");
    let is_entry = pattern!(r"(?i)frame|entry|item|element|node").is_match(item.name);
    is_named_stack(item.name) && !is_entry
        || methods().any(|it| is_push(it.name)) && methods().any(|it| it.name.eq_ignore_ascii_case("pop")) && !has_tail
}

/// A function that pushes, a chain of nodes that is called a stack, or an array whose index goes up as it is filled and comes down again.
fn stack_without_a_type<'o, 'a>(outline: &'o Outline<'a>, nodes: &[(Item, &str)]) -> Option<&'o Item<'a>> {
    let is_filled = |variable: &&Variable| {
        let index = pattern!(r"\[\s*(?:\+\+([\w.>-]+)|([\w.>-]+)\+\+|(top|sp))\s*\]$").captures(variable.target);
        let index = index.and_then(|found| found.iter().skip(1).flatten().next());
        let comes_down = |index: &str| {
            let mut updates = variable.item.source.syntax().all(&["update_expression"]);
            updates.any(|it| it.text().contains("--") && last_name(it.text().trim_matches('-')) == last_name(index))
        };
        index.is_some_and(|index| comes_down(index.as_str()))
    };
    let is_chain = |it: &&Variable| {
        is_named_stack(it.item.name)
            && nodes.iter().any(|(node, _)| mentions(it.declared_type, node.name) || mentions(it.value, node.name))
    };
    let array = || outline.variables.iter().find(|it| is_chain(it) || is_filled(it)).map(|variable| &variable.item);
    outline.functions.iter().find(|function| function.owner.is_empty() && is_push(function.name)).or_else(array)
}

fn library_type<'a>(outline: &Outline<'a>, variable: &Variable<'a>) -> Option<Sighting<'a>> {
    let named = pattern!(
        r"^(?:const |new )?((?:std::|java\.util\.)?(stack|list|forward_list|Stack|LinkedList|ArrayDeque))\s*<"
    );
    let found = named.captures(variable.declared_type).or(named.captures(variable.value))?;
    let (name, bare) = (found.get(1)?.as_str(), &found[2]);
    if name == bare && outline.types.iter().any(|own| own.name == bare) {
        return None;
    }
    let is_pushed =
        outline.calls.iter().any(|it| it.item.name == "push" && last_name(it.receiver) == variable.item.name);
    let is_stack = is_pushed || is_named_stack(bare) || is_named_stack(variable.item.name);
    Some(Sighting {
        structure: if is_stack { Structure::LibraryStack } else { Structure::LibraryList },
        name,
        at: variable.item,
    })
}

fn takes_first(call: &&Call) -> bool {
    match call.item.name {
        "pop" | "remove" => call.arguments == "0",
        "erase" => call.arguments.ends_with("begin()"),
        name => ["popleft", "pop_front", "poll", "pollFirst", "removeFirst"].contains(&name),
    }
}

fn takes_last(call: &&Call) -> bool {
    match call.item.name {
        "pop" => ["", "-1"].contains(&call.arguments),
        "remove" => call.arguments.contains("size()"),
        name => ["pop_back", "pollLast", "removeLast"].contains(&name),
    }
}

fn used_as<'a>(structure: Structure, call: &Call<'a>) -> Sighting<'a> {
    Sighting { structure, name: call.item.node.text(), at: call.item }
}

/// A search calls itself for each move, where a walk along a list does so once.
fn searches_by_recursion(outline: &Outline, function: &Item) -> bool {
    let is_own = |call: &&Call| call.item.name == function.name && ["", "self", "this"].contains(&call.receiver);
    let calls = outline.calls.iter().filter(is_own).filter(|call| function.holds(&call.item));
    calls.enumerate().any(|(earlier, call)| earlier > 0 || call.item.is_in_loop)
}

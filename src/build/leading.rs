//! The standard headers that a C++ file starts with. Read before it, they change nothing of its meaning.

use crate::code::native::Include;
use crate::code::{Source, Syntax};

/// Up to the first macro or line of code, in the file or in a header of its own.
pub fn leading_headers<'a>(unit: &'a Source, all: &'a [Source]) -> Vec<&'a str> {
    let (mut headers, mut entered) = (Vec::new(), vec![&unit.path]);
    let mut waiting = within(unit, unit.syntax().children());
    while let Some((source, node)) = waiting.pop() {
        if let Some(include) = Include::of(node) {
            match include.own_file(source, all).filter(|_| include.is_quoted) {
                Some(own) if entered.contains(&&own.path) => {}
                Some(own) => {
                    entered.push(&own.path);
                    waiting.extend(within(own, own.syntax().children()));
                }
                None if include.is_quoted => break,
                None => headers.push(include.name),
            }
        } else if let Some(guarded) = guarded(node) {
            waiting.extend(within(source, guarded));
        } else if node.text().split_whitespace().ne(["#pragma", "once"]) {
            break;
        }
    }
    headers
}

/// The last first, to be taken from the end.
fn within<'a>(source: &'a Source, nodes: Vec<Syntax<'a>>) -> Vec<(&'a Source, Syntax<'a>)> {
    nodes.into_iter().rev().map(|node| (source, node)).collect()
}

/// What an include guard holds. A name that starts with `_` might mean something to the library.
fn guarded(node: Syntax<'_>) -> Option<Vec<Syntax<'_>>> {
    let (name, parts) = (node.text_of("name"), node.text().starts_with("#ifndef").then(|| node.children())?);
    let is_guard = parts.get(1)?.text().split_whitespace().eq(["#define", name]) && !name.starts_with('_');
    (is_guard && name != "NDEBUG").then(|| parts[2..].to_vec())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn headers_count_until_anything_could_change_them() {
        let files = [
            ("// note\n#include <map>\n#include <set>\nusing namespace std;\n#include <list>\n", "map set"),
            ("#include <map>\n#define _GLIBCXX_DEBUG\n#include <set>\n", "map"),
            ("#ifdef X\n#include <map>\n#endif\n", ""),
            ("#include \"all.h\"\n#include \"all.h\"\n#include <set>\n", "vector set"),
            ("#include \"stack.h\"\n#include <set>\n", "string"),
            ("#include \"missing.h\"\n#include <set>\n", ""),
        ];
        let own = [
            Source::named("all.h", "#pragma once\n#include <vector>\n"),
            Source::named("stack.h", "#ifndef S\n#define S\n#include <string>\nstruct stack {};\n#endif\n"),
        ];
        for (code, wanted) in files {
            assert_eq!(leading_headers(&Source::named("a.cpp", code), &own).join(" "), wanted, "{code}");
        }
    }
}

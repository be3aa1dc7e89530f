//! Which parts of a source file get which colour.

use std::ops::Range;

use crate::code::Source;
use crate::pattern::pattern;

#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Colour {
    Comment,
    String,
    Number,
    Type,
    Keyword,
}

/// Their parts are not coloured apart.
const STRINGS: &[&str] =
    &["string", "string_literal", "raw_string_literal", "char_literal", "character_literal", "system_lib_string"];

/// The whole text in order, piece by piece.
pub fn pieces(source: &Source) -> Vec<(&str, Option<Colour>)> {
    let text = source.text();
    let (mut pieces, mut done) = (Vec::new(), 0);
    let words =
        source.syntax().descendants_outside(STRINGS).filter_map(|node| Some((node.span(), colour(node.kind())?)));
    for (Range { start, end }, colour) in words.chain([(text.len()..text.len(), None)]) {
        let (Some(between), Some(word)) = (text.get(done..start), text.get(start..end)) else { continue };
        // The grammars name everything but keywords and signs, so any word left over is a keyword.
        let tokens = pattern!(r"#?\w+|[^#\w]+|#").find_iter(between).map(|token| token.as_str());
        let is_word = |token: &str| token.ends_with(|last: char| last.is_ascii_alphabetic());
        pieces.extend(tokens.map(|token| (token, is_word(token).then_some(Colour::Keyword))));
        pieces.push((word, colour));
        done = end;
    }
    pieces
}

/// `Some(None)` is a word that stays plain.
fn colour(kind: &str) -> Option<Option<Colour>> {
    Some(match kind {
        _ if STRINGS.contains(&kind) => Some(Colour::String),
        "comment" | "line_comment" | "block_comment" => Some(Colour::Comment),
        "primitive_type"
        | "type_identifier"
        | "integral_type"
        | "floating_point_type"
        | "boolean_type"
        | "void_type" => Some(Colour::Type),
        "number_literal" | "integer" | "float" => Some(Colour::Number),
        _ if kind.ends_with("integer_literal") || kind.ends_with("floating_point_literal") => Some(Colour::Number),
        "identifier" | "field_identifier" | "namespace_identifier" | "statement_identifier" | "preproc_arg" => None,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_is_coloured_and_no_text_is_lost() {
        let files = [
            (
                "a.c",
                "#include <x.h>\nint f() { return 1; } // é",
                "Keyword #include, String <x.h>, Type int, Keyword return, Number 1, Comment // é",
            ),
            (
                "a.cpp",
                "class A { std::stack<char> s = 'x'; };",
                "Keyword class, Type A, Type stack, Type char, String 'x'",
            ),
            (
                "A.java",
                "class A { void f() { g(\"if\", 0x1); } }",
                "Keyword class, Type void, String \"if\", Number 0x1",
            ),
            (
                "a.py",
                "def f(x):\r\n  return x or f'{x}' # if",
                "Keyword def, Keyword return, Keyword or, String f'{x}', Comment # if",
            ),
        ];
        for (name, text, expected) in files {
            let source = Source::named(name, text);
            let coloured =
                pieces(&source).into_iter().filter_map(|(piece, colour)| Some(format!("{:?} {piece}", colour?)));
            assert_eq!(coloured.collect::<Vec<_>>().join(", "), expected);
            for (cut, _) in text.char_indices() {
                let broken = Source::named(name, &format!("{}\"@é{text}", &text[..cut]));
                assert_eq!(pieces(&broken).into_iter().map(|(piece, _)| piece).collect::<String>(), broken.text());
            }
        }
    }
}

//! Text and tables that are written out in a source file, and how to write others in their place.

use std::ops::Range;

use super::edit::Edit;
use super::source::{Language, Source};
use super::syntax::Syntax;
use crate::pattern::pattern;

const STRINGS: &[&str] = &["string_literal", "raw_string_literal", "string", "char_literal", "character_literal"];
const LISTS: &[&str] = &["initializer_list", "array_initializer", "list", "tuple", "argument_list"];
const CONSTANTS: &[&str] = &[
    "number_literal",
    "decimal_integer_literal",
    "integer",
    "unary_expression",
    "unary_operator",
    "true",
    "false",
    "identifier",
    "qualified_identifier",
    "field_access",
    "attribute",
];

/// One line of a string, a list of single values, or a run of assignments of them.
pub struct Row<'a> {
    source: &'a Source,
    /// A character each, or the code for a number or a named constant.
    pub cells: Vec<Cell<'a>>,
    form: Form,
}

pub struct Cell<'a> {
    pub value: &'a str,
    span: Range<usize>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Form {
    Text,
    /// Java drops the spaces at the ends of a text block's lines.
    TextBlock,
    List,
}

impl Row<'_> {
    /// Whether floor may be left off its end.
    pub fn is_text(&self) -> bool {
        self.form != Form::List
    }

    /// Puts `values`, each of which some cell of a like row holds, in place of these cells.
    pub fn rewrite(&self, cells: Range<usize>, values: &[&str]) -> Vec<Edit> {
        let cells = &self.cells[cells];
        let spell = |value: &str| match value {
            " " if self.form == Form::TextBlock => r"\s".to_owned(),
            _ => value.to_owned(),
        };
        let Some((last, others)) = cells.split_last() else { return Vec::new() };
        // More values than cells are parted as the last two cells are.
        let between = others.last().map_or("", |before| &self.source.text()[before.span.end..last.span.start]);
        let rest = Vec::from_iter(values[others.len()..].iter().map(|value| spell(value))).join(between);
        let edits = others.iter().zip(values).map(|(cell, value)| (cell, spell(value))).chain([(last, rest)]);
        edits.map(|(cell, text)| Edit::new(self.source, cell.span.clone(), text)).collect()
    }
}

/// The file's rows, in the order of its text. A list of single characters is one row, and not many.
pub fn rows(source: &Source) -> Vec<Row<'_>> {
    let mut rows: Vec<Row> = Vec::new();
    let (mut taken, mut assigned_until) = (0, None);
    for node in source.syntax().descendants().filter(|node| node.is(STRINGS) || node.is(LISTS) || is_assignment(*node))
    {
        if node.span().start < taken {
            continue;
        } else if node.is(STRINGS) {
            rows.extend(lines(source, node));
        } else if node.is(LISTS) {
            let cells: Option<Vec<_>> = node.children().into_iter().map(|item| single_value(source, item)).collect();
            let Some(mut cells) = cells.filter(|cells| cells.len() > 1) else { continue };
            cells.pop_if(|cell| cell.value == r"\0");
            rows.push(Row { source, cells, form: Form::List });
        } else {
            let Some(cell) = node.field("right").and_then(|value| single_value(source, value)) else { continue };
            match rows.last_mut().filter(|_| assigned_until == Some(taken)) {
                Some(row) => row.cells.push(cell),
                None => rows.push(Row { source, cells: vec![cell], form: Form::List }),
            }
            assigned_until = Some(node.span().end);
        }
        taken = node.span().end;
    }
    rows
}

fn is_assignment(node: Syntax) -> bool {
    node.is(&["assignment_expression", "assignment"]) && node.text_of("left").ends_with(']')
}

fn single_value<'a>(source: &'a Source, node: Syntax<'a>) -> Option<Cell<'a>> {
    if node.is(STRINGS) {
        return <[Cell; 1]>::try_from(characters(source, node)).ok().map(|[only]| only);
    }
    node.is(CONSTANTS).then(|| Cell { value: node.text(), span: node.span() })
}

fn lines<'a>(source: &'a Source, string: Syntax<'a>) -> Vec<Row<'a>> {
    let is_block = source.language == Language::Java && string.text().starts_with("\"\"\"");
    let row = || Row { source, cells: Vec::new(), form: if is_block { Form::TextBlock } else { Form::Text } };
    let mut rows = vec![row()];
    for cell in characters(source, string) {
        match cell.value {
            "\n" | r"\n" | "\\\n" => rows.push(row()),
            "\r" | r"\r" | "\\\r" | r"\0" => {}
            r"\s" if is_block => rows.last_mut().expect("there is one").cells.push(Cell { value: " ", ..cell }),
            _ => rows.last_mut().expect("there is one").cells.push(cell),
        }
    }
    rows.retain(|row| !row.cells.is_empty());
    rows
}

/// What stands between a string's quotes, and whether a backslash in it is only that.
fn contents(string: Syntax) -> (Range<usize>, bool) {
    let (text, Range { start, end }) = (string.text(), string.span());
    if string.kind() == "raw_string_literal" {
        return (string.all(&["raw_string_content"]).next().map_or(end..end, Syntax::span), true);
    }
    let prefix = text.find(['"', '\'']).unwrap_or_default();
    let quotes = if text[prefix..].starts_with("\"\"\"") || text[prefix..].starts_with("'''") { 3 } else { 1 };
    (start + prefix + quotes..end.saturating_sub(quotes), text[..prefix].contains(['r', 'R']))
}

/// An escape is one cell, spelled as it is in the source.
fn characters<'a>(source: &'a Source, string: Syntax) -> Vec<Cell<'a>> {
    let (span, is_raw) = contents(string);
    let text = source.text().get(span.clone()).unwrap_or_default();
    let letter = match is_raw {
        true => pattern!(r"(?s)."),
        false => pattern!(r"(?s)\\(?:[0-7]{1,3}|x[[:xdigit:]]{2}|u[[:xdigit:]]{4}|.)|."),
    };
    let cell = |found: regex::Match<'a>| Cell {
        value: found.as_str(),
        span: span.start + found.start()..span.start + found.end(),
    };
    letter.find_iter(text).map(cell).collect()
}

/// Each string's place between its quotes, and its text with doubled backslashes made single.
pub fn strings(source: &Source) -> impl Iterator<Item = (Range<usize>, String)> {
    source.syntax().all(STRINGS).filter_map(|string| {
        let (span, is_raw) = contents(string);
        let text = source.text().get(span.clone())?;
        Some((span, if is_raw { text.into() } else { text.replace(r"\\", r"\") }))
    })
}

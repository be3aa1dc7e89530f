//! An output as lines that each say one thing. JSON is laid out afresh for that, however it was printed.

use std::ops::Range;

use serde::de::IgnoredAny;

use super::pictures::legend::Legend;
use crate::maze::flat::grid::{START, TARGET};
use crate::pattern::pattern;
use crate::read::output::Output;

/// Brackets that open and never close would otherwise each be followed to the end of the output.
const MAX_FALSE_STARTS: usize = 200;

pub struct Line {
    pub text: String,
    /// The index of the printed line on which it begins.
    pub printed: usize,
}

pub fn lines(output: &Output, legend: &Legend) -> Vec<Line> {
    let text = output.lines.join("\n");
    let mut cutter = Cutter { text: &text, legend, lines: Vec::new(), counted: 0, printed: 0 };
    let (mut done, mut false_starts) = (0, 0);
    for opening in pattern!(r#"(?:\[\s*)?\{\s*""#).find_iter(&text).map(|found| found.start()) {
        if opening < done || false_starts > MAX_FALSE_STARTS {
            continue;
        }
        let mut values = serde_json::Deserializer::from_str(&text[opening..]).into_iter::<IgnoredAny>();
        if !matches!(values.next(), Some(Ok(_))) {
            false_starts += 1;
            continue;
        }
        let value = opening..opening + values.byte_offset();
        if text[value.clone()].contains('\n') || cutter.is_document(&text[value.clone()]) {
            cutter.plain(done..opening);
            done = value.end;
            cutter.value(value, 0);
        }
    }
    cutter.plain(done..text.len());
    cutter.lines
}

struct Cutter<'a> {
    text: &'a str,
    legend: &'a Legend,
    lines: Vec<Line>,
    /// How far line breaks have been counted, and how many there were.
    counted: usize,
    printed: usize,
}

impl Cutter<'_> {
    fn push(&mut self, from: usize, text: String) {
        self.printed += memchr::memchr_iter(b'\n', &self.text.as_bytes()[self.counted..from]).count();
        self.counted = from;
        self.lines.push(Line { text, printed: self.printed });
    }

    fn plain(&mut self, span: Range<usize>) {
        let mut from = span.start;
        for line in self.text[span].split('\n') {
            self.push(from, line.to_owned());
            from += line.len() + 1;
        }
    }

    /// Whether it holds a picture or a list of steps, and so is more than one step.
    fn is_document(&self, json: &str) -> bool {
        let strings = pattern!(r#""((?:[^"\\]|\\.)*)"\s*(:?)"#).captures_iter(json).map(|found| found.extract().1);
        let cells = |text: &str| text.split("\\n").flat_map(str::chars).map(|glyph| self.legend.cell(glyph)).collect();
        let rows =
            strings.filter(|[_, colon]| colon.is_empty()).filter_map(|[text, _]| -> Option<Vec<u8>> { cells(text) });
        let cells: Vec<u8> = rows.flatten().collect();
        (cells.contains(&START) && cells.contains(&TARGET))
            || pattern!(r#"^\[|"(?i:steps|trace|events|log)"\s*:\s*\["#).is_match(json)
    }

    /// Gives a line to each member of a document, and to each item of a list that is such a member.
    fn value(&mut self, span: Range<usize>, depth: usize) {
        const MAX_DEPTH: usize = 6;
        let json = &self.text[span.clone()];
        let name = pattern!(r#"^"(?:[^"\\]|\\.)*"\s*:\s*"#).find(json).map_or(0, |name| name.end());
        let body = &json[name..];
        let is_list = name > 0 && pattern!(r#"^\[\s*["\[{]"#).is_match(body);
        if body.starts_with('"') && body.contains("\\n") {
            self.push(span.start, json[..name].to_owned());
            let text: String = serde_json::from_str(body).unwrap_or_default();
            text.split('\n').for_each(|line| self.push(span.start, line.to_owned()));
        } else if depth < MAX_DEPTH && (is_list || (body.starts_with(['{', '[']) && self.holds_more(body, depth))) {
            self.push(span.start, json[..=name].to_owned());
            for item in items(self.text, span.start + name + 1..span.end - 1) {
                self.value(item, depth + 1);
            }
        } else if let Ok(text) = serde_json::from_str::<String>(json) {
            self.push(span.start, format!("\"{text}\""));
        } else {
            self.push(span.start, pattern!(r"\s*\n\s*").replace_all(json, " ").into_owned());
        }
    }

    fn holds_more(&self, json: &str, depth: usize) -> bool {
        (depth == 0 || json.starts_with('{')) && self.is_document(json)
    }
}

/// What commas part in the inside of a list or an object.
fn items(text: &str, inside: Range<usize>) -> Vec<Range<usize>> {
    let (mut ends, mut depth) = (Vec::new(), 0);
    for found in pattern!(r#""(?:[^"\\]|\\.)*"|[\[\]{},]"#).find_iter(&text[inside.clone()]) {
        match found.as_str() {
            "[" | "{" => depth += 1,
            "]" | "}" => depth -= 1,
            "," if depth == 0 => ends.push(inside.start + found.start()),
            _ => {}
        }
    }
    let starts = [inside.start].into_iter().chain(ends.iter().map(|end| end + 1));
    let trimmed = |(start, &end): (usize, &usize)| {
        let start = end - text[start..end].trim_start().len();
        start..start + text[start..end].trim_end().len()
    };
    starts.zip(ends.iter().chain([&inside.end])).map(trimmed).filter(|item| !item.is_empty()).collect()
}

//! A table as spreadsheets save it: any usual delimiter, empty rows, a title above the headings.

use std::ops::Range;

use anyhow::{Result, bail};
use unicode_normalization::UnicodeNormalization;

pub const NOT_UTF8: &str = "this line is not in UTF-8; save the file as \"CSV UTF-8\"";

/// A name that had lost a letter could match the wrong student, so bad bytes are refused.
pub fn decode(file: &str, bytes: &[u8]) -> Result<String> {
    let text = crate::source::decode(bytes).into_owned();
    match text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER)) {
        Some(index) => bail!("{file}:{}: {NOT_UTF8}", index + 1),
        None => Ok(text),
    }
}

pub struct Table {
    pub delimiter: u8,
    pub titles: Vec<Row>,
    pub header: Row,
    /// The rows below the header that hold anything.
    pub rows: Vec<Row>,
}

pub struct Row {
    pub line: usize,
    /// Where it is in the text, without its line ending.
    pub span: Range<usize>,
    pub cells: Vec<String>,
}

impl Row {
    /// Trimmed, and empty past the end of a short row.
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }
}

impl Table {
    /// The header is the first row with the most `known` headings, which also settles the delimiter.
    pub fn read(file: &str, text: &str, known: impl Fn(&[String]) -> usize) -> Result<Option<Self>> {
        let readings = [b',', b';', b'\t', b'|'].into_iter().filter_map(|delimiter| {
            let rows = rows(text, delimiter);
            let (score, header) = rows.iter().map(|row| known(&row.cells)).zip(0..).min_by_key(|&(score, _)| !score)?;
            (score > 0).then_some((score, header, delimiter, rows))
        });
        let Some((_, header, delimiter, mut titles)) = readings.min_by_key(|&(score, ..)| !score) else {
            return Ok(None);
        };
        if let Some(row) = titles.iter().find(|row| swallows_lines(row, text)) {
            bail!("{file}:{}: a quotation mark opens a cell here and does not close it", row.line);
        }
        let mut rows = titles.split_off(header);
        Ok(Some(Self { delimiter, titles, header: rows.remove(0), rows }))
    }
}

fn rows(text: &str, delimiter: u8) -> Vec<Row> {
    const ENDS: [char; 2] = ['\r', '\n'];
    let mut reader =
        csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(text.as_bytes());
    let (mut rows, mut record) = (Vec::new(), csv::StringRecord::new());
    let (mut line, mut start, mut end) = (1, 0, 0);
    // The reader's own line numbers miss blank lines and lone CRs. It cannot fail on text in memory.
    while reader.read_record(&mut record).unwrap_or(false) {
        let next = text.len() - text[end..].trim_start_matches(ENDS).len();
        line += text[start..next].matches(ENDS).count() - text[start..next].matches("\r\n").count();
        (start, end) = (next, text[..reader.position().byte() as usize].trim_end_matches(ENDS).len().max(next));
        if record.iter().any(|cell| !cell.trim().is_empty()) {
            rows.push(Row { line, span: start..end, cells: record.iter().map(String::from).collect() });
        }
    }
    rows
}

/// The reader forgives a stray quotation mark by taking the rows after it as part of the cell.
fn swallows_lines(row: &Row, text: &str) -> bool {
    let is_quoted = |cell: &String| text[row.span.clone()].contains(&format!("\"{}\"", cell.replace('"', "\"\"")));
    row.cells.iter().any(|cell| cell.contains(['\r', '\n']) && !is_quoted(cell))
}

/// A heading or a person's name without its case, spaces and punctuation.
pub fn key(text: &str) -> String {
    let is_kept = |c: &char| !(c.is_whitespace() || c.is_ascii_punctuation() || "‘’“”–".contains(*c));
    text.to_lowercase().nfc().filter(is_kept).collect()
}

/// Digits with a decimal point or a decimal comma, and nothing else.
pub fn number(text: &str) -> Option<f64> {
    text.chars().all(|c| c.is_ascii_digit() || ".,".contains(c)).then(|| text.replace(',', ".").parse().ok())?
}

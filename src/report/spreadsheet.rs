//! CSV that a spreadsheet opens without changing its texts.

use std::io::Write;

use anyhow::Result;

pub fn write(out: &mut dyn Write, rows: &[Vec<String>]) -> Result<()> {
    // Without a byte-order mark, Excel reads the file in a legacy encoding.
    let bom = if rows.iter().flatten().all(|cell| cell.is_ascii()) { "" } else { "\u{feff}" };
    let mut writer = csv::Writer::from_writer(Vec::from(bom));
    rows.iter().try_for_each(|row| writer.write_record(row))?;
    Ok(out.write_all(&writer.into_inner()?)?)
}

/// Puts an apostrophe before a text that would be run as a formula, or be rewritten as a number or a date.
pub fn text(text: &str) -> String {
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']) || text.starts_with(['\t', '\r']);
    let is_numeric = text.starts_with(|c: char| c.is_ascii_digit())
        && text.chars().all(|c| c.is_ascii_digit() || ".,:/-%eE".contains(c));
    // A spreadsheet shows up to 11 digits as they are.
    let survives = text.len() <= 11 && text.parse::<u64>().is_ok_and(|number| number.to_string() == text);
    if is_formula || (is_numeric && !survives) { format!("'{text}") } else { text.into() }
}

//! A row of marks for each submission. What is pending stays empty, and so does its total.

use std::collections::{BTreeMap, HashMap};
use std::io::Write;
use std::path::Path;

use anyhow::Result;

use super::spreadsheet::{self, text};
use crate::results::{GradeResults, Graded, Standing};

const NOT_GRADED: &str = "not graded";

/// A submission with no result keeps its row from the gradebook that this one replaces, if it has one there.
pub fn write(out: &mut dyn Write, results: &GradeResults, replaced: Option<&Path>) -> Result<()> {
    let criteria = results.rubric.iter().map(|criterion| criterion.name.to_string());
    let headings = ["name", "status", "marks", "out_of", "pending"].map(String::from).into_iter().chain(criteria);
    let closing = ["comment", "review", "adjust", "lowest", "highest"].map(String::from);
    let has_late = results.submissions.iter().any(|submission| submission.delivery.late.is_some());
    let closing = closing.into_iter().chain(has_late.then(|| "late".into()));
    let header: Vec<_> = headings.chain(closing).map(|heading| text(&heading)).collect();
    let row = |submission: &Graded| {
        let late = has_late.then(|| text(submission.delivery.late.as_deref().unwrap_or_default()));
        row(submission).into_iter().chain(late).collect()
    };
    let earlier =
        replaced.filter(|_| !results.unfinished.is_empty()).map(rows_by_name).transpose()?.unwrap_or_default();
    let without_result = |name: &String| {
        let old = earlier.get(&text(name)).filter(|old| old.get("status").is_some_and(|status| status != NOT_GRADED));
        let cells = header[2..].iter().map(|heading| old.and_then(|old| old.get(heading)).cloned().unwrap_or_default());
        [text(name), old.map_or(NOT_GRADED.into(), |_| Standing::Earlier.to_string())]
            .into_iter()
            .chain(cells)
            .collect()
    };
    let unfinished: Vec<_> = results.unfinished.iter().map(without_result).collect();
    spreadsheet::write(out, &[vec![header], results.submissions.iter().map(row).collect(), unfinished].concat())
}

/// Each submission's total in a gradebook that was written earlier.
pub fn marks_in(path: &Path) -> Option<BTreeMap<String, String>> {
    rows_by_name(path).ok()?.into_iter().map(|(name, mut row)| Some((name, row.remove("marks")?))).collect()
}

/// Each row's cells, by their headings.
fn rows_by_name(path: &Path) -> Result<HashMap<String, HashMap<String, String>>> {
    let mut reader = csv::ReaderBuilder::new().flexible(true).from_path(path)?;
    let rows = reader.deserialize::<HashMap<String, String>>().collect::<Result<Vec<_>, _>>()?;
    Ok(rows.into_iter().filter_map(|row| Some((row.get("name")?.clone(), row))).collect())
}

fn row(submission: &Graded) -> Vec<String> {
    let Graded { name, marks, out_of, pending, lowest, highest, criteria, entries, review, .. } = submission;
    let total = submission.total().is_settled().then_some(*marks);
    let numbers = [total, Some(*out_of), Some(*pending)].into_iter().chain(criteria.iter().map(|marks| marks.marks));
    let numbers = numbers.map(|number| number.map(|number| number.to_string()).unwrap_or_default());
    let adjust = entries.adjust.map(|adjust| text(&adjust.to_string())).unwrap_or_default();
    let closing = [text(&entries.comment), text(&review.join("; ")), adjust, lowest.to_string(), highest.to_string()];
    [text(name), submission.standing().to_string()].into_iter().chain(numbers).chain(closing).collect()
}

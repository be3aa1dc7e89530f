//! The sheet on which a person enters marks.

use std::collections::HashMap;
use std::io::Write;

use anyhow::Result;

use super::spreadsheet::{self, text};
use crate::course::manual::{Column, blank_columns};
use crate::results::GradeResults;

pub fn write(out: &mut dyn Write, results: &GradeResults) -> Result<()> {
    let (headings, columns): (Vec<_>, Vec<_>) = blank_columns(&results.rubric).into_iter().unzip();
    let graded: HashMap<_, _> = results.submissions.iter().map(|graded| (&graded.name, graded)).collect();
    let row = |name: &String| {
        let cell = |column: &Column| match (column, graded.get(name)) {
            (Column::Name, _) => text(name),
            (Column::CodeHash, Some(graded)) => text(&graded.code),
            _ => String::new(),
        };
        columns.iter().map(cell).collect()
    };
    let header = headings.iter().map(|heading| text(heading)).collect();
    spreadsheet::write(out, &[header].into_iter().chain(results.names().iter().map(row)).collect::<Vec<_>>())
}

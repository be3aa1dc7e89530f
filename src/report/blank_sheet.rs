//! The sheet on which a person enters marks.

use std::io::Write;

use anyhow::Result;

use super::spreadsheet::{self, text};
use crate::results::RubricItem;

/// The criteria that wait for a person come first. The others are there to be overridden.
pub fn write(out: &mut dyn Write, names: &[String], rubric: &[RubricItem]) -> Result<()> {
    let (manual, judged): (Vec<_>, Vec<_>) = rubric.iter().partition(|criterion| criterion.manual);
    let criteria = manual.iter().chain(&judged).map(|criterion| criterion.name.as_str());
    let header = ["name"].into_iter().chain(criteria).chain(["comment"]).map(text).collect();
    let rows = names.iter().map(|name| [vec![text(name)], vec![String::new(); rubric.len() + 1]].concat());
    spreadsheet::write(out, &[header].into_iter().chain(rows).collect::<Vec<_>>())
}

//! What each column of a sheet holds.

use anyhow::{Context, Result, ensure};

use crate::course::table::{Row, key, number};
use crate::pattern::pattern;
use crate::results::RubricItem;

#[derive(Clone, Copy, PartialEq)]
pub enum Column<'a> {
    Name,
    MarksFor(&'a RubricItem),
    Comment,
    Adjust,
    Verdict,
    /// These two say what a row's verdict is on.
    Case,
    Doubt,
    /// The code that the row was filled in for.
    CodeHash,
    /// What its author saw, as JSON.
    Seen,
    /// How late the site says it was, for a person to read.
    Late,
    /// In the long form, these two say which criterion a row is about, and its marks.
    Criterion,
    Marks,
    Untitled,
}

/// The headings of a fresh sheet. The criteria that wait for a person come first; the others are there to be
/// overridden. A criterion that an instructor named like one of our columns takes its place.
pub fn blank_columns(rubric: &[RubricItem]) -> Vec<(String, Column<'_>)> {
    let (manual, judged): (Vec<_>, Vec<_>) = rubric.iter().partition(|item| item.manual);
    let criteria = manual.into_iter().chain(judged).map(|item| (item.name.to_string(), Column::MarksFor(item)));
    let ours = ["comment", "adjust", "verdict", "case", "code_hash"].into_iter().filter_map(|heading| {
        let column = column(heading, rubric).ok().filter(|column| !matches!(column, Column::MarksFor(_)))?;
        Some((heading.into(), column))
    });
    [("name".into(), Column::Name)].into_iter().chain(criteria).chain(ours).collect()
}

pub fn columns<'a>(header: &Row, rubric: &'a [RubricItem]) -> Result<Vec<Column<'a>>> {
    let mut columns = Vec::new();
    for heading in &header.cells {
        let column = column(heading, rubric)?;
        ensure!(column == Column::Untitled || !columns.contains(&column), "the column `{heading}` repeats another");
        columns.push(column);
    }
    ensure!(
        columns.contains(&Column::Criterion) == columns.contains(&Column::Marks),
        "a `criterion` column and a `marks` column go together; or give each criterion a column of its own"
    );
    Ok(columns)
}

pub fn column<'a>(heading: &str, rubric: &'a [RubricItem]) -> Result<Column<'a>> {
    let named = |heading: &str| rubric.iter().find(|item| key(&item.name.to_string()) == key(heading));
    Ok(match (key(heading).as_str(), named(heading)) {
        ("name" | "submission" | "student" | "studentname", _) => Column::Name,
        ("comment" | "comments", _) => Column::Comment,
        (_, Some(item)) => Column::MarksFor(item),
        ("feedback", _) => Column::Comment,
        ("adjust" | "adjustment", _) => Column::Adjust,
        ("verdict", _) => Column::Verdict,
        ("case", _) => Column::Case,
        ("doubt", _) => Column::Doubt,
        ("codehash" | "code", _) => Column::CodeHash,
        ("seen", _) => Column::Seen,
        ("late", _) => Column::Late,
        ("criterion" | "criteria", _) => Column::Criterion,
        ("marks" | "mark" | "points" | "score", _) => Column::Marks,
        ("", _) => Column::Untitled,
        _ => {
            let with_maximum = pattern!(
                r"(?i)^\s*(.+?)[\s(\[/:-]+(?:(?:max(?:imum)?|out of)[\s.:]*|0\s*-\s*)?(\d[\d.,]*)",
                r"\s*(?:marks?|points?|pts?)?[\s)\]]*$"
            );
            let found = with_maximum.captures(heading).and_then(|parts| Some((named(&parts[1])?, number(&parts[2])?)));
            let (item @ RubricItem { name, out_of, .. }, maximum) = found.with_context(|| {
                let known: Vec<_> = blank_columns(rubric).into_iter().map(|(heading, _)| heading).collect();
                format!("unknown column or criterion `{heading}`, expected one of {}", known.join(", "))
            })?;
            ensure!(maximum == *out_of, "`{heading}` disagrees with the rubric, where `{name}` is out of {out_of}");
            Column::MarksFor(item)
        }
    })
}

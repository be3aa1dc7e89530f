//! The sheet on which a person enters marks.

use std::collections::HashMap;
use std::io::Write;

use anyhow::Result;

use super::spreadsheet::{self, text};
use crate::course::manual::{Column, blank_columns, seen_key};
use crate::mark::Seen;
use crate::results::{Field, GradeResults, Graded, Subject};

/// `late` is what was known before anything was run, by submission.
pub fn write(out: &mut dyn Write, results: &GradeResults, late: &HashMap<String, String>) -> Result<()> {
    let graded: HashMap<_, _> = results.submissions.iter().map(|graded| (&graded.name, graded)).collect();
    let late = |name: &String| graded.get(name).map_or(late.get(name), |graded| graded.delivery.late.as_ref());
    let has_late = results.names().iter().any(|name| late(name).is_some())
        && results.rubric.iter().all(|item| !item.name.to_string().eq_ignore_ascii_case("late"));
    let has_doubts = results.submissions.iter().any(|graded| seen(graded).is_some());
    let extra = [has_doubts.then(|| ("seen".into(), Column::Seen)), has_late.then(|| ("late".into(), Column::Late))];
    let columns = blank_columns(&results.rubric).into_iter().chain(extra.into_iter().flatten());
    let (headings, columns): (Vec<_>, Vec<_>) = columns.unzip();
    let row = |name: &String| {
        let cell = |column: &Column| match (column, graded.get(name)) {
            (Column::Name, _) => text(name),
            (Column::CodeHash, Some(graded)) => text(&graded.code),
            (Column::Seen, Some(graded)) => seen(graded).unwrap_or_default(),
            (Column::Late, _) => late(name).map(|how| text(how)).unwrap_or_default(),
            _ => String::new(),
        };
        columns.iter().map(cell).collect()
    };
    let header = headings.iter().map(|heading| text(heading)).collect();
    spreadsheet::write(out, &[header].into_iter().chain(results.names().iter().map(row)).collect::<Vec<_>>())
}

/// The mazes that are in doubt, so that a verdict in the row settles these and no later ones.
fn seen(graded: &Graded) -> Option<String> {
    let mazes = Some(Subject::AllDoubts.mazes(&graded.cases, &graded.doubts)).filter(|mazes| !mazes.is_empty())?;
    let seen = Seen { mazes: Some(mazes), ..Seen::default() };
    serde_json::to_string(&HashMap::from([(seen_key(&Field::Verdict(Subject::AllDoubts)), seen)])).ok()
}

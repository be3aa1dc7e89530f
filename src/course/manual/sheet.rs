//! Reads one sheet: a row for each submission or for each mark, and a row for each verdict.

use std::collections::HashMap;

use anyhow::{Context, Result, bail, ensure};

use super::cells;
use super::columns::{Column, column, columns};
use crate::course::identity;
use crate::course::table::{Row, Table, key};
use crate::mark::{Change, Edit};
use crate::results::{Field, RubricItem, Subject, count};

const MAX_ERRORS: usize = 20;

pub fn read(file: &str, text: &str, names: &[String], rubric: &[RubricItem]) -> Result<Vec<Edit>> {
    let known = |cells: &[String]| {
        let columns: Vec<_> = cells.iter().filter_map(|heading| column(heading, rubric).ok()).collect();
        let titled = columns.iter().filter(|&&column| column != Column::Untitled).count();
        if columns.contains(&Column::Name) { titled } else { 0 }
    };
    let table = Table::read(file, text, known)?.with_context(|| {
        format!("{file}:1: no row of headings has a `name` column; --export-manual writes a sheet to start from")
    })?;
    let columns = columns(&table.header, rubric).with_context(|| format!("{file}:{}", table.header.line))?;
    let mut reader = Reader { file, table: &table, columns, names, rubric, seen: HashMap::new(), edits: Vec::new() };
    let mut errors = Vec::new();
    for row in table.titles.iter().chain(&table.rows) {
        errors.extend(reader.read(row).err().map(|error| format!("{file}:{}: {error:#}", row.line)));
    }
    require_none(errors).map(|()| reader.edits)
}

pub fn require_none(mut errors: Vec<String>) -> Result<()> {
    if errors.len() > MAX_ERRORS {
        let others = errors.split_off(MAX_ERRORS);
        errors.push(format!("and {}", count(others.len(), "more line")));
    }
    ensure!(errors.is_empty(), errors.join("\n"));
    Ok(())
}

/// Whether a text holds no more than a fresh sheet for these submissions would.
pub fn is_blank(text: &str, names: &[String], rubric: &[RubricItem]) -> bool {
    let is_header = |cells: &[String]| usize::from(cells[0] == "name");
    let Ok(Some(table)) = Table::read("", text, is_header) else { return text.trim().is_empty() };
    let Ok(columns) = columns(&table.header, rubric) else { return false };
    let is_bare = |row: &Row| {
        let is_ours =
            |at: usize| row.cell(at).is_empty() || matches!(columns.get(at), Some(Column::CodeHash | Column::Late));
        let is_known = cells::submission(row.cell(0), names).is_ok() || identity::was_no_submission(row.cell(0));
        is_known && (1..row.cells.len()).all(is_ours)
    };
    table.titles.is_empty() && table.rows.iter().all(is_bare)
}

struct Reader<'a> {
    file: &'a str,
    table: &'a Table,
    columns: Vec<Column<'a>>,
    names: &'a [String],
    rubric: &'a [RubricItem],
    /// The line on which each submission, or each thing about one, was first given.
    seen: HashMap<String, usize>,
    edits: Vec<Edit>,
}

impl Reader<'_> {
    fn cell<'r>(&self, row: &'r Row, wanted: Column) -> &'r str {
        self.columns.iter().position(|&column| column == wanted).map_or("", |at| row.cell(at))
    }

    fn read(&mut self, row: &Row) -> Result<()> {
        let typed = self.cell(row, Column::Name);
        let name = cells::submission(typed, self.names);
        if row.line < self.table.header.line {
            return name.map_or(Ok(()), |name| bail!("the row for `{name}` is above the headings"));
        }
        self.check_width(row)?;
        cells::check_lateness(self.cell(row, Column::Late))?;
        if name.is_err() && identity::was_no_submission(typed) && self.changes(row, Subject::AllDoubts)?.is_empty() {
            return Ok(());
        }
        let (name, code) = (name?, cells::unguarded(self.cell(row, Column::CodeHash)));
        let on = cells::subject(self.cell(row, Column::Case), self.cell(row, Column::Doubt))?;
        let is_main_row = on == Subject::AllDoubts && !self.columns.contains(&Column::Criterion);
        let changes = self.changes(row, on)?;

        let only_rules = matches!(&changes[..], [change] if matches!(change.field(), Field::Verdict(_)));
        let fields = changes.iter().map(Change::field).filter(|field| *field != Field::Comment);
        // An old sheet has a row for each of a student's files. They are joined as two sheets would be.
        let own = if key(typed) == key(name) { name } else { typed };
        let whole = (is_main_row && !only_rules).then(|| format!("`{own}`"));
        for subject in whole.into_iter().chain(fields.map(|field| format!("{field} for `{own}`"))) {
            if let Some(first) = self.seen.insert(subject.clone(), row.line) {
                bail!("{subject} is given twice, here and on line {first}");
            }
        }
        let place = format!("{}:{}", self.file, row.line);
        let edit = |change| Edit { place: place.clone(), name: name.into(), code: code.into(), change };
        self.edits.extend(changes.into_iter().map(edit));
        Ok(())
    }

    fn changes(&self, row: &Row, on: Subject) -> Result<Vec<Change>> {
        let about = match column(self.cell(row, Column::Criterion), self.rubric)? {
            Column::MarksFor(item) => Some(item),
            _ => None,
        };
        let filled = self.columns.iter().enumerate().map(|(at, &column)| (column, row.cell(at)));
        let changes = filled.filter(|(_, text)| !text.is_empty()).filter_map(|(column, text)| match column {
            Column::MarksFor(item) => Some(cells::marks(text, item)),
            Column::Marks => Some(
                about
                    .with_context(|| format!("the mark `{text}` has no criterion"))
                    .and_then(|item| cells::marks(text, item)),
            ),
            Column::Comment => Some(cells::comment(text, about)),
            Column::Adjust => Some(cells::adjust(text)),
            Column::Verdict => Some(cells::verdict(text, on.clone())),
            _ => None,
        });
        changes.collect()
    }

    /// A delimiter inside a cell, such as a decimal comma, moves the later cells to other columns.
    fn check_width(&self, row: &Row) -> Result<()> {
        let (width, delimiter) = (row.cells.len(), char::from(self.table.delimiter));
        let is_untitled = |at: usize| self.columns.get(at).is_none_or(|&column| column == Column::Untitled);
        let has_stray = (0..width).any(|at| is_untitled(at) && !row.cell(at).is_empty());
        let sticks_out = width > self.columns.len() && self.table.rows.iter().any(|other| other.cells.len() < width);
        ensure!(
            !has_stray && !sticks_out,
            "this row has a cell under no heading; a cell that holds {delimiter:?} needs quotation marks around it"
        );
        Ok(())
    }
}

//! Reads one sheet: a row for each submission or for each mark, and a row for each verdict.

use std::collections::HashMap;

use anyhow::{Context, Result, bail, ensure};

use super::cells;
use super::columns::{Column, column, columns};
use crate::course::migrate::was_no_submission;
use crate::course::names::Names;
use crate::course::table::{Row, Table, key};
use crate::mark::{Edit, require_none};
use crate::results::{Amendment, Entry, Field, RubricItem, Subject, has_line};

pub fn read(file: &str, text: &str, names: &Names, rubric: &[RubricItem]) -> Result<Vec<Edit>> {
    let known = |cells: &[String]| {
        let columns: Vec<_> = cells.iter().filter_map(|heading| column(heading, rubric).ok()).collect();
        let titled = columns.iter().filter(|&&column| column != Column::Untitled).count();
        if columns.contains(&Column::Name) { titled } else { 0 }
    };
    let table = Table::read(file, text, known)?.with_context(|| {
        format!("{file}:1: no row of headings has a `name` column; --export-manual writes a sheet to start from")
    })?;
    let columns = columns(&table.header, rubric).with_context(|| format!("{file}:{}", table.header.line))?;
    let mut reader = Reader {
        file,
        table: &table,
        columns,
        names,
        rubric,
        given: HashMap::new(),
        comments: HashMap::new(),
        edits: Vec::new(),
    };
    let mut errors = Vec::new();
    for row in table.titles.iter().chain(&table.rows) {
        errors.extend(reader.read(row).err().map(|error| format!("{file}:{}: {error:#}", row.line)));
    }
    let mut edits = require_none(errors).map(|()| reader.edits)?;
    let is_alone = edits.iter().all(|edit| edit.name == edits[0].name);
    edits.iter_mut().for_each(|edit| edit.is_alone = is_alone);
    Ok(edits)
}

/// Whether a text holds no more than a fresh sheet for these submissions would.
pub fn is_blank(text: &str, names: &Names, rubric: &[RubricItem]) -> bool {
    let is_header = |cells: &[String]| usize::from(cells[0] == "name");
    let Ok(Some(table)) = Table::read("", text, is_header) else { return text.trim().is_empty() };
    let Ok(columns) = columns(&table.header, rubric) else { return false };
    let is_bare = |row: &Row| {
        let is_ours = |at: usize| {
            row.cell(at).is_empty() || matches!(columns.get(at), Some(Column::CodeHash | Column::Late | Column::Seen))
        };
        let is_known = cells::submission(row.cell(0), names).is_ok() || was_no_submission(row.cell(0));
        is_known && (1..row.cells.len()).all(is_ours)
    };
    table.titles.is_empty() && table.rows.iter().all(is_bare)
}

struct Reader<'a> {
    file: &'a str,
    table: &'a Table,
    columns: Vec<Column<'a>>,
    names: &'a Names,
    rubric: &'a [RubricItem],
    /// The line on which each submission, or each thing about one, was first given.
    given: HashMap<String, usize>,
    /// Where each submission's comment is among the edits.
    comments: HashMap<String, usize>,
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
        if name.is_err() && was_no_submission(typed) && self.changes(row, Subject::AllDoubts)?.is_empty() {
            return Ok(());
        }
        let (name, code) = (name?, cells::unguarded(self.cell(row, Column::CodeHash)));
        let on = cells::subject(self.cell(row, Column::Case), self.cell(row, Column::Doubt))?;
        let is_main_row = on == Subject::AllDoubts && !self.columns.contains(&Column::Criterion);
        let changes = self.changes(row, on)?;

        let only_rules = matches!(&changes[..], [change] if matches!(change.field(), Field::Verdict(_)));
        let fields = changes.iter().map(Amendment::field).filter(|field| *field != Field::Comment);
        // An old sheet has a row for each of a student's files.
        let own = if key(typed) == key(name) { name } else { typed };
        let whole = (is_main_row && !only_rules).then(|| format!("`{own}`"));
        for subject in whole.into_iter().chain(fields.map(|field| format!("{field} for `{own}`"))) {
            if let Some(first) = self.given.insert(subject.clone(), row.line) {
                bail!("{subject} is given twice, here and on line {first}");
            }
        }
        let seen = cells::seen(self.cell(row, Column::Seen))?;
        for change in changes {
            // A blank sheet gives the mazes of all a submission's doubts together.
            let field = change.field();
            let wider =
                matches!(field, Field::Verdict(Subject::Doubt(_))).then_some(Field::Verdict(Subject::AllDoubts));
            let seen = [field].iter().chain(&wider).find_map(|field| seen.get(&cells::seen_key(field))).cloned();
            let (sheet, name, code) = (self.file.into(), name.into(), code.into());
            self.add(Edit {
                sheet,
                line: row.line,
                name,
                code,
                change,
                seen: seen.unwrap_or_default(),
                is_alone: false,
            });
        }
        Ok(())
    }

    /// A submission's comments are joined.
    fn add(&mut self, edit: Edit) {
        if edit.change.field() == Field::Comment {
            let at = *self.comments.entry(edit.name.clone()).or_insert(self.edits.len());
            if let Some(first) = self.edits.get_mut(at) {
                let (joined, more) = (first.change.text(), edit.change.text());
                let lines = joined.lines().chain(more.lines().filter(|line| !has_line(&joined, line)));
                if !more.is_empty() {
                    first.change = Amendment::Set(Entry::Comment(lines.collect::<Vec<_>>().join("\n")));
                }
                return;
            }
        }
        self.edits.push(edit);
    }

    fn changes(&self, row: &Row, on: Subject) -> Result<Vec<Amendment>> {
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

//! Reads a person's marks and comments: a row for each submission, or a row for each mark.

use std::collections::{BTreeMap, HashMap};

use anyhow::{Context, Result, anyhow, bail, ensure};

use super::table::{NOT_UTF8, Row, Table, key, number};
use crate::pattern::pattern;
use crate::results::{Entries, RubricItem, count};

/// An empty cell changes nothing, so it takes a word to withdraw an earlier entry.
const CLEAR: &str = "clear";
const MAX_ERRORS: usize = 20;

/// What a sheet says, by submission.
#[derive(Default)]
pub struct Sheet(BTreeMap<String, Edits>);

#[derive(Default)]
struct Edits {
    /// `None` withdraws a mark.
    marks: BTreeMap<String, Option<f64>>,
    comments: Vec<String>,
}

#[derive(Clone, Copy, PartialEq)]
enum Column<'a> {
    Name,
    Comment,
    MarksFor(&'a RubricItem),
    /// In the long form, these two say which criterion a row is about, and its marks.
    Criterion,
    Marks,
    Untitled,
}

impl Sheet {
    pub fn read(file: &str, text: &str, names: &[String], rubric: &[RubricItem]) -> Result<Self> {
        let known = |cells: &[String]| {
            let columns: Vec<_> = cells.iter().filter_map(|heading| column(heading, rubric).ok()).collect();
            let titled = columns.iter().filter(|&&column| column != Column::Untitled).count();
            if columns.contains(&Column::Name) { titled } else { 0 }
        };
        let table = Table::read(file, text, known)?.with_context(|| {
            format!("{file}:1: no row of headings has a `name` column; --export-manual writes a sheet to start from")
        })?;
        let columns = columns(&table.header, rubric).with_context(|| format!("{file}:{}", table.header.line))?;
        let mut reader = Reader { table: &table, columns, names, rubric, seen: HashMap::new(), sheet: Self::default() };
        let mut errors = Vec::new();
        for row in table.titles.iter().chain(&table.rows) {
            errors.extend(reader.read(row).err().map(|error| format!("{file}:{}: {error:#}", row.line)));
        }
        if errors.len() > MAX_ERRORS {
            let others = errors.split_off(MAX_ERRORS);
            errors.push(format!("and {}", count(others.len(), "more line")));
        }
        ensure!(errors.is_empty(), errors.join("\n"));
        Ok(reader.sheet)
    }

    pub fn apply(self, entries: &mut BTreeMap<String, Entries>) {
        for (name, Edits { marks, comments }) in self.0 {
            let entries = entries.entry(name).or_default();
            for (criterion, marks) in marks {
                match marks {
                    Some(marks) => entries.entered.insert(criterion, marks),
                    None => entries.entered.remove(&criterion),
                };
            }
            match comments.join("\n") {
                comment if comment == CLEAR => entries.comment.clear(),
                comment if !comment.is_empty() => entries.comment = comment,
                _ => {}
            }
        }
    }
}

/// Whether a text holds no more than a fresh sheet for these submissions would.
pub fn is_blank(text: &str, names: &[String], rubric: &[RubricItem]) -> bool {
    let is_header = |cells: &[String]| usize::from(cells[0] == "name");
    let Ok(Some(table)) = Table::read("", text, is_header) else { return text.trim().is_empty() };
    let is_bare =
        |row: &Row| submission(row.cell(0), names).is_ok() && (1..row.cells.len()).all(|at| row.cell(at).is_empty());
    table.titles.is_empty() && columns(&table.header, rubric).is_ok() && table.rows.iter().all(is_bare)
}

fn columns<'a>(header: &Row, rubric: &'a [RubricItem]) -> Result<Vec<Column<'a>>> {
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

fn column<'a>(heading: &str, rubric: &'a [RubricItem]) -> Result<Column<'a>> {
    let named = |heading: &str| rubric.iter().find(|criterion| key(&criterion.name) == key(heading));
    Ok(match (key(heading).as_str(), named(heading)) {
        ("name" | "submission" | "student" | "studentname", _) => Column::Name,
        ("comment" | "comments", _) => Column::Comment,
        (_, Some(criterion)) => Column::MarksFor(criterion),
        ("feedback", _) => Column::Comment,
        ("criterion" | "criteria", _) => Column::Criterion,
        ("marks" | "mark" | "points" | "score", _) => Column::Marks,
        ("", _) => Column::Untitled,
        _ => {
            let with_maximum = pattern!(
                r"(?i)^\s*(.+?)[\s(\[/:-]+(?:(?:max(?:imum)?|out of)[\s.:]*|0\s*-\s*)?(\d[\d.,]*)",
                r"\s*(?:marks?|points?|pts?)?[\s)\]]*$"
            );
            let found = with_maximum.captures(heading).and_then(|parts| Some((named(&parts[1])?, number(&parts[2])?)));
            let known: Vec<_> = rubric.iter().map(|criterion| criterion.name.as_str()).collect();
            let (criterion @ RubricItem { name, out_of, .. }, maximum) = found.with_context(|| {
                format!(
                    "unknown column or criterion `{heading}`, expected name, comment or one of {}",
                    known.join(", ")
                )
            })?;
            ensure!(maximum == *out_of, "`{heading}` disagrees with the rubric, where `{name}` is out of {out_of}");
            Column::MarksFor(criterion)
        }
    })
}

struct Reader<'a> {
    table: &'a Table,
    columns: Vec<Column<'a>>,
    names: &'a [String],
    rubric: &'a [RubricItem],
    /// The line on which each submission, or each of its criteria, was first given.
    seen: HashMap<String, usize>,
    sheet: Sheet,
}

impl Reader<'_> {
    fn read(&mut self, row: &Row) -> Result<()> {
        let cell = |wanted| self.columns.iter().position(|&column| column == wanted).map(|at| row.cell(at));
        let name = submission(cell(Column::Name).unwrap_or_default(), self.names);
        if row.line < self.table.header.line {
            return name.map_or(Ok(()), |name| bail!("the row for `{name}` is above the headings"));
        }
        self.check_width(row)?;
        let (name, comment) = (name?, unguarded(cell(Column::Comment).unwrap_or_default()));
        ensure!(!comment.contains(char::REPLACEMENT_CHARACTER), NOT_UTF8);
        ensure!(number(comment).is_none(), "the comment is only the number {comment}; is it in the wrong column?");

        let mut cells: Vec<_> = self.columns.iter().enumerate().map(|(at, &column)| (column, row.cell(at))).collect();
        let (mut subjects, mut comment) = (Vec::new(), comment.replace("\r\n", "\n"));
        match cell(Column::Criterion).zip(cell(Column::Marks)) {
            None => subjects.push(format!("`{name}`")),
            Some((criterion, marks)) => match column(criterion, self.rubric)? {
                column @ Column::MarksFor(criterion) => {
                    cells.push((column, marks));
                    comment = if comment.is_empty() { comment } else { format!("{}: {comment}", criterion.name) };
                }
                _ => ensure!(marks.is_empty(), "the mark `{marks}` has no criterion"),
            },
        }
        let edits = self.sheet.0.entry(name.into()).or_default();
        edits.comments.extend(Some(comment).filter(|comment| !comment.is_empty()));
        for (column, text) in cells {
            if let (Column::MarksFor(criterion), false) = (column, text.is_empty()) {
                subjects.push(format!("`{}` for `{name}`", criterion.name));
                edits.marks.insert(criterion.name.clone(), marks(text, criterion)?);
            }
        }
        for subject in subjects {
            if let Some(first) = self.seen.insert(subject.clone(), row.line) {
                bail!("{subject} is given twice, here and on line {first}");
            }
        }
        Ok(())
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

fn submission<'a>(typed: &str, names: &'a [String]) -> Result<&'a str> {
    let spellings = [typed, unguarded(typed)];
    if let Some(exact) = spellings.iter().find_map(|typed| names.iter().find(|name| name == typed)) {
        return Ok(exact);
    }
    let is_alike =
        |name: &&str| spellings.iter().any(|typed| typed.trim().to_lowercase() == name.trim().to_lowercase());
    match names.iter().map(String::as_str).filter(is_alike).collect::<Vec<_>>()[..] {
        [name] => Ok(name),
        [one, other, ..] => bail!("`{typed}` could be `{one}` or `{other}`"),
        [] if typed.is_empty() => bail!("this row has no name"),
        [] if typed.contains(char::REPLACEMENT_CHARACTER) => bail!(NOT_UTF8),
        [] => bail!("no submission is named `{typed}`"),
    }
}

/// Drops the apostrophe that keeps a spreadsheet from taking a text for a formula or a number.
fn unguarded(text: &str) -> &str {
    text.strip_prefix('\'').filter(|rest| !rest.starts_with(char::is_alphabetic)).unwrap_or(text)
}

fn marks(text: &str, RubricItem { name, out_of, .. }: &RubricItem) -> Result<Option<f64>> {
    if text.eq_ignore_ascii_case(CLEAR) {
        return Ok(None);
    }
    let fraction = text.split_once('/').filter(|(_, maximum)| number(maximum.trim()) == Some(*out_of));
    let digits = fraction.map_or(text, |(marks, _)| marks.trim());
    ensure!(
        !pattern!(r"^[1-9]\d{0,2}[.,]\d{3}$").is_match(digits),
        "`{text}` for `{name}` is ambiguous, as it may be thousands; give it with two decimals at most"
    );
    let marks = number(digits).filter(|marks| marks <= out_of);
    marks.map(Some).ok_or_else(|| anyhow!("`{text}` is not a mark for `{name}`, which takes 0 to {out_of}"))
}

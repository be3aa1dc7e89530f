//! The file that goes back to the course's site. A site takes every cell in it for a change, so it holds only the
//! rows that we filled, and of their cells only ours and those by which the site knows the student.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::Result;
use csv::{QuoteStyle, Terminator, WriterBuilder};

use super::column::Column;
use super::roster::Roster;
use super::student::identifies;
use super::table::key;

/// Headings, as keys, that an importer needs beside a student's names and ids.
const NEEDED: [&str; 8] = [
    // Canvas counts the columns up to `Section`.
    "integrationid",
    "rootaccount",
    "section",
    // Moodle compares these with the time of a row's last change.
    "lastmodifiedgrade",
    "lastdownloadedfromthiscourse",
    "endoflineindicator",
    "feedbackformat",
    "githubid",
];

/// One row's new cells.
pub struct Filled {
    /// Its index in the roster's table.
    pub row: usize,
    pub mark: String,
    pub comment: Option<String>,
}

pub struct Upload<'a> {
    pub roster: &'a Roster,
    pub column: &'a Column,
}

impl Upload<'_> {
    /// Moodle and Blackboard take a comment with the mark.
    pub(super) fn comment_column(&self) -> Option<usize> {
        self.roster.column("feedbackcomments").or(self.roster.column("feedbacktolearner"))
    }

    fn columns(&self) -> Vec<usize> {
        let header = &self.roster.table.header;
        let is_kept = |&at: &usize| {
            [Some(self.column.at), self.comment_column()].contains(&Some(at))
                || identifies(header.cell(at))
                || NEEDED.contains(&key(header.cell(at)).as_str())
        };
        (0..=header.cells.len()).filter(is_kept).collect()
    }

    /// The headings that identify a student, by which an earlier upload is known.
    pub fn headings(&self) -> Vec<String> {
        let header = &self.roster.table.header;
        self.columns()
            .into_iter()
            .map(|at| header.cell(at))
            .filter(|heading| identifies(heading))
            .map(String::from)
            .collect()
    }

    pub fn write(&self, out: &mut dyn Write, filled: &[Filled]) -> Result<()> {
        let Roster { table, text, had_bom, .. } = self.roster;
        out.write_all(if *had_bom { "\u{feff}" } else { "" }.as_bytes())?;
        let headings = &text[table.header.span.clone()];
        let is_all_quoted = headings.matches('"').count() >= 2 * table.header.cells.len();
        let mut writer = WriterBuilder::new()
            .delimiter(table.delimiter)
            .quote_style(if is_all_quoted { QuoteStyle::Always } else { QuoteStyle::Necessary })
            .terminator(if text.contains("\r\n") { Terminator::CRLF } else { Terminator::Any(b'\n') })
            .from_writer(out);
        let (columns, comment_column) = (self.columns(), self.comment_column());
        writer.write_record(columns.iter().map(|&at| table.header.cells.get(at).unwrap_or(&self.column.heading)))?;
        for Filled { row, mark, comment } in filled {
            writer.write_record(columns.iter().map(|&at| match comment {
                _ if at == self.column.at => mark,
                Some(comment) if Some(at) == comment_column => comment,
                _ => table.rows[*row].cells.get(at).map_or("", String::as_str),
            }))?;
        }
        Ok(writer.flush()?)
    }

    /// Each student's mark in an upload that was written earlier.
    pub fn marks_in(&self, bytes: &[u8]) -> Option<BTreeMap<String, String>> {
        let old = Roster::read("", bytes).ok()?;
        let at = old.column(&key(&self.column.heading))?;
        let marks = old.register.students.iter().map(|it| (it.label.clone(), old.table.rows[it.row].cell(at).into()));
        Some(marks.collect())
    }
}

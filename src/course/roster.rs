//! The course's own list of students, as its gradebook exports it.

use anyhow::{Context, Result, bail};

use super::matching::{self, Match};
use super::register::Register;
use super::student::{Student, identifies};
use super::table::{Table, decode, key};
use super::teams;
use super::warnings::Warnings;
use crate::results::Delivery;

pub struct Roster {
    pub(super) file: String,
    pub(super) text: String,
    pub(super) had_bom: bool,
    pub(super) table: Table,
    /// The keys of the headings.
    headings: Vec<String>,
    pub(super) register: Register,
}

impl Roster {
    pub fn read(file: &str, bytes: &[u8]) -> Result<Self> {
        let text = decode(file, bytes)?;
        let known = |cells: &[String]| cells.iter().filter(|heading| identifies(heading)).count();
        let table = Table::read(file, &text, known)?.with_context(|| {
            format!("{file}:1: no heading identifies students, as `Student`, `ID`, `Username` or `Email address` would")
        })?;
        let headings: Vec<_> = table.header.cells.iter().map(|heading| key(heading)).collect();
        if let Some(row) =
            table.rows.iter().find(|row| (headings.len()..row.cells.len()).any(|at| !row.cell(at).is_empty()))
        {
            bail!("{file}:{}: this row has more cells than there are headings", row.line);
        }
        let students = table.rows.iter().enumerate().filter_map(|(at, row)| Student::read(&headings, row, at));
        let (register, had_bom) = (Register::new(students.collect()), encoding_rs::Encoding::for_bom(bytes).is_some());
        Ok(Self { file: file.into(), text, had_bom, table, headings, register })
    }

    pub fn read_teams(&mut self, file: &str, bytes: &[u8]) -> Result<Warnings> {
        let mut warnings = Warnings::default();
        self.register.set_teams(teams::read(file, bytes, &self.register, &mut warnings)?);
        Ok(warnings)
    }

    /// Where the heading with this key is.
    pub(super) fn column(&self, key: &str) -> Option<usize> {
        self.headings.iter().position(|heading| heading == key)
    }

    /// How many of these would match, as the names of submissions.
    pub(super) fn count_known(&self, names: &[String]) -> usize {
        let names: Vec<_> = names.iter().map(|name| (name.as_str(), None)).collect();
        matching::find(&self.register, &names).iter().filter(|found| matches!(found, Match::Found(_))).count()
    }

    /// Adds what the roster knows to each submission's delivery, and says of each which rows are its own.
    pub fn annotate<'a>(&self, submissions: impl Iterator<Item = (&'a str, &'a mut Delivery)>) -> Vec<String> {
        let submissions: Vec<_> = submissions.collect();
        let senders: Vec<_> = submissions.iter().map(|(name, delivery)| (*name, delivery.sender.as_ref())).collect();
        let matches = matching::find(&self.register, &senders);
        let annotate = |((_, delivery), found): ((_, &mut Delivery), Match)| {
            let students: Vec<_> = match &found {
                Match::Found(students) => students.iter().map(|&at| &self.register.students[at]).collect(),
                _ => Vec::new(),
            };
            delivery.students = students.iter().map(|student| student.label.clone()).collect();
            delivery.section = students.iter().find_map(|student| student.section.clone()).or(delivery.section.take());
            if self.is_moodle_worksheet() && !students.is_empty() {
                delivery.late = students.iter().find_map(|student| student.late.clone());
            }
            self.describe(&found)
        };
        submissions.into_iter().zip(matches).map(annotate).collect()
    }

    pub(super) fn describe(&self, found: &Match) -> String {
        let student = |&at: &usize| {
            let Student { label, row, .. } = &self.register.students[at];
            format!("{label} on line {}", self.table.rows[*row].line)
        };
        match found {
            Match::Found(students) => students.iter().map(student).collect::<Vec<_>>().join("; "),
            Match::Nobody => "no row".into(),
            Match::Several => "no row, since it fits several students".into(),
            Match::Disagrees(owner) => format!("no row, since its id belongs to {}", student(owner)),
        }
    }

    pub(super) fn is_from_moodle(&self) -> bool {
        let has = |heading| self.column(heading).is_some();
        ["identifier", "emailaddress", "idnumber", "lastdownloadedfromthiscourse"].into_iter().any(has)
            && !["endoflineindicator", "orgdefinedid", "sisloginid", "githubusername"].into_iter().any(has)
    }

    fn is_moodle_worksheet(&self) -> bool {
        self.column("identifier").and(self.column("status")).is_some()
    }
}

//! The course's own gradebook export, given back with one column filled in.

use std::collections::BTreeMap;
use std::io::Write;

use anyhow::{Context, Result, bail, ensure};

use super::matching::{Student, authors, identifies};
use super::table::{NOT_UTF8, Row, Table, key, number};
use crate::pattern::pattern;
use crate::results::GradeResults;
use crate::source;

pub struct Roster {
    text: String,
    had_bom: bool,
    table: Table,
    /// The keys of the headings.
    headings: Vec<String>,
    column: usize,
    students: Vec<Student>,
}

/// The marks for the column, by the index of their row, and what a person should know about them.
#[derive(Default)]
pub struct Filling {
    marks: BTreeMap<usize, f64>,
    pub summary: String,
    pub warnings: Vec<String>,
}

impl Roster {
    pub fn read(file: &str, bytes: &[u8], column: Option<&str>) -> Result<Self> {
        let text = source::decode(bytes).into_owned();
        if let Some(index) = text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER)) {
            bail!("{file}:{}: {NOT_UTF8}", index + 1);
        }
        let known = |cells: &[String]| cells.iter().filter(|heading| identifies(heading)).count();
        let table = Table::read(file, &text, known)?.with_context(|| {
            format!("{file}:1: no heading identifies students, as `Student`, `ID`, `Username` or `Email address` would")
        })?;
        let column = choose(&table.header, column).with_context(|| format!("{file}:{}", table.header.line))?;
        let headings: Vec<_> = table.header.cells.iter().map(|heading| key(heading)).collect();
        if let Some(row) =
            table.rows.iter().find(|row| (headings.len()..row.cells.len()).any(|at| !row.cell(at).is_empty()))
        {
            bail!("{file}:{}: this row has more cells than there are headings", row.line);
        }
        let students = table.rows.iter().enumerate().filter_map(|(at, row)| Student::read(&headings, row, at));
        let (students, had_bom) = (students.collect(), encoding_rs::Encoding::for_bom(bytes).is_some());
        Ok(Self { text, had_bom, table, headings, column, students })
    }

    /// How its text starts, and so how every gradebook made from it does: up to its third delimiter.
    pub fn opening(&self) -> String {
        let first_line = self.text.lines().find(|line| !line.trim().is_empty()).unwrap_or_default();
        first_line.split_inclusive(char::from(self.table.delimiter)).take(3).collect()
    }

    pub fn fill(&self, results: &GradeResults) -> Filling {
        let mut lists: BTreeMap<&str, Vec<String>> = BTreeMap::new();
        let mut list = |title, item: String| lists.entry(title).or_default().push(item);
        let authors: Vec<_> = results.names().into_iter().map(|name| (authors(&name, &self.students), name)).collect();
        for (rows, name) in &authors {
            match rows.len() {
                0 => list("submissions that match no student", name.clone()),
                1 => {}
                _ => list("submissions that match several students, and so were left out", name.clone()),
            }
        }
        let mut filling = Filling::default();
        for Student { row: at, label, .. } in &self.students {
            let own: Vec<_> =
                authors.iter().filter(|(rows, _)| rows[..] == [*at]).map(|(_, name)| name.as_str()).collect();
            let graded = results.submissions.iter().find(|submission| own == [&submission.name]);
            match (own.len(), graded.filter(|submission| submission.pending == 0.0)) {
                (0, _) => list("students with no submission", label.clone()),
                (1, None) => list("students left as they were, since their marks are pending", label.clone()),
                (1, Some(submission)) => {
                    let most = self.maximum().and_then(number).unwrap_or(0.0).max(submission.out_of);
                    let marks = if self.is_from_moodle() { submission.marks.min(most) } else { submission.marks };
                    if marks < submission.marks {
                        list(
                            "bonuses capped, since Moodle refuses more",
                            format!("{label} earned {}", submission.marks),
                        );
                    }
                    let old = self.table.rows[*at].cell(self.column);
                    if !["", "-"].contains(&old) && number(old) != Some(marks) {
                        list("marks in the roster that were replaced", format!("{label} had {old}"));
                    }
                    filling.marks.insert(*at, marks);
                }
                _ => {
                    list("students left as they were, with several submissions", format!("{label}: {}", own.join(", ")))
                }
            }
        }
        let heading = self.table.header.cell(self.column);
        filling.summary =
            format!("Filled in `{heading}` for {} of {} on the roster.", filling.marks.len(), self.students.len());
        filling.warnings = lists.iter().map(|(title, items)| format!("{title}:\n  {}", items.join("\n  "))).collect();
        let scales = self.maximum().and_then(number).zip(results.submissions.first().map(|first| first.out_of));
        if let Some((theirs, ours)) = scales.filter(|(theirs, ours)| theirs != ours) {
            filling
                .warnings
                .push(format!("`{heading}` is out of {theirs}, but the marks are out of {ours} and were not scaled"));
        }
        filling
    }

    /// Rows that get no mark are copied as they are.
    pub fn write(&self, out: &mut dyn Write, filling: &Filling) -> Result<()> {
        let mut samples = self.table.rows.iter().map(|row| row.cell(self.column)).chain(self.maximum());
        let point = if samples.any(|text| text.contains(',') && number(text).is_some()) { "," } else { "." };
        out.write_all(if self.had_bom { "\u{feff}" } else { "" }.as_bytes())?;
        let mut copied = 0;
        for (&at, marks) in &filling.marks {
            let Row { span, cells, .. } = &self.table.rows[at];
            let mut cells = cells.clone();
            cells.resize(cells.len().max(self.column + 1), String::new());
            cells[self.column] = marks.to_string().replace('.', point);
            let mut row = csv::WriterBuilder::new().delimiter(self.table.delimiter).from_writer(Vec::new());
            row.write_record(cells)?;
            let row = String::from_utf8(row.into_inner()?)?;
            write!(out, "{}{}", &self.text[copied..span.start], row.trim_end_matches('\n'))?;
            copied = span.end;
        }
        Ok(out.write_all(&self.text.as_bytes()[copied..])?)
    }

    fn is_from_moodle(&self) -> bool {
        let has = |heading: &str| self.headings.iter().any(|other| other == heading);
        ["identifier", "emailaddress", "idnumber", "lastdownloadedfromthiscourse"].into_iter().any(has)
            && !["endoflineindicator", "orgdefinedid", "sisloginid"].into_iter().any(has)
    }

    /// What the column is out of, wherever Brightspace, Canvas or Moodle's worksheet says so.
    fn maximum(&self) -> Option<&str> {
        let Table { header, rows, .. } = &self.table;
        let brightspace = pattern!(r"MaxPoints:([\d.,]+)").captures(header.cell(self.column));
        let canvas = || rows.iter().find(|row| row.cells.iter().any(|cell| cell.trim() == "Points Possible"));
        let moodle = || Some(rows.first()?.cell(self.headings.iter().position(|heading| heading == "maximumgrade")?));
        brightspace.map(|found| found.extract::<1>().1[0]).or_else(|| Some(canvas()?.cell(self.column))).or_else(moodle)
    }
}

/// The column that `wanted` names, or else the only one that takes marks.
fn choose(header: &Row, wanted: Option<&str>) -> Result<usize> {
    let all = 0..header.cells.len();
    let takes_marks: Vec<_> = all.clone().filter(|&at| item(header.cell(at)).is_some()).collect();
    let is_named = |at: &usize, wanted: &str| {
        let mut names = [Some(header.cell(*at)), item(header.cell(*at))].into_iter().flatten();
        names.any(|name| name.to_lowercase() == wanted.trim().to_lowercase())
    };
    let chosen = wanted.map_or(takes_marks.clone(), |wanted| all.filter(|at| is_named(at, wanted)).collect());
    let choices: String = takes_marks.iter().map(|&at| format!("\n  {}", header.cell(at))).collect();
    match (&chosen[..], wanted) {
        (&[at], _) => {
            ensure!(!identifies(header.cell(at)), "`{}` identifies students and cannot take marks", header.cell(at));
            Ok(at)
        }
        ([], Some(wanted)) => bail!("no column is called `{wanted}`{choices}"),
        ([], None) => bail!("no column looks like an assignment's; add one, and name it with --column"),
        _ => bail!("say which column to fill in, with --column and one of{choices}"),
    }
}

/// The assignment's name, if this is the heading of one's marks.
fn item(heading: &str) -> Option<&str> {
    let forms = pattern!(
        r"(?i)^(?:(.+) \(\d+\)|(.+) Points Grade(?: <.*>)?|(?:Assignment: )?(.+) \(Real\)|Assignment: (.*[^)])",
        r"|(grade|marks?|score|points))$"
    );
    Some(forms.captures(heading)?.extract::<1>().1[0]).filter(|name| !name.ends_with(" total"))
}

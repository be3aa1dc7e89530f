//! The column of a roster that takes the marks.

use anyhow::{Context, Result, bail, ensure};

use super::roster::Roster;
use super::student::{GITHUB, identifies, lower};
use super::table::{Row, number};
use crate::pattern::pattern;

pub struct Column {
    /// Past the last heading if it is to be added.
    pub at: usize,
    pub heading: String,
    /// What it is out of, as it is written.
    pub maximum: Option<String>,
    /// Whether marks are to be scaled to that.
    pub scales: bool,
}

impl Column {
    /// The one that `wanted` names, or else the only one that takes marks.
    pub fn choose(roster: &Roster, wanted: Option<&str>, scales: bool) -> Result<Self> {
        let header = &roster.table.header;
        let place = || format!("{}:{}", roster.file, header.line);
        let column = match find(header, wanted) {
            Ok(at) => {
                Self { at, heading: header.cell(at).into(), maximum: maximum(roster, at).map(String::from), scales }
            }
            // A Classroom's roster has no column for marks, and nothing that imports it to upset.
            Err(_)
                if roster.column(GITHUB).or(roster.column("githubid")).is_some()
                    && !has_marks(header)
                    && !wanted.is_some_and(identifies) =>
            {
                Self { at: header.cells.len(), heading: wanted.unwrap_or("marks").into(), maximum: None, scales }
            }
            Err(error) => return Err(error).with_context(place),
        };
        let can_scale = column.out_of().is_some_and(|maximum| maximum > 0.0);
        ensure!(
            !scales || can_scale,
            "{}: --scale needs to know what `{}` is out of, and the roster does not say",
            place(),
            column.heading
        );
        Ok(column)
    }

    pub fn out_of(&self) -> Option<f64> {
        // `1,000` may be one or a thousand.
        self.maximum.as_deref().filter(|text| !pattern!(r"^\d[.,]\d{3}$").is_match(text)).and_then(number)
    }

    /// Canvas takes a column with such a name for one of its own totals.
    pub fn is_ignored_by_canvas(&self) -> bool {
        pattern!(r"(?:Current|Final) (?:Score|Points|Grade)").is_match(&self.heading)
            || self.maximum.as_deref() == Some("(read only)")
    }
}

fn has_marks(header: &Row) -> bool {
    header.cells.iter().any(|heading| item(heading.trim()).is_some())
}

fn find(header: &Row, wanted: Option<&str>) -> Result<usize> {
    let all = 0..header.cells.len();
    let takes_marks: Vec<_> = all.clone().filter(|&at| item(header.cell(at)).is_some()).collect();
    let is_named = |at: &usize, wanted: &str| {
        let mut names = [Some(header.cell(*at)), item(header.cell(*at))].into_iter().flatten();
        names.any(|name| lower(name) == lower(wanted.trim()))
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
        r"|(.+?) ?\[Total Pts:.*\] ?(?:\|\d+)?|(grade|marks?|score|points|points_awarded))$"
    );
    let is_total =
        |name: &&str| name.ends_with(" total") || ["Total", "Weighted Total", "Overall Grade"].contains(name);
    Some(forms.captures(heading)?.extract::<1>().1[0]).filter(|name| !is_total(name))
}

/// Brightspace and Blackboard say it in the heading, Canvas in a row, and Moodle's worksheet in a column.
fn maximum(roster: &Roster, at: usize) -> Option<&str> {
    let rows = &roster.table.rows;
    let heading = pattern!(r"(?:MaxPoints:|Total Pts:(?: up to)?) ?([\d.,]+)").captures(roster.table.header.cell(at));
    let row = || rows.iter().find(|row| row.cells.iter().any(|cell| cell.trim() == "Points Possible"));
    let column = roster.column("maximumgrade").or(roster.column("pointsavailable"));
    let column = || rows.iter().find_map(|row| Some(row.cell(column?)).filter(|text| number(text).is_some()));
    heading.map(|found| found.extract::<1>().1[0]).or_else(|| Some(row()?.cell(at))).or_else(column)
}

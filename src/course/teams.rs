//! Reads who is in which team: a row for each student, in two columns, in either order.

use std::collections::{HashMap, HashSet};

use anyhow::{Context, Result, bail, ensure};

use super::register::Register;
use super::student::{TEAMS, identifies, lower};
use super::table::{Row, Table, decode, key};
use super::warnings::Warnings;

/// Each member's team, by their index in the register.
pub fn read(file: &str, bytes: &[u8], register: &Register, warnings: &mut Warnings) -> Result<HashMap<usize, String>> {
    let is_team_heading = |cell: &String| TEAMS.contains(&key(cell).as_str());
    let is_student = |cell: &String| !register.called(cell.trim()).is_empty();
    let filled = |cells: &[String]| cells.iter().filter(|cell| !cell.trim().is_empty()).count();
    // The file needs no headings, so a row with a student and a team will do to find the delimiter.
    let telling = |cells: &[String]| match filled(cells) > 1 {
        true if cells.iter().any(is_student) => 1,
        true => 2 * usize::from(cells.iter().any(|cell| is_team_heading(cell) || identifies(cell))),
        false => 0,
    };
    let Table { titles, header, rows, .. } = Table::read(file, &decode(file, bytes)?, telling)?.with_context(|| {
        format!("{file}:1: expected two columns, with a team and a student of the roster in each row")
    })?;
    let has_headings = telling(&header.cells) > 1;
    let titled = header.cells.iter().position(is_team_heading).filter(|_| has_headings);
    let above =
        titles.into_iter().filter(|row| row.cells.iter().any(is_student) || !has_headings && filled(&row.cells) > 1);
    let rows: Vec<Row> = above.chain(Some(header).filter(|_| !has_headings)).chain(rows).collect();

    let (team, student) = columns(&rows, titled, register).with_context(|| format!("{file}:1"))?;
    let mut teams: HashMap<usize, (String, usize)> = HashMap::new();
    for row in &rows {
        let (team, student, line) = (row.cell(team), row.cell(student), row.line);
        match Vec::from_iter(register.called(student))[..] {
            _ if team.is_empty() => warnings.add("students in no team", format!("{file}:{line}: {student}")),
            [] => warnings.add("members of teams who are not on the roster", format!("{file}:{line}: {student}")),
            [at] => {
                let (first, first_line) = teams.entry(at).or_insert((team.into(), line));
                ensure!(
                    lower(first) == lower(team),
                    "{file}:{line}: {student} is in `{team}` here, and in `{first}` on line {first_line}"
                );
            }
            _ => bail!("{file}:{line}: `{student}` could be several students; give their login or id"),
        }
    }
    Ok(teams.into_iter().map(|(at, (team, _))| (at, team)).collect())
}

/// The team's column and the student's, which is the one that names the most students.
fn columns(rows: &[Row], titled: Option<usize>, register: &Register) -> Result<(usize, usize)> {
    let width = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let used: Vec<_> = (0..width).filter(|&at| rows.iter().any(|row| !row.cell(at).is_empty())).collect();
    let named = |at: usize| {
        let students = rows.iter().map(|row| register.called(row.cell(at))).filter(|students| !students.is_empty());
        students.collect::<HashSet<_>>().len()
    };
    match (titled, &used[..]) {
        (Some(team), _) => {
            let student = used.into_iter().filter(|&at| at != team).min_by_key(|&at| !named(at));
            Ok((team, student.context("no column names students")?))
        }
        (None, &[one, other]) if named(one) > named(other) => Ok((other, one)),
        (None, &[one, other]) if named(one) < named(other) => Ok((one, other)),
        _ => bail!("cannot tell which column is the team; give it the heading `team`, and quote any name with a comma"),
    }
}

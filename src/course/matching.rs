//! Finds the student that a submission's name stands for. Only a whole id or a whole name counts.

use super::table::{Row, key};
use crate::pattern::pattern;

/// Headings, as keys.
const IDS: [&str; 12] = [
    "sisloginid",
    "username",
    "login",
    "emailaddress",
    "email",
    "sisuserid",
    "orgdefinedid",
    "idnumber",
    "studentid",
    "studentnumber",
    "id",
    "identifier",
];
const WHOLE_NAMES: [&str; 3] = ["student", "fullname", "name"];
const NAME_PARTS: [&str; 3] = ["firstname", "lastname", "surname"];

pub fn identifies(heading: &str) -> bool {
    [&IDS[..], &WHOLE_NAMES, &NAME_PARTS].concat().contains(&key(heading).as_str())
}

pub struct Student {
    /// The index of their row.
    pub row: usize,
    /// How to speak of them.
    pub label: String,
    /// Ids, logins and emails, in lower case.
    ids: Vec<String>,
    /// The key of their name, in either order.
    names: Vec<String>,
    /// The numbers that Canvas and Moodle put in the names of downloads.
    canvas_id: Option<String>,
    participant: Option<String>,
}

impl Student {
    /// `None` for a row that is not a student's, such as Canvas's "Points Possible".
    pub fn read(headings: &[String], row: &Row, index: usize) -> Option<Self> {
        let cell = |heading: &str| {
            let text = row.cell(headings.iter().position(|other| other == heading)?);
            // Brightspace starts its ids with `#`.
            Some(text.trim_start_matches('#')).filter(|text| !text.is_empty())
        };
        let parts: Vec<_> = NAME_PARTS.into_iter().filter_map(cell).collect();
        let name = WHOLE_NAMES.into_iter().find_map(cell).map_or(parts.join(" "), String::from);
        let turned = match (name.split_once(',').or(name.rsplit_once(' ')), &parts[..]) {
            (_, &[front, back]) | (Some((front, back)), _) => format!("{back}{front}"),
            _ => String::new(),
        };
        let ids: Vec<_> = IDS.into_iter().filter_map(cell).collect();
        let label = match ids.first() {
            Some(id) if name.is_empty() => id.to_string(),
            Some(id) => format!("{name} ({id})"),
            None if name.is_empty() || key(&name) == "pointspossible" => return None,
            None => name.clone(),
        };
        let mailboxes = ids.iter().filter_map(|id| Some(id.split_once('@')?.0));
        Some(Self {
            row: index,
            label,
            ids: ids.iter().copied().chain(mailboxes).map(str::to_lowercase).collect(),
            names: [key(&name), key(&turned)].into_iter().filter(|name| !name.is_empty()).collect(),
            canvas_id: cell("student").and(cell("id")).map(String::from),
            participant: cell("identifier").map(|text| text.replace(|c: char| !c.is_ascii_digit(), "")),
        })
    }

    fn is_called(&self, text: &str) -> bool {
        self.ids.contains(&text.to_lowercase()) || self.names.contains(&key(text))
    }
}

/// The rows of the students whom a submission's name could stand for.
pub fn authors(submission: &str, students: &[Student]) -> Vec<usize> {
    let rows = |fits: &dyn Fn(&Student) -> bool| -> Vec<_> {
        students.iter().filter(|student| fits(student)).map(|student| student.row).collect()
    };
    let called = |text| rows(&|student| student.is_called(text));
    let moodle = pattern!(r"^(.+?)_(\d+)_assignsubmission_").captures(submission);
    let brightspace = pattern!(r"^\d+-\d+ - (.+?) ?- ").captures(submission);
    let canvas = pattern!(r"^([^_]+)_(?:(?i:late)_)?(\d+)_\d+_").captures(submission);
    if let Some((_, [name, number])) = moodle.map(|parts| parts.extract()) {
        rows(&|student| student.participant.as_ref().map_or_else(|| student.is_called(name), |own| own == number))
    } else if let Some((_, [name])) = brightspace.map(|parts| parts.extract()) {
        // Its numbers are internal ones, which the roster does not hold.
        called(name)
    } else if let Some((_, [name, id])) = canvas.map(|parts| parts.extract()) {
        let (by_id, by_name) = (rows(&|student| student.canvas_id.as_deref() == Some(id)), called(name));
        // A login and a date, as in `s017_12_25_maze`, look just the same.
        if by_id.iter().all(|row| by_name.contains(row)) { by_id } else { [by_id, by_name].concat() }
    } else {
        called(submission)
    }
}

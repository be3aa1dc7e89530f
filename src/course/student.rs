//! One student's row of a roster.

use std::collections::HashSet;

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::table::{Row, key};
use crate::pattern::pattern;

/// Headings, as keys.
const LOGINS: [&str; 7] = ["sisloginid", "username", "login", "loginid", "emailaddress", "email", GITHUB];
const NUMBERS: [&str; 8] =
    ["sisuserid", "orgdefinedid", "idnumber", "studentid", "studentnumber", "id", "identifier", "rosteridentifier"];
const WHOLE_NAMES: [&str; 3] = ["student", "fullname", "name"];
const NAME_PARTS: [&str; 3] = ["firstname", "lastname", "surname"];
pub const TEAMS: [&str; 4] = ["group", "groupname", "team", "teamname"];
pub const GITHUB: &str = "githubusername";

pub fn identifies(heading: &str) -> bool {
    [&LOGINS[..], &NUMBERS, &WHOLE_NAMES, &NAME_PARTS].concat().contains(&key(heading).as_str())
}

pub struct Student {
    /// The index of their row.
    pub row: usize,
    /// How to speak of them.
    pub label: String,
    name: String,
    /// The key of their name, in either order.
    pub names: Vec<String>,
    /// In lower case, as are the ids. An email also gives the part before its `@`.
    pub logins: Vec<String>,
    pub ids: Vec<String>,
    pub github: Option<String>,
    /// The numbers that Canvas and Moodle put in the names of downloads.
    pub canvas_id: Option<String>,
    pub participant: Option<String>,
    pub team: Option<String>,
    pub section: Option<String>,
    pub late: Option<String>,
}

impl Student {
    /// `None` for a row that is not a student's, such as Canvas's "Points Possible".
    pub fn read(headings: &[String], row: &Row, index: usize) -> Option<Self> {
        let cell = |heading: &str| {
            let text = row.cell(headings.iter().position(|other| other == heading)?);
            // Brightspace starts its ids with `#`, and a script may have saved `101` as `101.0`.
            let whole = text.strip_suffix(".0").filter(|digits| digits.parse::<u64>().is_ok());
            Some(whole.unwrap_or(text).trim_start_matches('#')).filter(|text| !text.is_empty())
        };
        let parts: Vec<_> = NAME_PARTS.into_iter().filter_map(cell).collect();
        let name = WHOLE_NAMES.into_iter().find_map(cell).map_or(parts.join(" "), String::from);
        let turned = match (name.split_once(',').or(name.rsplit_once(' ')), &parts[..]) {
            (_, &[front, back]) | (Some((front, back)), _) => format!("{back}{front}"),
            _ => String::new(),
        };
        let (logins, ids): (Vec<_>, Vec<_>) =
            (LOGINS.into_iter().filter_map(cell).collect(), NUMBERS.into_iter().filter_map(cell).collect());
        let label = match logins.first().or(ids.first()) {
            Some(id) if name.is_empty() => id.to_string(),
            Some(id) => format!("{name} ({id})"),
            None if name.is_empty() || key(&name) == "pointspossible" => return None,
            None => name.clone(),
        };
        let mailboxes = logins.iter().chain(&ids).filter_map(|id| Some(id.split_once('@')?.0));
        let lateness = pattern!(r"\d+ \w+(?: \d+ \w+)* late\b");
        Some(Self {
            row: index,
            label,
            names: [key(&name), key(&turned)].into_iter().filter(|name| !name.is_empty()).collect(),
            name,
            logins: logins.iter().copied().chain(mailboxes).map(lower).collect(),
            ids: ids.into_iter().map(lower).collect(),
            github: cell(GITHUB).map(lower),
            canvas_id: cell("id").map(String::from),
            participant: cell("identifier")
                .filter(|_| !headings.iter().any(|heading| heading == GITHUB))
                .map(|text| text.replace(|c: char| !c.is_ascii_digit(), "")),
            team: TEAMS.into_iter().find_map(cell).map(String::from),
            section: cell("section").or(cell("sections")).map(String::from),
            late: cell("status").and_then(|status| lateness.find(status)).map(|found| found.as_str().into()),
        })
    }

    /// Whether the name beside their `id` in a download is theirs. The id has found them, so the name
    /// may have lost its accents, or a middle name, or have gained a word.
    pub fn agrees_with(&self, name: &str, id: &str) -> bool {
        let (own, given) = (words(&self.name), words(name));
        let in_ascii = |text: &str| text.nfc().filter(char::is_ascii_alphanumeric).collect::<String>().to_lowercase();
        let turns =
            |words: &[String]| (0..words.len()).map(|at| [&words[at..], &words[..at]].concat().concat()).collect();
        let spellings: [Vec<_>; 2] =
            [turns(&own), turns(&self.name.split([' ', ',']).map(in_ascii).collect::<Vec<_>>())];
        let (own_set, given_set): (HashSet<_>, HashSet<_>) = (own.iter().collect(), given.iter().collect());
        spellings.concat().contains(&given.concat())
            || own_set.intersection(&given_set).count() >= own_set.len().min(given_set.len()).max(2)
            || self.logins.contains(&lower(name))
            // In blind marking, Moodle calls them "Participant".
            || self.ids.iter().any(|own| key(own) == key(&format!("{name}{id}")))
    }
}

/// An id or a team's name as it is compared.
pub fn lower(text: &str) -> String {
    text.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase().nfc().collect()
}

/// A name's words, without case, punctuation or accents.
fn words(name: &str) -> Vec<String> {
    let bare: String = name.nfd().filter(|&c| !is_combining_mark(c)).collect();
    bare.split(|c: char| c.is_whitespace() || ",-_".contains(c)).map(key).filter(|word| !word.is_empty()).collect()
}

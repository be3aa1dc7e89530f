//! What people entered for a submission.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::doubt::Reason;
use crate::maze::Criterion;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Entries {
    /// Marks by criterion. They win over the judge's.
    pub entered: BTreeMap<Criterion, f64>,
    pub comment: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub adjust: Option<Adjust>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub verdicts: Vec<Ruling>,
    /// Overrides that were given for other code. They count again if that code comes back.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lapsed: Vec<Lapsed>,
    /// What was entered and later changed or cleared. It tells which of two files has the later word.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub replaced: Vec<Entry>,
}

impl Entries {
    /// All that is in force.
    pub fn list(&self) -> impl Iterator<Item = Entry> {
        let marks = self.entered.iter().map(|(criterion, &marks)| Entry::Marks { criterion: criterion.clone(), marks });
        let comment = (!self.comment.is_empty()).then(|| Entry::Comment(self.comment.clone()));
        let verdicts = self.verdicts.iter().cloned().map(Entry::Verdict);
        marks.chain(comment).chain(self.adjust.map(Entry::Adjust)).chain(verdicts)
    }

    pub fn set(&mut self, entry: Entry) {
        match entry {
            Entry::Marks { criterion, marks } => drop(self.entered.insert(criterion, marks)),
            Entry::Comment(comment) => self.comment = comment,
            Entry::Adjust(adjust) => self.adjust = Some(adjust),
            Entry::Verdict(ruling) => {
                self.verdicts.retain(|other| other.on != ruling.on);
                self.verdicts.push(ruling);
            }
        }
    }

    pub fn decision(&self, on: &Subject) -> Option<Decision> {
        self.verdicts.iter().find(|ruling| ruling.on == *on).map(|ruling| ruling.verdict)
    }
}

/// The entries for a submission that has no result in a file, kept for when it does.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct SetAside {
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub code: String,
    #[serde(flatten)]
    pub entries: Entries,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Lapsed {
    /// The hash of the code that it was given for.
    pub code: String,
    pub entry: Entry,
}

/// One thing that a person entered.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Entry {
    Marks { criterion: Criterion, marks: f64 },
    Comment(String),
    Adjust(Adjust),
    Verdict(Ruling),
}

/// What an entry is about. A submission has at most one in force for each.
#[derive(Clone, Debug, PartialEq)]
pub enum Field {
    Marks(Criterion),
    Comment,
    Adjust,
    Verdict(Subject),
}

impl Entry {
    /// Whether nothing of `other` is lost if this takes its place.
    pub fn includes(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Comment(longer), Self::Comment(shorter)) => shorter.lines().all(|line| longer.contains(line)),
            _ => self == other,
        }
    }

    pub fn field(&self) -> Field {
        match self {
            Self::Marks { criterion, .. } => Field::Marks(criterion.clone()),
            Self::Comment(_) => Field::Comment,
            Self::Adjust(_) => Field::Adjust,
            Self::Verdict(ruling) => Field::Verdict(ruling.on.clone()),
        }
    }
}

impl fmt::Display for Entry {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Marks { criterion, marks } => write!(out, "{marks} for `{criterion}`"),
            Self::Comment(comment) => write!(out, "the comment {comment:?}"),
            Self::Adjust(adjust) => write!(out, "the adjustment {adjust}"),
            Self::Verdict(Ruling { on, verdict }) => write!(out, "`{verdict}` for {on}"),
        }
    }
}

impl fmt::Display for Field {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Marks(criterion) => write!(out, "`{criterion}`"),
            Self::Comment => out.write_str("the comment"),
            Self::Adjust => out.write_str("`adjust`"),
            Self::Verdict(on) => write!(out, "the verdict on {on}"),
        }
    }
}

/// A verdict that a person settled.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ruling {
    pub on: Subject,
    pub verdict: Decision,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Subject {
    Case(String),
    Doubt(Reason),
    AllDoubts,
}

impl fmt::Display for Subject {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Case(name) => write!(out, "the case {name}"),
            Self::Doubt(reason) => write!(out, "the doubt `{reason}`"),
            Self::AllDoubts => out.write_str("all that is in doubt"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::Display)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub enum Decision {
    Correct,
    Wrong,
}

/// A change to the total, for lateness and the like. It is saved as it is typed: `-2.5` or `-10%`.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Adjust {
    Marks(f64),
    /// Of the marks earned.
    Percent(f64),
}

impl FromStr for Adjust {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let within = |text: &str, most: f64| text.parse().ok().filter(|number: &f64| number.abs() <= most);
        let adjust = match text.strip_suffix('%') {
            Some(percent) => within(percent, 100.0).map(Self::Percent),
            None => within(text, 1000.0).map(Self::Marks),
        };
        adjust.ok_or("expected marks, such as -2.5, or a part of the total up to 100%, such as -10%")
    }
}

impl TryFrom<String> for Adjust {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        text.parse()
    }
}

impl fmt::Display for Adjust {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Marks(marks) => write!(out, "{marks:+}"),
            Self::Percent(percent) => write!(out, "{percent:+}%"),
        }
    }
}

impl From<Adjust> for String {
    fn from(adjust: Adjust) -> Self {
        adjust.to_string()
    }
}

//! What people entered for a submission.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::ops::Not;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::doubt::{Doubt, Reason};
use super::run::Run;
use crate::maze::Criterion;

/// `history` has all that people did, and `mark` works the other fields out from it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Entries {
    /// Marks by criterion. They win over the judge's.
    pub entered: BTreeMap<Criterion, f64>,
    pub comment: String,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub adjust: Option<Adjust>,
    /// Whether `adjust` is the course's rule for lateness, and not a person's.
    #[serde(skip_serializing_if = "Not::not")]
    pub adjust_by_rule: bool,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub verdicts: Vec<Ruling>,
    /// Overrides that were given for other code. They count again if that code comes back.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub lapsed: Vec<Lapsed>,
    /// What was entered and later changed or cleared.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub replaced: Vec<Entry>,
    /// Oldest first.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub history: Vec<Event>,
    /// The hash of each attempt's code, oldest first, if there have been several.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub codes: Vec<String>,
    /// What the submission was called in earlier downloads, and so may be in a sheet.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub former_names: BTreeSet<String>,
}

impl Entries {
    /// All that people entered that is in force.
    pub fn list(&self) -> impl Iterator<Item = Entry> {
        let marks = self.entered.iter().map(|(criterion, &marks)| Entry::Marks { criterion: criterion.clone(), marks });
        let comment = (!self.comment.is_empty()).then(|| Entry::Comment(self.comment.clone()));
        let verdicts = self.verdicts.iter().cloned().map(Entry::Verdict);
        let adjust = self.adjust.filter(|_| !self.adjust_by_rule).map(Entry::Adjust);
        marks.chain(comment).chain(adjust).chain(verdicts)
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

    pub fn ruling(&self, on: &Subject) -> Option<&Ruling> {
        self.verdicts.iter().find(|ruling| ruling.on == *on)
    }
}

/// One cell of a sheet, as it was merged.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Event {
    pub change: Amendment,
    /// The hash of the code that it was given for, or empty if that is not known.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub code: String,
    /// Empty if it is from a release that did not keep this.
    #[serde(default, skip_serializing_if = "String::is_empty")]
    pub sheet: String,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stamp: Option<Stamp>,
    /// The cell's own text, where `change` also has other people's lines of a comment.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub said: Option<String>,
}

impl Event {
    /// One that no sheet is known to have given.
    pub fn unsourced(change: Amendment, code: &str) -> Self {
        Self { change, code: code.into(), sheet: String::new(), stamp: None, said: None }
    }

    /// What its author wrote.
    pub fn said(&self) -> String {
        self.said.clone().unwrap_or_else(|| self.change.text())
    }
}

/// Which browser an entry was typed in at the desk, and when. The file that it comes in may have any name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Stamp {
    pub by: String,
    /// In milliseconds since 1970.
    pub at: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Amendment {
    Set(Entry),
    Clear(Field),
}

impl Amendment {
    pub fn field(&self) -> Field {
        match self {
            Self::Set(entry) => entry.field(),
            Self::Clear(field) => field.clone(),
        }
    }

    pub fn entry(&self) -> Option<&Entry> {
        if let Self::Set(entry) = self { Some(entry) } else { None }
    }

    /// What its field then holds.
    pub fn text(&self) -> String {
        self.entry().map(Entry::text).unwrap_or_default()
    }
}

impl fmt::Display for Amendment {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Set(entry) => entry.fmt(out),
            Self::Clear(field) => write!(out, "`clear` for {field}"),
        }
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
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Field {
    Marks(Criterion),
    Comment,
    Adjust,
    Verdict(Subject),
}

impl Field {
    /// Its kind, and the criterion, case or doubt that it is on, as the desk and its sheets name them.
    pub fn key(&self) -> (&'static str, String) {
        match self {
            Self::Marks(criterion) => ("marks", criterion.to_string()),
            Self::Comment => ("comment", String::new()),
            Self::Adjust => ("adjust", String::new()),
            Self::Verdict(Subject::Case(name)) => ("case", name.clone()),
            Self::Verdict(Subject::Doubt(reason)) => ("doubt", reason.to_string()),
            Self::Verdict(Subject::AllDoubts) => ("doubt", String::new()),
        }
    }
}

impl Entry {
    /// As a cell of a sheet has it.
    pub fn text(&self) -> String {
        match self {
            Self::Marks { marks, .. } => marks.to_string(),
            Self::Comment(comment) => comment.clone(),
            Self::Adjust(adjust) => adjust.to_string(),
            Self::Verdict(ruling) => ruling.verdict.to_string(),
        }
    }

    /// Whether nothing of `other` is lost if this takes its place.
    pub fn includes(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Comment(longer), Self::Comment(shorter)) => shorter.lines().all(|line| has_line(longer, line)),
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

/// Comments are compared and merged by whole lines.
pub fn has_line(comment: &str, line: &str) -> bool {
    line.trim().is_empty() || comment.lines().any(|own| own.trim() == line.trim())
}

impl fmt::Display for Entry {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Marks { criterion, marks } => write!(out, "{marks} for `{criterion}`"),
            Self::Comment(comment) => write!(out, "the comment {comment:?}"),
            Self::Adjust(adjust) => write!(out, "the adjustment {adjust}"),
            Self::Verdict(Ruling { on, verdict, .. }) => write!(out, "`{verdict}` for {on}"),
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
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ruling {
    pub on: Subject,
    pub verdict: Decision,
    /// The mazes that it was given on, by `maze_id`. It is `None` only while there is no run to tell.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mazes: Option<BTreeSet<String>>,
}

impl Ruling {
    pub fn covers(&self, run: &Run) -> bool {
        self.mazes.as_ref().is_none_or(|mazes| mazes.contains(maze_id(run)))
    }

    /// Ties it to these runs, unless it is tied already.
    pub fn bind(&mut self, cases: &[Run], doubts: &[Doubt]) {
        self.mazes.get_or_insert_with(|| self.on.mazes(cases, doubts));
    }
}

/// The same word on more mazes is still the same word.
impl PartialEq for Ruling {
    fn eq(&self, other: &Self) -> bool {
        self.on == other.on && self.verdict == other.verdict
    }
}

/// Enough of a maze's hash to tell it from the others, and short enough for a sheet.
pub fn maze_id(run: &Run) -> &str {
    run.hash.get(..10).unwrap_or(&run.hash)
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Subject {
    Case(String),
    Doubt(Reason),
    AllDoubts,
}

impl Subject {
    /// The mazes that a verdict on it would settle.
    pub fn mazes(&self, cases: &[Run], doubts: &[Doubt]) -> BTreeSet<String> {
        let is_meant = |run: &&Run| match self {
            Self::Case(name) => run.name == *name,
            Self::Doubt(reason) => run.is_doubtful() && doubts.iter().any(|it| it.reason == *reason && it.covers(run)),
            Self::AllDoubts => run.is_doubtful() && doubts.iter().any(|it| it.covers(run)),
        };
        cases.iter().filter(is_meant).map(|run| maze_id(run).into()).collect()
    }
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

impl Adjust {
    pub fn size(self) -> f64 {
        let (Self::Marks(size) | Self::Percent(size)) = self;
        size
    }
}

impl FromStr for Adjust {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let within = |text: &str, most: f64| text.parse().ok().filter(|number: &f64| number.abs() <= most);
        let adjust = match text.strip_suffix('%') {
            Some(percent) => within(percent, 100.0).map(Self::Percent),
            None => within(text, 1000.0).map(Self::Marks),
        };
        let adjust = adjust.ok_or("expected marks, such as -2.5, or a part of the total up to 100%, such as -10%")?;
        let is_plain = text.starts_with(['+', '-']) || adjust.size() == 0.0;
        is_plain.then_some(adjust).ok_or("it needs a sign: - for a penalty, or + for a bonus ('+ in a spreadsheet)")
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

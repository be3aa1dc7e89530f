//! All that people entered for a submission, apart from any one run, with the code that each override is for.

use std::collections::BTreeMap;
use std::mem::take;

use super::scheme::Scheme;
use crate::results::{Entries, Entry, Field, GradeResults, Lapsed, SetAside};

/// What one cell of a sheet asks for.
#[derive(Clone, Debug)]
pub struct Edit {
    /// The sheet's name and the line.
    pub place: String,
    pub name: String,
    /// The hash of the code that it was given for, or empty if the sheet does not say.
    pub code: String,
    pub change: Change,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Set(Entry),
    Clear(Field),
}

impl Change {
    pub fn field(&self) -> Field {
        match self {
            Self::Set(entry) => entry.field(),
            Self::Clear(field) => field.clone(),
        }
    }
}

/// Whether two hashes may be of the same code. An empty one is unknown.
pub fn may_be_same(code: &str, other: &str) -> bool {
    code.is_empty() || other.is_empty() || code == other
}

#[derive(Clone)]
struct Line {
    entry: Entry,
    /// Empty if it holds for any code.
    code: String,
    /// Whether people have been told that it lapsed.
    known_lapsed: bool,
}

impl Line {
    fn new(entry: Entry, code: &str, scheme: &Scheme) -> Self {
        Self { code: if scheme.is_override(&entry) { code.into() } else { String::new() }, entry, known_lapsed: false }
    }

    fn holds_for(&self, code: &str) -> bool {
        may_be_same(&self.code, code) && !(code.is_empty() && self.known_lapsed)
    }

    fn is_about(&self, field: &Field, code: &str) -> bool {
        self.entry.field() == *field && may_be_same(&self.code, code)
    }
}

/// An entry that gave way, and what took its place if it was not cleared.
pub struct Displaced {
    pub old: Entry,
    pub new: Option<Entry>,
}

/// What came of reading the file that is about to be replaced.
#[derive(Default)]
pub struct Rescued {
    /// Whether it had entries that nothing else has.
    pub any: bool,
    /// Ours, that it had changed or cleared.
    pub displaced: Vec<Displaced>,
    /// Its entry and ours, where nothing shows which is the later.
    pub clashes: Vec<(Entry, Entry)>,
}

#[derive(Clone, Default)]
pub struct Ledger {
    lines: Vec<Line>,
    replaced: Vec<Entry>,
}

impl Ledger {
    /// Takes all the entries out of some results, by submission.
    pub fn take_all(results: &mut GradeResults) -> BTreeMap<String, Self> {
        let scheme = Scheme::of(results);
        let mut all = BTreeMap::<_, Self>::new();
        let mut add = |name: String, code: &str, entries: Entries| {
            let lapsed =
                entries.lapsed.iter().cloned().map(|Lapsed { code, entry }| Line { entry, code, known_lapsed: true });
            let lines = lapsed.chain(entries.list().map(|entry| Line::new(entry, code, &scheme))).collect();
            all.entry(name).or_default().add_later(Self { lines, replaced: entries.replaced });
        };
        take(&mut results.set_aside).into_iter().for_each(|(name, aside)| add(name, &aside.code, aside.entries));
        results.submissions.iter_mut().for_each(|own| add(own.name.clone(), &own.code, take(&mut own.entries)));
        all
    }

    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    fn retire(&mut self, entry: &Entry) {
        if !self.replaced.contains(entry) {
            self.replaced.push(entry.clone());
        }
    }

    fn remove(&mut self, is_removed: impl Fn(&Line) -> bool, new: Option<&Entry>) -> Vec<Displaced> {
        let removed: Vec<_> = self.lines.extract_if(.., |line| is_removed(line)).map(|line| line.entry).collect();
        let lost: Vec<_> = removed.into_iter().filter(|old| !new.is_some_and(|new| new.includes(old))).collect();
        lost.iter().for_each(|old| self.retire(old));
        lost.into_iter().map(|old| Displaced { old, new: new.cloned() }).collect()
    }

    fn add(&mut self, line: Line) -> Vec<Displaced> {
        let displaced = self.remove(|old| old.is_about(&line.entry.field(), &line.code), Some(&line.entry));
        self.replaced.retain(|old| *old != line.entry);
        self.lines.push(line);
        displaced
    }

    /// The later word wins. Gives what is lost that `later` did not know of.
    pub fn add_later(&mut self, later: Self) -> Vec<Displaced> {
        self.lines.retain(|line| !later.replaced.contains(&line.entry));
        later.replaced.iter().for_each(|entry| self.retire(entry));
        later.lines.into_iter().flat_map(|line| self.add(line)).collect()
    }

    /// Takes in the ledger of a file that may be older than ours or newer.
    pub fn rescue(&mut self, theirs: Self) -> Rescued {
        let mut rescued = Rescued::default();
        for line in theirs.lines.iter().cloned() {
            let ours = self.lines.iter().find(|ours| ours.is_about(&line.entry.field(), &line.code));
            let ours = ours.map(|ours| ours.entry.clone());
            let ours_is_later = self.replaced.contains(&line.entry);
            let theirs_is_later = |ours: &Entry| theirs.replaced.contains(ours) || line.entry.includes(ours);
            match ours {
                Some(ours) if ours.includes(&line.entry) => {}
                Some(ours) if ours_is_later == theirs_is_later(&ours) => rescued.clashes.push((line.entry, ours)),
                _ if ours_is_later => {}
                _ => {
                    rescued.any = true;
                    rescued.displaced.extend(self.add(line));
                }
            }
        }
        let is_cleared = |ours: &Line| {
            let field = ours.entry.field();
            theirs.replaced.contains(&ours.entry) && !theirs.lines.iter().any(|line| line.is_about(&field, &ours.code))
        };
        rescued.displaced.extend(self.remove(is_cleared, None));
        for entry in theirs.replaced.iter().chain(rescued.clashes.iter().map(|(theirs, _)| theirs)) {
            if !self.has(entry) {
                self.retire(entry);
            }
        }
        rescued
    }

    /// Ties the overrides that were saved without their code to this hash.
    pub fn bind(&mut self, code: &str, scheme: &Scheme) {
        for line in self.lines.iter_mut().filter(|line| line.code.is_empty()) {
            *line = Line::new(line.entry.clone(), code, scheme);
        }
    }

    /// `code` is that of the submission as it now is.
    pub fn edit(&mut self, edit: &Edit, code: &str, scheme: &Scheme) -> Vec<Displaced> {
        let entry = match &edit.change {
            Change::Set(entry) => entry,
            Change::Clear(field) => {
                self.remove(|old| old.is_about(field, &edit.code), None);
                return Vec::new();
            }
        };
        let mut same: Vec<_> = self.lines.iter_mut().filter(|old| old.entry == *entry).collect();
        // The sheet from before a resubmission, given again, does not bring its overrides back.
        if edit.code.is_empty() && !same.is_empty() && same.iter().all(|old| !may_be_same(&old.code, code)) {
            same.iter_mut().for_each(|old| old.known_lapsed = false);
            return Vec::new();
        }
        let line = Line::new(entry.clone(), if edit.code.is_empty() { code } else { &edit.code }, scheme);
        // Nor does it take away a mark that holds for any code, as one above 0 for the graph does.
        let is_general = |old: &Line| old.code.is_empty() && old.is_about(&entry.field(), code);
        if !line.holds_for(code) && self.lines.iter().any(is_general) {
            self.lines.retain(|old| old.code != line.code || old.entry.field() != entry.field());
            self.lines.push(line);
            return Vec::new();
        }
        self.add(line)
    }

    /// For any code.
    pub fn has(&self, entry: &Entry) -> bool {
        self.lines.iter().any(|line| line.entry == *entry)
    }

    /// The submission's entries, if this is its code.
    pub fn entries_for(&self, code: &str) -> Entries {
        let mut entries = Entries { replaced: self.replaced.clone(), ..Entries::default() };
        for line in self.lines.iter().cloned() {
            match line.holds_for(code) {
                true => entries.set(line.entry),
                false => entries.lapsed.push(Lapsed { code: line.code, entry: line.entry }),
            }
        }
        entries
    }

    /// The overrides that do not hold for this code, and of which nobody has been told.
    pub fn newly_lapsed(&self, code: &str) -> impl Iterator<Item = &Entry> {
        self.lines.iter().filter(move |line| !line.holds_for(code) && !line.known_lapsed).map(|line| &line.entry)
    }

    /// For a submission that has no result.
    pub fn set_aside(&self) -> Option<SetAside> {
        let latest = self.lines.iter().rfind(|line| !line.known_lapsed && !line.code.is_empty());
        let code = latest.map(|line| line.code.clone()).unwrap_or_default();
        (!self.is_empty()).then(|| SetAside { entries: self.entries_for(&code), code })
    }
}

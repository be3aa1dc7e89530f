//! All that people entered for a submission, in order, and what of it holds for each attempt.

use std::collections::{BTreeMap, BTreeSet};
use std::mem::take;

use tiny_sort::stable::sort_by_key;

use super::scheme::Scheme;
use crate::results::{Amendment, Entries, Entry, Event, Field, GradeResults, Graded, Lapsed, SetAside};

/// Whether two hashes may be of the same code. An empty one is unknown.
pub fn may_be_same(code: &str, other: &str) -> bool {
    code.is_empty() || other.is_empty() || code == other
}

#[derive(Clone, Default)]
pub struct Ledger {
    pub(super) history: Vec<Event>,
    /// The hash of each attempt's code, oldest first.
    pub(super) codes: Vec<String>,
    pub(super) former_names: BTreeSet<String>,
    /// The lapsed overrides that people have been told of.
    told: Vec<Entry>,
}

/// An entry that gave way, and what took its place if it was not cleared.
pub struct Displaced {
    pub old: Entry,
    pub new: Option<Entry>,
}

impl Ledger {
    /// Takes all the entries out of some results, by submission.
    pub fn take_all(results: &mut GradeResults) -> BTreeMap<String, Self> {
        let scheme = Scheme::of(results);
        let aside = take(&mut results.set_aside).into_iter().map(|(name, aside)| (name, aside.code, aside.entries));
        let own =
            results.submissions.iter_mut().map(|own| (own.name.clone(), own.code.clone(), take(&mut own.entries)));
        let mut all = BTreeMap::<_, Self>::new();
        for (name, code, entries) in aside.chain(own) {
            all.entry(name).or_default().add_later(Self::of(entries, &code, &scheme), &scheme);
        }
        all
    }

    /// Where saved entries are not what their history gives, they were edited or had none, and have the last word.
    fn of(mut saved: Entries, code: &str, scheme: &Scheme) -> Self {
        let told = saved.lapsed.iter().map(|lapsed| lapsed.entry.clone()).collect();
        let (history, codes) = (take(&mut saved.history), take(&mut saved.codes));
        let mut ledger = Self { history, codes, former_names: take(&mut saved.former_names), told };
        if !code.is_empty() && !ledger.codes.iter().any(|known| known == code) {
            ledger.codes.push(code.into());
        }
        let listed: Vec<_> = saved.list().collect();
        let lapsed = saved.lapsed.into_iter().map(|Lapsed { code, entry }| (entry, code));
        for (entry, code) in lapsed.chain(listed.iter().map(|entry| (entry.clone(), code.into()))) {
            if !ledger.in_force(&code, scheme).contains(&&entry) {
                ledger.history.push(Event::unsourced(Amendment::Set(entry), &code));
            }
        }
        let removed = ledger.in_force(code, scheme).into_iter().filter(|entry| !listed.contains(entry));
        let removed: Vec<_> = removed.map(|entry| Event::unsourced(Amendment::Clear(entry.field()), code)).collect();
        ledger.history.extend(removed);
        ledger.bind_code(code);
        ledger
    }

    pub fn is_empty(&self) -> bool {
        self.history.is_empty()
    }

    fn bind_code(&mut self, code: &str) {
        let unbound = self.history.iter_mut().filter(|event| event.code.is_empty() && event.change.entry().is_some());
        unbound.for_each(|event| event.code = code.into());
    }

    /// Ties what was entered before there was a result to this one: to its code, and a verdict to its mazes.
    pub fn bind(&mut self, graded: &Graded) {
        self.bind_code(&graded.code);
        for event in self.history.iter_mut().filter(|event| event.code == graded.code) {
            if let Amendment::Set(Entry::Verdict(ruling)) = &mut event.change {
                ruling.bind(&graded.cases, &graded.doubts);
            }
        }
    }

    /// Makes these the newest attempts.
    fn add_codes(&mut self, codes: Vec<String>) {
        self.codes.retain(|code| !codes.contains(code));
        self.codes.extend(codes.into_iter().filter(|code| !code.is_empty()));
    }

    /// Puts the codes that it had `before` back in their order, and those of the `attempts` in theirs.
    pub fn order_codes(&mut self, before: &[String], attempts: &[Graded]) {
        sort_by_key(&mut self.codes, |code| before.iter().position(|old| old == code).unwrap_or(before.len()));
        let in_order: Vec<_> =
            attempts.iter().map(|graded| &graded.code).filter(|code| self.codes.contains(code)).collect();
        let places = self.codes.iter_mut().filter(|code| in_order.contains(&&**code));
        places.zip(&in_order).for_each(|(place, code)| place.clone_from(code));
    }

    pub fn latest_code(&self) -> &str {
        self.codes.last().map_or("", String::as_str)
    }

    /// What holds for one attempt. An override holds only for its own code. An adjustment holds from its own code on,
    /// until an attempt that has one of its own.
    pub fn in_force(&self, code: &str, scheme: &Scheme) -> Vec<&Entry> {
        let rank = |code: &str| self.codes.iter().position(|known| known == code);
        let is_before = |one: &str, other: &str| rank(one).zip(rank(other)).is_some_and(|(one, other)| one < other);
        let mut held: Vec<(&Entry, &str)> = Vec::new();
        for Event { change, code: given_for, .. } in &self.history {
            let field = change.field();
            let yields_to = |&(old, its_code): &(&Entry, &str)| old.field() == field && is_before(given_for, its_code);
            if field == Field::Adjust && (is_before(code, given_for) || held.iter().any(yields_to)) {
                continue;
            }
            let is_for_other = !may_be_same(given_for, code);
            let is_others_override = is_for_other && change.entry().is_some_and(|entry| scheme.is_override(entry));
            held.retain(|&(old, its_code)| match change {
                _ if old.field() != field => true,
                // A 0 for the graph lapses, but the mark that it corrected does not come back.
                Amendment::Set(_) => is_others_override && its_code != given_for,
                Amendment::Clear(_) => is_for_other && scheme.is_override(old),
            });
            held.extend(change.entry().filter(|_| !is_others_override).map(|entry| (entry, given_for.as_str())));
        }
        held.into_iter().map(|(entry, _)| entry).collect()
    }

    pub fn held(&self, field: &Field, code: &str, scheme: &Scheme) -> Option<&Entry> {
        self.in_force(code, scheme).into_iter().find(|entry| entry.field() == *field)
    }

    /// The overrides that hold for other code than this.
    pub fn lapsed(&self, code: &str, scheme: &Scheme) -> Vec<Lapsed> {
        let mut others: Vec<_> = self.history.iter().map(|event| &event.code).collect();
        others.retain(|other| !may_be_same(other, code));
        others.sort_unstable();
        others.dedup();
        let lapsed = |other: &String| {
            let overrides = self.in_force(other, scheme).into_iter().filter(|entry| scheme.is_override(entry));
            overrides.map(|entry| Lapsed { code: other.clone(), entry: entry.clone() }).collect::<Vec<_>>()
        };
        others.into_iter().flat_map(lapsed).collect()
    }

    pub fn is_told_of(&self, lapsed: &Entry) -> bool {
        self.told.contains(lapsed)
    }

    /// The submission's entries, if this is its code.
    pub fn entries_for(&self, code: &str, scheme: &Scheme) -> Entries {
        let (held, lapsed) = (self.in_force(code, scheme), self.lapsed(code, scheme));
        let mut entries =
            Entries { history: self.history.clone(), former_names: self.former_names.clone(), ..Entries::default() };
        for entry in self.history.iter().filter_map(|event| event.change.entry()) {
            let stands = held.iter().copied().chain(lapsed.iter().map(|it| &it.entry)).any(|own| own.includes(entry));
            if !stands && !entries.replaced.contains(entry) {
                entries.replaced.push(entry.clone());
            }
        }
        held.into_iter().for_each(|entry| entries.set(entry.clone()));
        Entries { lapsed, codes: if self.codes.len() > 1 { self.codes.clone() } else { Vec::new() }, ..entries }
    }

    /// For a submission that has no result.
    pub fn set_aside(&self, scheme: &Scheme) -> Option<SetAside> {
        let code = self.latest_code();
        (!self.is_empty()).then(|| SetAside { entries: self.entries_for(code, scheme), code: code.into() })
    }

    /// The events that `other` does not have. One that happened twice must be there twice.
    fn beyond(&self, other: &Self) -> Vec<Event> {
        let mut unmatched: Vec<_> = other.history.iter().collect();
        let is_new = |own: &&Event| {
            let is_same = |it: &&Event| {
                (&it.change, &it.sheet, &it.stamp) == (&own.change, &own.sheet, &own.stamp)
                    && may_be_same(&it.code, &own.code)
            };
            unmatched.iter().position(is_same).map(|at| unmatched.remove(at)).is_none()
        };
        self.history.iter().filter(is_new).cloned().collect()
    }

    /// Adds events, and gives what they displace for any attempt.
    pub fn extend(&mut self, events: Vec<Event>, scheme: &Scheme) -> Vec<Displaced> {
        let mut codes: BTreeSet<_> = self.codes.iter().cloned().collect();
        codes.extend(events.iter().map(|event| &event.code).filter(|code| !code.is_empty()).cloned());
        codes.insert(self.latest_code().into());
        let held = |code| self.in_force(code, scheme).into_iter().map(move |entry| (code, entry.clone()));
        let (before, mut displaced): (Vec<_>, Vec<Displaced>) =
            (codes.iter().map(String::as_str).flat_map(held).collect(), Vec::new());
        self.history.extend(events);
        for (code, old) in before {
            let new = self.held(&old.field(), code, scheme).cloned();
            if !new.as_ref().is_some_and(|new| new.includes(&old)) && displaced.iter().all(|it| it.old != old) {
                displaced.push(Displaced { old, new });
            }
        }
        displaced
    }

    /// The later file's word wins. Gives what is lost that it did not know of.
    pub fn add_later(&mut self, later: Self, scheme: &Scheme) -> Vec<Displaced> {
        self.add_codes(later.codes.clone());
        self.former_names.extend(later.former_names.iter().cloned());
        let mut displaced = self.extend(later.beyond(self), scheme);
        displaced.retain(|Displaced { old, .. }| !later.has_had(old));
        if !later.is_empty() {
            self.told = later.told;
        }
        displaced
    }

    pub fn has_had(&self, entry: &Entry) -> bool {
        self.history.iter().any(|event| event.change.entry() == Some(entry))
    }

    /// Takes in the ledger of a file that may be older than ours or newer, field by field.
    pub fn rescue(&mut self, theirs: Self, scheme: &Scheme) -> Rescued {
        let (mut fresh, own) = (theirs.beyond(self), self.beyond(&theirs));
        let mut rescued = Rescued { any: !fresh.is_empty(), ..Rescued::default() };
        let older_codes: Vec<_> = theirs.codes.iter().filter(|code| !self.codes.contains(code)).cloned().collect();
        self.codes.splice(..0, older_codes);
        let mut earlier = Vec::new();
        let mut fields = Vec::new();
        for Event { change: their_word, code, .. } in fresh.clone().into_iter().rev() {
            let field = their_word.field();
            if fields.contains(&field) {
                continue;
            }
            fields.push(field.clone());
            let is_about_it = |it: &Event| it.change.field() == field;
            let is_bound = |change: &Amendment| change.entry().is_some_and(|entry| scheme.is_override(entry));
            let our_word = own
                .iter()
                .rfind(|it| is_about_it(it) && (may_be_same(&it.code, &code) || !is_bound(&it.change)))
                .map(|event| &event.change);
            // A file that has had the other's word, and has gone on from it, is the later.
            let has_passed = |ledger: &Self, word: &Amendment, other: &Amendment| {
                ledger.history.iter().any(|event| event.change == *other)
                    || word.entry().zip(other.entry()).is_some_and(|(word, other)| word.includes(other))
            };
            match our_word
                .map(|ours| (ours, has_passed(self, ours, &their_word), has_passed(&theirs, &their_word, ours)))
            {
                None | Some((_, false, true)) => {}
                Some((ours, ours_is_later, theirs_is_later)) => {
                    if *ours != their_word && ours_is_later == theirs_is_later {
                        rescued.clashes.push((their_word.clone(), ours.clone()));
                    }
                    earlier.extend(fresh.extract_if(.., |it| is_about_it(it)));
                }
            }
        }
        self.history.splice(..0, earlier);
        rescued.displaced = self.extend(fresh, scheme);
        self.told.extend(theirs.told);
        self.former_names.extend(theirs.former_names);
        rescued
    }
}

/// What came of reading the file that is about to be replaced.
#[derive(Default)]
pub struct Rescued {
    /// Whether it had entries that nothing else has.
    pub any: bool,
    /// Ours, that it had changed or cleared.
    pub displaced: Vec<Displaced>,
    /// Its word and ours, where nothing shows which is the later.
    pub clashes: Vec<(Amendment, Amendment)>,
}

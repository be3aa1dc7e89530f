//! Knows a student again under another name: an earlier download's, or the one that release 0.1.0 gave each file.

use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::mem::take;

use unicode_normalization::UnicodeNormalization;

use super::label::{Content, Label};
use super::warnings::Warnings;
use crate::mark::Scheme;
use crate::results::{Delivery, Entries, Entry, GradeResults, Graded, Sender, Site};

/// What a submission that was saved under this name would be called today.
pub fn names_today(saved: &str) -> Vec<String> {
    let saved: String = saved.nfc().collect();
    let gathered = Label::readings(&saved).into_iter().map(|label| label.submission());
    gathered.chain(saved.strip_suffix(".tar").map(String::from)).chain([saved]).collect()
}

/// Those of `names` that are the same student's as `name`, whichever of the two is the older.
pub fn namesakes<'a>(name: &str, names: &'a [String]) -> Vec<&'a str> {
    let today = names_today(name);
    let id = name.rsplit('_').next().unwrap_or(name);
    let is_same =
        |other: &&String| today.contains(other) || other.contains(id) && names_today(other).contains(&name.into());
    names.iter().filter(is_same).map(String::as_str).collect()
}

/// Whether this named an index, a receipt or typed text, which are no longer taken for submissions.
pub fn was_no_submission(saved: &str) -> bool {
    saved == "index" || Label::readings(saved).first().is_some_and(|label| !matches!(label.content, Content::Upload(_)))
}

/// The sender of a submission, even if it was saved with none.
pub fn sender(graded: &Graded) -> Option<Sender> {
    graded.delivery.sender.clone().or_else(|| Some(Label::readings(&graded.name).into_iter().next()?.sender))
}

/// The latest name of each student who is known from a download.
#[derive(Default)]
pub struct Latest {
    names: BTreeSet<String>,
    by_identity: HashMap<(Site, Identity), BTreeSet<String>>,
}

impl Latest {
    pub fn note(&mut self, name: &str, delivery: &Delivery) {
        self.names.insert(name.into());
        let is_team = delivery.students.len() > 1;
        let identities = delivery.sender.iter().flat_map(identities);
        for identity in identities.filter(|(_, identity)| matches!(identity, Identity::Team(_)) == is_team) {
            self.by_identity.entry(identity).or_default().insert(name.into());
        }
    }

    /// Gives the runs, oldest first, one name for each student. One who was graded again from a
    /// folder of that name keeps what the site said of them.
    pub fn unite<'a>(runs: impl DoubleEndedIterator<Item = &'a mut GradeResults>, warnings: &mut Warnings) -> Self {
        let (mut latest, mut runs) = (Self::default(), runs.rev().collect::<Vec<_>>());
        for run in &mut runs {
            latest.rename(run, warnings);
            run.submissions.iter().for_each(|graded| latest.note(&graded.name, &graded.delivery));
        }
        let mut senders = HashMap::new();
        for Graded { name, delivery, .. } in runs.into_iter().rev().flat_map(|run| &mut run.submissions) {
            match &delivery.sender {
                Some(sender) => drop(senders.insert(name.clone(), sender.clone())),
                None => delivery.sender = senders.get(name).cloned(),
            }
        }
        latest
    }

    fn name_for(&self, saved: &str, sender: Option<&Sender>) -> Option<String> {
        let by_identity = || {
            let names = identities(sender?).find_map(|identity| self.by_identity.get(&identity))?;
            names.first().filter(|_| names.len() == 1).cloned()
        };
        let by_name = names_today(saved).into_iter().find(|name| self.names.contains(name));
        by_name.or_else(by_identity).filter(|_| !self.names.contains(saved))
    }

    /// Where a student had a result for each file, the best one stays, with what people entered for the others.
    pub fn rename(&self, old: &mut GradeResults, warnings: &mut Warnings) {
        if self.names.is_empty() || look_like_one_by_chance(old) {
            return;
        }
        let (scheme, mut rows) = (Scheme::of(old), BTreeMap::<_, Vec<Graded>>::new());
        for graded in take(&mut old.submissions) {
            let name = self.name_for(&graded.name, graded.delivery.sender.as_ref());
            rows.entry(name.unwrap_or_else(|| graded.name.clone())).or_default().push(graded);
        }
        for (name, mut rows) in rows {
            let right = |graded: &Graded| graded.cases.len() - graded.faults().count();
            rows.sort_by(|a, b| right(b).cmp(&right(a)).then(b.marks.total_cmp(&a.marks)));
            let mut best = rows.remove(0);
            for other in rows {
                absorb(&mut best.entries, &other.entries, (&other.name, &name), &scheme, warnings);
            }
            old.submissions.push(Graded { name, ..best });
        }
        for (saved, aside) in take(&mut old.set_aside) {
            let name = self.name_for(&saved, None).unwrap_or_else(|| saved.clone());
            let graded =
                old.submissions.iter_mut().find(|graded| graded.name == name).map(|graded| &mut graded.entries);
            match graded.or(old.set_aside.get_mut(&name).map(|aside| &mut aside.entries)) {
                Some(kept) => absorb(kept, &aside.entries, (&saved, &name), &scheme, warnings),
                None => drop(old.set_aside.insert(name, aside)),
            }
        }
        let renamed = |saved: String| self.name_for(&saved, None).unwrap_or(saved);
        old.unfinished = take(&mut old.unfinished).into_iter().map(renamed).collect();
        old.stopped_by = take(&mut old.stopped_by).into_iter().map(|(saved, error)| (renamed(saved), error)).collect();
    }
}

#[derive(PartialEq, Eq, Hash)]
enum Identity {
    /// An id stays with someone who changes their name.
    Person(String),
    /// Canvas gives a team the id of any one member, so there the name is what stays.
    Team(String),
}

fn identities(Sender { site, name, id, .. }: &Sender) -> impl Iterator<Item = (Site, Identity)> {
    // Moodle's number may be a team's as well as a student's.
    let person = id.clone().filter(|_| *site != Site::Moodle).map(Identity::Person);
    let team = (*site == Site::Canvas).then(|| Identity::Team(name.clone()));
    team.into_iter().chain(person).map(|identity| (*site, identity))
}

/// A whole class named as `hw_1_1001_maze` and `hw_1_1002_maze` is not one student with many uploads.
fn look_like_one_by_chance(results: &GradeResults) -> bool {
    let senders = results.submissions.iter().map(|graded| sender(graded).map(|it| (it.name, it.id, it.attachment)));
    let senders: BTreeSet<_> = senders.collect();
    results.submissions.len() > 1 && senders.len() == 1 && matches!(senders.first(), Some(Some((_, _, Some(_)))))
}

/// An override was given for the other file, and so does not hold for this one.
fn absorb(kept: &mut Entries, other: &Entries, (from, to): (&str, &str), scheme: &Scheme, warnings: &mut Warnings) {
    for entry in other.list() {
        let own = kept.list().find(|own| own.field() == entry.field());
        match (own, &entry) {
            (Some(own), _) if own.includes(&entry) => {}
            (Some(Entry::Comment(own)), Entry::Comment(more)) => kept.set(Entry::Comment(format!("{own}\n{more}"))),
            (None, _) if !scheme.is_override(&entry) => kept.set(entry),
            _ => warnings.add(
                "entries for another of a student's files, which are left out; enter any that still holds with --manual",
                format!("{to}: {entry}, given for {from}"),
            ),
        }
    }
}

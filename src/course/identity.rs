//! Knows a student again under the name that they had in an earlier download.

use std::collections::{BTreeSet, HashMap};

use super::migrate;
use crate::results::{Delivery, GradeResults, Graded, Sender, Site, Verdict};

/// What the latest runs say of each student.
#[derive(Clone, Default)]
pub struct Latest {
    names: BTreeSet<String>,
    by_identity: HashMap<(Site, Identity), BTreeSet<String>>,
    /// By name: the code, and the verdict on each maze.
    outcomes: HashMap<String, (String, HashMap<String, Verdict>)>,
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

    /// Takes runs newest first, and gives each the names that the later ones have.
    pub fn unite(&mut self, older: &mut GradeResults) {
        let mut taken: BTreeSet<_> = older.names().into_iter().chain(older.set_aside.keys().cloned()).collect();
        let mut renamed = HashMap::new();
        for graded in &mut older.submissions {
            if let Some(name) = self.name_for(graded).filter(|name| taken.insert(name.clone())) {
                graded.entries.former_names.insert(graded.name.clone());
                renamed.insert(std::mem::replace(&mut graded.name, name.clone()), name);
            }
        }
        for graded in older.record.iter_mut().flat_map(|record| &mut record.other_attempts) {
            renamed.get(&graded.name).into_iter().for_each(|name| graded.name.clone_from(name));
        }
        for Graded { name, code, cases, delivery, .. } in &mut older.submissions {
            self.note(name, delivery);
            match self.outcomes.get(name) {
                Some((later, verdicts)) if code.is_empty() => *code = migrate::guess_code(cases, later, verdicts),
                None if !code.is_empty() => {
                    let verdicts = cases.iter().map(|run| (run.hash.clone(), run.verdict)).collect();
                    self.outcomes.insert(name.clone(), (code.clone(), verdicts));
                }
                _ => {}
            }
        }
    }

    fn name_for(&self, Graded { name, delivery, .. }: &Graded) -> Option<String> {
        let names = identities(delivery.sender.as_ref()?).find_map(|identity| self.by_identity.get(&identity))?;
        names.first().filter(|_| names.len() == 1 && !self.names.contains(name)).cloned()
    }
}

#[derive(Clone, PartialEq, Eq, Hash)]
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

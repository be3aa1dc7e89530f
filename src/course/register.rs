//! A roster's students and teams, found by whatever they are called. Only a whole id or a whole name counts.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::student::{Student, lower};
use super::table::key;

/// Indexes into `Register::students`.
pub type Students = BTreeSet<usize>;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum By {
    Name,
    Login,
    Id,
    Github,
    CanvasId,
    Participant,
}

pub struct Register {
    pub students: Vec<Student>,
    index: HashMap<By, HashMap<String, Students>>,
    /// By the key of the team's name, and then by the name.
    teams: HashMap<String, BTreeMap<String, Students>>,
    /// Set if the teams were given for this assignment, and so one member may hand in for all.
    shares_work: bool,
}

impl Register {
    pub fn new(students: Vec<Student>) -> Self {
        let mut index: HashMap<_, HashMap<_, Students>> = HashMap::new();
        for (at, student) in students.iter().enumerate() {
            for (by, texts) in [
                (By::Name, &student.names[..]),
                (By::Login, &student.logins),
                (By::Id, &student.ids),
                (By::Github, student.github.as_slice()),
                (By::CanvasId, student.canvas_id.as_slice()),
                (By::Participant, student.participant.as_slice()),
            ] {
                for text in texts {
                    index.entry(by).or_default().entry(text.clone()).or_default().insert(at);
                }
            }
        }
        let mut register = Self { students, index, teams: HashMap::new(), shares_work: false };
        register.index_teams();
        register
    }

    /// These take the place of any teams that the roster gave.
    pub fn set_teams(&mut self, mut teams: HashMap<usize, String>) {
        self.students.iter_mut().enumerate().for_each(|(at, student)| student.team = teams.remove(&at));
        self.shares_work = true;
        self.index_teams();
    }

    fn index_teams(&mut self) {
        self.teams.clear();
        for (at, team) in
            self.students.iter().enumerate().filter_map(|(at, student)| Some((at, student.team.as_ref()?)))
        {
            self.teams.entry(key(team)).or_default().entry(lower(team)).or_default().insert(at);
        }
    }

    pub fn has(&self, by: By) -> bool {
        self.index.contains_key(&by)
    }

    pub fn find(&self, by: By, text: &str) -> Students {
        let text = if by == By::Name { key(text) } else { lower(text) };
        self.index.get(&by).and_then(|index| index.get(&text)).cloned().unwrap_or_default()
    }

    pub fn called(&self, text: &str) -> Students {
        [By::Name, By::Login, By::Id].into_iter().flat_map(|by| self.find(by, text)).collect()
    }

    /// Sites drop a name's punctuation, so `Team 1.1` and `Team 11` may both be meant.
    pub fn teams_called(&self, text: &str) -> Vec<&Students> {
        let alike = self.teams.get(&key(text));
        let exact = alike.and_then(|teams| teams.get(&lower(text)));
        exact.map_or_else(|| alike.into_iter().flat_map(BTreeMap::values).collect(), |team| vec![team])
    }

    /// Those who get the mark for work that came under this student's name.
    pub fn sharing_with(&self, student: usize) -> Students {
        let team = self.students[student].team.as_ref().filter(|_| self.shares_work);
        team.map_or_else(|| [student].into(), |team| self.teams_called(team).into_iter().flatten().copied().collect())
    }
}

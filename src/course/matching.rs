//! Finds the students whose work a submission is. Whatever is in doubt matches nobody.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::label::Label;
use super::register::{By, Register, Students};
use crate::pattern::pattern;
use crate::results::{Sender, Site};

#[derive(Clone, Debug, PartialEq)]
pub enum Match {
    /// One student, or a team.
    Found(Students),
    Nobody,
    Several,
    /// Its id is this student's, and the name beside the id is not.
    Disagrees(usize),
}

/// A match for each submission, given by its name and, if it came in a download, its sender.
pub fn find(register: &Register, submissions: &[(&str, Option<&Sender>)]) -> Vec<Match> {
    // A submission that came with no sender may still have a site's name.
    let senders = |&(name, sender): &(&str, Option<&Sender>)| -> Vec<_> {
        sender.map_or_else(
            || Label::readings(name).into_iter().map(|label| label.sender).collect(),
            |it| vec![it.clone()],
        )
    };
    let senders: Vec<_> = submissions.iter().map(senders).collect();
    let of_site = |site| senders.iter().flatten().filter(move |sender| sender.site == site).map(|it| it.name.as_str());
    let mut matcher = Matcher { register, assignment: None };
    matcher.assignment = matcher.shared_start(Site::Blackboard, '_', &of_site(Site::Blackboard).collect());

    let mut matches: Vec<_> =
        submissions.iter().zip(&senders).map(|((name, _), senders)| matcher.submission(name, senders)).collect();
    if register.has(By::Github) {
        // Repositories that were given without the folder around them.
        let is_left = |at: &usize| matches[*at] == Match::Nobody && senders[*at].is_empty();
        let left: Vec<_> = (0..matches.len()).filter(is_left).collect();
        let slug = matcher.shared_start(Site::Classroom, '-', &left.iter().map(|&at| submissions[at].0).collect());
        for (at, login) in left.into_iter().filter_map(|at| Some((at, submissions[at].0.strip_prefix(slug?)?))) {
            matches[at] = matcher.login(Site::Classroom, login);
        }
    }
    // A student's second repository ends in `-1`. Either may hold the work, so both are theirs and neither counts.
    let by_name: HashMap<_, _> =
        submissions.iter().zip(matches.clone()).map(|((name, _), found)| (*name, found)).collect();
    for (((name, _), senders), found) in submissions.iter().zip(&senders).zip(&mut matches) {
        let is_repository = senders.iter().any(|it| it.site == Site::Classroom) || register.has(By::Github);
        let first = pattern!(r"^(.+)-\d{1,2}$").captures(name).and_then(|parts| by_name.get(&parts[1]));
        if let (Match::Nobody, true, Some(first @ Match::Found(_))) = (&found, is_repository, first) {
            *found = first.clone();
        }
    }
    matches
}

struct Matcher<'a> {
    register: &'a Register,
    /// What Blackboard put before each login.
    assignment: Option<&'a str>,
}

impl Matcher<'_> {
    fn submission(&self, name: &str, senders: &[Sender]) -> Match {
        let by_name = self.one_or_team(self.register.called(name), name);
        let by_sender = senders.iter().map(|sender| self.sender(sender));
        let by_sender = by_sender.min_by_key(|found| (!matches!(found, Match::Found(_)), *found == Match::Nobody));
        match (by_name, by_sender.unwrap_or(Match::Nobody)) {
            (found, Match::Nobody) | (Match::Nobody, found) => found,
            (one, other) if one == other => one,
            _ => Match::Several,
        }
    }

    fn sender(&self, Sender { site, name, id, .. }: &Sender) -> Match {
        let numbered = |by| id.as_ref().filter(|_| self.register.has(by)).map(|id| (self.register.find(by, id), id));
        let (owners, id) = match site {
            Site::Canvas => numbered(By::CanvasId),
            Site::Moodle => numbered(By::Participant),
            // Its numbers are internal ones, which the roster does not hold.
            Site::Brightspace => None,
            Site::Blackboard | Site::Classroom => {
                let login = id.as_deref().or_else(|| name.strip_prefix(self.assignment?));
                return login.map_or(Match::Nobody, |login| self.login(*site, login));
            }
        }
        .unzip();
        let (Some(owners), Some(id)) = (owners, id) else {
            return self.one_or_team(self.register.find(By::Name, name), name);
        };
        let agreeing = owners.iter().copied().filter(|&at| self.register.students[at].agrees_with(name, id));
        match (self.one_or_team(agreeing.collect(), name), owners.first()) {
            // Canvas gives a team the id of a member. Moodle gives it a number that is no participant's.
            (Match::Found(team), Some(owner)) if *site == Site::Canvas && team.is_disjoint(&owners) => {
                Match::Disagrees(*owner)
            }
            (Match::Nobody, Some(_)) if !self.register.called(name).is_empty() => Match::Several,
            (Match::Nobody, Some(owner)) => Match::Disagrees(*owner),
            (found, _) => found,
        }
    }

    fn login(&self, site: Site, login: &str) -> Match {
        let by = if site == Site::Classroom && self.register.has(By::Github) { By::Github } else { By::Login };
        self.one_or_team(self.register.find(by, login), login)
    }

    /// `students` are those whom `name` fits. It may fit a team as well.
    fn one_or_team(&self, students: Students, name: &str) -> Match {
        match (&self.register.teams_called(name)[..], students.first()) {
            ([], None) => Match::Nobody,
            ([], Some(&student)) if students.len() == 1 => Match::Found(self.register.sharing_with(student)),
            ([team], _) if students.is_subset(team) => Match::Found((*team).clone()),
            _ => Match::Several,
        }
    }

    /// The assignment's name with the `joint` after it, where both it and the logins may hold that sign.
    /// It is the start that most names have, and that leaves the most logins.
    fn shared_start<'n>(&self, site: Site, joint: char, names: &BTreeSet<&'n str>) -> Option<&'n str> {
        let mut starts: BTreeMap<&str, (usize, usize)> = BTreeMap::new();
        for name in names {
            for (start, login) in name.match_indices(joint).map(|(at, _)| name.split_at(at + 1)) {
                let (uses, logins) = starts.entry(start).or_default();
                *uses += 1;
                *logins += usize::from(self.login(site, login) != Match::Nobody);
            }
        }
        // With one name to go by, the end of a stranger's login could pass for a student's.
        let is_safe = |start: &str, uses| uses > 1 || start.matches(joint).count() == 1;
        starts.retain(|start, &mut (uses, _)| 2 * uses > names.len() && is_safe(start, uses));
        starts.into_iter().min_by_key(|&(start, (_, logins))| (!logins, start.len())).map(|(start, _)| start)
    }
}

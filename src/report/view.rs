//! Who may see what. A format is given one of these views, so it cannot leak what its readers must not have.

use std::cmp::Reverse;

use tiny_sort::stable::sort_by_key;

use crate::results::{
    Adjust, Doubt, GradeResults, Graded, Marks, Outcome, Ranked, Reason, Run, Smallest, Suggestion, Total,
};

/// A submission as its author may see it: no hidden case, and no note for markers.
pub struct StudentView<'a> {
    pub name: &'a str,
    /// The latest run did not finish it, so all this is from before.
    pub earlier: bool,
    /// How it was handed in: late, as one of several attempts, by a team.
    pub remarks: Vec<String>,
    pub total: Total,
    pub criteria: &'a [Marks],
    pub comment: &'a str,
    pub adjust: Option<Adjust>,
    /// Why a person has yet to look at it.
    pub waiting: Vec<&'static str>,
    /// Why it was run on no maze at all.
    pub unrun: Option<&'a str>,
    pub open: Vec<&'a Run>,
    /// What each hidden case came to, without the kind of mistake.
    pub hidden: Vec<Outcome>,
    /// The main one first.
    pub mistakes: Vec<Shown<'a>>,
    pub smallest: Option<&'a Smallest>,
    pub how: &'a [String],
    pub learned: &'a [String],
    pub repairs: &'a [String],
    pub build_log: &'a str,
}

/// A mistake, with the open case that shows it best if there is one.
#[derive(Clone, Copy)]
pub struct Shown<'a> {
    pub outcome: Outcome,
    pub example: Option<&'a Run>,
}

impl<'a> StudentView<'a> {
    pub fn new(graded: &'a Graded) -> Self {
        let (hidden, open): (Vec<_>, Vec<_>) = graded.cases.iter().partition(|run| run.hidden);
        let mut mistakes: Vec<Shown> = Vec::new();
        for Ranked { outcome, example, .. } in graded.mistakes() {
            let example = Some(&graded.cases[example]).filter(|run| !run.hidden);
            let outcome = if example.is_some() { outcome } else { outcome.broadly() };
            if mistakes.iter().all(|shown| shown.outcome != outcome) {
                mistakes.push(Shown { outcome, example });
            }
        }
        let mut waiting: Vec<_> = graded.open_doubts().map(|doubt| for_its_author(doubt.reason)).collect();
        waiting.sort_unstable();
        waiting.dedup();
        // Every case then has the same note, which is about the submission and not the case.
        let is_unrun = graded.cases.iter().all(Run::is_unrun);
        Self {
            name: &graded.name,
            earlier: graded.earlier,
            remarks: graded.delivery.remarks(),
            total: graded.total(),
            criteria: &graded.criteria,
            comment: &graded.entries.comment,
            adjust: graded.entries.adjust,
            waiting,
            unrun: graded.cases.first().filter(|_| is_unrun).map(Run::headline),
            smallest: graded.smallest.as_ref().filter(|smallest| {
                open.iter().any(|run| run.name == smallest.from && run.outcome() != Outcome::Correct)
            }),
            hidden: hidden.iter().map(|run| run.outcome().broadly()).collect(),
            open,
            mistakes,
            how: &graded.how,
            learned: &graded.learned,
            repairs: &graded.repairs,
            build_log: &graded.build_log,
        }
    }

    /// The open cases' and then the hidden ones'.
    pub fn outcomes(&self) -> impl Iterator<Item = Outcome> + Clone {
        self.open.iter().map(|run| run.outcome()).chain(self.hidden.iter().copied())
    }

    /// Its main mistake, if it has one.
    pub fn standing(&self) -> Outcome {
        let without_mistakes = if self.outcomes().next().is_some() { Outcome::Correct } else { Outcome::NeedsReview };
        self.mistakes.first().map_or(without_mistakes, |main| main.outcome)
    }
}

fn for_its_author(reason: Reason) -> &'static str {
    match reason {
        Reason::NotUnpacked => "your files could not be unpacked",
        Reason::NoProgram => "no program was found among your files",
        Reason::NotBuilt => "your program did not build here",
        Reason::Unanswered => "your program gave no answer on any maze",
        Reason::Unreadable => "some of your program's answers could not be read for certain",
        Reason::Unproved => "we could not be sure that your program got our mazes and that we read it rightly",
        Reason::Unsteady => "your program gave different answers to the same maze",
        Reason::SeveralPrograms => "your files hold several programs",
        Reason::Overflow => "your program's call stack overflows in a very long corridor",
        _ => "running your program did not settle everything",
    }
}

/// A class, for a log or a page that may reach students: no hidden case, but with the reasons for review.
pub struct ClassView<'a> {
    pub members: Vec<Member<'a>>,
    pub partial: bool,
    pub unfinished: &'a [String],
    pub errors: &'a [String],
    /// A setting that would explain the failures of most of the class, and of how many.
    pub suggestion: Option<(&'a Suggestion, usize)>,
}

pub struct Member<'a> {
    pub student: StudentView<'a>,
    pub review: &'a [String],
    /// A maze of ours that it fails, though it passes the instructor's.
    pub beyond_cases: Option<&'a Smallest>,
}

impl<'a> ClassView<'a> {
    pub fn new(results: &'a GradeResults) -> Self {
        let member = |graded: &'a Graded| Member {
            student: StudentView::new(graded),
            review: &graded.review,
            beyond_cases: graded.beyond_cases.as_ref(),
        };
        let mut suggested = Vec::from_iter(results.submissions.iter().filter_map(|graded| graded.suggestion.as_ref()));
        suggested.sort_unstable();
        let mut alike = suggested.chunk_by(PartialEq::eq).map(|alike| (alike[0], alike.len()));
        Self {
            suggestion: alike.find(|&(_, number)| number > 1 && 2 * number > results.submissions.len()),
            members: results.submissions.iter().map(member).collect(),
            partial: results.partial,
            unfinished: &results.unfinished,
            errors: &results.errors,
        }
    }

    pub fn students(&self) -> impl Iterator<Item = &StudentView<'a>> + Clone {
        self.members.iter().map(|member| &member.student)
    }

    /// Each diagnosis with all who have it, the commonest first. A student has one at most.
    pub fn by_mistake(&self) -> Vec<(Outcome, Vec<&StudentView<'a>>)> {
        let mut groups: Vec<(Outcome, Vec<_>)> = Vec::new();
        for student in
            self.students().filter(|student| ![Outcome::Correct, Outcome::Marked].contains(&student.standing()))
        {
            match groups.iter_mut().find(|(other, _)| *other == student.standing()) {
                Some((_, students)) => students.push(student),
                None => groups.push((student.standing(), vec![student])),
            }
        }
        sort_by_key(&mut groups, |(outcome, students)| (Reverse(students.len()), outcome.name()));
        groups
    }
}

/// A submission as markers see it.
pub struct StaffView<'a> {
    pub student: StudentView<'a>,
    /// With its hidden cases, its pointers and all that was entered.
    pub graded: &'a Graded,
    /// With the kinds that only hidden cases show.
    pub mistakes: Vec<Ranked>,
    /// Those that are still open.
    pub doubts: Vec<&'a Doubt>,
}

impl<'a> StaffView<'a> {
    pub fn new(graded: &'a Graded) -> Self {
        let (mistakes, doubts) = (graded.mistakes(), graded.open_doubts().collect());
        Self { student: StudentView::new(graded), graded, mistakes, doubts }
    }
}

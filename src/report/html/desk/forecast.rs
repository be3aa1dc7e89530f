//! What the runs would earn under each answer to a student's doubts, so that the desk needs no formula of its own.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use crate::mark::{Scheme, mark};
use crate::results::{Decision, Doubt, Entries, Entry, Field, Graded, Marks, Ruling, Run, Subject};

/// With more subjects than this, each answer is worked out alone, and not in every combination.
const MAX_COMBINED: usize = 4;
const ANSWERS: [Option<Decision>; 3] = [None, Some(Decision::Correct), Some(Decision::Wrong)];

/// One answer for each subject.
type Answers = Vec<Option<Decision>>;

/// `held` are the entries that the desk shows as the results'. It is null if there is nothing to answer.
pub fn forecast(graded: &Graded, held: &[Entry], scheme: &Scheme) -> Value {
    let rulings = || held.iter().filter_map(|entry| if let Entry::Verdict(it) = entry { Some(it) } else { None });
    let subjects = subjects(graded, rulings());
    if subjects.is_empty() {
        return Value::Null;
    }
    let now: Answers = subjects.iter().map(|on| rulings().find(|it| it.on == *on).map(|it| it.verdict)).collect();
    let mut trial = graded.clone();
    let work_out = |answers: Answers| {
        let mut verdicts = graded.entries.verdicts.clone();
        for ((on, answer), _) in subjects.iter().zip(&answers).zip(&now).filter(|((_, new), old)| new != old) {
            verdicts.retain(|ruling| ruling.on != *on);
            verdicts.extend(answer.map(|verdict| Ruling { on: on.clone(), verdict, mazes: None }));
        }
        trial.entries = Entries { verdicts, ..Entries::default() };
        mark(&mut trial, scheme);
        let judged = |it: &Marks| it.marks.map_or_else(|| json!(it.range), Value::from);
        (answers.iter().map(initial).collect::<String>(), trial.criteria.iter().map(judged).collect::<Value>())
    };
    let marks: BTreeMap<_, _> = variations(&now).into_iter().map(work_out).collect();
    let field = |on: Subject| {
        let (kind, on) = Field::Verdict(on).key();
        json!({ "kind": kind, "on": on })
    };
    json!({ "fields": subjects.into_iter().map(field).collect::<Value>(), "marks": marks })
}

/// The open doubts with their open cases, and the doubts that a verdict has answered.
fn subjects<'a>(graded: &Graded, rulings: impl Iterator<Item = &'a Ruling>) -> Vec<Subject> {
    let answered = rulings.map(|ruling| ruling.on.clone()).filter(|on| !matches!(on, Subject::Case(_)));
    let mut subjects: Vec<_> = answered.collect();
    for doubt in graded.open_doubts() {
        let cases = open_cases(doubt, graded).map(|run| Subject::Case(run.name.clone()));
        for subject in cases.chain([Subject::Doubt(doubt.reason)]) {
            if !subjects.contains(&subject) {
                subjects.push(subject);
            }
        }
    }
    subjects
}

pub fn open_cases<'a>(doubt: &Doubt, graded: &'a Graded) -> impl Iterator<Item = &'a Run> {
    graded.cases.iter().filter(|run| doubt.cases.contains(&run.name) && run.settled.is_none())
}

fn variations(now: &Answers) -> Vec<Answers> {
    let changed =
        |answers: &Answers, at: usize| ANSWERS.map(|answer| [&answers[..at], &[answer], &answers[at + 1..]].concat());
    if now.len() > MAX_COMBINED {
        return (0..now.len()).flat_map(|at| changed(now, at)).collect();
    }
    (0..now.len()).fold(vec![now.clone()], |all, at| all.iter().flat_map(|answers| changed(answers, at)).collect())
}

fn initial(answer: &Option<Decision>) -> char {
    match answer {
        None => '-',
        Some(Decision::Correct) => 'c',
        Some(Decision::Wrong) => 'w',
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_few_answers_are_worked_out_in_every_combination_and_many_one_at_a_time() {
        let names = |count| {
            let mut now = vec![None; count];
            now[0] = Some(super::Decision::Wrong);
            let name = |answers: super::Answers| answers.iter().map(super::initial).collect::<String>();
            std::collections::BTreeSet::from_iter(super::variations(&now).into_iter().map(name))
        };
        assert_eq!(names(4).len(), 81);
        assert_eq!(
            Vec::from_iter(names(5)).join(" "),
            "----- c---- w---- w---c w---w w--c- w--w- w-c-- w-w-- wc--- ww---"
        );
    }
}

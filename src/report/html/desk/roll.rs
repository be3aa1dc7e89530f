//! What the desk's script needs of the whole class at once. `roll.js` has its types.

use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::evidence::found;
use super::forecast::{forecast, open_cases};
use crate::mark::{Scheme, outgrown};
use crate::report::view::StaffView;
use crate::results::{
    Basis, Doubt, Entries, Entry, Event, Field, GradeResults, Graded, Marks, RubricItem, Subject, maze_id, visible,
};

/// Each case's maze, by name.
type Mazes<'a> = BTreeMap<&'a str, &'a str>;

/// Those of the cases that the whole class gets, which are then not repeated for each student.
pub fn common_mazes(results: &GradeResults) -> Mazes<'_> {
    results.runs().filter(|run| run.origin.is_given()).map(|run| (run.name.as_str(), maze_id(run))).collect()
}

pub fn class(results: &GradeResults, id: &str, mazes: &Mazes, students: Vec<Value>) -> Value {
    let scheme = Scheme::of(results);
    let zero = |item: &RubricItem| Entry::Marks { criterion: item.name.clone(), marks: 0.0 };
    let is_gate = |item: &RubricItem| item.manual && scheme.is_override(&zero(item));
    let mut shut = Entries::default();
    scheme.rubric.iter().filter(|item| is_gate(item)).for_each(|item| shut.set(zero(item)));
    let criterion = |item @ RubricItem { name, out_of, manual, bonus, .. }: &RubricItem| {
        let (gate, gated) = (is_gate(item), scheme.is_forfeit(name, &shut));
        json!({ "name": name, "outOf": out_of, "manual": manual, "bonus": bonus, "gate": gate, "gated": gated })
    };
    let out_of = results.submissions.first().map_or(0.0, |graded| graded.out_of);
    let rubric: Vec<_> = scheme.rubric.iter().map(criterion).collect();
    let handout = results.handout;
    json!({ "id": id, "handout": handout, "outOf": out_of, "rubric": rubric, "mazes": mazes, "students": students })
}

pub fn student(view: &StaffView, page: &str, common: &Mazes, scheme: &Scheme) -> Value {
    let StaffView { student, graded, mistakes, .. } = view;
    let shown = |texts: &[String]| texts.iter().map(|text| visible(text)).collect::<Vec<_>>();
    let by_runs = |marks: &Marks| if marks.basis == Basis::Runs { marks.marks } else { marks.judged };
    let members = graded.delivery.students.iter().filter(|member| **member != graded.name);
    let Graded { entries, cases, .. } = graded;
    let mazes = cases.iter().map(|run| (run.name.as_str(), maze_id(run)));
    let is_outgrown = |entry: &Entry| outgrown(graded).any(|ruling| entry.field() == Field::Verdict(ruling.on.clone()));
    let held: Vec<_> = entries.list().filter(|entry| !is_outgrown(entry)).collect();
    let doubts =
        graded.doubts.iter().enumerate().map(|(index, it)| doubt(it, !graded.answered.contains(&index), graded));
    json!({
        "name": graded.name,
        "shown": visible(&graded.name),
        "section": visible(graded.delivery.section.as_deref().unwrap_or_default()),
        "remarks": shown(&members.chain(&student.remarks).cloned().collect::<Vec<_>>()),
        "code": graded.code,
        "page": page,
        "judged": graded.criteria.iter().map(by_runs).collect::<Vec<_>>(),
        "penalty": entries.adjust.filter(|_| entries.adjust_by_rule).map(String::from).unwrap_or_default(),
        "mazes": mazes.filter(|(name, maze)| common.get(name) != Some(maze)).collect::<Mazes>(),
        "held": held.iter().map(entry).collect::<Vec<_>>(),
        "replaced": entries.replaced.iter().map(entry).collect::<Vec<_>>(),
        "merged": entries.history.iter().filter_map(merged).collect::<Vec<_>>(),
        "mistakes": mistakes.iter().map(|mistake| mistake.outcome.name()).collect::<Vec<_>>(),
        "found": found(&graded.pointers, scheme),
        "doubts": doubts.collect::<Vec<_>>(),
        "forecast": forecast(graded, &held, scheme),
    })
}

fn entry(entry: &Entry) -> Value {
    let (kind, on) = entry.field().key();
    json!({ "kind": kind, "on": on, "text": entry.text() })
}

fn merged(event: &Event) -> Option<Value> {
    let ((kind, on), stamp) = (event.change.field().key(), event.stamp.as_ref()?);
    Some(json!({ "kind": kind, "on": on, "text": event.said(), "by": stamp.by, "at": stamp.at }))
}

fn doubt(doubt: &Doubt, is_open: bool, graded: &Graded) -> Value {
    let cases: Vec<_> = open_cases(doubt, graded).map(|run| &run.name).collect();
    let mazes = Subject::Doubt(doubt.reason).mazes(&graded.cases, &graded.doubts);
    let question = visible(&doubt.question);
    json!({ "reason": doubt.reason, "question": question, "isOpen": is_open, "cases": cases, "mazes": mazes })
}

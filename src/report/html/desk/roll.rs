//! What the desk's script needs of the whole class at once. `roll.js` has its types.

use serde_json::{Value, json};

use crate::mark::Scheme;
use crate::report::view::StaffView;
use crate::results::{
    Basis, Doubt, Entries, Entry, GradeResults, Graded, Marks, RubricItem, Ruling, Run, Subject, visible,
};

pub fn class(results: &GradeResults, students: Vec<Value>) -> Value {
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
    json!({ "handout": results.handout, "outOf": out_of, "rubric": rubric, "students": students })
}

pub fn student(StaffView { student, graded, mistakes, doubts }: &StaffView, page: &str) -> Value {
    let shown = |texts: &[String]| texts.iter().map(|text| visible(text)).collect::<Vec<_>>();
    let by_runs = |marks: &Marks| if marks.basis == Basis::Runs { marks.marks } else { marks.judged };
    let members = graded.delivery.students.iter().filter(|member| **member != graded.name);
    json!({
        "name": graded.name,
        "shown": visible(&graded.name),
        "section": visible(graded.delivery.section.as_deref().unwrap_or_default()),
        "remarks": shown(&members.chain(&student.remarks).cloned().collect::<Vec<_>>()),
        "code": graded.code,
        "page": page,
        "judged": graded.criteria.iter().map(by_runs).collect::<Vec<_>>(),
        "held": graded.entries.list().map(entry).collect::<Vec<_>>(),
        "mistakes": mistakes.iter().map(|mistake| mistake.outcome.name()).collect::<Vec<_>>(),
        "doubts": doubts.iter().map(|open| doubt(open, graded)).collect::<Vec<_>>(),
    })
}

fn entry(entry: Entry) -> Value {
    let (kind, on, text) = match entry {
        Entry::Marks { criterion, marks } => ("marks", criterion.to_string(), marks.to_string()),
        Entry::Comment(comment) => ("comment", String::new(), comment),
        Entry::Adjust(adjust) => ("adjust", String::new(), adjust.to_string()),
        Entry::Verdict(Ruling { on, verdict }) => match on {
            Subject::Case(name) => ("case", name, verdict.to_string()),
            Subject::Doubt(reason) => ("doubt", reason.to_string(), verdict.to_string()),
            Subject::AllDoubts => ("doubt", String::new(), verdict.to_string()),
        },
    };
    json!({ "kind": kind, "on": on, "text": text })
}

fn doubt(doubt: &Doubt, graded: &Graded) -> Value {
    let is_open = |run: &&Run| doubt.cases.contains(&run.name) && run.settled.is_none();
    let cases: Vec<_> = graded.cases.iter().filter(is_open).map(|run| &run.name).collect();
    json!({ "reason": doubt.reason, "question": visible(&doubt.question), "cases": cases })
}

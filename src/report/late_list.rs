//! Who was late, and what it has cost each of them.

use crate::results::{GradeResults, Graded, Site};

pub fn text(results: &GradeResults) -> Option<String> {
    let late: Vec<_> = results.submissions.iter().filter(|graded| graded.delivery.late.is_some()).collect();
    let is_from_canvas = |graded: &Graded| graded.delivery.sender.as_ref().is_some_and(|it| it.site == Site::Canvas);
    let line = |graded @ Graded { name, delivery, entries, .. }: &Graded| {
        let cost = match (entries.adjust, entries.adjust_by_rule) {
            (Some(adjust), true) if is_from_canvas(graded) => {
                format!("{adjust} by the rule, for one day, since Canvas does not say how many")
            }
            (Some(adjust), true) => format!("{adjust} by the rule"),
            (Some(adjust), false) if adjust.size() < 0.0 => format!("{adjust} entered by a person"),
            (Some(adjust), false) => format!("not penalised, since a person entered {adjust}"),
            (None, _) => "not penalised".into(),
        };
        let who = if delivery.students.is_empty() { name.clone() } else { delivery.students.join("; ") };
        format!("\n  {who}: {}, {cost}", delivery.late.as_deref().unwrap_or_default())
    };
    (!late.is_empty()).then(|| format!("Late{}", late.iter().copied().map(line).collect::<String>()))
}

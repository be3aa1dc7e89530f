//! Where a student's marks went, as lines that add up to their total.

use tiny_sort::stable::sort_by_key;

use super::class::gist;
use super::view::StudentView;
use crate::results::{Basis, Loss, Marks, Outcome, count};

pub struct Line {
    /// Negative for a loss.
    pub marks: f64,
    /// Empty for the lines that are about the whole.
    pub criterion: String,
    pub words: String,
}

impl Line {
    pub fn signed(&self) -> String {
        if self.marks > 0.0 { format!("+{}", self.marks) } else { self.marks.to_string() }
    }
}

/// One sentence on the main thing that is wrong, if anything is for certain.
pub fn diagnosis(student: &StudentView) -> Option<String> {
    let main = student.mistakes.iter().find(|shown| shown.outcome.is_failure()).filter(|_| student.unrun.is_none())?;
    let cases = student.open.iter().filter(|run| run.outcome() == main.outcome).count();
    Some(match main.example {
        None => "Your program is not correct on a hidden case.".into(),
        Some(run) => {
            let (meaning, example) = (main.outcome.meaning(), gist(run).trim_end_matches('.'));
            let name = if matches!(main.outcome, Outcome::Mistake(_)) {
                format!(" ({})", main.outcome)
            } else {
                String::new()
            };
            format!("The main mistake{name}, on {}: {meaning}. On {}, {example}.", count(cases, "case"), run.name)
        }
    })
}

/// All the marks available, with any bonus.
pub fn possible(student: &StudentView) -> f64 {
    tidy(student.criteria.iter().map(|marks| marks.out_of).sum())
}

/// What takes `possible` to the student's marks.
pub fn lines(student: &StudentView) -> Vec<Line> {
    let mut lines: Vec<_> = student.criteria.iter().flat_map(of_criterion).collect();
    sort_by_key(&mut lines, |line| line.words == PENDING);
    let change = tidy(student.total.marks - possible(student) - lines.iter().map(|line| line.marks).sum::<f64>());
    let adjustment =
        |adjust| Line { marks: change, criterion: String::new(), words: format!("an adjustment of {adjust}") };
    lines.extend(student.adjust.map(adjustment));
    lines
}

const PENDING: &str = "not lost: a person has yet to decide";

pub fn of_criterion(Marks { name, marks, out_of, basis, losses, .. }: &Marks) -> Vec<Line> {
    let line = |lost: f64, words: String| Line { marks: tidy(-lost), criterion: name.to_string(), words };
    let mut lines: Vec<_> = losses.iter().map(|loss| line(loss.marks, words(loss))).collect();
    let rest = tidy(out_of - marks.unwrap_or(0.0) - losses.iter().map(|loss| loss.marks).sum::<f64>());
    let why = match (marks, basis) {
        (None, _) => PENDING,
        (_, Basis::NoGraph) => "without marks for graph, only the report counts",
        _ => "marked by a person",
    };
    lines.extend((rest > 0.0).then(|| line(rest, why.into())));
    lines
}

fn words(Loss { reason, cases, hidden, .. }: &Loss) -> String {
    let open = match &cases[..] {
        [] => None,
        [only] => Some(only.clone()),
        [first, others @ ..] => Some(format!("{first} and {}", count(others.len(), "other case"))),
    };
    let places: Vec<_> = open.into_iter().chain((*hidden > 0).then(|| count(*hidden, "hidden case"))).collect();
    if places.is_empty() { reason.clone() } else { format!("{reason}, on {}", places.join(", and on ")) }
}

fn tidy(marks: f64) -> f64 {
    (marks * 1e6).round() / 1e6 + 0.0
}

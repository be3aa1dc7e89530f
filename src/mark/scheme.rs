//! What a class is marked by: a rubric, and the handout's rule about the graph.

use crate::maze::Handout;
use crate::results::{Criterion, Entries, Entry, GradeResults, Kind, RubricItem};

/// The handout's rubric with `changes` applied. A new name is entered by a person, and 0 removes one.
pub fn rubric(kind: Kind, changes: &[(Criterion, f64)]) -> Vec<RubricItem> {
    let handout = Handout::original(kind);
    let item = |name: &Criterion, out_of, manual| RubricItem {
        name: name.clone(),
        out_of,
        manual,
        bonus: *name == Criterion::Bonus,
        groups: Vec::new(),
    };
    let defaults = [(handout.shown_by_running(), false), (handout.shown_by_reading(), true)].into_iter();
    let mut rubric: Vec<_> = defaults
        .flat_map(|(list, manual)| list.iter().map(move |(name, marks)| item(name, f64::from(*marks), manual)))
        .collect();
    for (name, out_of) in changes {
        match rubric.iter_mut().find(|item| item.name == *name) {
            Some(item) => item.out_of = *out_of,
            None => rubric.push(item(name, *out_of, true)),
        }
    }
    rubric.retain(|item| item.out_of > 0.0);
    rubric
}

#[derive(Clone)]
pub struct Scheme {
    pub handout: Handout,
    pub rubric: Vec<RubricItem>,
}

impl Scheme {
    pub fn of(results: &GradeResults) -> Self {
        Self { handout: results.handout_as_set(), rubric: results.rubric.clone() }
    }

    pub fn item(&self, criterion: &Criterion) -> Option<&RubricItem> {
        self.rubric.iter().find(|item| item.name == *criterion)
    }

    /// Without marks for the graph, a layered submission earns only those for its report.
    pub fn is_forfeit(&self, criterion: &Criterion, entries: &Entries) -> bool {
        *criterion != Criterion::Report && entries.entered.iter().any(|(name, &marks)| self.denies_graph(name, marks))
    }

    /// Whether an entry takes the place of the judge's word, and so holds only for the code that was judged.
    pub fn is_override(&self, entry: &Entry) -> bool {
        match entry {
            Entry::Marks { criterion, marks } => {
                self.item(criterion).is_some_and(|item| !item.manual) || self.denies_graph(criterion, *marks)
            }
            Entry::Verdict(_) => true,
            Entry::Comment(_) | Entry::Adjust(_) => false,
        }
    }

    pub fn is_required(&self, criterion: &Criterion) -> bool {
        self.handout.kind == Kind::Layered && *criterion == Criterion::Graph && self.item(criterion).is_some()
    }

    fn denies_graph(&self, criterion: &Criterion, marks: f64) -> bool {
        self.is_required(criterion) && marks == 0.0
    }
}

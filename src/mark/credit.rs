//! What one run does for each criterion.

use std::collections::BTreeMap;

use crate::judge::{Fact, Facts, FlatFacts, LayeredFacts};
use crate::results::{Credit, Criterion};

pub fn credit(facts: Facts) -> BTreeMap<Criterion, Credit> {
    match facts {
        Facts::Flat(facts) => flat(facts).into(),
        Facts::Layered(LayeredFacts { way_out, cost, shortest }) => {
            [(Criterion::Path, way_out), (Criterion::Estimate, cost), (Criterion::Optimal, shortest)]
                .map(|(criterion, fact)| (criterion, earned_by(fact)))
                .into()
        }
    }
}

fn flat(FlatFacts { search, ends, question, steps, result, reads_maze }: FlatFacts) -> [(Criterion, Credit); 6] {
    // A search that failed is charged to `solve` alone.
    let after_search = |fact| match search {
        Fact::True => earned_by(fact),
        Fact::False | Fact::Moot => Credit::Excused,
        Fact::Unknown => Credit::Pending,
    };
    let before_search = |fact| if fact == Fact::True { Credit::Earned } else { after_search(fact) };
    [
        (Criterion::Solve, earned_by(search)),
        (Criterion::Find, after_search(ends)),
        (Criterion::Question, before_search(question)),
        (Criterion::Steps, after_search(steps)),
        (Criterion::Result, after_search(result)),
        (Criterion::Bonus, before_search(reads_maze)),
    ]
}

fn earned_by(fact: Fact) -> Credit {
    match fact {
        Fact::True => Credit::Earned,
        Fact::False => Credit::Lost,
        Fact::Unknown => Credit::Pending,
        Fact::Moot => Credit::Excused,
    }
}

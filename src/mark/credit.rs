//! The one table of what a run does for each criterion.

use std::collections::BTreeMap;

use crate::judge::{Caveat, Fact, Facts, FlatFacts, LayeredFacts};
use crate::results::Credit::{self, Earned, Excused, Half, Lost, Pending};
use crate::results::Criterion::{self, Bonus, Estimate, Find, Optimal, Path, Question, Result, Solve, Steps};

/// Each caveat is applied in turn.
pub fn credit(facts: Facts, caveats: &[Caveat]) -> BTreeMap<Criterion, Credit> {
    let mut credit = match facts {
        Facts::Flat(facts) => flat(facts).into(),
        Facts::Layered(LayeredFacts { way_out, cost, shortest }) => {
            [(Path, earned_by(way_out)), (Estimate, earned_by(cost)), (Optimal, earned_by(shortest))].into()
        }
    };
    caveats.iter().for_each(|&caveat| heed(&mut credit, caveat));
    credit
}

pub fn heed(credit: &mut BTreeMap<Criterion, Credit>, caveat: Caveat) {
    credit.iter_mut().for_each(|(criterion, credit)| *credit = given(caveat, criterion, *credit));
}

fn flat(FlatFacts { search, ends, question, steps, result, reads_maze }: FlatFacts) -> [(Criterion, Credit); 6] {
    // A search that failed is charged to `solve` alone.
    let after_search = |fact| match search {
        Fact::True => earned_by(fact),
        Fact::Unknown => Pending,
        _ => Excused,
    };
    let before_search = |fact| if fact == Fact::True { Earned } else { after_search(fact) };
    [
        (Solve, earned_by(search)),
        (Find, after_search(ends)),
        (Question, before_search(question)),
        (Steps, after_search(steps)),
        (Result, after_search(result)),
        (Bonus, before_search(reads_maze)),
    ]
}

fn earned_by(fact: Fact) -> Credit {
    match fact {
        Fact::True => Earned,
        Fact::Mixed => Half,
        Fact::False | Fact::LeftOut => Lost,
        Fact::Unknown => Pending,
        Fact::Moot => Excused,
    }
}

fn given(caveat: Caveat, criterion: &Criterion, credit: Credit) -> Credit {
    match (caveat, criterion, credit) {
        (Caveat::Unproved, _, Half | Lost | Excused)
        | (Caveat::MayNotBeEarned, _, Earned | Half)
        | (Caveat::MayReadFiles, Bonus, _)
        | (Caveat::MayBeRecited, Solve | Find | Steps | Result, Earned)
        | (Caveat::EndsMayBeConstants, Find, _) => Pending,
        (Caveat::WantsOtherInput, _, Pending)
        | (Caveat::HardCoded, Bonus, _)
        | (Caveat::Recited, Solve | Find | Steps | Result | Bonus | Path | Estimate | Optimal, _)
        | (Caveat::Recited, Question, Pending | Excused) => Lost,
        // The search has been shown to work.
        (Caveat::EndsMayBeConstants, _, _) => Excused,
        _ => credit,
    }
}

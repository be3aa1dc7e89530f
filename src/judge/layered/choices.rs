//! The handout lets a path, an estimate and the best path be separate choices of a menu. This puts together what
//! they show, and names what the program leaves out.

use crate::judge::judgement::Fact::{LeftOut, Mixed, Moot, True, Unknown};
use crate::judge::judgement::{Facts, Judgement, LayeredFacts};
use crate::maze::Criterion;
use crate::results::{Finding, Mistake};

/// What the program says that a choice is for. Of several that are made in a row, the greatest counts.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Offered {
    Unsaid,
    Estimate,
    AnyPath,
    BestPath,
}

/// Another choice than the main one. One that says that it does nothing is left out.
#[derive(Clone, Copy)]
pub struct Choice<'a> {
    pub offered: Offered,
    /// One for each case, unless it did something that could not be read.
    pub judgements: Option<&'a [Judgement]>,
}

fn facts(judgement: &Judgement) -> LayeredFacts {
    if let Facts::Layered(facts) = judgement.facts { facts } else { LayeredFacts::all(Unknown) }
}

/// The main choice's judgement of each case, with what the others show.
pub fn combine(offered: Offered, main: &[Judgement], others: &[Choice], unasked: &[Criterion]) -> Vec<Judgement> {
    let is_unread =
        |wanted: &[Offered]| others.iter().any(|other| other.judgements.is_none() && wanted.contains(&other.offered));
    let is_not_shortest = |finding: &Finding| finding.kind == Mistake::NotShortest;
    // A path that is only meant to be some path is no mistake where it is longer, and earns nothing where it is not.
    let is_lesser = (offered == Offered::AnyPath || main.iter().any(|it| it.signs.is_lesser))
        && main.iter().flat_map(|it| &it.findings).any(is_not_shortest);
    let may_have_best = is_unread(&[Offered::BestPath, Offered::Unsaid]);
    let may_have_path = may_have_best || is_unread(&[Offered::AnyPath]);
    let may_have_cost = may_have_best || is_unread(&[Offered::Estimate]);

    let combined = |(index, judgement): (usize, &Judgement)| {
        let (mut judgement, mut own) = (judgement.clone(), facts(judgement));
        if is_lesser && own.way_out == True {
            judgement.findings.retain(|finding| !is_not_shortest(finding));
            own.shortest = LeftOut;
            own.cost = if matches!(own.cost, True | Moot | Unknown) && !judgement.signs.estimates {
                LeftOut
            } else {
                own.cost
            };
        }
        for all in others.iter().filter_map(|other| other.judgements) {
            let shown = facts(&all[index]);
            // The cost of some other path is no estimate of the best.
            if all.iter().all(|judgement| !judgement.signs.has_path) {
                let is_cost_wrong = judgement.findings.iter().any(|finding| finding.kind == Mistake::WrongCost);
                match shown.cost {
                    True => own.cost = if is_cost_wrong { Mixed } else { True },
                    Unknown if own.cost == LeftOut => own.cost = Unknown,
                    _ => {}
                }
            } else if shown.way_out == True {
                own.way_out = True;
            }
        }
        let mut left_out = Vec::new();
        for (fact, may_have, criterion, name) in [
            (&mut own.way_out, may_have_path, Criterion::Path, "a path"),
            (&mut own.cost, may_have_cost, Criterion::Estimate, "the best path's cost or an estimate of it"),
            (&mut own.shortest, may_have_best, Criterion::Optimal, "the best path"),
        ] {
            match *fact {
                LeftOut if unasked.contains(&criterion) => *fact = Moot,
                LeftOut if may_have => {
                    *fact = Unknown;
                    judgement.doubt.get_or_insert(format!("does it give {name}? One of its choices could not be read"));
                }
                LeftOut if criterion == Criterion::Optimal && left_out.first() == Some(&"a path") => {}
                LeftOut => left_out.push(name),
                _ => {}
            }
        }
        if !left_out.is_empty() {
            let message = format!("it does not give {}", left_out.join(", nor "));
            judgement.findings.push(Finding { kind: Mistake::LeftOut, message, printed: None });
        }
        Judgement { facts: Facts::Layered(own), ..judgement }
    };
    main.iter().enumerate().map(combined).collect()
}

//! Outputs are learned from, read, judged and given credit, with no process.

mod solver;
mod styles;
mod transcripts;

use std::collections::BTreeSet;

use crate::judge::Judgement;
use crate::maze::flat::Grid;
use crate::maze::{Handout, Maze};
use crate::read::Reading;
use crate::read::flat::Wording;
use crate::read::output::{Output, Phrases};
use crate::results::Credit;

const LESSONS: [&str; 3] = [
    include_str!("../../../grade/lessons/flat-1.txt"),
    include_str!("../../../grade/lessons/flat-2.txt"),
    include_str!("../../../grade/lessons/flat-3.txt"),
];

fn maze(text: &str) -> Grid {
    Maze::parse(text).unwrap().0.flat().unwrap().clone()
}

/// The lessons and the built-in cases.
fn mazes(handout: Handout) -> Vec<Grid> {
    let cases = handout.built_in_cases().iter().map(|(_, text)| *text);
    LESSONS.into_iter().chain(cases).map(|text| maze(text).under(handout)).collect()
}

fn learn(runs: &[(Grid, String)], phrases: &Phrases) -> Wording {
    let outputs: Vec<_> = runs.iter().map(|(_, text)| Output::new(text, true, phrases)).collect();
    let samples: Vec<_> = runs.iter().map(|(grid, _)| grid).zip(&outputs).collect();
    Wording::learn(runs[0].0.handout(), &samples, phrases)
}

/// Learns from all of one program's runs, and judges each.
fn judge_all(runs: &[(Grid, String)], phrases: &Phrases) -> Vec<Judgement> {
    let wording = learn(runs, phrases);
    let mazes: Vec<_> = runs.iter().map(|(grid, _)| Maze::Flat(grid.clone())).collect();
    let read = |at: usize| Reading::Flat(wording.read_output(&runs[at].0, Output::new(&runs[at].1, true, phrases)));
    crate::judge::diagnose(&Vec::from_iter(&mazes), read, &[])
}

/// The findings, and each criterion that is lost (`-steps`) or pending (`?steps`). Empty for full marks.
fn marks<'a>(judgements: impl IntoIterator<Item = &'a Judgement>) -> String {
    let (mut findings, mut criteria) = (BTreeSet::new(), BTreeSet::new());
    for judgement in judgements {
        findings.extend(judgement.findings.iter().map(|finding| finding.kind.name().to_owned()));
        criteria.extend(crate::mark::credit(judgement.facts, &[]).into_iter().filter_map(|(criterion, credit)| {
            match credit {
                Credit::Lost => Some(format!("-{criterion}")),
                Credit::Pending => Some(format!("?{criterion}")),
                _ => None,
            }
        }));
    }
    findings.into_iter().chain(criteria).collect::<Vec<_>>().join(" ")
}

/// All that a judgement says, for a failing test to show.
fn said(judgement: &Judgement) -> String {
    let messages = judgement.findings.iter().map(|finding| finding.message.clone());
    messages.chain(judgement.doubt.clone()).collect::<Vec<_>>().join("\n")
}

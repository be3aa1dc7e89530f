//! How much of a criterion each run stands for, and so how much of it the runs earn.

use super::settle;
use crate::cases::Globs;
use crate::results::{Credit, Criterion, Origin, RubricItem, Run};

/// The part of a criterion that the runs do not earn, by the index of the run that it is due to, if those that are
/// pending all turn out as `pending` says. `None` is for a part that no run had the chance to earn.
pub fn shortfalls(runs: &[Run], item: &RubricItem, pending: Credit) -> Vec<(Option<usize>, f64)> {
    let globs: Vec<_> = item.groups.iter().map(|group| Globs::new(std::slice::from_ref(&group.cases)).ok()).collect();
    let group_of = |run: &Run| globs.iter().position(|glob| glob.as_ref().is_some_and(|glob| glob.matches(&run.name)));
    let rest = 100.0 - item.groups.iter().map(|group| group.share).sum::<f64>();
    let named = item.groups.iter().enumerate().map(|(at, group)| (Some(at), group.share, group.all_or_nothing));
    let mut groups: Vec<_> = named
        .chain([(None, rest, false)])
        .map(|(at, share, is_whole)| {
            (share, is_whole, Vec::from_iter((0..runs.len()).filter(|&run| group_of(&runs[run]) == at)))
        })
        .collect();
    // A group's cases may have been dropped, and a hard-coded program has its own.
    groups.retain(|(.., members)| !members.is_empty());
    let all: f64 = groups.iter().map(|(share, ..)| share).sum();
    let of_group = |(share, is_whole, members): &(f64, bool, Vec<usize>)| {
        let parts = within(runs, members, &item.name, pending);
        let short: f64 = parts.iter().map(|(_, part)| part).sum();
        let scale =
            if all > 0.0 { share / all } else { 1.0 / groups.len() as f64 } / if *is_whole { short } else { 1.0 };
        parts.into_iter().map(move |(run, part)| (run, part * scale))
    };
    groups.iter().flat_map(of_group).collect()
}

/// Whether none of the mazes that have a way out tests a criterion. All of them then count for it.
pub fn is_never_tested<'a>(runs: impl Iterator<Item = (&'a [Criterion], bool)>, criterion: &Criterion) -> bool {
    !runs.into_iter().any(|(untested, solvable)| solvable && !untested.contains(criterion))
}

fn within(runs: &[Run], members: &[usize], criterion: &Criterion, pending: Credit) -> Vec<(Option<usize>, f64)> {
    let credit = |run: &Run, criterion| {
        Some(settle::credit(run, criterion)).filter(|&it| it != Credit::Pending).unwrap_or(pending)
    };
    let listed = members.iter().map(|&run| &runs[run]).filter(|run| run.origin != Origin::SecondMaze);
    let counts_all = is_never_tested(listed.map(|run| (&run.untested[..], run.solvable)), criterion);
    // A mistake on a maze that tests nothing still costs something: the first criterion that it spoils.
    let counts = |run: &Run| {
        let mut spoiled = MAIN_FIRST
            .iter()
            .filter(|it| run.credit.contains_key(it) && matches!(credit(run, it), Credit::Lost | Credit::Half));
        counts_all || !run.untested.contains(criterion) || spoiled.next() == Some(criterion)
    };
    let counted = members.iter().map(|&run| (run, credit(&runs[run], criterion)));
    let counted: Vec<_> = counted.filter(|&(run, credit)| credit != Credit::Excused && counts(&runs[run])).collect();
    let missing = |credit| match credit {
        Credit::Earned => 0.0,
        Credit::Half => 0.5,
        _ => 1.0,
    };
    let (solvable, blocked): (Vec<_>, Vec<_>) = counted.iter().copied().partition(|&(run, _)| runs[run].solvable);
    if counted.is_empty() || (solvable.is_empty() && members.iter().any(|&run| runs[run].solvable)) {
        return vec![(None, 1.0)];
    }
    // "No path" is believed only as far as the program finds the paths that there are, so each path that it
    // misses also takes its part of those answers.
    let believed: f64 = blocked.iter().map(|&(_, credit)| 1.0 - missing(credit)).sum();
    let weight = |run: usize| if runs[run].solvable { 1.0 + believed / solvable.len() as f64 } else { 1.0 };
    let parts = counted.iter().filter(|&&(_, credit)| credit != Credit::Earned);
    parts.map(|&(run, credit)| (Some(run), missing(credit) * weight(run) / counted.len() as f64)).collect()
}

/// Each handout's criteria, with those that the others rest on first.
const MAIN_FIRST: &[Criterion] = &[
    Criterion::Path,
    Criterion::Estimate,
    Criterion::Optimal,
    Criterion::Solve,
    Criterion::Steps,
    Criterion::Result,
    Criterion::Find,
];

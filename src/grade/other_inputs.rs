//! Tells a program that is right for another input than ours from one that is merely wrong, by giving it that input.

use anyhow::Result;

use super::cases::Case;
use super::examinee::{Examinee, RunMode};
use super::menu::Search;
use super::series::Series;
use crate::judge::{self, Progress};
use crate::maze::Handout;
use crate::process::Script;
use crate::process::script::MAZE;
use crate::results::Mistake;

/// A cause that accounts for every run, since the program is right on all the mazes once it is heeded.
pub struct Misreading {
    pub kind: Mistake,
    pub message: String,
}

/// Tries the original handout, and the sizes in each other order.
pub fn find(examinee: &mut Examinee, series: &Series) -> Result<Option<Misreading>> {
    let (class, handout) = (examinee.class, examinee.class.handout);
    if series.cases().all(|(_, judgement)| judgement.is_right()) {
        return Ok(None);
    }
    let is_right_on = |examinee: &mut Examinee, script, changed: &dyn Fn(&Case) -> Case| -> Result<bool> {
        let lessons: Vec<_> = class.lessons.iter().map(changed).collect();
        let cases: Vec<_> = series.cases().map(|(trial, _)| changed(trial.case)).collect();
        let series = Series::run(examinee, script, &lessons, &Vec::from_iter(&cases), None)?;
        Ok(series.judgements.iter().all(|judgement| judgement.is_right()))
    };
    if !handout.is_original() {
        let original = |case: &Case| case.under(Handout::original(handout.kind));
        let script = match judge::proof(series.judgements.iter()) {
            Ok(_) => Some(series.script.clone()),
            Err(_) => {
                let lesson = original(&class.lessons[0]);
                let search = Search::run(examinee, &lesson, RunMode::Probe)?;
                (search.best().progress == Progress::Right).then(|| search.best().dialogue.script())
            }
        };
        if script.map_or(Ok(false), |script| is_right_on(examinee, script, &original))? {
            return Ok(Some(for_original(handout)));
        }
    }
    // A program that follows a maze whose sides all differ has its sizes right.
    let lopsided = &class.generated[0];
    let follows = |examinee: &mut Examinee, case: &Case, script: &Script| -> Result<bool> {
        let trial = examinee.run(case, script, RunMode::Probe)?;
        Ok(examinee.judge(&trial, &series.wording).signs.is_control || examinee.judge_alone(&trial).signs.is_control)
    };
    if 2 * series.right_cases() > series.cases().count() || follows(examinee, lopsided, &series.script)? {
        return Ok(None);
    }
    // A key before the maze may have worked on the lesson only by standing in for a size.
    let from_maze = Script(series.script.0.iter().skip_while(|word| *word != MAZE).cloned().collect());
    let mut scripts = vec![series.script.clone()];
    scripts.extend(Some(from_maze).filter(|script| !script.0.is_empty() && *script != series.script));
    let names = handout.size_names();
    for (order, script) in
        other_orders(names.len()).flat_map(|order| scripts.iter().map(move |script| (order.clone(), script)))
    {
        let reordered = |case: &Case| with_sizes_in(case, &order);
        if follows(examinee, &reordered(lopsided), script)? && is_right_on(examinee, script.clone(), &reordered)? {
            let taken = Vec::from_iter(order.iter().map(|&at| names[at])).join(", ");
            let message = format!("it reads the sizes as {taken}, but they are given as {}", names.join(", "));
            return Ok(Some(Misreading { kind: Mistake::SwappedSizes, message }));
        }
    }
    Ok(None)
}

pub fn for_original(handout: Handout) -> Misreading {
    let message = format!("it is right for the original handout, but in this one {}", handout.changes().join("; "));
    Misreading { kind: Mistake::OriginalHandout, message }
}

fn other_orders(sizes: usize) -> impl Iterator<Item = Vec<usize>> {
    let orders = [[1, 0, 2], [2, 1, 0], [2, 0, 1], [0, 2, 1], [1, 2, 0]].into_iter();
    orders.filter(move |order| sizes == 3 || order[2] == 2).map(move |order| order[..sizes].to_vec())
}

fn with_sizes_in(case: &Case, order: &[usize]) -> Case {
    let sizes: Vec<_> = case.text.split_whitespace().take(order.len()).collect();
    let mut next = order.iter().map(|&at| sizes[at]);
    let text = crate::pattern::pattern!(r"\d+")
        .replacen(&case.text, order.len(), |_: &regex::Captures| next.next().unwrap_or_default());
    Case { text: text.into_owned(), ..case.clone() }
}

//! Tells a program that is right for another input than ours from one that is merely wrong, by giving it that input.

use anyhow::Result;

use super::cases::Case;
use super::examinee::{Examinee, RunMode};
use super::menu::Search;
use super::series::Series;
use crate::judge::{self, Progress};
use crate::maze::handout::size_name;
use crate::maze::layout::Layout;
use crate::maze::{Handout, terms};
use crate::process::Script;
use crate::process::script::MAZE;
use crate::results::Mistake;

/// A cause that accounts for every run, since the program is right on all the mazes once it is heeded.
pub struct Misreading {
    pub kind: Mistake,
    pub message: String,
    /// The version of the handout that it is right for.
    pub suited_by: Handout,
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
    if 2 * series.right_cases() > series.cases().count() || follows(examinee, series, lopsided, &series.script)? {
        return Ok(None);
    }
    // A key before the maze may have worked on the lesson only by standing in for a size.
    let from_maze = Script(series.script.0.iter().skip_while(|word| *word != MAZE).cloned().collect());
    let mut scripts = vec![series.script.clone()];
    scripts.extend(Some(from_maze).filter(|script| !script.0.is_empty() && *script != series.script));
    for (other, script) in other_orders(handout).flat_map(|other| scripts.iter().map(move |script| (other, script))) {
        let reordered = |case: &Case| case.under(other);
        if follows(examinee, series, &reordered(lopsided), script)?
            && is_right_on(examinee, script.clone(), &reordered)?
        {
            let message = format!("it reads the sizes as {}, but they are given as {}", sizes(other), sizes(handout));
            return Ok(Some(Misreading { kind: Mistake::SwappedSizes, message, suited_by: other }));
        }
    }
    Ok(None)
}

/// Whether it gets something right on this maze that luck could not.
pub fn follows(examinee: &mut Examinee, series: &Series, case: &Case, script: &Script) -> Result<bool> {
    let trial = examinee.run(case, script, RunMode::Probe)?;
    Ok(examinee.judge(&trial, &series.wording).signs.is_control || examinee.judge_alone(&trial).signs.is_control)
}

/// Such as `rows, columns`.
pub fn sizes(handout: Handout) -> String {
    Vec::from_iter(handout.layout.axes().map(|axis| size_name(handout.kind, axis)))
        .join(", ")
        .replace("cols", "columns")
}

pub fn for_original(handout: Handout) -> Misreading {
    let message = format!("it is right for the original handout, but in this one {}", handout.changes().join("; "));
    Misreading { kind: Mistake::OriginalHandout, message, suited_by: Handout::original(handout.kind) }
}

/// The handout with each other order of the sizes in its header, the likeliest first.
fn other_orders(handout: Handout) -> impl Iterator<Item = Handout> {
    /// For each axis, the one whose size is given in its place.
    const EXCHANGES: [[usize; 3]; 5] = [[0, 2, 1], [2, 1, 0], [1, 2, 0], [1, 0, 2], [2, 0, 1]];
    let (kind, layout) = (handout.kind, handout.layout);
    let exchanges =
        EXCHANGES.into_iter().filter(move |to| layout.has_layers() || (to[0] == 0 && !layout.header.is_empty()));
    exchanges.filter_map(move |to| {
        let header =
            terms::header(kind, &layout.header_with(|axis| format!("{{{}}}", size_name(kind, to[axis])))).ok()?;
        Some(Handout { layout: Layout { header, ..layout }, ..handout })
    })
}

//! `update`: writes the golden files that differ, and prunes those that have no case.

use std::collections::HashSet;
use std::fs;
use std::io;
use std::path::Path;
use std::time::Duration;

use anyhow::{Result, ensure};
use indicatif::ProgressBar;

use super::explain::Explainer;
use super::folders::Suite;
use super::renames;
use super::round::Round;
use super::survey::survey;
use crate::cases::is_case_name;
use crate::files;
use crate::results::{CaseResult, MAX_DIFFS, UpdateResults};

/// A draft this old belongs to no running `update`.
const ABANDONED_AFTER: Duration = Duration::from_secs(60 * 60);

pub struct UpdateOptions {
    pub dry_run: bool,
    pub prune: bool,
    pub only_missing: bool,
    pub force: bool,
    pub expect_failure: bool,
}

pub fn update(suite: &Suite, options: &UpdateOptions, progress: &ProgressBar) -> Result<UpdateResults> {
    let round = Round { expects_failure: options.expect_failure, ..Round::new(suite, survey(suite, true)?) };
    let (survey, folders) = (&round.survey, round.survey.folders.clone());
    ensure!(
        !(options.prune && survey.unrelated),
        "refusing to prune: not one golden file in {} has a case in {}, so the folders are probably wrong; nothing was written",
        folders.expected,
        folders.cases
    );
    let mut names = survey.names.clone();
    names.retain(|name| !options.only_missing || survey.goldens.path(name).symlink_metadata().is_err());
    let (mut cases, errors) = round.run(&names, progress)?;
    renames::find(&round, &mut cases);
    // Our own transcripts need no judging, so only those that are shown are read.
    let most = if suite.solver.is_some() { usize::MAX } else { MAX_DIFFS };
    Explainer::new(&round, &cases).explain_first(most, &mut cases, false);

    let mut results = UpdateResults {
        dry_run: options.dry_run,
        force: options.force,
        cases,
        kept: survey.names.len() - names.len(),
        warnings: survey.warnings.clone(),
        errors: [&survey.errors[..], &errors].concat(),
        folders,
        ..Default::default()
    };
    if !options.dry_run {
        write(&round, &mut results);
        survey.drafts.iter().for_each(|draft| sweep(&survey.goldens.folder.join(draft)));
    }
    prune(&round, options, &mut results);
    results.errors.sort_unstable();
    results.errors.dedup();
    Ok(results)
}

/// A case whose golden file cannot be written becomes an error, and the others are still written.
fn write(round: &Round, results: &mut UpdateResults) {
    let accepted: Vec<&CaseResult> = results.cases.iter().filter(|case| results.fate(case).is_written()).collect();
    let names: Vec<_> = accepted.iter().map(|case| case.name.clone()).collect();
    let written = round.suite.each(
        &names,
        &ProgressBar::hidden(),
        |_| false,
        |index, read, _| round.accept(accepted[index], read.ok().map(|(maze, _)| maze).as_ref()),
    );
    let mut unwritten = HashSet::new();
    for (name, error) in names.into_iter().zip(written).filter_map(|(name, written)| Some((name, written.err()?))) {
        results.errors.push(format!("{error:#}"));
        unwritten.insert(name);
    }
    results.cases.retain(|case| !unwritten.contains(&case.name));
}

fn prune(round: &Round, options: &UpdateOptions, results: &mut UpdateResults) {
    let survey = &round.survey;
    if options.prune && !survey.complete {
        results.errors.push("nothing was pruned, because not every file could be listed".into());
    }
    let moved: HashSet<_> = results.cases.iter().filter_map(|case| case.renamed_from.as_ref()).collect();
    for orphan in survey.orphans.iter().filter(|orphan| !moved.contains(orphan)).cloned() {
        let path = survey.goldens.folder.join(&orphan);
        // Where the file system ignores letter case, `Loop.txt` still owns `loop.txt.golden`.
        let case = survey.goldens.case_of(&orphan, &[]);
        let has_case = || case.is_some_and(|name| is_case_name(&name) && round.suite.cases.join(name).is_file());
        if !options.prune || !survey.complete || has_case() {
            results.orphans.push(orphan);
        } else if let Err(error) = if options.dry_run { Ok(()) } else { remove(&path) } {
            results.errors.push(format!("cannot remove {}: {error}", files::show(&path)));
        } else {
            results.pruned.push(orphan);
        }
    }
}

/// Another `update` may have been there first.
fn remove(path: &Path) -> io::Result<()> {
    fs::remove_file(path).or_else(|error| if error.kind() == io::ErrorKind::NotFound { Ok(()) } else { Err(error) })
}

/// Tidying only: a draft that stays does no harm.
fn sweep(draft: &Path) {
    let age =
        fs::symlink_metadata(draft).and_then(|metadata| metadata.modified()).ok().and_then(|at| at.elapsed().ok());
    if age > Some(ABANDONED_AFTER) {
        let _ = fs::remove_file(draft);
    }
}

//! `update`: writes the golden files that differ, and prunes those that have no case.

use std::fs;
use std::io::{self, BufWriter, Seek, Write};
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use indicatif::ProgressBar;

use super::check::check_case;
use super::folders::Suite;
use crate::cases::is_case_name;
use crate::files::{self, Draft};
use crate::maze::Mode;
use crate::results::{Status, UpdateResults};

/// A draft this old belongs to no running `update`.
const ABANDONED_AFTER: Duration = Duration::from_secs(60 * 60);
const OUTPUT_BYTES_IN_MEMORY: usize = 4 << 20;

pub struct UpdateOptions {
    pub dry_run: bool,
    pub prune: bool,
}

pub fn update(suite: &Suite, options: &UpdateOptions, progress: &ProgressBar) -> Result<UpdateResults> {
    let survey = suite.survey()?;
    let folders = suite.folders();
    ensure!(
        !(options.prune && survey.unrelated),
        "refusing to prune: not one golden file in {} has a case in {}, so the folders are probably wrong; nothing was written",
        folders.expected,
        folders.cases
    );
    let mut results = UpdateResults {
        dry_run: options.dry_run,
        warnings: survey.warnings,
        errors: survey.errors,
        folders,
        ..Default::default()
    };
    results.cases = suite.run(survey.names, progress, &mut results.errors, |maze, result, buffer| {
        let mut output = tempfile::spooled_tempfile(OUTPUT_BYTES_IN_MEMORY);
        check_case(
            suite,
            maze,
            result,
            buffer,
            |bytes| if options.dry_run { Ok(()) } else { output.write_all(bytes) },
        )?;
        if options.dry_run || result.status == Status::Passed || result.crash.is_some() {
            return Ok(());
        }
        result.diff = None;
        let golden = suite.golden(&result.name);
        let written = write_golden(&golden, |out| match suite.solver {
            Some(_) => output.rewind().and_then(|()| io::copy(&mut output, out)).map(drop),
            None => maze.write_transcript(Mode::Optimal, out),
        });
        written.with_context(|| format!("cannot write {}", files::show(&golden)))
    })?;
    if options.prune && !survey.complete {
        results.errors.push("nothing was pruned, because not every file could be listed".into());
    }
    for orphan in survey.orphans {
        let path = suite.expected.join(&orphan);
        if !options.prune || !survey.complete || has_case_by_another_spelling(suite, &orphan) {
            results.orphans.push(orphan);
        } else if let Err(error) = if options.dry_run { Ok(()) } else { remove(&path) } {
            results.errors.push(format!("cannot remove {}: {error}", files::show(&path)));
        } else {
            results.pruned.push(orphan);
        }
    }
    if !options.dry_run {
        survey.drafts.iter().for_each(|draft| sweep(&suite.expected.join(draft)));
    }
    results.errors.sort();
    results.errors.dedup();
    Ok(results)
}

fn write_golden(path: &Path, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
    let draft = Draft::new(path)?;
    let mut out = BufWriter::new(draft.file.as_file());
    write(&mut out)?;
    out.into_inner()?;
    draft.commit()
}

/// Where the file system ignores letter case, `Loop.txt` still owns `loop.txt.golden`.
fn has_case_by_another_spelling(suite: &Suite, orphan: &str) -> bool {
    orphan.strip_suffix(".golden").is_some_and(|name| is_case_name(name) && suite.cases.join(name).is_file())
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

//! Audits a folder of cases, and adds those that it lacks.

use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use rayon::prelude::*;

use super::coverage::Coverage;
use crate::cases::{self, Listing, MAX_GRADED_CELLS};
use crate::faulty::{Mistake, Specimen};
use crate::files::{self, show};
use crate::maze::{Assignment, Kind, Maze, ReadError};
use crate::results::{AuditResults, InvalidCase};
use crate::source;

/// Without `kind` it audits each kind that the folder has, or both if it has none.
pub fn audit_folder(
    assignment: &Assignment,
    folder: &Path,
    outputs: &[PathBuf],
    kind: Option<Kind>,
    add: bool,
) -> Result<AuditResults> {
    let is_new = add && matches!(folder.try_exists(), Ok(false));
    let Listing { names, troubles, answers } = if is_new { Listing::default() } else { cases::find(folder, outputs)? };
    let errors = troubles.into_iter().map(|trouble| trouble.message).collect();
    let warnings = cases::clashes(&names);
    let mut results = AuditResults { folder: Some(show(folder)), warnings, errors, ..AuditResults::default() };
    let mut coverages = Kind::ALL.map(|kind| (kind, Coverage::new(assignment.handout(kind))));
    let tried: Vec<_> = names.par_iter().map(|name| try_case(assignment, &folder.join(name))).collect();
    for (name, tried) in names.into_iter().zip(tried) {
        match tried {
            Ok(Some((kind, exposed))) => coverages[kind as usize].1.add_tried(name, exposed),
            Ok(None) => results.too_large.push(name),
            Err(ReadError::Invalid(error)) => results.invalid.push(InvalidCase { name, error }),
            Err(ReadError::Io(error)) => {
                results.errors.push(format!("cannot read {}: {error}", show(&folder.join(name))))
            }
        }
    }
    let ending = if answers.is_some() { "in" } else { "txt" };
    let has_none = coverages.iter().all(|(_, coverage)| coverage.is_empty());
    ensure!(!add || results.errors.is_empty(), "{}; nothing was added", results.errors.join("; "));
    for (own, mut coverage) in coverages {
        if !kind.map_or(has_none || !coverage.is_empty(), |kind| kind == own) {
            continue;
        }
        for (mistake, specimen) in if add { coverage.remedies() } else { Vec::new() } {
            let name = write_new(folder, &format!("{}/{mistake}", own.name()), ending, &specimen.text())
                .with_context(|| format!("cannot write a case in {}", show(&folder.join(own.name()))))?;
            coverage.add(name.clone(), &specimen);
            results.added.push(name);
        }
        coverage.report(&mut results);
    }
    results.redundant.retain(|name| !results.added.contains(name));
    Ok(results)
}

/// `None` is a maze that is too large.
fn try_case(assignment: &Assignment, path: &Path) -> Result<Option<(Kind, Vec<Mistake>)>, ReadError> {
    let (file, length) = files::open_regular(path)?;
    let Some((maze, _)) = Maze::read_within(assignment, MAX_GRADED_CELLS, file, Some(length))? else { return Ok(None) };
    let mut bytes = Vec::new();
    files::open_regular(path)?.0.read_to_end(&mut bytes)?;
    let (kind, text, mut exposed) = (maze.kind(), source::decode(&bytes), Mistake::possible_under(maze.handout()));
    let mut missed = exposed.clone();
    for maze in maze.each() {
        let found = Specimen::new(&maze, &text).exposes(&missed);
        missed.retain(|mistake| !found.contains(mistake));
    }
    exposed.retain(|mistake| !missed.contains(mistake));
    Ok(Some((kind, exposed)))
}

/// Gives the name that it took, which has a number if a file was in the way.
fn write_new(folder: &Path, stem: &str, ending: &str, text: &str) -> io::Result<String> {
    let (mut name, mut number) = (format!("{stem}.{ending}"), 1);
    while !cases::create(&folder.join(&name), text.as_bytes())? {
        number += 1;
        name = format!("{stem}-{number}.{ending}");
    }
    Ok(name)
}

//! `check`: compares every case's transcript with its golden file.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufRead, BufReader, Read};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use rayon::prelude::*;
use sha2::{Digest, Sha256};

use super::compare::{Buffer, Comparison};
use super::folders::Suite;
use super::picture;
use crate::cases::Shard;
use crate::maze::{Maze, Mode};
use crate::results::{CaseResult, CheckResults, MAX_PICTURES, Picture, ShardStamp, Status, Summary};
use crate::{files, source};

/// More than the transcript of any maze that is small enough to draw.
const MAX_DRAWN_BYTES: usize = 1 << 20;

pub struct CheckOptions {
    pub shard: Option<Shard>,
    pub deny_orphans: bool,
    /// Whether the results will be saved. Only then are pictures and a shard's stamp worth making.
    pub saved: bool,
}

pub fn check(suite: &Suite, options: &CheckOptions, progress: &ProgressBar) -> Result<CheckResults> {
    let survey = suite.survey()?;
    let (mut names, mut orphans, mut errors) = (survey.names, survey.orphans, survey.errors);
    let mut stamp = None;
    if let Some(shard @ Shard { index, count }) = options.shard {
        let suite = if options.saved { fingerprint(suite, &names) } else { String::new() };
        stamp = Some(ShardStamp { index, count, suite });
        (names, orphans) = (shard.share(names), shard.share(orphans));
    }
    // What the user's solver printed, for the failures that will be drawn.
    let outputs = Mutex::new(BTreeMap::new());
    let mut cases = suite.run(names, progress, &mut errors, |maze, result, buffer| {
        let mut output = Vec::new();
        check_case(suite, maze, result, buffer, |bytes| {
            output.extend(bytes.iter().take(if options.saved { MAX_DRAWN_BYTES - output.len() } else { 0 }));
            Ok(())
        })?;
        if options.saved && suite.solver.is_some() && result.diff.is_some() {
            let mut outputs = outputs.lock().unwrap_or_else(PoisonError::into_inner);
            outputs.insert(result.name.clone(), output);
            if outputs.len() > MAX_PICTURES {
                outputs.pop_last();
            }
        }
        Ok(())
    })?;
    if options.saved {
        let mut outputs = outputs.into_inner().unwrap_or_else(PoisonError::into_inner);
        // One at a time, since some of them may be huge.
        for case in cases.iter_mut().filter(|case| case.diff.is_some()).take(MAX_PICTURES) {
            case.picture = draw(suite, &case.name, outputs.remove(&case.name));
        }
    }
    let results = CheckResults {
        shard: stamp,
        assignment: suite.assignment,
        summary: Summary::default(),
        cases,
        orphans,
        warnings: survey.warnings,
        errors,
        deny_orphans: options.deny_orphans,
        folders: suite.folders(),
    };
    Ok(results.settle())
}

/// `keep` is given all that the user's solver prints, since that is run only once.
pub(super) fn check_case(
    suite: &Suite,
    maze: &Maze,
    result: &mut CaseResult,
    buffer: &mut Buffer,
    mut keep: impl FnMut(&[u8]) -> io::Result<()>,
) -> Result<()> {
    let (golden, shown) = (suite.golden(&result.name), || suite.folders().golden_path(&result.name));
    let (labels, unreadable) =
        (|| (shown(), format!("{} (solved now)", shown())), || format!("cannot read {}", shown()));
    let mut comparison = Comparison::open(&golden, buffer, &labels).with_context(unreadable)?;
    let mut feed = |write: &dyn Fn(&mut dyn io::Write) -> io::Result<()>| {
        comparison.as_mut().map_or(Ok(()), |comparison| comparison.feed(write)).with_context(unreadable)
    };
    match &suite.solver {
        None => feed(&|out| maze.write_transcript(Mode::Optimal, out))?,
        Some(solver) => {
            let take = |bytes: &[u8]| {
                keep(bytes).with_context(|| format!("cannot keep the output for {}", shown()))?;
                feed(&|out| out.write_all(bytes))
            };
            result.crash = solver.solve(&suite.cases.join(&result.name), take)?.map(Box::new);
        }
    }
    result.status = match comparison {
        _ if result.crash.is_some() => Status::Failed,
        None => Status::Missing,
        Some(comparison) => {
            result.diff = comparison.finish().with_context(unreadable)?;
            if result.diff.is_some() { Status::Failed } else { Status::Passed }
        }
    };
    Ok(())
}

/// A picture is an extra: a file that has just become unreadable costs only that.
fn draw(suite: &Suite, name: &str, output: Option<Vec<u8>>) -> Option<Picture> {
    let (maze, _) = suite.read_case(name, usize::MAX).ok()??;
    let golden = || {
        let mut bytes = Vec::new();
        files::open_regular(&suite.golden(name))?.0.take(MAX_DRAWN_BYTES as u64).read_to_end(&mut bytes)?;
        Ok(source::decode(&bytes).into_owned())
    };
    picture::against_golden(&maze, golden, output).ok()
}

/// Hashes the cases' names and contents. CRs are left out, since shards may run on several systems.
fn fingerprint(suite: &Suite, names: &[String]) -> String {
    let hash_case = |name: &String| {
        let mut hash = Sha256::new().chain_update(name).chain_update([0]);
        // A case that cannot be read is reported by the shard that holds it.
        if let Ok(mut file) = File::open(suite.cases.join(name)).map(BufReader::new) {
            while let Ok(chunk @ [_, ..]) = file.fill_buf() {
                chunk.split(|&byte| byte == b'\r').for_each(|part| hash.update(part));
                let length = chunk.len();
                file.consume(length);
            }
        }
        hash.finalize()
    };
    let hashes: Vec<_> = names.par_iter().map(hash_case).collect();
    files::hex(hashes.iter().fold(Sha256::new(), |all, hash| all.chain_update(hash)))
}

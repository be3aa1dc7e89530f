//! `check`: compares every case's transcript with its golden file.

use std::fs::File;
use std::io::{BufRead, BufReader, Read};

use anyhow::{Context, Result};
use indicatif::ProgressBar;
use rayon::prelude::*;
use sha2::{Digest, Sha256};

use super::Suite;
use super::compare::{Buffer, compare};
use super::picture;
use crate::cases::Shard;
use crate::maze::Maze;
use crate::results::{CaseResult, CheckResults, MAX_PICTURES, Picture, ShardStamp, Status, Summary};
use crate::{files, source};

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
    let mut cases =
        suite.run(names, progress, &mut errors, |maze, result, buffer| check_case(suite, maze, result, buffer));
    if options.saved {
        // One at a time, since some of them may be huge.
        for case in cases.iter_mut().filter(|case| case.status == Status::Failed).take(MAX_PICTURES) {
            case.picture = draw(suite, &case.name);
        }
    }
    let (deny_orphans, folders) = (options.deny_orphans, suite.folders());
    Ok(CheckResults { shard: stamp, summary: Summary::default(), cases, orphans, errors, deny_orphans, folders }
        .settle())
}

pub(super) fn check_case(suite: &Suite, maze: &Maze, result: &mut CaseResult, buffer: &mut Buffer) -> Result<()> {
    let name = &result.name;
    let labels = || (suite.folders().golden_path(name), format!("{} (solved now)", suite.folders().golden_path(name)));
    (result.status, result.diff) = compare(maze, &suite.golden(name), buffer, labels)
        .with_context(|| format!("cannot read {}", suite.folders().golden_path(name)))?;
    Ok(())
}

/// A picture is an extra: a file that has just become unreadable costs only that.
fn draw(suite: &Suite, name: &str) -> Option<Picture> {
    /// More than the transcript of any maze that is small enough to draw.
    const MAX_GOLDEN_BYTES: u64 = 1 << 20;
    let (maze, _) = suite.read_case(name, usize::MAX).ok()??;
    let golden = || {
        let mut bytes = Vec::new();
        files::open_regular(&suite.golden(name))?.0.take(MAX_GOLDEN_BYTES).read_to_end(&mut bytes)?;
        Ok(source::decode(&bytes).into_owned())
    };
    picture::against_golden(&maze, golden).ok()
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

//! `check`: compares every case's transcript with its golden file.

use std::collections::HashMap;
use std::fs::File;
use std::io::{BufRead, BufReader};

use anyhow::Result;
use indicatif::ProgressBar;
use rayon::prelude::*;
use sha2::{Digest, Sha256};

use super::explain::Explainer;
use super::folders::Suite;
use super::renames;
use super::round::Round;
use super::survey::survey;
use crate::cases::Shard;
use crate::files;
use crate::results::{CaseResult, CheckResults, MAX_DIFFS, MAX_PICTURES, ShardStamp, Status, Summary};

pub struct CheckOptions {
    pub shard: Option<Shard>,
    pub deny_orphans: bool,
    pub fail_fast: bool,
    /// Whether the results will be saved. Only then are pictures and a shard's stamp worth making.
    pub saved: bool,
    /// Results that still hold, if the solver is as it was when they were made. It is then not built again.
    pub known: Option<Vec<CaseResult>>,
}

pub fn check(suite: &Suite, options: CheckOptions, progress: &ProgressBar) -> Result<CheckResults> {
    let mut survey = survey(suite, false)?;
    let (mut names, mut orphans) = (std::mem::take(&mut survey.names), std::mem::take(&mut survey.orphans));
    let mut stamp = None;
    if let Some(shard @ Shard { index, count }) = options.shard {
        let suite = if options.saved { fingerprint(suite, &names) } else { String::new() };
        stamp = Some(ShardStamp { index, count, suite });
        (names, orphans) = (shard.share(names), shard.share(orphans));
    }
    let builds = options.known.is_none();
    let mut known: HashMap<_, _> = options.known.into_iter().flatten().map(|case| (case.name.clone(), case)).collect();
    known.retain(|_, case| !options.fail_fast || case.status == Status::Passed);
    let mut standing = Vec::new();
    names.retain(|name| known.remove(name).map(|case| standing.push(case)).is_none());

    let round = Round { may_accept: false, fails_fast: options.fail_fast, builds, ..Round::new(suite, survey) };
    let (mut cases, mut errors) = round.run(&names, progress)?;
    let not_run = names.len() - cases.len() - errors.len();
    renames::find(&round, &mut cases);
    let most = if options.saved { MAX_PICTURES } else { MAX_DIFFS };
    Explainer::new(&round, &cases).explain_first(most, &mut cases, options.saved);
    cases.append(&mut standing);
    errors.extend(round.survey.errors);
    let results = CheckResults {
        shard: stamp,
        assignment: suite.assignment,
        summary: Summary::default(),
        cases,
        not_run,
        orphans,
        warnings: round.survey.warnings,
        errors,
        deny_orphans: options.deny_orphans,
        folders: round.survey.folders,
    };
    Ok(results.settle())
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

//! What the programs of one class have in common: a scratch folder, the cache, and what is kept from them.

use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result};

use super::cache::Cache;
use super::fingerprint;
use super::jvm::Kit;
use super::key::Key;
use super::room::Room;
use super::scratch::Scratch;
use crate::build::reach::Reach;
use crate::build::unpack::UnpackError;
use crate::build::{Options, Precompiled, Prepared, Submission};
use crate::files::resolve;

pub struct Lab {
    /// First, so that its processes have ended before the scratch folder is removed.
    pub(super) kit: Kit,
    scratch: Scratch,
    pub(super) room: Room,
    pub(super) cache: Arc<Cache>,
    readable: Vec<PathBuf>,
    /// The folders that hold the user's own files.
    pub(super) work: Vec<PathBuf>,
    /// The class's own, and every submission.
    secrets: Vec<PathBuf>,
    class_secrets: usize,
    pub(super) headers: Precompiled,
    /// By the commands that an instructor gave.
    surroundings: Mutex<HashMap<Vec<String>, Arc<Surroundings>>>,
}

/// What a program may read besides its own files.
pub(super) struct Surroundings {
    pub readable: Vec<PathBuf>,
    /// Changes when any of it does. It is worked out only if there is a cache.
    pub key: Option<Key>,
}

impl Lab {
    /// `readable` adds to what the tools need. `secrets` are resolved paths.
    pub fn open(
        submissions: &[Submission],
        readable: &[PathBuf],
        secrets: &[PathBuf],
        cache: Arc<Cache>,
    ) -> Result<Self> {
        // Resolved, because confinement compares real paths.
        let scratch = Scratch::new(&resolve(&std::env::temp_dir()))
            .and_then(|scratch| fs::create_dir(scratch.path().join("common")).map(|()| scratch))
            .context("cannot make a scratch folder")?;
        let mut secrets = [secrets, &[scratch.path().into()]].concat();
        let class_secrets = secrets.len();
        secrets.extend(submissions.iter().map(|submission| resolve(&submission.path)));
        secrets.dedup();
        let above = secrets.iter().filter_map(|secret| secret.parent()).map(Path::to_owned);
        let work: BTreeSet<_> = above.chain([".".into()]).chain(std::env::home_dir()).collect();
        let kit = Kit::new(scratch.path().join("common/jvm"));
        Ok(Self {
            headers: Precompiled::new(scratch.path().join("common/headers"), submissions.len()),
            room: Room::new(scratch.path()),
            scratch,
            work: work.iter().map(|folder| resolve(folder)).collect(),
            cache,
            readable: readable.into(),
            secrets,
            class_secrets,
            kit,
            surroundings: Mutex::default(),
        })
    }

    pub fn prepare(&self, submission: &Submission) -> Result<Prepared, UnpackError> {
        let secrets = self.secrets_but(Some(&resolve(&submission.path)));
        let prepared = self.room.repeating(|| Ok(Prepared::new(submission, self.scratch.path(), &secrets)));
        prepared.map_err(|full| UnpackError::Trouble(std::io::Error::other(full)))?
    }

    /// For what we make once and every program may read.
    pub(super) fn common(&self) -> PathBuf {
        self.scratch.path().join("common")
    }

    /// Leaves out one submission, and any other that holds it.
    pub(super) fn secrets_but(&self, own: Option<&Path>) -> Vec<PathBuf> {
        let is_kept = |&(index, secret): &(usize, &PathBuf)| {
            index < self.class_secrets || !own.is_some_and(|own| own.starts_with(secret))
        };
        self.secrets.iter().enumerate().filter(is_kept).map(|(_, secret)| secret.clone()).collect()
    }

    pub(super) fn surroundings(&self, options: &Options) -> Arc<Surroundings> {
        let mut known = self.surroundings.lock().unwrap_or_else(PoisonError::into_inner);
        let entry = known.entry(options.commands().cloned().collect());
        let survey = |commands: &Vec<String>| {
            let reach = Reach::of(commands);
            let key = self.cache.is_kept().then(|| fingerprint::surroundings(&reach, &self.readable, &self.secrets));
            Arc::new(Surroundings { readable: [reach.paths(&self.work), self.readable.clone()].concat(), key })
        };
        entry.or_insert_with_key(survey).clone()
    }
}

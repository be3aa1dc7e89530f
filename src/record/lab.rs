//! What the programs of one class have in common: a scratch folder, the cache, and what is kept from them.

use std::collections::HashMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};

use anyhow::{Context, Result};
use tempfile::TempDir;

use super::cache::Cache;
use super::jvm::Kit;
use super::key::Key;
use super::{fingerprint, private};
use crate::build::unpack::UnpackError;
use crate::build::{Options, Precompiled, Prepared, Submission};
use crate::files::resolve;

pub struct Lab {
    scratch: TempDir,
    pub(super) cache: Arc<Cache>,
    pub(super) readable: Vec<PathBuf>,
    /// The class's own, and every submission.
    secrets: Vec<PathBuf>,
    class_secrets: usize,
    pub(super) kit: Kit,
    pub(super) headers: Precompiled,
    /// By the commands that an instructor gave.
    surroundings: Mutex<HashMap<Vec<String>, Key>>,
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
        let scratch = private::temporary_folder("mazegrade-", &resolve(&std::env::temp_dir()))
            .and_then(|scratch| fs::create_dir(scratch.path().join("common")).map(|()| scratch))
            .context("cannot make a scratch folder")?;
        let mut secrets = [secrets, &[scratch.path().into()]].concat();
        let class_secrets = secrets.len();
        secrets.extend(submissions.iter().map(|submission| resolve(&submission.path)));
        secrets.dedup();
        let kit = Kit::new(scratch.path().join("common/jvm"));
        Ok(Self {
            headers: Precompiled::new(scratch.path().join("common/headers"), submissions.len()),
            scratch,
            cache,
            readable: readable.into(),
            secrets,
            class_secrets,
            kit,
            surroundings: Mutex::default(),
        })
    }

    pub fn prepare(&self, submission: &Submission) -> Result<Prepared, UnpackError> {
        Prepared::new(submission, self.scratch.path(), &self.secrets_but(Some(&resolve(&submission.path))))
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

    pub(super) fn surroundings(&self, options: &Options) -> Key {
        let mut known = self.surroundings.lock().unwrap_or_else(PoisonError::into_inner);
        let entry = known.entry(options.commands().cloned().collect());
        *entry.or_insert_with_key(|commands| fingerprint::surroundings(commands, &self.readable, &self.secrets))
    }
}

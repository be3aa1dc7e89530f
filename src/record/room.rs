//! A full disk is no program's fault, and only the disk can say that it is full.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{PoisonError, RwLock};

use anyhow::{Result, bail};

use crate::files::show;

/// With less than this left, a write may have failed.
const LEAST_BYTES: u64 = 1 << 20;

pub struct Room {
    folder: PathBuf,
    /// Shared by all that use the disk, unless one needs it alone.
    turn: RwLock<()>,
    times_found_full: AtomicUsize,
}

impl Room {
    pub fn new(folder: &Path) -> Self {
        Self { folder: folder.into(), turn: RwLock::default(), times_found_full: AtomicUsize::new(0) }
    }

    /// For work that leaves nothing to undo.
    pub fn repeating<T>(&self, mut work: impl FnMut() -> Result<T>) -> Result<T> {
        self.with(&mut (), |()| work(), |()| {})
    }

    /// Does some work. If the disk was full meanwhile, which another program may have caused, it is undone and then
    /// done again while nothing else runs.
    pub fn with<S, T>(
        &self,
        state: &mut S,
        mut work: impl FnMut(&mut S) -> Result<T>,
        undo: impl Fn(&mut S),
    ) -> Result<T> {
        let mut attempt = || {
            let before = self.times_found_full.load(Ordering::SeqCst);
            let outcome = work(state);
            let is_full = is_full(&self.folder);
            // Counted before it is undone, so that others learn of it either way.
            if self.times_found_full.fetch_add(is_full.into(), Ordering::SeqCst) == before && !is_full {
                return Some(outcome);
            }
            drop(outcome);
            undo(state);
            None
        };
        let beside_others = self.turn.read().unwrap_or_else(PoisonError::into_inner);
        let first = attempt();
        drop(beside_others);
        let alone = || {
            let _alone = self.turn.write().unwrap_or_else(PoisonError::into_inner);
            attempt()
        };
        let Some(outcome) = first.or_else(alone) else {
            let place = show(self.folder.parent().unwrap_or(&self.folder));
            bail!("the disk that holds the scratch folder is full; make room in {place}, or set TMPDIR")
        };
        outcome
    }
}

#[cfg(unix)]
fn is_full(folder: &Path) -> bool {
    const LEAST_FILES: u64 = 16;
    // Some kinds of disk give 0 for what they do not count.
    rustix::fs::statvfs(folder).is_ok_and(|disk| {
        disk.f_blocks > 0 && disk.f_bavail.saturating_mul(disk.f_frsize) < LEAST_BYTES
            || disk.f_files > 0 && disk.f_favail < LEAST_FILES
    })
}

#[cfg(not(unix))]
fn is_full(folder: &Path) -> bool {
    let trial = tempfile::tempfile_in(folder).and_then(|file| file.set_len(LEAST_BYTES));
    trial.is_err_and(|error| error.kind() == std::io::ErrorKind::StorageFull)
}

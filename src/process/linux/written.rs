//! How much a job has added to its files.

use std::fs::{self, Metadata};
use std::io::ErrorKind;
use std::os::unix::fs::MetadataExt;
use std::path::PathBuf;
use std::time::Instant;

use rustix::process::Pid;
use tiny_sort::stable::sort_by_key;

/// What even an empty file takes, so that their number is limited too.
const BLOCK: u64 = 4096;
/// Between two measurements we wait so many times as long as one takes.
const REST: u32 = 4;

pub struct Written<'a> {
    folders: &'a [PathBuf],
    most: u64,
    next: Instant,
}

impl<'a> Written<'a> {
    pub fn from_now(folders: &'a [PathBuf], limit: u64) -> Self {
        Self { folders, most: size_of_folders(folders).map_or(u64::MAX, |size| size + limit), next: Instant::now() }
    }

    /// While these run. It may put off looking.
    pub fn is_over_so_far(&mut self, running: &[Pid]) -> bool {
        let started = Instant::now();
        started >= self.next && {
            let is_over = self.is_over(running);
            self.next = Instant::now() + started.elapsed() * REST;
            is_over
        }
    }

    pub fn is_over(&self, running: &[Pid]) -> bool {
        let open = running.iter().flat_map(|id| fs::read_dir(format!("/proc/{id}/fd"))).flatten().flatten();
        let open = open.filter_map(|descriptor| descriptor.path().metadata().ok());
        let mut nameless: Vec<_> = open.filter(|file| file.is_file() && file.nlink() == 0).collect();
        sort_by_key(&mut nameless, Metadata::ino);
        nameless.dedup_by_key(|file| file.ino());
        let named = size_of_folders(self.folders).unwrap_or(u64::MAX);
        named.saturating_add(nameless.iter().map(size).sum()) > self.most
    }
}

fn size(file: &Metadata) -> u64 {
    file.len().max(1).next_multiple_of(BLOCK)
}

/// Gives nothing if a folder could hold anything: it can be filled and not listed, or lies too deep.
fn size_of_folders(folders: &[PathBuf]) -> Option<u64> {
    let (mut unread, mut total) = (folders.to_vec(), 0);
    while let Some(folder) = unread.pop() {
        let entries = match folder.read_dir() {
            Ok(entries) => entries,
            Err(error) if error.kind() == ErrorKind::InvalidFilename => return None,
            Err(_) if folder.metadata().is_ok_and(|closed| closed.mode() & 0o700 == 0o300) => return None,
            Err(_) => continue,
        };
        for (found, entry) in entries.flatten().filter_map(|entry| Some((entry.metadata().ok()?, entry))) {
            total += if found.is_dir() { BLOCK } else { size(&found) };
            unread.extend(found.is_dir().then(|| entry.path()));
        }
    }
    Some(total)
}

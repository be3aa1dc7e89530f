//! The folder in which a class's programs are built and run.

use std::fs::{self, File};
use std::io;
use std::path::Path;

use tempfile::TempDir;

use super::private;
use super::snapshot::Listing;

const PREFIX: &str = "mazegrade-";
/// A file that is locked for as long as its folder is in use.
const LOCK: &str = "in-use.lock";

pub struct Scratch {
    /// First, since Windows removes no file that is open.
    _lock: File,
    folder: TempDir,
}

impl Scratch {
    /// Also removes those that a killed `grade` left there.
    pub fn new(within: &Path) -> io::Result<Self> {
        let folder = private::temporary_folder(PREFIX, within)?;
        // It gets its name once it is locked, so that nobody takes this folder for an old one.
        let lock = File::create(folder.path().join("new.lock"))?;
        if lock.try_lock().is_ok() {
            fs::rename(folder.path().join("new.lock"), folder.path().join(LOCK))?;
        }
        for other in within.read_dir().into_iter().flatten().flatten() {
            let is_like_ours = other.file_name().to_string_lossy().starts_with(PREFIX)
                && other.metadata().is_ok_and(|other| other.is_dir() && have_one_owner(&other, &lock));
            if is_like_ours
                && other.path() != folder.path()
                && File::options().write(true).open(other.path().join(LOCK)).is_ok_and(|lock| lock.try_lock().is_ok())
            {
                remove(&other.path());
            }
        }
        Ok(Self { _lock: lock, folder })
    }

    pub fn path(&self) -> &Path {
        self.folder.path()
    }
}

impl Drop for Scratch {
    fn drop(&mut self) {
        remove(self.path());
    }
}

fn remove(folder: &Path) {
    // Listing it opens the folders that a program has closed.
    let _ = fs::remove_dir_all(folder).or_else(|_| (Listing::of(folder), fs::remove_dir_all(folder)).1);
}

fn have_one_owner(_folder: &fs::Metadata, _file: &File) -> bool {
    #[cfg(unix)]
    return _file
        .metadata()
        .is_ok_and(|file| std::os::unix::fs::MetadataExt::uid(&file) == std::os::unix::fs::MetadataExt::uid(_folder));
    #[cfg(not(unix))]
    true
}

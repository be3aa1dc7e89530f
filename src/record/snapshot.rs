//! A folder as it was at one moment: what has changed in it since, and how to put it back.

use std::collections::BTreeMap;
use std::fs::{self, File, Metadata};
use std::io::{self, BufReader, BufWriter, Read, Seek, Write};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

#[derive(PartialEq)]
enum Entry {
    Folder,
    /// A file or a link: its length, and when it was last written to and last changed in any way.
    Other(u64, Option<SystemTime>, (i64, i64)),
}

/// Paths within the folder. A folder comes before what it holds.
pub struct Listing {
    folder: PathBuf,
    entries: BTreeMap<PathBuf, Entry>,
}

impl Listing {
    /// What cannot be listed is left out.
    pub fn of(folder: &Path) -> Self {
        let (mut entries, mut unread) = (BTreeMap::new(), vec![PathBuf::new()]);
        folder.symlink_metadata().iter().for_each(|metadata| unlock(folder, metadata));
        while let Some(inner) = unread.pop() {
            for found in folder.join(&inner).read_dir().into_iter().flatten().flatten() {
                let (path, Ok(metadata)) = (inner.join(found.file_name()), found.metadata()) else { continue };
                unlock(&found.path(), &metadata);
                if metadata.is_dir() {
                    unread.push(path.clone());
                    entries.insert(path, Entry::Folder);
                } else {
                    entries.insert(path, Entry::Other(metadata.len(), metadata.modified().ok(), changed_at(&metadata)));
                }
            }
        }
        Self { folder: folder.into(), entries }
    }

    /// What is here and was not there, or was different.
    pub fn since<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a Path> {
        self.entries.iter().filter(|&(path, entry)| other.entries.get(path) != Some(entry)).map(|(path, _)| &**path)
    }

    pub fn has_all_of(&self, other: &Self) -> bool {
        other.entries.keys().all(|path| self.entries.contains_key(path))
    }

    /// Writes these paths as a tar archive.
    pub fn pack<'a>(&self, paths: impl Iterator<Item = &'a Path>, out: impl Write) -> io::Result<()> {
        let mut archive = tar::Builder::new(out);
        archive.follow_symlinks(false);
        for path in paths {
            let kind = self.folder.join(path).symlink_metadata()?.file_type();
            if kind.is_dir() || kind.is_file() || kind.is_symlink() {
                archive.append_path_with_name(self.folder.join(path), path)?;
            }
        }
        archive.into_inner()?.flush()
    }
}

/// Nothing is written outside the folder, whatever links it holds.
pub fn unpack(archive: impl Read, folder: &Path, is_wanted: impl Fn(&Path) -> bool) -> io::Result<()> {
    tar::Archive::new(archive).entries()?.try_for_each(|entry| {
        let mut entry = entry?;
        if is_wanted(&entry.path()?) { entry.unpack_in(folder).map(drop) } else { Ok(()) }
    })
}

pub struct Snapshot {
    pub listing: Listing,
    copy: File,
}

impl Snapshot {
    /// The copy is a file with no name, beside the folder.
    pub fn take(folder: &Path) -> io::Result<Self> {
        let (listing, copy) = (Listing::of(folder), tempfile::tempfile_in(folder.parent().unwrap_or(folder))?);
        listing.pack(listing.entries.keys().map(PathBuf::as_path), BufWriter::new(&copy))?;
        Ok(Self { listing, copy })
    }

    pub fn restore(&mut self) -> io::Result<()> {
        let (then, folder) = (&self.listing, &self.listing.folder);
        let now = Listing::of(folder);
        for path in now.since(then).map(|path| folder.join(path)) {
            match path.symlink_metadata() {
                Ok(found) if found.is_dir() => fs::remove_dir_all(path)?,
                Ok(_) => fs::remove_file(path)?,
                Err(_) => {}
            }
        }
        if then.since(&now).next().is_some() {
            self.copy.rewind()?;
            unpack(BufReader::new(&self.copy), folder, |path| then.entries.get(path) != now.entries.get(path))?;
            self.listing = Listing::of(folder);
        }
        Ok(())
    }
}

/// A program can set a file's other date, but not this one.
fn changed_at(_metadata: &Metadata) -> (i64, i64) {
    #[cfg(unix)]
    return (std::os::unix::fs::MetadataExt::ctime(_metadata), std::os::unix::fs::MetadataExt::ctime_nsec(_metadata));
    #[cfg(not(unix))]
    (0, 0)
}

/// A program may have taken away our own right to read a file, or to list a folder and empty it.
fn unlock(_path: &Path, _metadata: &Metadata) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::PermissionsExt;
        let (mode, needed) = (_metadata.permissions().mode(), if _metadata.is_dir() { 0o700 } else { 0o400 });
        if mode & needed != needed && !_metadata.is_symlink() {
            let _ = fs::set_permissions(_path, fs::Permissions::from_mode(mode | needed));
        }
    }
}

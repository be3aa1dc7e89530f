//! Reading only what is safe to read, and writing a file whole or not at all.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path, PathBuf};

use sha2::{Digest, Sha256};
use tempfile::NamedTempFile;

/// How the name of a file that is still being written starts. It is hidden, so never a case.
pub const DRAFT_PREFIX: &str = ".mazegrade-draft-";

/// Opens a regular file and gives its length. Opening a named pipe would wait for ever.
pub fn open_regular(path: &Path) -> io::Result<(File, u64)> {
    let metadata = fs::metadata(path)?;
    if !metadata.is_file() {
        return Err(io::Error::other("not a regular file"));
    }
    Ok((File::open(path)?, metadata.len()))
}

/// A file shows what kind it is within this much.
pub const HEAD_BYTES: usize = 4096;

pub fn head(path: &Path) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    open_regular(path)?.0.take(HEAD_BYTES as u64).read_to_end(&mut head)?;
    Ok(head)
}

/// A file that appears at its path only when it is complete.
pub struct Draft {
    pub file: NamedTempFile,
    path: PathBuf,
}

impl Draft {
    pub fn new(path: &Path) -> io::Result<Self> {
        let folder = path.parent().filter(|parent| !parent.as_os_str().is_empty()).unwrap_or(Path::new("."));
        fs::create_dir_all(folder)?;
        // Opened like any new file, so that it gets the usual permissions and not a private one's.
        let file = tempfile::Builder::new().prefix(DRAFT_PREFIX).make_in(folder, |path| File::create_new(path))?;
        if let Ok(old) = fs::metadata(path) {
            file.as_file().set_permissions(old.permissions())?;
        }
        Ok(Self { file, path: path.to_owned() })
    }

    pub fn commit(self) -> io::Result<()> {
        self.file.persist(&self.path).map(drop).map_err(|failure| failure.error)
    }
}

/// Waits until no other command is replacing results in these files' folders, and keeps them waiting until it is
/// dropped. The lock is the folder's, since the file is replaced. A folder that takes no locks is passed over.
pub fn take_turn<'a>(files: impl IntoIterator<Item = &'a PathBuf>) -> Vec<File> {
    // Each once and in one order, or a command could wait for itself, or two for each other.
    let folders: BTreeSet<_> = files.into_iter().filter_map(|file| Some(resolve(file).parent()?.to_owned())).collect();
    let lock = |folder: PathBuf| {
        fs::create_dir_all(&folder).and_then(|()| File::open(folder)).ok().filter(|it| it.lock().is_ok())
    };
    folders.into_iter().filter_map(lock).collect()
}

/// Whether a file's owner is none of this user, root and the owner of the current folder.
#[cfg(unix)]
pub fn is_a_strangers(path: &Path) -> bool {
    let owner = |path: &Path| path.symlink_metadata().ok().map(|found| std::os::unix::fs::MetadataExt::uid(&found));
    ![Some(rustix::process::geteuid().as_raw()), Some(0), owner(Path::new("."))].contains(&owner(path))
}

#[cfg(not(unix))]
pub fn is_a_strangers(_: &Path) -> bool {
    false
}

/// A reader that has gone away is no fault, and does not change the verdict.
pub fn unless_closed(written: io::Result<()>) -> io::Result<()> {
    written.or_else(|error| if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) })
}

/// The absolute path with links resolved as far as it exists, for comparing with others. On Windows it has the
/// plain form if it can, since `cmd` and compilers do not take `\\?\C:\`.
pub fn resolve(path: &Path) -> PathBuf {
    let absolute = Path::new(".").join(path);
    let existing = absolute
        .ancestors()
        .find_map(|part| Some((dunce::canonicalize(part).ok()?, absolute.strip_prefix(part).ok()?)));
    let Some((mut resolved, rest)) = existing else { return absolute };
    for component in rest.components() {
        match component {
            Component::ParentDir => drop(resolved.pop()),
            other => resolved.push(other),
        }
    }
    resolved
}

/// A path as reports show it: with `/`, and none at the end.
pub fn show(path: &Path) -> String {
    let plain: PathBuf = path.components().filter(|&part| part != Component::CurDir).collect();
    let shown = plain.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    if shown.is_empty() { ".".into() } else { shown }
}

pub fn hex(hash: Sha256) -> String {
    hash.finalize().iter().map(|byte| format!("{byte:02x}")).collect()
}

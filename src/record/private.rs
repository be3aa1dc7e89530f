//! Files and folders that other users cannot open, on a system that has such permissions.

use std::fs::{self, File};
use std::io;
#[cfg(unix)]
use std::os::unix::fs::{DirBuilderExt, OpenOptionsExt, PermissionsExt};
use std::path::Path;

use tempfile::TempDir;

pub fn temporary_folder(prefix: &str, within: &Path) -> io::Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(fs::Permissions::from_mode(0o700));
    builder.prefix(prefix).tempdir_in(within)
}

/// Makes the folder, or closes the one that is there.
pub fn folder(path: &Path) -> io::Result<()> {
    let mut builder = fs::DirBuilder::new();
    #[cfg(unix)]
    builder.mode(0o700);
    builder.recursive(true).create(path)?;
    #[cfg(unix)]
    fs::set_permissions(path, fs::Permissions::from_mode(fs::metadata(path)?.permissions().mode() & 0o700))?;
    Ok(())
}

/// Replaces whatever has the name, and never follows a link.
pub fn file(path: &Path) -> io::Result<File> {
    let _ = fs::remove_file(path).or_else(|_| fs::remove_dir_all(path));
    let mut options = File::options();
    #[cfg(unix)]
    options.mode(0o600);
    options.write(true).create_new(true).open(path)
}

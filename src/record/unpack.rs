//! Makes the scratch copy of a submission: a folder, a single file or a zip.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::system::make_executable;
use crate::files::{self, show};

const MAX_BYTES: u64 = 256 << 20;
const MAX_FILES: usize = 10_000;

/// Folders and files that tools leave behind, which are never part of a program.
const CLUTTER: [&str; 9] =
    ["__macosx", ".ds_store", "thumbs.db", "desktop.ini", ".git", ".idea", ".vs", ".vscode", "__pycache__"];

pub enum UnpackError {
    /// The submission's own fault, with the reason.
    Refused(String),
    /// Ours, such as a full disk.
    Trouble(io::Error),
}

impl From<io::Error> for UnpackError {
    fn from(error: io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull
            | ErrorKind::QuotaExceeded
            | ErrorKind::FileTooLarge
            | ErrorKind::ReadOnlyFilesystem
            | ErrorKind::PermissionDenied
            | ErrorKind::OutOfMemory => Self::Trouble(error),
            _ => Self::Refused(format!("it could not be unpacked: {error}")),
        }
    }
}

pub fn is_clutter(name: &str) -> bool {
    name.starts_with("._") || CLUTTER.iter().any(|clutter| name.eq_ignore_ascii_case(clutter))
}

pub fn is_zip(path: &Path) -> bool {
    path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("zip")) && !path.is_dir()
}

/// Counts what one submission has unpacked, however many zips that came in.
pub struct Unpacker {
    bytes_left: u64,
    files_left: usize,
}

impl Unpacker {
    pub fn new() -> Self {
        Self { bytes_left: MAX_BYTES, files_left: MAX_FILES }
    }

    /// `secrets` are resolved paths that stay out of the copy.
    pub fn unpack(&mut self, source: &Path, into: &Path, secrets: &[PathBuf]) -> Result<(), UnpackError> {
        if is_zip(source) {
            return self.unzip(source, into);
        } else if !source.is_dir() {
            return self.copy(source, &into.join(source.file_name().unwrap_or_default()));
        }
        let source = files::resolve(source);
        let is_wanted = |path: &Path| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            !is_clutter(&name) && !name.starts_with(files::DRAFT_PREFIX) && !secrets.iter().any(|secret| path == secret)
        };
        for entry in WalkDir::new(&source).min_depth(1).into_iter().filter_entry(|entry| is_wanted(entry.path())) {
            let entry = entry.map_err(|error| {
                io::Error::new(error.io_error().map_or(ErrorKind::Other, io::Error::kind), error.to_string())
            })?;
            let target = into.join(entry.relative_path());
            // A link is followed only to a file of the submission's own, never to the cases.
            let resolved = if entry.path_is_symlink() { files::resolve(entry.path()) } else { entry.path().to_owned() };
            let is_own = resolved.starts_with(&source)
                && !secrets.iter().any(|secret| secret.starts_with(&source) && resolved.starts_with(secret));
            if entry.file_type().is_dir() {
                fs::create_dir_all(target)?;
            } else if is_own && resolved.is_file() {
                self.copy(&resolved, &target)?;
            }
        }
        Ok(())
    }

    pub fn unzip(&mut self, zip: &Path, into: &Path) -> Result<(), UnpackError> {
        let broken = |error| UnpackError::Refused(format!("its zip is broken: {error}"));
        let mut archive = zip::ZipArchive::new(io::BufReader::new(files::open_regular(zip)?.0)).map_err(broken)?;
        if archive.len() > MAX_FILES {
            return Err(too_large());
        }
        for index in 0..archive.len() {
            let mut entry = archive.by_index(index).map_err(broken)?;
            // Some Windows tools write backslashes.
            let name = String::from_utf8_lossy(entry.name_raw()).replace('\\', "/");
            if name.starts_with('/') || name.get(1..2) == Some(":") || name.split('/').any(|part| part == "..") {
                return Err(UnpackError::Refused(format!("its zip has an entry that escapes its folder: {name}")));
            }
            if !(name.ends_with('/') || entry.is_symlink() || name.split('/').any(is_clutter)) {
                let (size, is_program) = (entry.size(), entry.unix_mode().is_some_and(|mode| mode & 0o100 != 0));
                let file = self.write(&mut entry, size, &into.join(name))?;
                if is_program {
                    make_executable(&file)?;
                }
            }
        }
        Ok(())
    }

    fn copy(&mut self, source: &Path, target: &Path) -> Result<(), UnpackError> {
        let opened = files::open_regular(source);
        let (mut file, size) =
            opened.map_err(|error| io::Error::new(error.kind(), format!("cannot read {}: {error}", show(source))))?;
        Ok(make_executable(&self.write(&mut file, size, target)?)?)
    }

    /// A zip can lie about a size, so the bytes are counted as well.
    fn write(&mut self, contents: &mut impl Read, stated_size: u64, target: &Path) -> Result<File, UnpackError> {
        self.files_left =
            self.files_left.checked_sub(1).filter(|_| stated_size <= self.bytes_left).ok_or_else(too_large)?;
        target.parent().map(fs::create_dir_all).transpose()?;
        let mut file = File::create(target)?;
        let written = io::copy(&mut contents.take(self.bytes_left + 1), &mut file)?;
        self.bytes_left = self.bytes_left.checked_sub(written).ok_or_else(too_large)?;
        Ok(file)
    }
}

fn too_large() -> UnpackError {
    UnpackError::Refused(format!("it unpacks to more than the limit of {} MiB or {MAX_FILES} files", MAX_BYTES >> 20))
}

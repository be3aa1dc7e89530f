//! Writes one student's files, within the limits and without their clutter.

use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;

use super::error::UnpackError;
use super::file_kind::{is_clutter, is_litter};
use crate::files::{self, show};
use crate::process::make_executable;

const MAX_BYTES: u64 = 256 << 20;
pub const MAX_FILES: usize = 10_000;

/// Counts what one submission has unpacked, however many archives that came in.
pub struct Copier<'a> {
    bytes_left: u64,
    files_left: usize,
    keeps_libraries: bool,
    /// Resolved paths that stay out of the copy.
    secrets: &'a [PathBuf],
}

impl<'a> Copier<'a> {
    pub fn new(keeps_libraries: bool, secrets: &'a [PathBuf]) -> Self {
        Self { bytes_left: MAX_BYTES, files_left: MAX_FILES, keeps_libraries, secrets }
    }

    fn leaves_out(&self, name: &str) -> bool {
        if self.keeps_libraries { is_litter(name) } else { is_clutter(name) }
    }

    pub fn copy_folder(&mut self, source: &Path, into: &Path) -> Result<(), UnpackError> {
        let source = files::resolve(source);
        let secrets: Vec<_> =
            self.secrets.iter().filter(|secret| secret.starts_with(&source) && **secret != source).collect();
        let mut entries = WalkDir::new(&source).min_depth(1).into_iter();
        while let Some(entry) = entries.next().transpose()? {
            // A link is followed only to a file of the submission's own, never to the cases.
            let resolved = if entry.path_is_symlink() { files::resolve(entry.path()) } else { entry.path().to_owned() };
            let is_wanted = resolved.starts_with(&source)
                && !secrets.iter().any(|secret| resolved.starts_with(secret))
                && !self.leaves_out(&entry.file_name().to_string_lossy());
            let target = into.join(entry.relative_path());
            match (entry.file_type().is_dir(), is_wanted) {
                (true, true) => fs::create_dir_all(target)?,
                (true, false) => entries.skip_current_dir(),
                (false, true) if resolved.is_file() => self.copy_file(&resolved, &target)?,
                (false, _) => {}
            }
        }
        Ok(())
    }

    pub fn copy_file(&mut self, source: &Path, target: &Path) -> Result<(), UnpackError> {
        let opened = files::open_regular(source);
        let (mut file, size) =
            opened.map_err(|error| io::Error::new(error.kind(), format!("cannot read {}: {error}", show(source))))?;
        self.write(&mut file, size, true, target)
    }

    /// Where an archive's entry goes, unless it is clutter.
    pub fn target(&self, name: &str, into: &Path) -> Result<Option<PathBuf>, UnpackError> {
        let has_drive = |part: &str| part.get(1..2) == Some(":");
        let escapes = |part| part == ".." || cfg!(windows) && has_drive(part);
        if name.starts_with('/') || has_drive(name) || name.split('/').any(escapes) {
            return Err(UnpackError::Refused(format!("its archive has an entry that escapes its folder: {name}")));
        }
        // A Mac takes accents apart in the names of files, but not in the code that names them.
        Ok((!name.split('/').any(|part| self.leaves_out(part))).then(|| into.join(name.nfc().collect::<String>())))
    }

    /// An archive can lie about a size, so the bytes are counted as well.
    pub fn write(
        &mut self,
        contents: &mut dyn Read,
        stated_size: u64,
        is_program: bool,
        target: &Path,
    ) -> Result<(), UnpackError> {
        self.files_left =
            self.files_left.checked_sub(1).filter(|_| stated_size <= self.bytes_left).ok_or_else(too_large)?;
        target.parent().map(fs::create_dir_all).transpose()?;
        let mut file = File::create(target)?;
        let written = io::copy(&mut contents.take(self.bytes_left + 1), &mut file)?;
        self.bytes_left = self.bytes_left.checked_sub(written).ok_or_else(too_large)?;
        if is_program {
            make_executable(&file)?;
        }
        Ok(())
    }

    /// An archive gives way to its contents, so it does not count as well.
    pub fn give_back(&mut self, bytes: u64) {
        (self.bytes_left, self.files_left) = (self.bytes_left + bytes, self.files_left + 1);
    }
}

pub fn too_large() -> UnpackError {
    UnpackError::Refused(format!("it unpacks to more than the limit of {} MiB or {MAX_FILES} files", MAX_BYTES >> 20))
}

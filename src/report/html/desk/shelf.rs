//! One student's files, in a folder of their own.

use std::collections::BTreeMap;
use std::fs;
use std::io::Write;
use std::path::{Component, Path, PathBuf};

use anyhow::{Context, Result, ensure};
use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use crate::build::Submission;
use crate::build::unpack::{FileKind, UnpackError, unpack};
use crate::code::Language;
use crate::files::{self, Draft, show};

pub const FOLDER: &str = "submissions";
/// For the files of work that is not in the latest export, which must not go to a check for plagiarism with it.
pub const ABSENT: &str = "absent";

/// By the submission's name.
pub type Inventory = BTreeMap<String, Shelf>;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Shelf {
    folder: String,
    /// The code that the files are of.
    pub code: String,
    /// Each file's path and hash, which tell it from one that a marker has added or changed.
    pub files: BTreeMap<String, String>,
}

impl Shelf {
    pub fn named(folder: String) -> Self {
        Self { folder, ..Self::default() }
    }

    /// From the desk's folder, with `/`.
    pub fn address(&self, file: &str) -> String {
        format!("{FOLDER}/{}/{file}", self.folder)
    }

    /// The inventory is a file that anyone may have edited, and a folder may have been made a link.
    pub fn path(&self, desk: &Path, file: &str) -> Result<PathBuf> {
        let address = PathBuf::from(self.address(file));
        let is_within = address.components().all(|part| matches!(part, Component::Normal(_)))
            && !address.ancestors().any(|part| part.file_name().is_some() && desk.join(part).is_symlink());
        ensure!(is_within, "refusing to follow {} out of the desk", show(&desk.join(address)));
        Ok(desk.join(address))
    }

    /// Moves its folder, with all that markers have put there, among the submissions or out of them.
    pub fn set_present(&self, desk: &Path, is_present: bool) -> Result<()> {
        let mut places = [self.path(desk, "")?.components().collect(), desk.join(ABSENT).join(&self.folder)];
        places.rotate_left(is_present.into());
        let [from, to] = places;
        if self.folder.is_empty() || !from.is_dir() || to.exists() {
            return Ok(());
        }
        let moved = fs::create_dir_all(to.parent().unwrap_or(desk)).and_then(|()| fs::rename(&from, &to));
        moved.with_context(|| format!("cannot move {} to {}", show(&from), show(&to)))
    }

    /// Puts the submission's files in place of those of the last export. Says why any could not be.
    pub fn stock(
        &mut self,
        desk: &Path,
        submission: &Submission,
        code: &str,
        secrets: &[PathBuf],
    ) -> Result<Vec<String>> {
        let scratch = tempfile::tempdir()?;
        let copy = scratch.path().join("copy");
        fs::create_dir(&copy)?;
        if let Err(UnpackError::Trouble(error)) = unpack(submission, &copy, secrets) {
            return Err(error).with_context(|| format!("cannot copy the files of {}", submission.name));
        }
        let (old, new) = (std::mem::take(&mut self.files), harmless_names(&copy)?);
        self.code = code.into();
        for (file, hash) in old.iter().filter(|(file, _)| !new.contains_key(*file)) {
            let path = self.path(desk, file)?;
            if fs::read(&path).is_ok_and(|bytes| hash_of(&bytes) == *hash) {
                fs::remove_file(&path).with_context(|| format!("cannot remove {}", show(&path)))?;
                // Only a folder that is now empty can be removed.
                path.ancestors()
                    .skip(1)
                    .take(file.matches('/').count())
                    .for_each(|folder| drop(fs::remove_dir(folder)));
            }
        }
        let mut unwritten = Vec::new();
        for (file, source) in new {
            let (path, bytes) = (self.path(desk, &file)?, fs::read(source)?);
            let (hash, found) = (hash_of(&bytes), fs::read(&path).ok().map(|bytes| hash_of(&bytes)));
            if found.as_ref() != Some(&hash) {
                let is_ours = found.is_none() || found.as_ref() == old.get(&file);
                let is_news = old.get(&file) != Some(&hash);
                // One name that this file system cannot take must not cost the class its desk.
                match is_ours {
                    true => unwritten.extend(replace(&path, &bytes).err().map(|error| format!("{error:#}"))),
                    false if is_news => unwritten.push(format!("{} is someone's own, and was kept", show(&path))),
                    false => {}
                }
            }
            self.files.insert(file, hash);
        }
        Ok(unwritten)
    }
}

pub fn hash_of(bytes: &[u8]) -> String {
    files::hex(Sha256::new_with_prefix(bytes))
}

pub fn replace(path: &Path, bytes: &[u8]) -> Result<()> {
    let written = Draft::new(path).and_then(|mut draft| draft.file.write_all(bytes).and_then(|()| draft.commit()));
    written.with_context(|| format!("cannot write {}", show(path)))
}

/// Each file under a name by which no browser will run it. In Chromium, any local page can change the desk's entries.
fn harmless_names(copy: &Path) -> Result<BTreeMap<String, PathBuf>> {
    let mut found = BTreeMap::new();
    for entry in WalkDir::new(copy) {
        let entry = entry?;
        if entry.file_type().is_file() {
            found.insert(show(entry.relative_path()), entry.path().to_owned());
        }
    }
    let is_inert = |name: &str| FileKind::of(name) != FileKind::Other || Language::of(Path::new(name)).is_some();
    let (mut named, others): (BTreeMap<_, _>, BTreeMap<_, _>) = found.into_iter().partition(|(name, _)| is_inert(name));
    for (mut name, path) in others {
        let ending = if fs::read(&path)?.contains(&0) { ".bin" } else { ".txt" };
        name.push_str(ending);
        while named.contains_key(&name) {
            name.push_str(ending);
        }
        named.insert(name, path);
    }
    Ok(named)
}

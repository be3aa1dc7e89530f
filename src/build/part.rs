//! A file or a folder within a class's download, which may be a folder or a zip.

use std::collections::BTreeMap;
use std::ffi::OsStr;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use tiny_sort::stable::sort_by;
use unicode_normalization::UnicodeNormalization;
use zip::result::ZipError;

use super::unpack::zipped::{self, Stored};
use super::unpack::{MAX_FILES, is_clutter, is_litter};
use crate::files;

#[derive(Clone)]
pub struct Part {
    /// What it is called in the scratch copy. Of a folder with no name, only the contents are copied.
    pub name: String,
    /// The name that it probably had before the site numbered it.
    pub likely_name: Option<String>,
    pub is_folder: bool,
    pub place: Place,
}

#[derive(Clone)]
pub enum Place {
    Disk(PathBuf),
    /// The first `depth` names in each file's path lead to the part.
    Zipped {
        zip: Arc<Path>,
        depth: usize,
        files: Vec<Stored>,
    },
}

impl Part {
    pub fn on_disk(path: &Path) -> Self {
        let named = if path.file_name().is_some() { path.to_owned() } else { files::resolve(path) };
        let name = readable(named.file_name().unwrap_or_default()).nfc().collect();
        Self { name, likely_name: None, is_folder: path.is_dir(), place: Place::Disk(path.to_owned()) }
    }

    /// The file or folder that holds it on disk.
    pub fn path(&self) -> &Path {
        match &self.place {
            Place::Disk(path) => path,
            Place::Zipped { zip, .. } => zip,
        }
    }

    /// What lies at the top of a folder or a zip, in order and without litter. Anything else holds nothing.
    pub fn children(&self) -> Vec<Self> {
        let listed = match &self.place {
            Place::Disk(folder) if self.is_folder => in_folder(folder).ok(),
            Place::Disk(zip) => in_zip(zip.as_path().into(), "").ok(),
            Place::Zipped { zip, depth, files } if self.is_folder => files.first().and_then(|first| {
                let path = zipped::with_slashes(&first.read(&mut zipped::open(zip).ok()?).ok()?.name().ok()?);
                in_zip(zip.clone(), &path.split_inclusive('/').take(*depth).collect::<String>()).ok()
            }),
            Place::Zipped { .. } => None,
        };
        // Whatever keeps it from being listed is reported when it is unpacked.
        listed.unwrap_or_default()
    }

    /// The first kilobyte of a file.
    pub fn head(&self) -> Option<Vec<u8>> {
        let (mut head, mut file) = (Vec::new(), zipped::open(self.path()).ok()?);
        match &self.place {
            Place::Disk(_) => file.take(1024).read_to_end(&mut head),
            Place::Zipped { files, .. } => files.first()?.read(&mut file).ok()?.take(1024).read_to_end(&mut head),
        }
        .ok()
        .map(|_| head)
    }
}

/// A name that is not UTF-8 is most often in the Western code page.
pub fn readable(name: &OsStr) -> String {
    let legacy = || encoding_rs::WINDOWS_1252.decode_without_bom_handling(name.as_encoded_bytes()).0.into_owned();
    name.to_str().map_or_else(legacy, String::from)
}

fn in_folder(folder: &Path) -> io::Result<Vec<Part>> {
    let mut parts: Vec<_> = folder.read_dir()?.flatten().map(|entry| Part::on_disk(&entry.path())).collect();
    // A link could lead out of a student's folder, to the cases.
    parts.retain(|part| !is_litter(&part.name) && !part.path().is_symlink());
    sort_by(&mut parts, |a, b| a.name.cmp(&b.name));
    Ok(parts)
}

fn in_zip(zip: Arc<Path>, folder: &str) -> Result<Vec<Part>, ZipError> {
    let mut found: BTreeMap<(String, bool), Vec<Stored>> = BTreeMap::new();
    zipped::list::<ZipError>(&zip, |path, stored| {
        if let Some(path) = path.strip_prefix(folder).filter(|path| !path.split('/').any(is_clutter)) {
            let (name, is_folder) = path.split_once('/').map_or((path, false), |(name, _)| (name, true));
            let files = found.entry((name.nfc().collect(), is_folder)).or_insert_with(|| Vec::with_capacity(1));
            // One more than the limit is enough to be refused.
            files.extend(Some(stored).filter(|_| files.len() <= MAX_FILES));
        }
        Ok(())
    })?;
    let depth = folder.matches('/').count() + 1;
    let place = |files| Place::Zipped { zip: zip.clone(), depth, files };
    let part = |((name, is_folder), files)| Part { name, likely_name: None, is_folder, place: place(files) };
    Ok(found.into_iter().map(part).collect())
}

//! All that could change a program's recordings, besides its input: its files, and this machine's tools.

use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use digest_io::IoWrapper;
use sha2::{Digest, Sha256};
use walkdir::WalkDir;

use super::key::Key;
use crate::build::Submission;
use crate::build::part::Part;
use crate::build::reach::{Reach, installation};
use crate::build::unpack::FileKind;
use crate::files::hex;
use crate::process::INHERITED_VARIABLES;

/// A larger folder is an installation, whose first files will do to tell that it was replaced.
const MAX_FILES_STAMPED: usize = 20_000;

/// The files of a scratch copy, in order, with the SHA-256 of each.
pub struct Contents(Vec<(PathBuf, String)>);

impl Contents {
    pub fn of(folder: &Path) -> io::Result<Self> {
        let file = |entry: Result<walkdir::DirEntry, walkdir::Error>| -> io::Result<_> {
            let entry = entry.map_err(io::Error::other)?;
            let hash =
                if entry.file_type().is_file() { hash_of(fs::File::open(entry.path())?)? } else { String::new() };
            Ok((entry.relative_path().to_owned(), hash))
        };
        WalkDir::new(folder).sort_by_file_name().into_iter().map(file).collect::<io::Result<_>>().map(Self)
    }

    pub fn key(&self) -> Key {
        Key::of(&self.0)
    }

    /// A hash of the code alone, or of all but the reports if it is in no language that we know. Names are left out,
    /// since each download wraps and numbers files in its own way.
    pub fn code(&self) -> String {
        let hashes = |is_wanted: fn(FileKind) -> bool| {
            let files = self.0.iter().filter(|(path, _)| is_wanted(FileKind::of(&path.to_string_lossy())));
            files.map(|(_, hash)| hash.as_str()).filter(|hash| !hash.is_empty()).collect::<Vec<_>>()
        };
        let code = hashes(FileKind::is_code);
        code_of(if code.is_empty() { hashes(|kind| kind != FileKind::Document) } else { code })
    }
}

/// Stands for `Contents::code` where there is no scratch copy: a hash of how each file begins, apart from reports.
pub fn code_unopened(submission: &Submission) -> String {
    let given = if submission.parts.is_empty() { &[Part::on_disk(&submission.path)][..] } else { &submission.parts };
    let files = given.iter().flat_map(|part| if part.is_folder { part.children() } else { vec![part.clone()] });
    let heads = files.filter(|file| FileKind::of(&file.name) != FileKind::Document).filter_map(|file| file.head());
    let hashes: Vec<_> = heads.map(|head| hex(Sha256::new_with_prefix(head))).collect();
    code_of(hashes.iter().map(String::as_str).collect())
}

/// One hash for several, in any order.
fn code_of(mut hashes: Vec<&str>) -> String {
    hashes.sort_unstable();
    hex(Sha256::new_with_prefix(hashes.concat()))
}

fn hash_of(mut file: impl Read) -> io::Result<String> {
    let mut hash = IoWrapper(Sha256::new());
    io::copy(&mut file, &mut hash).map(|_| hex(hash.0))
}

/// Ourselves, the environment, the tools, and all that an instructor's commands name or that is `readable`.
/// No tool is started: each file is known by its size and date.
pub fn surroundings(reach: &Reach, readable: &[PathBuf], secrets: &[PathBuf]) -> Key {
    let within = |path: PathBuf| {
        let entries = WalkDir::new(crate::files::resolve(&path)).sort_by_file_name().into_iter();
        let entries = entries.filter_entry(|entry| !secrets.iter().any(|secret| secret == entry.path()));
        entries.flatten().take(MAX_FILES_STAMPED).map(walkdir::DirEntry::into_path)
    };
    let given = reach.named.iter().chain(readable).cloned().flat_map(within);
    let files = std::env::current_exe().into_iter().chain(reach.tools.iter().cloned()).chain(given);
    let installations = reach.tools.iter().filter_map(|tool| installation(tool));
    let (files, libraries) =
        (files.filter(|path| path.is_file()), installations.chain(["/usr/local".as_ref()]).flat_map(library_folders));
    Key::of(&INHERITED_VARIABLES.map(std::env::var_os)).and(&files.chain(libraries).map(stamp).collect::<Vec<_>>())
}

/// One tool, with the libraries beside it.
pub fn tool(path: PathBuf) -> Key {
    let libraries = installation(&path).into_iter().flat_map(library_folders);
    Key::of(&libraries.chain([path.clone()]).map(stamp).collect::<Vec<_>>())
}

/// The folders whose dates change when a header or a Python package that was missing is installed.
fn library_folders(installation: &Path) -> Vec<PathBuf> {
    let libraries = installation.join("lib").read_dir().into_iter().flatten().flatten();
    let pythons = libraries.filter(|entry| entry.file_name().to_string_lossy().starts_with("python"));
    let packages = pythons.flat_map(|python| ["site-packages", "dist-packages"].map(|name| python.path().join(name)));
    packages.chain([installation.join("include")]).collect()
}

fn stamp(path: PathBuf) -> Key {
    Key::of(&(fs::metadata(&path).ok().map(|file| (file.len(), file.modified().ok())), path))
}

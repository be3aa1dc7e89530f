//! Builds and runs that are kept from one `grade` to the next: a folder for each program, and a file for each entry.

use std::fs::{self, File};
use std::io::{self, BufWriter, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use flate2::{Compression, GzBuilder, read::GzDecoder};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::key::Key;
use super::private;
use crate::files::{resolve, show};

const TAG: &str = "CACHEDIR.TAG";
/// What keeps a folder out of backups (<https://bford.info/cachedir/>), and out of Git.
const MARKERS: [(&str, &str); 2] = [
    (
        TAG,
        "Signature: 8a477f597d28d172789f06886806bc55\n# Recordings of programs, made by mazegrade. Safe to delete.\n",
    ),
    (".gitignore", "*\n"),
];

/// The default one keeps nothing.
#[derive(Default)]
pub struct Cache {
    folder: Option<PathBuf>,
    salt: Key,
    warning: OnceLock<String>,
}

/// An entry's program, and its name among that program's entries.
pub type Address = (Key, Key);

impl Cache {
    pub const DEFAULT_FOLDER: &str = ".mazegrade-cache";

    /// Where a cache that is wanted in `folder` goes. One that holds other things must not be hidden from backups.
    pub fn place_in(folder: &Path) -> PathBuf {
        let folder = resolve(folder);
        let is_free = folder.ends_with(Self::DEFAULT_FOLDER)
            || folder.join(TAG).exists()
            || !folder.read_dir().is_ok_and(|mut entries| entries.next().is_some());
        if is_free { folder } else { folder.join(Self::DEFAULT_FOLDER) }
    }

    /// `place` is from `place_in`.
    pub fn open(place: &Path) -> Self {
        let opened = place.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| {
            private::folder(place)?;
            // The current folder may be a student's, and a cache that came with it must never be believed.
            Ok(Key::of(&fs::metadata(place)?.created().ok()))
        });
        let cache = Self {
            folder: opened.is_ok().then(|| place.into()),
            salt: opened.as_ref().copied().unwrap_or_default(),
            warning: OnceLock::new(),
        };
        let mark = |(name, text): (&str, &str)| match fs::read(place.join(name)) {
            Ok(old) if old == text.as_bytes() => Ok(()),
            _ => private::file(&place.join(name))?.write_all(text.as_bytes()),
        };
        cache.note(place, opened.and_then(|_| MARKERS.into_iter().try_for_each(mark)));
        cache
    }

    pub fn is_kept(&self) -> bool {
        self.folder.is_some()
    }

    /// The first thing that went wrong, if anything did.
    pub fn warning(&self) -> Option<&str> {
        self.warning.get().map(String::as_str)
    }

    pub fn get<T: DeserializeOwned>(&self, address: Address) -> Option<T> {
        serde_json::from_slice(&self.get_bytes(address)?).ok()
    }

    pub fn put(&self, address: Address, value: &impl Serialize) {
        self.put_bytes(address, |out| Ok(serde_json::to_writer(out, value)?));
    }

    /// An entry is a gzip file, whose checksum tells of damage, and whose header holds the entry's name.
    pub fn get_bytes(&self, address: Address) -> Option<Vec<u8>> {
        let (path, name) = self.locate(address)?;
        let (mut entry, mut bytes) = (GzDecoder::new(crate::files::open_regular(&path).ok()?.0), Vec::new());
        entry.read_to_end(&mut bytes).ok()?;
        (entry.header()?.filename()? == name.as_bytes()).then_some(bytes)
    }

    pub fn put_bytes(&self, address: Address, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) {
        let (Some(folder), Some((path, name))) = (&self.folder, self.locate(address)) else { return };
        let create = || -> io::Result<File> {
            private::file(&path).or_else(|_| {
                // If the cache was deleted meanwhile, it must not come back without its markers.
                fs::metadata(folder.join(TAG))?;
                path.parent().map(private::folder).transpose()?;
                private::file(&path)
            })
        };
        let written = create().and_then(|file| {
            let mut entry = BufWriter::new(GzBuilder::new().filename(name).write(file, Compression::fast()));
            write(&mut entry)?;
            entry.into_inner()?.finish().map(drop)
        });
        // Two students with the same program can write the same entry at once.
        self.note(
            folder,
            written.or_else(|error| if error.kind() == io::ErrorKind::AlreadyExists { Ok(()) } else { Err(error) }),
        );
    }

    fn locate(&self, (program, entry): Address) -> Option<(PathBuf, String)> {
        let name = self.salt.and(&(program, entry)).to_string();
        Some((self.folder.as_ref()?.join(program.to_string()).join(&name), name))
    }

    fn note(&self, folder: &Path, outcome: io::Result<()>) {
        if let Err(error) = outcome {
            let _ =
                self.warning.set(format!("cannot write to the cache {}, so runs are not kept: {error}", show(folder)));
        }
    }
}

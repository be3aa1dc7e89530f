//! The archives that students hand in. Each is known by its first bytes, whatever it is called.

use std::cell::Cell;
use std::fs::File;
use std::io::{self, BufReader, Read};
use std::path::Path;

use flate2::read::MultiGzDecoder;
use sevenz_rust2::{ArchiveReader, EntryDecision, Password};
use zip::result::ZipError;

use super::copier::{Copier, too_large};
use super::error::UnpackError;
use super::file_kind::FileKind;
use super::zipped;

/// A tar or a 7z is decoded from end to end, clutter and all.
const MAX_DECODED_BYTES: u64 = 2 << 30;
/// The tar reader holds an entry's long name and attributes in memory.
const MAX_TAR_HEADER_BYTES: u64 = 1 << 20;
const MAX_7Z_MEMORY_KIB: usize = 256 << 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Archive {
    Zip,
    Tar,
    Gzip,
    SevenZip,
    /// With what its format is called.
    Unsupported(&'static str),
}

impl Archive {
    pub fn of(file: &Path) -> Option<Self> {
        let head = head(File::open(file).ok()?).ok()?;
        Some(match &head[..] {
            [b'P', b'K', 3, 4, ..] => return (!is_document(file)).then_some(Self::Zip),
            [0x1f, 0x8b, ..] => Self::Gzip,
            [b'7', b'z', 0xbc, 0xaf, ..] => Self::SevenZip,
            [b'R', b'a', b'r', b'!', 0x1a, ..] => Self::Unsupported("RAR"),
            [b'B', b'Z', b'h', _, b'1', b'A', b'Y', ..] => Self::Unsupported("bzip2"),
            [0xfd, b'7', b'z', b'X', b'Z', ..] => Self::Unsupported("xz"),
            [0x28, 0xb5, 0x2f, 0xfd, ..] => Self::Unsupported("Zstandard"),
            _ => return is_tar(&head).then_some(Self::Tar),
        })
    }

    /// `stem` names the contents of an archive that does not name them itself.
    pub fn extract(self, file: &Path, stem: &Path, into: &Path, copier: &mut Copier) -> Result<(), UnpackError> {
        let open = || File::open(file).map(BufReader::new);
        match self {
            Self::Zip => unzip(file, into, copier),
            Self::Tar => untar(open()?, into, copier),
            Self::Gzip if is_tar(&head(MultiGzDecoder::new(open()?))?) => {
                untar(MultiGzDecoder::new(open()?), into, copier)
            }
            Self::Gzip => copier.write(&mut MultiGzDecoder::new(open()?), 0, false, &into.join(stem)),
            Self::SevenZip => un7z(open()?, into, copier),
            Self::Unsupported(_) => Ok(()),
        }
    }
}

fn head(contents: impl Read) -> io::Result<Vec<u8>> {
    let mut head = Vec::new();
    contents.take(512).read_to_end(&mut head).map(|_| head)
}

fn is_tar(head: &[u8]) -> bool {
    head.get(257..262) == Some(b"ustar")
}

/// A word processor's files are zips too.
fn is_document(zip: &Path) -> bool {
    let mut is_marked = false;
    let listed = zipped::list::<ZipError>(zip, |name, _| {
        is_marked |= ["[Content_Types].xml", "mimetype", "Index/Document.iwa"].contains(&name);
        Ok(())
    });
    is_marked || listed.is_err() && FileKind::of(&zip.to_string_lossy()) == FileKind::Document
}

fn unzip(zip: &Path, into: &Path, copier: &mut Copier) -> Result<(), UnpackError> {
    let mut reader = zipped::open(zip)?;
    zipped::list(zip, |name, stored| match copier.target(name, into)? {
        Some(target) => copier.write(&mut stored.read(&mut reader)?, stored.size, stored.is_program, &target),
        None => Ok(()),
    })
}

/// A reader that ends once its allowance is spent.
struct Rationed<'a, R>(R, &'a Cell<u64>);

impl<R: Read> Read for Rationed<'_, R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let read = self.0.read(buffer)?;
        let left = self.1.get().checked_sub(read as u64).ok_or(io::Error::other("an entry's header is too long"))?;
        self.1.set(left);
        Ok(read)
    }
}

fn untar(contents: impl Read, into: &Path, copier: &mut Copier) -> Result<(), UnpackError> {
    let (allowance, mut left) = (Cell::new(MAX_TAR_HEADER_BYTES), MAX_DECODED_BYTES);
    for entry in tar::Archive::new(Rationed(contents, &allowance)).entries()? {
        let mut entry = entry?;
        let size = entry.size();
        let decoded = size.saturating_add(512 + MAX_TAR_HEADER_BYTES - allowance.replace(size));
        left = left.checked_sub(decoded).ok_or_else(too_large)?;
        let name = zipped::with_slashes(&String::from_utf8_lossy(&entry.path_bytes()));
        let is_program = entry.header().mode().is_ok_and(|mode| mode & 0o100 != 0);
        match copier.target(&name, into)?.filter(|_| entry.header().entry_type().is_file()) {
            Some(target) => copier.write(&mut entry, size, is_program, &target)?,
            None => drop(io::copy(&mut entry, &mut io::sink())?),
        }
        allowance.set(MAX_TAR_HEADER_BYTES);
    }
    Ok(())
}

fn un7z(contents: BufReader<File>, into: &Path, copier: &mut Copier) -> Result<(), UnpackError> {
    let cannot_open = |error| UnpackError::Refused(format!("its 7z archive cannot be opened: {error}"));
    let mut reader =
        ArchiveReader::new_with_memory_limit(contents, Password::empty(), MAX_7Z_MEMORY_KIB).map_err(cannot_open)?;
    reader.set_thread_count(1);
    if reader.archive().files.iter().fold(0, |sum, entry| entry.size.saturating_add(sum)) > MAX_DECODED_BYTES {
        return Err(too_large());
    }
    let mut written = Ok(());
    let read = reader.for_each_entries_with_decision(|entry, contents| {
        // An archive made on Unix keeps the file's mode in the upper half.
        let is_program = entry.windows_attributes >> 16 & 0o100 != 0;
        written = copier.target(&zipped::with_slashes(&entry.name), into).and_then(|target| {
            let target = target.filter(|_| !entry.is_directory);
            target.map_or(Ok(()), |target| copier.write(contents, entry.size, is_program, &target))
        });
        Ok(if written.is_ok() { EntryDecision::Continue } else { EntryDecision::Stop })
    });
    written.and(read.map_err(cannot_open))
}

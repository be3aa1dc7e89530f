//! A zip read one entry at a time, since a class's download can list millions.

use std::fs::File;
use std::io::{BufReader, Seek, SeekFrom};
use std::path::Path;

use zip::ZipReadOptions;
use zip::read::{Config, ZipFile, read_zipfile_from_stream_with_options};
use zip::result::{ZipError, ZipResult};
use zip::unstable::read::ZipIterable;

use crate::files;

/// Where a file lies in its zip.
#[derive(Clone, Copy)]
pub struct Stored {
    start: u64,
    packed_size: u64,
    pub size: u64,
    crc: u32,
    pub is_program: bool,
}

pub fn open(zip: &Path) -> ZipResult<BufReader<File>> {
    Ok(BufReader::new(files::open_regular(zip)?.0))
}

/// Gives each file's path, with `/`, and its place. Folders and links are passed over.
pub fn list<E: From<ZipError>>(zip: &Path, mut each: impl FnMut(&str, Stored) -> Result<(), E>) -> Result<(), E> {
    for entry in ZipIterable::try_new(open(zip)?, Config::default())?.files()? {
        let entry = entry?;
        let name = with_slashes(&entry.name()?);
        if !name.ends_with('/') && !entry.is_symlink() {
            let is_program = entry.unix_mode().is_some_and(|mode| mode & 0o100 != 0);
            let (start, packed_size, size) = (entry.header_start(), entry.compressed_size(), entry.size());
            each(&name, Stored { start, packed_size, size, crc: entry.crc32(), is_program })?;
        }
    }
    Ok(())
}

/// Some Windows tools write backslashes, and `tar`-like ones start each path with `./`.
pub fn with_slashes(name: &str) -> String {
    name.replace('\\', "/").trim_start_matches("./").into()
}

impl Stored {
    pub fn read(self, zip: &mut BufReader<File>) -> ZipResult<ZipFile<'_, BufReader<File>>> {
        zip.seek(SeekFrom::Start(self.start))?;
        let options = ZipReadOptions::new().override_compressed_size(self.packed_size);
        let options = options.override_uncompressed_size(self.size).override_crc(self.crc);
        read_zipfile_from_stream_with_options(zip, options)?.ok_or(ZipError::FileNotFound)
    }
}

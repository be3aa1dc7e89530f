//! Compares a transcript with its golden file while it is produced, holding neither whole.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Seek, Write};
use std::ops::Range;
use std::path::Path;

use super::diff::Differ;
use crate::files;
use crate::results::Diff;

/// Room for a piece of a golden file, reused from case to case.
pub struct Buffer(Vec<u8>);

impl Buffer {
    pub fn new() -> Self {
        Self(vec![0; 64 * 1024])
    }
}

/// Takes a transcript. While that is the golden file's very bytes, they are only compared. After
/// that a `Differ` takes over, which allows for line endings and explains a difference.
pub struct Comparison<'a> {
    golden: &'a Path,
    /// Names the two sides of the diff.
    labels: &'a dyn Fn() -> (String, String),
    ignores_trailing_space: bool,
    file: File,
    length: u64,
    matched: u64,
    buffer: &'a mut [u8],
    /// The part of the buffer that has been read but not yet compared.
    ready: Range<usize>,
    differ: Option<Box<Differ>>,
}

impl<'a> Comparison<'a> {
    /// `None` if there is no golden file.
    pub fn open(
        golden: &'a Path,
        buffer: &'a mut Buffer,
        labels: &'a dyn Fn() -> (String, String),
        ignores_trailing_space: bool,
    ) -> io::Result<Option<Self>> {
        let (file, length) = match files::open_regular(golden) {
            Err(error) if error.kind() == ErrorKind::NotFound && !golden.is_symlink() => return Ok(None),
            opened => opened?,
        };
        Ok(Some(Self {
            golden,
            labels,
            ignores_trailing_space,
            file,
            length,
            matched: 0,
            buffer: &mut buffer.0,
            ready: 0..0,
            differ: None,
        }))
    }

    /// Lets `write` add to the transcript. Once the diff is full its writes fail, which ends a search early.
    pub fn feed(&mut self, write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> io::Result<()> {
        unless_full(write(self))
    }

    pub fn finish(mut self) -> io::Result<Option<Diff>> {
        match self.differ.take() {
            Some(differ) => differ.finish(),
            None if self.matched == self.length => Ok(None),
            None => self.start_differ()?.finish(),
        }
    }

    /// The transcript so far is read back from the golden file, so that nothing is solved twice.
    fn start_differ(&mut self) -> io::Result<Box<Differ>> {
        let mut differ = Box::new(Differ::new(File::open(self.golden)?, (self.labels)(), self.ignores_trailing_space));
        self.file.rewind()?;
        unless_full(io::copy(&mut (&self.file).take(self.matched), &mut differ).map(drop))?;
        Ok(differ)
    }
}

/// A writer that takes no more has had all that it wants.
pub fn unless_full(written: io::Result<()>) -> io::Result<()> {
    written.or_else(|error| if error.kind() == ErrorKind::WriteZero { Ok(()) } else { Err(error) })
}

impl Write for Comparison<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if let Some(differ) = &mut self.differ {
            return differ.write(bytes);
        }
        if self.ready.is_empty() {
            self.ready = 0..self.file.read(self.buffer)?;
        }
        let length = bytes.len().min(self.ready.len());
        if length == 0 || bytes[..length] != self.buffer[self.ready.start..][..length] {
            self.differ = Some(self.start_differ()?);
            return self.write(bytes);
        }
        self.ready.start += length;
        self.matched += length as u64;
        Ok(length)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

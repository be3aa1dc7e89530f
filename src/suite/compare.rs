//! Compares a transcript with its golden file while it is produced, holding neither whole.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::path::Path;

use super::diff;
use crate::files;
use crate::maze::{Maze, Mode};
use crate::results::{Diff, Status};

/// Room for a piece of a golden file, reused from case to case.
pub struct Buffer(Vec<u8>);

impl Buffer {
    pub fn new() -> Self {
        Self(vec![0; 64 * 1024])
    }
}

/// `labels` names the two sides of the diff, if there is one.
pub fn compare(
    maze: &Maze,
    golden: &Path,
    buffer: &mut Buffer,
    labels: impl FnOnce() -> (String, String),
) -> io::Result<(Status, Option<Diff>)> {
    let (mut file, length) = match files::open_regular(golden) {
        Err(error) if error.kind() == io::ErrorKind::NotFound && !golden.is_symlink() => {
            return Ok((Status::Missing, None));
        }
        opened => opened?,
    };
    let mut exact = Exact { file: &file, unread: length, buffer: &mut buffer.0, ready: 0..0 };
    if maze.write_transcript(Mode::Optimal, &mut exact).is_ok() && exact.unread == 0 && exact.ready.is_empty() {
        return Ok((Status::Passed, None));
    }
    // The slower way allows for line endings, explains a difference, and reports a failed read.
    file.rewind()?;
    let diff = diff::against(file, labels(), |out| maze.write_transcript(Mode::Optimal, out))?;
    Ok((if diff.is_some() { Status::Failed } else { Status::Passed }, diff))
}

/// Accepts only the bytes that come next in a file.
struct Exact<'a> {
    file: &'a File,
    unread: u64,
    buffer: &'a mut [u8],
    /// The part of the buffer that has been read but not yet compared.
    ready: std::ops::Range<usize>,
}

impl Write for Exact<'_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        if self.ready.is_empty() {
            self.ready = 0..self.file.read(self.buffer)?;
            self.unread = self.unread.wrapping_sub(self.ready.end as u64);
        }
        let length = bytes.len().min(self.ready.len());
        let same = bytes[..length] == self.buffer[self.ready.start..][..length];
        self.ready.start += length;
        // Taking nothing makes `write_all` fail, which ends the search early.
        Ok(if same { length } else { 0 })
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

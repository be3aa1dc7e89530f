//! Feeds a program its input as a person would: a line at a time, once it is waiting for one.
//!
//! A Java program that opens a second `Scanner` loses whatever the first has read ahead. An empty
//! pipe is not enough to prevent that, since after each read Java takes any bytes that have arrived
//! meanwhile. So the next line also waits until the program has gone back to sleep on the pipe.

use std::fs;
use std::io::{ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::process::ChildStdin;
use std::time::{Duration, Instant};

use super::processes::{descendants, threads};

/// How long after the pipe has drained a line is sent anyway: where the kernel tells what a thread
/// sleeps on, and where it does not.
const PATIENCE: Duration = Duration::from_millis(100);
const BLIND_PATIENCE: Duration = Duration::from_millis(3);

pub struct Typist<'a> {
    /// Closed once all is typed, or once the program has closed its end.
    pipe: Option<ChildStdin>,
    pieces: std::slice::Iter<'a, String>,
    unsent: &'a [u8],
    drained_at: Option<Instant>,
    patience: Duration,
    /// The `wchan` file of the thread that was last seen waiting.
    reader: Option<PathBuf>,
}

impl<'a> Typist<'a> {
    pub fn new(pipe: ChildStdin, pieces: &'a [String]) -> Self {
        let mut pieces = pieces.iter();
        let unsent = pieces.next().map_or(&[][..], String::as_bytes);
        let patience = if Path::new("/proc/self/wchan").exists() { PATIENCE } else { BLIND_PATIENCE };
        Self { pipe: Some(pipe), pieces, unsent, drained_at: None, patience, reader: None }
    }

    pub fn is_done(&self) -> bool {
        self.pipe.is_none()
    }

    /// Types what can be typed now, and says whether that was anything.
    pub fn advance(&mut self) -> bool {
        if self.unsent.is_empty() && self.is_wanted() {
            self.unsent = self.pieces.next().map_or(&[], String::as_bytes);
            self.drained_at = None;
        }
        let Some(pipe) = &mut self.pipe else { return false };
        let written = if self.unsent.is_empty() { Ok(0) } else { pipe.write(self.unsent) };
        self.unsent = &self.unsent[*written.as_ref().unwrap_or(&0)..];
        let is_closed = written.as_ref().is_err_and(|error| error.kind() != ErrorKind::WouldBlock);
        if is_closed || (self.unsent.is_empty() && self.pieces.len() == 0) {
            self.pipe = None;
        }
        written.is_ok_and(|length| length > 0)
    }

    fn is_wanted(&mut self) -> bool {
        if self.pipe.as_ref().is_none_or(|pipe| rustix::io::ioctl_fionread(pipe) != Ok(0)) {
            return false;
        }
        let waited = self.drained_at.get_or_insert_with(Instant::now).elapsed();
        let is_reading = |wchan: &PathBuf| {
            fs::read_to_string(wchan)
                .is_ok_and(|name| ["pipe_read", "pipe_wait", "poll", "select"].iter().any(|call| name.contains(call)))
        };
        match &self.reader {
            Some(reader) if reader.exists() => is_reading(reader) || waited > self.patience,
            _ => {
                self.reader =
                    descendants().into_iter().flat_map(threads).map(|thread| thread.join("wchan")).find(is_reading);
                self.reader.is_some() || waited > self.patience
            }
        }
    }
}

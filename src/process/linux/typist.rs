//! Feeds a program its input as a person would: a line at a time, once it is waiting for one.
//!
//! A Java program that opens a second `Scanner` loses whatever the first has read ahead. An empty
//! pipe is not enough to prevent that, since after each read Java takes any bytes that have arrived
//! meanwhile. So the next line also waits until the program asks again: by a read that is trapped, or
//! else by going back to sleep on the pipe.

use std::fs::{self, File};
use std::io::{ErrorKind, Write};
use std::os::fd::OwnedFd;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use super::clock::Clock;
use super::processes::{descendants, threads};

/// A line is sent anyway when the pipe has been empty for twice this long: where the kernel tells what a thread
/// sleeps on, and where it does not.
const PATIENCE: Duration = Duration::from_millis(50);
const BLIND_PATIENCE: Duration = Duration::from_millis(2);
/// How often a program whose reads are trapped is looked at, in case it waits in some other way.
const SELDOM: Duration = Duration::from_millis(10);

pub struct Typist<'a> {
    /// Closed once all is typed, or once the program has closed its end.
    pipe: Option<File>,
    pieces: std::slice::Iter<'a, String>,
    unsent: &'a [u8],
    drained_at: Option<Instant>,
    patience: Duration,
    /// Started once patience has run out by the wall clock, since the program may only have been waiting for a core.
    overtime: Option<Clock>,
    /// How much had been printed when each piece was sent.
    pub typed_at: Vec<usize>,
    /// The `wchan` file of the thread that was last seen waiting.
    reader: Option<PathBuf>,
    /// When we last knew whether it was waiting, once any read has been trapped.
    heard_at: Option<Instant>,
}

impl<'a> Typist<'a> {
    pub fn new(pipe: OwnedFd, pieces: &'a [String]) -> Self {
        let patience = if Path::new("/proc/self/wchan").exists() { PATIENCE } else { BLIND_PATIENCE };
        let (pieces, typed_at) = (pieces.iter(), Vec::new());
        Self {
            pipe: Some(pipe.into()),
            pieces,
            unsent: &[],
            drained_at: None,
            patience,
            overtime: None,
            typed_at,
            reader: None,
            heard_at: None,
        }
    }

    /// Whether nothing will tell us when there is more to do.
    pub fn must_keep_looking(&self) -> bool {
        self.pipe.is_some() && (self.heard_at.is_none() || !self.unsent.is_empty())
    }

    /// Types what can be typed now, and says whether that was anything. `is_asked` is for a trapped read.
    /// `printed` is asked, once the program is waiting, how much it has printed.
    pub fn advance(&mut self, is_asked: bool, printed: impl FnOnce() -> usize) -> bool {
        let is_first = self.typed_at.is_empty();
        if self.unsent.is_empty()
            && (is_first || self.is_wanted(is_asked))
            && let Some(piece) = self.pieces.next()
        {
            self.typed_at.push(if is_first { 0 } else { printed() });
            (self.unsent, self.drained_at, self.overtime) = (piece.as_bytes(), None, None);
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

    fn is_wanted(&mut self, is_asked: bool) -> bool {
        if !is_asked && self.heard_at.is_some_and(|at| at.elapsed() < SELDOM) {
            return false;
        }
        self.heard_at = (is_asked || self.heard_at.is_some()).then(Instant::now);
        if self.pipe.as_ref().is_none_or(|pipe| rustix::io::ioctl_fionread(pipe) != Ok(0)) {
            return false;
        } else if is_asked {
            return true;
        }
        let is_reading = |wchan: &PathBuf| {
            fs::read_to_string(wchan)
                .is_ok_and(|name| ["pipe_read", "pipe_wait", "poll", "select"].iter().any(|call| name.contains(call)))
        };
        match &self.reader {
            Some(reader) if reader.exists() => is_reading(reader) || self.has_lost_patience(),
            _ => {
                self.reader =
                    descendants().into_iter().flat_map(threads).map(|thread| thread.join("wchan")).find(is_reading);
                self.reader.is_some() || self.has_lost_patience()
            }
        }
    }

    fn has_lost_patience(&mut self) -> bool {
        self.drained_at.get_or_insert_with(Instant::now).elapsed() > self.patience && {
            let running = descendants();
            self.overtime.get_or_insert_with(|| Clock::start(&running)).has_passed(self.patience, &running)
        }
    }
}

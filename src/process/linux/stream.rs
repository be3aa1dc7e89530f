//! Our end of a program's standard output or error.

use std::fs::File;
use std::io::{self, ErrorKind, Read};
use std::os::fd::OwnedFd;

use rustix::fs::{Mode, OFlags};
use rustix::{pty, termios};

pub struct Stream {
    pub file: File,
    pub bytes: Vec<u8>,
    pub is_open: bool,
}

impl Stream {
    /// Also gives the program's end.
    pub fn pipe() -> io::Result<(Self, OwnedFd)> {
        let (ours, theirs) = io::pipe()?;
        Ok((Self::new(ours.into())?, theirs.into()))
    }

    pub fn terminal() -> io::Result<(Self, OwnedFd)> {
        let ours = pty::openpt(pty::OpenptFlags::RDWR | pty::OpenptFlags::NOCTTY | pty::OpenptFlags::CLOEXEC)?;
        pty::unlockpt(&ours)?;
        let flags = OFlags::WRONLY | OFlags::NOCTTY | OFlags::CLOEXEC;
        let theirs = rustix::fs::open(pty::ptsname(&ours, [])?, flags, Mode::empty())?;
        let mut settings = termios::tcgetattr(&theirs)?;
        settings.make_raw();
        termios::tcsetattr(&theirs, termios::OptionalActions::Now, &settings)?;
        Ok((Self::new(ours)?, theirs))
    }

    fn new(descriptor: OwnedFd) -> io::Result<Self> {
        rustix::io::ioctl_fionbio(&descriptor, true)?;
        Ok(Self { file: descriptor.into(), bytes: Vec::new(), is_open: true })
    }

    /// Reads what has been written so far, up to one byte past the limit.
    pub fn read_ready(&mut self, limit: usize) {
        let room = limit.saturating_add(1) - self.bytes.len();
        // A terminal reports its end as an error.
        let read = (&self.file).take(room as u64).read_to_end(&mut self.bytes);
        self.is_open = read.is_err_and(|error| error.kind() == ErrorKind::WouldBlock);
    }
}

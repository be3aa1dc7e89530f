//! Types each piece only once the last has been read, so that a program with two buffered readers loses nothing.

use std::io::{self, PipeReader, PipeWriter, Write};
use std::sync::{Arc, Weak};
use std::thread;
use std::time::Duration;

/// Lets a reader that takes all that is ready find that there is no more.
const PAUSE: Duration = Duration::from_millis(10);

/// Holds the pipe's other end, until the program has ended.
pub struct Keyboard {
    _watched: Arc<PipeReader>,
}

impl Keyboard {
    /// Also gives the program's standard input.
    pub fn start(typed: Vec<String>) -> io::Result<(Self, PipeReader)> {
        let (stdin, mut keys) = io::pipe()?;
        let watched = Arc::new(stdin.try_clone()?);
        let pipe = Arc::downgrade(&watched);
        thread::Builder::new().spawn(move || {
            typed.iter().try_for_each(|piece| {
                keys.write_all(piece.as_bytes())?;
                wait_until_read(&keys, &pipe).map(|()| thread::sleep(PAUSE))
            })
        })?;
        Ok((Self { _watched: watched }, stdin))
    }
}

#[cfg(unix)]
fn wait_until_read(_: &PipeWriter, pipe: &Weak<PipeReader>) -> io::Result<()> {
    while rustix::io::ioctl_fionread(pipe.upgrade().ok_or(io::ErrorKind::BrokenPipe)?)? > 0 {
        thread::sleep(Duration::from_millis(1));
    }
    Ok(())
}

/// `FlushFileBuffers` on a pipe returns once it is empty, or has no reader.
#[cfg(windows)]
fn wait_until_read(keys: &PipeWriter, _: &Weak<PipeReader>) -> io::Result<()> {
    std::fs::File::from(std::os::windows::io::OwnedHandle::from(keys.try_clone()?)).sync_all()
}

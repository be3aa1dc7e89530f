//! A child's two pipes, each read by a thread, where pipes cannot be polled.

use std::io::{self, Read};
use std::process::{ChildStderr, ChildStdout};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::time::Duration;

use anyhow::Result;

/// Some output, and whether it is standard output.
type Piece = (bool, Vec<u8>);

pub struct Pipes(Option<Receiver<Piece>>);

impl Pipes {
    pub fn new(_process: u32, stdout: ChildStdout, stderr: ChildStderr) -> io::Result<Self> {
        let (sender, pieces) = mpsc::sync_channel(4);
        relay(stdout, true, sender.clone())?;
        relay(stderr, false, sender)?;
        Ok(Self(Some(pieces)))
    }

    pub fn are_open(&self) -> bool {
        self.0.is_some()
    }

    /// Waits for output or the pipes' end, and says whether either came. `take` is told if it is standard output.
    pub fn read(&mut self, wait: Duration, mut take: impl FnMut(bool, &[u8]) -> Result<()>) -> Result<bool> {
        match self.0.as_ref().map(|pieces| pieces.recv_timeout(wait)) {
            Some(Ok((is_stdout, bytes))) => take(is_stdout, &bytes)?,
            Some(Err(RecvTimeoutError::Timeout)) => return Ok(false),
            _ => self.0 = None,
        }
        Ok(true)
    }

    /// Says whether this system can wait for that with a limit on the time.
    pub fn wait_for_exit(&self, _: Duration) -> bool {
        false
    }
}

fn relay(mut pipe: impl Read + Send + 'static, is_stdout: bool, to: SyncSender<Piece>) -> io::Result<()> {
    let pass_on = move || {
        let mut buffer = [0; 16 * 1024];
        while let Ok(length @ 1..) = pipe.read(&mut buffer)
            && to.send((is_stdout, buffer[..length].into())).is_ok()
        {}
    };
    std::thread::Builder::new().spawn(pass_on).map(drop)
}

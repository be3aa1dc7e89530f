//! A child's two pipes, read on the calling thread.

use std::io;
use std::mem::MaybeUninit;
use std::os::fd::OwnedFd;
use std::process::{ChildStderr, ChildStdout};
use std::time::Duration;

use anyhow::Result;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;

pub struct Pipes {
    #[cfg_attr(not(target_os = "linux"), expect(dead_code))]
    process: u32,
    /// Those that are still open, each with whether it is standard output.
    open: Vec<(bool, OwnedFd)>,
}

impl Pipes {
    pub fn new(process: u32, stdout: ChildStdout, stderr: ChildStderr) -> io::Result<Self> {
        Ok(Self { process, open: vec![(true, stdout.into()), (false, stderr.into())] })
    }

    pub fn are_open(&self) -> bool {
        !self.open.is_empty()
    }

    /// Waits for output or a pipe's end, and says whether either came. `take` is told if it is standard output.
    pub fn read(&mut self, wait: Duration, mut take: impl FnMut(bool, &[u8]) -> Result<()>) -> Result<bool> {
        let mut polled: Vec<_> = self.open.iter().map(|(_, pipe)| PollFd::new(pipe, PollFlags::IN)).collect();
        let has_come = match poll(&mut polled, Some(&Timespec::try_from(wait)?)) {
            Err(Errno::INTR) => true,
            ready => ready? > 0,
        };
        let events: Vec<_> = polled.iter().map(PollFd::revents).collect();
        let mut buffer = [MaybeUninit::uninit(); 64 * 1024];
        for (index, _) in events.into_iter().enumerate().rev().filter(|(_, events)| !events.is_empty()) {
            let (is_stdout, pipe) = &self.open[index];
            match rustix::io::retry_on_intr(|| {
                let (bytes, _) = rustix::io::read(pipe, &mut buffer)?;
                Ok((!bytes.is_empty()).then(|| take(*is_stdout, bytes)))
            })? {
                Some(taken) => taken?,
                None => drop(self.open.remove(index)),
            }
        }
        Ok(has_come)
    }

    /// Says whether this system can wait for that with a limit on the time.
    #[cfg(target_os = "linux")]
    pub fn wait_for_exit(&self, wait: Duration) -> bool {
        use rustix::process::{Pid, PidfdFlags, pidfd_open};
        let process = Pid::from_raw(self.process.cast_signed()).and_then(|id| pidfd_open(id, PidfdFlags::empty()).ok());
        process.is_some_and(|process| {
            poll(&mut [PollFd::new(&process, PollFlags::IN)], Timespec::try_from(wait).ok().as_ref()).is_ok()
        })
    }

    #[cfg(not(target_os = "linux"))]
    pub fn wait_for_exit(&self, _: Duration) -> bool {
        false
    }
}

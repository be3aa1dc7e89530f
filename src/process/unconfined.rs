//! Runs a command of the user's own, as they would, and hands on its output as it comes.

#[cfg_attr(unix, path = "unconfined/polled.rs")]
#[cfg_attr(not(unix), path = "unconfined/relayed.rs")]
mod pipes;

use std::collections::VecDeque;
use std::io;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};

use super::group::Group;
use super::interrupt::is_interrupted;
use crate::process::recording::Ending;
use pipes::Pipes;

const KEPT_STDERR_BYTES: usize = 4096;
/// How often a silent program is looked at.
const TICK: Duration = Duration::from_millis(20);
/// A quick program ends within this with all its output still in the pipes, and so wakes us only once.
const HEAD_START: Duration = Duration::from_millis(3);
/// How long to wait for a pipe that a process outside the group may be holding open.
const PIPE_GRACE: Duration = Duration::from_millis(200);

pub struct Finished {
    pub ending: Ending,
    pub end_of_stderr: String,
}

/// The command's whole group has ended once this is dropped.
pub struct Running(Group);

pub fn start(mut command: Command) -> io::Result<Running> {
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    Group::start(command).map(Running)
}

impl Running {
    /// `output_bytes` limits the two streams together.
    pub fn finish(
        self,
        time: Duration,
        output_bytes: u64,
        mut take_stdout: impl FnMut(&[u8]) -> Result<()>,
    ) -> Result<Finished> {
        let Self(mut group) = self;
        let (stdout, stderr) = group.0.stdout().take().zip(group.0.stderr().take()).expect("they are piped");
        let mut pipes = Pipes::new(group.0.id(), stdout, stderr)?;
        let (mut stderr, mut printed) = (VecDeque::new(), 0);
        let (started, mut ended) = (Instant::now(), None);
        pipes.wait_for_exit(HEAD_START);
        let mut pause = Duration::from_micros(20);
        let ending = loop {
            let mut is_silent = true;
            if pipes.are_open() {
                is_silent = !pipes.read(if ended.is_some() { PIPE_GRACE } else { TICK }, |is_stdout, bytes| {
                    printed += bytes.len() as u64;
                    if is_stdout {
                        return take_stdout(bytes);
                    }
                    stderr.extend(bytes);
                    stderr.drain(..stderr.len().saturating_sub(KEPT_STDERR_BYTES));
                    Ok(())
                })?;
            } else if !pipes.wait_for_exit(TICK) {
                // A program that has closed its output is nearly always about to end.
                std::thread::sleep(pause);
                pause = TICK.min(2 * pause);
            }
            let has_no_more = !pipes.are_open() || (is_silent && ended.is_some());
            if ended.is_none() {
                ended = group.ending()?;
            }
            ensure!(!is_interrupted(), "interrupted");
            match ended {
                _ if printed > output_bytes => break Ending::OutputLimit,
                Some(ending) if has_no_more => break ending,
                _ if started.elapsed() > time => break Ending::Timeout,
                _ => {}
            }
        };
        Ok(Finished { ending, end_of_stderr: String::from_utf8_lossy(stderr.make_contiguous()).into_owned() })
    }
}

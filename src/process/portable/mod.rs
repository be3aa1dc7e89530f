//! Running a program on macOS and Windows. It limits time and output, and nothing else.

mod capture;
mod keyboard;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::process::{ExitCode, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use super::group::Group;
use super::interrupt::is_interrupted;
use super::job::{Confinement, Job};
use crate::process::recording::{Ending, Recording};
use capture::Capture;
use keyboard::Keyboard;

const TICK: Duration = Duration::from_millis(2);

pub fn missing_protection() -> Option<&'static str> {
    Some("this system is not Linux")
}

pub fn lift_hard_limits() -> Result<()> {
    Ok(())
}

pub fn is_given_up() -> bool {
    false
}

pub fn give_up_root() -> Result<()> {
    anyhow::bail!("--unprivileged works only on Linux")
}

pub fn is_within_reach(_: &Path) -> bool {
    true
}

pub fn serve_if_warden() -> Option<ExitCode> {
    None
}

pub struct Runner;

impl Runner {
    pub fn start(_: &Confinement) -> Result<Self> {
        Ok(Self)
    }

    pub fn run(&mut self, job: &Job) -> Result<Recording> {
        let (_keyboard, stdin) = Keyboard::start(job.typed.clone())?;
        let mut command = job.command();
        command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        let mut group = Group::start(command).with_context(|| format!("cannot start {}", job.argv[0]))?;
        let limit = job.limits.output_bytes;
        let stdout = Capture::start(group.0.stdout().take().expect("it is piped"), limit);
        let stderr = Capture::start(group.0.stderr().take().expect("it is piped"), limit);
        let started = Instant::now();
        let ending = loop {
            ensure!(!is_interrupted(), "interrupted");
            if let Some(ending) = group.ending()? {
                break ending;
            } else if stdout.len().max(stderr.len()) > limit {
                break Ending::OutputLimit;
            } else if started.elapsed() > job.limits.time {
                break Ending::Timeout;
            }
            thread::sleep(TICK);
        };
        drop(group);
        // On Windows, Ctrl-C reaches the program too, and that is no crash of its own.
        ensure!(!is_interrupted(), "interrupted");
        let (stdout, stderr) = (stdout.finish(), stderr.finish());
        let ending = if stdout.len().max(stderr.len()) > limit { Ending::OutputLimit } else { ending };
        Ok(Recording::new(job, ending, &stdout, &stderr, &[]))
    }
}

//! Running a program with the standard library alone. It limits time and output, and nothing else.

use std::io::{Read, Write};
use std::process::{ExitCode, Stdio};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use super::interrupt::is_interrupted;
use super::job::{Confinement, Job};
use crate::record::recording::{Ending, Recording};

/// There is no portable way to see that a program is waiting for input, so typing is paced.
const FIRST_LINE_PAUSE: Duration = Duration::from_millis(300);
const LINE_PAUSE: Duration = Duration::from_millis(5);
/// How long to wait for a pipe that a grandchild may be holding open.
const PIPE_GRACE: Duration = Duration::from_millis(200);

pub fn missing_protection() -> Option<&'static str> {
    Some(
        "on this system programs are not confined: they can read and write your files, use any amount of memory, and leave processes behind",
    )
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
        let spawned = job.command().stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn();
        let mut child = spawned.with_context(|| format!("cannot start {}", job.argv[0]))?;
        let (mut stdin, typed) = (child.stdin.take().expect("it is piped"), job.typed.clone());
        thread::spawn(move || {
            for (number, piece) in typed.iter().enumerate() {
                stdin.write_all(piece.as_bytes()).ok()?;
                thread::sleep(if number == 0 { FIRST_LINE_PAUSE } else { LINE_PAUSE });
            }
            Some(())
        });
        let limit = job.limits.output_bytes;
        let stdout = Capture::start(child.stdout.take().expect("it is piped"), limit);
        let stderr = Capture::start(child.stderr.take().expect("it is piped"), limit);
        let started = Instant::now();
        let ending = loop {
            if stdout.len().max(stderr.len()) > limit {
                break Ending::OutputLimit;
            } else if let Some(status) = child.try_wait()? {
                break status.into();
            } else if started.elapsed() > job.limits.time || is_interrupted() {
                break Ending::Timeout;
            }
            thread::sleep(Duration::from_millis(2));
        };
        child.kill()?;
        child.wait()?;
        ensure!(!is_interrupted(), "interrupted");
        Ok(Recording::new(job, ending, &stdout.finish(), &stderr.finish(), &[]))
    }
}

struct Capture {
    bytes: Arc<Mutex<Vec<u8>>>,
    reader: JoinHandle<()>,
}

impl Capture {
    fn start(pipe: impl Read + Send + 'static, limit: usize) -> Self {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let shared = Arc::clone(&bytes);
        let reader = thread::spawn(move || {
            let (mut pipe, mut chunk) = (pipe.take(limit as u64 + 1), [0; 8192]);
            while let Ok(length @ 1..) = pipe.read(&mut chunk) {
                shared.lock().unwrap_or_else(PoisonError::into_inner).extend_from_slice(&chunk[..length]);
            }
        });
        Self { bytes, reader }
    }

    fn len(&self) -> usize {
        self.bytes.lock().unwrap_or_else(PoisonError::into_inner).len()
    }

    fn finish(self) -> Vec<u8> {
        let started = Instant::now();
        while !self.reader.is_finished() && started.elapsed() < PIPE_GRACE {
            thread::sleep(Duration::from_millis(1));
        }
        std::mem::take(&mut self.bytes.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

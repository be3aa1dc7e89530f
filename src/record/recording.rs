//! One run of a program, whole.

use std::time::Duration;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Serialize, Deserialize)]
pub struct Limits {
    pub time: Duration,
    pub output_bytes: usize,
    pub memory_bytes: u64,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Recording {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Exit(i32),
    Signal(i32),
    Timeout,
    OutputLimit,
    MemoryLimit,
    ProcessLimit,
}

impl Recording {
    /// Whether a program ended by its own choice. Many exit with 1 to say that there is no solution,
    /// but there is then an answer to read, so any other code than 0 can count as a crash.
    pub fn is_normal(&self) -> bool {
        self.ending == Ending::Exit(0)
    }

    /// A run that printed this and ended normally.
    #[cfg(test)]
    pub fn printing(stdout: &str) -> Self {
        Self { ending: Ending::Exit(0), stdout: stdout.into(), stderr: String::new() }
    }
}

impl From<std::process::ExitStatus> for Ending {
    fn from(status: std::process::ExitStatus) -> Self {
        #[cfg(unix)]
        if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
            return Self::Signal(signal);
        }
        Self::Exit(status.code().unwrap_or(1))
    }
}

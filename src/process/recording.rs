//! One run of a program, whole.

use std::time::Duration;

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Hash, Serialize, Deserialize)]
pub struct Limits {
    pub time: Duration,
    pub output_bytes: usize,
    pub memory_bytes: u64,
}

impl Limits {
    /// How much a run may add to its files, all together.
    pub fn file_bytes(self) -> u64 {
        (self.output_bytes as u64).max(32 << 20)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Recording {
    pub ending: Ending,
    pub stdout: String,
    pub stderr: String,
    /// The input, in the pieces in which it was to be sent.
    pub typed: Vec<String>,
    /// For each piece that was sent, how much of `stdout` came before it; empty where the system cannot tell.
    /// The first piece is sent at once, at 0. A prompt that the program had not flushed comes after its answer.
    pub typed_at: Vec<usize>,
    pub processor_time: Duration,
    /// Whether its process served other runs too.
    pub shared: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Exit(i32),
    Signal(i32),
    Timeout,
    OutputLimit,
    MemoryLimit,
    ProcessLimit,
    /// It wrote too much to files.
    FileLimit,
}

impl Ending {
    /// A shell reports its command's signal as 128 more.
    pub fn signal(self) -> Option<i32> {
        match self {
            Self::Signal(signal) => Some(signal),
            Self::Exit(code @ 129..=159) => Some(code - 128),
            _ => None,
        }
    }

    /// For a person, with the limit that it went over.
    pub fn describe(self, limits: Limits) -> String {
        match self {
            Self::Timeout => format!("it was still running after {} s", limits.time.as_secs_f64()),
            Self::OutputLimit => format!("it printed more than {} KiB", limits.output_bytes >> 10),
            Self::MemoryLimit => format!("it went over the limit of {} MiB of memory", limits.memory_bytes >> 20),
            Self::ProcessLimit => "it started too many processes".into(),
            Self::FileLimit => format!("it went over the limit of {} MiB for writing files", limits.file_bytes() >> 20),
            Self::Exit(code) | Self::Signal(code) => match self.signal() {
                Some(6) => "it aborted".into(),
                Some(8) => "it crashed with an arithmetic error".into(),
                Some(11) => "it crashed with a segmentation fault".into(),
                Some(signal) => format!("it was ended by signal {signal}"),
                None => format!("it exited with code {code}"),
            },
        }
    }

    /// Whether the program came to this end by itself: neither we nor a system that was short of memory killed it.
    pub fn is_its_own(self) -> bool {
        const KILL: i32 = 9;
        matches!(self, Self::Exit(_) | Self::Signal(_)) && ![Self::Signal(KILL), Self::Exit(128 + KILL)].contains(&self)
    }
}

impl Recording {
    pub fn of_bytes(ending: Ending, stdout: &[u8], stderr: &[u8], typed: Vec<String>, typed_at: &[usize]) -> Self {
        // Decoding can change a length, so the places are found again in the text.
        let (mut from, mut length) = (0, 0);
        let place = |&at: &usize| {
            let at = at.clamp(from, stdout.len());
            length += String::from_utf8_lossy(&stdout[std::mem::replace(&mut from, at)..at]).len();
            length
        };
        let places: Vec<_> = typed_at.iter().map(place).collect();
        let [stdout, stderr] = [stdout, stderr].map(|bytes| String::from_utf8_lossy(bytes).into_owned());
        let typed_at = places.into_iter().map(|at| stdout.floor_char_boundary(at)).collect();
        Self { ending, stdout, stderr, typed, typed_at, processor_time: Duration::ZERO, shared: false }
    }

    /// Replaces a text wherever it was typed or printed.
    pub fn replace(&mut self, old: &str, new: &str) {
        let found: Vec<_> = self.stdout.match_indices(old).map(|(at, _)| at).collect();
        for at in &mut self.typed_at {
            let before = found.partition_point(|&start| start < *at);
            let end = found[..before].last().map_or(0, |start| start + old.len());
            *at = end.max(*at) + before * new.len() - before * old.len();
        }
        for text in self.typed.iter_mut().chain([&mut self.stdout, &mut self.stderr]).filter(|text| text.contains(old))
        {
            *text = text.replace(old, new);
        }
    }

    /// Whether a program ended by its own choice. Many exit with 1 to say that there is no solution,
    /// but there is then an answer to read, so any other code than 0 can count as a crash.
    pub fn is_normal(&self) -> bool {
        self.ending == Ending::Exit(0)
    }

    /// A run that printed nothing.
    pub fn silent(ending: Ending) -> Self {
        Self::of_bytes(ending, &[], &[], Vec::new(), &[])
    }

    /// A run that printed this and ended normally.
    #[cfg(test)]
    pub fn printing(stdout: &str) -> Self {
        Self::of_bytes(Ending::Exit(0), stdout.as_bytes(), &[], Vec::new(), &[])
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn places_in_the_output_survive_decoding_and_replacing() {
        let mut recording =
            Recording::of_bytes(Ending::Exit(0), b"\xff? /long/a\nkey? done", &[], Vec::new(), &[0, 3, 16]);
        recording.replace("/long/", "");
        let rests: Vec<_> = recording.typed_at.iter().map(|&at| &recording.stdout[at..]).collect();
        assert_eq!(rests, ["\u{fffd}? a\nkey? done", "a\nkey? done", "done"]);
    }
}

//! How long a program has run, leaving out the time that it spent waiting for a core.

use std::collections::HashMap;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use rustix::process::Pid;

use super::processes::{self, threads};

/// A thread's waits can be read only while it lives, so they are noted this often.
const SAMPLING: Duration = Duration::from_millis(40);
const WORTH_EXCUSING: Duration = Duration::from_micros(500);

pub struct Clock {
    started: Instant,
    sampled: Instant,
    processor_time_before: Duration,
    /// Each thread's wait for a core: when the clock started, and when last seen.
    waits: HashMap<PathBuf, (Duration, Duration)>,
    excused: Duration,
    /// The warden's own wait for a core, when last seen.
    our_wait: Duration,
}

impl Clock {
    /// `running` are the processes that exist already, whose past does not count.
    pub fn start(running: &[Pid]) -> Self {
        let waits = waits(running).map(|(thread, wait)| (thread, (wait, wait))).collect();
        let (now, processor_time_before) = (Instant::now(), processes::processor_time(running));
        Self { started: now, sampled: now, processor_time_before, waits, excused: Duration::ZERO, our_wait: our_wait() }
    }

    /// Leaves out a delay that was ours.
    pub fn excuse(&mut self, delay: Duration) {
        self.excused += delay;
    }

    /// The program has been waiting for our answer, for at most so long. We may have been waiting for a core.
    pub fn excuse_our_wait(&mut self, at_most: Duration) {
        if at_most > WORTH_EXCUSING {
            let before = std::mem::replace(&mut self.our_wait, our_wait());
            self.excuse(self.our_wait.saturating_sub(before).min(at_most));
        }
    }

    pub fn processor_time(&self, running: &[Pid]) -> Duration {
        processes::processor_time(running).saturating_sub(self.processor_time_before)
    }

    pub fn has_passed(&mut self, limit: Duration, running: &[Pid]) -> bool {
        let elapsed = self.started.elapsed();
        if self.sampled.elapsed() >= SAMPLING || elapsed > limit {
            self.sampled = Instant::now();
            waits(running).for_each(|(thread, wait)| self.waits.entry(thread).or_default().1 = wait);
        }
        let waited: Duration = self.waits.values().map(|&(first, last)| last.saturating_sub(first)).sum();
        // The kernel adds up a wait only when it ends, so a program that wants a core now is judged by its work alone.
        let is_asleep = || !running.iter().flat_map(|&process| threads(process)).any(processes::wants_a_core);
        elapsed > limit
            && (self.processor_time(running) > limit || elapsed > limit + waited + self.excused && is_asleep())
    }
}

fn waits(running: &[Pid]) -> impl Iterator<Item = (PathBuf, Duration)> {
    let all = running.iter().flat_map(|&process| threads(process));
    all.filter_map(|thread| processes::wait_for_cores(&thread).map(|wait| (thread, wait)))
}

fn our_wait() -> Duration {
    processes::wait_for_cores("/proc/self".as_ref()).unwrap_or_default()
}

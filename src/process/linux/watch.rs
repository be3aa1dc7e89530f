//! Attends a process until it ends, has replied, or goes over a limit.

use std::io;
use std::os::fd::AsFd;
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use rustix::event::{PollFd, PollFlags};

use super::calls::wait_for_any;
use super::child::Child;
use super::clock::Clock;
use super::processes;
use super::stream::Stream;
use super::traps::{Answer, Trapped};
use super::typist::Typist;
use super::written::Written;
use crate::process::job::Job;
use crate::process::recording::{Ending, Limits};

const MAX_PROCESSES: usize = 200;
/// How often memory and files are measured, and the longest that we sleep.
const TICK: Duration = Duration::from_millis(10);
const SHORTEST_SLEEP: Duration = Duration::from_micros(10);
const LONGEST_SLEEP_WHILE_TYPING: Duration = Duration::from_millis(2);
/// Past this much output, lines are left to gather: waking for each would cost as much as printing it.
const BUSY_OUTPUT_BYTES: usize = 4096;
const GATHERING_SLEEP: Duration = Duration::from_micros(150);

/// Gives no ending for a process that has replied and stays.
pub fn watch(
    job: &Job,
    child: &mut Child,
    typist: &mut Typist,
    clock: &mut Clock,
    written: &mut Written,
    answer: impl Fn(&Trapped) -> Answer,
) -> Result<Option<Ending>> {
    let Child { process, streams, traps, .. } = child;
    let (grader, limit) = (io::stdin(), job.limits.output_bytes);
    let (mut sleep, mut measured, mut looked) = (SHORTEST_SLEEP, Instant::now(), Instant::now());
    loop {
        let typed = type_on(typist, false, &mut streams[0], limit);
        if typed {
            // It may have been waiting for us ever since we last looked.
            clock.excuse(looked.elapsed());
        }
        looked = Instant::now();
        // A stream closes just before its program ends.
        let is_restless = typist.must_keep_looking() || streams.iter().any(|stream| !stream.is_open);
        let patience = if !is_restless {
            TICK
        } else if typed {
            SHORTEST_SLEEP
        } else {
            sleep
        };
        let [stdout, stderr] = streams.each_ref().map(|stream| stream.is_open.then(|| stream.file.as_fd()));
        let watched = [Some(grader.as_fd()), traps.as_ref().map(AsFd::as_fd), stdout, stderr];
        let [hung_up, trapped, stdout, stderr] = events(watched, patience);
        ensure!(hung_up.is_empty(), "interrupted");
        if let Some(traps) = traps.as_ref().filter(|_| trapped.contains(PollFlags::IN)) {
            traps.answer(|call| {
                if call.reads_input() {
                    type_on(typist, true, &mut streams[0], limit);
                }
                answer(call)
            });
            clock.excuse_our_wait(looked.elapsed());
        } else if !trapped.is_empty() {
            *traps = None;
        }
        let printed = !(stdout | stderr).is_empty();
        let longest = if typist.must_keep_looking() { LONGEST_SLEEP_WHILE_TYPING } else { TICK };
        sleep = if typed || printed { SHORTEST_SLEEP } else { (sleep * 2).min(longest) };
        if printed && streams[0].bytes.len() > BUSY_OUTPUT_BYTES {
            std::thread::sleep(GATHERING_SLEEP);
        }
        for (stream, events) in streams.iter_mut().zip([stdout, stderr]) {
            if !events.is_empty() {
                stream.read_ready(limit);
            }
            if stream.bytes.len() > limit {
                return Ok(Some(Ending::OutputLimit));
            }
        }
        if let Some(status) = process.try_wait()? {
            return Ok(Some(status.into()));
        } else if job.purpose.stays() && streams[0].bytes.ends_with(b"\n") {
            return Ok(None);
        } else if measured.elapsed() >= TICK {
            measured = Instant::now();
            if let Some(ending) = exceeded(job.limits, clock, written) {
                return Ok(Some(ending));
            }
        }
    }
}

fn type_on(typist: &mut Typist, is_asked: bool, stdout: &mut Stream, limit: usize) -> bool {
    typist.advance(is_asked, || {
        stdout.read_ready(limit);
        stdout.bytes.len()
    })
}

fn events<const N: usize>(descriptors: [Option<impl AsFd>; N], patience: Duration) -> [PollFlags; N] {
    let mut watched: Vec<_> = descriptors.iter().flatten().map(|one| PollFd::new(one, PollFlags::IN)).collect();
    wait_for_any(&mut watched, patience);
    let mut events = watched.iter().map(PollFd::revents);
    descriptors.each_ref().map(|one| one.as_ref().and_then(|_| events.next()).unwrap_or(PollFlags::empty()))
}

/// Memory is measured, since a limit set on the process would stop Java from starting, or look like any crash.
fn exceeded(limits: Limits, clock: &mut Clock, written: &mut Written) -> Option<Ending> {
    let all = processes::descendants();
    if clock.has_passed(limits.time, &all) {
        Some(Ending::Timeout)
    } else if all.len() > MAX_PROCESSES {
        Some(Ending::ProcessLimit)
    } else if written.is_over_so_far(&all) {
        Some(Ending::FileLimit)
    } else {
        (all.into_iter().map(processes::resident_bytes).sum::<u64>() > limits.memory_bytes)
            .then_some(Ending::MemoryLimit)
    }
}

//! The warden's descendants, as `/proc` shows them.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::Duration;

use rustix::process::{Pid, Signal, WaitOptions, getpid, kill_process, kill_process_group, wait};

use super::calls;

pub fn threads(process: Pid) -> impl Iterator<Item = PathBuf> {
    fs::read_dir(format!("/proc/{process}/task")).into_iter().flatten().flatten().map(|thread| thread.path())
}

pub fn descendants() -> Vec<Pid> {
    let mut found = vec![getpid()];
    let mut next = 0;
    while let Some(&parent) = found.get(next) {
        for children in threads(parent).filter_map(|thread| fs::read_to_string(thread.join("children")).ok()) {
            found.extend(children.split_whitespace().filter_map(|child| Pid::from_raw(child.parse().ok()?)));
        }
        next += 1;
    }
    found.split_off(1)
}

pub fn resident_bytes(process: Pid) -> u64 {
    let statm = fs::read_to_string(format!("/proc/{process}/statm")).unwrap_or_default();
    let pages = statm.split(' ').nth(1).and_then(|pages| pages.parse().ok()).unwrap_or(0);
    rustix::param::page_size() as u64 * pages
}

/// The fields of a `stat` file from the third on. The second is a name, which may hold anything.
fn status(task: &Path) -> Option<String> {
    let bytes = fs::read(task.join("stat")).ok()?;
    Some(String::from_utf8_lossy(&bytes).rsplit_once(") ")?.1.to_owned())
}

pub fn wants_a_core(thread: PathBuf) -> bool {
    status(&thread).is_some_and(|fields| fields.starts_with('R'))
}

/// How long a thread has been ready to run without running.
pub fn wait_for_cores(thread: &Path) -> Option<Duration> {
    let times = fs::read_to_string(thread.join("schedstat")).ok()?;
    times.split(' ').nth(1)?.parse().ok().map(Duration::from_nanos)
}

/// The processor time of these processes, and of all our descendants that have ended.
pub fn processor_time(running: &[Pid]) -> Duration {
    // Fields 14 to 17: its own time and its ended children's, outside the kernel and in it.
    let ticks = |fields: String| fields.split(' ').skip(11).take(4).flat_map(str::parse::<u64>).sum::<u64>();
    let ticks: u64 = running.iter().filter_map(|id| status(format!("/proc/{id}").as_ref())).map(ticks).sum();
    Duration::from_millis(ticks * 1000 / rustix::param::clock_ticks_per_second()) + calls::time_of_ended_children()
}

/// Kills a job's process group, then whatever left the group, until we have no child at all.
pub fn end_all(group: Pid) {
    const MAX_ROUNDS: usize = 5_000;
    let _ = kill_process_group(group, Signal::KILL);
    for _ in 0..MAX_ROUNDS {
        loop {
            match wait(WaitOptions::NOHANG) {
                Ok(Some(_)) => {}
                Ok(None) => break,
                Err(_) => return,
            }
        }
        for process in descendants() {
            let _ = kill_process(process, Signal::KILL);
        }
        std::thread::sleep(Duration::from_millis(1));
    }
}

//! The warden's descendants, as `/proc` shows them.

use std::fs;
use std::path::PathBuf;

use rustix::process::{Pid, Signal, WaitOptions, getpid, kill_process, kill_process_group, wait};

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
        std::thread::sleep(std::time::Duration::from_millis(1));
    }
}

//! The kernel's limits on a program, which are the same whatever the marker's shell has set.

use std::io;

use anyhow::{Result, ensure};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};

use crate::process::job::Job;

const STACK_BYTES: u64 = 8 << 20;
const OPEN_FILES: u64 = 1024;

/// Each with its flag for `ulimit`, and the least at which programs do not notice it.
const NEEDS: [(Resource, char, u64); 6] = [
    (Resource::Stack, 's', STACK_BYTES),
    (Resource::Nofile, 'n', OPEN_FILES),
    (Resource::Fsize, 'f', 64 << 20),
    (Resource::Data, 'd', 2 << 30),
    (Resource::As, 'v', 4 << 30),
    (Resource::Cpu, 't', 120),
];

/// Raises each hard limit that is too low. Only root can.
pub fn lift_hard_limits() -> Result<()> {
    for (resource, flag, least) in NEEDS {
        let old = getrlimit(resource);
        let raise = |maximum| setrlimit(resource, Rlimit { maximum, ..old }).is_ok();
        ensure!(
            old.maximum.is_none_or(|hard| hard >= least) || raise(None) || raise(Some(least)),
            "`ulimit -{flag}` is so low that right programs could fail; grade from a shell that has not lowered it"
        );
    }
    Ok(())
}

pub fn of(job: &Job) -> [(Resource, u64); 8] {
    [
        (Resource::Stack, STACK_BYTES),
        (Resource::Nofile, OPEN_FILES),
        (Resource::Core, 0),
        // For one file that grows between two measurements.
        (Resource::Fsize, job.file_bytes() + (1 << 20)),
        (Resource::Data, u64::MAX),
        (Resource::As, u64::MAX),
        (Resource::Cpu, u64::MAX),
        (Resource::Nproc, u64::MAX),
    ]
}

pub fn set((resource, most): (Resource, u64)) -> io::Result<()> {
    let most = Some(getrlimit(resource).maximum.map_or(most, |hard| hard.min(most)));
    Ok(setrlimit(resource, Rlimit { current: most, maximum: most })?)
}

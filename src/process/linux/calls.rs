//! Safe forms of the system calls that the standard library and `rustix` do not give us.
#![allow(unsafe_code)]

use std::ffi::c_long;
use std::io;
use std::os::fd::AsFd;
use std::os::unix::process::CommandExt;
use std::process::Command;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, Timespec, poll};

/// Says whether any of them became ready in time.
pub fn wait_for_any(descriptors: &mut [PollFd], patience: Duration) -> bool {
    poll(descriptors, Timespec::try_from(patience).ok().as_ref()).is_ok_and(|ready| ready > 0)
}

pub fn is_readable(descriptor: &impl AsFd, patience: Duration) -> bool {
    wait_for_any(&mut [PollFd::new(descriptor, PollFlags::IN)], patience)
}

/// Has the child do something between fork and exec. Only for the warden.
pub fn before_exec(command: &mut Command, action: impl FnMut() -> io::Result<()> + Send + Sync + 'static) {
    // SAFETY: the warden has one thread, so no lock is held when it forks, and its child may do anything.
    unsafe { command.pre_exec(action) };
}

/// The processor time of all the children that we have waited for.
pub fn time_of_ended_children() -> Duration {
    // SAFETY: the structure is plain numbers, and the call writes only within it.
    let usage = unsafe {
        let mut usage: libc::rusage = std::mem::zeroed();
        libc::getrusage(libc::RUSAGE_CHILDREN, &mut usage);
        usage
    };
    let duration = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    duration(usage.ru_utime) + duration(usage.ru_stime)
}

/// Keeps from a program whatever the marker's shell left open. Linux can from 5.11.
pub fn close_others_on_exec() {
    // SAFETY: it only marks descriptors, and closes none now.
    unsafe { libc::syscall(libc::SYS_close_range, 3, u32::MAX, libc::CLOSE_RANGE_CLOEXEC) };
}

pub fn checked(result: c_long) -> io::Result<c_long> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(result) }
}

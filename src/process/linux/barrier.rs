//! The system calls that would reach past Landlock, on any kernel or on an older one.

use std::ffi::{c_int, c_long};

use landlock::ABI;

use super::confine::kernel_has;
use super::filter::{Action, Rule, Test};
use super::{metadata, signals, temporary};

const ALL: c_int = !0;

/// What outlasts a process, belongs to its user, or does the work of other calls unseen.
const MISSING: &[c_long] = &[
    libc::SYS_io_uring_setup,
    libc::SYS_openat2,
    libc::SYS_pidfd_send_signal,
    libc::SYS_add_key,
    libc::SYS_request_key,
    libc::SYS_keyctl,
    libc::SYS_mq_open,
    libc::SYS_mq_unlink,
    libc::SYS_msgget,
    libc::SYS_msgctl,
    libc::SYS_msgsnd,
    libc::SYS_msgrcv,
    libc::SYS_semget,
    libc::SYS_semctl,
    libc::SYS_semop,
    libc::SYS_semtimedop,
    libc::SYS_shmget,
    libc::SYS_shmctl,
    libc::SYS_shmat,
];

/// Tools expect some disks to lack these. `fallocate` could take a whole disk at once.
const UNSUPPORTED: &[c_long] = &[
    libc::SYS_fallocate,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
];

/// Changes of owner, which `tar` and `cp` make as root, and the old ways to set a date.
const SKIPPED: &[c_long] = &[
    libc::SYS_fchown,
    libc::SYS_fchownat,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_lchown,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utime,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_utimes,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_futimesat,
];

/// With the argument that holds their flags.
const OPENING: &[(c_long, usize)] = &[
    (libc::SYS_openat, 2),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_open, 1),
];

/// Which calls wait for the warden.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Trapping {
    Nothing,
    /// Compilers heed `TMPDIR`, and open too many files to be asked about each.
    ForBuild,
    ForRun,
}

pub fn rules(trapping: Trapping) -> Vec<Rule> {
    let is = |argument, mask, value| Test::Is { argument, mask, value };
    let is_not = |argument, mask, value| Test::IsNot { argument, mask, value };
    let refused = Action::Fail(libc::EACCES);
    let mut rules = Vec::new();
    let mut add = |calls: &[c_long], tests: &[Test], action| {
        rules.extend(calls.iter().map(|&call| Rule { call, tests: tests.into(), action }));
    };

    add(MISSING, &[], Action::Fail(libc::ENOSYS));
    add(UNSUPPORTED, &[], Action::Fail(libc::EOPNOTSUPP));
    add(SKIPPED, &[], Action::Skip);
    // Those of type `T` are for terminals and pipes. Others set the flags of a file that is open only for reading.
    add(&[libc::SYS_ioctl], &[is_not(1, 0xff00, 0x5400)], Action::Fail(libc::ENOTTY));
    add(&[libc::SYS_prlimit64], &[is_not(0, ALL, 0)], refused);
    // This has a signal sent to the process that it names.
    const SET_OWNER_EX: c_int = 15;
    [libc::F_SETOWN, SET_OWNER_EX].into_iter().for_each(|set| add(&[libc::SYS_fcntl], &[is(1, ALL, set)], refused));

    if kernel_has(ABI::V9) {
        add(&[libc::SYS_socket, libc::SYS_socketpair], &[is(0, ALL, libc::AF_UNIX)], Action::Allow);
    }
    // Either end of a pair for datagrams could send to any address.
    add(&[libc::SYS_socketpair], &[is(0, ALL, libc::AF_UNIX), is(1, 0xf, libc::SOCK_STREAM)], Action::Allow);
    add(&[libc::SYS_socket, libc::SYS_socketpair], &[], refused);

    if !kernel_has(ABI::V3) {
        add(&[libc::SYS_truncate], &[], refused);
        for &(call, flags) in OPENING {
            let unwritable =
                [libc::O_WRONLY, libc::O_RDWR].map(|mode| is_not(flags, libc::O_WRONLY | libc::O_RDWR, mode));
            add(&[call], &[is(flags, libc::O_TRUNC, libc::O_TRUNC), unwritable[0], unwritable[1]], refused);
        }
    }

    add(metadata::CALLS, &[], if trapping == Trapping::Nothing { Action::Skip } else { Action::Trap });
    if !kernel_has(ABI::V6) {
        add(&[libc::SYS_kill], &[is(0, ALL, -1)], refused);
        add(signals::CALLS, &[], if trapping == Trapping::Nothing { Action::Allow } else { Action::Trap });
    }
    if trapping == Trapping::ForRun {
        temporary::CALLS.iter().for_each(|&(call, _)| add(&[call], &[], Action::Trap));
        // For the typist. Reads of one byte would be too slow.
        add(&[libc::SYS_read], &[is(0, ALL, 0), is_not(2, ALL, 1)], Action::Trap);
    }
    rules
}

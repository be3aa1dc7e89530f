//! Rules about system calls, as a program for the kernel: see `seccomp(2)`.
#![allow(unsafe_code)]

use std::ffi::{c_int, c_long};
use std::io;
use std::mem::offset_of;
use std::os::fd::{FromRawFd, OwnedFd};

use libc::{seccomp_data, sock_filter};

use super::calls::checked;

/// Each kind of processor numbers its calls in its own way: `AUDIT_ARCH_*` in `linux/audit.h`.
const PROCESSOR: Option<u32> = if cfg!(all(target_arch = "x86_64", target_pointer_width = "64")) {
    Some(0xC000_003E)
} else if cfg!(all(target_arch = "aarch64", target_endian = "little")) {
    Some(0xC000_00B7)
} else {
    None
};

/// The calls of Linux 6.6 and later. Libraries can do without them, and nobody has vetted those still to come.
const FIRST_UNKNOWN_CALL: u32 = 452;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Action {
    Allow,
    Fail(c_int),
    /// It succeeds, and nothing is done.
    Skip,
    /// It waits for the warden's answer.
    Trap,
}

/// About some bits of an argument, which is given by its index.
#[derive(Clone, Copy)]
pub enum Test {
    Is { argument: usize, mask: c_int, value: c_int },
    IsNot { argument: usize, mask: c_int, value: c_int },
}

pub struct Rule {
    pub call: c_long,
    /// It applies if they all hold.
    pub tests: Vec<Test>,
    pub action: Action,
}

pub struct Filter(Vec<sock_filter>);

impl Filter {
    pub fn is_available() -> bool {
        // SAFETY: with no filter given, a kernel that has filters fails at reading it.
        let tried = checked(unsafe { libc::prctl(libc::PR_SET_SECCOMP, libc::SECCOMP_MODE_FILTER, 0_usize) }.into());
        PROCESSOR.is_some() && tried.is_err_and(|error| error.raw_os_error() == Some(libc::EFAULT))
    }

    /// The first rule that applies decides. A call that has none is allowed.
    pub fn new(rules: &[Rule]) -> Self {
        let step = |code: u32, k, jt, jf| sock_filter { code: code as u16, jt, jf, k };
        let load = |offset: usize| step(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, offset as u32, 0, 0);
        // A jump counts the steps that it skips.
        let if_equal = |value, then, otherwise| step(libc::BPF_JMP | libc::BPF_JEQ, value, then, otherwise);
        let end = |action| {
            let value = match action {
                Action::Allow => libc::SECCOMP_RET_ALLOW,
                Action::Fail(error) => libc::SECCOMP_RET_ERRNO | error as u32,
                Action::Skip => libc::SECCOMP_RET_ERRNO,
                Action::Trap => libc::SECCOMP_RET_USER_NOTIF,
            };
            step(libc::BPF_RET, value, 0, 0)
        };
        let load_call = load(offset_of!(seccomp_data, nr));
        let mut steps = vec![
            load(offset_of!(seccomp_data, arch)),
            if_equal(PROCESSOR.unwrap_or_default(), 1, 0),
            step(libc::BPF_RET, libc::SECCOMP_RET_KILL_PROCESS, 0, 0),
            load_call,
            step(libc::BPF_JMP | libc::BPF_JGE, FIRST_UNKNOWN_CALL, 0, 1),
            end(Action::Fail(libc::ENOSYS)),
        ];
        for Rule { call, tests, action } in rules {
            let mut body = Vec::new();
            for (later, test) in (0..tests.len() as u8).rev().zip(tests) {
                let (Test::Is { argument, mask, value } | Test::IsNot { argument, mask, value }) = *test;
                let past = 3 * later + 1;
                let (then, otherwise) = if matches!(test, Test::Is { .. }) { (0, past) } else { (past, 0) };
                body.extend([
                    load(offset_of!(seccomp_data, args) + 8 * argument),
                    step(libc::BPF_ALU | libc::BPF_AND, mask as u32, 0, 0),
                    if_equal(value as u32, then, otherwise),
                ]);
            }
            body.push(end(*action));
            body.extend((!tests.is_empty()).then_some(load_call));
            steps.push(if_equal(*call as u32, 0, body.len() as u8));
            steps.extend(body);
        }
        steps.push(end(Action::Allow));
        Self(steps)
    }

    /// For this process and all that it starts.
    pub fn install(&self) -> io::Result<()> {
        // SAFETY: the steps outlive the call, which copies them.
        checked(unsafe { libc::prctl(libc::PR_SET_SECCOMP, libc::SECCOMP_MODE_FILTER, &self.program()) }.into())
            .map(drop)
    }

    /// Gives the descriptor at which trapped calls arrive. Some containers allow no traps, or have taken them.
    pub fn install_with_traps(&self) -> io::Result<OwnedFd> {
        let flags = libc::SECCOMP_FILTER_FLAG_NEW_LISTENER | libc::SECCOMP_FILTER_FLAG_SPEC_ALLOW;
        // SAFETY: as above, and the descriptor is new.
        unsafe {
            checked(libc::syscall(libc::SYS_seccomp, libc::SECCOMP_SET_MODE_FILTER, flags, &self.program()))
                .map(|listener| OwnedFd::from_raw_fd(listener as c_int))
        }
    }

    fn program(&self) -> libc::sock_fprog {
        libc::sock_fprog { len: self.0.len() as u16, filter: self.0.as_ptr().cast_mut() }
    }
}

//! System calls that wait for the warden's answer: see `seccomp_unotify(2)`.
//!
//! This is no barrier. A call that is let through still meets Landlock.
#![allow(unsafe_code)]

use std::ffi::{CStr, OsStr, c_int, c_long};
use std::io;
use std::mem::{offset_of, zeroed};
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, FromRawFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::net::UnixDatagram;
use std::path::PathBuf;

use libc::{seccomp_data, seccomp_notif, seccomp_notif_addfd, seccomp_notif_resp, sock_filter};

/// From Linux 6.6: the program and the warden take turns on one core, which is quicker.
const WAKE_ON_THIS_CORE: usize = 1;

/// In the child: traps these calls from now on, and posts the warden its end of them. Reads of standard input are
/// trapped too, unless they are of one byte, which would be too slow.
pub fn set(calls: impl ExactSizeIterator<Item = c_long>, post: &UnixDatagram) -> io::Result<()> {
    let step = |code: u32, k, jt, jf| sock_filter { code: code as u16, jt, jf, k };
    let load = |offset: usize| step(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, offset as u32, 0, 0);
    let argument =
        |index: usize| offset_of!(seccomp_data, args) + 8 * index + 4 * usize::from(cfg!(target_endian = "big"));
    // A jump counts the steps that it skips.
    let if_equal = |value, then, otherwise| step(libc::BPF_JMP | libc::BPF_JEQ, value, then, otherwise);
    let ending = [
        if_equal(libc::SYS_read as u32, 0, 4),
        load(argument(0)),
        if_equal(0, 0, 2),
        load(argument(2)),
        if_equal(1, 0, 1),
        step(libc::BPF_RET, libc::SECCOMP_RET_ALLOW, 0, 0),
        step(libc::BPF_RET, libc::SECCOMP_RET_USER_NOTIF, 0, 0),
    ];
    let to_last = (calls.len() + ending.len() - 2) as u8;
    let mut filter = vec![load(offset_of!(seccomp_data, nr))];
    filter.extend((0..).zip(calls).map(|(at, call)| if_equal(call as u32, to_last - at, 0)).chain(ending));
    let program = libc::sock_fprog { len: filter.len() as u16, filter: filter.as_mut_ptr() };
    let flags = libc::SECCOMP_FILTER_FLAG_NEW_LISTENER | libc::SECCOMP_FILTER_FLAG_SPEC_ALLOW;
    // SAFETY: the filter outlives the call, which copies it.
    let listener =
        checked(unsafe { libc::syscall(libc::SYS_seccomp, libc::SECCOMP_SET_MODE_FILTER, flags, &program) })?;
    let mut parcel = Parcel::holding(listener as c_int);
    // SAFETY: the message points only to the parcel.
    checked(unsafe { libc::sendmsg(post.as_raw_fd(), &parcel.message(), 0) } as _).map(drop)
}

/// A control message with one descriptor.
#[repr(C)]
struct Parcel {
    header: libc::cmsghdr,
    descriptor: c_int,
}

impl Parcel {
    fn holding(descriptor: c_int) -> Self {
        // SAFETY: the header is plain numbers, and `CMSG_LEN` is arithmetic.
        let (mut header, length) = unsafe { (zeroed::<libc::cmsghdr>(), libc::CMSG_LEN(size_of::<c_int>() as _)) };
        (header.cmsg_len, header.cmsg_level, header.cmsg_type) = (length as _, libc::SOL_SOCKET, libc::SCM_RIGHTS);
        Self { header, descriptor }
    }

    fn message(&mut self) -> libc::msghdr {
        // SAFETY: all zeroes is an empty message.
        let mut message: libc::msghdr = unsafe { zeroed() };
        (message.msg_control, message.msg_controllen) = (std::ptr::from_mut(self).cast(), size_of::<Self>() as _);
        message
    }
}

pub struct Traps(OwnedFd);

/// A call that is waiting.
pub struct Trapped(seccomp_notif);

pub enum Answer {
    LetThrough,
    Done,
    Opened { file: OwnedFd, closes_on_exec: bool },
    Failed(io::Error),
}

impl Traps {
    /// In the warden: what the child has posted, if it could.
    pub fn collect(post: &UnixDatagram) -> Option<Self> {
        let mut parcel = Parcel::holding(-1);
        // SAFETY: the message points only to the parcel, and a descriptor that arrives in it is ours alone.
        unsafe {
            libc::recvmsg(post.as_raw_fd(), &mut parcel.message(), libc::MSG_DONTWAIT | libc::MSG_CMSG_CLOEXEC);
            let traps = (parcel.descriptor >= 0).then(|| Self(OwnedFd::from_raw_fd(parcel.descriptor)))?;
            libc::ioctl(parcel.descriptor, libc::SECCOMP_IOCTL_NOTIF_SET_FLAGS, WAKE_ON_THIS_CORE);
            Some(traps)
        }
    }

    /// Answers one call, which must be waiting. Its thread may be killed at any moment, so failure means nothing.
    pub fn answer(&self, decide: impl FnOnce(&Trapped) -> Answer) {
        // SAFETY: the structure is plain numbers.
        let mut call = Trapped(unsafe { zeroed() });
        if self.control(libc::SECCOMP_IOCTL_NOTIF_RECV, &mut call.0).is_err() {
            return;
        }
        let (id, mut flags) = (call.0.id, 0);
        let result = match decide(&call) {
            Answer::LetThrough => {
                flags = libc::SECCOMP_USER_NOTIF_FLAG_CONTINUE as u32;
                Ok(0)
            }
            Answer::Done => Ok(0),
            Answer::Opened { file, closes_on_exec } => {
                let (srcfd, newfd_flags) =
                    (file.as_raw_fd() as u32, if closes_on_exec { libc::O_CLOEXEC as u32 } else { 0 });
                self.control(
                    libc::SECCOMP_IOCTL_NOTIF_ADDFD,
                    &mut seccomp_notif_addfd { id, flags: 0, srcfd, newfd: 0, newfd_flags },
                )
            }
            Answer::Failed(error) => Err(error),
        };
        let error = result.as_ref().map_or_else(|error| -error.raw_os_error().unwrap_or(libc::EIO), |_| 0);
        let _ = self.control(
            libc::SECCOMP_IOCTL_NOTIF_SEND,
            &mut seccomp_notif_resp { id, val: result.unwrap_or(0) as _, error, flags },
        );
    }

    fn control<T>(&self, request: libc::Ioctl, argument: &mut T) -> io::Result<c_long> {
        // SAFETY: each request is made with the structure from which its number was worked out.
        checked(unsafe { libc::ioctl(self.0.as_raw_fd(), request, std::ptr::from_mut(argument)) }.into())
    }
}

impl AsFd for Traps {
    fn as_fd(&self) -> BorrowedFd<'_> {
        self.0.as_fd()
    }
}

impl Trapped {
    pub fn number(&self) -> c_long {
        self.0.data.nr.into()
    }

    pub fn reads_input(&self) -> bool {
        self.number() == libc::SYS_read
    }

    pub fn argument(&self, index: usize) -> u64 {
        self.0.data.args[index]
    }

    /// The path that an argument points to, unless it is a long one.
    pub fn path(&self, index: usize) -> Option<PathBuf> {
        let mut bytes = [0_u8; 300];
        let ours = libc::iovec { iov_base: bytes.as_mut_ptr().cast(), iov_len: bytes.len() };
        let theirs = libc::iovec { iov_base: self.argument(index) as _, iov_len: bytes.len() };
        // SAFETY: only `bytes` is written. The read stops short where the program's memory ends.
        let length = unsafe { libc::process_vm_readv(self.0.pid as _, &ours, 1, &theirs, 1, 0) };
        let text = CStr::from_bytes_until_nul(&bytes[..usize::try_from(length).ok()?]).ok()?;
        Some(OsStr::from_bytes(text.to_bytes()).into())
    }
}

fn checked(result: c_long) -> io::Result<c_long> {
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(result) }
}

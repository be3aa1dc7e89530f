//! System calls that wait for the warden's answer: see `seccomp_unotify(2)`.
#![allow(unsafe_code)]

use std::ffi::{CStr, OsStr, c_long};
use std::io::{self, IoSlice, IoSliceMut};
use std::mem::{MaybeUninit, zeroed};
use std::os::fd::{AsFd, AsRawFd, BorrowedFd, OwnedFd};
use std::os::unix::ffi::OsStrExt;
use std::os::unix::net::UnixDatagram;
use std::path::PathBuf;

use libc::{seccomp_notif, seccomp_notif_addfd, seccomp_notif_resp};
use rustix::net::{
    RecvAncillaryBuffer, RecvAncillaryMessage, RecvFlags, SendAncillaryBuffer, SendAncillaryMessage, SendFlags,
};

use super::calls::checked;

/// From Linux 6.6: the program and the warden take turns on one core, which is quicker.
const WAKE_ON_THIS_CORE: usize = 1;

/// Whether we may look at what a trapped call points to. A hardened system forbids that even to a parent.
pub fn can_be_read() -> bool {
    std::fs::read("/proc/sys/kernel/yama/ptrace_scope").map_or(true, |level| level.first() < Some(&b'2'))
}

/// In the child: posts the warden its end of the traps.
pub fn post(listener: &OwnedFd, post: &UnixDatagram) -> io::Result<()> {
    let (mut space, descriptors) = ([MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))], [listener.as_fd()]);
    let mut parcel = SendAncillaryBuffer::new(&mut space);
    parcel.push(SendAncillaryMessage::ScmRights(&descriptors));
    Ok(rustix::net::sendmsg(post, &[IoSlice::new(&[0])], &mut parcel, SendFlags::empty()).map(drop)?)
}

pub struct Traps(OwnedFd);

/// A call that is waiting.
pub struct Trapped(seccomp_notif);

pub enum Answer {
    /// It still meets Landlock.
    LetThrough,
    Done,
    Opened {
        file: OwnedFd,
        closes_on_exec: bool,
    },
    Failed(io::Error),
}

impl Traps {
    /// In the warden: what the child has posted, if it could.
    pub fn collect(post: &UnixDatagram) -> Option<Self> {
        let mut space = [MaybeUninit::uninit(); rustix::cmsg_space!(ScmRights(1))];
        let (mut parcel, flags) = (RecvAncillaryBuffer::new(&mut space), RecvFlags::DONTWAIT | RecvFlags::CMSG_CLOEXEC);
        rustix::net::recvmsg(post, &mut [IoSliceMut::new(&mut [0])], &mut parcel, flags).ok()?;
        let RecvAncillaryMessage::ScmRights(mut descriptors) = parcel.drain().next()? else { return None };
        let listener = descriptors.next()?;
        // SAFETY: this request takes a number.
        unsafe { libc::ioctl(listener.as_raw_fd(), libc::SECCOMP_IOCTL_NOTIF_SET_FLAGS, WAKE_ON_THIS_CORE) };
        Some(Self(listener))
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

    pub fn thread(&self) -> u32 {
        self.0.pid
    }

    /// Copies what an argument points to, and says how much there was.
    pub fn read(&self, index: usize, bytes: &mut [u8]) -> usize {
        let ours = libc::iovec { iov_base: bytes.as_mut_ptr().cast(), iov_len: bytes.len() };
        let theirs = libc::iovec { iov_base: self.argument(index) as _, iov_len: bytes.len() };
        // SAFETY: only `bytes` is written. The read stops short where the program's memory ends.
        unsafe { libc::process_vm_readv(self.0.pid as _, &ours, 1, &theirs, 1, 0) }.try_into().unwrap_or(0)
    }

    pub fn path(&self, index: usize) -> Option<PathBuf> {
        let mut bytes = [0; libc::PATH_MAX as usize];
        let length = self.read(index, &mut bytes);
        Some(OsStr::from_bytes(CStr::from_bytes_until_nul(&bytes[..length]).ok()?.to_bytes()).into())
    }
}

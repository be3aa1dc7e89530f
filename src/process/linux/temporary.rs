//! A run's own `/tmp` and `/dev/shm`.
//!
//! The C library goes to those folders whatever `TMPDIR` says: for `tmpfile()`, and for the semaphores behind
//! Python's `multiprocessing`. Landlock could only open them whole, with everyone's files, and containers forbid
//! mounting others over them. So the warden makes such a file in a folder of its own, and hands it to the program.

use std::ffi::c_long;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use rustix::fs::{Mode, OFlags};

use super::traps::{Answer, Trapped};

const PUBLIC_FOLDERS: [&str; 3] = ["/tmp", "/var/tmp", "/dev/shm"];

/// What a system call does, and which of its arguments are paths. Flags follow the path that is opened.
#[derive(Clone, Copy)]
pub enum Call {
    Open(usize),
    Remove(usize),
    Link(usize, usize),
    Rename(usize, usize),
}

pub const CALLS: &[(c_long, Call)] = &[
    (libc::SYS_openat, Call::Open(1)),
    (libc::SYS_unlinkat, Call::Remove(1)),
    (libc::SYS_linkat, Call::Link(1, 3)),
    (libc::SYS_renameat2, Call::Rename(1, 3)),
    #[cfg(target_arch = "aarch64")]
    (libc::SYS_renameat, Call::Rename(1, 3)),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_open, Call::Open(0)),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_unlink, Call::Remove(0)),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_link, Call::Link(0, 1)),
    #[cfg(target_arch = "x86_64")]
    (libc::SYS_rename, Call::Rename(0, 1)),
];

/// The program cannot reach this folder by itself, so it never holds a symbolic link.
pub struct StandIn(pub PathBuf);

impl StandIn {
    pub fn answer(&self, trapped: &Trapped) -> Answer {
        self.try_answer(trapped).map_or(Answer::LetThrough, |answer| answer.unwrap_or_else(Answer::Failed))
    }

    fn try_answer(&self, trapped: &Trapped) -> Option<io::Result<Answer>> {
        let place = |index| self.place_of(&trapped.path(index)?);
        let existing = |index| place(index).filter(|path| path.is_file());
        let done = match CALLS.iter().find(|(number, _)| *number == trapped.number())?.1 {
            Call::Open(at) => {
                let flags = OFlags::from_bits_retain(trapped.argument(at + 1) as _);
                let is_new = flags.contains(OFlags::CREATE) || flags.contains(OFlags::TMPFILE);
                return Some(open(&if is_new { place(at) } else { existing(at) }?, flags));
            }
            Call::Remove(at) => fs::remove_file(existing(at)?),
            Call::Link(from, to) => fs::hard_link(existing(from)?, place(to)?),
            Call::Rename(from, to) => fs::rename(existing(from)?, place(to)?),
        };
        Some(done.map(|()| Answer::Done))
    }

    /// What stands in for a public folder, or for a name directly in one.
    fn place_of(&self, path: &Path) -> Option<PathBuf> {
        PUBLIC_FOLDERS.iter().enumerate().find_map(|(number, folder)| match path.strip_prefix(folder).ok()? {
            name if name.as_os_str().is_empty() => Some(self.0.clone()),
            name if name.file_name() == Some(name.as_os_str()) => {
                Some(self.0.join(name).with_added_extension(number.to_string()))
            }
            _ => None,
        })
    }
}

fn open(path: &Path, flags: OFlags) -> io::Result<Answer> {
    let file = rustix::fs::open(path, flags | OFlags::CLOEXEC, Mode::RUSR | Mode::WUSR)?;
    Ok(Answer::Opened { file, closes_on_exec: flags.contains(OFlags::CLOEXEC) })
}

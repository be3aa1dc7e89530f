//! Changes to a file's mode and dates, for which Landlock has no rule.
//!
//! Linkers and `make` need them, so the warden makes them itself, to the program's own files alone. It looks at the
//! file that it has opened, and not at a name, which the program could change meanwhile.

use std::ffi::c_long;
use std::fs::{self, Permissions};
use std::io;
use std::os::fd::AsRawFd;
use std::os::unix::fs::PermissionsExt;
use std::path::{Path, PathBuf};

use rustix::fs::{AtFlags, CWD, Mode, OFlags, Timespec, Timestamps, UTIME_NOW};
use rustix::io::Errno;
use walkdir::WalkDir;

use super::traps::{Answer, Trapped};

pub const CALLS: &[c_long] = &[
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_utimensat,
    #[cfg(target_arch = "x86_64")]
    libc::SYS_chmod,
];

pub fn answer(trapped: &Trapped, own_folders: &[PathBuf]) -> Option<Answer> {
    let is_ours = CALLS.contains(&trapped.number());
    is_ours.then(|| change(trapped, own_folders).map_or_else(Answer::Failed, |()| Answer::Done))
}

fn change(trapped: &Trapped, own_folders: &[PathBuf]) -> io::Result<()> {
    let (call, descriptor) = (trapped.number(), trapped.argument(0) as i32);
    let name = |index| trapped.path(index).ok_or(Errno::FAULT);
    // The last is the argument that holds the new mode or dates.
    let (path, new) = match call {
        libc::SYS_fchmod => (as_seen_by(trapped, descriptor, None), 1),
        libc::SYS_utimensat if trapped.argument(1) == 0 => (as_seen_by(trapped, descriptor, None), 2),
        libc::SYS_utimensat | libc::SYS_fchmodat => (as_seen_by(trapped, descriptor, Some(&name(1)?)), 2),
        _ => (as_seen_by(trapped, libc::AT_FDCWD, Some(&name(0)?)), 1),
    };
    let is_for_link = call == libc::SYS_utimensat && trapped.argument(3) as i32 & libc::AT_SYMLINK_NOFOLLOW != 0;
    let flags = OFlags::PATH | OFlags::CLOEXEC | if is_for_link { OFlags::NOFOLLOW } else { OFlags::empty() };
    let file = rustix::fs::open(path, flags, Mode::empty())?;
    let opened = PathBuf::from(format!("/proc/self/fd/{}", file.as_raw_fd()));
    let place = opened.read_link()?;
    if !own_folders.iter().any(|folder| place.starts_with(folder)) {
        Err(Errno::PERM.into())
    } else if call == libc::SYS_utimensat {
        Ok(rustix::fs::utimensat(CWD, &opened, &dates(trapped, new)?, AtFlags::empty())?)
    } else {
        // We must still be able to measure and empty a folder.
        let kept = if opened.is_dir() { 0o700 } else { 0 };
        fs::set_permissions(&opened, Permissions::from_mode(trapped.argument(new) as u32 & 0o777 | kept))
    }
}

/// Our way to the file that the program means.
fn as_seen_by(trapped: &Trapped, descriptor: i32, name: Option<&Path>) -> PathBuf {
    let process = PathBuf::from(format!("/proc/{}", trapped.thread()));
    let start = process.join(if descriptor == libc::AT_FDCWD { "cwd".into() } else { format!("fd/{descriptor}") });
    let Some(name) = name else { return start };
    name.strip_prefix("/proc/self").map_or_else(|_| start.join(name), |rest| process.join(rest))
}

fn dates(trapped: &Trapped, index: usize) -> io::Result<Timestamps> {
    let (mut numbers, mut bytes) = ([0, UTIME_NOW as _, 0, UTIME_NOW as _], [0; 32]);
    if trapped.argument(index) != 0 {
        (trapped.read(index, &mut bytes) == bytes.len()).then_some(()).ok_or(Errno::FAULT)?;
        numbers = std::array::from_fn(|at| i64::from_ne_bytes(bytes.as_chunks().0[at]));
    }
    let date = |at: usize| Timespec { tv_sec: numbers[at], tv_nsec: numbers[at + 1] as _ };
    Ok(Timestamps { last_access: date(0), last_modification: date(2) })
}

/// Where there are no traps such changes are skipped, and so this follows a build. No process of it may be left.
pub fn make_all_executable(folder: &Path) {
    for file in WalkDir::new(folder).into_iter().flatten().filter(|entry| entry.file_type().is_file()) {
        if let Ok(mode) = file.path().metadata().map(|file| file.permissions().mode())
            && mode & 0o100 == 0
        {
            let _ = fs::set_permissions(file.path(), Permissions::from_mode(mode | 0o100));
        }
    }
}

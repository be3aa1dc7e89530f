//! Before Linux 6.12 Landlock lets a program signal any process of its user, so the warden looks at each signal.

use std::ffi::c_long;
use std::path::Path;

use rustix::io::Errno;

use super::processes::descendants;
use super::traps::{Answer, Trapped};

/// The first argument of each is a process, a thread, or the negative of a group.
pub const CALLS: &[c_long] =
    &[libc::SYS_kill, libc::SYS_tkill, libc::SYS_tgkill, libc::SYS_rt_sigqueueinfo, libc::SYS_rt_tgsigqueueinfo];

pub fn answer(trapped: &Trapped) -> Option<Answer> {
    let target = CALLS.contains(&trapped.number()).then(|| (trapped.argument(0) as i32).unsigned_abs())?;
    let is_its_own =
        target == 0 || descendants().iter().any(|own| Path::new(&format!("/proc/{own}/task/{target}")).exists());
    Some(if is_its_own { Answer::LetThrough } else { Answer::Failed(Errno::PERM.into()) })
}

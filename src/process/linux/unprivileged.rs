//! Root can run programs as `nobody`, so that the permissions of files hold them back where Landlock cannot.

use std::fs::{self, Permissions};
use std::io;
use std::os::unix::fs::{MetadataExt, PermissionsExt, lchown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result};
use walkdir::WalkDir;

use super::confine::has_landlock;
use crate::process::job::Confinement;

/// The user and the group that the kernel keeps for one who owns nothing.
const NOBODY: u32 = 65534;

/// A group's permissions.
const READ: u32 = 0o040;
const WRITE: u32 = 0o020;
const ENTER: u32 = 0o010;

static IS_GIVEN_UP: AtomicBool = AtomicBool::new(false);

/// From now on programs run as `nobody`, if we are root.
pub fn give_up_root() -> Result<()> {
    if rustix::process::geteuid().is_root() {
        nobody_can_read(Path::new("/")).context("programs cannot be run as `nobody` here, so they run as root")?;
        IS_GIVEN_UP.store(true, Ordering::Relaxed);
    }
    Ok(())
}

pub fn is_given_up() -> bool {
    IS_GIVEN_UP.load(Ordering::Relaxed)
}

/// Whether a program could read this secret.
pub fn is_within_reach(secret: &Path) -> bool {
    !has_landlock() && (!is_given_up() || nobody_can_read(secret).unwrap_or(true))
}

fn nobody_can_read(path: &Path) -> io::Result<bool> {
    let mut test = Command::new("/bin/sh");
    Ok(test.args(["-c", r#"test -r "$0""#]).arg(path).uid(NOBODY).gid(NOBODY).status()?.success())
}

/// A program's folders, which root makes and goes on writing to between its runs.
pub struct Lease(Confinement);

impl Lease {
    /// Makes `nobody` the user of the warden, and so of all that it starts, if root was given up.
    pub fn grant(warden: &mut Command, confinement: &Confinement) -> io::Result<Option<Self>> {
        if !is_given_up() {
            return Ok(None);
        }
        warden.uid(NOBODY).gid(NOBODY);
        let lease = Self(confinement.clone());
        lease.renew().map(|()| Some(lease))
    }

    pub fn renew(&self) -> io::Result<()> {
        let Confinement { writable, input, common, .. } = &self.0;
        // The warden keeps a program's `/tmp` beside its folder, but only where Landlock keeps the program out.
        let beside = if has_landlock() { ENTER | WRITE } else { ENTER };
        writable.parent().into_iter().try_for_each(|own| open_to_group(own, beside))?;
        common.parent().into_iter().try_for_each(|class| open_to_group(class, ENTER))?;
        for path in all_in(input).chain(all_in(common)).filter(|path| !path.is_symlink()) {
            // What is being made for another submission may be gone by now.
            let _ = open_to_group(&path, if path.is_dir() { READ | ENTER } else { READ });
        }
        for path in all_in(writable).chain([self.0.stand_in()]) {
            // A file with a second name may be one of the system's, which the program has linked to.
            if path.symlink_metadata().is_ok_and(|file| file.uid() != NOBODY && (file.is_dir() || file.nlink() == 1)) {
                lchown(path, Some(NOBODY), Some(NOBODY))?;
            }
        }
        Ok(())
    }
}

fn all_in(folder: &Path) -> impl Iterator<Item = PathBuf> {
    WalkDir::new(folder).into_iter().flatten().map(|entry| entry.path().into())
}

fn open_to_group(path: &Path, bits: u32) -> io::Result<()> {
    lchown(path, None, Some(NOBODY))?;
    fs::set_permissions(path, Permissions::from_mode(path.metadata()?.mode() & !WRITE | bits))
}

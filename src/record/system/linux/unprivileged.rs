//! Root can run programs as `nobody`, so that the permissions of files hold them back where Landlock cannot.

use std::fs::{self, Permissions};
use std::io;
use std::os::unix::fs::{MetadataExt, PermissionsExt, lchown};
use std::os::unix::process::CommandExt;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};

use anyhow::{Context, Result};
use landlock::{AccessFs, CompatLevel, Compatible, Ruleset, RulesetAttr};
use walkdir::WalkDir;

use crate::record::system::job::Confinement;

/// The user and the group that the kernel keeps for one who owns nothing.
const NOBODY: u32 = 65534;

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

pub fn has_landlock() -> bool {
    let required = Ruleset::default().set_compatibility(CompatLevel::HardRequirement);
    required.handle_access(AccessFs::ReadFile).and_then(Ruleset::create).is_ok()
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
        let Confinement { writable, input, .. } = &self.0;
        // The submission's scratch folder, and the class's.
        for folder in writable.ancestors().skip(1).take(2) {
            open_to_group(folder, 0o010)?;
        }
        for path in [input].into_iter().flat_map(|folder| all_in(folder)) {
            open_to_group(&path, if path.is_dir() { 0o050 } else { 0o040 })?;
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
    fs::set_permissions(path, Permissions::from_mode(path.metadata()?.mode() & !0o020 | bits))
}

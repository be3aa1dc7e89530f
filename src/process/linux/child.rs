//! Starts a job's process, confined and under its limits.

use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixDatagram;
use std::process::{self, Stdio};

use landlock::{RulesetCreated, RulesetError};
use rustix::fs::Mode;
use rustix::process::{setsid, umask};
use rustix::thread::{CapabilitySet, CapabilitySets, capabilities, set_capabilities, set_no_new_privs};

use super::barrier::{self, Trapping};
use super::filter::Filter;
use super::stream::Stream;
use super::traps::{self, Traps};
use super::{calls, confine, resources};
use crate::process::job::{Confinement, Job, Purpose};

/// All that holds a program back, as far as this kernel has it.
pub struct Restraints {
    landlock: RulesetCreated,
    filters: Option<&'static Filters>,
}

struct Filters {
    for_build: Filter,
    for_run: Filter,
    without_traps: Filter,
    may_trap: bool,
}

impl Restraints {
    pub fn new(confinement: &Confinement) -> Result<Self, RulesetError> {
        // Without Landlock a program uses the public folders themselves.
        let for_run = if confine::has_landlock() { Trapping::ForRun } else { Trapping::ForBuild };
        let filters = Filter::is_available().then(|| {
            let [for_build, for_run, without_traps] =
                [Trapping::ForBuild, for_run, Trapping::Nothing].map(|it| Filter::new(&barrier::rules(it)));
            // They are made once in a warden's life, and each child borrows them.
            &*Box::leak(Box::new(Filters { for_build, for_run, without_traps, may_trap: traps::can_be_read() }))
        });
        Ok(Self { landlock: confine::rules(confinement)?, filters })
    }
}

impl Filters {
    fn install(&self, purpose: Purpose, post: &UnixDatagram) -> io::Result<()> {
        let wanted = if purpose == Purpose::Build { &self.for_build } else { &self.for_run };
        match self.may_trap.then(|| wanted.install_with_traps()) {
            Some(Ok(listener)) => traps::post(&listener, post),
            _ => self.without_traps.install(),
        }
    }
}

pub struct Child {
    pub process: process::Child,
    /// Its standard output and error.
    pub streams: [Stream; 2],
    pub traps: Option<Traps>,
    /// Whether its changes to the modes of files are skipped.
    pub lacks_traps: bool,
}

impl Child {
    pub fn start(job: &Job, restraints: &Restraints) -> io::Result<Self> {
        let (mut rules, filters) = (restraints.landlock.try_clone()?, restraints.filters);
        let (stdout, their_stdout) = match job.on_terminal.then(Stream::terminal) {
            Some(Ok((ours, theirs))) => {
                confine::allow_reopening(&mut rules, &theirs).map_err(io::Error::other)?;
                (ours, theirs)
            }
            _ => Stream::pipe()?,
        };
        let (stderr, their_stderr) = Stream::pipe()?;
        let (post, their_post) = UnixDatagram::pair()?;
        let (mut command, limits, purpose, mut rules) = (job.command(), resources::of(job), job.purpose, Some(rules));
        calls::before_exec(&mut command, move || {
            setsid()?;
            umask(Mode::WGRP | Mode::WOTH);
            calls::close_others_on_exec();
            limits.into_iter().try_for_each(resources::set)?;
            give_up_powers()?;
            rules.take().expect("it is run once").restrict_self().map_err(io::Error::other)?;
            filters.map_or(Ok(()), |filters| filters.install(purpose, &their_post))
        });
        let process = command.stdin(Stdio::piped()).stdout(their_stdout).stderr(their_stderr).spawn()?;
        process.stdin.as_ref().map(|stdin| rustix::io::ioctl_fionbio(stdin, true)).transpose()?;
        let traps = Traps::collect(&post);
        Ok(Self { process, streams: [stdout, stderr], lacks_traps: filters.is_some() && traps.is_none(), traps })
    }

    /// Its standard input, which ends when this is dropped, unless the process is to stay.
    pub fn keyboard(&mut self, stays: bool) -> io::Result<OwnedFd> {
        let stdin = OwnedFd::from(self.process.stdin.take().expect("it is piped"));
        self.process.stdin = stays.then(|| stdin.try_clone()).transpose()?.map(Into::into);
        Ok(stdin)
    }
}

/// Root's programs keep only its power to open other users' files, where Landlock allows it: tools may lie there.
fn give_up_powers() -> io::Result<()> {
    let kept = capabilities(None)?.permitted & CapabilitySet::DAC_OVERRIDE;
    set_capabilities(None, CapabilitySets { effective: kept, permitted: kept, inheritable: CapabilitySet::empty() })?;
    Ok(set_no_new_privs(true)?)
}

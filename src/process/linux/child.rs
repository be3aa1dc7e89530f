//! Starts a job's process, confined and under its limits.

use std::io;
use std::os::fd::OwnedFd;
use std::os::unix::net::UnixDatagram;
use std::process::{self, Stdio};

use landlock::{RulesetCreated, RulesetStatus};
use rustix::process::{Resource, Rlimit, getrlimit, setrlimit, setsid};

use super::stream::Stream;
use super::traps::{self, Traps};
use super::{calls, confine, temporary};
use crate::process::job::{Job, Purpose};
use crate::process::recording::Stack;

const MAX_FILE_BYTES: u64 = 256 << 20;
const DEEP_STACK_BYTES: u64 = 1 << 30;

pub struct Child {
    pub process: process::Child,
    /// Its standard output and error.
    pub streams: [Stream; 2],
    pub traps: Option<Traps>,
}

impl Child {
    pub fn start(job: &Job, rules: &RulesetCreated) -> io::Result<Self> {
        let mut rules = rules.try_clone()?;
        let (stdout, their_stdout) = match job.on_terminal.then(Stream::terminal) {
            Some(Ok((ours, theirs))) => {
                confine::allow_reopening(&mut rules, &theirs).map_err(io::Error::other)?;
                (ours, theirs)
            }
            _ => Stream::pipe()?,
        };
        let (stderr, their_stderr) = Stream::pipe()?;
        let (post, their_post) = UnixDatagram::pair()?;
        // Compilers heed `TMPDIR`, and open too many files to be asked about each.
        let their_post = (job.purpose != Purpose::Build).then_some(their_post);
        let (mut command, stack, mut rules) = (job.command(), job.stack, Some(rules));
        calls::before_exec(&mut command, move || restrict(rules.take().expect("it is run once"), stack, &their_post));
        let process = command.stdin(Stdio::piped()).stdout(their_stdout).stderr(their_stderr).spawn()?;
        process.stdin.as_ref().map(|stdin| rustix::io::ioctl_fionbio(stdin, true)).transpose()?;
        Ok(Self { process, streams: [stdout, stderr], traps: Traps::collect(&post) })
    }

    /// Its standard input, which ends when this is dropped, unless the process is to stay.
    pub fn keyboard(&mut self, stays: bool) -> io::Result<OwnedFd> {
        let stdin = OwnedFd::from(self.process.stdin.take().expect("it is piped"));
        self.process.stdin = stays.then(|| stdin.try_clone()).transpose()?.map(Into::into);
        Ok(stdin)
    }
}

fn restrict(rules: RulesetCreated, stack: Stack, post: &Option<UnixDatagram>) -> io::Result<()> {
    let limit = |resource, most: u64| {
        let most = Some(getrlimit(resource).maximum.map_or(most, |hard| hard.min(most)));
        setrlimit(resource, Rlimit { current: most, maximum: most })
    };
    setsid()?;
    limit(Resource::Core, 0)?;
    limit(Resource::Fsize, MAX_FILE_BYTES)?;
    match stack {
        Stack::Usual => {}
        Stack::Deep => limit(Resource::Stack, DEEP_STACK_BYTES)?,
        Stack::Shallow => {
            let usual = getrlimit(Resource::Stack).current.unwrap_or(DEEP_STACK_BYTES);
            limit(Resource::Stack, usual / (Stack::USUAL_CALLS / Stack::SHALLOW_CALLS))?;
        }
    }
    let is_confined = rules.restrict_self().map_err(io::Error::other)?.ruleset != RulesetStatus::NotEnforced;
    if let Some(post) = post.as_ref().filter(|_| is_confined) {
        // Some containers allow no traps. The public folders then stay closed.
        let _ = traps::set(temporary::CALLS.iter().map(|&(number, _)| number), post);
    }
    Ok(())
}

//! The warden's side: starts each job under its limits, watches it, and ends all that it started.

use std::fs::File;
use std::io::{self, ErrorKind, Read, Write};
use std::os::fd::{AsFd, OwnedFd};
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use landlock::RulesetCreated;
use rustix::event::{PollFd, PollFlags};
use rustix::fs::{Mode, OFlags};
use rustix::process::{Pid, Resource, Rlimit, getpid, getrlimit, set_child_subreaper, setrlimit, setsid};
use rustix::{pty, termios};

use super::calls::{self, wait_for_any};
use super::clock::Clock;
use super::typist::Typist;
use super::{confine, processes};
use crate::record::recording::{Ending, Recording};
use crate::record::system::job::{Confinement, Job};

const MAX_PROCESSES: usize = 200;
const MAX_FILE_BYTES: u64 = 256 << 20;
const DEEP_STACK_BYTES: u64 = 1 << 30;
/// How often memory is measured, and the longest that we sleep.
const TICK: Duration = Duration::from_millis(10);
const SHORTEST_SLEEP: Duration = Duration::from_micros(10);
const LONGEST_SLEEP_WHILE_TYPING: Duration = Duration::from_millis(2);
/// Past this much output, lines are left to gather: waking for each would cost as much as printing it.
const BUSY_OUTPUT_BYTES: usize = 4096;
const GATHERING_SLEEP: Duration = Duration::from_micros(150);

pub fn serve() -> Result<()> {
    set_child_subreaper(Some(getpid()))?;
    let mut requests = io::stdin().lines();
    let confinement: Confinement = serde_json::from_str(&requests.next().context("no request")??)?;
    let rules = confine::rules(&confinement);
    let served = requests.try_for_each(|request| -> Result<()> {
        let job = serde_json::from_str(&request?)?;
        let rules = rules.as_ref().map_err(|error| format!("cannot confine the program: {error}"));
        let reply = rules.and_then(|rules| run(&job, rules).map_err(|error| format!("{error:#}")));
        Ok(io::stdout().write_all((serde_json::to_string(&reply)? + "\n").as_bytes())?)
    });
    // If the grader was killed, nobody else will remove the scratch copy.
    let _ = std::fs::remove_dir_all(&confinement.writable);
    let _ = std::fs::remove_dir_all(&confinement.input);
    served
}

fn run(job: &Job, rules: &RulesetCreated) -> Result<Recording> {
    let (our_stdout, their_stdout) = if job.on_terminal { terminal().or_else(|_| pipe())? } else { pipe()? };
    let (our_stderr, their_stderr) = pipe()?;
    let mut streams = [Stream::new(our_stdout)?, Stream::new(our_stderr)?];
    let mut clock = Clock::start(&[]);
    let mut child = spawn(job, rules.try_clone()?, their_stdout, their_stderr)
        .with_context(|| format!("cannot start {}", job.argv[0]))?;
    let stdin = child.stdin.take().expect("it is piped");
    rustix::io::ioctl_fionbio(&stdin, true)?;
    let mut typist = Typist::new(stdin, &job.typed);
    let ending = watch(job, &mut child, &mut streams, &mut typist, &mut clock);
    processes::end_all(Pid::from_child(&child));
    // Every writer is gone now, so this cannot wait on a pipe that a grandchild holds.
    streams.iter_mut().for_each(|stream| stream.read_ready(job.limits.output_bytes));
    let flooded = streams.iter().any(|stream| stream.bytes.len() > job.limits.output_bytes);
    let ending = ending.map(|ending| if flooded { Ending::OutputLimit } else { ending })?;
    let recording = Recording::new(job, ending, &streams[0].bytes, &streams[1].bytes, &typist.typed_at);
    Ok(Recording { processor_time: clock.processor_time(&[]), ..recording })
}

fn pipe() -> io::Result<(OwnedFd, OwnedFd)> {
    io::pipe().map(|(reader, writer)| (reader.into(), writer.into()))
}

fn terminal() -> io::Result<(OwnedFd, OwnedFd)> {
    let ours = pty::openpt(pty::OpenptFlags::RDWR | pty::OpenptFlags::NOCTTY | pty::OpenptFlags::CLOEXEC)?;
    pty::unlockpt(&ours)?;
    let theirs =
        rustix::fs::open(pty::ptsname(&ours, [])?, OFlags::WRONLY | OFlags::NOCTTY | OFlags::CLOEXEC, Mode::empty())?;
    let mut settings = termios::tcgetattr(&theirs)?;
    settings.make_raw();
    termios::tcsetattr(&theirs, termios::OptionalActions::Now, &settings)?;
    Ok((ours, theirs))
}

fn spawn(job: &Job, rules: RulesetCreated, stdout: OwnedFd, stderr: OwnedFd) -> io::Result<Child> {
    let limit = |resource, most: u64| {
        let most = Some(getrlimit(resource).maximum.map_or(most, |hard| hard.min(most)));
        setrlimit(resource, Rlimit { current: most, maximum: most })
    };
    let (mut rules, deep_stack) = (Some(rules), job.deep_stack);
    let restrict = move || -> io::Result<()> {
        setsid()?;
        limit(Resource::Core, 0)?;
        limit(Resource::Fsize, MAX_FILE_BYTES)?;
        if deep_stack {
            limit(Resource::Stack, DEEP_STACK_BYTES)?;
        }
        rules.take().map(RulesetCreated::restrict_self).transpose().map(drop).map_err(io::Error::other)
    };
    let mut command = job.command();
    calls::before_exec(&mut command, restrict);
    command.stdin(Stdio::piped()).stdout(stdout).stderr(stderr).spawn()
}

fn watch(
    job: &Job,
    child: &mut Child,
    streams: &mut [Stream; 2],
    typist: &mut Typist,
    clock: &mut Clock,
) -> Result<Ending> {
    let grader = io::stdin();
    let (mut sleep, mut measured, mut looked) = (SHORTEST_SLEEP, Instant::now(), Instant::now());
    loop {
        let typed = typist.advance(|| {
            streams[0].read_ready(job.limits.output_bytes);
            streams[0].bytes.len()
        });
        if typed {
            // It may have been waiting for us ever since we last looked.
            clock.excuse(looked.elapsed());
        }
        looked = Instant::now();
        let mut watched = vec![PollFd::new(&grader, PollFlags::IN)];
        watched.extend(
            streams.iter().filter(|stream| stream.is_open).map(|stream| PollFd::new(&stream.file, PollFlags::IN)),
        );
        let printed = wait_for_any(&mut watched, if typed { SHORTEST_SLEEP } else { sleep });
        if !watched[0].revents().is_empty() {
            bail!("interrupted");
        }
        let longest = if typist.is_done() { TICK } else { LONGEST_SLEEP_WHILE_TYPING };
        sleep = if typed || printed { SHORTEST_SLEEP } else { (sleep * 2).min(longest) };
        if printed && streams[0].bytes.len() > BUSY_OUTPUT_BYTES {
            std::thread::sleep(GATHERING_SLEEP);
        }
        for stream in streams.iter_mut() {
            stream.read_ready(job.limits.output_bytes);
            if stream.bytes.len() > job.limits.output_bytes {
                return Ok(Ending::OutputLimit);
            }
        }
        if let Some(status) = child.try_wait()? {
            return Ok(status.into());
        } else if measured.elapsed() >= TICK {
            // A limit set on the process would stop Java from starting, or look like any crash.
            measured = Instant::now();
            let all = processes::descendants();
            if clock.has_passed(job.limits.time, &all) {
                return Ok(Ending::Timeout);
            } else if all.len() > MAX_PROCESSES {
                return Ok(Ending::ProcessLimit);
            } else if all.into_iter().map(processes::resident_bytes).sum::<u64>() > job.limits.memory_bytes {
                return Ok(Ending::MemoryLimit);
            }
        }
    }
}

struct Stream {
    file: File,
    bytes: Vec<u8>,
    is_open: bool,
}

impl Stream {
    fn new(descriptor: OwnedFd) -> io::Result<Self> {
        rustix::io::ioctl_fionbio(descriptor.as_fd(), true)?;
        Ok(Self { file: descriptor.into(), bytes: Vec::new(), is_open: true })
    }

    /// Reads what has been written so far, up to one byte past the limit.
    fn read_ready(&mut self, limit: usize) {
        let room = limit.saturating_add(1) - self.bytes.len();
        // A terminal reports its end as an error.
        let read = (&self.file).take(room as u64).read_to_end(&mut self.bytes);
        self.is_open = read.is_err_and(|error| error.kind() == ErrorKind::WouldBlock);
    }
}

//! The warden's side: takes one job at a time, and ends all that the job started.

use std::io::{self, Write};
use std::mem::take;
use std::path::PathBuf;
use std::thread::sleep;
use std::time::Duration;

use anyhow::{Context, Result};
use rustix::process::{Pid, Signal, getpid, kill_process, set_child_subreaper};

use super::child::{Child, Restraints};
use super::clock::Clock;
use super::temporary::StandIn;
use super::typist::Typist;
use super::watch::watch;
use super::written::Written;
use super::{metadata, processes, signals};
use crate::process::job::{Confinement, Job, Purpose};
use crate::process::recording::{Ending, Recording};

struct Warden {
    /// Between jobs, a process that stays. It is stopped, so it needs no watching.
    child: Option<Child>,
    confinement: Confinement,
}

pub fn serve() -> Result<()> {
    set_child_subreaper(Some(getpid()))?;
    let mut requests = io::stdin().lines();
    let confinement: Confinement = serde_json::from_str(&requests.next().context("no request")??)?;
    let rules = Restraints::new(&confinement);
    let mut warden = Warden { child: None, confinement: confinement.clone() };
    let served = requests.try_for_each(|request| -> Result<()> {
        let job = serde_json::from_str(&request?)?;
        let rules = rules.as_ref().map_err(|error| format!("cannot confine the program: {error}"));
        let reply = rules.and_then(|rules| warden.run(&job, rules).map_err(|error| format!("{error:#}")));
        if reply.is_err() {
            warden.end_all();
        }
        Ok(io::stdout().write_all((serde_json::to_string(&reply)? + "\n").as_bytes())?)
    });
    warden.end_all();
    // If the grader was killed, nobody else will remove the scratch copy.
    for folder in [confinement.stand_in(), confinement.writable, confinement.input] {
        let _ = std::fs::remove_dir_all(folder);
    }
    served
}

impl Warden {
    fn run(&mut self, job: &Job, rules: &Restraints) -> Result<Recording> {
        if job.purpose != Purpose::NextTurn {
            self.end_all();
        }
        self.confinement.clear_stand_in();
        let stand_in = StandIn(self.confinement.stand_in());
        let own_folders: [PathBuf; 2] = [self.confinement.writable.clone(), stand_in.0.clone()];
        let mut written = Written::from_now(&own_folders, job.file_bytes());
        let mut clock = Clock::start(self.child.as_ref().map(id).as_slice());
        let child = match &mut self.child {
            Some(child) => kill_process(id(child), Signal::CONT).map(|()| child)?,
            none => none.insert(start(job, rules).with_context(|| format!("cannot start {}", job.argv[0]))?),
        };
        let mut typist = Typist::new(child.keyboard(job.purpose.stays())?, &job.typed);
        let ending = watch(job, child, &mut typist, &mut clock, &mut written, |call| {
            let answer = metadata::answer(call, &own_folders).or_else(|| signals::answer(call));
            answer.unwrap_or_else(|| stand_in.answer(call))
        })?;
        let stays = ending.is_none()
            && kill_process(id(child), Signal::STOP).is_ok()
            && processes::descendants() == [id(child)];
        if !stays {
            processes::end_all(id(child));
        }
        if child.lacks_traps && job.purpose == Purpose::Build {
            metadata::make_all_executable(&self.confinement.writable);
        }
        let processor_time = clock.processor_time(stays.then(|| id(child)).as_slice());
        let [stdout, stderr] = child.streams.each_mut().map(|stream| {
            stream.read_ready(job.limits.output_bytes);
            take(&mut stream.bytes)
        });
        self.child.take_if(|_| !stays);
        // It may have gone over a limit since we last looked.
        let ending = match ending.unwrap_or(Ending::Exit(0)) {
            _ if stdout.len().max(stderr.len()) > job.limits.output_bytes => Ending::OutputLimit,
            ending if ending.signal() == Some(libc::SIGXFSZ) || written.is_over(&[]) => Ending::FileLimit,
            ending => ending,
        };
        Ok(Recording { processor_time, ..Recording::new(job, ending, &stdout, &stderr, &typist.typed_at) })
    }

    fn end_all(&mut self) {
        if let Some(child) = self.child.take() {
            processes::end_all(id(&child));
        }
    }
}

/// A program that the grader has just written is busy for as long as one of its other children is being started.
fn start(job: &Job, rules: &Restraints) -> io::Result<Child> {
    const MAX_TRIES: usize = 200;
    for _ in 1..MAX_TRIES {
        match Child::start(job, rules) {
            Err(error) if error.kind() == io::ErrorKind::ExecutableFileBusy => sleep(Duration::from_millis(5)),
            started => return started,
        }
    }
    Child::start(job, rules)
}

fn id(child: &Child) -> Pid {
    Pid::from_child(&child.process)
}

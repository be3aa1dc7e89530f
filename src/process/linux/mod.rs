//! On Linux each submission gets a warden: a small copy of this program that runs one job at a time.
//!
//! The warden adopts every orphan below it, so all its descendants belong to the current job and
//! can be ended with it. It does so too when its input closes, which is how it learns that we were
//! interrupted or killed.

mod barrier;
mod calls;
mod child;
mod clock;
mod confine;
mod filter;
mod metadata;
mod processes;
mod resources;
mod signals;
mod strays;
mod stream;
mod temporary;
mod traps;
mod typist;
mod unprivileged;
mod warden;
mod watch;
mod written;

use std::io::{BufRead, BufReader, Write};
use std::os::unix::process::CommandExt;
use std::process::{Child, ChildStdout, Command, ExitCode, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, anyhow, ensure};

pub use resources::lift_hard_limits;
pub use strays::Strays;
pub use unprivileged::{give_up_root, is_given_up, is_within_reach};

use super::interrupt::is_interrupted;
use super::job::{Confinement, Job};
use crate::process::recording::Recording;
use unprivileged::Lease;

const WARDEN_VARIABLE: &str = "MAZEGRADE_WARDEN";

/// Why programs cannot be confined here, if they cannot.
pub fn missing_protection() -> Option<&'static str> {
    if !confine::has_landlock() {
        return Some("this kernel has no Landlock");
    }
    (!filter::Filter::is_available()).then_some("system calls cannot be filtered on this machine")
}

pub fn serve_if_warden() -> Option<ExitCode> {
    std::env::var_os(WARDEN_VARIABLE)
        .map(|_| if warden::serve().is_ok() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

pub struct Runner {
    warden: Child,
    replies: BufReader<ChildStdout>,
    lease: Option<Lease>,
}

impl Runner {
    pub fn start(confinement: &Confinement) -> Result<Self> {
        // In a group of its own, it outlives a Ctrl-C long enough to clean up.
        let mut command = Command::new("/proc/self/exe");
        command.arg0("mazegrade-warden").env_clear().env(WARDEN_VARIABLE, "1").process_group(0);
        std::fs::create_dir_all(confinement.stand_in()).context("cannot write to the scratch folder")?;
        let lease = Lease::grant(&mut command, confinement).context("cannot hand the scratch folder to `nobody`")?;
        let mut warden =
            command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().context("cannot start a warden process")?;
        let replies = BufReader::new(warden.stdout.take().expect("it is piped"));
        let mut runner = Self { warden, replies, lease };
        runner.send(confinement)?;
        Ok(runner)
    }

    pub fn run(&mut self, job: &Job) -> Result<Recording> {
        self.lease.iter().try_for_each(Lease::renew).context("cannot hand the scratch folder to `nobody`")?;
        self.send(job)?;
        loop {
            ensure!(!is_interrupted(), "interrupted");
            if calls::is_readable(self.replies.get_ref(), Duration::from_millis(50)) {
                break;
            }
        }
        let mut reply = String::new();
        self.replies.read_line(&mut reply)?;
        let reply: Result<Recording, String> =
            serde_json::from_str(&reply).map_err(|_| anyhow!("the warden process ended unexpectedly"))?;
        reply.map_err(anyhow::Error::msg)
    }

    fn send(&mut self, message: &impl serde::Serialize) -> Result<()> {
        let line = serde_json::to_string(message)? + "\n";
        let written = self.warden.stdin.as_mut().expect("it is piped").write_all(line.as_bytes());
        written.map_err(|_| anyhow!("the warden process ended unexpectedly"))
    }
}

impl Drop for Runner {
    fn drop(&mut self) {
        drop(self.warden.stdin.take());
        // A reply that nobody reads could keep the warden from ending.
        let _ = std::io::copy(&mut self.replies, &mut std::io::sink());
        let _ = self.warden.wait();
    }
}

//! Ends the processes that slipped out of their command's process group.

use std::time::Duration;

use rustix::process::{Pid, Signal, WaitOptions, getpid, kill_process, set_child_subreaper, waitpid};

use super::processes::descendants;

/// While this lives we adopt every orphan below us. Dropping it ends them.
pub struct Strays {
    /// A shell can hand us children of its own, as in `mazegrade check > >(tee log)`.
    spared: Vec<Pid>,
}

impl Strays {
    pub fn adopt() -> std::io::Result<Self> {
        set_child_subreaper(Some(getpid()))?;
        Ok(Self { spared: descendants() })
    }
}

impl Drop for Strays {
    fn drop(&mut self) {
        const MAX_ROUNDS: usize = 1_000;
        for _ in 0..MAX_ROUNDS {
            let mut strays = descendants();
            strays.retain(|&process| !self.spared.contains(&process) && kill_process(process, Signal::KILL).is_ok());
            if strays.is_empty() {
                return;
            }
            std::thread::sleep(Duration::from_millis(1));
            for process in strays {
                let _ = waitpid(Some(process), WaitOptions::NOHANG);
            }
        }
    }
}

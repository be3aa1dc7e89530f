//! What a runner is asked to do.

use std::path::PathBuf;
use std::process::Command;

use serde::{Deserialize, Serialize};

use super::any_path;
use super::shell::{SHELL, shell};
use crate::process::recording::{Ending, Limits, Recording};

/// What a program and its build may touch, besides the system's own folders.
#[derive(Clone, Serialize, Deserialize)]
pub struct Confinement {
    #[serde(with = "any_path")]
    pub writable: PathBuf,
    #[serde(with = "any_path::list")]
    pub readable: Vec<PathBuf>,
    /// Kept unreadable even where they lie inside a readable folder.
    #[serde(with = "any_path::list")]
    pub secrets: Vec<PathBuf>,
    /// Folders that hold the user's work. They are kept unreadable where they lie below a readable folder.
    #[serde(with = "any_path::list")]
    pub work: Vec<PathBuf>,
    /// These two are readable whatever `secrets` says: the program's input, and what we made for the whole class.
    #[serde(with = "any_path")]
    pub input: PathBuf,
    #[serde(with = "any_path")]
    pub common: PathBuf,
}

impl Confinement {
    /// Where the warden keeps what a program puts in `/tmp`. The program itself cannot open it.
    pub(super) fn stand_in(&self) -> PathBuf {
        self.writable.with_file_name("public")
    }

    pub fn clear_stand_in(&self) {
        self.stand_in()
            .read_dir()
            .into_iter()
            .flatten()
            .flatten()
            .for_each(|file| _ = std::fs::remove_file(file.path()));
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Purpose {
    Build,
    Run,
    /// The job is done when the process has printed a line, and the process stays if the system allows.
    FirstTurn,
    /// The same, for the process that stayed if there is one.
    NextTurn,
}

impl Purpose {
    #[cfg(target_os = "linux")]
    pub(super) fn stays(self) -> bool {
        matches!(self, Self::FirstTurn | Self::NextTurn)
    }
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Job {
    pub purpose: Purpose,
    pub argv: Vec<String>,
    #[serde(with = "any_path")]
    pub dir: PathBuf,
    pub env: Vec<(String, String)>,
    /// Each piece is written only once the program is waiting for it.
    pub typed: Vec<String>,
    pub limits: Limits,
    /// Whether standard output is a terminal. C and Python then print each line at once, so that a
    /// crash loses nothing, though a flood of lines takes longer.
    pub on_terminal: bool,
}

impl Job {
    /// How much it may add to its files, all together.
    #[cfg(target_os = "linux")]
    pub(super) fn file_bytes(&self) -> u64 {
        if self.purpose == Purpose::Build { 256 << 20 } else { self.limits.file_bytes() }
    }

    pub fn command(&self) -> Command {
        let mut command = match self.argv.as_slice() {
            [program, flag, line] if [program, flag] == SHELL => shell(line),
            words => {
                // Windows looks for a relative program from our folder, not from the child's.
                let own = words[0].strip_prefix("./").filter(|_| cfg!(windows));
                let mut command = Command::new(own.map_or(PathBuf::from(&words[0]), |name| self.dir.join(name)));
                command.args(&words[1..]);
                command
            }
        };
        command.current_dir(&self.dir).env_clear().envs(self.env.iter().cloned());
        command
    }
}

impl Recording {
    /// `typed_at` is how many bytes had been printed when each piece was sent, as far as that is known.
    pub fn new(job: &Job, ending: Ending, stdout: &[u8], stderr: &[u8], typed_at: &[usize]) -> Self {
        let [stdout, stderr] = [stdout, stderr].map(|bytes| &bytes[..bytes.len().min(job.limits.output_bytes)]);
        Self::of_bytes(ending, stdout, stderr, job.typed.clone(), typed_at)
    }
}

//! What a runner is asked to do.

use std::path::PathBuf;
use std::process::Command;

use serde::{Deserialize, Serialize};

use super::shell::{SHELL, shell};
use crate::record::recording::{Ending, Limits, Recording, Stack};

/// What a program and its build may touch, besides the system's own folders.
#[derive(Clone, Serialize, Deserialize)]
pub struct Confinement {
    #[serde(with = "any_path")]
    pub writable: PathBuf,
    #[serde(with = "any_paths")]
    pub readable: Vec<PathBuf>,
    /// Kept unreadable even where they lie inside a readable folder.
    #[serde(with = "any_paths")]
    pub secrets: Vec<PathBuf>,
    /// These two are readable whatever `secrets` says: the program's input, and what we made for the whole class.
    #[serde(with = "any_path")]
    pub input: PathBuf,
    #[serde(with = "any_path")]
    pub common: PathBuf,
}

impl Confinement {
    /// Where the warden keeps what a program puts in `/tmp`. The program itself cannot open it.
    #[cfg(target_os = "linux")]
    pub(super) fn stand_in(&self) -> PathBuf {
        self.writable.with_file_name("public")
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
    /// Whether standard output is kept even if the run ends normally.
    pub keep_output: bool,
    pub stack: Stack,
}

impl Job {
    pub fn command(&self) -> Command {
        let mut command = match self.argv.as_slice() {
            [program, flag, line] if [program, flag] == SHELL => shell(line),
            words => {
                let mut command = Command::new(&words[0]);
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
        let stdout = if job.keep_output || ending != Ending::Exit(0) { stdout } else { &[] };
        Self::of_bytes(ending, stdout, stderr, job.typed.clone(), typed_at)
    }
}

/// Serde's own form of a path refuses a name that is not UTF-8.
mod any_path {
    use std::ffi::OsString;
    use std::path::{Path, PathBuf};

    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    /// Text where it can be, which is a quarter as long as a list of bytes.
    #[derive(Serialize, Deserialize)]
    pub enum Name {
        Text(String),
        Other(OsString),
    }

    impl From<&Path> for Name {
        fn from(path: &Path) -> Self {
            path.to_str().map_or_else(|| Self::Other(path.into()), |text| Self::Text(text.into()))
        }
    }

    impl From<Name> for PathBuf {
        fn from(name: Name) -> Self {
            match name {
                Name::Text(text) => text.into(),
                Name::Other(other) => other.into(),
            }
        }
    }

    pub fn serialize<S: Serializer>(path: &Path, serializer: S) -> Result<S::Ok, S::Error> {
        Name::from(path).serialize(serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<PathBuf, D::Error> {
        Name::deserialize(deserializer).map(PathBuf::from)
    }
}

mod any_paths {
    use std::path::PathBuf;

    use serde::{Deserialize, Deserializer, Serializer};

    use super::any_path::Name;

    pub fn serialize<S: Serializer>(paths: &[PathBuf], serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(paths.iter().map(|path| Name::from(path.as_path())))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Vec<PathBuf>, D::Error> {
        Ok(Vec::<Name>::deserialize(deserializer)?.into_iter().map(PathBuf::from).collect())
    }
}

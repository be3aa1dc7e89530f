//! Running other people's programs. All that depends on the operating system is below this module.

#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_os = "linux"))]
mod portable;

use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering};

use serde::{Deserialize, Serialize};

pub use super::recording::{Ending, Limits, Recording};

#[cfg(target_os = "linux")]
pub use linux::{Runner, missing_protection, serve_if_warden};
#[cfg(not(target_os = "linux"))]
pub use portable::{Runner, missing_protection, serve_if_warden};

/// The program and flag that run a command line.
pub const SHELL: [&str; 2] = if cfg!(windows) { ["cmd", "/C"] } else { ["/bin/sh", "-c"] };

/// The only variables that a program inherits.
pub const INHERITED_VARIABLES: [&str; 3] = ["PATH", "JAVA_HOME", "SYSTEMROOT"];

pub fn quote(word: &str) -> String {
    if cfg!(windows) { format!("\"{word}\"") } else { shlex::try_quote(word).unwrap_or_default().into_owned() }
}

/// What a program and its build may touch, besides the system's own folders.
#[derive(Serialize, Deserialize)]
pub struct Confinement {
    pub writable: PathBuf,
    pub readable: Vec<PathBuf>,
    /// Kept unreadable even where they lie inside a readable folder.
    pub secrets: Vec<PathBuf>,
    /// Readable whatever `secrets` says.
    pub input: PathBuf,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Job {
    pub argv: Vec<String>,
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
    /// Lifts the limit on the call stack, to tell its overflow from other crashes.
    pub deep_stack: bool,
}

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// From now on Ctrl-C, TERM and HUP make every run end with an error, and not the whole process.
pub fn catch_interrupts() -> Result<(), ctrlc::Error> {
    ctrlc::set_handler(|| INTERRUPTED.store(true, Ordering::Relaxed))
}

pub fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

impl Job {
    fn command(&self) -> std::process::Command {
        let mut command = std::process::Command::new(&self.argv[0]);
        command.args(&self.argv[1..]).current_dir(&self.dir).env_clear().envs(self.env.iter().cloned());
        command
    }
}

impl Recording {
    fn new(job: &Job, ending: Ending, stdout: &[u8], stderr: &[u8]) -> Self {
        let text =
            |bytes: &[u8]| String::from_utf8_lossy(&bytes[..bytes.len().min(job.limits.output_bytes)]).into_owned();
        let is_wanted = job.keep_output || ending != Ending::Exit(0);
        Self { ending, stdout: if is_wanted { text(stdout) } else { String::new() }, stderr: text(stderr) }
    }
}

/// Gives an unpacked file the permission to run, where the system has one.
pub fn make_executable(_file: &std::fs::File) -> std::io::Result<()> {
    #[cfg(unix)]
    _file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
    Ok(())
}

//! Running other people's programs. All that depends on the operating system is below this module.

mod interrupt;
mod job;
#[cfg(target_os = "linux")]
mod linux;
#[cfg(not(target_os = "linux"))]
mod portable;
pub mod unconfined;

pub use interrupt::{catch_interrupts, is_interrupted};
pub use job::{Confinement, Job};

pub use super::recording::{Ending, Limits, Recording};

#[cfg(target_os = "linux")]
pub use linux::{Runner, Strays, missing_protection, serve_if_warden};
#[cfg(not(target_os = "linux"))]
pub use portable::{Runner, missing_protection, serve_if_warden};

/// The program and flag that run a command line.
pub const SHELL: [&str; 2] = if cfg!(windows) { ["cmd", "/C"] } else { ["/bin/sh", "-c"] };

/// The only variables that a program inherits.
pub const INHERITED_VARIABLES: [&str; 3] = ["PATH", "JAVA_HOME", "SYSTEMROOT"];

/// A command line, exactly as it was typed.
pub fn shell(line: &str) -> std::process::Command {
    let mut command = std::process::Command::new(SHELL[0]);
    #[cfg(windows)]
    std::os::windows::process::CommandExt::raw_arg(&mut command, format!("/S {} \"{line}\"", SHELL[1]));
    #[cfg(not(windows))]
    command.args([SHELL[1], line]);
    command
}

pub fn quote(word: &str) -> String {
    if cfg!(windows) { format!("\"{word}\"") } else { shlex::try_quote(word).unwrap_or_default().into_owned() }
}

/// Gives an unpacked file the permission to run, where the system has one.
pub fn make_executable(_file: &std::fs::File) -> std::io::Result<()> {
    #[cfg(unix)]
    _file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
    Ok(())
}

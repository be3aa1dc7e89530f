//! Command lines for the system's shell.

use std::process::Command;

/// The program and flag that run a command line.
pub const SHELL: [&str; 2] = if cfg!(windows) { ["cmd", "/C"] } else { ["/bin/sh", "-c"] };

pub fn shell(line: &str) -> Command {
    let mut command = Command::new(SHELL[0]);
    // `cmd` knows no `\"`. With `/S` it drops the outer quotes and takes the rest as typed; `/D` skips AutoRun.
    #[cfg(windows)]
    std::os::windows::process::CommandExt::raw_arg(&mut command, format!("/D /S {} \"{line}\"", SHELL[1]));
    #[cfg(not(windows))]
    command.args([SHELL[1], line]);
    command
}

pub fn quote(word: &str) -> String {
    if cfg!(windows) { format!("\"{word}\"") } else { shlex::try_quote(word).unwrap_or_default().into_owned() }
}

//! Running other people's programs. All that depends on the operating system is below this module.

mod any_path;
mod group;
mod interrupt;
mod job;
#[cfg(target_os = "linux")]
mod linux;
// On Linux only its tests use it.
#[cfg(any(test, not(target_os = "linux")))]
#[cfg_attr(target_os = "linux", expect(dead_code))]
mod portable;
mod recording;
pub mod script;
mod shell;
pub mod unconfined;

pub use interrupt::{catch_interrupts, is_interrupted};
pub use job::{Confinement, Job, Purpose};
pub use shell::{SHELL, quote, shell};

pub use recording::{Ending, Limits, Recording};
pub use script::Script;

#[cfg(target_os = "linux")]
pub use linux::{
    Runner, Strays, give_up_root, is_given_up, is_within_reach, lift_hard_limits, missing_protection, serve_if_warden,
};
#[cfg(not(target_os = "linux"))]
pub use portable::{
    Runner, give_up_root, is_given_up, is_within_reach, lift_hard_limits, missing_protection, serve_if_warden,
};

/// The only variables that a program inherits.
pub const INHERITED_VARIABLES: [&str; 3] = ["PATH", "JAVA_HOME", "SYSTEMROOT"];

/// Gives an unpacked file the permission to run, where the system has one.
pub fn make_executable(_file: &std::fs::File) -> std::io::Result<()> {
    #[cfg(unix)]
    _file.set_permissions(std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
    Ok(())
}

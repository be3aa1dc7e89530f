//! Refuses to run programs that cannot be held back, unless the user has said that they trust them.

use std::path::Path;

use anyhow::{Result, bail};

use super::console::Console;
use crate::files::resolve;
use crate::grade::cases::Case;
use crate::process;
use crate::results::count;

#[derive(clap::Args)]
pub struct ProtectionArgs {
    /// Run programs although this system cannot confine them. Only for code that you trust.
    #[arg(long, help_heading = "Running")]
    unconfined: bool,
    /// As root, run programs as the user `nobody`
    #[arg(long, help_heading = "Running")]
    unprivileged: bool,
}

impl ProtectionArgs {
    /// `is_trusted` is the setting for `--unconfined`. `folder` is where the cases are, unless they are built in.
    pub fn arrange(&self, is_trusted: bool, cases: &[Case], folder: Option<&Path>, console: Console) -> Result<()> {
        process::lift_hard_limits()?;
        if let Some(Err(error)) = self.unprivileged.then(process::give_up_root) {
            console.warn(format_args!("{error:#}"));
        }
        let Some(cause) = process::missing_protection() else { return Ok(()) };
        let is_exposed =
            |case: &&Case| folder.is_some_and(|folder| process::is_within_reach(&resolve(&folder.join(&case.name))));
        let exposed = cases.iter().filter(|case| case.hidden).filter(is_exposed).count();
        let hidden = count(exposed, "hidden case");
        if self.unconfined || is_trusted || std::env::var_os("MAZEGRADE_UNCONFINED").is_some_and(|value| value == "1") {
            if exposed > 0 {
                console
                    .warn(format_args!("a program that goes looking can read {hidden} here, and print what it finds"));
            }
        } else if !process::is_given_up() {
            bail!(
                "programs cannot be confined, since {cause}: they could read and change any file of yours\n\
                 Grade in a Linux container or virtual machine with Landlock, or in WSL 2. If you trust the code, pass --unconfined."
            );
        } else if exposed > 0 {
            bail!(
                "{cause}, and `nobody` can read {hidden}; close their folder with `chmod go-rwx`, or pass --unconfined"
            );
        } else {
            console.warn(format_args!("{cause}, so programs can use any file that is open to all users"));
        }
        Ok(())
    }
}

//! The flags and settings that put the user's own solver in place of ours.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Result, ensure};

use super::grade_settings::Seconds;
use super::settings::Settings;
use crate::report::quoted;
use crate::suite::{Line, Solver};

#[derive(clap::Args)]
pub struct SolverArgs {
    /// A shell command whose output is the transcript; the maze is its input, and the file {case}
    #[arg(long, value_name = "CMD", help_heading = "Your own solver")]
    run: Option<String>,
    /// A shell command that builds it first
    #[arg(long, value_name = "CMD", help_heading = "Your own solver")]
    build: Option<String>,
    /// The time for one maze [default: 10]
    #[arg(long, value_name = "SECONDS", help_heading = "Your own solver")]
    timeout: Option<Seconds>,
}

impl SolverArgs {
    /// A command from the settings runs beside their file, since its paths are relative to that.
    pub fn solver(&self, settings: &Settings) -> Result<Option<Solver>> {
        let beside_settings = settings.file.as_deref().and_then(Path::parent).unwrap_or(Path::new(""));
        let line = |flag: &Option<String>, setting: &Option<String>| match flag.clone() {
            Some(text) => Some(Line { text, folder: PathBuf::new() }),
            None => setting.clone().map(|text| Line { text, folder: beside_settings.into() }),
        };
        let (run, build) = (line(&self.run, &settings.run), line(&self.build, &settings.build));
        ensure!(
            run.is_some() || build.is_none(),
            "there is a command to build a solver, but none to run it; add --run"
        );
        ensure!(run.as_ref().is_none_or(|run| !run.text.trim().is_empty()), "the command to run the solver is empty");
        let (timeout, output_mib) =
            (self.timeout.or(settings.timeout).map(Duration::from), settings.output.map(u32::from));
        Ok(run.map(|run| Solver { run, build, timeout, output_mib }))
    }

    /// These flags as they would be typed again.
    pub fn arguments(&self) -> impl Iterator<Item = String> {
        let timeout = self.timeout.map(|timeout| Duration::from(timeout).as_secs_f64().to_string());
        let flags = [("--build", self.build.clone()), ("--run", self.run.clone()), ("--timeout", timeout)];
        flags.into_iter().filter_map(|(flag, value)| Some(format!("{flag} {}", quoted(&value?))))
    }
}

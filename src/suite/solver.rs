//! The user's own solver, whose output takes the place of our transcript.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail};

use crate::files::{resolve, show};
use crate::process::{self, Ending, unconfined};
use crate::results::Crash;

const DEFAULT_TIME: Duration = Duration::from_secs(10);
const BUILD_TIME: Duration = Duration::from_secs(30 * 60);
const BASE_OUTPUT_BYTES: u64 = 16 << 20;
/// For each byte of a case. A flat transcript takes up to 290.
const OUTPUT_BYTES_A_BYTE: u64 = 512;
const SHOWN_LINES: usize = 20;
/// Carries a path that the shell must not read.
const CASE_VARIABLE: &str = "MAZEGRADE_CASE";

/// A line for the shell, and the folder to run it in, which is empty for the current one.
#[derive(Clone)]
pub struct Line {
    pub text: String,
    pub folder: PathBuf,
}

impl Line {
    fn command(&self, text: &str) -> Command {
        let mut command = process::shell(text);
        if !self.folder.as_os_str().is_empty() {
            command.current_dir(&self.folder);
        }
        command
    }
}

pub struct Solver {
    pub run: Line,
    pub build: Option<Line>,
    pub timeout: Option<Duration>,
    pub output_mib: Option<u32>,
}

impl Solver {
    /// Builds the program. What it leaves running is ended when the value that this gives is dropped.
    pub fn start(&self) -> Result<impl Sized + use<>> {
        process::catch_interrupts().context("cannot catch Ctrl-C")?;
        #[cfg(target_os = "linux")]
        let strays = process::Strays::adopt().context("cannot watch for stray processes")?;
        #[cfg(not(target_os = "linux"))]
        let strays = std::marker::PhantomData::<Self>;
        self.build.as_ref().map(build).transpose()?;
        Ok(strays)
    }

    /// Gives its output to `take` as it comes, and says if it did not end well.
    pub fn solve(&self, case: &Path, take: impl FnMut(&[u8]) -> Result<()>) -> Result<Option<Crash>> {
        let opened = File::open(case).and_then(|file| Ok((file.metadata()?.len(), file)));
        let (length, maze) = opened.with_context(|| format!("cannot read {}", show(case)))?;
        let mut command = self.command_for(case);
        command.stdin(maze);
        let time = self.timeout.unwrap_or(DEFAULT_TIME);
        let output =
            self.output_mib.map_or(BASE_OUTPUT_BYTES + OUTPUT_BYTES_A_BYTE * length, |mib| u64::from(mib) << 20);
        let finished = unconfined::run(command, time, output, take)?;
        let crash = |how| Crash { cause: format!("the solver {how}"), stderr: last_lines(&finished.end_of_stderr) };
        Ok(failure(finished.ending, time, output).map(crash))
    }

    fn command_for(&self, case: &Path) -> Command {
        let Line { text, folder } = &self.run;
        let path = match case.strip_prefix(folder) {
            Ok(below) => below.to_owned(),
            Err(_) => resolve(case),
        };
        let name = show(&path);
        if !name.starts_with('-') && name.chars().all(|c| c.is_ascii_alphanumeric() || "/._-".contains(c)) {
            return self.run.command(&text.replace("{case}", &name));
        }
        let variable = if cfg!(windows) { format!("\"%{CASE_VARIABLE}%\"") } else { format!("\"${CASE_VARIABLE}\"") };
        let text =
            ["\"{case}\"", "'{case}'", "{case}"].iter().fold(text.clone(), |text, word| text.replace(word, &variable));
        let mut command = self.run.command(&text);
        command.env(CASE_VARIABLE, if name.starts_with('-') { Path::new(".").join(path) } else { path });
        command
    }
}

fn build(line: &Line) -> Result<()> {
    let (mut command, mut stdout) = (line.command(&line.text), Vec::new());
    command.stdin(Stdio::null());
    let keep = |bytes: &[u8]| {
        stdout.extend_from_slice(bytes);
        Ok(())
    };
    let finished = unconfined::run(command, BUILD_TIME, BASE_OUTPUT_BYTES, keep)?;
    let Some(how) = failure(finished.ending, BUILD_TIME, BASE_OUTPUT_BYTES) else { return Ok(()) };
    let log = [last_lines(&String::from_utf8_lossy(&stdout)), finished.end_of_stderr].join("\n");
    bail!("the build failed: `{}` {how}\n{}", line.text, log.trim_matches('\n'))
}

fn failure(ending: Ending, time: Duration, output_bytes: u64) -> Option<String> {
    Some(match ending {
        Ending::Exit(0) => return None,
        Ending::Timeout => format!("timed out: it was still running after {} s", time.as_secs_f64()),
        Ending::OutputLimit => format!("went over its output limit of {} MiB", output_bytes >> 20),
        Ending::Exit(code) => format!("exited with code {code}"),
        Ending::Signal(signal) => format!("crashed with signal {signal}"),
        _ => unreachable!("an unconfined program has no such limit"),
    })
}

fn last_lines(text: &str) -> String {
    let lines: Vec<_> = text.trim_end().lines().collect();
    lines[lines.len().saturating_sub(SHOWN_LINES)..].join("\n")
}

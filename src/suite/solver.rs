//! The user's own solver, whose output takes the place of our transcript.

use std::fs::File;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};

use crate::files::{resolve, show};
use crate::process::{self, Ending, is_interrupted, unconfined};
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
        self.placed(process::shell(text))
    }

    fn placed(&self, mut command: Command) -> Command {
        if !self.folder.as_os_str().is_empty() {
            command.current_dir(&self.folder).env("PWD", resolve(&self.folder));
        }
        command
    }

    /// The program and its arguments, if a shell would do no more than split the line. For a quick solver, starting
    /// the shell takes as long as the run.
    fn plain_words(&self) -> Option<Vec<String>> {
        /// These are programs too, but not quite the same ones.
        const BUILT_INS: [&str; 6] = ["cd", "echo", "kill", "printf", "pwd", "time"];
        let is_plain = |c: char| c.is_alphanumeric() || " /._-+=,:@'\"".contains(c);
        let words =
            shlex::split(&self.text).filter(|_| cfg!(unix) && self.text.replace("{case}", "").chars().all(is_plain))?;
        let program = words.first()?;
        (!program.contains(['=', '{']) && !BUILT_INS.contains(&program.as_str())).then_some(words)
    }
}

/// How a run ended.
pub struct Ended {
    /// Its exit code, if it came to one.
    pub code: Option<i32>,
    /// Unless that is 0.
    pub crash: Option<Crash>,
}

pub struct Solver {
    pub run: Line,
    pub build: Option<Line>,
    pub timeout: Option<Duration>,
    pub output_mib: Option<u32>,
}

impl Solver {
    /// Builds the program, if asked to. What it leaves running is ended when the value that this gives is dropped.
    pub fn start(&self, builds: bool) -> Result<impl Sized + use<>> {
        process::catch_interrupts().context("cannot catch Ctrl-C")?;
        #[cfg(target_os = "linux")]
        let strays = process::Strays::adopt().context("cannot watch for stray processes")?;
        #[cfg(not(target_os = "linux"))]
        let strays = std::marker::PhantomData::<Self>;
        self.build.as_ref().filter(|_| builds).map(build).transpose()?;
        Ok(strays)
    }

    /// Where its source may be: the folders that its commands run in, and any other files that they name.
    pub fn places(&self) -> Vec<PathBuf> {
        let places = [&self.run].into_iter().chain(&self.build).flat_map(|line| {
            let named = shlex::split(&line.text).into_iter().flatten().map(|word| line.folder.join(word));
            let outside = named.filter(|path| path.is_file() || (path.starts_with("..") && path.is_dir()));
            outside.chain([Path::new(".").join(&line.folder)])
        });
        let mut places: Vec<_> = places.map(|place| resolve(&place)).collect();
        places.sort_unstable();
        places.dedup_by(|inner, outer| inner.starts_with(outer));
        places
    }

    /// Gives its output to `take` as it comes.
    pub fn solve(&self, case: &Path, take: impl FnMut(&[u8]) -> Result<()>) -> Result<Ended> {
        ensure!(!is_interrupted(), "interrupted");
        let open = || File::open(case).with_context(|| format!("cannot read {}", show(case)));
        let (maze, time) = (open()?, self.timeout.unwrap_or(DEFAULT_TIME));
        let usual_output = BASE_OUTPUT_BYTES + OUTPUT_BYTES_A_BYTE * maze.metadata()?.len();
        let output = self.output_mib.map_or(usual_output, |mib| u64::from(mib) << 20);
        let path = self.path_of(case);
        let start = |mut command: Command, maze: File| {
            command.stdin(maze);
            unconfined::start(command)
        };
        // What cannot be started directly is left to the shell, which may know it or else will say why not.
        let running = match self.direct_command(&path).and_then(|command| start(command, maze).ok()) {
            Some(running) => running,
            None => start(self.shell_command(path), open()?).context("cannot start the shell")?,
        };
        let finished = running.finish(time, output, take)?;
        let crash = |how| Crash { cause: format!("the solver {how}"), stderr: last_lines(&finished.end_of_stderr) };
        let code = if let Ending::Exit(code) = finished.ending { Some(code) } else { None };
        Ok(Ended { code, crash: failure(finished.ending, time, output).map(crash) })
    }

    /// From the folder that the solver runs in, and never to be taken for a flag.
    fn path_of(&self, case: &Path) -> PathBuf {
        let path = case.strip_prefix(&self.run.folder).map_or_else(|_| resolve(case), Path::to_owned);
        if show(&path).starts_with('-') { Path::new(".").join(path) } else { path }
    }

    fn direct_command(&self, case: &Path) -> Option<Command> {
        let (words, case) = (self.run.plain_words()?, case.to_str()?);
        let mut command = Command::new(&words[0]);
        command.args(words[1..].iter().map(|word| word.replace("{case}", case)));
        Some(self.run.placed(command))
    }

    fn shell_command(&self, path: PathBuf) -> Command {
        let (text, name) = (&self.run.text, show(&path));
        if !name.starts_with('-') && name.chars().all(|c| c.is_ascii_alphanumeric() || "/._-".contains(c)) {
            return self.run.command(&text.replace("{case}", &name));
        }
        let variable = if cfg!(windows) { format!("\"%{CASE_VARIABLE}%\"") } else { format!("\"${CASE_VARIABLE}\"") };
        let text =
            ["\"{case}\"", "'{case}'", "{case}"].iter().fold(text.clone(), |text, word| text.replace(word, &variable));
        let mut command = self.run.command(&text);
        command.env(CASE_VARIABLE, path);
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
    let finished =
        unconfined::start(command).context("cannot start the shell")?.finish(BUILD_TIME, BASE_OUTPUT_BYTES, keep)?;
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

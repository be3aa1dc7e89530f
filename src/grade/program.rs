//! One submission in its scratch folder: prepared, built, and run on a maze.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, bail, ensure};
use tempfile::TempDir;

use super::detect::{self, Invocation};
use super::mazes::Case;
use super::script::Script;
use super::system::{self, Confinement, Ending, Job, Limits, Outcome, Runner, SHELL};
use super::tools::{self, Tool};
use super::unpack::{UnpackError, Unpacker, is_zip};
use super::verdict::is_normal;
use super::{Entry, Options};
use crate::pattern::pattern;

const BUILD_LIMITS: Limits = Limits { time: Duration::from_secs(120), output_bytes: 1 << 20, memory_bytes: 2 << 30 };
/// A larger maze's trace goes through a pipe, which is quicker.
const MAX_CELLS_ON_TERMINAL: usize = 10_000;

enum Step {
    Shell(String),
    Direct(Invocation),
}

/// A scratch copy and what to do with it.
pub struct Prepared {
    scratch: TempDir,
    /// Where commands run.
    root: PathBuf,
    builds: Vec<Step>,
    run: Step,
    /// Names under which the maze is also put in `root`.
    input_files: Vec<String>,
    /// Set if the entry point was one of several.
    pub guess: Option<String>,
}

impl Prepared {
    pub fn new(entry: &Entry, scratch_root: &Path, secrets: &[PathBuf]) -> Result<Self, UnpackError> {
        let options = &entry.options;
        let scratch = TempDir::with_prefix_in("", scratch_root).map_err(UnpackError::Trouble)?;
        let mut root = scratch.path().join("work/submission");
        for folder in [&root, &scratch.path().join("work/tmp"), &scratch.path().join("input")] {
            fs::create_dir_all(folder).map_err(UnpackError::Trouble)?;
        }
        let mut unpacker = Unpacker::new();
        unpacker.unpack(&entry.path, &root, secrets)?;
        let mut sources = detect::sources(&root)?;
        if sources.is_empty() && options.run.is_none() {
            // A course's download often wraps the student's zip in a folder.
            let zips: Vec<_> = walkdir::WalkDir::new(&root)
                .into_iter()
                .flatten()
                .map(|entry| entry.into_path())
                .filter(|path| is_zip(path))
                .collect();
            zips.iter().try_for_each(|zip| unpacker.unzip(zip, &zip.with_extension("unzipped")))?;
        }
        while let Some(inner) = only_folder_in(&root).filter(|inner| !options.names(inner)) {
            root = inner;
        }
        sources = detect::sources(&root)?;
        let mut builds: Vec<_> = options.build.iter().cloned().map(Step::Shell).collect();
        let input_files =
            options.input_file.clone().map_or_else(|| detect::mentioned_files(&sources), |name| vec![name]);
        let (run, guess) = match &options.run {
            Some(command) => (Step::Shell(command.clone()), None),
            None => {
                let none_found = || UnpackError::Refused("no Java, C, C++ or Python program was found in it".into());
                let found = detect::detect(&sources, options.limits(0).memory_bytes).ok_or_else(none_found)?;
                builds.push(Step::Direct(found.build));
                let rivals = found.rivals[..found.rivals.len().min(3)].join(", ");
                let guess = || format!("it holds several programs; {} was run, not {rivals}", found.entry);
                (Step::Direct(found.run), (!rivals.is_empty()).then(guess))
            }
        };
        Ok(Self { scratch, root, builds, run, input_files, guess })
    }

    /// The plan, as lines for a person.
    pub fn describe(&self) -> Vec<String> {
        let spell = |step: &Step| match step {
            Step::Shell(command) => command.clone(),
            Step::Direct(Invocation { tool, words }) => {
                let words = tool
                    .map(|tool| tool.names()[0].to_owned())
                    .into_iter()
                    .chain(words.iter().map(|word| plain_or_quoted(word)));
                words.collect::<Vec<_>>().join(" ")
            }
        };
        let argument = if matches!(self.run, Step::Direct(_)) { " {case}" } else { "" };
        let builds = self.builds.iter().map(|step| format!("build: {}", spell(step)));
        let files = (!self.input_files.is_empty()).then(|| format!("input file: {}", self.input_files.join(", ")));
        builds.chain([format!("run: {}{argument}", spell(&self.run))]).chain(files).collect()
    }

    /// `readable` adds to what the tools need.
    pub fn start(self, options: &Options, readable: &[PathBuf], secrets: Vec<PathBuf>) -> Result<Program> {
        let mut readable = [&tools::needed_paths(options.build.iter().chain(&options.run)), readable].concat();
        for step in self.builds.iter().chain([&self.run]) {
            if let Step::Direct(Invocation { tool: Some(tool), .. }) = step {
                readable.extend(tools::installation(&tool.locate()?));
            }
        }
        let (writable, input) = (self.scratch.path().join("work"), self.scratch.path().join("input"));
        let runner = Runner::start(&Confinement { writable, readable, secrets, input })?;
        Ok(Program { runner, prepared: self })
    }
}

fn plain_or_quoted(word: &str) -> String {
    if pattern!(r"^[\w./:=+-]+$").is_match(word) { word.into() } else { system::quote(word) }
}

/// A folder's one entry, if that is a folder.
fn only_folder_in(folder: &Path) -> Option<PathBuf> {
    let mut entries = folder.read_dir().ok()?.flatten().map(|entry| entry.path());
    entries.next().filter(|only| only.is_dir() && entries.next().is_none())
}

pub struct Program {
    /// First, so that it has ended every process before the scratch folder is removed.
    runner: Runner,
    prepared: Prepared,
}

impl Program {
    /// Returns the log, and whether the build succeeded.
    pub fn build(&mut self) -> Result<(String, bool)> {
        let mut log = String::new();
        for step in &self.prepared.builds {
            let job = self.prepared.job(step, None, Vec::new(), BUILD_LIMITS)?;
            let outcome = self.runner.run(&job)?;
            log.extend([outcome.stdout.as_str(), &outcome.stderr]);
            if !is_normal(&outcome) {
                self.prepared.rule_out_our_fault(step, &outcome)?;
                if !matches!(outcome.ending, Ending::Exit(_)) {
                    log.push_str(
                        "The build was stopped: it crashed, or went over its limit on time, memory or output.\n",
                    );
                }
                return Ok((log, false));
            }
        }
        Ok((log, true))
    }

    /// `adjust` may change the job before it is run.
    pub fn run(
        &mut self,
        case: &Case,
        script: &Script,
        limits: Limits,
        adjust: impl FnOnce(&mut Job),
    ) -> Result<Outcome> {
        let prepared = &self.prepared;
        let file = prepared.scratch.path().join("input/maze.txt");
        fs::write(&file, &case.text).context("cannot write the maze to the scratch folder")?;
        for name in &prepared.input_files {
            prepared.place(name, &case.text).with_context(|| format!("cannot write {name} in the scratch folder"))?;
        }
        let file = file.to_string_lossy();
        let mut job = prepared.job(&prepared.run, Some(&file), script.typed(&case.text, &file), limits)?;
        job.on_terminal = case.cells <= MAX_CELLS_ON_TERMINAL;
        adjust(&mut job);
        let mut outcome = self.runner.run(&job)?;
        if !is_normal(&outcome) {
            prepared.rule_out_our_fault(&prepared.run, &outcome)?;
        }
        // The scratch folder's name differs from run to run, and means nothing to a reader.
        for text in [&mut outcome.stdout, &mut outcome.stderr] {
            *text = text.replace(&format!("{}/", prepared.root.display()), "").replace(&*file, "maze.txt");
        }
        Ok(outcome)
    }
}

impl Prepared {
    fn job(&self, step: &Step, case: Option<&str>, typed: Vec<String>, limits: Limits) -> Result<Job> {
        let argv = match step {
            Step::Shell(command) => {
                let command = case.map_or(command.clone(), |case| command.replace("{case}", &system::quote(case)));
                SHELL.into_iter().map(String::from).chain([command]).collect()
            }
            Step::Direct(Invocation { tool, words }) => {
                let program = tool.map(Tool::locate).transpose()?.map(|path| path.to_string_lossy().into_owned());
                // Through the shell, a program that has removed itself is a crash and not our trouble.
                let launcher = (tool.is_none() && cfg!(unix) && !self.root.join(&words[0]).is_file())
                    .then(|| SHELL.map(String::from));
                program
                    .into_iter()
                    .chain(launcher.into_iter().flatten())
                    .chain(words.iter().cloned())
                    .chain(case.map(String::from))
                    .collect()
            }
        };
        let home = self.scratch.path().join("work/tmp").to_string_lossy().into_owned();
        let fixed =
            [("HOME", home.as_str()), ("TMPDIR", &home), ("TEMP", &home), ("LANG", "C.UTF-8"), ("PYTHONHASHSEED", "0")];
        let inherited =
            system::INHERITED_VARIABLES.iter().filter_map(|&name| Some((name.into(), std::env::var(name).ok()?)));
        let env = inherited.chain(fixed.map(|(name, value)| (name.into(), value.into()))).collect();
        Ok(Job {
            argv,
            dir: self.root.clone(),
            env,
            typed,
            limits,
            on_terminal: false,
            keep_output: true,
            deep_stack: false,
        })
    }

    /// An earlier run may have left a link in the way, which must not lead us out of the folder.
    fn place(&self, name: &str, text: &str) -> io::Result<()> {
        let path = self.root.join(name);
        let (work, folder) = (self.scratch.path().join("work"), path.parent().unwrap_or(&self.root));
        if !crate::files::resolve(folder).starts_with(work) || folder.ancestors().any(Path::is_file) || path.is_dir() {
            return Ok(());
        }
        fs::create_dir_all(folder)?;
        let _ = fs::remove_file(&path);
        File::create_new(path)?.write_all(text.as_bytes())
    }

    /// A missing tool or a full disk must not be recorded as the student's failure.
    fn rule_out_our_fault(&self, step: &Step, outcome: &Outcome) -> Result<()> {
        if let (Step::Shell(command), Ending::Exit(127)) = (step, outcome.ending)
            && let Some(found) =
                pattern!(r"(?m): ([\w.+-]+|/[^:\n]+): (?:command )?not found$").captures(&outcome.stderr)
            && command.contains(&found[1])
        {
            bail!("`{}` is needed for `{command}` and was not found", &found[1]);
        }
        ensure!(!outcome.stderr.contains("No space left on device"), "the disk that holds the scratch folder is full");
        Ok(())
    }
}

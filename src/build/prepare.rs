//! A submission's scratch copy, and the commands that build and run it.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use tempfile::TempDir;

use super::detect::{self, Invocation};
use super::provided;
use super::submission::{Options, Submission};
use super::tools::Tool;
use super::unpack::{UnpackError, unpack};
use crate::code::{self, Edit, Source};
use crate::pattern::pattern;
use crate::process::{self, Ending, Job, Limits, Purpose, Recording, SHELL};

#[derive(Hash)]
pub enum Step {
    Shell(String),
    Direct(Invocation),
}

impl Step {
    pub fn tool(&self) -> Option<Tool> {
        if let Self::Direct(invocation) = self { invocation.tool } else { None }
    }
}

/// A scratch copy and what to do with it.
pub struct Prepared {
    pub scratch: TempDir,
    /// Where commands run.
    pub root: PathBuf,
    pub builds: Vec<Step>,
    pub run: Step,
    /// Names under which the maze is also put in `root`.
    pub input_files: Vec<String>,
    /// The files that look as much like an entry point as any, of which `Options::entry` picks one.
    pub entries: Vec<String>,
    /// The name and the text of each small file beside the code.
    pub data_files: Vec<(String, String)>,
    /// What had to be unpacked or renamed.
    unpacking: Vec<String>,
    /// The program's files before any repair, its entry point first. With a command to run it, all that there are.
    pub sources: Vec<Source>,
    pub submission: Submission,
}

impl Prepared {
    pub fn new(entry: &Submission, scratch_root: &Path, secrets: &[PathBuf]) -> Result<Self, UnpackError> {
        let options = &entry.options;
        let scratch = TempDir::with_prefix_in("", scratch_root).map_err(UnpackError::Trouble)?;
        let mut root = scratch.path().join("work/submission");
        for folder in [&root, &scratch.path().join("work/tmp"), &scratch.path().join("input")] {
            fs::create_dir_all(folder).map_err(UnpackError::Trouble)?;
        }
        let unpacking = unpack(entry, &root, secrets)?;
        while let Some(inner) = only_folder_in(&root).filter(|inner| !options.names(inner)) {
            root = inner;
        }
        let objects = provided::copy(&options.provided, &root).map_err(UnpackError::Trouble)?;
        let mut sources = code::read(&root).map_err(UnpackError::Trouble)?;
        let within = root.strip_prefix(scratch.path().join("work/submission")).expect("it is that, or lies in it");
        sources.iter_mut().for_each(|it| it.handed_in_as = crate::files::show(&within.join(&it.handed_in_as)));
        let mut builds: Vec<_> = options.build.iter().cloned().map(Step::Shell).collect();
        let (run, entries) = match &options.run {
            Some(command) => (Step::Shell(command.clone()), Vec::new()),
            None => {
                let none_found = || UnpackError::NoProgram("no Java, C, C++ or Python program was found in it".into());
                let root_name = root.file_name().unwrap_or_default().to_string_lossy();
                let mut plans = detect::detect(&sources, &root_name, options.limits(0).memory_bytes);
                if plans.is_empty() {
                    plans.extend(detect::plan_without_main(&objects.contents, &sources));
                }
                let entries = plans.iter().map(|plan| plan.files[0].path.clone()).collect();
                let mut plan = plans.drain(..).nth(options.entry).ok_or_else(none_found)?;
                detect::link_with(&mut plan.build, &objects.names);
                builds.push(Step::Direct(plan.build));
                let run = Step::Direct(plan.run);
                sources = plan.files.into_iter().cloned().collect();
                (run, entries)
            }
        };
        let input_files =
            options.input_file.clone().map_or_else(|| detect::mentioned_files(&sources), |name| vec![name]);
        let data_files = detect::handed_in_files(&root);
        Ok(Self {
            scratch,
            root,
            builds,
            run,
            input_files,
            entries,
            data_files,
            unpacking,
            sources,
            submission: entry.clone(),
        })
    }

    pub fn options(&self) -> &Options {
        &self.submission.options
    }

    pub fn tools(&self) -> impl Iterator<Item = Tool> {
        self.builds.iter().chain([&self.run]).filter_map(Step::tool)
    }

    /// The file that a detected build of C or C++ makes.
    pub fn executable(&self) -> Option<PathBuf> {
        let Step::Direct(Invocation { tool: None, words, .. }) = &self.run else { return None };
        Some(self.root.join(&words[0]))
    }

    /// A run may have left anything in its place, such as a link to a file that only we can read.
    pub fn read_executable(&self) -> Option<Vec<u8>> {
        let is_own = |path: &PathBuf| path.is_file() && crate::files::resolve(path).starts_with(self.scratch.path());
        fs::read(self.executable().filter(is_own)?).ok()
    }

    /// Another scratch copy, not yet built, with these changes to `sources`.
    pub fn edited(&self, edits: &[Edit], secrets: &[PathBuf]) -> Result<Self> {
        let scratch_root = self.scratch.path().parent().expect("it was made in one");
        let mut copy = Self::new(&self.submission, scratch_root, secrets).map_err(UnpackError::into_error)?;
        copy.sources.clear();
        for source in &self.sources {
            let edited = code::edited(source, edits);
            if let Some(edited) = &edited {
                copy.place(&edited.path, edited.text()).with_context(|| format!("cannot write {}", edited.path))?;
            }
            copy.sources.push(edited.unwrap_or_else(|| source.clone()));
        }
        Ok(copy)
    }

    /// The plan, as lines for a person.
    pub fn describe(&self) -> Vec<String> {
        let spell = |step: &Step| match step {
            Step::Shell(command) => command.clone(),
            Step::Direct(Invocation { tool, words, env }) => {
                let words = tool
                    .map(|tool| tool.names()[0].to_owned())
                    .into_iter()
                    .chain(words.iter().map(|word| plain_or_quoted(word)));
                let env = env.iter().map(|(name, value)| format!("{name}={}", plain_or_quoted(value)));
                env.chain(words).collect::<Vec<_>>().join(" ")
            }
        };
        let argument = if matches!(self.run, Step::Direct(_)) { " {case}" } else { "" };
        let builds = self.builds.iter().map(|step| format!("build: {}", spell(step)));
        let files = (!self.input_files.is_empty()).then(|| format!("input file: {}", self.input_files.join(", ")));
        self.unpacking
            .iter()
            .cloned()
            .chain(builds)
            .chain([format!("run: {}{argument}", spell(&self.run))])
            .chain(files)
            .collect()
    }
}

fn plain_or_quoted(word: &str) -> String {
    if pattern!(r"^[\w./:=+-]+$").is_match(word) { word.into() } else { process::quote(word) }
}

/// A folder's one entry, if that is a folder.
fn only_folder_in(folder: &Path) -> Option<PathBuf> {
    let mut entries = folder.read_dir().ok()?.flatten().map(|entry| entry.path());
    entries.next().filter(|only| only.is_dir() && entries.next().is_none())
}

impl Prepared {
    pub fn job(&self, step: &Step, case: Option<&str>, typed: Vec<String>, limits: Limits) -> Result<Job> {
        let argv = match step {
            Step::Shell(command) => {
                let command = case.map_or(command.clone(), |case| command.replace("{case}", &process::quote(case)));
                SHELL.into_iter().map(String::from).chain([command]).collect()
            }
            Step::Direct(Invocation { tool, words, .. }) => {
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
        let fixed = [
            ("HOME", home.as_str()),
            ("TMPDIR", &home),
            ("TEMP", &home),
            ("LANG", "C.UTF-8"),
            ("PYTHONHASHSEED", "0"),
            ("PYTHONUTF8", "1"),
        ];
        let inherited =
            process::INHERITED_VARIABLES.iter().filter_map(|&name| Some((name.into(), std::env::var(name).ok()?)));
        let own = if let Step::Direct(invocation) = step { invocation.env.clone() } else { Vec::new() };
        let env = inherited.chain(fixed.map(|(name, value)| (name.into(), value.into()))).chain(own).collect();
        Ok(Job { purpose: Purpose::Build, argv, dir: self.root.clone(), env, typed, limits, on_terminal: false })
    }

    /// A build may have left a link in the way, which must not lead us out of the folder.
    pub fn place(&self, name: &str, text: &str) -> io::Result<()> {
        let path = self.root.join(name);
        let (work, folder) = (self.scratch.path().join("work"), path.parent().unwrap_or(&self.root));
        if !crate::files::resolve(folder).starts_with(work) || folder.ancestors().any(Path::is_file) || path.is_dir() {
            return Ok(());
        }
        fs::create_dir_all(folder)?;
        let _ = fs::remove_file(&path);
        File::create_new(path)?.write_all(text.as_bytes())
    }

    /// A missing tool must not be recorded as the student's failure.
    pub fn rule_out_our_fault(&self, step: &Step, outcome: &Recording) -> Result<()> {
        if let (Step::Shell(command), Ending::Exit(127)) = (step, outcome.ending)
            && let Some(found) =
                pattern!(r"(?m): ([\w.+-]+|/[^:\n]+): (?:command )?not found$").captures(&outcome.stderr)
            && command.contains(&found[1])
        {
            bail!("`{}` is needed for `{command}` and was not found", &found[1]);
        }
        Ok(())
    }
}

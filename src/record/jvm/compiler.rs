//! One `javac` for many submissions, since most of its time goes on warming up. `Compiler.java` is the other side.
//!
//! It runs none of their code, and sees only a copy of the files that it is to compile.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use base64::prelude::{BASE64_STANDARD, Engine};
use tempfile::TempDir;
use walkdir::WalkDir;

use crate::build::detect::BUILT;
use crate::build::tools::Tool;
use crate::process::{Confinement, Job, Limits, Purpose, Recording, Runner};

/// A build that takes more than this part of its limit is left to a `javac` of its own.
const PART_OF_TIME: u32 = 4;

pub struct SharedCompiler {
    /// First, so that it has ended before its folder is removed.
    runner: Runner,
    folder: PathBuf,
    _scratch: TempDir,
}

impl SharedCompiler {
    /// It may read the tools that a program with this confinement may.
    pub fn start(like: &Confinement) -> Result<Self> {
        let scratch = TempDir::with_prefix_in("javac", like.common.parent().context("no scratch folder")?)?;
        let [writable, input] = ["work", "input"].map(|name| scratch.path().join(name));
        [&writable, &input].into_iter().try_for_each(fs::create_dir)?;
        let runner = Runner::start(&Confinement { writable: writable.clone(), input, ..like.clone() })?;
        Ok(Self { runner, folder: writable, _scratch: scratch })
    }

    /// Does what a detected build's job would. Gives nothing if the code does not compile here.
    pub fn compile(&mut self, job: &Job, class_path: &Path) -> Result<Option<Recording>> {
        for old in self.folder.read_dir()? {
            let old = old?.path();
            fs::remove_file(&old).or_else(|_| fs::remove_dir_all(&old))?;
        }
        for name in job.argv.iter().filter(|word| word.ends_with(".java")) {
            copy(&job.dir.join(name), &self.folder.join(name))?;
        }
        let for_jvm = job.argv.iter().filter_map(|word| word.strip_prefix("-J"));
        let for_javac = job.argv[1..].iter().map(String::as_str).filter(|word| !word.starts_with("-J"));
        let request: Vec<_> = for_javac.chain(["-cp", "."]).map(|word| BASE64_STANDARD.encode(word)).collect();
        let (java, class_path) = (Tool::Java.locate()?.to_string_lossy().into_owned(), class_path.to_string_lossy());
        let rest = for_jvm.chain(["-Xmx256m", "-cp", &class_path, "mazegrade.Compiler"]).map(String::from);
        let done = self.runner.run(&Job {
            purpose: Purpose::NextTurn,
            argv: [java].into_iter().chain(rest).collect(),
            dir: self.folder.clone(),
            typed: vec![request.join(" ") + "\n"],
            limits: Limits { time: job.limits.time / PART_OF_TIME, ..job.limits },
            ..job.clone()
        })?;
        ensure!(done.is_normal(), "it was stopped");
        let Some(log) = done.stdout.strip_prefix("0 ") else { return Ok(None) };
        let log = BASE64_STANDARD.decode(log.trim_end())?;
        for class in WalkDir::new(self.folder.join(BUILT)) {
            let class = class?;
            if class.file_type().is_file() {
                copy(class.path(), &job.dir.join(BUILT).join(class.relative_path()))?;
            }
        }
        Ok(Some(Recording::new(job, done.ending, &[], &log, &[])))
    }
}

fn copy(from: &Path, to: &Path) -> Result<()> {
    to.parent().map(fs::create_dir_all).transpose()?;
    Ok(fs::copy(from, to).map(drop)?)
}

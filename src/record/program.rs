//! A submission that is built once and run many times.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};

use super::build::{Built, build};
use super::code::{Edit, Source};
use super::detect::Invocation;
use super::prepare::{Prepared, Step};
use super::recording::{Limits, Recording};
use super::script::Script;
use super::submission::Options;
use super::system::{Confinement, Runner};
use super::tools;

/// The output for a larger input goes through a pipe, which is quicker.
const MAX_INPUT_BYTES_ON_TERMINAL: usize = 10_500;

/// One run that is wanted.
#[derive(Clone, Copy)]
pub struct Request<'a> {
    /// The texts for the script's `{maze}` words in turn, the last for any more. The first is also the file `{case}`.
    pub inputs: &'a [&'a str],
    pub script: &'a Script,
    pub limits: Limits,
    /// Whether standard output is kept even if the run ends normally.
    pub keep_output: bool,
    /// Lifts the limit on the call stack, to tell its overflow from other crashes.
    pub deep_stack: bool,
    /// Whether one process may serve this run and others, which is quicker for Java.
    pub may_share: bool,
    /// Whether the input must not reach any later run that is not secret too.
    pub is_secret: bool,
    /// More files for the working folder: a name and a text for each.
    pub files: &'a [(&'a str, &'a str)],
}

impl<'a> Request<'a> {
    pub fn new(inputs: &'a [&'a str], script: &'a Script, limits: Limits) -> Self {
        Self {
            inputs,
            script,
            limits,
            keep_output: true,
            deep_stack: false,
            may_share: false,
            is_secret: false,
            files: &[],
        }
    }
}

pub struct Program {
    /// First, so that it has ended every process before the scratch folder is removed.
    runner: Runner,
    prepared: Prepared,
    readable: Vec<PathBuf>,
    secrets: Vec<PathBuf>,
}

impl Program {
    /// `readable` adds to what the tools need.
    pub fn start(prepared: Prepared, options: &Options, readable: &[PathBuf], secrets: Vec<PathBuf>) -> Result<Self> {
        let mut readable = [&tools::needed_paths(options.build.iter().chain(&options.run)), readable].concat();
        for step in prepared.builds.iter().chain([&prepared.run]) {
            if let Step::Direct(Invocation { tool: Some(tool), .. }) = step {
                readable.extend(tools::installation(&tool.locate()?));
            }
        }
        let (writable, input) = (prepared.scratch.path().join("work"), prepared.scratch.path().join("input"));
        let runner =
            Runner::start(&Confinement { writable, readable: readable.clone(), secrets: secrets.clone(), input })?;
        Ok(Self { runner, prepared, readable, secrets })
    }

    pub fn build(&mut self) -> Result<Built> {
        build(&self.prepared, &mut |job| self.runner.run(job))
    }

    pub fn sources(&self) -> &[Source] {
        &self.prepared.sources
    }

    /// The same program with these changes to its `sources`, not yet built.
    pub fn edited(&self, edits: &[Edit]) -> Result<Self> {
        let prepared = self.prepared.edited(edits, &self.secrets)?;
        Self::start(prepared, self.prepared.options(), &self.readable, self.secrets.clone())
    }

    pub fn run(&mut self, request: &Request) -> Result<Recording> {
        let prepared = &self.prepared;
        let file = prepared.scratch.path().join("input/maze.txt");
        fs::write(&file, request.inputs[0]).context("cannot write the maze to the scratch folder")?;
        let mazes = prepared.input_files.iter().map(|name| (name.as_str(), request.inputs[0]));
        for (name, text) in mazes.chain(request.files.iter().copied()) {
            prepared.place(name, text).with_context(|| format!("cannot write {name} in the scratch folder"))?;
        }
        let file = file.to_string_lossy();
        let mut job =
            prepared.job(&prepared.run, Some(&file), request.script.typed(request.inputs, &file), request.limits)?;
        job.on_terminal = request.inputs[0].len() <= MAX_INPUT_BYTES_ON_TERMINAL;
        (job.keep_output, job.deep_stack) = (request.keep_output, request.deep_stack);
        let mut outcome = self.runner.run(&job)?;
        if !outcome.is_normal() {
            prepared.rule_out_our_fault(&prepared.run, &outcome)?;
        }
        // The scratch folder's name differs from run to run, and means nothing to a reader.
        outcome.replace(&format!("{}/", prepared.root.display()), "");
        outcome.replace(&file, "maze.txt");
        Ok(outcome)
    }
}

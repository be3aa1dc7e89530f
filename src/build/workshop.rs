//! Runs the commands of a build, and tells a tool that does not work from code that does not build.

use std::sync::OnceLock;
use std::time::Duration;

use anyhow::{Context, Result};

use super::detect::Invocation;
use super::prepare::{Prepared, Step};
use super::tools::Tool;
use crate::process::{Ending, Job, Limits, Recording};

const LIMITS: Limits = Limits { time: Duration::from_secs(120), output_bytes: 1 << 20, memory_bytes: 2 << 30 };

pub struct Workshop<'a> {
    pub prepared: &'a Prepared,
    pub run: &'a mut dyn FnMut(&Job) -> Result<Recording>,
}

pub struct Attempt {
    pub log: String,
    pub ending: Ending,
}

impl Attempt {
    pub fn succeeded(&self) -> bool {
        self.ending == Ending::Exit(0)
    }

    pub fn was_stopped(&self) -> bool {
        !matches!(self.ending, Ending::Exit(_))
    }
}

impl Workshop<'_> {
    pub fn attempt(&mut self, step: &Step) -> Result<Attempt> {
        let outcome = (self.run)(&self.prepared.job(step, None, Vec::new(), LIMITS)?)?;
        if !outcome.is_normal() {
            self.prepared.rule_out_our_fault(step, &outcome)?;
        }
        Ok(Attempt { log: outcome.stdout + &outcome.stderr, ending: outcome.ending })
    }

    pub fn invoke(&mut self, invocation: Invocation) -> Result<Attempt> {
        self.attempt(&Step::Direct(invocation))
    }

    pub fn write(&self, name: &str, text: &str) -> Result<()> {
        self.prepared.place(name, text).with_context(|| format!("cannot write {name} in the scratch folder"))
    }

    /// Before code is blamed, its compiler must have built something that is known to be right.
    pub fn prove(&mut self, tool: Tool) -> Result<()> {
        static PROVED: [OnceLock<()>; Tool::ALL.len()] = [const { OnceLock::new() }; _];
        let (ending, text) = match tool {
            Tool::Cc => ("c", "#include <stdio.h>\nint main(void) { return puts(\"\"); }\n"),
            Tool::Cxx => ("cpp", "#include <cstdio>\nint main() { return std::puts(\"\"); }\n"),
            Tool::Javac => ("java", "class MazegradeTrial {}\n"),
            Tool::Python | Tool::Python2 => ("py", "import py_compile\n"),
            Tool::Java => return Ok(()),
        };
        if PROVED[tool as usize].get().is_none() {
            let name = format!("MazegradeTrial.{ending}");
            self.write(&name, text)?;
            let trial = self.invoke(Invocation::new(Some(tool), &[&name], []))?;
            if !trial.succeeded() {
                return Err(tool.does_not_work(&trial.log));
            }
            PROVED[tool as usize].get_or_init(|| ());
        }
        Ok(())
    }
}

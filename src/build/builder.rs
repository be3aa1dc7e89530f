//! The order in which builds are tried.

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::detect::Invocation;
use super::fast;
use super::precompiled::Precompiled;
use super::prepare::{Prepared, Step};
use super::repairs::{self, Repair, java_25, python};
use super::tools::Tool;
use super::versions;
use super::workshop::{Attempt, Workshop};
use crate::code::{Source, edited};
use crate::process::{Ending, Job, Recording};

/// A compiler stops at the first header that it cannot find, so one repair can show the need for another.
const MAX_ROUNDS_OF_REPAIR: usize = 8;

#[derive(Clone, Default, Serialize, Deserialize)]
pub struct Built {
    pub succeeded: bool,
    /// By a crash or a limit, so that another try might end differently.
    pub was_stopped: bool,
    pub log: String,
    /// What was supplied or changed, for a person.
    pub repairs: Vec<String>,
}

/// It changes files in the scratch copy, and never how the program is run.
pub fn build(
    prepared: &Prepared,
    headers: &Precompiled,
    run: &mut dyn FnMut(&Job) -> Result<Recording>,
) -> Result<Built> {
    let (mut workshop, mut built) = (Workshop { prepared, run }, Built { succeeded: true, ..Built::default() });
    for step in &prepared.builds {
        let attempt = match step {
            Step::Shell(_) => workshop.attempt(step)?,
            Step::Direct(command) => {
                let (sources, command) = (prepared.sources.clone(), command.clone());
                Builder { workshop: &mut workshop, sources, command, notes: &mut built.repairs }.build(headers)?
            }
        };
        built.log.push_str(&attempt.log);
        if attempt.was_stopped() {
            built.log.push_str(
                "The build was stopped: it crashed, or went over its limit on time, memory, output or files.\n",
            );
        }
        if !attempt.succeeded() {
            return Ok(Built { succeeded: false, was_stopped: attempt.was_stopped(), ..built });
        }
    }
    Ok(built)
}

/// A detected build, with the repairs made so far.
struct Builder<'a, 'w> {
    workshop: &'a mut Workshop<'w>,
    sources: Vec<Source>,
    command: Invocation,
    notes: &'a mut Vec<String>,
}

impl Builder<'_, '_> {
    fn build(mut self, headers: &Precompiled) -> Result<Attempt> {
        let tool = self.command.tool.expect("a detected build has a tool");
        let may_repair = !self.workshop.prepared.options().strict_build;
        if let Some(log) = versions::before_building(tool, &self.sources) {
            return Ok(Attempt { log, ending: Ending::Exit(1) });
        } else if may_repair {
            self.repair_what_fails_only_when_run(tool)?;
        }
        if tool == Tool::Cxx
            && !self.workshop.prepared.options().plain
            && let Some(attempt) = fast::build(self.workshop, &self.command, headers)?
        {
            return Ok(attempt);
        }
        let mut attempt = self.workshop.invoke(self.command.clone())?;
        if may_repair {
            attempt = self.repair(attempt, None)?;
        }
        for dialect in repairs::dialects(&self.command).filter(|_| may_repair) {
            if attempt.succeeded() || attempt.was_stopped() {
                break;
            }
            let other = self.workshop.invoke(dialect.of(&self.command))?;
            let other = self.repair(other, Some(dialect))?;
            if other.succeeded() {
                self.notes.push(dialect.note.into());
                attempt = other;
            }
        }
        if !attempt.succeeded() {
            self.workshop.prove(tool)?;
            attempt.log.insert_str(0, &versions::after_failure(tool, &attempt.log).unwrap_or_default());
        }
        Ok(attempt)
    }

    fn repair_what_fails_only_when_run(&mut self, tool: Tool) -> Result<()> {
        self.apply(repairs::for_own_computer(&self.sources))?;
        if tool == Tool::Javac && Tool::java_version().is_some_and(|version| version < java_25::VERSION) {
            self.apply(java_25::repairs(&self.sources))?;
        }
        if let Some(trial) = python::trial_of_imports(&self.sources).filter(|_| tool == Tool::Python) {
            let failed = self.workshop.invoke(Invocation::new(Some(tool), &["-c", &trial], []))?.log;
            self.apply(python::repairs(&self.sources, &failed))?;
        }
        Ok(())
    }

    /// Tries again for as long as the compiler's complaints call for something new.
    fn repair(&mut self, mut attempt: Attempt, dialect: Option<&repairs::Dialect>) -> Result<Attempt> {
        for _ in 0..MAX_ROUNDS_OF_REPAIR {
            if attempt.succeeded()
                || attempt.was_stopped()
                || !self.apply(repairs::after(&attempt.log, &self.sources, &self.workshop.prepared.root))?
            {
                break;
            }
            attempt = self.workshop.invoke(dialect.map_or(self.command.clone(), |it| it.of(&self.command)))?;
        }
        Ok(attempt)
    }

    /// Says whether any of them was new.
    fn apply(&mut self, mut repairs: Vec<Repair>) -> Result<bool> {
        repairs.retain(|repair| !repair.edits.is_empty() || !self.notes.contains(&repair.note));
        let edits: Vec<_> = repairs.iter().flat_map(|repair| repair.edits.clone()).collect();
        for source in &mut self.sources {
            if let Some(changed) = edited(source, &edits) {
                self.workshop.write(&changed.path, changed.text())?;
                *source = changed;
            }
        }
        for repair in &repairs {
            repair.files.iter().try_for_each(|(name, text)| self.workshop.write(name, text))?;
            self.command.words.extend_from_slice(&repair.arguments);
            if !self.notes.contains(&repair.note) {
                self.notes.push(repair.note.clone());
            }
        }
        Ok(!repairs.is_empty())
    }
}

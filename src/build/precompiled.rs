//! The precompiled headers of one class. We make them from the library's text alone, where no program can write.

use std::fs;
use std::path::PathBuf;
use std::process::Command;
use std::sync::{Mutex, MutexGuard, PoisonError};

use anyhow::{Result, ensure};

use super::demand::{Demand, Set};
use super::detect::CXX_STANDARD;
use super::tools::Tool;
use crate::process::INHERITED_VARIABLES;

pub struct Precompiled {
    folder: PathBuf,
    demand: Mutex<Demand>,
    ready: Mutex<Vec<Set>>,
}

impl Precompiled {
    pub fn new(folder: PathBuf, class_size: usize) -> Self {
        Self { folder, demand: Demand::new(class_size).into(), ready: Mutex::default() }
    }

    /// A header that holds some of these and no others. Nobody waits for one that another thread is making.
    pub fn header_within(&self, names: &[&str], submission: &str) -> Option<PathBuf> {
        let wanted = Set::of(names);
        let chosen = lock(&self.demand).note(submission, wanted);
        if let Some(set) = chosen.filter(|&set| self.make(set).is_ok()) {
            lock(&self.ready).push(set);
        }
        wanted.best_among(&lock(&self.ready)).map(|set| self.header(set))
    }

    fn header(&self, set: Set) -> PathBuf {
        self.folder.join(format!("{:x}.h", set.0))
    }

    fn make(&self, set: Set) -> Result<()> {
        let header = self.header(set);
        fs::create_dir_all(&self.folder)?;
        fs::write(&header, set.names().map(|name| format!("#include <{name}>\n")).collect::<String>())?;
        let inherited = INHERITED_VARIABLES.iter().filter_map(|name| Some((name, std::env::var_os(name)?)));
        let mut command = Command::new(Tool::Cxx.locate()?);
        command.env_clear().envs(inherited).envs(["TMPDIR", "TEMP"].map(|name| (name, &self.folder)));
        let made = command.args([CXX_STANDARD, "-w", "-x", "c++-header"]).arg(&header).output()?;
        if !made.status.success() {
            // Half of one may be what filled the disk.
            fs::remove_file(header.with_extension("h.gch"))?;
        }
        ensure!(made.status.success());
        Ok(())
    }
}

fn lock<T>(shared: &Mutex<T>) -> MutexGuard<'_, T> {
    shared.lock().unwrap_or_else(PoisonError::into_inner)
}

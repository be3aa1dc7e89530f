//! What a student handed in, and how to run it.

use std::path::{Path, PathBuf};
use std::time::Duration;

use super::part::Part;
use crate::process::{Limits, Script};
use crate::results::Delivery;

/// One submission, and how to run it.
#[derive(Clone, Default)]
pub struct Submission {
    pub name: String,
    /// Its folder or file, or else the download that holds its `parts` among other people's.
    pub path: PathBuf,
    pub parts: Vec<Part>,
    pub delivery: Delivery,
    pub options: Options,
}

impl Submission {
    /// What to give `grade` to have it taken again in the same way, by itself.
    pub fn arguments(&self) -> Vec<String> {
        let Options { build, run, input_file, timeout, memory_mib, strict_build, .. } = &self.options;
        let values = [
            ("only", Some(self.name.clone()).filter(|_| !self.parts.is_empty())),
            ("build", build.clone()),
            ("run", run.clone()),
            ("input-file", input_file.clone()),
            ("timeout", timeout.map(|time| time.as_secs_f64().to_string())),
            ("memory", memory_mib.map(|mib| mib.to_string())),
        ];
        let flags = values.into_iter().filter_map(|(flag, value)| Some(format!("--{flag}={}", value?)));
        flags
            .chain(strict_build.then(|| "--strict-build".into()))
            .chain(["--".into(), crate::files::show(&self.path)])
            .collect()
    }
}

/// Whatever is not set is detected, or has a default.
#[derive(Clone, Default)]
pub struct Options {
    pub build: Option<String>,
    pub run: Option<String>,
    pub menu: Option<Script>,
    pub input_file: Option<String>,
    /// The course's own files, which every submission gets.
    pub provided: Vec<PathBuf>,
    pub timeout: Option<Duration>,
    pub memory_mib: Option<u32>,
    pub output_mib: Option<u32>,
    /// Whether code is built only as it was handed in.
    pub strict_build: bool,
    /// Whether to take none of the shortcuts in building and running, which should change no result.
    pub plain: bool,
    /// Which of several programs is taken, counted from the likeliest.
    pub entry: usize,
}

impl Options {
    pub fn or(self, other: Self) -> Self {
        Self {
            build: self.build.or(other.build),
            run: self.run.or(other.run),
            menu: self.menu.or(other.menu),
            input_file: self.input_file.or(other.input_file),
            provided: [self.provided, other.provided].concat(),
            timeout: self.timeout.or(other.timeout),
            memory_mib: self.memory_mib.or(other.memory_mib),
            output_mib: self.output_mib.or(other.output_mib),
            plain: self.plain || other.plain,
            entry: self.entry,
            strict_build: self.strict_build || other.strict_build,
        }
    }

    pub fn commands(&self) -> impl Iterator<Item = &String> {
        self.build.iter().chain(&self.run)
    }

    /// The limits for an input of so many cells.
    pub fn limits(&self, cells: usize) -> Limits {
        Limits {
            time: self.timeout.unwrap_or(Duration::from_secs(5)),
            output_bytes: self.output_mib.map_or((1 << 20) + 512 * cells, |mib| (mib as usize) << 20),
            memory_bytes: u64::from(self.memory_mib.unwrap_or(512)) << 20,
        }
    }

    /// Whether a command or the input file goes by this folder's name, and so starts above it.
    pub fn names(&self, folder: &Path) -> bool {
        let name = folder.file_name().unwrap_or_default().to_string_lossy();
        let texts = [&self.build, &self.run, &self.input_file].into_iter().flatten();
        texts.into_iter().any(|text| {
            text.contains(&format!("{name}/")) || text.split_whitespace().any(|word| word == name) && self.run.is_some()
        })
    }
}

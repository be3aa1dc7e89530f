//! The compilers and interpreters on this machine, and the folders that they need.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use anyhow::{Context, Result};

#[derive(Clone, Copy)]
pub enum Tool {
    Cc,
    Cxx,
    Javac,
    Java,
    Python,
}

impl Tool {
    const ALL: [Self; 5] = [Self::Cc, Self::Cxx, Self::Javac, Self::Java, Self::Python];

    /// The commands that will do, the usual one first.
    pub fn names(self) -> &'static [&'static str] {
        match self {
            Self::Cc => &["gcc", "cc", "clang"],
            Self::Cxx => &["g++", "c++", "clang++"],
            Self::Javac => &["javac"],
            Self::Java => &["java"],
            Self::Python => &["python3", "python"],
        }
    }

    fn on_path(self) -> Option<PathBuf> {
        self.names().iter().find_map(|name| on_path(name))
    }

    pub fn locate(self) -> Result<PathBuf> {
        // Version managers put a slow script on the PATH, so Python is asked where it really is.
        static PYTHON: LazyLock<Option<PathBuf>> = LazyLock::new(|| {
            let asked = Command::new(Tool::Python.on_path()?)
                .args(["-I", "-c", "import sys; print(sys.executable)"])
                .output()
                .ok()?;
            Some(PathBuf::from(String::from_utf8(asked.stdout).ok()?.trim())).filter(|path| path.is_file())
        });
        let found = if matches!(self, Self::Python) { PYTHON.clone() } else { self.on_path() };
        found.with_context(|| {
            format!("`{}` is needed and is not on the PATH; install it and grade again", self.names()[0])
        })
    }
}

fn path_folders() -> Vec<PathBuf> {
    std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()).filter(|folder| folder.is_absolute()).collect()
}

fn on_path(name: &str) -> Option<PathBuf> {
    let file = format!("{name}{}", std::env::consts::EXE_SUFFIX);
    path_folders().into_iter().map(|folder| folder.join(&file)).find(|path| path.is_file())
}

/// What a program must be able to read: the PATH, the installations of the usual tools, and any
/// tool or absolute path that the instructor's `commands` name.
pub fn needed_paths<'a>(commands: impl Iterator<Item = &'a String>) -> Vec<PathBuf> {
    let words: Vec<_> = commands.flat_map(|command| shlex::split(command).unwrap_or_default()).collect();
    let words: Vec<_> = words.iter().flat_map(|word| word.split([':', '=', ';']).chain(word.split(' '))).collect();
    let named: Vec<_> =
        words.iter().map(PathBuf::from).filter(|path| path.is_absolute() && path.parent().is_some()).collect();
    let by_name = words.iter().filter(|word| !word.contains('/')).filter_map(|word| on_path(word));
    let tools: Vec<_> = Tool::ALL.into_iter().filter_map(Tool::on_path).chain(by_name).chain(named.clone()).collect();
    let real: Vec<_> = tools.iter().filter_map(|tool| tool.canonicalize().ok()).collect();
    let installations: Vec<_> = tools.iter().chain(&real).filter_map(|tool| installation(tool)).collect();
    [path_folders(), named, real, installations].concat()
}

/// The folder above a tool's `bin`, unless that would open up the whole home folder.
pub fn installation(tool: &Path) -> Option<PathBuf> {
    let bin = tool.parent().filter(|folder| folder.ends_with("bin") || folder.ends_with("shims"))?;
    let holds_home =
        |folder: &Path| folder.parent().is_none() || std::env::home_dir().is_some_and(|home| home.starts_with(folder));
    bin.parent().filter(|folder| !holds_home(folder)).map(Path::to_owned)
}

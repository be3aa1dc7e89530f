//! The compilers and interpreters on this machine.

use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::sync::OnceLock;

use anyhow::{Error, Result, anyhow};

use crate::pattern::pattern;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Tool {
    Cc,
    Cxx,
    Javac,
    Java,
    Python,
    Python2,
}

#[derive(Clone)]
struct Found {
    path: PathBuf,
    /// What it said when it was tried out.
    answer: String,
}

impl Tool {
    pub const ALL: [Self; 6] = [Self::Cc, Self::Cxx, Self::Javac, Self::Java, Self::Python, Self::Python2];

    pub fn is_python(self) -> bool {
        matches!(self, Self::Python | Self::Python2)
    }

    /// The commands that will do, the usual one first.
    pub fn names(self) -> &'static [&'static str] {
        match self {
            Self::Cc => &["gcc", "cc", "clang"],
            Self::Cxx => &["g++", "c++", "clang++"],
            Self::Javac => &["javac"],
            Self::Java => &["java"],
            Self::Python => &["python3", "python", "py"],
            Self::Python2 => &["python2", "python2.7"],
        }
    }

    /// Every file that might be it, the likeliest first. None of them is started.
    pub fn candidates(self) -> impl Iterator<Item = PathBuf> {
        // An older `java` earlier on the PATH could not run what `javac` makes.
        let compiler = (self == Self::Java).then(|| Self::Javac.candidates_on_path().next()?.canonicalize().ok());
        let beside = compiler.flatten().and_then(|javac| which::which(javac.with_file_name("java")).ok());
        beside.into_iter().chain(self.candidates_on_path())
    }

    fn candidates_on_path(self) -> impl Iterator<Item = PathBuf> {
        self.names().iter().flat_map(|name| on_path(name))
    }

    /// The first candidate that works. Windows and macOS come with stubs that only say what to install.
    pub fn locate(self) -> Result<PathBuf> {
        Ok(self.find()?.path)
    }

    /// Such as 17.
    pub fn java_version() -> Option<u32> {
        pattern!(r#"version "(?:1\.)?(\d+)"#).captures(&Self::Javac.find().ok()?.answer)?[1].parse().ok()
    }

    fn find(self) -> Result<Found> {
        static FOUND: [OnceLock<Result<Found, Option<String>>>; Tool::ALL.len()] = [const { OnceLock::new() }; _];
        let found = FOUND[self as usize].get_or_init(|| {
            let mut first_complaint = None;
            for candidate in self.candidates() {
                match self.try_out(candidate) {
                    Ok(found) => return Ok(found),
                    Err(complaint) => first_complaint = first_complaint.or(Some(complaint)),
                }
            }
            Err(first_complaint)
        });
        found.clone().map_err(|complaint| match complaint {
            Some(complaint) => self.does_not_work(&complaint),
            None => anyhow!("`{}` is needed and is not on the PATH; {}", self.names()[0], self.advice()),
        })
    }

    fn try_out(self, candidate: PathBuf) -> Result<Found, String> {
        let question: &[&str] = match self {
            Self::Cc | Self::Cxx => &["--version"],
            // This asks its JVM, and so spares loading the compiler.
            Self::Javac => &["-J-version"],
            Self::Java => &["-version"],
            // Version managers put a slow script on the PATH, so Python is asked where it really is.
            Self::Python => &["-I", "-X", "utf8", "-c", "import sys; print(sys.executable)"],
            Self::Python2 => &["-E", "-c", "import sys; print(sys.executable)"],
        };
        let answer = Command::new(&candidate).args(question).stdin(Stdio::null()).output();
        let answer = answer.map_err(|error| format!("{}: {error}", candidate.display()))?;
        let [stdout, stderr] = [answer.stdout, answer.stderr].map(|text| String::from_utf8_lossy(&text).into_owned());
        let real = if self.is_python() { PathBuf::from(stdout.trim()) } else { candidate };
        let (works, answer) = (answer.status.success() && real.is_file(), stderr + &stdout);
        if works { Ok(Found { path: real, answer }) } else { Err(answer) }
    }

    pub fn does_not_work(self, complaint: &str) -> Error {
        let line = complaint.lines().map(str::trim).find(|line| !line.is_empty()).unwrap_or("it says nothing");
        anyhow!("`{}` is needed and does not work ({line}); {}", self.names()[0], self.advice())
    }

    fn advice(self) -> String {
        let [linux, macos, windows] = match self {
            Self::Cc | Self::Cxx => {
                ["apt install g++", "xcode-select --install", "winget install BrechtSanders.WinLibs.POSIX.UCRT"]
            }
            Self::Javac | Self::Java => {
                ["apt install default-jdk", "brew install --cask temurin", "winget install Microsoft.OpenJDK.21"]
            }
            Self::Python => ["apt install python3", "xcode-select --install", "winget install Python.Python.3.13"],
            Self::Python2 => ["pyenv install 2.7", "pyenv install 2.7", "winget install Python.Python.2"],
        };
        let command = match std::env::consts::OS {
            "windows" => windows,
            "macos" => macos,
            _ => linux,
        };
        format!("install it, for example with `{command}`, and grade again")
    }
}

pub fn path_folders() -> Vec<PathBuf> {
    std::env::split_paths(&std::env::var_os("PATH").unwrap_or_default()).filter(|folder| folder.is_absolute()).collect()
}

/// A relative folder on the PATH could be a student's.
pub fn on_path(name: &str) -> impl Iterator<Item = PathBuf> + use<> {
    which::which_in_global(PathBuf::from(name), std::env::join_paths(path_folders()).ok()).into_iter().flatten()
}

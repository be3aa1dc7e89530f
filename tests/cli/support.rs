//! A fresh folder for each test, and the real binary run in it with an environment built from scratch.

use std::ffi::OsString;
use std::fs;
use std::io::{Seek, Write};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

pub const BINARY: &str = env!("CARGO_BIN_EXE_mazegrade");

/// A small layered maze, and its transcript.
pub const MAZE: &str = "3 1 1\nSOE\n";
pub const GOLDEN: &str = "Finding Solution...\nOptimal Path Cost: 2\nOptimal Path:\nE E\n";

/// A flat maze of one row, whose transcript has two lines for each cell.
pub fn corridor(cells: usize) -> String {
    format!("1 {cells}\ns{}t\n", " ".repeat(cells - 2))
}

/// A file or folder of this repository.
pub fn repository(path: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(path)
}

/// Ours, but with the system's tools first: a version manager's Python can take four times as long to start.
pub fn path() -> OsString {
    let ours = std::env::var_os("PATH").unwrap_or_default();
    let system = cfg!(target_os = "linux").then(|| PathBuf::from("/usr/bin"));
    std::env::join_paths(system.into_iter().chain(std::env::split_paths(&ours))).unwrap()
}

/// For Python. Runs its arguments as on a kernel with no Landlock: a filter answers the first of its calls with ENOSYS.
#[cfg(target_os = "linux")]
pub const WITHOUT_LANDLOCK: &str = r#"
import ctypes, os, struct, sys
steps = [(0x20, 0, 0, 0), (0x15, 0, 1, 444), (0x06, 0, 0, 0x50000 | 38), (0x06, 0, 0, 0x7FFF0000)]
code = ctypes.create_string_buffer(b"".join(struct.pack("HBBI", *step) for step in steps))
prctl, word = ctypes.CDLL(None).prctl, ctypes.c_ulong
assert prctl(38, word(1), word(0), word(0), word(0)) == 0
assert prctl(22, word(2), struct.pack("HP", len(steps), ctypes.addressof(code))) == 0
os.execv(sys.argv[1], sys.argv[1:])
"#;

pub struct Folder(tempfile::TempDir);

impl Folder {
    pub fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    /// A suite whose cases all pass.
    pub fn with_cases(names: &[&str]) -> Self {
        let folder = Self::new();
        for name in names {
            folder.write(&format!("cases/{name}"), MAZE).write(&format!("expected/{name}.golden"), GOLDEN);
        }
        folder
    }

    /// A suite with one case of each status, named for it, and an orphan.
    pub fn with_every_status() -> Self {
        let folder = Self::with_cases(&["failed", "invalid", "passed"]);
        folder.write("expected/failed.golden", GOLDEN.replace("E E", "W W")).write("cases/invalid", "3 1 1\nS0E\n");
        folder.write("cases/missing", MAZE).write("expected/orphan.golden", "of a case that is gone\n");
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// Also makes the folders above the file.
    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        let path = self.path(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
    }

    /// The files at any depth under `name`, relative to it and in order.
    pub fn files(&self, name: &str) -> Vec<String> {
        let entries = walkdir::WalkDir::new(self.path(name)).into_iter().map(Result::unwrap);
        let files = entries.filter(|entry| !entry.file_type().is_dir());
        let mut names: Vec<_> = files.map(|entry| entry.relative_path().to_string_lossy().replace('\\', "/")).collect();
        names.sort();
        names
    }

    /// Any program, to be run in this folder. Of our environment it gets only `PATH`.
    pub fn program(&self, program: impl AsRef<std::ffi::OsStr>) -> Command {
        let mut command = Command::new(program);
        command.current_dir(self.0.path()).env_clear().stdin(Stdio::null());
        command.env("PATH", path());
        // Most tests are not about confinement, and should run on a system that has none.
        command.env("MAZEGRADE_UNCONFINED", "1");
        command
    }

    /// `mazegrade` with these arguments, which are split as a shell would split them.
    pub fn command(&self, arguments: &str) -> Command {
        let mut command = self.program(BINARY);
        command.args(shlex::split(arguments).unwrap());
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        Run::of(&mut self.command(arguments))
    }

    pub fn run_with_input(&self, arguments: &str, input: impl AsRef<[u8]>) -> Run {
        let mut file = tempfile::tempfile().unwrap();
        file.write_all(input.as_ref()).unwrap();
        file.rewind().unwrap();
        Run::of(self.command(arguments).stdin(file))
    }

    /// The names of the cases that `check` takes with these arguments.
    #[track_caller]
    pub fn checked(&self, arguments: &str) -> Vec<String> {
        let results = self.run(&format!("check --export-json - {arguments}")).json();
        results["cases"].as_array().unwrap().iter().map(|case| case["name"].as_str().unwrap().into()).collect()
    }

    /// Runs a line of `sh` in which `$0` is `mazegrade`.
    pub fn shell(&self, script: &str) -> Run {
        Run::of(self.program("sh").args(["-c", script, BINARY]))
    }
}

/// A finished command. A failed assertion shows all that it printed.
pub struct Run {
    /// `None` if a signal ended it.
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Run {
    pub fn of(command: &mut Command) -> Self {
        let output = command.output().unwrap_or_else(|error| panic!("cannot run {command:?}: {error}"));
        let text = |bytes| String::from_utf8(bytes).expect("the output is UTF-8");
        Self { code: output.status.code(), stdout: text(output.stdout), stderr: text(output.stderr) }
    }

    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        self.require(self.code == Some(code), &format!("exit code {code}"));
        self
    }

    /// Looks in standard output.
    #[track_caller]
    pub fn prints(self, text: &str) -> Self {
        self.require(self.stdout.contains(text), &format!("{text:?} on standard output"));
        self
    }

    /// So many submissions pass their one case. A stub does, though it is also asked whether it really searches.
    #[track_caller]
    pub fn passes_the_case(self, count: usize) -> Self {
        let passing = self.stdout.matches(" correct        1/1 cases").count();
        self.require(passing == count, &format!("{count} submissions that pass the case"));
        self
    }

    /// Looks in standard error.
    #[track_caller]
    pub fn complains(self, text: &str) -> Self {
        self.require(self.stderr.contains(text), &format!("{text:?} on standard error"));
        self
    }

    /// Looks in both streams.
    #[track_caller]
    pub fn omits(self, text: &str) -> Self {
        self.require(!self.stdout.contains(text) && !self.stderr.contains(text), &format!("no {text:?}"));
        self
    }

    #[track_caller]
    pub fn json(&self) -> serde_json::Value {
        let parsed = serde_json::from_str(&self.stdout);
        self.require(parsed.is_ok(), "JSON on standard output");
        parsed.unwrap()
    }

    #[track_caller]
    fn require(&self, holds: bool, wanted: &str) {
        let Self { code, stdout, stderr } = self;
        assert!(
            holds,
            "expected {wanted}\n-- exit code: {code:?}\n-- stdout:\n{stdout:.8000}\n-- stderr:\n{stderr:.8000}"
        );
    }
}

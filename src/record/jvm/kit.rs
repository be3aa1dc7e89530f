//! What is made once for all the Java programs of a class: our own classes, and compilers that are warm.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, OnceLock, PoisonError};

use super::compiler::SharedCompiler;
use crate::build::detect::BUILT;
use crate::process::{Confinement, Job, Recording};

const SOURCES: [(&str, &str); 4] = [
    ("Compiler.java", include_str!("Compiler.java")),
    ("Host.java", include_str!("Host.java")),
    ("Loader.java", include_str!("Loader.java")),
    ("Run.java", include_str!("Run.java")),
];
const FLAGS: [&str; 6] =
    ["-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-XDstringConcat=inline", "-nowarn", "-d", "."];

pub struct Kit {
    folder: PathBuf,
    is_built: OnceLock<bool>,
    idle_compilers: Mutex<Vec<SharedCompiler>>,
}

impl Kit {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, is_built: OnceLock::new(), idle_compilers: Mutex::default() }
    }

    /// Does the job, if it is a detected build of Java and a shared compiler succeeds. Otherwise the job must be run.
    pub fn compile(&self, job: &Job, confinement: &Confinement) -> Option<Recording> {
        let javac = Path::new(&job.argv[0]);
        // Only on Linux can a process stay between jobs.
        let is_suited = cfg!(target_os = "linux") && javac.ends_with("javac") && job.argv.iter().any(|it| it == BUILT);
        let class_path = is_suited.then(|| self.class_path(javac, job))??;
        let idle = || self.idle_compilers.lock().unwrap_or_else(PoisonError::into_inner);
        let warm = idle().pop();
        let mut compiler = warm.or_else(|| SharedCompiler::start(confinement).ok())?;
        let recording = compiler.compile(job, class_path).ok()?;
        idle().push(compiler);
        recording
    }

    /// That of our own classes, unless they cannot be compiled. `like` gives the environment.
    pub fn class_path(&self, javac: &Path, like: &Job) -> Option<&Path> {
        let build = || {
            let words = FLAGS.into_iter().chain(SOURCES.map(|(name, _)| name)).map(String::from);
            let argv = [javac.to_string_lossy().into_owned()].into_iter().chain(words).collect();
            fs::create_dir_all(&self.folder)?;
            SOURCES.iter().try_for_each(|(name, text)| fs::write(self.folder.join(name), text))?;
            Job { argv, dir: self.folder.clone(), ..like.clone() }.command().output()
        };
        self.is_built.get_or_init(|| build().is_ok_and(|done| done.status.success())).then_some(&self.folder)
    }
}

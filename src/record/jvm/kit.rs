//! What is made once for all the Java programs of a class: the host's classes, and an archive of `javac`'s own.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicBool, Ordering};

use crate::process::Job;

const SOURCES: [(&str, &str); 3] = [
    ("Host.java", include_str!("Host.java")),
    ("Loader.java", include_str!("Loader.java")),
    ("Run.java", include_str!("Run.java")),
];
const ARCHIVE: &str = "javac.jsa";
const QUICK: [&str; 3] = ["-J-XX:+UseSerialGC", "-J-XX:TieredStopAtLevel=1", "-XDstringConcat=inline"];

pub struct Kit {
    folder: PathBuf,
    is_begun: AtomicBool,
    has_host: OnceLock<bool>,
}

impl Kit {
    pub fn new(folder: PathBuf) -> Self {
        Self { folder, is_begun: AtomicBool::new(false), has_host: OnceLock::new() }
    }

    /// If the job is `javac`, has it map its classes from the archive. It does not wait for another thread to make that.
    pub fn hasten(&self, job: &Job) -> Job {
        if Path::new(&job.argv[0]).file_stem().is_none_or(|name| name != "javac") {
            return job.clone();
        } else if !self.is_begun.swap(true, Ordering::Relaxed) {
            self.host(Path::new(&job.argv[0]), job);
        }
        let (mut job, archive) = (job.clone(), self.folder.join(ARCHIVE));
        if self.has_host.get().is_some() && archive.exists() {
            job.argv.splice(1..1, [format!("-J-XX:SharedArchiveFile={}", archive.display()), "-J-Xlog:disable".into()]);
        }
        job
    }

    /// The host's class path, unless it cannot be compiled. `like` gives the environment.
    pub fn host(&self, javac: &Path, like: &Job) -> Option<&Path> {
        let compile = |flags: &[&str]| {
            let words =
                QUICK.iter().chain(flags).chain(&["-nowarn", "-d", "."]).chain(SOURCES.iter().map(|(name, _)| name));
            let argv =
                [javac.to_string_lossy().into_owned()].into_iter().chain(words.map(|&word| word.into())).collect();
            Job { argv, dir: self.folder.clone(), ..like.clone() }
                .command()
                .output()
                .is_ok_and(|done| done.status.success())
        };
        let make = || {
            let written = fs::create_dir_all(&self.folder)
                .and_then(|()| SOURCES.iter().try_for_each(|(name, text)| fs::write(self.folder.join(name), text)));
            // Java has such archives from version 13.
            written.is_ok() && (compile(&[&format!("-J-XX:ArchiveClassesAtExit={ARCHIVE}")]) || compile(&[]))
        };
        self.has_host.get_or_init(make).then_some(&self.folder)
    }
}

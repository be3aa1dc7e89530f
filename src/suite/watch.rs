//! `check --watch`: waits for a change, and says what it touches.
//!
//! The system's events only wake us. What changed is found by listing the files again, which sees through the many
//! ways in which editors save.

use std::collections::{BTreeSet, HashMap, HashSet};
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};
use std::sync::mpsc;
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, Result};
use notify::{RecursiveMode, Watcher};
use walkdir::WalkDir;

use super::folders::Suite;
use crate::cases::is_backup;
use crate::files::{self, resolve};
use crate::process::{catch_interrupts, is_interrupted};
use crate::results::{CaseResult, CheckResults, Status};

/// The last thing printed before each wait. A file that ends with it is a log of our output.
pub const WAITING: &str = "Watching for changes. Ctrl-C stops.";
/// Saving a file takes several steps, so we wait for this much quiet.
const QUIET: Duration = Duration::from_millis(60);
/// Some file systems send no events, so the files are listed this often in any case, if that is cheap.
const LONGEST_WAIT: Duration = Duration::from_secs(2);
const NEVER_SOURCES: [&str; 2] = ["__pycache__", "node_modules"];

#[derive(Default)]
struct Snapshot {
    files: HashMap<PathBuf, (Option<SystemTime>, u64)>,
    folders: Vec<PathBuf>,
}

impl Snapshot {
    fn changes_since(&self, earlier: &Self) -> BTreeSet<PathBuf> {
        let paths = self.files.keys().chain(earlier.files.keys());
        paths.filter(|&path| self.files.get(path) != earlier.files.get(path)).cloned().collect()
    }
}

#[derive(Default)]
pub struct Watch {
    /// The case and golden folders, and the folders of the user's solver.
    suite: Vec<PathBuf>,
    sources: Vec<PathBuf>,
    has_build: bool,
    settings: Option<PathBuf>,
    reports: Vec<PathBuf>,
    latest: Snapshot,
    /// In how many runs each file has changed since the user last changed it between runs.
    written: HashMap<PathBuf, usize>,
    pending: BTreeSet<PathBuf>,
}

/// The files that changed.
pub struct Touched(pub BTreeSet<PathBuf>);

impl Touched {
    /// The results that still hold, or `None` if the solver or the settings may have changed.
    pub fn spare(&self, earlier: CheckResults) -> Option<Vec<CaseResult>> {
        let folders = &earlier.folders;
        let [cases, expected] = [&folders.cases, &folders.expected].map(|folder| resolve(Path::new(folder)));
        let paths = |name: &str| [cases.join(name), expected.join(folders.golden_name(name))];
        let known: HashSet<_> = earlier.cases.iter().flat_map(|case| paths(&case.name)).collect();
        // A solver may be kept among its cases, so a file there that we do not know counts as data only by its ending.
        let endings: HashSet<_> = known.iter().map(|path| path.extension()).collect();
        let is_data = |path: &PathBuf| {
            (path.starts_with(&cases) || path.starts_with(&expected)) && endings.contains(&path.extension())
        };
        let stands = |case: &CaseResult| {
            case.status != Status::Missing && !paths(&case.name).iter().any(|path| self.0.contains(path))
        };
        self.0.iter().all(is_data).then(|| earlier.cases.into_iter().filter(stands).collect())
    }
}

impl Watch {
    /// Notes how things stand before a run.
    pub fn before(&mut self, suite: &Suite, settings: &Path) {
        self.suite = vec![resolve(&suite.cases), resolve(&suite.expected)];
        self.sources = suite.solver.iter().flat_map(|solver| solver.places()).collect();
        self.has_build = suite.solver.as_ref().is_some_and(|solver| solver.build.is_some());
        self.settings = Some(resolve(settings));
        self.reports = suite.outputs.iter().map(|report| resolve(report)).collect();
        self.latest = self.snapshot();
    }

    /// Tells the user's edits during a run from what the build and the solver wrote, which must not start another.
    /// Theirs is a file that is new, is binary and may have been built, or changes in run after run.
    pub fn after(&mut self) {
        let now = self.snapshot();
        for path in now.changes_since(&self.latest) {
            let is_built = self.has_build && files::head(&path).is_ok_and(|head| head.contains(&0));
            let runs = *self.written.entry(path.clone()).and_modify(|runs| *runs += 1).or_insert(1);
            let is_data = self.suite.iter().any(|folder| path.starts_with(folder) && !self.sources.contains(folder));
            if (is_data && runs <= 3) || (runs == 1 && !is_built && self.latest.files.contains_key(&path)) {
                self.pending.insert(path);
            }
        }
        self.latest = now;
    }

    /// `None` is Ctrl-C.
    pub fn wait(&mut self) -> Result<Option<Touched>> {
        catch_interrupts().context("cannot catch Ctrl-C")?;
        let (sender, events) = mpsc::sync_channel(1);
        let wake = move |event: notify::Result<notify::Event>| {
            if !event.is_ok_and(|event| event.kind.is_access()) {
                let _ = sender.try_send(());
            }
        };
        // Without a watcher, or past the system's limit on them, a change is still found within `LONGEST_WAIT`.
        let mut watcher = notify::recommended_watcher(wake.clone()).ok();
        for folder in &self.latest.folders {
            let _ = watcher.as_mut().map(|watcher| watcher.watch(folder, RecursiveMode::NonRecursive));
        }
        let mut is_stirring = true;
        let mut next_listing = Instant::now() + LONGEST_WAIT;
        while !is_interrupted() {
            let was_stirring = std::mem::replace(&mut is_stirring, events.recv_timeout(QUIET).is_ok());
            if (is_stirring || !was_stirring) && Instant::now() < next_listing {
                continue;
            }
            let (started, now) = (Instant::now(), self.snapshot());
            for path in now.changes_since(&self.latest) {
                self.written.remove(&path);
                self.pending.insert(path);
            }
            (self.latest, next_listing) = (now, started + LONGEST_WAIT.max(50 * started.elapsed()));
            self.pending.retain(|path| !is_our_log(path));
            if !self.pending.is_empty() {
                return Ok(Some(Touched(std::mem::take(&mut self.pending))));
            }
        }
        Ok(None)
    }

    fn snapshot(&self) -> Snapshot {
        let mut snapshot = Snapshot::default();
        let is_wanted = |path: &Path| {
            let name = path.file_name().unwrap_or_default().to_string_lossy();
            !is_backup(&name) && !NEVER_SOURCES.contains(&&*name) && !self.reports.iter().any(|report| report == path)
        };
        let roots = self.suite.iter().map(|root| (root, true));
        for (root, follows_links) in roots.chain(self.sources.iter().chain(&self.settings).map(|root| (root, false))) {
            snapshot.folders.extend(root.parent().filter(|_| !root.is_dir()).map(Path::to_owned));
            // Cargo and others mark a folder of their own products with this file.
            let walker = WalkDir::new(root).follow_links(follows_links).into_iter().filter_entry(|entry| {
                let is_cache = || entry.file_type().is_dir() && entry.path().join("CACHEDIR.TAG").exists();
                let is_walked = || !follows_links && self.suite.iter().any(|folder| folder == entry.path());
                entry.depth() == 0 || (is_wanted(entry.path()) && !is_cache() && !is_walked())
            });
            for entry in walker.flatten() {
                if entry.file_type().is_dir() {
                    snapshot.folders.push(entry.path().into());
                } else if let Ok(found) = entry.path().metadata() {
                    snapshot.files.insert(entry.path().into(), (found.modified().ok(), found.len()));
                }
            }
        }
        snapshot
    }
}

fn is_our_log(path: &Path) -> bool {
    let mut end = Vec::new();
    let read = files::open_regular(path).and_then(|(mut file, length)| {
        file.seek(SeekFrom::Start(length.saturating_sub(256)))?;
        file.read_to_end(&mut end)
    });
    read.is_ok() && String::from_utf8_lossy(&end).contains(WAITING)
}

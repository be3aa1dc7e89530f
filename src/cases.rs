//! Finding cases: walking, names, globs and shards.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use globset::{GlobBuilder, GlobSet};
use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use crate::files;

/// A run's output is held in memory, and a flat trace takes up to 290 bytes a cell.
pub const MAX_GRADED_CELLS: usize = 250_000;

/// Endings of files that may sit among the cases: notes, settings and golden files.
const NOT_CASES: [&str; 3] = [".md", ".toml", ".golden"];
/// Those of editors' backups, and of the files that Windows leaves in folders.
const BACKUPS: [&str; 8] = ["~", ".bak", ".orig", ".swp", ".swo", ".save", "thumbs.db", "desktop.ini"];

/// Something under a folder that could not be listed or named.
pub struct Trouble {
    /// As a case's name would be.
    pub name: String,
    pub message: String,
}

/// The files under a folder, by name: the relative path with `/`.
#[derive(Default)]
pub struct Listing {
    pub names: Vec<String>,
    pub troubles: Vec<Trouble>,
    /// Set if some cases have their golden file beside them.
    pub answers: Option<Answers>,
}

/// The layout of judges and of most courses: `1.out` or `1.ans` beside `1.in`.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Answers {
    /// The ending that most have, and that a new one gets.
    ending: String,
    /// The cases whose answer has the other.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    others: BTreeMap<String, String>,
}

impl Answers {
    /// Where there are both, `.ans` is the answer and `.out` is some program's output.
    const ENDINGS: [&str; 2] = [".ans", ".out"];

    /// Leaves only the cases among `names`, which are in order.
    fn take_from(names: &mut Vec<String>) -> Option<Self> {
        let ending_of = |case: &str| {
            let stem = case.strip_suffix(".in")?;
            Self::ENDINGS.into_iter().find(|ending| names.binary_search(&[stem, ending].concat()).is_ok())
        };
        let pairs: Vec<_> = names.iter().filter_map(|name| Some((name.clone(), ending_of(name)?))).collect();
        let uses = |ending: &&str| pairs.iter().filter(|(_, own)| own == ending).count();
        let ending = Self::ENDINGS.into_iter().max_by_key(uses).filter(|_| !pairs.is_empty())?;
        let folder_of = |name: &str| name.rsplit_once('/').map_or("", |(folder, _)| folder).to_owned();
        let paired: HashSet<_> = pairs.iter().map(|(case, _)| folder_of(case)).collect();
        // Such a folder often holds the script that runs its tests, too.
        let is_other =
            |name: &str| !name.ends_with(".in") && !name.ends_with(".txt") && paired.contains(&folder_of(name));
        names.retain(|name| !Self::is_one(name) && !is_other(name));
        let others = pairs.into_iter().filter(|&(_, own)| own != ending).map(|(case, own)| (case, own.into()));
        Some(Self { ending: ending.into(), others: others.collect() })
    }

    /// Whether this very folder, and not one below it, holds a case with its answer.
    pub fn are_in(folder: &Path) -> bool {
        let entries = Path::new(".").join(folder).read_dir().into_iter().flatten().flatten();
        let mut names: Vec<_> = entries.filter_map(|entry| entry.file_name().into_string().ok()).collect();
        names.sort_unstable();
        Self::take_from(&mut names).is_some()
    }

    pub fn is_one(name: &str) -> bool {
        Self::ENDINGS.iter().any(|ending| name.ends_with(ending))
    }

    /// The name that an answer's case has among `cases`, which are in order, or else would have.
    pub fn case_of(answer: &str, cases: &[String]) -> Option<String> {
        let stem = Self::ENDINGS.iter().find_map(|ending| answer.strip_suffix(ending))?.to_owned();
        Some(if cases.binary_search(&stem).is_ok() { stem } else { stem + ".in" })
    }
}

/// A case's golden file, within the golden folder or, with `beside`, the case folder.
pub fn golden_name(beside: Option<&Answers>, case: &str) -> String {
    match beside {
        None => [case, ".golden"].concat(),
        Some(Answers { ending, others }) => {
            [case.strip_suffix(".in").unwrap_or(case), others.get(case).unwrap_or(ending)].concat()
        }
    }
}

/// The ending for a new case in this folder.
pub fn new_ending(folder: &Path) -> &'static str {
    if folder.ancestors().take(2).any(Answers::are_in) { "in" } else { "txt" }
}

/// Lists the cases under `folder`, in name order, leaving out this run's own `outputs`.
pub fn find(folder: &Path, outputs: &[PathBuf]) -> Result<Listing> {
    let shown = files::show(folder);
    let metadata = fs::metadata(folder).with_context(|| format!("cannot open the case folder {shown}"))?;
    ensure!(metadata.is_dir(), "the case folder {shown} is not a folder");
    let root = files::resolve(folder);
    let own: Vec<_> =
        outputs.iter().filter_map(|path| Some(files::show(files::resolve(path).strip_prefix(&root).ok()?))).collect();
    let mut listing = walk(folder, true, is_case_name);
    listing.answers = Answers::take_from(&mut listing.names);
    let is_own = |name: &str| own.iter().any(|output| is_within(name, output));
    listing.names.retain(|name| !is_own(name));
    listing.troubles.retain(|trouble| !is_own(&trouble.name));
    Ok(listing)
}

pub fn is_case_name(name: &str) -> bool {
    let file = name.rsplit('/').next().unwrap_or(name);
    !is_backup(file) && !has_ending(file, &NOT_CASES)
}

/// Whether a file is hidden, or was left by an editor or the system.
pub fn is_backup(file: &str) -> bool {
    let is_autosave = file.starts_with('#') && file.ends_with('#');
    file.starts_with('.') || is_autosave || has_ending(file, &BACKUPS)
}

fn has_ending(file: &str, endings: &[&str]) -> bool {
    let end = |length| file.len().checked_sub(length).map(|at| &file.as_bytes()[at..]);
    endings.iter().any(|ending| end(ending.len()).is_some_and(|end| end.eq_ignore_ascii_case(ending.as_bytes())))
}

/// Lists the files whose names are `wanted`, outside hidden folders.
pub fn walk(folder: &Path, follow_links: bool, wanted: impl Fn(&str) -> bool) -> Listing {
    let mut listing = Listing::default();
    let walker = WalkDir::new(folder).follow_links(follow_links).min_depth(1).into_iter();
    for entry in walker.filter_entry(|entry| !(entry.file_type().is_dir() && entry.is_hidden())) {
        let (name, cause) = match &entry {
            Ok(entry) if entry.file_type().is_dir() => continue,
            Ok(entry) => {
                let path = entry.relative_path();
                let name = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
                if !wanted(&name) {
                    continue;
                } else if path.to_str().is_none() {
                    (name, "its name is not UTF-8; rename it".into())
                } else if entry.file_type().is_file() || entry.file_type().is_symlink() {
                    listing.names.push(name);
                    continue;
                } else {
                    (name, "not a regular file".into())
                }
            }
            Err(error) => {
                let path = error.path().unwrap_or(folder);
                let name = files::show(path.strip_prefix(folder).unwrap_or(path));
                let hidden = name != "." && name.split('/').any(|part| part.starts_with('.'));
                if hidden || !(path.is_dir() || wanted(&name)) {
                    continue;
                }
                (name, cause_of(error, path))
            }
        };
        let message = format!("cannot read {}: {cause}", files::show(&folder.join(&name)));
        listing.troubles.push(Trouble { name, message });
    }
    listing.names.sort_unstable();
    listing
}

fn cause_of(error: &walkdir::Error, path: &Path) -> String {
    match error.io_error() {
        None => "it links back to a folder above it, which makes a loop".into(),
        Some(cause) if cause.kind() == ErrorKind::NotFound && path.is_symlink() => {
            "it is a link to something that does not exist".into()
        }
        Some(cause) => cause.to_string(),
    }
}

/// A warning for each two names that differ only in letter case.
pub fn clashes<'a>(names: impl IntoIterator<Item = &'a String>) -> Vec<String> {
    let mut seen = HashMap::new();
    let clash = |name: &'a String| {
        let other = seen.insert(name.to_lowercase(), name)?;
        Some(format!(
            "the cases {other} and {name} differ only in letter case, so one is lost in a checkout on macOS or Windows"
        ))
    };
    names.into_iter().filter_map(clash).collect()
}

/// Writes a new file, or says that there is one already.
pub fn create(path: &Path, contents: &[u8]) -> io::Result<bool> {
    path.parent().map(fs::create_dir_all).transpose()?;
    match File::create_new(path) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Ok(false),
        file => file?.write_all(contents).inspect_err(|_| drop(fs::remove_file(path))).map(|()| true),
    }
}

/// Whether `name` is `scope` or lies under it. The scope `.` holds everything.
pub fn is_within(name: &str, scope: &str) -> bool {
    scope == "." || name.strip_prefix(scope).is_some_and(|rest| rest.is_empty() || rest.starts_with('/'))
}

/// Globs over case names. One without a `/` is tried on the file's name at any depth.
#[derive(Clone, Default)]
pub struct Globs(GlobSet);

impl Globs {
    pub fn new(patterns: &[String]) -> Result<Self> {
        let mut set = GlobSet::builder();
        for pattern in patterns {
            let anywhere = if pattern.contains('/') { "" } else { "**/" };
            let pattern = pattern.trim_end_matches('/');
            // A glob that names a folder takes all that is in it.
            for below in ["", "/**"] {
                let glob = GlobBuilder::new(&format!("{anywhere}{pattern}{below}")).literal_separator(true).build();
                set.add(glob.map_err(|error| anyhow::anyhow!("bad glob `{pattern}`: {}", error.kind()))?);
            }
        }
        Ok(Self(set.build()?))
    }

    pub fn matches(&self, name: &str) -> bool {
        self.0.is_match(name)
    }
}

/// Part `index` of `count`, counted from 1.
#[derive(Clone, Copy, Debug)]
pub struct Shard {
    pub index: usize,
    pub count: usize,
}

impl Shard {
    /// Deals items out in turn, so that neighbours, which tend to be alike in size, are spread.
    pub fn share<T>(self, items: Vec<T>) -> Vec<T> {
        items.into_iter().skip(self.index - 1).step_by(self.count).collect()
    }
}

impl FromStr for Shard {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let numbers = text.split_once('/').and_then(|(index, count)| Some((index.parse().ok()?, count.parse().ok()?)));
        match numbers {
            Some((index, count)) if (1..=count).contains(&index) => Ok(Self { index, count }),
            _ => Err("expected I/N with I from 1 to N, such as 2/4"),
        }
    }
}

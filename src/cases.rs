//! Finding cases: walking, names, selection and shards.

use std::collections::HashMap;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::str::FromStr;

use anyhow::{Context, Result, ensure};
use globset::{GlobBuilder, GlobSet};
use walkdir::WalkDir;

use crate::files;

/// A run's output is held in memory, and a flat trace takes up to 290 bytes a cell.
pub const MAX_GRADED_CELLS: usize = 250_000;

/// Endings of files that may sit among the cases: notes, settings, golden files, editors' backups
/// and the files that Windows leaves in folders.
const NOT_CASES: [&str; 11] =
    [".md", ".toml", ".golden", "~", ".bak", ".orig", ".swp", ".swo", ".save", "thumbs.db", "desktop.ini"];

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
}

/// Lists the cases under `folder`, in name order, leaving out this run's own `outputs`.
pub fn find(folder: &Path, outputs: &[PathBuf]) -> Result<Listing> {
    let shown = files::show(folder);
    let metadata = fs::metadata(folder).with_context(|| format!("cannot open the case folder {shown}"))?;
    ensure!(metadata.is_dir(), "the case folder {shown} is not a folder");
    let root = files::resolve(folder);
    let own: Vec<_> =
        outputs.iter().filter_map(|path| Some(files::show(files::resolve(path).strip_prefix(&root).ok()?))).collect();
    Ok(walk(folder, true, |name| is_case_name(name) && !own.iter().any(|output| is_within(name, output))))
}

pub fn is_case_name(name: &str) -> bool {
    let file = name.rsplit('/').next().unwrap_or(name).as_bytes();
    let ends_with = |ending: &str| {
        file.len().checked_sub(ending.len()).is_some_and(|at| file[at..].eq_ignore_ascii_case(ending.as_bytes()))
    };
    let is_autosave = file.starts_with(b"#") && file.ends_with(b"#");
    !(file.starts_with(b".") || is_autosave || NOT_CASES.into_iter().any(ends_with))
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

/// Which cases a run is about.
#[derive(Default)]
pub struct Selection {
    /// Names of files or folders. None means all.
    pub scopes: Vec<String>,
    pub filter: Globs,
}

impl Selection {
    pub fn holds(&self, name: &str) -> bool {
        (self.scopes.is_empty() || self.scopes.iter().any(|scope| is_within(name, scope)))
            && (self.filter.0.is_empty() || self.filter.matches(name))
    }

    /// Whether trouble at `name`, which may be a folder, could hide a selected case.
    pub fn touches(&self, name: &str) -> bool {
        self.scopes.is_empty() || self.scopes.iter().any(|scope| is_within(name, scope) || is_within(scope, name))
    }

    pub fn unmatched_scope(&self, names: &[String]) -> Option<&String> {
        self.scopes.iter().find(|scope| !names.iter().any(|name| is_within(name, scope)))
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

//! Expands `*` and `?` in a path, which no shell on Windows does, and none does in settings.
//!
//! The `glob` crate would panic on a name that is not UTF-8, or pass over that student.

use std::path::{Component, Path, PathBuf};

use globset::GlobBuilder;

/// A path that exists, or that matches nothing, stands for itself.
pub fn expand(pattern: &Path) -> Vec<PathBuf> {
    if pattern.exists() {
        return vec![pattern.into()];
    }
    let mut found = vec![PathBuf::new()];
    for component in pattern.components() {
        let wild = component.as_os_str().to_str().filter(|name| name.contains(['*', '?']));
        found = match wild.filter(|_| matches!(component, Component::Normal(_))) {
            Some(name) => found.iter().flat_map(|folder| matches(folder, name)).collect(),
            None => found.iter().map(|folder| folder.join(component)).collect(),
        };
    }
    found.retain(|path| path.exists());
    found.sort_unstable();
    if found.is_empty() { vec![pattern.into()] } else { found }
}

/// As in a shell, a wildcard passes over hidden files. Brackets and braces are part of a name.
fn matches(folder: &Path, pattern: &str) -> Vec<PathBuf> {
    let escape = |c: char| if "*?".contains(c) { c.into() } else { globset::escape(&c.to_string()) };
    let glob =
        GlobBuilder::new(&pattern.chars().map(escape).collect::<String>()).case_insensitive(cfg!(windows)).build();
    let (Ok(glob), Ok(entries)) = (glob, Path::new(".").join(folder).read_dir()) else { return Vec::new() };
    let (glob, names) = (glob.compile_matcher(), entries.flatten().map(|entry| entry.file_name()));
    let shown = names.filter(|name| pattern.starts_with('.') || !name.as_encoded_bytes().starts_with(b"."));
    shown.filter(|name| glob.is_match(name)).map(|name| folder.join(name)).collect()
}

//! The files that a program may open for its input.

use std::collections::BTreeSet;
use std::path::Path;

use crate::build::unpack::FileKind;
use crate::code::{Source, strings};
use crate::pattern::pattern;
use crate::source::decode;

const MAX_FILES: usize = 10;

/// The relative names of data files that the sources mention.
pub fn mentioned_files(sources: &[Source]) -> Vec<String> {
    // Where a backslash is no separator, it is simply part of the name that the program opens.
    let relative = pattern!(r"^(?:\.\.?[/\\])?(?:[\w-]+[/\\])*[^/\\]+$");
    let name = |text: &str| {
        let is_data = relative.is_match(text) && text.rsplit(['/', '\\']).next().is_some_and(is_data_file);
        let name = is_data.then(|| text.strip_prefix("./").unwrap_or(text));
        name_in_absolute_path(text).or(name).filter(|name| !name.is_empty()).map(String::from)
    };
    let names: BTreeSet<_> = sources.iter().flat_map(strings).filter_map(|(_, text)| name(&text)).collect();
    names.into_iter().take(MAX_FILES).collect()
}

/// The name and the text of each file under `root` that is small, and neither code nor a report.
pub fn handed_in_files(root: &Path) -> Vec<(String, String)> {
    const MAX_BYTES: u64 = 32 << 10;
    const MAX_LOOKED_AT: usize = 50;
    let read = |entry: walkdir::DirEntry| {
        let name = entry.relative_path().to_str()?.to_owned();
        let is_data = matches!(FileKind::of(&name), FileKind::Text | FileKind::Other);
        (is_data && entry.file_type().is_file() && entry.metadata().ok()?.len() <= MAX_BYTES).then_some(())?;
        Some((name, decode(&std::fs::read(entry.path()).ok()?).into_owned()))
    };
    walkdir::WalkDir::new(root).sort_by_file_name().into_iter().flatten().filter_map(read).take(MAX_LOOKED_AT).collect()
}

/// The data file at the end of a path on the student's own computer. It is empty for a folder.
pub fn name_in_absolute_path(text: &str) -> Option<&str> {
    let is_absolute = pattern!(r"^(?:[A-Za-z]:[/\\]|/(?:Users|home)/)").is_match(text);
    let is_plain = pattern!(r"^(?:\w[\w ()-]*(?:\.(?i:txt|dat|in|maze|map|csv))?)?$");
    text.rsplit(['/', '\\']).next().filter(|name| is_absolute && (is_data_file(name) || is_plain.is_match(name)))
}

fn is_data_file(name: &str) -> bool {
    pattern!(r"^[\w-]+\.(?i:txt|dat|in|maze|map)$").is_match(name)
}

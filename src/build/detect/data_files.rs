//! The files that a program may open for its input.

use std::collections::BTreeSet;

use crate::code::{Source, strings};
use crate::pattern::pattern;

const MAX_FILES: usize = 10;

/// The relative names of data files that the sources mention.
pub fn mentioned_files(sources: &[Source]) -> Vec<String> {
    // Where a backslash is no separator, it is simply part of the name that the program opens.
    let relative = pattern!(r"^(?:\.\.?[/\\])?(?:[\w-]+[/\\])*[^/\\]+$");
    let name = |text: &str| {
        let name = name_in_absolute_path(text).unwrap_or(text);
        let is_data = relative.is_match(name) && name.rsplit(['/', '\\']).next().is_some_and(is_data_file);
        is_data.then(|| name.strip_prefix("./").unwrap_or(name).to_owned())
    };
    let names: BTreeSet<_> = sources.iter().flat_map(strings).filter_map(|(_, text)| name(&text)).collect();
    names.into_iter().take(MAX_FILES).collect()
}

/// The data file at the end of a path on the student's own computer.
pub fn name_in_absolute_path(text: &str) -> Option<&str> {
    let is_absolute = pattern!(r"^(?:[A-Za-z]:[/\\]|/(?:Users|home)/)").is_match(text);
    text.rsplit(['/', '\\']).next().filter(|name| is_absolute && is_data_file(name))
}

fn is_data_file(name: &str) -> bool {
    pattern!(r"^[\w-]+\.(?i:txt|dat|in|maze|map)$").is_match(name)
}

//! Finds the files in which a program looks for its maze, beyond those whose names give them away.

use crate::code::strings;
use crate::maze::{Handout, Maze};
use crate::pattern::pattern;
use crate::process::Recording;
use crate::record::Program;

const MAX_FILES: usize = 10;

/// The files that it handed in and that hold a maze, whatever they are called.
pub fn samples(program: &Program, handout: Handout) -> Vec<String> {
    let is_maze = |text: &str| {
        let mut versions = [handout, Handout::original(handout.kind)].into_iter();
        versions
            .any(|version| Maze::parse_under(&version.into(), text).is_ok_and(|(maze, _)| maze.kind() == handout.kind))
    };
    program
        .data_files()
        .iter()
        .filter(|(_, text)| is_maze(text))
        .map(|(name, _)| name.clone())
        .take(MAX_FILES)
        .collect()
}

/// The files that it tried to open and did not find, as its errors say or, failing that, its source.
pub fn missing<'a>(program: &Program, recordings: impl Iterator<Item = &'a Recording>) -> Vec<String> {
    let not_found = pattern!(r"No such file or directory: '([^']+)'|(?:FileNotFound|NoSuchFile)Exception: (\S+)");
    let errors = recordings.flat_map(|recording| [&recording.stderr, &recording.stdout]);
    let named = errors.filter_map(|text| Some(not_found.captures(text)?.extract::<1>().1[0].to_owned()));
    let opens = pattern!(r"(?:open|stream\s*\w*|File\w*|Paths?(?:\.\w+)?)\s*[({]\s*$");
    let opened = program.sources().iter().flat_map(|source| {
        let before = |at: usize| &source.text()[source.text().floor_char_boundary(at.saturating_sub(60))..at];
        strings(source)
            .filter(move |(span, _)| opens.is_match(before(span.start).trim_end_matches(['"', '\''])))
            .map(|(_, text)| text)
    });
    let is_handed_in = |name: &String| program.data_files().iter().any(|(own, _)| own == name);
    let is_within = pattern!(r"^(?:\./)?\w[\w.-]*(?:/\w[\w.-]*)*$");
    let mut names: Vec<_> =
        named.chain(opened).filter(|name| is_within.is_match(name) && !is_handed_in(name)).collect();
    names.retain(|name| {
        !program.input_files().contains(name) && program.sources().iter().all(|source| source.path != *name)
    });
    names.sort_unstable();
    names.dedup();
    names.truncate(MAX_FILES);
    names
}

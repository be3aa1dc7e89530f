//! Object files that a course hands out in place of source.

use std::fs;
use std::path::Path;

use walkdir::WalkDir;

use super::repair::Repair;
use crate::build::detect::is_object;
use crate::code::{Language, Source};
use crate::files::show;
use crate::pattern::pattern;

pub fn repairs(log: &str, sources: &[Source], root: &Path) -> Vec<Repair> {
    let with = |note: String, words: &[&str]| Repair {
        arguments: words.iter().map(|&word| word.into()).collect(),
        ..Repair::editing(note, [])
    };
    let is_old = pattern!(r"recompile with -fPI[CE]").is_match(log);
    let mut repairs =
        Vec::from_iter(is_old.then(|| with("linked at a fixed address, as older compilers do".into(), &["-no-pie"])));
    // As GNU's linker and Apple's name them, without any class or arguments.
    let missing = pattern!(r#"(?:undefined reference to [`']|  "_?)(?:\w+::)*(\w+)"#).captures_iter(log);
    let missing: Vec<_> = missing.map(|found| found[1].to_owned()).collect();
    let files = WalkDir::new(root).sort_by_file_name().into_iter().flatten().take_while(|_| !missing.is_empty());
    for file in files.filter(|file| file.file_type().is_file() && is_object(file.path())) {
        // What is left from building the student's own source may be out of date.
        let is_leftover = sources.iter().any(|source| {
            source.language != Language::Header && file.path().file_stem().is_some_and(|stem| stem == source.stem())
        });
        let names = |bytes: Vec<u8>| missing.iter().any(|name| memchr::memmem::find(&bytes, name.as_bytes()).is_some());
        if !is_leftover && fs::read(file.path()).is_ok_and(names) {
            let name = show(file.relative_path());
            repairs.push(with(format!("linked with {name}"), &[&format!("./{name}"), "-lm"]));
        }
    }
    repairs
}

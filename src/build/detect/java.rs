//! The classes and commands of a Java program.

use std::collections::BTreeSet;

use super::plan::{BUILT, Invocation, Plan, argument};
use super::roles::is_aside;
use crate::build::tools::Tool;
use crate::code::{Language, Source, java};

/// These start a short-lived JVM sooner, and keep it from writing outside its folder.
const QUICK: [&str; 3] = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];

pub fn plan<'a>(entry: &'a Source, all: &'a [Source], memory_bytes: u64) -> Plan<'a> {
    let files = needed(entry, all);
    let class = java::main(entry).expect("an entry point has one").class;
    let flags = ["-encoding", "UTF-8", "-nowarn", "-proc:none", "-d", BUILT].map(String::from);
    let build = QUICK.iter().map(|flag| format!("-J{flag}")).chain(flags).chain(files.iter().copied().map(argument));
    let heap = format!("-Xmx{}m", ((memory_bytes >> 20) * 3 / 4).max(8));
    Plan {
        build: Invocation::new(Some(Tool::Javac), &[], build),
        run: Invocation::new(Some(Tool::Java), &QUICK, [heap, "-cp".into(), BUILT.into(), class]),
        files,
    }
}

/// Only the classes that the program names, directly or not, so that a broken leftover does no harm.
fn needed<'a>(entry: &'a Source, all: &'a [Source]) -> Vec<&'a Source> {
    let classes = |file: &'a Source| {
        let package = java::package(file);
        java::classes(file).into_iter().map(|class| (package, class)).collect::<Vec<_>>()
    };
    let others = all.iter().filter(|other| other.language == Language::Java && other.path != entry.path);
    let mut spare: Vec<_> = others.map(|file| (file, classes(file))).collect();
    // Of two that hold one class, the file that is named for it can be compiled.
    let is_misnamed = |file| java::public_class(file).is_some_and(|class| class != file.stem());
    spare.sort_by_cached_key(|&(file, _)| (is_misnamed(file), is_aside(file), entry.distance_to(file)));
    let (mut files, mut taken) = (vec![entry], BTreeSet::from_iter(classes(entry)));
    let mut next = 0;
    while let Some(&user) = files.get(next) {
        let (names, home) = (user.names(), java::package(user));
        let can_see = |package: &str| {
            package == home || !package.is_empty() && package.split('.').all(|part| names.contains(part))
        };
        spare.retain(|(file, classes)| {
            let is_needed = classes.iter().any(|&(package, class)| names.contains(class) && can_see(package))
                && !classes.iter().any(|class| taken.contains(class));
            if is_needed {
                files.push(file);
                taken.extend(classes);
            }
            !is_needed
        });
        next += 1;
    }
    files
}

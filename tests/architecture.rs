//! Imports point one way, as `docs/architecture.md` says.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use regex::Regex;

/// Each may import only those after it. Files at the top of `src` come after them all.
const FOLDERS: [&str; 16] = [
    "cli", "report", "suite", "audit", "grade", "course", "mark", "judge", "faulty", "read", "record", "build", "code",
    "process", "results", "maze",
];

type Module = Vec<String>;

/// Each file's text, without its comments and its tests.
fn sources() -> BTreeMap<Module, String> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let noise = Regex::new(r"(?m)^\s*//.*$|(?s)#\[cfg\(test\)\]\s*mod \w+ \{.*").unwrap();
    let files = walkdir::WalkDir::new(&root).into_iter().map(Result::unwrap);
    let source = |file: walkdir::DirEntry| {
        let name = file.relative_path().to_str()?.strip_suffix(".rs")?;
        let module: Module = name.split(['/', '\\']).filter(|&part| part != "mod").map(String::from).collect();
        let is_wanted = !module.iter().any(|part| ["main", "tests"].contains(&part.as_str()));
        is_wanted.then(|| (module, noise.replace_all(&std::fs::read_to_string(file.path()).unwrap(), "").into_owned()))
    };
    files.filter_map(source).collect()
}

/// The files that each file names in a path.
fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let sources = sources();
    let path = Regex::new(r"(?:^|[^\w:])((?:\w+::)+)(\w+|\*|\{[^}]*\})").unwrap();
    let named_by = |(module, text): (&Module, &String)| {
        let resolve = |path: String| {
            let mut at = module.clone();
            for part in path.split("::") {
                match part {
                    "crate" => at.clear(),
                    "super" => drop(at.pop()),
                    _ if sources.contains_key(&[&at[..], &[part.into()]].concat()) => at.push(part.into()),
                    _ => break,
                }
            }
            at
        };
        let paths = path.captures_iter(text).flat_map(|found| {
            let (_, [stem, leaves]) = found.extract();
            leaves
                .trim_matches(['{', '}'])
                .split(',')
                .map(str::trim)
                .filter(|leaf| !leaf.is_empty())
                .map(move |leaf| format!("{stem}{leaf}"))
        });
        (module.clone(), paths.map(resolve).filter(|other| other != module && !other.is_empty()).collect())
    };
    sources.iter().map(named_by).collect()
}

#[test]
fn folders_import_only_those_below_them() {
    let rank = |module: &Module| FOLDERS.iter().position(|&folder| module[0] == folder).unwrap_or(FOLDERS.len());
    let imports = imports();
    assert!(imports[&vec!["cli".to_owned(), "check".to_owned()]].contains(&vec!["suite".to_owned()]));
    let pairs = imports.iter().flat_map(|(module, others)| others.iter().map(move |other| (module, other)));
    let upward: Vec<_> = pairs.filter(|(module, other)| rank(other) < rank(module)).map(spell).collect();
    assert!(upward.is_empty(), "these imports point up:\n{}", upward.join("\n"));
}

#[test]
fn no_two_files_import_each_other() {
    let imports = imports();
    let pairs = imports.iter().flat_map(|(module, others)| others.iter().map(move |other| (module, other)));
    let mutual: Vec<_> =
        pairs.filter(|(module, other)| module < other && imports[*other].contains(*module)).map(spell).collect();
    assert!(mutual.is_empty(), "these import each other:\n{}", mutual.join("\n"));
}

fn spell((module, other): (&Module, &Module)) -> String {
    format!("{} and {}", module.join("/"), other.join("/"))
}

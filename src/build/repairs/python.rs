//! Imports that an editor added, or that only Windows can satisfy. Python meets them only as it runs.

use super::repair::{Repair, replace, skip_pauses};
use crate::code::python::{Import, imports};
use crate::code::{Language, Source};

const WINDOWS_MODULES: [&str; 2] = ["msvcrt", "winsound"];
/// Under its real name, the standard library would take it to mean that this is Windows.
const STAND_IN: &str = "mazegrade_windows";

/// The imports that are always made, and that the program can do without.
fn dispensable<'a>(source: &'a Source, all: &[Source]) -> Vec<Import<'a>> {
    let code = source.syntax().descendants_outside(&["import_statement", "import_from_statement"]);
    let used: std::collections::BTreeSet<_> = code.filter(|it| it.kind() == "identifier").map(|it| it.text()).collect();
    let mut imports = imports(source);
    imports.retain(|import| {
        let is_unused = import.member != Some("*") && !used.contains(import.bound) && !import.module.starts_with('.');
        (is_unused || WINDOWS_MODULES.contains(&import.module))
            && import.statement.ancestors().count() == 1
            && import.own_modules(source, all).is_empty()
    });
    imports
}

fn each_dispensable(sources: &[Source]) -> impl Iterator<Item = (&Source, Vec<Import<'_>>)> {
    let files = sources.iter().filter(|source| source.language == Language::Python);
    files.map(|source| (source, dispensable(source, sources)))
}

/// A script that prints those of them that fail, a line each.
pub fn trial_of_imports(sources: &[Source]) -> Option<String> {
    let tries = each_dispensable(sources).flat_map(|(_, imports)| imports).map(|import| {
        let code = import.spelled(import.module);
        format!("try: {code}\nexcept Exception: print('{code}')\n")
    });
    Some(tries.collect::<String>()).filter(|script| !script.is_empty())
}

pub fn repairs(sources: &[Source], failed: &str) -> Vec<Repair> {
    let mut repairs = Vec::new();
    for (source, mut broken) in each_dispensable(sources) {
        broken.retain(|import| failed.lines().any(|line| line == import.spelled(import.module)));
        let mend =
            |import: &Import| match broken.iter().any(|it| it.spelled(it.module) == import.spelled(import.module)) {
                true if WINDOWS_MODULES.contains(&import.module) => import.spelled(STAND_IN),
                true => "pass".into(),
                false => import.spelled(import.module),
            };
        let all = imports(source);
        for import in &broken {
            let together = all.iter().filter(|other| other.statement.span() == import.statement.span());
            let edit = replace(source, import.statement, &together.map(mend).collect::<Vec<_>>().join("; "));
            if WINDOWS_MODULES.contains(&import.module) {
                let note = format!("supplied the Windows module {}", import.module);
                // Python looks beside the entry point, or where it is run if that is run as a module.
                let places = ["", sources[0].folder()].map(|folder| format!("./{folder}/{STAND_IN}.py"));
                let files = places.map(|name| (name, include_str!("supplies/windows.py").into())).into();
                repairs.push(Repair { files, ..Repair::editing(note, skip_pauses(source, "pass").chain([edit])) });
            } else {
                let note = format!("{}: left out the unused `{}`", source.path, import.spelled(import.module));
                repairs.push(Repair::editing(note, [edit]));
            }
        }
    }
    repairs
}

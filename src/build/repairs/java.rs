//! Imports that an IDE added, or that only an IDE or an old Java could satisfy.

use super::repair::{Repair, replace};
use crate::code::java::{Import, imports};
use crate::code::{Language, Source, Syntax};

const PAIR: &str = "javafx.util.Pair";

pub fn repairs(log: &str, sources: &[Source]) -> Vec<Repair> {
    // Windows has the other separator.
    let log = log.replace('\\', "/");
    let mut repairs = Vec::new();
    for source in sources.iter().filter(|source| source.language == Language::Java) {
        let is_refused =
            |import: &Import| log.contains(&format!("{}:{}: error", source.path, import.declaration.lines()[0]));
        repairs.extend(imports(source).filter(is_refused).filter_map(|import| repair(source, &import, &log)));
    }
    repairs
}

fn repair(source: &Source, import: &Import, log: &str) -> Option<Repair> {
    let code = source.syntax().descendants_outside(&["import_declaration"]);
    let (mut annotations, mut uses) = (Vec::new(), 0);
    for node in code {
        if node.is(&["marker_annotation", "annotation"]) && Some(node.text_of("name")) == import.name {
            annotations.push(node);
        }
        uses += usize::from(node.is(&["identifier", "type_identifier"]) && Some(node.text()) == import.name);
    }
    // Several imports may share the line, and javac names the package or the class that it misses.
    let mut packages = import.path.match_indices('.').map(|(at, _)| &import.path[..at]).chain([import.path]);
    let is_missed = |class| log.lines().any(|line| line.ends_with(&format!(" {class}")) && line.contains("symbol:"));
    let is_blamed =
        packages.any(|package| log.contains(&format!("package {package} "))) || import.name.is_some_and(is_missed);
    if !is_blamed || uses > annotations.len() {
        return (is_blamed && import.path == PAIR).then(pair);
    } else if PAIR.strip_suffix(".Pair") == Some(import.path) && source.names().contains("Pair") {
        return Some(pair());
    }
    let what = if annotations.is_empty() { "the unused import of" } else { "the annotation" };
    let edits = annotations.into_iter().chain([import.declaration]).map(|node: Syntax| replace(source, node, ""));
    Some(Repair::editing(format!("{}: left out {what} {}", source.path, import.path), edits))
}

fn pair() -> Repair {
    Repair::editing(format!("supplied {PAIR}"), []).supplying("", "Pair.java", include_str!("supplies/Pair.java"))
}

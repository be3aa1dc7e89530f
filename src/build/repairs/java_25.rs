//! What Java 25 lets a beginner leave out, for an older JDK: the class, the imports, and all of `main` but its name.

use super::repair::{Repair, replace};
use crate::code::{Edit, Language, Source, Syntax, java};
use crate::pattern::pattern;

pub const VERSION: u32 = 25;

/// As much of the module `java.base` as a student's program uses.
const BASE_IMPORTS: &str = "import java.io.*; import java.math.*; import java.nio.charset.*; import java.nio.file.*; \
    import java.text.*; import java.time.*; import java.util.*; import java.util.concurrent.*; \
    import java.util.concurrent.atomic.*; import java.util.function.*; import java.util.regex.*; import java.util.stream.*;";

/// The first of `sources` is the entry point.
pub fn repairs(sources: &[Source]) -> Vec<Repair> {
    let files: Vec<_> = sources.iter().filter(|source| source.language == Language::Java).collect();
    // In this order, since both may add to the very end.
    let entry = files.first().into_iter().flat_map(|&entry| [mend_main(entry), wrap_in_class(entry)]);
    entry.chain(files.iter().copied().map(spell_out_module)).chain([supply_io(&files)]).flatten().collect()
}

fn insert(source: &Source, at: usize, text: String) -> Edit {
    Edit::new(source, at..at, text)
}

fn wrap_in_class(source: &Source) -> Option<Repair> {
    java::is_compact(source).then_some(())?;
    let imports = pattern!(r"(?m)^\s*import\s[^;]*;").find_iter(source.text());
    let (start, end) = (imports.last().map_or(0, |last| last.end()), source.text().len());
    let opening = format!("{BASE_IMPORTS} final class {} {{ ", source.stem());
    let note = format!("{}: supplied the class and the imports that Java {VERSION} implies", source.path);
    Some(Repair::editing(note, [insert(source, start, opening), insert(source, end, "\n}\n".into())]))
}

fn mend_main(source: &Source) -> Option<Repair> {
    let main = java::main(source)?;
    let method = main.method.filter(|&method| !(main.is_classic && java::has_modifier(method, "public")))?;
    let class = main.class.rsplit(['.', '$']).next()?;
    let owner = if java::has_modifier(method, "static") { class.into() } else { format!("new {class}()") };
    // One with arguments must make way for ours.
    let has_arguments = !method.field("parameters")?.children().is_empty();
    let call = if has_arguments { "mazegradeMain(all)" } else { "main()" };
    let calls = source.syntax().all(&["method_invocation"]).filter(|call| call.text_of("name") == "main");
    let names = calls.chain([method]).filter_map(|it| it.field("name")).filter(|_| has_arguments);
    let ours = format!(" public static void main(String[] all) throws Throwable {{ {owner}.{call}; }}");
    let edits =
        names.map(|name| replace(source, name, "mazegradeMain")).chain([insert(source, method.span().end, ours)]);
    Some(Repair::editing(format!("{}: started its `main` as Java {VERSION} would", source.path), edits))
}

fn spell_out_module(source: &Source) -> Option<Repair> {
    let import = pattern!(r"(?m)^[ \t]*import +module +java\.base *;").find(source.text())?;
    let note = format!("{}: spelled out `import module java.base`", source.path);
    Some(Repair::editing(note, [Edit::new(source, import.range(), BASE_IMPORTS)]))
}

fn supply_io(files: &[&Source]) -> Option<Repair> {
    // Some courses have long had a class of this name.
    let is_own = |source: &&Source| {
        java::declares_type(source, "IO")
            || java::imports(source).any(|import| import.name == Some("IO") && import.path != "java.lang.IO")
    };
    (files.iter().any(|source| source.text().contains("IO.")) && !files.iter().any(is_own)).then_some(())?;
    let edits = files.iter().flat_map(|&source| {
        let is_it = |name: &Syntax| match name.kind() {
            "identifier" => {
                name.text() == "IO"
                    && pattern!(r"^\s*(?:\.|::)\s*(?:print|readln)").is_match(&source.text()[name.span().end..])
            }
            _ => name.text() == "java.lang.IO",
        };
        let names = source.syntax().all(&["identifier", "scoped_identifier", "field_access"]).filter(is_it);
        names.map(|name| replace(source, name, "mazegradesupplied.IO")).collect::<Vec<_>>()
    });
    let repair = Some(Repair::editing("supplied java.lang.IO".into(), edits)).filter(|it| !it.edits.is_empty())?;
    Some(repair.supplying("", "IO.java", include_str!("supplies/IO.java")))
}

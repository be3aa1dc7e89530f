//! Code that counts on a console, where we give it a pipe.

use super::repair::{Repair, replace};
use crate::code::{Edit, Language, Source, Syntax, java};
use crate::pattern::pattern;

const CONSOLE: &str = "mazegradesupplied.Console";

pub fn repairs(sources: &[Source]) -> impl Iterator<Item = Repair> {
    java_console(sources).into_iter().chain(flushed_input(sources))
}

/// `System.console()` is null unless both streams are a terminal.
fn java_console(sources: &[Source]) -> Option<Repair> {
    let files = || sources.iter().filter(|source| source.language == Language::Java);
    let calls = |source| {
        let is_it = |call: &Syntax| call.text_of("name") == "console" && call.text_of("object").ends_with("System");
        Source::syntax(source).all(&["method_invocation"]).filter(is_it)
    };
    // A program that only compares it with null can do without.
    let is_used = |call: Syntax| call.ancestors().next().is_some_and(|parent| parent.kind() != "binary_expression");
    files().filter(|source| source.text().contains("console")).flat_map(calls).any(is_used).then_some(())?;
    let has_own = files().any(|source| java::declares_type(source, "Console"));
    let edits = files().flat_map(|source| {
        let is_it = move |name: &Syntax| name.text() == "java.io.Console" || name.text() == "Console" && !has_own;
        let types = source.syntax().all(&["scoped_type_identifier", "type_identifier"]).filter(is_it);
        let calls = calls(source).map(|call| replace(source, call, &format!("{CONSOLE}.ONLY")));
        types.map(|name| replace(source, name, CONSOLE)).chain(calls)
    });
    let repair = Repair::editing("supplied a console for System.console()".into(), edits);
    Some(repair.supplying("", "Console.java", include_str!("supplies/Console.java")))
}

/// On Windows these drop the rest of the line that was typed. Here they do nothing.
fn flushed_input(sources: &[Source]) -> Option<Repair> {
    let flushes = |source: &Source| -> Vec<Edit> {
        let flush = pattern!(r"^(?:std::)?(?:(?:fflush|rewind)\s*\(\s*stdin\s*\)|cin\.sync\s*\(\s*\))\s*;$");
        // Whoever goes on to skip the line's end has seen that it was still there.
        let skip = pattern!(
            r"^\s*(?:(?:\(void\)\s*)?(?:getchar\s*\(|f?getc\s*\(\s*stdin)|(?:std::)?cin\.(?:ignore|get\s*\(\s*\))",
            r"|while\s*\(.*getchar.*'\\n')"
        );
        let statements = source.syntax().all(&["expression_statement"]).filter(|it| flush.is_match(it.text()));
        let statements = statements.filter(|it| !skip.is_match(&source.text()[it.span().end..]));
        statements.map(|it| replace(source, it, "mazegrade_finish_line();")).collect()
    };
    let may_flush = |source: &&Source| ["stdin", "cin.sync"].iter().any(|word| source.text().contains(word));
    let files = sources.iter().filter(|source| source.language.is_native() && !cfg!(windows)).filter(may_flush);
    let note = "flushing standard input drops the end of the line, as on Windows";
    let repair = Some(Repair::editing(note.into(), files.flat_map(flushes))).filter(|it| !it.edits.is_empty())?;
    Some(repair.supplying("-include", "finish-line.h", include_str!("supplies/finish-line.h")))
}

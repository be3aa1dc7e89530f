//! Code that builds, and then goes wrong for certain anywhere but on the student's computer.

use super::console;
use super::native::mend_main;
use super::repair::{Repair, replace};
use crate::build::detect::name_in_absolute_path;
use crate::code::{Edit, Language, Source, Syntax, strings};
use crate::pattern::pattern;

pub fn for_own_computer(sources: &[Source]) -> Vec<Repair> {
    let commands = sources.iter().filter(|_| !cfg!(windows)).flat_map(windows_commands);
    // C takes `void main`, and then exits with whatever was in a register, which would look like a crash.
    let mains = sources.iter().filter(|source| source.language == Language::C).filter_map(mend_main);
    sources.iter().flat_map(absolute_paths).chain(commands).chain(mains).chain(console::repairs(sources)).collect()
}

fn absolute_paths(source: &Source) -> impl Iterator<Item = Repair> {
    strings(source).filter_map(|(span, text)| {
        let (name, what) = match name_in_absolute_path(&text)? {
            "" => ("./", format!("its own folder is used for {text}")),
            name => (name, format!("{name} is opened in its own folder, and not as {text}")),
        };
        Some(Repair::editing(format!("{}: {what}", source.path), [Edit::new(source, span, name)]))
    })
}

/// A shell merely complains of `cls` or `pause`, but to start `cmd` itself throws an exception.
fn windows_commands(source: &Source) -> impl Iterator<Item = Repair> {
    let calls = source.syntax().all(&["object_creation_expression", "method_invocation", "call"]);
    calls.filter_map(|call| {
        let callee = ["type", "name", "function"].into_iter().find_map(|field| call.field(field))?;
        pattern!(r"(?:ProcessBuilder|^exec|^command|^subprocess\.\w+)$").is_match(callee.text()).then_some(())?;
        let command = call.field("arguments")?.all(&["string_literal", "string"]).next().filter(is_windows_command)?;
        let note = format!("{}: the Windows command {} does nothing", source.path, command.text());
        Some(Repair::editing(note, [replace(source, command, "\"true\"")]))
    })
}

fn is_windows_command(string: &Syntax) -> bool {
    pattern!(r#"(?i)^["'](?:cmd(?:\.exe)?|cls|pause)[ "']"#).is_match(string.text())
}

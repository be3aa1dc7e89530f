//! Headers, file names and spellings that other compilers of C and C++ take for granted.

use std::collections::BTreeSet;

use super::repair::{Repair, SUPPLIED, replace, skip_pauses};
use crate::code::native::{self, Include};
use crate::code::{Edit, Language, Source};
use crate::pattern::pattern;

/// Each is a list of sections: a line of `//:` and names, and then what to supply for any of them.
const HEADERS: &str = include_str!("supplies/headers.h");
const NAMES: [&str; 2] = [include_str!("supplies/standard-names.h"), include_str!("supplies/other-names.h")];

pub fn repairs(log: &str, all: &[Source]) -> Vec<Repair> {
    let sources: Vec<_> = all.iter().filter(|source| source.language.is_native()).collect();
    let mut repairs = Vec::new();
    for &source in &sources {
        repairs.extend(native::includes(source).filter_map(|include| mend_include(source, &include, all, log)));
        repairs.extend(mend_main(source).into_iter().chain(mend_exceptions(source)));
    }
    let undeclared = undeclared(log);
    // Old C calls what was never declared, and Windows links it.
    let headers = sections(HEADERS).filter(|(names, _)| names.split(' ').any(|name| undeclared.contains(name)));
    for mut repair in headers.map(|section| stand_in(section, all)) {
        repair.arguments = vec!["-include".into(), repair.files[0].0.clone()];
        repairs.push(repair);
    }
    let is_cpp = sources.iter().any(|source| source.language == Language::Cpp);
    for (number, (names, code)) in NAMES.into_iter().flat_map(sections).enumerate() {
        let is_used = |name: &&str| undeclared.contains(name) && sources.iter().any(|it| it.text().contains(name));
        let Some(name) = names.split(' ').find(is_used) else { continue };
        let (what, code) = match code.trim().strip_prefix("#include <").and_then(|rest| rest.strip_suffix('>')) {
            None => (name.to_owned(), code.to_owned()),
            Some(header) => {
                let header = match (header.strip_suffix(".h"), is_cpp) {
                    (Some(stem), true) => format!("<c{stem}>"),
                    (None, false) => continue,
                    _ => format!("<{header}>"),
                };
                (format!("{header} for {name}"), format!("#include {header}"))
            }
        };
        let file = format!("{SUPPLIED}/{number}.h");
        repairs.push(Repair {
            note: format!("supplied {what}"),
            files: vec![(file.clone(), format!("#pragma once\n{code}\n"))],
            arguments: vec!["-include".into(), file],
            edits: Vec::new(),
        });
    }
    repairs
}

fn sections(table: &str) -> impl Iterator<Item = (&str, &str)> {
    table.split("//: ").skip(1).filter_map(|section| section.split_once('\n')).map(|(names, code)| (names.trim(), code))
}

/// The words that gcc, clang or a linker quotes when it has not heard of something.
fn undeclared(log: &str) -> BTreeSet<&str> {
    let complaint = pattern!(
        r"not (?:been )?declared|undeclared|not a member of|does not name a|incomplete type|no (?:member|template|type) named",
        r"|unknown type name|implicit declaration|undefined (?:reference|template)|referenced from"
    );
    // No header gives a class a member.
    let lines = log.lines().filter(|line| complaint.is_match(line) && !line.contains(" has no member"));
    let lines = lines.filter_map(|line| line.split("did you mean").next());
    let quoted = lines.flat_map(|line| pattern!(r#"[‘'`"][^’'"]+[’'"]"#).find_iter(line));
    let words = quoted.flat_map(|quoted| pattern!(r"\w+").find_iter(quoted.as_str())).map(|word| word.as_str());
    words.flat_map(|word| [word, word.trim_start_matches("basic_")]).collect()
}

fn mend_include(source: &Source, include: &Include, all: &[Source], log: &str) -> Option<Repair> {
    let Include { spelling, name, is_quoted } = *include;
    let is_missed =
        log.contains(&format!(" {name}: No such file")) || log.contains(&format!("'{name}' file not found"));
    let point_at = |target: &str, shown: &str| {
        let note = format!("{}: took {} to mean {shown}", source.path, spelling.text());
        Repair::editing(note, [replace(source, spelling, target)])
    };
    if let Some(own) = include.own_file(source, all).filter(|_| is_quoted || is_missed) {
        let relative = path_from(source, &own.path);
        let is_misspelled = !own.path.ends_with(name.rsplit("./").next()?) || is_missed && spelling.text() != relative;
        return is_misspelled.then(|| point_at(&relative, &own.path));
    }
    let lower = name.to_lowercase().replace('\\', "/");
    let section = sections(HEADERS).find(|(names, _)| names.split(' ').any(|known| known == lower));
    match section.filter(|_| is_missed) {
        Some(section) => {
            let mut repair = Repair { note: format!("supplied a stand-in for {lower}"), ..stand_in(section, all) };
            repair.edits.push(replace(source, spelling, &path_from(source, &repair.files[0].0)));
            Some(repair)
        }
        None => (is_missed && lower != name).then(|| point_at(&format!("<{lower}>"), &format!("<{lower}>"))),
    }
}

/// A file of the scratch copy, as this source must name it to include it.
fn path_from(source: &Source, file: &str) -> String {
    format!("\"{}{file}\"", "../".repeat(source.path.matches('/').count()))
}

fn stand_in((names, code): (&str, &str), all: &[Source]) -> Repair {
    let name = names.split(' ').next().unwrap_or(names);
    let pauses = all.iter().filter(|_| code.contains("getch")).flat_map(|source| skip_pauses(source, "(void)0"));
    let files = vec![(format!("{SUPPLIED}/{name}.stand-in"), format!("#pragma once\n{code}\n"))];
    Repair { files, ..Repair::editing(format!("supplied a stand-in for {name}"), pauses) }
}

/// Visual C++'s `std::exception` takes a message.
fn mend_exceptions(source: &Source) -> Option<Repair> {
    let made =
        source.syntax().all(&["call_expression", "new_expression"]).filter(|it| it.text_of("arguments").len() > 2);
    let types = made.filter_map(|it| it.field("function").or(it.field("type")));
    let types = types.filter(|it| ["exception", "std::exception"].contains(&it.text()));
    let note = format!("{}: took an `exception` with a message to mean `runtime_error`", source.path);
    let repair = Repair::editing(note, types.map(|it| replace(source, it, "std::runtime_error")));
    Some(repair).filter(|repair| !repair.edits.is_empty())
}

/// Visual C++ lets `main` return nothing, and has other names for it.
pub fn mend_main(source: &Source) -> Option<Repair> {
    let main = native::main_function(source)?;
    let name = native::declared(main.field("declarator")?);
    let mut edits = Vec::from_iter((name.text() != "main").then(|| replace(source, name, "main")));
    let void = main.field("type").filter(|returned| returned.text() == "void");
    if let Some(void) = void {
        let returns = main.descendants_outside(&["lambda_expression", "function_definition"]);
        let bare = returns.filter(|node| node.kind() == "return_statement" && node.children().is_empty());
        edits.extend(bare.map(|node| replace(source, node, "return 0;")).chain([Edit::new(
            source,
            void.span(),
            "int",
        )]));
    }
    let was = format!("{}{}", if void.is_some() { "void " } else { "" }, name.text());
    (!edits.is_empty()).then(|| Repair::editing(format!("{}: took `{was}` to mean `int main`", source.path), edits))
}

//! The files and commands of a C or C++ program.

use std::collections::BTreeSet;
use std::path::Path;

use tiny_sort::stable::sort_by_key;

use super::plan::{BUILT, Invocation, Plan, argument};
use super::roles::is_aside;
use crate::build::tools::Tool;
use crate::code::{Language, Source, native};
use crate::pattern::pattern;

/// Compilers differ in the standard that they assume: Apple's takes C++98.
pub const CXX_STANDARD: &str = "-std=gnu++17";

pub fn plan<'a>(entry: &'a Source, all: &'a [Source]) -> Plan<'a> {
    plan_for(Parts::of(Parts::default(), entry, all))
}

pub fn is_object(file: &Path) -> bool {
    file.extension().is_some_and(|ending| ending == "o" || ending == "a")
}

/// For a course whose own object files hold `main`: the program is whatever defines the names in them.
pub fn plan_without_main<'a>(objects: &str, all: &'a [Source]) -> Option<Plan<'a>> {
    // In C++ a name has its length in front, and its types behind.
    let is_named = |file: &&Source| {
        let mut names = native::definitions(file).into_iter().flat_map(|it| it.names);
        names.any(|name| objects.contains(&format!("{name}\0")) || objects.contains(&format!("{}{name}", name.len())))
    };
    let mut units: Vec<_> = all.iter().filter(|file| is_unit(file)).filter(is_named).collect();
    sort_by_key(&mut units, |file| is_aside(file));
    let words = units.iter().flat_map(|file| native::definitions(file)).flat_map(|it| it.names).collect();
    Some(plan_for(Parts::of(Parts { words, ..Parts::default() }, units.first()?, all)))
}

/// Adds files in the working folder to a build of C or C++.
pub fn link_with(build: &mut Invocation, objects: &[String]) {
    if matches!(build.tool, Some(Tool::Cc | Tool::Cxx)) {
        let before_libraries = build.words.len() - 1;
        build.words.splice(before_libraries..before_libraries, objects.iter().map(|name| format!("./{name}")));
    }
}

fn is_unit(file: &Source) -> bool {
    matches!(file.language, Language::C | Language::Cpp) && !native::has_main(file)
}

fn plan_for(Parts { files, included, .. }: Parts) -> Plan {
    let entry = files[0];
    let units: Vec<_> =
        files.iter().copied().filter(|file| file.path == entry.path || !included.contains(&file.path)).collect();
    let mut seen = BTreeSet::new();
    let folders = files.iter().filter(|file| included.contains(&file.path) && seen.insert(file.folder()));
    let folders = folders.map(|file| format!("-iquote./{}", file.folder()));
    let (compiler, standard) = match units.iter().any(|file| file.language == Language::Cpp) {
        true => (Tool::Cxx, CXX_STANDARD),
        false => (Tool::Cc, "-std=gnu11"),
    };
    let program = format!("{BUILT}{}", std::env::consts::EXE_SUFFIX);
    let rest = folders.chain(units.into_iter().map(argument)).chain(["-lm".into()]);
    Plan {
        // Not optimised, as students build it: undefined behaviour then acts as it did for them.
        build: Invocation::new(Some(compiler), &[standard, "-w", "-o", &program], rest),
        run: Invocation::new(None, &[], [format!("./{program}")]),
        files,
    }
}

/// A program's files, gathered as a linker gathers from a library.
#[derive(Default)]
struct Parts<'a> {
    files: Vec<&'a Source>,
    included: BTreeSet<&'a String>,
    /// Every word in them, since macros hide names from the parser.
    words: BTreeSet<&'a str>,
    defined: BTreeSet<String>,
}

impl<'a> Parts<'a> {
    /// A file belongs if it defines something that the others name, and nothing that they define too.
    fn of(mut parts: Self, entry: &'a Source, all: &'a [Source]) -> Self {
        let mut spare: Vec<_> =
            all.iter().filter(|file| is_unit(file)).map(|file| (file, native::definitions(file))).collect();
        spare.sort_by_cached_key(|&(file, _)| (is_aside(file), entry.distance_to(file)));
        parts.add(entry, all);
        while let Some(next) = spare.iter().position(|(file, definitions)| parts.needs(file, definitions)) {
            parts.add(spare.remove(next).0, all);
        }
        parts
    }

    fn needs(&self, file: &Source, definitions: &[native::Definition]) -> bool {
        let is_copy = definitions.iter().flat_map(|it| &it.signature).any(|signature| self.defined.contains(signature));
        let is_named = definitions.iter().flat_map(|it| &it.names).any(|name| self.words.contains(name));
        let cannot_tell = definitions.is_empty() || definitions.iter().any(|it| it.names.is_empty());
        !is_copy && (is_named || cannot_tell && !is_aside(file))
    }

    /// With all that it includes.
    fn add(&mut self, file: &'a Source, all: &'a [Source]) {
        let mut waiting = vec![file];
        while let Some(file) = waiting.pop() {
            if self.files.iter().any(|known| known.path == file.path) {
                continue;
            }
            self.files.push(file);
            self.words.extend(pattern!(r"[\w[^[:ascii:]]]+").find_iter(file.text()).map(|word| word.as_str()));
            self.defined.extend(native::definitions(file).into_iter().filter_map(|it| it.signature));
            for own in native::includes(file).filter_map(|include| include.own_file(file, all)) {
                self.included.insert(&own.path);
                waiting.push(own);
            }
        }
    }
}

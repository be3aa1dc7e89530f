//! Works out a submission's language and entry point, and so how to build and run it.

use std::collections::BTreeSet;
use std::fs;
use std::io;
use std::path::Path;

use walkdir::WalkDir;

use super::tools::Tool;
use crate::files::show;
use crate::pattern::pattern;
use crate::source::decode;

/// Where a detected build puts what it makes, within the scratch copy.
const BUILT: &str = "mazegrade-build";
/// A larger file is data, not source.
const MAX_SOURCE_BYTES: u64 = 4 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Language {
    Java,
    C,
    Cpp,
    Python,
    Header,
}

pub struct Source {
    /// Relative to the submission's root, with `/`.
    path: String,
    language: Language,
    /// The text without its comments.
    code: String,
}

/// A program with its arguments. Without a tool, the first word is a file that the build made.
pub struct Invocation {
    pub tool: Option<Tool>,
    pub words: Vec<String>,
}

pub struct Detected {
    pub build: Invocation,
    pub run: Invocation,
    pub entry: String,
    /// Other files that look just as much like the entry point.
    pub rivals: Vec<String>,
}

/// Reads the source files under `root`. Since this is a scratch copy, it also mends what a download
/// or an editor may have done to them: the encoding, and a Java file's name.
pub fn sources(root: &Path) -> io::Result<Vec<Source>> {
    let is_generated =
        |name: &str| pattern!(r"^(?:\..*|CMakeFiles|cmake-build.*|node_modules|venv|site-packages)$").is_match(name);
    let entries = WalkDir::new(root).min_depth(1).sort_by_file_name().into_iter();
    let entries: Vec<_> =
        entries.filter_entry(|entry| !is_generated(&entry.file_name().to_string_lossy())).flatten().collect();
    let mut sources = Vec::new();
    for entry in entries.iter().filter(|entry| entry.file_type().is_file()) {
        let ending = entry.path().extension().unwrap_or_default().to_string_lossy();
        let language = match ending.to_lowercase().as_str() {
            "java" => Language::Java,
            "c" if ending == "c" => Language::C,
            "c" | "cpp" | "cc" | "cxx" | "c++" => Language::Cpp,
            "h" | "hpp" | "hh" | "hxx" => Language::Header,
            "py" => Language::Python,
            _ => continue,
        };
        if entry.path().metadata()?.len() > MAX_SOURCE_BYTES || entry.path().to_str().is_none() {
            continue;
        }
        let bytes = fs::read(entry.path())?;
        let text = decode(&bytes);
        if text.as_bytes() != bytes {
            fs::write(entry.path(), text.as_bytes())?;
        }
        let comments = pattern!(r#"(?s)("(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])')|//[^\n]*|/\*.*?\*/"#);
        let code = if language == Language::Python {
            text.to_string()
        } else {
            comments.replace_all(&text, "$1 ").into_owned()
        };
        let mut path = entry.relative_path().to_owned();
        if language == Language::Java
            && let Some(class) = top_level_classes(&code).into_iter().find(|class| class.is_public)
        {
            let proper = path.with_file_name(format!("{}.java", class.name));
            if !root.join(&proper).exists() {
                fs::rename(entry.path(), root.join(&proper))?;
                path = proper;
            }
        }
        sources.push(Source { path: show(&path), language, code });
    }
    Ok(sources)
}

/// The names of data files that the sources mention, any of which the program may open for its maze.
pub fn mentioned_files(sources: &[Source]) -> Vec<String> {
    let literal = pattern!(r#"["'](?:\./)?((?:[\w-]+/)*[\w-]+\.(?:txt|dat|in|maze|map))["']"#);
    let names: BTreeSet<_> = sources
        .iter()
        .flat_map(|source| literal.captures_iter(&source.code))
        .map(|found| found[1].to_owned())
        .collect();
    names.into_iter().take(10).collect()
}

pub fn detect(sources: &[Source], memory_bytes: u64) -> Option<Detected> {
    let mut entries: Vec<_> = sources.iter().filter(|source| source.is_entry(sources)).collect();
    entries.sort_by_cached_key(|source| {
        (source.unlikeliness(), source.path.matches('/').count(), usize::MAX - source.code.len())
    });
    let (&entry, others) = entries.split_first()?;
    let rivals =
        others.iter().filter(|other| other.unlikeliness() == entry.unlikeliness()).map(|other| other.path.clone());
    let (build, run) = match entry.language {
        Language::Java => java(entry, sources, memory_bytes),
        Language::Python => {
            let python = |words: &[&str]| Invocation::new(Some(Tool::Python), words, [entry.argument()]);
            (python(&["-m", "py_compile"]), python(&[]))
        }
        _ => native(entry, sources),
    };
    Some(Detected { build, run, entry: entry.path.clone(), rivals: rivals.collect() })
}

impl Invocation {
    fn new(tool: Option<Tool>, first: &[&str], rest: impl IntoIterator<Item = String>) -> Self {
        Self { tool, words: first.iter().map(|&word| word.into()).chain(rest).collect() }
    }
}

impl Source {
    fn file_name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }

    fn stem(&self) -> &str {
        self.file_name().rsplit_once('.').map_or("", |(stem, _)| stem)
    }

    /// The path, in a form that no tool takes for a flag.
    fn argument(&self) -> String {
        if self.path.starts_with(['-', '@']) { format!("./{}", self.path) } else { self.path.clone() }
    }

    fn main_at(&self) -> Option<usize> {
        let main = match self.language {
            Language::Java => pattern!(r"\bvoid\s+main\s*\("),
            Language::C | Language::Cpp => pattern!(r"(?m)(?:^|\b(?:int|void|auto|signed|int32_t)\s+)main\s*\("),
            Language::Python | Language::Header => return None,
        };
        main.find(&self.code).map(|found| found.start())
    }

    fn is_entry(&self, all: &[Self]) -> bool {
        let imports_it = |other: &Self| {
            let imports = pattern!(r"(?m)^\s*(?:import|from)\s.*").find_iter(&other.code);
            let mut words = imports.flat_map(|line| line.as_str().split(|c: char| !c.is_alphanumeric() && c != '_'));
            other.language == Language::Python
                && other.path != self.path
                && !other.is_aside()
                && words.any(|word| word == self.stem())
        };
        match self.language {
            Language::Python => self.stem() != "__init__" && !all.iter().any(imports_it),
            _ => self.main_at().is_some(),
        }
    }

    /// Whether it is a test, a tool or an old copy.
    fn is_aside(&self) -> bool {
        let by_name = pattern!(
            r"(?i:(?:^|[^a-z])(?:tests?|tester|old|backup|copy|draft|setup|gen|generat\w+)(?:[^a-z]|$))|[a-z](?:Test|Generator)|(?:^|/)Test[A-Z]"
        );
        by_name.is_match(&self.path) || self.code.contains("org.junit")
    }

    fn unlikeliness(&self) -> (bool, bool, bool) {
        let starts_itself = self.language != Language::Python
            || self.code.contains("__main__")
            || pattern!(r"(?m)^main\(").is_match(&self.code);
        (self.is_aside(), !starts_itself, !self.stem().eq_ignore_ascii_case("main"))
    }

    fn package(&self) -> &str {
        pattern!(r"(?m)^\s*package\s+([\w.]+)")
            .captures(&self.code)
            .and_then(|found| found.get(1))
            .map_or("", |name| name.as_str())
    }

    /// The entry, then the files that belong with it. Of two with one name, the nearer is taken.
    fn with_companions<'a>(&'a self, all: &'a [Self], belongs: impl Fn(&Self) -> bool) -> Vec<&'a Self> {
        let shared = |other: &Self| other.path.split('/').zip(self.path.split('/')).take_while(|(a, b)| a == b).count();
        let mut files: Vec<_> = all.iter().filter(|other| other.path == self.path || belongs(other)).collect();
        files.sort_by_key(|other| (usize::MAX - shared(other), other.path.len()));
        let mut seen = BTreeSet::new();
        files.retain(|other| seen.insert((other.package(), other.file_name())));
        files
    }
}

fn java(entry: &Source, all: &[Source], memory_bytes: u64) -> (Invocation, Invocation) {
    // Only the classes that the program names, directly or not, so that a broken leftover does no harm.
    let mut spare = entry.with_companions(all, |other| other.language == Language::Java);
    let mut needed = vec![spare.remove(0)];
    let mut next = 0;
    while let Some(&user) = needed.get(next) {
        let own: Vec<_> = needed
            .iter()
            .flat_map(|file| top_level_classes(&file.code).into_iter().map(|class| (file.package(), class.name)))
            .collect();
        let words: BTreeSet<_> = user.code.split(|c: char| !c.is_alphanumeric() && c != '_').collect();
        let is_named = |file: &mut &Source| {
            let classes = top_level_classes(&file.code);
            classes.iter().any(|class| words.contains(class.name))
                && !classes.iter().any(|class| own.contains(&(file.package(), class.name)))
        };
        match spare.iter_mut().position(is_named) {
            Some(named) => needed.push(spare.remove(named)),
            None => next += 1,
        }
    }
    let classes = top_level_classes(&entry.code);
    let class = classes.iter().rfind(|class| Some(class.at) < entry.main_at()).map_or(entry.stem(), |class| class.name);
    let class = if entry.package().is_empty() { class.into() } else { format!("{}.{class}", entry.package()) };
    // These start a short-lived JVM sooner, and keep it from writing outside its folder.
    let quick = ["-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData"];
    let build = ["-encoding", "UTF-8", "-nowarn", "-proc:none", "-d", BUILT].map(String::from);
    let build =
        quick.map(|flag| format!("-J{flag}")).into_iter().chain(build).chain(needed.iter().map(|file| file.argument()));
    let heap = format!("-Xmx{}m", ((memory_bytes >> 20) * 3 / 4).max(8));
    (
        Invocation::new(Some(Tool::Javac), &[], build),
        Invocation::new(Some(Tool::Java), &quick, [heap, "-cp".into(), BUILT.into(), class]),
    )
}

fn native(entry: &Source, all: &[Source]) -> (Invocation, Invocation) {
    let includes =
        all.iter().flat_map(|source| pattern!(r#"#\s*include\s*"(?:[^"]*/)?([^"/]+)"\s"#).captures_iter(&source.code));
    let included: BTreeSet<_> = includes.map(|found| found[1].to_owned()).collect();
    let files = entry.with_companions(all, |other| {
        let is_part = other.main_at().is_none()
            && !included.contains(other.file_name())
            && (!other.is_aside() || entry.is_aside());
        matches!(other.language, Language::C | Language::Cpp) && is_part
    });
    let headers = all.iter().filter(|source| source.language == Language::Header);
    let folders: BTreeSet<_> = headers
        .map(|header| format!("-iquote./{}", header.path.rsplit_once('/').map_or("", |(folder, _)| folder)))
        .collect();
    let compiler = if files.iter().any(|file| file.language == Language::Cpp) { Tool::Cxx } else { Tool::Cc };
    let program = format!("{BUILT}{}", std::env::consts::EXE_SUFFIX);
    // Not optimised, as students build it: undefined behaviour then acts as it did for them.
    let rest = folders.into_iter().chain(files.iter().map(|file| file.argument())).chain(["-lm".into()]);
    (
        Invocation::new(Some(compiler), &["-w", "-o", &program], rest),
        Invocation::new(None, &[], [format!("./{program}")]),
    )
}

struct Class<'a> {
    name: &'a str,
    at: usize,
    is_public: bool,
}

fn top_level_classes(code: &str) -> Vec<Class<'_>> {
    let token = pattern!(
        r#""(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])'|[{}]|(\bpublic\s+(?:\w+\s+)*?)?\b(?:class|enum|interface|record)\s+(\w+)"#
    );
    let (mut classes, mut depth) = (Vec::new(), 0);
    for found in token.captures_iter(code) {
        match (&found[0], found.get(2)) {
            ("{", _) => depth += 1,
            ("}", _) => depth -= 1,
            (_, Some(name)) if depth == 0 => {
                classes.push(Class { name: name.as_str(), at: name.start(), is_public: found.get(1).is_some() })
            }
            _ => {}
        }
    }
    classes
}

//! What tools need to read. A folder such as `~/.local`, or a course's own after `python3 -m venv .`, holds much
//! besides its tools, so no installation is opened whole.

use std::fs;
use std::path::{Path, PathBuf};

use super::tools::{Tool, on_path, path_folders};
use crate::files::resolve;
use crate::pattern::pattern;

/// The tools that a submission may use, and the files and folders that the instructor's commands name.
pub struct Reach {
    /// As found, and with links resolved.
    pub tools: Vec<PathBuf>,
    pub named: Vec<PathBuf>,
}

impl Reach {
    pub fn of(commands: &[String]) -> Self {
        let words: Vec<_> = commands.iter().flat_map(|command| shlex::split(command).unwrap_or_default()).collect();
        let words: Vec<_> = words.iter().flat_map(|word| word.split([':', '=', ';']).chain(word.split(' '))).collect();
        let paths = words.iter().map(|word| word.strip_prefix("-I").or(word.strip_prefix("-L")).unwrap_or(word));
        let named: Vec<_> =
            paths.map(PathBuf::from).filter(|path| path.is_absolute() && path.parent().is_some()).collect();
        let by_name = words.iter().filter(|word| !word.contains('/')).filter_map(|word| on_path(word).next());
        let usual = Tool::ALL.into_iter().filter_map(|tool| tool.candidates().next());
        let tools = usual.chain(by_name).chain(named.iter().filter(|path| path.is_file()).cloned());
        Self { tools: tools.flat_map(|tool| [resolve(&tool), tool]).collect(), named }
    }

    /// `work` are the resolved folders that hold the user's own files.
    pub fn paths(&self, work: &[PathBuf]) -> Vec<PathBuf> {
        let folders = path_folders().into_iter().filter(|folder| !holds_any(folder, work));
        let mut paths: Vec<_> = folders.chain(self.tools.iter().flat_map(|tool| needed_by(tool, work))).collect();
        paths.extend_from_slice(&self.named);
        paths.sort_unstable();
        paths.dedup();
        paths
    }
}

fn holds_any(folder: &Path, work: &[PathBuf]) -> bool {
    let folder = resolve(folder);
    work.iter().any(|work| work.starts_with(&folder))
}

/// The folder above a tool's `bin`.
pub fn installation(tool: &Path) -> Option<&Path> {
    tool.parent().filter(|folder| folder.ends_with("bin") || folder.ends_with("shims"))?.parent()
}

/// The tool itself, and the parts of its installation.
pub fn needed_by(tool: &Path, work: &[PathBuf]) -> Vec<PathBuf> {
    let mut needed = vec![tool.to_owned()];
    let Some(top) = installation(tool) else { return needed };
    let entries = |folder: PathBuf| folder.read_dir().into_iter().flatten().flatten();
    let called = |folder: &str, is_wanted: &dyn Fn(&str) -> bool| {
        let wanted = entries(top.join(folder)).filter(|entry| is_wanted(&entry.file_name().to_string_lossy()));
        wanted.map(|entry| entry.path()).collect::<Vec<_>>()
    };
    // A Python environment, and the Python that it was made from.
    let marker = top.join("pyvenv.cfg");
    let settings = fs::read_to_string(&marker).unwrap_or_default();
    let base = settings.lines().find_map(|line| Path::new(line.strip_prefix("home = ")?).parent());
    if !settings.is_empty() || holds_any(top, work) {
        needed.extend(["lib", "lib64"].into_iter().flat_map(|lib| called(lib, &|name| name.starts_with("python"))));
        needed.extend([marker].into_iter().chain(base.map(|base| base.join("lib"))));
        return needed;
    }
    // Those of any Unix tool; of a JDK; of a compiler for one system; of version managers; of Homebrew.
    let part = pattern!(
        r"^(?:bin|lib(?:32|64|exec)?|include|conf|jre|release|\w+(?:-\w+)?-linux-\w+",
        r"|shims|versions?|plugins|installs|pyenv\.d|Cellar|opt)$"
    );
    needed.extend(called("", &|name| part.is_match(name)));
    needed.extend(tool.file_name().map(|name| top.join("share").join(name)));
    needed
}

//! How one program is built and run.

use crate::build::tools::Tool;
use crate::code::Source;

/// Where a detected build puts what it makes, within the scratch copy.
pub const BUILT: &str = "mazegrade-build";

/// A program with its arguments. Without a tool, the first word is a file that the build made.
#[derive(Clone, Hash)]
pub struct Invocation {
    pub tool: Option<Tool>,
    pub words: Vec<String>,
    /// Variables that it needs besides the usual ones.
    pub env: Vec<(String, String)>,
}

impl Invocation {
    pub fn new(tool: Option<Tool>, first: &[&str], rest: impl IntoIterator<Item = String>) -> Self {
        Self { tool, words: first.iter().map(|&word| word.into()).chain(rest).collect(), env: Vec::new() }
    }
}

pub struct Plan<'a> {
    pub build: Invocation,
    pub run: Invocation,
    /// All that is part of the program, its entry point first.
    pub files: Vec<&'a Source>,
}

/// A file's path, in a form that no tool takes for a flag.
pub fn argument(source: &Source) -> String {
    if source.path.starts_with(['-', '@']) { format!("./{}", source.path) } else { source.path.clone() }
}

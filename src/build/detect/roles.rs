//! What a file's name says of it. That only ever ranks files: one that the program needs is kept.

use crate::code::{Language, Source, java};
use crate::pattern::pattern;

/// Whether it looks like a test, a tool or an old copy.
pub fn is_aside(source: &Source) -> bool {
    let by_name = pattern!(
        r"(?i:(?:^|[^a-z])(?:tests?|tester|old|backup|copy|draft|setup|gen|generat\w+|bench\w*)(?:[^a-z]|$))",
        r"|[a-z](?:Test|Generator|Old|Backup|Copy)|(?:^|/)Test[A-Z]|\(\d+\)\."
    );
    let uses_junit = || java::imports(source).any(|import| import.path.starts_with("org.junit"));
    by_name.is_match(&source.path) || source.language == Language::Java && uses_junit()
}

//! Says so when code is for another version of its language than this machine has. That is no mistake of the student's.

use super::tools::Tool;
use crate::code::{Source, python};
use crate::pattern::pattern;

/// For code that might build, and could not run.
pub fn before_building(tool: Tool, sources: &[Source]) -> Option<String> {
    let mut signs = sources.iter().filter_map(|source| Some((source, python::sign_of_version_2(source)?)));
    let (source, sign) = signs.next().filter(|_| tool == Tool::Python)?;
    let (line, code) =
        (sign.lines()[0], if sign.kind() == "print_statement" { "print with no brackets" } else { sign.text() });
    Some(format!("{}:{line}: error: {code} is Python 2; to run it, put `python2` on the PATH\n", source.path))
}

/// For a build that failed with this log.
pub fn after_failure(tool: Tool, log: &str) -> Option<String> {
    let (needs, tool) = match tool {
        Tool::Cxx => {
            let header = pattern!(
                r"error: '?(format|print|expected|mdspan|generator|flat_map|flat_set)(?:: No such|' file not)"
            );
            (format!("<{}> is from C++20 or C++23", &header.captures(log)?[1]), "g++")
        }
        Tool::Cc => {
            let word = pattern!(r"error: .*[‘'](constexpr|nullptr|typeof_unqual|_BitInt)[’']");
            (format!("`{}` is from C23", &word.captures(log)?[1]), "gcc")
        }
        Tool::Javac => {
            let feature = pattern!(
                r"error: (.+?) (?:is a preview feature|are a preview feature|(?:is|are) not supported in -source)"
            );
            (format!("Java {} has no {}", Tool::java_version()?, &feature.captures(log)?[1]), "JDK")
        }
        Tool::Java | Tool::Python | Tool::Python2 => return None,
    };
    Some(format!("error: {needs}; to build it, put a newer {tool} first on the PATH\n"))
}

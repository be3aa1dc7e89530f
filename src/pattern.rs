//! Regular expressions that are compiled on first use.

use regex::Regex;

macro_rules! pattern {
    ($($part:literal),+ $(,)?) => {{
        static COMPILED: std::sync::LazyLock<regex::Regex> =
            std::sync::LazyLock::new(|| $crate::pattern::compile(concat!($($part),+)));
        &*COMPILED
    }};
}
pub(crate) use pattern;

/// Digits, words and their edges are ASCII ones, which compile and match many times faster.
pub fn compile(pattern: &str) -> Regex {
    let ascii = [(r"\b", r"(?-u:\b)"), (r"\d", "[0-9]"), (r"\w", "[[:word:]]"), (r"\W", "[[:^word:]]")];
    let pattern = ascii.iter().fold(pattern.to_owned(), |pattern, (wide, narrow)| pattern.replace(wide, narrow));
    Regex::new(&pattern).expect("a test compiles every pattern")
}

#[cfg(test)]
mod tests {
    /// A pattern on a rare path would otherwise fail first in a user's hands.
    #[test]
    fn every_pattern_in_the_source_compiles() {
        let literal = regex::Regex::new(r##"r#"(.*?)"#|r"([^"]*)""##).unwrap();
        let call = regex::Regex::new(&format!(r"pattern!\((?:\s*(?:{literal}),?)+\s*\)")).unwrap();
        let files =
            walkdir::WalkDir::new("src").into_iter().flatten().filter(|file| !file.path().ends_with("pattern.rs"));
        let source: String = files.filter_map(|file| std::fs::read_to_string(file.path()).ok()).collect();
        let compiled = call.find_iter(&source).map(|call| {
            let parts = literal.captures_iter(call.as_str()).map(|part| part.extract::<1>().1[0]);
            super::compile(&parts.collect::<String>())
        });
        assert_eq!(compiled.count(), source.matches("pattern!(").count());
    }
}

//! Other compilers' ideas of C and C++, which are tried when nothing else is left to supply.

use crate::build::detect::{CXX_STANDARD, Invocation};
use crate::build::tools::Tool;

pub struct Dialect {
    tool: Tool,
    standard: &'static str,
    /// `g++` takes a `.c` file for C++ unless it is told otherwise.
    keeps_c: bool,
    pub note: &'static str,
}

/// gcc and clang each pass over the warnings that they do not know.
const LENIENT: &[&str] = &["-fpermissive", "-fms-extensions", "-Wno-narrowing", "-Wno-return-type"];
const LENIENT_C: &[&str] = &[
    "-fcommon",
    "-fgnu89-inline",
    "-Wno-implicit-function-declaration",
    "-Wno-implicit-int",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
    "-Wno-return-mismatch",
];

const CXX: &[Dialect] = &[
    Dialect::new(Tool::Cxx, CXX_STANDARD, "built with the leniency of other compilers"),
    Dialect::new(Tool::Cxx, "-std=gnu++2a", "built as C++20"),
    Dialect::new(Tool::Cxx, "-std=gnu++2b", "built as C++23"),
    Dialect::new(Tool::Cxx, "-std=gnu++14", "built as C++14"),
    Dialect { keeps_c: true, ..Dialect::new(Tool::Cxx, CXX_STANDARD, "built its C files as C") },
];
const C: &[Dialect] = &[
    Dialect::new(Tool::Cc, "-std=gnu11", "built with the leniency of older compilers"),
    Dialect::new(Tool::Cc, "-std=gnu2x", "built as C23"),
    Dialect::new(Tool::Cxx, "-std=gnu++14", "built as C++, though its files are named as C"),
];

pub fn dialects(command: &Invocation) -> impl Iterator<Item = &'static Dialect> + use<> {
    let has_c = command.words.iter().any(|word| is_c(word));
    let dialects = match command.tool {
        Some(Tool::Cxx) => CXX,
        Some(Tool::Cc) => C,
        _ => &[],
    };
    dialects.iter().filter(move |dialect| (has_c || !dialect.keeps_c) && dialect.tool.locate().is_ok())
}

fn is_c(word: &str) -> bool {
    word.ends_with(".c")
}

impl Dialect {
    const fn new(tool: Tool, standard: &'static str, note: &'static str) -> Self {
        Self { tool, standard, keeps_c: false, note }
    }

    /// Of two standards on a command line, the last counts.
    pub fn of(&self, command: &Invocation) -> Invocation {
        let lenient = if self.tool == Tool::Cc { LENIENT_C } else { LENIENT };
        let words = command.words.iter().flat_map(|word| match self.keeps_c && is_c(word) {
            true => vec!["-xc", word, "-xnone"],
            false => vec![word.as_str()],
        });
        Invocation::new(
            Some(self.tool),
            &[],
            words.chain(lenient.iter().copied()).chain([self.standard]).map(String::from),
        )
    }
}

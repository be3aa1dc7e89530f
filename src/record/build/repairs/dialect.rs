//! Other compilers' ideas of C and C++, which are tried when nothing else is left to supply.

use crate::record::detect::Invocation;
use crate::record::tools::Tool;

pub struct Dialect {
    tool: Tool,
    standard: &'static str,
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
    Dialect { tool: Tool::Cxx, standard: "-std=gnu++17", note: "built with the leniency of other compilers" },
    Dialect { tool: Tool::Cxx, standard: "-std=gnu++2a", note: "built as C++20" },
    Dialect { tool: Tool::Cxx, standard: "-std=gnu++14", note: "built as C++14" },
];
const C: &[Dialect] = &[
    Dialect { tool: Tool::Cc, standard: "-std=gnu11", note: "built with the leniency of older compilers" },
    Dialect { tool: Tool::Cxx, standard: "-std=gnu++14", note: "built as C++, though its files are named as C" },
];

pub fn dialects(compiler: Tool) -> impl Iterator<Item = &'static Dialect> {
    let dialects = match compiler {
        Tool::Cxx => CXX,
        Tool::Cc => C,
        _ => &[],
    };
    dialects.iter().filter(|dialect| dialect.tool.locate().is_ok())
}

impl Dialect {
    /// Of two standards on a command line, the last counts.
    pub fn of(&self, command: &Invocation) -> Invocation {
        let lenient = if self.tool == Tool::Cc { LENIENT_C } else { LENIENT };
        let flags = lenient.iter().chain([&self.standard]).map(|&flag| flag.into());
        Invocation::new(Some(self.tool), &[], command.words.iter().cloned().chain(flags))
    }
}

//! One source file.

use std::collections::BTreeSet;
use std::path::Path;
use std::sync::OnceLock;

use tree_sitter::{Parser, Tree};

use super::syntax::Syntax;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Language {
    Java,
    C,
    Cpp,
    Python,
    /// C or C++ that is compiled only where it is included.
    Header,
}

impl Language {
    pub fn of(path: &Path) -> Option<Self> {
        let ending = path.extension()?.to_str()?;
        Some(match ending.to_lowercase().as_str() {
            "java" => Self::Java,
            "c" if ending == "c" => Self::C,
            "c" | "cpp" | "cc" | "cxx" | "c++" => Self::Cpp,
            "h" | "hpp" | "hh" | "hxx" | "tpp" | "ipp" | "tcc" | "inl" | "inc" | "template" => Self::Header,
            "py" => Self::Python,
            _ => return None,
        })
    }

    pub fn is_native(self) -> bool {
        matches!(self, Self::C | Self::Cpp | Self::Header)
    }
}

#[derive(Clone)]
pub struct Source {
    /// Relative to the folder in which commands run, with `/`.
    pub path: String,
    /// Its path in the unpacked submission, before a Java file was named for its class.
    pub handed_in_as: String,
    pub language: Language,
    text: String,
    tree: OnceLock<Tree>,
}

impl Source {
    pub fn new(path: &str, language: Language, text: String) -> Self {
        Self { path: path.into(), handed_in_as: path.into(), language, text, tree: OnceLock::new() }
    }

    #[cfg(test)]
    pub fn named(path: &str, text: &str) -> Self {
        Self::new(path, Language::of(Path::new(path)).unwrap(), text.into())
    }

    pub fn with_text(&self, text: String) -> Self {
        Self { handed_in_as: self.handed_in_as.clone(), ..Self::new(&self.path, self.language, text) }
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn syntax(&self) -> Syntax<'_> {
        Syntax::root(self.tree.get_or_init(|| self.parse()), &self.text)
    }

    fn parse(&self) -> Tree {
        let by = |grammar: tree_sitter::Language| {
            let mut parser = Parser::new();
            parser.set_language(&grammar).expect("the grammars go with this tree-sitter");
            parser.parse(&self.text, None).expect("nothing cancels the parser")
        };
        match self.language {
            Language::Java => by(tree_sitter_java::LANGUAGE.into()),
            Language::Python => by(tree_sitter_python::LANGUAGE.into()),
            Language::Cpp | Language::Header => by(tree_sitter_cpp::LANGUAGE.into()),
            // Only the grammar of C++ takes old C's functions with no return type.
            Language::C => Some(by(tree_sitter_c::LANGUAGE.into()))
                .filter(|tree| !tree.root_node().has_error())
                .unwrap_or_else(|| by(tree_sitter_cpp::LANGUAGE.into())),
        }
    }

    /// Every name in its code.
    pub fn names(&self) -> BTreeSet<&str> {
        self.syntax().names().map(Syntax::text).collect()
    }

    /// Empty at the top.
    pub fn folder(&self) -> &str {
        self.path.rsplit_once('/').map_or("", |(folder, _)| folder)
    }

    pub fn file_name(&self) -> &str {
        self.path.rsplit('/').next().unwrap_or_default()
    }

    pub fn stem(&self) -> &str {
        self.file_name().rsplit_once('.').map_or("", |(stem, _)| stem)
    }

    /// Sorts the files that share most folders with this one first.
    pub fn distance_to(&self, other: &Self) -> impl Ord + use<> {
        let shared = other.path.split('/').zip(self.path.split('/')).take_while(|(a, b)| a == b).count();
        (std::cmp::Reverse(shared), other.path.len())
    }
}

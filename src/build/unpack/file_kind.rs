//! What a file's name says of it.

use crate::files::DRAFT_PREFIX;

/// What systems and editors leave behind.
const LITTER: [&str; 13] = [
    "__macosx",
    ".ds_store",
    "thumbs.db",
    "desktop.ini",
    ".git",
    ".idea",
    ".vs",
    ".vscode",
    ".gradle",
    ".mypy_cache",
    ".ipynb_checkpoints",
    "__pycache__",
    ".mazegrade-cache",
];
/// Where other people's code is installed. A Python environment of any name keeps its bulk in `site-packages`.
const LIBRARIES: [&str; 5] = ["venv", ".venv", "site-packages", "node_modules", "vcpkg_installed"];

pub fn is_litter(name: &str) -> bool {
    name.starts_with("._") || name.starts_with(DRAFT_PREFIX) || LITTER.iter().any(|one| name.eq_ignore_ascii_case(one))
}

/// Whether a file or folder of this name is no part of the student's own work.
pub fn is_clutter(name: &str) -> bool {
    is_litter(name) || LIBRARIES.iter().any(|library| name.eq_ignore_ascii_case(library))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum FileKind {
    Source,
    Header,
    /// Plain text, such as a maze or notes.
    Text,
    Other,
    Archive,
    /// A report, or a picture for one.
    Document,
}

impl FileKind {
    pub fn of(name: &str) -> Self {
        match name.rsplit_once('.').map_or("", |(_, ending)| ending).to_lowercase().as_str() {
            "java" | "c" | "cpp" | "cc" | "cxx" | "c++" | "py" => Self::Source,
            "h" | "hpp" | "hh" | "hxx" => Self::Header,
            "txt" | "md" | "in" | "out" | "dat" | "maze" | "map" | "golden" | "csv" | "json" | "toml" => Self::Text,
            "zip" | "jar" | "tar" | "gz" | "tgz" | "7z" | "rar" | "bz2" | "xz" | "zst" => Self::Archive,
            "pdf" | "doc" | "docx" | "odt" | "rtf" | "pages" | "pptx" | "xlsx" | "png" | "jpg" | "jpeg" => {
                Self::Document
            }
            _ => Self::Other,
        }
    }

    pub fn is_code(self) -> bool {
        matches!(self, Self::Source | Self::Header)
    }
}

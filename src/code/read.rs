//! Finds the source files in a scratch copy.

use std::fs;
use std::io;
use std::path::Path;

use encoding_rs::{Encoding, WINDOWS_1252};
use tiny_sort::stable::sort_by_key;
use walkdir::WalkDir;

use super::java;
use super::source::{Language, Source};
use crate::files::show;
use crate::pattern::pattern;
use crate::source::decode;

/// A larger file is data, not source.
const MAX_FILE_BYTES: u64 = 4 << 20;
/// A syntax tree is many times the size of its text. Past this, the deepest files are left unread.
const MAX_BYTES: u64 = 8 << 20;

/// Since this is a scratch copy, it also mends what a download or an editor may have done to the
/// files: their encoding, and a Java file's name.
pub fn read(root: &Path) -> io::Result<Vec<Source>> {
    let is_generated =
        |name: &str| pattern!(r"^(?:\..*|CMakeFiles|cmake-build.*|node_modules|venv|site-packages)$").is_match(name);
    let entries = WalkDir::new(root).min_depth(1).sort_by_file_name().into_iter();
    let entries = entries.filter_entry(|entry| !is_generated(&entry.file_name().to_string_lossy()));
    let mut entries: Vec<_> = entries.collect::<Result<_, _>>().map_err(io::Error::other)?;
    sort_by_key(&mut entries, walkdir::DirEntry::depth);
    let (mut sources, mut room) = (Vec::new(), MAX_BYTES);
    for entry in entries.iter().filter(|entry| entry.file_type().is_file()) {
        let Some(language) = Language::of(entry.path()) else { continue };
        let size = entry.path().metadata()?.len();
        if size > room.min(MAX_FILE_BYTES) || entry.relative_path().to_str().is_none() {
            continue;
        }
        room -= size;
        let bytes = fs::read(entry.path())?;
        let text = text_of(&bytes, language);
        if text.as_bytes() != bytes {
            fs::write(entry.path(), &text)?;
        }
        let mut source = Source::new(&show(entry.relative_path()), language, text);
        if let Some(class) = java::public_class(&source) {
            let proper = entry.relative_path().with_file_name(format!("{class}.java"));
            if !root.join(&proper).exists() {
                fs::rename(entry.path(), root.join(&proper))?;
                source.path = show(&proper);
            }
        }
        sources.push(source);
    }
    Ok(sources)
}

/// Text in an old code page keeps its characters apart. To a C compiler it is bytes, which stay what they were.
fn text_of(bytes: &[u8], language: Language) -> String {
    let escaped = |&byte: &u8| if byte.is_ascii() { char::from(byte).into() } else { format!("\\{byte:o}") };
    let text: String = match str::from_utf8(bytes).is_ok() || Encoding::for_bom(bytes).is_some() {
        true => decode(bytes).into(),
        false if language.is_native() => bytes.iter().map(escaped).collect(),
        false => WINDOWS_1252.decode(bytes).0.into(),
    };
    // Old editors end a file with Ctrl-Z.
    text.trim_end_matches('\x1a').into()
}

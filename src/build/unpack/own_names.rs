//! Gives files back the names that their program knows them by.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::file_kind::FileKind;
use crate::pattern::pattern;
use crate::source::decode;

/// A larger file is data, not source.
const MAX_SOURCE_BYTES: u64 = 1 << 20;

pub fn name_of(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().into_owned()
}

pub fn text_of(file: &Path) -> Option<String> {
    let bytes =
        fs::read(Some(file).filter(|file| file.metadata().is_ok_and(|it| it.len() <= MAX_SOURCE_BYTES))?).ok()?;
    Some(decode(&bytes).into_owned()).filter(|text| !text.contains('\0'))
}

/// Renames each file for which `own_name` has a name that is free, and says what it did.
pub fn rename(files: &[PathBuf], own_name: impl Fn(&Path) -> Option<String>) -> io::Result<Vec<String>> {
    let mut notes = Vec::new();
    for file in files {
        if let Some(name) = own_name(file).filter(|name| !file.with_file_name(name).exists()) {
            fs::rename(file, file.with_file_name(&name))?;
            notes.push(format!("renamed: {} to {name}", name_of(file)));
        }
    }
    Ok(notes)
}

/// `maze.py` for `maze.py.txt` or `maze_py.txt`, which were named so to get past a filter on uploads.
pub fn without_disguise(name: &str) -> Option<String> {
    let (_, [stem, ending]) = pattern!(r"^(.+)[._-]([\w+]+)\.\w+$").captures(name)?.extract();
    let own = format!("{stem}.{ending}");
    (FileKind::of(&own).is_code() && !FileKind::of(name).is_code()).then_some(own)
}

/// The name for a file that has lost its ending altogether, if its text is plainly code.
pub fn by_contents(file: &Path) -> Option<String> {
    let name = name_of(file);
    let may_be_code = pattern!(r"(?i)^[^.]+$|\.(?:txt|text|dat|pdf|docx?|zip)$").is_match(&name);
    let text = text_of(Some(file).filter(|_| may_be_code)?)?;
    let ending = if pattern!(r"(?m)^\s*#\s*(?:pragma\s+once|ifndef\s+\w+_H)").is_match(&text) {
        "h"
    } else if pattern!(r#"(?m)^\s*#\s*include\s*[<"]"#).is_match(&text) {
        if pattern!(r"#\s*include\s*<\w+>|\w::\w|\bnamespace\s+\w+\s*;").is_match(&text) { "cpp" } else { "c" }
    } else if pattern!(r"(?m)^\s*(?:(?:public|final|abstract)\s+)*(?:class|interface|enum)\s+\w+[\w\s<>,]*\{")
        .is_match(&text)
    {
        "java"
    } else if pattern!(
        r"(?m)^(?:#!.*python|\s*def \w+\(.*:|import [\w., ]+\r?$|from [\w.]+ import |\s*print\(.*\)\r?$)"
    )
    .is_match(&text)
    {
        "py"
    } else {
        return None;
    };
    Some(name_of(&file.with_extension(ending)))
}

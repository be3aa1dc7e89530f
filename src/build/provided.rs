//! The files that a course gives to every student, such as a header and an object file to link with.

use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::detect::is_object;
use crate::files::show;

#[derive(Default)]
pub struct Objects {
    pub names: Vec<String>,
    /// Their bytes, in which the names that they use stand as text.
    pub contents: String,
}

/// The name that it has in a submission, and its bytes.
pub fn read(file: &Path) -> io::Result<(String, Vec<u8>)> {
    let cannot = |error| io::Error::other(format!("cannot read {}, which is `provided`: {error}", show(file)));
    let bytes = crate::files::open_regular(file).and_then(|_| fs::read(file)).map_err(cannot)?;
    Ok((file.file_name().unwrap_or_default().to_string_lossy().into_owned(), bytes))
}

/// Puts them in a scratch copy, in the place of any that the student handed in.
pub fn copy(files: &[PathBuf], root: &Path) -> io::Result<Objects> {
    let mut objects = Objects::default();
    for file in files {
        let (name, bytes) = read(file)?;
        let _ = fs::remove_dir_all(root.join(&name));
        fs::write(root.join(&name), &bytes)?;
        if is_object(file) {
            objects.contents.push_str(&String::from_utf8_lossy(&bytes));
            objects.names.push(name);
        }
    }
    Ok(objects)
}

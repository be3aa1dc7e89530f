//! A bundle's files, and the zip that holds them.

use std::io::{Cursor, Write};
use std::path::Path;

use anyhow::Result;
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::report::export::Format;

pub struct Packed {
    /// What it is, as in `a kit for students`.
    noun: &'static str,
    zip: Vec<u8>,
    pub warnings: Vec<String>,
}

pub struct Entry {
    name: String,
    bytes: Vec<u8>,
    mode: u32,
}

impl Entry {
    pub fn text(name: impl Into<String>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { name: name.into(), bytes: bytes.into(), mode: 0o644 }
    }

    pub fn program(name: &str, bytes: impl Into<Vec<u8>>) -> Self {
        Self { mode: 0o755, ..Self::text(name, bytes) }
    }
}

impl Packed {
    pub fn new(noun: &'static str, settings: &toml::Table, entries: Vec<Entry>, warnings: Vec<String>) -> Result<Self> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        let options = SimpleFileOptions::default().system(zip::System::Unix);
        // First and not compressed, so that the start of the zip shows what it is.
        zip.start_file("mazegrade.toml", options.compression_method(CompressionMethod::Stored))?;
        write!(zip, "{}\n\n{settings}", Format::bundle_heading(noun))?;
        for Entry { name, bytes, mode } in entries {
            zip.start_file(name, options.unix_permissions(mode))?;
            zip.write_all(&bytes)?;
        }
        Ok(Self { noun, zip: zip.finish()?.into_inner(), warnings })
    }

    pub fn write(&self, path: &Path) -> Result<()> {
        Format::Bundle { noun: self.noun }.replace(path, |out| Ok(out.write_all(&self.zip)?))
    }
}

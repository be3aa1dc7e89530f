//! Saved results: written by `--export-json`, read by `report`.

use std::io::{self, Write};

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};

use crate::results::{FORMAT_VERSION, Results};

pub fn write(out: &mut dyn Write, results: &Results) -> io::Result<()> {
    #[derive(Serialize)]
    struct Saved<'a> {
        version: u32,
        #[serde(flatten)]
        results: &'a Results,
    }
    serde_json::to_writer(&mut *out, &Saved { version: FORMAT_VERSION, results })?;
    writeln!(out)
}

pub fn read(text: &str) -> Result<Results> {
    #[derive(Deserialize)]
    struct Envelope {
        version: u32,
        kind: String,
    }
    const NOT_RESULTS: &str = "not a file of results from --export-json";
    let Envelope { version, kind } = serde_json::from_str(text).context(NOT_RESULTS)?;
    // Each kind is read on its own, since an error inside a tagged enum loses its line and column.
    match (version, kind.as_str()) {
        (FORMAT_VERSION, "check") => serde_json::from_str(text).map(Results::Check).context(NOT_RESULTS),
        (FORMAT_VERSION, "grade") => serde_json::from_str(text).map(Results::Grade).context(NOT_RESULTS),
        _ => bail!(
            "these are `{kind}` results of format version {version}, which this release cannot read; upgrade mazegrade"
        ),
    }
}

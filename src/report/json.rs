//! Saved results: written by `--export-json`, read by `report`.

use std::io::{self, Write};

use anyhow::{Context, Result, bail, ensure};
use serde::{Deserialize, Serialize};

use crate::results::{FORMAT_VERSION, GradeResults, Results};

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
        (FORMAT_VERSION, "grade") => {
            serde_json::from_str(text).context(NOT_RESULTS).and_then(sound).map(Results::Grade)
        }
        _ => bail!(
            "these are `{kind}` results of format version {version}, which this release cannot read; upgrade mazegrade"
        ),
    }
}

/// Marks are worked out again from the rubric, so an edited one must be one that settings could give.
fn sound(results: GradeResults) -> Result<GradeResults> {
    for (index, criterion) in results.rubric.iter().enumerate() {
        let (name, out_of) = (&criterion.name, criterion.out_of);
        ensure!(out_of > 0.0 && out_of <= 1000.0, "the rubric's `{name}` must be worth more than 0 and at most 1000");
        ensure!(results.rubric[..index].iter().all(|other| other.name != *name), "the rubric has `{name}` twice");
    }
    Ok(results)
}

//! Saved results: written by `--export-json`, read by `report`.

use std::collections::BTreeMap;
use std::io::{self, BufReader, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::files::{self, show};
use crate::mark::Saved;
use crate::pattern::pattern;
use crate::results::{FORMAT_VERSION, GradeResults, Graded, Results, Run, migrate};
use crate::source;

const NOT_RESULTS: &str = "not a file of results from --export-json";

/// What made a file of results.
#[derive(Clone, Copy, PartialEq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Command {
    Audit,
    Check,
    Grade,
}

#[derive(Deserialize)]
struct Envelope {
    version: u32,
    kind: String,
}

pub fn write(out: &mut dyn Write, results: &impl Serialize) -> io::Result<()> {
    #[derive(Serialize)]
    struct Versioned<R> {
        version: u32,
        #[serde(flatten)]
        results: R,
    }
    serde_json::to_writer(&mut *out, &Versioned { version: FORMAT_VERSION, results })?;
    writeln!(out)
}

pub fn read(path: &Path) -> Result<Results> {
    read_with(path, parse)
}

fn read_with(path: &Path, parse_grade: fn(&Path) -> Result<GradeResults>) -> Result<Results> {
    let Envelope { version, kind } = envelope(path)?;
    // Each kind is read on its own, since an error inside a tagged enum loses its line and column.
    match (version, kind.parse()) {
        (FORMAT_VERSION, Ok(Command::Check)) => parse(path).map(Results::Check),
        (FORMAT_VERSION, Ok(Command::Grade)) => {
            sound(parse_grade(path)?).map(Results::Grade).with_context(|| show(path))
        }
        (_, Ok(Command::Audit)) => bail!("{}: these are results of `audit`; run that again to see them", show(path)),
        _ => bail!(
            "{}: these are `{kind}` results of format version {version}, which this release cannot read; \
             upgrade mazegrade",
            show(path)
        ),
    }
}

/// The results of `grade` that writing to `path` would replace. Their runs are read only `with_runs`.
pub fn read_replaced(path: &Path, with_runs: bool) -> Result<Option<Saved>> {
    if !path.is_file() {
        return Ok(None);
    }
    match read_with(path, if with_runs { parse } else { parse_outline }) {
        Ok(Results::Grade(results)) => Ok(Some(Saved { file: show(path), results })),
        Ok(Results::Check(_)) => Ok(None),
        Err(error) => {
            // Looked for in the text, so that a file that an edit has broken is still protected.
            let entry = pattern!(r#""entered"\s*:\s*\{\s*"|"comment"\s*:\s*"[^"]|"(?:adjust|verdicts|lapsed)"\s*:"#);
            let bytes = std::fs::read(path).with_context(|| format!("cannot read {}", show(path)))?;
            match entry.is_match(&source::decode(&bytes)) {
                true => Err(error.context(format!("refusing to replace {}, which holds a person's marks", show(path)))),
                false => Ok(None),
            }
        }
    }
}

pub(super) fn command(path: &Path) -> Option<Command> {
    envelope(path).ok()?.kind.parse().ok()
}

/// The beginning of a file that we wrote is enough, even if the rest is damaged.
fn envelope(path: &Path) -> Result<Envelope> {
    let head = source::decode(&files::head(path).with_context(|| format!("cannot read {}", show(path)))?).into_owned();
    match pattern!(r#"^\s*\{\s*"version"\s*:\s*(\d{1,9})\s*,\s*"kind"\s*:\s*"(\w+)""#).captures(&head) {
        Some(found) => Ok(Envelope { version: found[1].parse()?, kind: found[2].into() }),
        None => parse(path),
    }
}

/// As a stream, since the text of a large class takes more memory than its results do.
fn parse<T: DeserializeOwned>(path: &Path) -> Result<T> {
    let (file, _) = files::open_regular(path).with_context(|| format!("cannot read {}", show(path)))?;
    let text = BufReader::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(file));
    serde_json::from_reader(text).with_context(|| format!("{}: {NOT_RESULTS}", show(path)))
}

/// Leaves the runs out as it reads, so that replacing a large class does not take the memory of two.
fn parse_outline(path: &Path) -> Result<GradeResults> {
    #[derive(Deserialize)]
    struct Outline {
        submissions: Vec<Bare>,
        #[serde(flatten)]
        rest: Map<String, Value>,
    }
    #[derive(Deserialize)]
    #[serde(from = "Graded")]
    struct Bare(Graded);
    impl From<Graded> for Bare {
        fn from(graded: Graded) -> Self {
            // Where there is no hash of the code, the verdicts stand for it.
            let verdicts = graded.cases.into_iter().filter(|_| graded.code.is_empty());
            let bare = |run| Run { findings: Vec::new(), credit: BTreeMap::new(), evidence: None, ..run };
            let mut cases: Vec<_> = verdicts.map(bare).collect();
            cases.shrink_to_fit();
            Self(Graded { cases, packs: Vec::new(), smallest: None, ..graded })
        }
    }
    let Outline { submissions, mut rest } = parse(path)?;
    rest.insert("submissions".into(), Value::Array(Vec::new()));
    let rest =
        GradeResults::deserialize(Value::Object(rest)).with_context(|| format!("{}: {NOT_RESULTS}", show(path)))?;
    Ok(GradeResults { submissions: submissions.into_iter().map(|Bare(graded)| graded).collect(), ..rest })
}

/// Marks are worked out again from the rubric, so an edited one must be one that settings could give.
fn sound(mut results: GradeResults) -> Result<GradeResults> {
    for (index, criterion) in results.rubric.iter().enumerate() {
        let (name, out_of) = (&criterion.name, criterion.out_of);
        ensure!(out_of > 0.0 && out_of <= 1000.0, "the rubric's `{name}` must be worth more than 0 and at most 1000");
        ensure!(results.rubric[..index].iter().all(|other| other.name != *name), "the rubric has `{name}` twice");
    }
    migrate(&mut results);
    Ok(results)
}

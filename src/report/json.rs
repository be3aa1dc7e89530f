//! Saved results: an export from `--export-json`, or the class's record.

use std::io::{self, BufReader, Cursor, Read, Write};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};

use crate::course::{Warnings, migrate};
use crate::files::{self, show};
use crate::mark::Saved;
use crate::pattern::pattern;
use crate::results::{FORMAT_VERSION, GradeResults, Graded, Results, Run};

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

/// As `Results::Grade` is written, without giving the results away.
pub fn write_grade(out: &mut dyn Write, results: &GradeResults) -> io::Result<()> {
    #[derive(Serialize)]
    #[serde(tag = "kind", rename_all = "kebab-case")]
    enum Borrowed<'a> {
        Grade(&'a GradeResults),
    }
    write(out, &Borrowed::Grade(results))
}

/// How much of a class's results to hold in memory.
#[derive(Clone, Copy)]
pub enum Detail {
    Whole,
    /// Without findings and evidence, so that a second large class takes little room.
    Outline,
}

/// `warnings` gets what could not be kept of an earlier release's file.
pub fn read(path: &Path, warnings: &mut Warnings) -> Result<Results> {
    read_with(path, Detail::Whole, warnings)
}

/// The class's record, if it has been started. Any results of `grade` will do to start one from.
pub fn read_record(path: &Path, detail: Detail, warnings: &mut Warnings) -> Result<Option<Saved>> {
    if !path.exists() || path.metadata().is_ok_and(|found| found.is_file() && found.len() == 0) {
        return Ok(None);
    }
    match read_with(path, detail, warnings)? {
        Results::Grade(results) => Ok(Some(Saved { file: show(path), results })),
        Results::Check(_) => bail!("{} is from `check`, so it cannot be a class's record", show(path)),
    }
}

fn read_with(path: &Path, detail: Detail, warnings: &mut Warnings) -> Result<Results> {
    let Envelope { version, kind } = envelope(path)?;
    // Each kind is read on its own, since an error inside a tagged enum loses its line and column.
    match (version, kind.parse()) {
        (FORMAT_VERSION, Ok(Command::Check)) => parse(path).map(Results::Check),
        (FORMAT_VERSION, Ok(Command::Grade)) => {
            let mut results = match detail {
                Detail::Whole => parse(path),
                Detail::Outline => parse_outline(path),
            }?;
            require_sound(&results).with_context(|| show(path))?;
            migrate(&mut results, warnings);
            Ok(Results::Grade(results))
        }
        (_, Ok(Command::Audit)) => bail!("{}: these are results of `audit`; run that again to see them", show(path)),
        _ => bail!(
            "{}: these are `{kind}` results of format version {version}, which this release cannot read; \
             upgrade mazegrade",
            show(path)
        ),
    }
}

/// The results of `grade` that writing to `path` would replace.
pub fn read_replaced(path: &Path, detail: Detail, warnings: &mut Warnings) -> Result<Option<Saved>> {
    if !path.is_file() {
        return Ok(None);
    }
    match read_with(path, detail, warnings) {
        Ok(Results::Grade(results)) => Ok(Some(Saved { file: show(path), results })),
        Ok(Results::Check(_)) => Ok(None),
        Err(error) => {
            // Looked for in the text, so that a file that an edit has broken is still protected.
            let entry =
                pattern!(r#""entered"\s*:\s*\{\s*"|"comment"\s*:\s*"[^"]|"(?:adjust|verdicts|lapsed|record)"\s*:"#);
            match entry.is_match(&text_of(open(path)?)) {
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
    let head = text_of(open(path)?.take(files::HEAD_BYTES as u64));
    match pattern!(r#"^\s*\{\s*"version"\s*:\s*(\d{1,9})\s*,\s*"kind"\s*:\s*"(\w+)""#).captures(&head) {
        Some(found) => Ok(Envelope { version: found[1].parse()?, kind: found[2].into() }),
        None => parse(path),
    }
}

/// Its text, inflated if it is gzip's.
fn open(path: &Path) -> Result<Box<dyn Read>> {
    let opened = files::head(path).and_then(|head| Ok((head.starts_with(b"\x1f\x8b"), files::open_regular(path)?.0)));
    let bytes: Box<dyn Read> = match opened.with_context(|| format!("cannot read {}", show(path)))? {
        (true, file) => Box::new(MultiGzDecoder::new(file)),
        (false, file) => Box::new(file),
    };
    Ok(Box::new(DecodeReaderBytesBuilder::new().strip_bom(true).build(bytes)))
}

/// As much of it as can be read.
fn text_of(mut source: impl Read) -> String {
    let mut bytes = Vec::new();
    let _ = source.read_to_end(&mut bytes);
    String::from_utf8_lossy(&bytes).into_owned()
}

/// As a stream, since the text of a large class takes more memory than its results do.
fn parse<T: DeserializeOwned>(path: &Path) -> Result<T> {
    parse_from(open(path)?, path)
}

/// One type of reader for all, since the whole format is compiled again for each.
fn parse_from<T: DeserializeOwned>(text: Box<dyn Read>, path: &Path) -> Result<T> {
    serde_json::from_reader(BufReader::new(text)).with_context(|| format!("{}: {NOT_RESULTS}", show(path)))
}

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
            let cases =
                graded.cases.into_iter().map(|run| Run { findings: Vec::new(), evidence: None, ..run }).collect();
            Self(Graded { cases, packs: Vec::new(), smallest: None, ..graded })
        }
    }
    let Outline { submissions, mut rest } = parse(path)?;
    rest.insert("submissions".into(), Value::Array(Vec::new()));
    // Only the file itself can show where a fault is.
    let rest: GradeResults =
        parse_from(Box::new(Cursor::new(serde_json::to_vec(&rest)?)), path).or_else(|_| parse(path))?;
    Ok(GradeResults { submissions: submissions.into_iter().map(|Bare(graded)| graded).collect(), ..rest })
}

/// Marks are worked out again from the rubric, so an edited one must be one that settings could give.
fn require_sound(results: &GradeResults) -> Result<()> {
    for (index, criterion) in results.rubric.iter().enumerate() {
        let (name, out_of) = (&criterion.name, criterion.out_of);
        ensure!(out_of > 0.0 && out_of <= 1000.0, "the rubric's `{name}` must be worth more than 0 and at most 1000");
        ensure!(results.rubric[..index].iter().all(|other| other.name != *name), "the rubric has `{name}` twice");
    }
    Ok(())
}

//! Writing a report to a file: whole or not at all, and only over an earlier report of its own kind.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use flate2::Compression;
use flate2::write::GzEncoder;

use super::json::{self, Command};
use crate::course::{Names, is_feedback_zip, manual};
use crate::files::{self, Draft, resolve, show};
use crate::pattern::pattern;
use crate::results::{Results, RubricItem};
use crate::source;

#[derive(Clone)]
pub enum Format {
    Json(Command),
    Junit,
    Page,
    Feedback,
    FeedbackZip,
    Gradescope,
    /// A zip for one audience, which must never take the place of the other's.
    Bundle {
        noun: &'static str,
    },
    /// Our own table, or else an upload that has these headings of a roster's.
    Gradebook {
        roster_headings: Option<Vec<String>>,
    },
    /// Only one with nothing entered is of this kind.
    BlankSheet {
        names: Vec<String>,
        rubric: Vec<RubricItem>,
    },
}

impl Format {
    /// The first line of a bundle's first file.
    pub fn bundle_heading(noun: &str) -> String {
        format!("# Settings for mazegrade, in {noun}.")
    }

    fn noun(&self) -> String {
        match self {
            Self::Json(command) => format!("a file of results from `{command}`"),
            Self::Junit => "a JUnit report".into(),
            Self::Page => "one of mazegrade's pages".into(),
            Self::Feedback => "a file of feedback".into(),
            Self::FeedbackZip => "a zip of feedback".into(),
            Self::Gradescope => "a file of results for Gradescope".into(),
            Self::Bundle { noun } => (*noun).into(),
            Self::Gradebook { .. } => "a gradebook like this one".into(),
            Self::BlankSheet { .. } => "this class's blank sheet".into(),
        }
    }

    fn recognises(&self, path: &Path) -> Result<bool> {
        let head = files::head(path)?;
        let (is_whole, head) = (head.len() < files::HEAD_BYTES, source::decode(&head));
        Ok(match self {
            _ if is_whole && head.trim().is_empty() => true,
            Self::Json(Command::Audit) => json::command(path) == Some(Command::Audit),
            // What `check` found costs nothing to find again.
            Self::Json(command) => json::command(path).is_some_and(|old| [*command, Command::Check].contains(&old)),
            Self::Junit => pattern!(r"^\s*(?:<\?xml[^>]*>\s*)?<testsuite").is_match(&head),
            Self::Page => head.starts_with('<') && head.contains("<title>mazegrade "),
            Self::Feedback => head.starts_with("Feedback for "),
            Self::FeedbackZip => is_feedback_zip(path),
            Self::Gradescope => pattern!(r#"^\s*\{\s*"(?:output|score|tests)"\s*:"#).is_match(&head),
            Self::Bundle { noun } => head.starts_with("PK") && head.contains(&Self::bundle_heading(noun)),
            Self::Gradebook { roster_headings } => {
                let has_all =
                    |line: &str| roster_headings.as_ref().is_some_and(|all| all.iter().all(|it| line.contains(it)));
                head.starts_with("name,status,") || head.lines().take(3).any(has_all)
            }
            Self::BlankSheet { names, rubric } => {
                manual::is_blank(&source::decode(&std::fs::read(path)?), &Names::new(names), rubric)
            }
        })
    }

    fn draft(&self, path: &Path) -> Result<Draft> {
        let cannot = || format!("cannot write {}", show(path));
        if let Ok(old) = path.metadata() {
            ensure!(old.is_file(), "{}: it is not a file", cannot());
            ensure!(!old.permissions().readonly(), "refusing to replace {}, which is read-only", show(path));
            let is_own = self.recognises(path).with_context(cannot)?;
            ensure!(is_own, "refusing to replace {}, which is not {}", show(path), self.noun());
        }
        Draft::new(&resolve(path)).with_context(cannot)
    }

    /// Finds a bad path before the work is done.
    pub fn try_path(&self, path: &Path) -> Result<()> {
        self.draft(path).map(drop)
    }

    pub fn replace(&self, path: &Path, render: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
        let draft = self.draft(path)?;
        let written = match self {
            Self::Json(_) if path.extension().is_some_and(|ending| ending == "gz") => {
                compressed(draft.file.as_file(), render)
            }
            _ => buffered(&mut draft.file.as_file(), render),
        };
        let written = written.and_then(|()| {
            // A network's disk may say that it is full only now. The rest can all be made again from these.
            if let Self::Json(Command::Grade) = self {
                draft.file.as_file().sync_all()?;
            }
            Ok(draft.commit()?)
        });
        written.with_context(|| format!("cannot write {}", show(path)))
    }
}

fn buffered(out: &mut dyn Write, render: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let mut out = BufWriter::new(out);
    render(&mut out)?;
    Ok(out.flush()?)
}

fn compressed(file: &File, render: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let mut encoder = GzEncoder::new(file, Compression::default());
    buffered(&mut encoder, render)?;
    Ok(encoder.finish().map(drop)?)
}

fn is_stdout(path: &Path) -> bool {
    path.as_os_str() == "-" || path == Path::new("/dev/stdout")
}

/// Standard output, a device or a pipe, which must be written to and not replaced.
pub fn is_stream(path: &Path) -> bool {
    is_stdout(path) || path.metadata().is_ok_and(|old| !old.is_file() && !old.is_dir())
}

type Render<R> = Box<dyn Fn(&mut dyn Write, &R) -> Result<()>>;

/// A report that was asked for.
pub struct Export<R = Results> {
    pub path: PathBuf,
    format: Format,
    render: Render<R>,
}

impl<R> Export<R> {
    pub fn new(
        path: &Option<PathBuf>,
        format: Format,
        render: impl Fn(&mut dyn Write, &R) -> Result<()> + 'static,
    ) -> Option<Self> {
        Some(Self { path: path.clone()?, format, render: Box::new(render) })
    }

    pub fn is_stdout(&self) -> bool {
        is_stdout(&self.path)
    }

    /// Whether it is the file that keeps what people entered.
    pub fn saves_marks(&self) -> bool {
        matches!(self.format, Format::Json(Command::Grade)) && !self.is_stream()
    }

    pub fn is_stream(&self) -> bool {
        is_stream(&self.path)
    }

    /// Whether it would wipe out what an earlier run said of the submissions that have no result now. Our own
    /// tables carry that over, and a CI service must hear of the failure.
    pub fn loses_earlier_results(&self) -> bool {
        use Format::{BlankSheet, Gradebook, Json, Junit};
        !matches!(self.format, Json(_) | Junit | BlankSheet { .. } | Gradebook { roster_headings: None })
            && !self.is_stream()
            && self.path.metadata().is_ok_and(|old| old.len() > 0)
    }

    pub fn try_path(&self) -> Result<()> {
        if self.is_stream() { Ok(()) } else { self.format.try_path(&self.path) }
    }

    pub fn write(&self, results: &R) -> Result<()> {
        let render = |out: &mut dyn Write| (self.render)(out, results);
        if !self.is_stream() {
            return self.format.replace(&self.path, render);
        }
        let written = match self.is_stdout() {
            true => buffered(&mut io::stdout().lock(), render),
            false => File::create(&self.path).map_err(Into::into).and_then(|mut file| buffered(&mut file, render)),
        };
        written
            .or_else(|error| Ok(files::unless_closed(Err(error.downcast::<io::Error>()?))?))
            .map_err(|error: anyhow::Error| error.context(format!("cannot write {}", show(&self.path))))
    }
}

//! `mazegrade.toml`.

use std::io::Read;
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow};
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::assignment::{self, Flaw};
use super::console::{Color, Console};
use super::grade_settings::{GradeSettings, RubricSettings, Seconds};
use super::values::one_or_many;
use crate::files;
use crate::maze::Assignment;
use crate::report::located;
use crate::source::{self, Line};

pub const FILE_NAME: &str = "mazegrade.toml";

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
pub struct Settings {
    pub cases: Option<PathBuf>,
    pub expected: Option<PathBuf>,
    #[serde(deserialize_with = "one_or_many")]
    pub filter: Vec<String>,
    pub jobs: Option<NonZeroUsize>,
    pub color: Option<Color>,
    #[serde(alias = "deny_orphans")]
    pub deny_orphans: bool,
    /// The user's own solver, for `check` and `update`, and its limits.
    pub run: Option<String>,
    pub build: Option<String>,
    pub timeout: Option<Seconds>,
    pub output: Option<NonZeroU32>,
    pub grade: GradeSettings,
    pub rubric: RubricSettings,
    /// These two tables make the assignment.
    #[serde(rename = "flat")]
    _flat: IgnoredAny,
    #[serde(rename = "layered")]
    _layered: IgnoredAny,
    #[serde(skip)]
    pub assignment: Assignment,
    /// The file that these came from.
    #[serde(skip)]
    pub file: Option<PathBuf>,
}

impl Settings {
    pub fn load(named: Option<&Path>) -> Result<Self> {
        let Some(path) = chosen_file(named) else { return Ok(Self::default()) };
        let text = read_text(path)?;
        let mut settings: Self = toml::from_str(&text).map_err(|error| point_at(path, &text, error.into()))?;
        if let Some((at, message)) = settings.rubric.unknown_key() {
            return Err(point_at(path, &text, Flaw { at, message }));
        }
        settings.assignment = assignment::read(&text).map_err(|flaw| point_at(path, &text, flaw))?;
        let folder = path.parent().unwrap_or(Path::new(""));
        let paths = [&mut settings.cases, &mut settings.expected, &mut settings.grade.cases];
        for path in paths.into_iter().flatten().chain(&mut settings.grade.readable) {
            *path = folder.join(&path);
        }
        // The default case folder is also beside the file.
        settings.cases.get_or_insert_with(|| folder.join("cases"));
        settings.file = Some(path.to_owned());
        Ok(settings)
    }
}

fn chosen_file(named: Option<&Path>) -> Option<&Path> {
    named.or(Some(Path::new(FILE_NAME)).filter(|path| path.symlink_metadata().is_ok()))
}

/// For the commands that need no other setting, and so are not stopped by a fault in another.
pub fn load_assignment(named: Option<&Path>, console: Console) -> Result<Assignment> {
    let Some(path) = chosen_file(named) else { return Ok(Assignment::ORIGINAL) };
    match read_text(path) {
        Ok(text) => assignment::read(&text).map_err(|flaw| point_at(path, &text, flaw)),
        Err(error) => {
            console.warn(format_args!("{error:#}; the original handouts are used"));
            Ok(Assignment::ORIGINAL)
        }
    }
}

/// Reads a whole file that the user named.
pub fn read_bytes(path: &Path) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let read = files::open_regular(path).and_then(|(mut file, _)| file.read_to_end(&mut bytes));
    read.with_context(|| format!("cannot read {}", files::show(path)))?;
    Ok(bytes)
}

pub fn read_text(path: &Path) -> Result<String> {
    Ok(source::decode(&read_bytes(path)?).into_owned())
}

fn point_at(path: &Path, text: &str, Flaw { at, message }: Flaw) -> anyhow::Error {
    let at = text.floor_char_boundary(at);
    let start = text[..at].rfind('\n').map_or(0, |newline| newline + 1);
    let line =
        Line { number: text[..start].matches('\n').count() + 1, text: text[start..].lines().next().unwrap_or("") };
    anyhow!(located(&files::show(path), &line.problem((at - start).min(line.text.len()), message)))
}

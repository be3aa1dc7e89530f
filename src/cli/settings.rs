//! `mazegrade.toml`.

use std::io::Read;
use std::num::{NonZeroU32, NonZeroUsize};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::assignment::{self, Flaw};
use super::console::{Color, Console};
use super::grade_settings::{GradeSettings, Seconds};
use super::rubric_settings::RubricSettings;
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
    pub ignore_trailing_space: bool,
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
        let Some(path) = &chosen_file(named)? else { return Ok(Self::default()) };
        let text = read_text(path)?;
        let mut settings: Self = toml::from_str(&text).map_err(|error| point_at(path, &text, error.into()))?;
        if let Some((at, message)) = settings.rubric.flaw() {
            return Err(point_at(path, &text, Flaw { at, message }));
        }
        settings.assignment = assignment::read(&text).map_err(|flaw| point_at(path, &text, flaw))?;
        let folder = path.parent().unwrap_or(Path::new(""));
        let paths = [&mut settings.cases, &mut settings.expected, &mut settings.grade.cases];
        for path in paths.into_iter().flatten().chain(&mut settings.grade.readable).chain(&mut settings.grade.provided)
        {
            *path = folder.join(&path);
        }
        // The default case folder is also beside the file.
        settings.cases.get_or_insert_with(|| folder.join("cases"));
        settings.file = Some(path.to_owned());
        Ok(settings)
    }
}

/// The settings file in this folder, or else in the closest one above it, as a relative path.
pub fn nearest_file() -> Option<PathBuf> {
    let depth = std::env::current_dir().map_or(1, |here| here.ancestors().count());
    let above = |levels| std::iter::repeat_n("..", levels).chain([FILE_NAME]).collect::<PathBuf>();
    (0..depth).map(above).find(|path| path.symlink_metadata().is_ok())
}

fn chosen_file(named: Option<&Path>) -> Result<Option<PathBuf>> {
    if let Some(named) = named {
        return Ok(Some(named.into()));
    }
    let Some(path) = nearest_file() else { return Ok(None) };
    // Settings run commands, and anybody can leave a file in a folder such as /tmp.
    ensure!(
        path == Path::new(FILE_NAME) || !files::is_a_strangers(&path),
        "{} belongs to another user; if you trust it, name it with --config",
        files::show(&path)
    );
    Ok(Some(path))
}

/// The file that sets `run`, if there is one that can be read.
pub fn file_with_solver(named: Option<&Path>) -> Option<PathBuf> {
    let path = chosen_file(named).ok()??;
    read_text(&path).ok()?.parse::<toml::Table>().ok()?.contains_key("run").then_some(path)
}

/// For the commands that need no other setting, and so are not stopped by a fault in another.
pub fn load_assignment(named: Option<&Path>, console: Console) -> Result<Assignment> {
    let Some(path) = &chosen_file(named)? else { return Ok(Assignment::ORIGINAL) };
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

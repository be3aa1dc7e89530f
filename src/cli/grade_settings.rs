//! The `[grade]` and `[rubric]` tables of `mazegrade.toml`, and values that flags share with them.

use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::path::{Component, Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use serde::Deserialize;
use toml::Spanned;

use super::late_settings::LateSettings;
use super::values::one_or_many;
use crate::build::Options;
use crate::mark;
use crate::process::Script;
use crate::read::output::Phrases;
use crate::report::feedback_format::FeedbackFormat;
use crate::results::{Kind, LateRule, RubricItem};

/// Declares a table with the keys that say how to run a program, which serde cannot flatten into
/// a table that also refuses unknown keys.
macro_rules! table_with_run_keys {
    ($name:ident { $($others:tt)* }) => {
        #[derive(Default, Deserialize)]
        #[serde(default, deny_unknown_fields, rename_all = "kebab-case")]
        pub struct $name {
            build: Option<String>,
            run: Option<String>,
            menu: Option<Script>,
            #[serde(alias = "input_file")]
            input_file: Option<InputFile>,
            timeout: Option<Seconds>,
            memory: Option<NonZeroU32>,
            output: Option<NonZeroU32>,
            strict_build: bool,
            $($others)*
        }

        impl $name {
            pub fn options(&self) -> Options {
                Options {
                    build: self.build.clone(),
                    run: self.run.clone(),
                    menu: self.menu.clone(),
                    input_file: self.input_file.clone().map(String::from),
                    timeout: self.timeout.map(Duration::from),
                    memory_mib: self.memory.map(u32::from),
                    output_mib: self.output.map(u32::from),
                    strict_build: self.strict_build,
                    ..Options::default()
                }
            }
        }
    };
}

table_with_run_keys!(SubmissionSettings {});

table_with_run_keys!(GradeSettings {
    pub kind: Option<Kind>,
    pub cases: Option<PathBuf>,
    #[serde(deserialize_with = "one_or_many")]
    pub hidden: Vec<String>,
    pub readable: Vec<PathBuf>,
    pub unconfined: bool,
    pub phrases: Phrases,
    pub submissions: BTreeMap<String, SubmissionSettings>,
    late: Option<LateSettings>,
    // Each of the rest stands for the flag of its name, on `grade` and `report`.
    pub results: Option<PathBuf>,
    #[serde(deserialize_with = "one_or_many")]
    pub manual: Vec<String>,
    pub roster: Option<PathBuf>,
    pub column: Option<String>,
    pub scale: bool,
    pub teams: Option<PathBuf>,
    pub export_gradebook: Option<PathBuf>,
    pub export_feedback: Option<PathBuf>,
    pub feedback_format: Option<FeedbackFormat>,
    pub export_desk: Option<PathBuf>,
    pub export_json: Option<PathBuf>,
    pub export_junit: Option<PathBuf>,
    pub export_html: Option<PathBuf>,
});

impl GradeSettings {
    pub fn late_rule(&self) -> Option<LateRule> {
        self.late.as_ref().map(|late| late.0)
    }

    pub fn class_options(&self) -> Options {
        self.options()
    }

    pub fn submission_options(&self) -> impl Iterator<Item = (&str, Options)> {
        self.submissions.iter().map(|(name, settings)| (name.as_str(), settings.options()))
    }
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RubricSettings {
    flat: RubricChanges,
    layered: RubricChanges,
}

/// New marks for the handout's criteria. New criteria go under `manual`, so that a typo makes none.
type RubricChanges = BTreeMap<Spanned<String>, Change>;

#[derive(Deserialize)]
#[serde(untagged, expecting = "expected marks: a number from 0 to 1000")]
enum Change {
    Marks(Worth),
    Manual(BTreeMap<String, Worth>),
}

#[derive(Deserialize)]
#[serde(try_from = "f64")]
struct Worth(f64);

impl TryFrom<f64> for Worth {
    type Error = &'static str;

    fn try_from(marks: f64) -> Result<Self, Self::Error> {
        (0.0..=1000.0).contains(&marks).then_some(Self(marks)).ok_or("out of range")
    }
}

impl RubricSettings {
    fn table(&self, kind: Kind) -> &RubricChanges {
        if kind == Kind::Flat { &self.flat } else { &self.layered }
    }

    /// The rubric, if these settings change it.
    pub fn changed(&self, kind: Kind) -> Option<Vec<RubricItem>> {
        let changes = self.table(kind).iter().flat_map(|(name, change)| match change {
            Change::Marks(worth) => vec![(name.get_ref().as_str().into(), worth.0)],
            Change::Manual(added) => added.iter().map(|(name, worth)| (name.as_str().into(), worth.0)).collect(),
        });
        Some(changes.collect::<Vec<_>>())
            .filter(|changes| !changes.is_empty())
            .map(|changes| mark::rubric(kind, &changes))
    }

    /// The byte offset of the first key that names no criterion, and a message about it.
    pub fn unknown_key(&self) -> Option<(usize, String)> {
        [Kind::Flat, Kind::Layered].into_iter().find_map(|kind| {
            let known: Vec<_> =
                mark::rubric(kind, &[]).into_iter().map(|criterion| criterion.name.to_string()).collect();
            let (name, _) = self.table(kind).iter().find(|(name, change)| match change {
                Change::Marks(_) => !known.contains(name.get_ref()),
                Change::Manual(_) => name.get_ref() != "manual",
            })?;
            let (known, kind) = (known.join(", "), kind.name());
            Some((
                name.span().start,
                format!(
                    "unknown criterion `{name}`, expected one of {known}; add a new one under [rubric.{kind}.manual]"
                ),
            ))
        })
    }
}

#[derive(Clone, Copy, Deserialize)]
#[serde(try_from = "f64")]
pub struct Seconds(Duration);

impl TryFrom<f64> for Seconds {
    type Error = &'static str;

    fn try_from(seconds: f64) -> Result<Self, Self::Error> {
        let is_sane = seconds > 0.0 && seconds <= 86_400.0;
        is_sane
            .then(|| Self(Duration::from_secs_f64(seconds)))
            .ok_or("expected a number of seconds above 0, and at most a day")
    }
}

impl FromStr for Seconds {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().unwrap_or(f64::NAN).try_into()
    }
}

impl From<Seconds> for Duration {
    fn from(seconds: Seconds) -> Self {
        seconds.0
    }
}

/// A file's name within a submission.
#[derive(Clone, Deserialize)]
#[serde(try_from = "String")]
pub struct InputFile(String);

impl FromStr for InputFile {
    type Err = &'static str;

    fn from_str(name: &str) -> Result<Self, Self::Err> {
        let path = Path::new(name);
        let stays_inside = path.components().all(|part| matches!(part, Component::Normal(_) | Component::CurDir));
        (stays_inside && path.file_name().is_some())
            .then(|| Self(name.into()))
            .ok_or("expected a file's name within the submission, such as maze.txt")
    }
}

impl TryFrom<String> for InputFile {
    type Error = &'static str;

    fn try_from(name: String) -> Result<Self, Self::Error> {
        name.parse()
    }
}

impl From<InputFile> for String {
    fn from(file: InputFile) -> Self {
        file.0
    }
}

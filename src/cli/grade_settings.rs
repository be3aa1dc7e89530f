//! The `[grade]` table of `mazegrade.toml`, and values that flags share with it.

use std::collections::BTreeMap;
use std::num::NonZeroU32;
use std::path::{Component, Path, PathBuf};
use std::str::FromStr;
use std::time::Duration;

use serde::Deserialize;

use super::late_settings::LateSettings;
use super::values::one_or_many;
use crate::build::Options;
use crate::process::Script;
use crate::read::output::Phrases;
use crate::report::feedback_format::FeedbackFormat;
use crate::results::{Kind, LateRule};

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
    pub seed: u64,
    pub provided: Vec<PathBuf>,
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
        Options { provided: self.provided.clone(), ..self.options() }
    }

    pub fn submission_options(&self) -> impl Iterator<Item = (&str, Options)> {
        self.submissions.iter().map(|(name, settings)| (name.as_str(), settings.options()))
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

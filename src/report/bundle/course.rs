//! The part of a course's cases and settings that travels.

use anyhow::Result;
use toml::{Table, Value};

use super::packed::Entry;
use crate::build::{Options, provided};
use crate::cases::Globs;
use crate::grade::cases::Case;

const CASE_FOLDER: &str = "cases";
const PROVIDED_FOLDER: &str = "provided";

/// The keys of `[grade]` that bear on a mark. Only these travel, since others name students and private files.
const SHARED_KEYS: [&str; 10] =
    ["build", "run", "menu", "input-file", "input_file", "timeout", "memory", "output", "phrases", "strict-build"];

/// Keys that bear on a mark and cannot travel, with the reason.
const LEFT_BEHIND: [(&str, &str); 2] =
    [("readable", "it names folders on this machine"), ("submissions", "it is about single students")];

pub struct Course<'a> {
    /// All of `mazegrade.toml`.
    pub settings: Table,
    /// At least one, all of one kind.
    pub cases: Vec<Case>,
    pub are_built_in: bool,
    /// Of the generated mazes.
    pub seed: u64,
    pub hidden: &'a [String],
    pub options: Options,
}

impl Course<'_> {
    /// The settings and files with which `grade` marks in the same way, on these cases.
    pub(super) fn carry(&self, cases: &[&Case]) -> Result<(Table, Vec<Entry>)> {
        let kind = self.cases[0].maze.kind().name();
        let mut grade = Table::from_iter([("kind".into(), kind.into())]);
        grade.extend((self.seed != 0).then(|| ("seed".into(), self.seed.cast_signed().into())));
        if !self.are_built_in || cases.len() < self.cases.len() {
            grade.insert("cases".into(), CASE_FOLDER.into());
        }
        if cases.iter().any(|case| case.hidden) {
            // A file of several mazes goes as a file for each, which its own name does not match.
            let is_split = |case: &Case| case.hidden && case.name != case.file;
            let matches = |glob: &&String| {
                Globs::new(&[(*glob).clone()]).is_ok_and(|globs| cases.iter().any(|case| globs.matches(&case.name)))
            };
            let split = cases.iter().filter(|case| is_split(case)).map(|case| globset::escape(&case.name));
            grade.insert(
                "hidden".into(),
                Vec::from_iter(self.hidden.iter().filter(matches).cloned().chain(split)).into(),
            );
        }
        grade.extend(SHARED_KEYS.iter().filter_map(|&key| Some((key.into(), self.setting("grade", key)?.clone()))));
        let given = self
            .options
            .provided
            .iter()
            .map(|file| provided::read(file).map(|(name, bytes)| (format!("{PROVIDED_FOLDER}/{name}"), bytes)));
        let given: Vec<_> = given.collect::<Result<_, _>>()?;
        if !given.is_empty() {
            grade.insert("provided".into(), Vec::from_iter(given.iter().map(|(name, _)| name.as_str())).into());
        }

        let mut rubric = self.setting("rubric", kind).cloned();
        if let Some(groups) = rubric.as_mut().and_then(|rubric| rubric.get_mut("groups")?.as_table_mut()) {
            groups.retain(|glob, _| {
                Globs::new(&[glob.into()]).is_ok_and(|globs| cases.iter().any(|case| globs.matches(&case.name)))
            });
        }
        let rubric = rubric.map(|rubric| Table::from_iter([(kind.into(), rubric)]));
        let tables = [
            ("grade", Some(grade.into())),
            (kind, self.settings.get(kind).cloned()),
            ("rubric", rubric.map(Into::into)),
        ];
        let settings = tables.into_iter().filter_map(|(name, table)| Some((name.into(), table?))).collect();
        let files = cases.iter().map(|case| Entry::text(format!("{CASE_FOLDER}/{}", case.name), case.text.clone()));
        Ok((settings, files.chain(given.into_iter().map(|(name, bytes)| Entry::text(name, bytes))).collect()))
    }

    pub(super) fn left_behind(&self) -> Vec<String> {
        let given = LEFT_BEHIND.iter().filter(|(key, _)| self.setting("grade", key).is_some());
        given.map(|(key, why)| format!("the setting `grade.{key}` is left out, since {why}")).collect()
    }

    fn setting(&self, table: &str, key: &str) -> Option<&Value> {
        self.settings.get(table)?.get(key)
    }
}

//! What is the same for every submission of a class.

use std::path::PathBuf;

use anyhow::{Result, ensure};

use super::cases::Case;
use crate::cases::Globs;
use crate::mark::is_never_tested;
use crate::maze::{Criterion, Handout, Kind};
use crate::read::output::Phrases;
use crate::results::{Group, RubricItem};

pub struct Class {
    pub handout: Handout,
    pub cases: Vec<Case>,
    pub lessons: Vec<Case>,
    /// Mazes that we made, which no program can have been fitted to. They count only if they are among `cases`.
    pub generated: Vec<Case>,
    /// Sizes of a dozen cells, to shrink a failure to.
    pub small_sizes: &'static [[usize; 3]],
    /// The criteria that the rubric leaves out.
    pub unasked: Vec<Criterion>,
    pub phrases: Phrases,
    pub shrink: bool,
    /// More that programs may read, and what they must not: the cases, the settings, the results.
    pub readable: Vec<PathBuf>,
    pub secrets: Vec<PathBuf>,
}

impl Class {
    pub fn kind(&self) -> Kind {
        self.handout.kind
    }

    /// Programs are asked only for what this rubric has.
    pub fn ask_for(&mut self, rubric: &[RubricItem]) {
        let judged = self.handout.shown_by_running().iter().map(|(criterion, _)| criterion.clone());
        self.unasked = judged.filter(|criterion| rubric.iter().all(|item| item.name != *criterion)).collect();
    }

    /// A group that matches nothing is a slip of the pen, and would quietly change everyone's marks.
    pub fn require_groups(&self, rubric: &[RubricItem]) -> Result<()> {
        for Group { cases: glob, .. } in rubric.iter().flat_map(|item| &item.groups) {
            let globs = Globs::new(std::slice::from_ref(glob))?;
            ensure!(
                self.cases.iter().any(|case| globs.matches(&case.name)),
                "no case matches `{glob}`, which the rubric gives a share"
            );
        }
        Ok(())
    }

    /// Says what is asked for and tested by no case, since every case then has to count for it.
    pub fn untested_criteria(&self) -> Option<String> {
        let is_untested = |criterion: &&Criterion| {
            let cases = self.cases.iter().map(|case| (case.untested(), case.solvable));
            !self.unasked.contains(criterion) && is_never_tested(cases, criterion)
        };
        let judged = self.handout.shown_by_running().iter().map(|(criterion, _)| criterion);
        let mut names: Vec<_> = judged.filter(is_untested).map(Criterion::to_string).collect();
        let last = names.pop()?;
        let names = if names.is_empty() { last } else { format!("{} or {last}", names.join(", ")) };
        Some(format!(
            "None of your cases tests {names}, so luck can earn those marks. `mazegrade audit --add` would mend that."
        ))
    }
}

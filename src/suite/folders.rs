//! A suite as the user described it, and working through its cases in parallel.

use std::path::PathBuf;
use std::sync::OnceLock;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use indicatif::ProgressBar;

use super::compare::Buffer;
use super::selection::Selection;
use super::solver::Solver;
use crate::maze::{Assignment, Maze, Parsed, ReadError};

/// Mazes past this size go last and one at a time, so that a folder of them needs no more memory than one.
const HUGE_CELLS: usize = 2_000_000;

pub struct Suite {
    pub assignment: Assignment,
    /// Without one of the user's, the transcripts are ours.
    pub solver: Option<Solver>,
    pub cases: PathBuf,
    pub expected: PathBuf,
    /// Whether to use `expected` even if there are answers beside the cases.
    pub insists_on_expected: bool,
    pub ignores_trailing_space: bool,
    pub selection: Selection,
    pub selection_arguments: Vec<String>,
    /// The files that this run writes, which are not cases.
    pub outputs: Vec<PathBuf>,
}

impl Suite {
    /// Reads each case and hands it to `work` with its index, in parallel. The outcomes are in the order of `names`,
    /// and end with the first that `is_last`.
    pub(super) fn each<T: Send + Sync>(
        &self,
        names: &[String],
        progress: &ProgressBar,
        is_last: impl Fn(&T) -> bool + Sync,
        work: impl Fn(usize, Result<Parsed, ReadError>, &mut Buffer) -> T + Sync,
    ) -> Vec<T> {
        let outcomes: Vec<_> = names.iter().map(|_| OnceLock::new()).collect();
        let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(names.len()));
        let work_on = |index: usize, most_cells: usize, buffer: &mut Buffer| {
            let Some(read) = self.read_case(&names[index], most_cells).transpose() else { return };
            let outcome = work(index, read, buffer);
            if is_last(outcomes[index].get_or_init(|| outcome)) {
                end.fetch_min(index + 1, Relaxed);
            }
            progress.inc(1);
        };
        progress.set_length(names.len() as u64);
        // Taking cases in turn keeps every thread busy to the end, and lets an early stop leave no gap.
        rayon::broadcast(|_| {
            let mut buffer = Buffer::new();
            let turns = std::iter::repeat_with(|| next.fetch_add(1, Relaxed));
            turns
                .take_while(|&index| index < end.load(Relaxed))
                .for_each(|index| work_on(index, HUGE_CELLS, &mut buffer));
        });
        let huge = (0..names.len()).filter(|&index| index < end.load(Relaxed) && outcomes[index].get().is_none());
        huge.for_each(|index| work_on(index, usize::MAX, &mut Buffer::new()));
        progress.finish_and_clear();
        outcomes.into_iter().take(end.into_inner()).filter_map(OnceLock::into_inner).collect()
    }

    /// `None` is a case with more than `most_cells`, which is left unread.
    pub(super) fn read_case(&self, name: &str, most_cells: usize) -> Result<Option<Parsed>, ReadError> {
        // The walk has seen that this is a regular file.
        let file = std::fs::File::open(self.cases.join(name))?;
        let length = file.metadata()?.len();
        Maze::read_within(&self.assignment, most_cells, file, Some(length))
    }
}

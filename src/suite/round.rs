//! One round over a suite: each case is solved and compared, and its new transcript can then be read or accepted.

use std::fs;
use std::io::{self, BufWriter, Cursor, Seek, Write};
use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use indicatif::ProgressBar;

use super::compare::{Buffer, Comparison, unless_full};
use super::failure;
use super::folders::Suite;
use super::goldens::MAX_READ_BYTES;
use super::outputs::Outputs;
use super::solver::Solver;
use super::survey::Survey;
use crate::files::Draft;
use crate::maze::{Maze, Mode, Parsed, ReadError};
use crate::process::is_interrupted;
use crate::results::{CaseResult, Status};

pub struct Round<'a> {
    pub suite: &'a Suite,
    pub survey: Survey,
    pub outputs: Outputs,
    /// Whether a new transcript may be accepted, and so must be kept however long it is.
    pub may_accept: bool,
    /// Whether a failure of the solver is a transcript, though the golden file does not yet expect one.
    pub expects_failure: bool,
    pub fails_fast: bool,
    pub builds: bool,
}

impl<'a> Round<'a> {
    pub fn new(suite: &'a Suite, survey: Survey) -> Self {
        let outputs = Outputs::new();
        Self { suite, survey, outputs, may_accept: true, expects_failure: false, fails_fast: false, builds: true }
    }

    /// Gives the results in order, and a message for each file that could not be read.
    pub fn run(&self, names: &[String], progress: &ProgressBar) -> Result<(Vec<CaseResult>, Vec<String>)> {
        let solver = self.suite.solver.as_ref().filter(|_| !names.is_empty());
        let _session = solver.map(|solver| solver.start(self.builds)).transpose()?;
        let is_last = |outcome: &Result<CaseResult>| {
            self.fails_fast && !outcome.as_ref().is_ok_and(|case| case.status == Status::Passed)
        };
        let outcomes =
            self.suite.each(names, progress, is_last, |index, read, buffer| self.try_case(&names[index], read, buffer));
        ensure!(!is_interrupted(), "interrupted");
        let mut errors = Vec::new();
        let note = |outcome: Result<_>| outcome.map_err(|error| errors.push(format!("{error:#}"))).ok();
        Ok((outcomes.into_iter().filter_map(note).collect(), errors))
    }

    fn try_case(&self, name: &str, read: Result<Parsed, ReadError>, buffer: &mut Buffer) -> Result<CaseResult> {
        let (golden, folders) = (self.survey.goldens.path(name), &self.survey.folders);
        let mut result = CaseResult::new(name, Status::Passed);
        let maze = match read {
            Ok((maze, warning)) => {
                result.warning = warning.map(Box::new);
                Some(maze)
            }
            Err(ReadError::Invalid(_)) if self.may_fail(&golden) => None,
            Err(ReadError::Invalid(problem)) => {
                return Ok(CaseResult { status: Status::Invalid, error: Some(Box::new(problem)), ..result });
            }
            Err(ReadError::Io(error)) => {
                return Err(anyhow!(error).context(format!("cannot read {}", folders.case_path(name))));
            }
        };
        let (labels, unreadable) = (|| self.labels(name), || format!("cannot read {}", folders.golden_path(name)));
        let mut comparison =
            Comparison::open(&golden, buffer, &labels, self.suite.ignores_trailing_space).with_context(unreadable)?;
        // A transcript with no golden file may have to be matched with an orphan.
        let mut room = if self.may_accept || comparison.is_none() { usize::MAX } else { MAX_READ_BYTES + 1 };
        let mut feed = |write: &dyn Fn(&mut dyn Write) -> io::Result<()>| {
            comparison.as_mut().map_or(Ok(()), |comparison| comparison.feed(write)).with_context(unreadable)
        };
        let (mut output, unkept) =
            (tempfile::spooled_tempfile(MAX_READ_BYTES + 1), || format!("cannot keep the output for {name}"));
        match (&self.suite.solver, &maze) {
            (None, Some(maze)) => feed(&|out| maze.write_transcript(Mode::Optimal, out))?,
            // Our solver refuses the maze too, as its golden file expects.
            (None, None) => return Ok(result),
            (Some(solver), _) => self.run_solver(solver, &mut result, maze.is_some(), |bytes| {
                let kept = &bytes[..bytes.len().min(room)];
                room -= kept.len();
                output.write_all(kept).with_context(unkept)?;
                feed(&|out| out.write_all(bytes))
            })?,
        }
        result.status = match comparison {
            _ if result.crash.is_some() => Status::Failed,
            None => Status::Missing,
            Some(comparison) => {
                result.diff = comparison.finish().with_context(unreadable)?;
                if result.diff.is_some() { Status::Failed } else { Status::Passed }
            }
        };
        if self.suite.solver.is_some() && result.is_new() {
            output.rewind().and_then(|()| self.outputs.keep(name, output)).with_context(unkept)?;
        }
        Ok(result)
    }

    /// Gives `take` the transcript, which for an expected failure ends with the exit code.
    fn run_solver(
        &self,
        solver: &Solver,
        result: &mut CaseResult,
        is_valid: bool,
        mut take: impl FnMut(&[u8]) -> Result<()>,
    ) -> Result<()> {
        let mut last = b'\n';
        let ended = solver.solve(&self.suite.cases.join(&result.name), |bytes| {
            last = bytes.last().copied().unwrap_or(last);
            take(bytes)
        })?;
        match ended.code.filter(|&code| failure::is_the_solvers_own(code)) {
            Some(0) if is_valid => {}
            Some(code) if self.may_fail(&self.survey.goldens.path(&result.name)) => {
                take(format!("{}{}", if last == b'\n' { "" } else { "\n" }, failure::last_line(code)).as_bytes())?;
            }
            _ => result.crash = ended.crash.map(Box::new),
        }
        Ok(())
    }

    fn may_fail(&self, golden: &Path) -> bool {
        self.expects_failure || failure::is_expected(golden)
    }

    /// The names of a diff's two sides.
    pub fn labels(&self, name: &str) -> (String, String) {
        let golden = self.survey.folders.golden_path(name);
        (golden.clone(), format!("{golden} (solved now)"))
    }

    /// Writes a case's new transcript. Ours is made again, from `maze` if that is at hand.
    pub fn write_new(&self, name: &str, maze: Option<&Maze>, out: &mut dyn Write) -> io::Result<()> {
        match maze {
            _ if self.suite.solver.is_some() => self.outputs.copy(name, out),
            Some(maze) => maze.write_transcript(Mode::Optimal, out),
            None => match self.suite.read_case(name, usize::MAX) {
                Ok(Some((maze, _))) => maze.write_transcript(Mode::Optimal, out),
                _ => Err(io::Error::other("its case has just changed")),
            },
        }
    }

    pub fn start_of_new(&self, name: &str, maze: Option<&Maze>, most_bytes: usize) -> io::Result<Vec<u8>> {
        let mut start = Cursor::new(vec![0; most_bytes].into_boxed_slice());
        unless_full(self.write_new(name, maze, &mut start))?;
        Ok(start.get_ref()[..start.position() as usize].to_vec())
    }

    /// Makes a case's new transcript its golden file.
    pub fn accept(&self, case: &CaseResult, maze: Option<&Maze>) -> Result<()> {
        let goldens = &self.survey.goldens;
        let path = goldens.path(&case.name);
        let write = || {
            let draft = Draft::new(&path)?;
            if let Some(old) = &case.renamed_from {
                return fs::rename(goldens.folder.join(old), &path);
            }
            let mut out = BufWriter::new(draft.file.as_file());
            self.write_new(&case.name, maze, &mut out)?;
            out.into_inner()?;
            draft.commit()
        };
        write().with_context(|| format!("cannot write {}", self.survey.folders.golden_path(&case.name)))
    }
}

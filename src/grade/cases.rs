//! The mazes that a class is graded on: the instructor's, or the built-in ones.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use anyhow::{Context, Result, anyhow, bail, ensure};
use sha2::{Digest, Sha256};

use crate::cases::{self, Globs, Listing, MAX_GRADED_CELLS};
use crate::faulty::{Mistake, Specimen, smallest};
use crate::files::{self, show};
use crate::maze::plan::Plan;
use crate::maze::{self, Assignment, Criterion, Handout, Maze};
use crate::results::{Kind, Problem};

#[derive(Clone)]
pub struct Case {
    pub name: String,
    /// The name of its file, which is its own name unless that holds several mazes.
    pub file: String,
    pub maze: Maze,
    /// In the handout's exact format, however the case was saved.
    pub text: String,
    pub cells: usize,
    pub solvable: bool,
    pub hidden: bool,
    pub is_generated: bool,
    pub(super) untested: OnceLock<Vec<Criterion>>,
}

impl Case {
    pub fn new(name: &str, handout: Handout, plan: &Plan, blank_lines: impl Fn(usize) -> usize) -> Self {
        let text = maze::case_text(handout, plan, blank_lines);
        let maze = Maze::from_plan(handout, plan);
        let (cells, solvable, (hidden, is_generated, untested)) =
            (plan.tiles.len(), plan.is_solvable(), Default::default());
        Self { name: name.into(), file: name.into(), maze, text, cells, solvable, hidden, is_generated, untested }
    }

    /// The same case, as another version of its handout sets it. That must have layers if this does.
    pub fn under(&self, handout: Handout) -> Self {
        let blank_lines = maze::blank_lines_above_rows(&self.maze.handout().into(), &self.text);
        let plan = handout.layout.fit(self.maze.plan()).expect("the maze has no layers, or the handout has");
        let blank_lines = |row: usize| blank_lines.get(row).copied().unwrap_or(0);
        Self { hidden: self.hidden, ..Self::new(&self.name, handout, &plan, blank_lines) }
    }

    /// Each of several mazes is a case of its own: `a-maze2.txt` is the second of `a.txt`.
    fn parse(assignment: &Assignment, name: &str, text: &str) -> Result<Vec<Self>, Problem> {
        let (maze, _) = Maze::parse_under(assignment, text)?;
        let (is_several, blank_lines) = (maze.is_several(), maze::blank_lines_above_rows(assignment, text));
        let (stem, ending) =
            name.split_at(name.rfind('.').filter(|&at| !name[at..].contains('/')).unwrap_or(name.len()));
        let case = |(maze, number): (Maze, usize)| {
            let plan = maze.plan();
            if plan.tiles.len() > MAX_GRADED_CELLS {
                return Err(Problem::of_file(format!(
                    "a maze for grading has at most {MAX_GRADED_CELLS} cells, and this has {}",
                    plan.tiles.len()
                )));
            }
            let own = if is_several { format!("{stem}-maze{number}{ending}") } else { name.into() };
            Ok(Self { file: name.into(), ..Self::new(&own, maze.handout(), &plan, |row| blank_lines[row]) })
        };
        maze.each().into_iter().zip(1..).map(case).collect()
    }

    pub(super) fn generated(name: &str, handout: Handout, plan: &Plan) -> Self {
        Self { is_generated: true, ..Self::new(name, handout, plan, |_| 0) }
    }

    pub fn is_among(&self, globs: &Globs) -> bool {
        globs.matches(&self.name) || globs.matches(&self.file)
    }

    pub fn specimen(&self) -> Specimen {
        Specimen::new(&self.maze, &self.text)
    }

    /// The criteria that say nothing of a program that passes it.
    pub fn untested(&self) -> &[Criterion] {
        self.untested.get_or_init(|| self.specimen().untested())
    }

    pub fn hash(&self) -> String {
        files::hex(Sha256::new().chain_update(&self.text))
    }
}

/// The built-in cases that anyone can read. An altered handout also gets a maze for each mistake that the usual ones would miss under it.
pub fn published(handout: Handout) -> Vec<Case> {
    let original =
        |(name, text): &(&str, &str)| Case::parse(&Assignment::ORIGINAL, name, text).expect("a built-in case is valid");
    let fits = |case: &Case| handout.layout.fit(case.maze.plan()).is_some();
    let mut cases: Vec<_> =
        handout.built_in_cases().iter().flat_map(original).filter(fits).map(|case| case.under(handout)).collect();
    if !handout.is_original() {
        let mut missed = Mistake::possible_under(handout);
        for case in &cases {
            let exposed = case.specimen().exposes(&missed);
            missed.retain(|mistake| !exposed.contains(mistake));
        }
        for (mistake, Specimen { plan, blank_lines, .. }) in smallest::remedies(handout, &missed) {
            cases.push(Case::new(&format!("{mistake}.txt"), handout, &plan, |row| blank_lines[row]));
        }
    }
    cases
}

/// A case that is not a valid maze, with its path.
pub type Invalid = (String, Problem);

/// Reads one case, or a folder's cases of one kind: `kind`, or else the only kind there is.
pub fn load(
    assignment: &Assignment,
    folder: &Path,
    kind: Option<Kind>,
    outputs: &[PathBuf],
) -> Result<Result<Vec<Case>, Vec<Invalid>>> {
    let (listing, within) = match (folder.parent(), folder.file_name()) {
        (Some(parent), Some(name)) if folder.is_file() => {
            (Listing { names: vec![show(name.as_ref())], ..Listing::default() }, parent)
        }
        _ => (cases::find(folder, outputs)?, folder),
    };
    if let Some(trouble) = listing.troubles.into_iter().next() {
        bail!(trouble.message);
    }
    let (mut cases, mut invalid) = (Vec::new(), Vec::new());
    for name in &listing.names {
        let path = within.join(name);
        let text = read(&path).with_context(|| format!("cannot read {}", show(&path)))?;
        match text.and_then(|text| Case::parse(assignment, name, &text)) {
            Ok(found) => cases.extend(found),
            Err(problem) => invalid.push((show(&path), problem)),
        }
    }
    if !invalid.is_empty() {
        return Ok(Err(invalid));
    }
    let mut names = HashSet::new();
    if let Some(case) = cases.iter().find(|case| !names.insert(&case.name)) {
        bail!("{} is the name of a file, and of one of the mazes in another; rename one of the two", case.name);
    }
    let first = cases.first().ok_or_else(|| anyhow!("no case found in {}", show(folder)))?.maze.kind();
    let is_mixed = cases.iter().any(|case| case.maze.kind() != first);
    ensure!(
        kind.is_some() || !is_mixed,
        "{} holds both flat and layered mazes; say which to use with --kind",
        show(folder)
    );
    let kind = kind.unwrap_or(first);
    cases.retain(|case| case.maze.kind() == kind);
    ensure!(!cases.is_empty(), "no {} case found in {}", kind.name(), show(folder));
    Ok(Ok(cases))
}

fn read(path: &Path) -> std::io::Result<Result<String, Problem>> {
    /// Room for the largest maze, however loosely it is spaced.
    const MAX_BYTES: u64 = 16 * MAX_GRADED_CELLS as u64;
    if path.metadata()?.len() > MAX_BYTES {
        return Ok(Err(Problem::of_file(format!(
            "this file is too large: a maze for grading has at most {MAX_GRADED_CELLS} cells"
        ))));
    }
    Ok(Ok(crate::source::decode(&std::fs::read(path)?).into_owned()))
}

pub fn hide(cases: &mut [Case], hidden: &Globs) {
    cases.iter_mut().for_each(|case| case.hidden = case.is_among(hidden));
}

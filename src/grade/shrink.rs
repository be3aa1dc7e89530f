//! Reduces a maze that a program gets wrong to a smallest one on which it makes the same mistake.

use std::collections::HashSet;

use anyhow::Result;

use super::cases::Case;
use super::setup::Class;
use crate::maze::Handout;
use crate::maze::generate::generate;
use crate::maze::plan::{Plan, Tile};
use crate::results::{Evidence, Graded, Mistake, Outcome, Run, Smallest, Verdict};

/// How many times a program may be run. One that times out uses up this many of them at once.
const BUDGET: usize = 200;
const TIMEOUT_COST: usize = 25;
/// A maze that is still larger than this is worth replacing with a fresh small one.
const TINY: usize = 12;

/// Starts from the smallest case, never a hidden one, that shows the submission's main mistake.
pub fn smallest(class: &Class, submission: &Graded, run: impl FnMut(&Case) -> Result<Run>) -> Result<Option<Smallest>> {
    // What is left out is left out of every maze.
    let is_shrinkable =
        |run: &Run| ![Outcome::NeedsReview, Outcome::Mistake(Mistake::LeftOut)].contains(&run.outcome());
    let faults = submission.faults().filter(|run| is_shrinkable(run) && !run.hidden);
    let main = submission.main_fault().filter(|run| is_shrinkable(run)).or(faults.clone().next());
    let alike = faults.filter(|run| Some(run.outcome()) == main.map(Run::outcome));
    let with_case = alike.filter_map(|run| Some((class.cases.iter().find(|case| case.name == run.name)?, run)));
    let Some((case, first)) = with_case.min_by_key(|(case, _)| case.cells) else { return Ok(None) };

    let best = Best { plan: case.maze.plan(), case: case.clone(), run: first.clone() };
    let spaced = class.handout.layout.allows_blank_lines() && case.text.contains("\n\n");
    let mut shrinker = Shrinker {
        small_sizes: class.small_sizes,
        handout: class.handout,
        solvable: case.solvable,
        spaced,
        best,
        run,
        tried: HashSet::new(),
        spent: 0,
        runs: 0,
    };
    shrinker.shrink()?;
    Ok(Some(exhibit(shrinker.best.run, &shrinker.best.case, &case.name, shrinker.runs)))
}

/// A failure, whole, apart from the cases. It took so many `runs` to get it `from` the maze of that name.
pub fn exhibit(run: Run, case: &Case, from: &str, runs: usize) -> Smallest {
    let Evidence { output, stderr, picture, .. } = run.evidence().unwrap_or_default();
    let Run { findings, verdict, note, .. } = run;
    Smallest {
        maze: case.text.clone(),
        findings,
        verdict,
        note,
        cells: case.cells,
        from: from.into(),
        runs,
        output,
        stderr,
        picture,
    }
}

struct Best {
    plan: Plan,
    case: Case,
    run: Run,
}

struct Shrinker<R> {
    small_sizes: &'static [[usize; 3]],
    handout: Handout,
    /// Most findings need a maze that can be solved, or one that cannot, so no others are tried.
    solvable: bool,
    /// Whether blank lines may be what the program trips on.
    spaced: bool,
    best: Best,
    run: R,
    tried: HashSet<String>,
    spent: usize,
    runs: usize,
}

impl<R: FnMut(&Case) -> Result<Run>> Shrinker<R> {
    fn shrink(&mut self) -> Result<()> {
        if self.spaced {
            self.spaced = false;
            self.spaced = !self.adopt_first([self.best.plan.clone()])?;
        }
        // Many mistakes show on two or three cells, and there are few enough such mazes to try all.
        let cells = self.best.plan.tiles.len();
        if self.adopt_first(lines_of_two_and_three().filter(|plan| plan.tiles.len() < cells))? {
            return Ok(());
        }
        self.descend()?;
        // Each single cut can lose the mistake though a different small maze would show it.
        let sizes = self.small_sizes;
        let fresh = (0..1000).map(|number| generate(sizes[number % sizes.len()], 1, number as u64));
        if self.best.plan.tiles.len() > TINY && self.adopt_first(fresh)? {
            self.descend()?;
        }
        if self.best.plan.tiles.len() > 4 {
            self.adopt_first(squares())?;
        }
        Ok(())
    }

    fn descend(&mut self) -> Result<()> {
        loop {
            let plan = self.best.plan.clone();
            if !self.adopt_first(cuts(&plan).chain(closer_ends(&plan)).chain(fewer_walls(&plan)))? {
                return Ok(());
            }
        }
    }

    /// Takes the first of the plans that shows the mistake, and says whether one did.
    fn adopt_first(&mut self, plans: impl IntoIterator<Item = Plan>) -> Result<bool> {
        let (layout, cells) = (self.handout.layout, self.best.plan.tiles.len());
        // A cut through a border that must be there may gain nothing.
        let is_gain = |plan: &Plan| layout.admits(plan) || plan.clone().walled().tiles.len() < cells;
        for plan in plans.into_iter().filter(is_gain).filter_map(|plan| layout.fit(plan)) {
            if self.spent >= BUDGET {
                break;
            }
            let case = Case::new("smallest", self.handout, &plan, |_| usize::from(self.spaced));
            if case.solvable != self.solvable || !self.tried.insert(case.text.clone()) {
                continue;
            }
            let run = (self.run)(&case)?;
            self.runs += 1;
            self.spent += if run.verdict == Verdict::Timeout { TIMEOUT_COST } else { 1 };
            if run.outcome() == self.best.run.outcome() {
                self.best = Best { plan, case, run };
                return Ok(true);
            }
        }
        Ok(false)
    }
}

fn lines_of_two_and_three() -> impl Iterator<Item = Plan> {
    use Tile::{Floor, Goal, Start, Wall};
    let lines: [&[Tile]; 7] = [
        &[Start, Goal],
        &[Start, Floor, Goal],
        &[Start, Wall, Goal],
        &[Floor, Start, Goal],
        &[Start, Goal, Floor],
        &[Wall, Start, Goal],
        &[Start, Goal, Wall],
    ];
    lines.into_iter().flat_map(move |line| {
        [2, 1, 0].into_iter().flat_map(move |axis| {
            let size = [0, 1, 2].map(|other| if other == axis { line.len() } else { 1 });
            [line.to_vec(), line.iter().rev().copied().collect()].map(|tiles| Plan { size, tiles })
        })
    })
}

/// Two by two, with the start and the goal in opposite corners.
fn squares() -> impl Iterator<Item = Plan> {
    [[1, 2, 2], [2, 1, 2], [2, 2, 1]].into_iter().flat_map(|size| {
        (0..4).flat_map(move |start| {
            [None, Some(start ^ 1), Some(start ^ 2)].map(|wall| {
                let mut plan = Plan::filled(size, Tile::Floor);
                (plan.tiles[start], plan.tiles[start ^ 3]) = (Tile::Start, Tile::Goal);
                wall.inspect(|&wall| plan.tiles[wall] = Tile::Wall);
                plan
            })
        })
    })
}

/// Crops, and drops layers, rows and columns: half of an axis first, and single ones last.
fn cuts(plan: &Plan) -> impl Iterator<Item = Plan> {
    let longest = plan.size.into_iter().max().unwrap_or(1);
    let halvings = (1..=longest.ilog2()).flat_map(|halving| [0, 1, 2].map(|axis| (axis, plan.size[axis] >> halving)));
    halvings.filter(|&(_, width)| width > 0).flat_map(move |(axis, width)| {
        let starts = (0..=plan.size[axis] - width).rev().step_by(width).chain([0]);
        starts.filter_map(move |start| plan.without(axis, start..start + width))
    })
}

/// Moves the start or the goal one cell toward the other, which frees the cells behind it for a cut.
fn closer_ends(plan: &Plan) -> impl Iterator<Item = Plan> {
    [(Tile::Start, Tile::Goal), (Tile::Goal, Tile::Start)].into_iter().flat_map(move |(end, other)| {
        let (from, other) = (plan.find(end), plan.find(other));
        let apart =
            move |index| (0..3).map(|axis| plan.along(axis, index).abs_diff(plan.along(axis, other))).sum::<usize>();
        plan.neighbours(from).filter(move |&to| to != other && apart(to) < apart(from)).map(move |to| {
            let mut moved = plan.clone();
            (moved.tiles[from], moved.tiles[to]) = (Tile::Floor, end);
            moved
        })
    })
}

fn fewer_walls(plan: &Plan) -> impl Iterator<Item = Plan> {
    let walls: Vec<_> = (0..plan.tiles.len()).filter(|&index| plan.tiles[index] == Tile::Wall).collect();
    let widths = std::iter::successors(Some(walls.len()), |width| Some(width / 2)).take_while(|&width| width > 0);
    let groups: Vec<Vec<usize>> = widths.take(6).flat_map(|width| walls.chunks(width).map(<[usize]>::to_vec)).collect();
    groups.into_iter().map(|group| {
        let mut opened = plan.clone();
        group.into_iter().for_each(|index| opened.tiles[index] = Tile::Floor);
        opened
    })
}

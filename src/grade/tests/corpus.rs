//! The recordings of the programs in `tests/corpus`, which `scripts/record-corpus` makes.

use std::fs::File;

use rayon::prelude::*;
use serde::Deserialize;

use super::replay::{case, graded, summary};
use crate::grade::cases::Case;
use crate::grade::subject::Trial;
use crate::maze::{Handout, Maze};
use crate::process::{Ending, Recording};
use crate::read::flat::printed_mazes;
use crate::read::output::Phrases;

#[derive(Deserialize)]
struct Program {
    name: String,
    is_right: bool,
    /// The hashes of the hard-coded mazes that it is judged on. A picture alone may be read as another maze.
    judged: Vec<String>,
    runs: Vec<Recorded>,
}

#[derive(Deserialize)]
struct Recorded {
    /// None if it is written into the program.
    maze: Option<String>,
    is_lesson: bool,
    ending: Ending,
    stdout: String,
    stderr: String,
}

/// Gives whether its marks are settled, or a complaint if they disagree with its label.
fn replay(Program { name, is_right, judged, mut runs }: Program) -> Result<bool, String> {
    runs.sort_by_key(|run| !run.is_lesson);
    let lessons = runs.iter().filter(|run| run.is_lesson).count();
    let mut pairs = Vec::new();
    for Recorded { maze, ending, stdout, stderr, .. } in runs {
        let recording = Recording { ending, stderr, ..Recording::printing(&stdout) };
        let own = |grid| Case::new("own", Handout::FLAT, &Maze::Flat(grid).plan(), |_| 0);
        let printed = || {
            let shown = printed_mazes(Handout::FLAT, &recording, &Phrases::default()).into_iter().map(own);
            shown.filter(|case| judged.contains(&case.hash())).collect()
        };
        pairs.extend(
            maze.map_or_else(printed, |maze| vec![case(&maze)]).into_iter().map(|case| (case, recording.clone())),
        );
    }
    let trials: Vec<_> = pairs.iter().map(|(case, recording)| Trial { case, recording: recording.clone() }).collect();
    if trials.is_empty() {
        return Ok(false);
    }
    let graded = graded(&trials, lessons, &Phrases::default());
    let full: f64 = graded.criteria.iter().map(|marks| marks.out_of).sum();
    let agrees = if is_right { graded.highest == full } else { graded.lowest < full };
    agrees.then_some(graded.lowest == graded.highest).ok_or_else(|| format!("{name}: {}", summary(&graded)))
}

#[test]
fn no_right_program_loses_marks_no_wrong_one_gets_all_and_nearly_all_are_settled() {
    let files = walkdir::WalkDir::new("tests/corpus").max_depth(2).into_iter().map(Result::unwrap);
    let read = |file: walkdir::DirEntry| -> Vec<Program> {
        serde_json::from_reader(std::io::BufReader::new(flate2::read::GzDecoder::new(File::open(file.path()).unwrap())))
            .unwrap()
    };
    let programs: Vec<_> = files.filter(|file| file.path().extension() == Some("gz".as_ref())).flat_map(read).collect();
    let outcomes: Vec<_> = programs.into_par_iter().map(replay).collect();
    assert_eq!(Vec::from_iter(outcomes.iter().filter_map(|outcome| outcome.as_ref().err())), [""; 0]);
    let settled = outcomes.iter().filter(|outcome| **outcome == Ok(true)).count();
    assert!(outcomes.len() >= 300 && settled * 100 >= outcomes.len() * 95, "{settled} of {}", outcomes.len());
}

//! The recordings of the programs in `tests/corpus`, which `scripts/record-corpus` makes.

use std::collections::{BTreeMap, BTreeSet};
use std::fs::File;
use std::path::Path;

use rayon::prelude::*;
use serde::Deserialize;

use super::replay::{case, graded_beside, summary};
use crate::grade::examinee::Trial;
use crate::judge::layered::{Choice, Offered};
use crate::process::{Ending, Recording};
use crate::read::output::Phrases;
use crate::results::Marks;

#[derive(Deserialize)]
struct Program {
    name: String,
    /// Only its main choice is recorded.
    has_other_choices: bool,
    runs: Vec<Recorded>,
}

#[derive(Deserialize)]
struct Recorded {
    maze: String,
    is_lesson: bool,
    ending: Ending,
    stdout: String,
    stderr: String,
}

#[derive(Deserialize)]
struct Label {
    name: String,
    label: String,
    /// The criteria that a partial solution does not try for.
    #[serde(default)]
    lacks: String,
}

struct Replayed {
    name: String,
    is_right: bool,
    /// The criteria that it loses marks on for certain, but for those that it lacks if it is partial.
    wrongly_lost: Vec<String>,
    has_loss: bool,
    is_settled: bool,
    summary: String,
}

fn replay(set: &str, Program { name, has_other_choices, runs }: Program, label: &Label) -> Replayed {
    let lessons = runs.iter().filter(|run| run.is_lesson).count();
    let cases: Vec<_> = runs.iter().map(|run| case(&run.maze)).collect();
    let trial = |(case, Recorded { ending, stdout, stderr, .. })| {
        Trial::new(case, Recording { ending, stderr, ..Recording::printing(&stdout) })
    };
    let trials: Vec<_> = cases.iter().zip(runs).map(trial).collect();
    let others = has_other_choices.then_some(Choice { offered: Offered::Unsaid, judgements: None });
    let graded = match trials.is_empty() {
        true => Default::default(),
        false => graded_beside(&trials, lessons, &Phrases::default(), others.as_slice()),
    };
    let is_lost = |marks: &&Marks| marks.marks.or(marks.range.map(|[_, highest]| highest)) < Some(marks.out_of);
    let lost: Vec<_> = graded.criteria.iter().filter(is_lost).map(|marks| marks.name.to_string()).collect();
    let is_undue =
        |criterion: &&String| label.label != "wrong" && !label.lacks.split(' ').any(|lacked| lacked == *criterion);
    Replayed {
        name: format!("{set}/{name}"),
        is_right: label.label == "right",
        wrongly_lost: lost.iter().filter(is_undue).cloned().collect(),
        has_loss: !lost.is_empty(),
        is_settled: !trials.is_empty() && graded.lowest == graded.highest,
        summary: summary(&graded),
    }
}

fn replay_set(file: &Path) -> Vec<Replayed> {
    let set = file.strip_prefix("tests/corpus").unwrap().to_str().unwrap().replace('\\', "/").replace(".json.gz", "");
    let labels = csv::Reader::from_path(format!("tests/corpus/{set}.csv")).unwrap().into_deserialize::<Label>();
    let labels: BTreeMap<_, _> = labels.map(Result::unwrap).map(|label| (label.name.clone(), label)).collect();
    let text = std::io::read_to_string(flate2::read::GzDecoder::new(File::open(file).unwrap())).unwrap();
    let programs: Vec<Program> = serde_json::from_str(&text).unwrap();
    assert_eq!(programs.len(), labels.len(), "every program of {set} is recorded");
    programs
        .into_par_iter()
        .map(|program| (&labels[&program.name], program))
        .map(|(label, it)| replay(&set, it, label))
        .collect()
}

#[test]
fn no_right_program_loses_marks_each_wrong_one_does_but_the_known_misses_and_nearly_all_are_settled() {
    let files = walkdir::WalkDir::new("tests/corpus").max_depth(2).into_iter().map(Result::unwrap);
    let files = files.filter(|file| file.path().extension() == Some("gz".as_ref()));
    let all: Vec<_> = files.flat_map(|file| replay_set(file.path())).collect();

    let marked_down = all.iter().filter(|it| !it.wrongly_lost.is_empty());
    assert_eq!(Vec::from_iter(marked_down.map(|it| (&it.name, &it.wrongly_lost, &it.summary))), []);
    // A wrong program that is only left to a person has not been caught.
    let missed: BTreeSet<_> = all.iter().filter(|it| !it.is_right && !it.has_loss).map(|it| it.name.clone()).collect();
    let known = csv::Reader::from_path("tests/corpus/known-misses.csv").unwrap().into_records();
    let known: BTreeSet<_> = known.map(|row| row.unwrap()[0].to_owned()).collect();
    assert_eq!(
        (Vec::from_iter(&missed - &known), Vec::from_iter(&known - &missed)),
        (vec![], vec![]),
        "new, and mended"
    );
    let settled = all.iter().filter(|it| it.is_settled).count();
    assert!(all.len() >= 448 && settled * 100 >= all.len() * 93, "{settled} of {}", all.len());
}

//! Each style gets full marks when its search is right, and loses just what each bug should cost.

use std::collections::BTreeMap;

use rayon::prelude::*;

use super::solver::{Bug, Solver, Style};
use super::{LESSONS, judge_all, learn, marks, maze, mazes, said};
use crate::maze::Handout;
use crate::maze::flat::Grid;
use crate::maze::flat::grid::Direction::{Down, Left, Right, Up};
use crate::process::Recording;
use crate::read::flat::printed_mazes;
use crate::read::output::Phrases;

fn styles() -> BTreeMap<String, Style> {
    toml::from_str(include_str!("styles.toml")).unwrap()
}

fn runs(style: &Style, bug: Option<Bug>, mazes: &[Grid]) -> Vec<(Grid, String)> {
    mazes.iter().map(|grid| (grid.clone(), Solver::run(style, bug, grid))).collect()
}

/// `runs_of` gives nothing for a style that the test does not apply to.
#[track_caller]
fn expect(runs_of: impl Fn(&Style) -> Vec<(Grid, String)> + Sync, is_expected: impl Fn(&str) -> bool + Sync) {
    let miss = |(name, style): (&String, &Style)| {
        let runs = Some(runs_of(style)).filter(|runs| !runs.is_empty())?;
        let judgements = judge_all(&runs, &Phrases::default());
        let all = Some(marks(&judgements)).filter(|marks| !is_expected(marks))?;
        let worst = judgements
            .iter()
            .zip(&runs)
            .min_by_key(|(one, (_, text))| (one.doubt.is_none(), one.is_right(), text.len()));
        let (judgement, (_, text)) = worst?;
        Some(format!("{name}: `{all}`\n{:?}\n{text}{}\n", learn(&runs, &Phrases::default()).learned(), said(judgement)))
    };
    let misses: Vec<_> = styles().par_iter().filter_map(miss).collect();
    assert!(misses.is_empty(), "{}", misses.join("\n"));
}

fn expect_of_bug(bug: Bug, applies: fn(&Style) -> bool, is_expected: impl Fn(&str) -> bool + Sync) {
    let mazes = &mazes(Handout::FLAT)[..8];
    expect(|style| runs(style, Some(bug), if applies(style) { mazes } else { &[] }), is_expected);
}

#[test]
fn a_right_search_gets_full_marks_in_any_style() {
    let mazes = mazes(Handout::FLAT);
    expect(|style| runs(style, None, &mazes), str::is_empty);
}

#[test]
fn the_lessons_alone_are_enough_to_learn_from() {
    expect(|style| runs(style, None, &LESSONS.map(maze)), str::is_empty);
}

#[test]
fn one_maze_shows_that_a_program_reads_it_and_takes_no_marks() {
    expect(|style| runs(style, None, &[maze(LESSONS[0])]), |marks| ["", "?steps"].contains(&marks));
}

#[test]
fn a_frame_is_learned_or_else_costs_nothing() {
    let marks_with = |row: &str| {
        let style = format!(
            "enter = 'At {{to}}'\nback = 'Back to {{to}}'\ngoal = 'At {{to}}'\nfailed = 'No solution'\nrow = '{row}'"
        );
        marks(&judge_all(&runs(&toml::from_str(&style).unwrap(), None, &mazes(Handout::FLAT)), &Phrases::default()))
    };
    assert_eq!(["♥{cells}♦", "▕{cells}▏", "@ {cells} %"].map(marks_with), [""; 3]);
    for row in ["x{cells}x", "..{cells}", "ROW{cells}END"] {
        assert!(!marks_with(row).contains('-'), "{row}: {}", marks_with(row));
    }
}

#[test]
fn a_wrong_order_costs_only_the_steps() {
    expect_of_bug(Bug::ReversedOrder, |_| true, |marks| marks == "wrong-order -steps");
}

#[test]
fn swapped_coordinates_cost_only_the_steps() {
    expect_of_bug(Bug::SwapsCoordinates, |style| !style.may_swap, |marks| marks == "swapped-coordinates -steps");
}

#[test]
fn wrong_marks_cost_only_the_result() {
    expect_of_bug(Bug::MarksOnlyTips, |_| true, |marks| marks == "wrong-result -result");
}

#[test]
fn a_missing_no_solution_is_a_finding() {
    // In the others, what is left of the last line would still tell the two endings apart.
    let is_silenced = |style: &Style| style.page.is_none() && style.pop.is_empty() && style.between.is_none();
    expect_of_bug(Bug::NeverGivesUp, is_silenced, |marks| marks == "left-unsaid -steps");
}

#[test]
fn a_wrong_search_loses_its_marks_with_no_person() {
    // Among fewer mazes there may be none that it gets right, and so none to learn its own symbols from.
    let mazes = mazes(Handout::FLAT);
    for bug in [Bug::NeverLeft, Bug::StopsInTargetsRow] {
        expect(|style| runs(style, Some(bug), &mazes), |marks| marks.contains("-solve") && !marks.contains('?'));
    }
}

const SAMPLES: [&str; 4] = [
    "4 4\n#s##\n# ##\n# ##\n#t##\n",
    "4 4\n#s##\n#   \n# ##\n#t##\n",
    "4 4\n#s##\n# ##\n# ##\n###t\n",
    "4 4\n#s##\n# # \nt   \n# # \n",
];

/// As a program with its mazes written into it prints them.
fn in_one_run(style: &Style, mazes: &[Grid]) -> String {
    let texts = mazes.iter().enumerate().map(|(at, grid)| format!("Maze {at}\n{}\n", Solver::run(style, None, grid)));
    texts.collect()
}

#[test]
fn each_maze_of_a_run_is_read_from_its_own_part() {
    let mazes: Vec<_> = SAMPLES.into_iter().chain(LESSONS).map(maze).collect();
    let runs_of = |style: &Style| mazes.iter().map(|grid| (grid.clone(), in_one_run(style, &mazes))).collect();
    expect(runs_of, str::is_empty);
}

#[test]
fn the_mazes_that_a_run_shows_are_found() {
    let mazes: Vec<_> = SAMPLES.into_iter().chain(LESSONS).map(maze).collect();
    let is_missed = |(_, style): &(String, Style)| {
        printed_mazes(Handout::FLAT, &Recording::printing(&in_one_run(style, &mazes)), &Phrases::default()) != mazes
    };
    let missed: Vec<_> = styles().into_iter().filter(is_missed).map(|(name, _)| name).collect();
    // With no maze to go by, nothing says which symbol of its own is the target.
    assert_eq!(missed, ["emoji", "letters"]);
}

#[test]
fn an_altered_handout_is_the_one_that_counts() {
    let symbols = [b'*', b' ', b'a', b'b', b'+', b'!'].into();
    let altered = Handout { order: [Left, Up, Down, Right], origin: 1, symbols, ..Handout::FLAT };
    let style = &styles()["german"];
    let judged = |followed: Handout| {
        let run = |grid: Grid| (grid.under(altered), Solver::run(style, None, &grid));
        judge_all(&mazes(followed).into_iter().map(run).collect::<Vec<_>>(), &Phrases::default())
    };
    assert_eq!(marks(&judged(altered)), "");
    assert_eq!(marks(&judged(Handout { order: Handout::FLAT.order, ..altered })), "wrong-order -steps");
    let from_nought = judged(Handout { origin: 0, ..altered });
    assert_eq!(marks(&from_nought), "wrong-step -steps");
    assert!(
        said(&from_nought[0]).contains("counted from 0 instead of 1")
            && said(&from_nought[0]).contains("`Visit (3,3) =>")
    );
    let old_marks = judged(Handout { symbols: [b'*', b' ', b'a', b'b', b'.', b'!'].into(), ..altered });
    assert_eq!(marks(&old_marks), "wrong-result -result");
    assert!(said(&old_marks[0]).ends_with("where `+` (on the path) should be"));
}

#[test]
fn counting_from_one_is_a_question_if_it_may_have_been_announced() {
    let marks_after = |heading: &str| {
        let run = |grid: Grid| {
            let printed = Solver::run(&styles()["german"], None, &grid.under(Handout { origin: 1, ..Handout::FLAT }));
            (grid, format!("{heading}\n{printed}"))
        };
        marks(&judge_all(&Vec::from_iter(mazes(Handout::FLAT).into_iter().map(run)), &Phrases::default()))
    };
    let headings = ["Rows are counted from 1", "Zeilen und Spalten zähle ich ab 1", "Test 1"];
    assert_eq!(headings.map(marks_after), ["", "?steps", "wrong-step -steps"]);
}

#[test]
fn a_column_first_is_a_question_if_it_may_have_been_announced() {
    let marks_after = |heading: &str| {
        let runs = runs(&styles()["german"], Some(Bug::SwapsCoordinates), &mazes(Handout::FLAT)).into_iter();
        marks(&judge_all(
            &Vec::from_iter(runs.map(|(grid, text)| (grid, format!("{heading}\n{text}")))),
            &Phrases::default(),
        ))
    };
    let headings = ["Felder sind (Spalte, Zeile)", "Oben ist y=0", "Cells are (row, column)"];
    assert_eq!(headings.map(marks_after), ["?steps", "?steps", "swapped-coordinates -steps"]);
}

#[test]
fn what_was_learned_is_said_without_a_maze() {
    let learned = learn(&runs(&styles()["indonesian"], None, &mazes(Handout::FLAT)), &Phrases::default()).learned();
    let expected = [
        "cells are written `ROW kolom COLUMN`, counted from 0",
        "up, right, down and left are `atas`, `kanan`, `bawah`, `kiri`",
        "`N. kunjungi baris CELL -> DIRECTION` is a step forward",
        "`N. mundur ke baris CELL -> buntu` is a step back",
        "`jalan ditemukan!` says that the target is reached",
        "`tidak ada jalan keluar.` says that there is no solution",
        "pictures have `*` for path",
    ];
    assert_eq!(learned, expected);
}

//! Whole programs, each in a wording of its own, right and with one bug.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::replay::{graded, summary};
use crate::grade::cases::{self, Case};
use crate::grade::examinee::Trial;
use crate::grade::lessons;
use crate::maze::Handout;
use crate::maze::layered::best_path;
use crate::maze::layered::grid::{Direction, Grid, START};
use crate::process::Recording;
use crate::read::output::Phrases;
use crate::results::Graded;

/// The words for north, south, east, west, up and down; how a step is written; what joins steps; the whole answer;
/// and what is said when there is none. `{k}` makes a step a run of so many moves.
type Style = [&'static str; 5];

const LETTERS: &str = "N|S|E|W|U|D";
const NAMES: &str = "north|south|east|west|up|down";
const STYLES: &[Style] = &[
    [LETTERS, "{m}", " ", "Optimal Path Cost: {cost}\nOptimal Path:\n{path}", "Exit not reachable."],
    [LETTERS, "{m}", "", "{path} (cost {cost})", "Nope."],
    [LETTERS, "{m}", " -> ", "From S to E in {cost} steps:\nS -> {path} -> E", "S and E are strangers"],
    [LETTERS, "{m}", "\n", "Length {cost}\n{path}\nS) Solve\nE) Exit", "Stuck\nS) Solve\nE) Exit"],
    [
        LETTERS,
        "\"{m}\"",
        ", ",
        "{\"ok\": true, \"cost\": {cost}, \"moves\": [{path}]}",
        "{\"ok\": false, \"cost\": -1, \"moves\": []}",
    ],
    [LETTERS, "{m}x{k}", " ", "Route: {path}\nCost: {cost}", "n/a"],
    [LETTERS, "{k}{m}", ",", "Cost {cost}: {path}", "blocked"],
    [
        LETTERS,
        "| {i} | {m} | {z} | {y} | {x} |",
        "\n",
        "| # | Move | Z | Y | X |\n{path}\nTotal cost {cost}",
        "(empty table)",
    ],
    [
        NAMES,
        "You walk {m}.",
        "\n",
        "You are trapped! Each move costs 1.\n{path}\nFree after {cost} steps.",
        "You are trapped! Each move costs 1.\nNight falls.",
    ],
    [NAMES, "{i}. Go {k} paces {m}", "\n", "Directions:\n{path}\nDistance: {cost}", "Sorry, you live here now"],
    [NAMES, "She goes {m} {k} times.", " ", "{path} Free after {cost} steps.", "She never gets out"],
    ["^|v|>|<|U|D", "{m}", " ", "Best route ({cost} steps): {path}", ":("],
    ["↑|↓|→|←|⇧|⇩", "{m}", "", "🏁 {path}\ncost={cost}", "✗"],
    ["-y|+y|+x|-x|-z|+z", "{m}", " ", "[{path}] cost {cost}", "null"],
    ["Norden|Süden|Osten|Westen|hoch|runter", "{m}", ", ", "Weg: {path}\nKosten: {cost}", "Es gibt keinen Weg."],
    ["N|S|E|O|Subir|Bajar", "{m}", " ", "Costo: {cost}\nCamino: {path}", "No hay salida"],
    ["北|南|东|西|上|下", "{m}", "", "代价：{cost}\n路径：{path}", "无法到达"],
    ["up|down|right|left|up a floor|down a floor", "{m}", ", ", "Cost: {cost}\nMoves: {path}", "Can't do it"],
    [LETTERS, "({x},{y},{z})", " ", "Cost: {cost}\nCells: {path}", "Dead end"],
    [LETTERS, "level {z}, row {y}, col {x}", "\n", "Seen 99 cells\n{path}\n{cost} moves", "Seen 99 cells\nGave up"],
    [LETTERS, "{m}", " ", "| Cells | Edges | Cost |\n|---|---|---|\n| 70 | 90 | {cost} |\nMoves: {path}", "Sealed off"],
    [LETTERS, "{m}", " ", "Estimate: 999\nDFS: N S N S\nBFS: {path}\nCost: {cost}", "Estimate: 999\nUnsolvable"],
];

fn print(style: &Style, grid: &Grid, answer: Option<(Vec<Direction>, u64)>) -> String {
    let [words, step, glue, solved, blocked] = *style;
    let Some((moves, cost)) = answer else { return format!("Size? {blocked}\n") };
    let mut here = grid.position_of(START);
    let write = |(number, run): (usize, &[Direction])| {
        run.iter().for_each(|&direction| here = here.toward(direction));
        let numbers = [
            ("{i}", number as i32),
            ("{k}", run.len() as i32),
            ("{x}", here.col),
            ("{y}", here.row),
            ("{z}", here.layer),
        ];
        let step = step.replace("{m}", words.split('|').nth(run[0] as usize).unwrap());
        numbers.into_iter().fold(step, |text, (slot, number)| text.replace(slot, &number.to_string()))
    };
    let steps: Vec<_> = (1..).zip(moves.chunk_by(|a, b| a == b && step.contains("{k}"))).map(write).collect();
    format!("Size? {}\n", solved.replace("{path}", &steps.join(glue)).replace("{cost}", &cost.to_string()))
        .replace("2 times", "twice")
}

type Solver = fn(&Grid) -> Option<(Vec<Direction>, u64)>;

fn solve(grid: &Grid) -> Option<(Vec<Direction>, u64)> {
    best_path(grid).map(|moves| (moves.clone(), grid.handout().cost_of(&moves)))
}

fn grade_on(cases: Vec<Case>, program: impl Fn(&Grid) -> String) -> Graded {
    let lessons = lessons::for_cases(cases[0].maze.handout(), lessons::LAYERED, &cases);
    let all = lessons.iter().chain(&cases);
    let trials = all.map(|case| Trial::new(case, Recording::printing(&program(case.maze.layered().unwrap()))));
    graded(&Vec::from_iter(trials), lessons.len(), &Phrases::default())
}

fn grade(style: &Style, solver: Solver) -> Graded {
    grade_on(cases::published(Handout::LAYERED), |grid| print(style, grid, solver(grid)))
}

#[test]
fn a_path_that_loses_its_first_move_is_wrong_even_where_none_is_left() {
    let graded =
        grade(&STYLES[0], |grid| solve(grid).map(|(moves, cost)| (moves[usize::from(cost < 8)..].to_vec(), cost)));
    assert!(graded.lowest == graded.highest && graded.highest < 75.0, "{}", summary(&graded));
}

#[test]
fn the_text_between_moves_may_change_with_the_maze() {
    let style = [NAMES, "L{z}!<{x}>{y},{m}", "\n", "Cell,Move\n{path}\nTOTAL,{cost}", "#N/A,nothing"];
    let lettered = |text: String| {
        (0..26).fold(text, |text, col| text.replace(&format!("<{col}>"), &char::from(b'A' + col).to_string()))
    };
    let graded = grade_on(cases::published(Handout::LAYERED), |grid| lettered(print(&style, grid, solve(grid))));
    assert_eq!(summary(&graded), "correct 75");
}

#[track_caller]
fn expect(styles: &[Style], solver: Solver, is_wanted: impl Fn(&Graded) -> bool) {
    let misses = styles.iter().map(|style| (style, grade(style, solver))).filter(|(_, graded)| !is_wanted(graded));
    let describe = |(style, graded): (_, Graded)| {
        let why = graded.cases.iter().find(|run| !run.headline().is_empty()).map(|run| (&run.name, run.headline()));
        format!("{style:?}\n=> {} {why:?}\n{:?}", summary(&graded), graded.learned)
    };
    let misses: Vec<_> = misses.map(describe).collect();
    assert!(misses.is_empty(), "{}", misses.join("\n\n"));
}

/// It is in its own words and never right, for no cause that we know. So it earns nothing, and a person decides.
fn is_never_proved(graded: &Graded) -> bool {
    summary(graded).starts_with("needs-review") && graded.lowest < 5.0 && graded.highest == 75.0
}

fn settles_as(mistake: &str) -> impl Fn(&Graded) -> bool {
    move |graded| summary(graded).starts_with(mistake) && graded.highest < 75.0 && graded.lowest == graded.highest
}

#[test]
fn a_right_program_gets_full_marks_in_any_wording() {
    expect(STYLES, solve, |graded| summary(graded) == "correct 75");
}

#[test]
fn one_case_is_enough_since_lessons_teach_the_wording() {
    for style in STYLES {
        let cases = vec![super::replay::case("3 1 1\nSXE\n")];
        assert_eq!(summary(&grade_on(cases, |grid| print(style, grid, solve(grid)))), "correct 75", "{style:?}");
    }
}

#[test]
fn a_cost_that_counts_cells_is_wrong_if_called_a_cost_and_otherwise_doubtful() {
    let counts_cells: Solver = |grid| solve(grid).map(|(moves, cost)| (moves, cost + 1));
    expect(STYLES, counts_cells, settles_as("wrong-cost"));
    let unnamed = [LETTERS, "{m}", " ", "Jumla: {cost}\n{path}", "Hakuna njia"];
    expect(&[unnamed], counts_cells, |graded| graded.highest == 75.0 && graded.lowest == 60.0);
    expect(&[unnamed], solve, |graded| graded.lowest == 75.0);
}

#[test]
fn a_mistake_on_a_few_mazes_is_found_in_any_wording() {
    expect(STYLES, |grid| solve(grid).filter(|_| grid.size.width > 1), settles_as("missed-path"));
    expect(STYLES, |grid| solve(grid).or(Some((vec![Direction::East; 2], 2))), settles_as("invented-path"));
    let steps_back: Solver = |grid| {
        let (moves, cost) = solve(grid)?;
        let detour = if (4..12).contains(&cost) { vec![moves[0], moves[0].opposite()] } else { Vec::new() };
        Some(([detour.as_slice(), &moves].concat(), cost + detour.len() as u64))
    };
    expect(STYLES, steps_back, settles_as("not-shortest"));
}

#[test]
fn learning_excuses_no_mistake_that_is_made_on_every_maze() {
    let spelled: Vec<_> = STYLES.iter().copied().filter(|style| style[1].contains("{m}")).collect();
    let is_marked_down = |graded: &Graded| graded.highest < 75.0;
    expect(&spelled, |grid| solve(grid).map(|(moves, cost)| (moves.into_iter().rev().collect(), cost)), is_marked_down);
    let drops_first_move: Solver = |grid| solve(grid).map(|(moves, cost)| (moves[1..].to_vec(), cost));
    expect(&spelled, drops_first_move, |graded| is_marked_down(graded) || is_never_proved(graded));
    let drops_last_move: Solver = |grid| solve(grid).map(|(moves, cost)| (moves[..moves.len() - 1].to_vec(), cost));
    expect(&spelled, drops_last_move, |graded| is_marked_down(graded) || is_never_proved(graded));
    let adds_a_move: Solver =
        |grid| solve(grid).map(|(moves, cost)| ([&[Direction::North], &moves[..]].concat(), cost));
    expect(&spelled, adds_a_move, |graded| is_marked_down(graded) || is_never_proved(graded));
}

#[test]
fn a_word_that_we_know_keeps_its_meaning() {
    let with = |words| [words, "{m}", " ", "Cost: {cost}\n{path}", "No path"];
    let flipped =
        ["N|S|E|W|D|U", "south|north|east|west|up|down", "^|v|<|>|U|D", "Norden|Süden|Osten|Westen|runter|hoch"];
    expect(&flipped.map(with), solve, settles_as("flipped-axis"));
    expect(&[with("W|E|S|N|U|D")], solve, is_never_proved);
    // In German, U is for "unten".
    expect(&[with("N|S|O|W|H|U")], solve, |graded| graded.highest == 75.0 && graded.lowest < 75.0);
    expect(&[with("w|s|d|a|q|z")], solve, |graded| graded.lowest == 75.0);
}

#[test]
fn no_path_must_be_said() {
    let saying = |blocked| [LETTERS, "{m}", " ", "\nCost: {cost}\n{path}", blocked];
    expect(&[saying("")], solve, settles_as("left-unsaid"));
    let unsure = ["\nCost: -1", "\nCost: inf", "\nError: list index out of range"].map(saying);
    expect(&unsure, solve, |graded| graded.highest == 75.0 && graded.lowest < 75.0);
}

#[test]
fn a_remark_on_a_few_mazes_of_both_sorts_is_no_answer() {
    let texts = ["3 1 1\nSXE", "4 1 1\nSXXE", "5 1 1\nSXXXE", "1 3 1\nS\nX\nE", "1 4 1\nS\nX\nX\nE", "1 2 1\nS\nE"];
    let program = |grid: &Grid| if grid.size.width == 1 { "Hmm.".into() } else { print(&STYLES[1], grid, solve(grid)) };
    let graded = grade_on(texts.map(super::replay::case).into(), program);
    assert_eq!((graded.cases.iter().filter(|run| run.is_doubtful()).count(), graded.highest), (3, 75.0));
}

#[test]
fn what_was_learned_is_said() {
    let learned = grade(&STYLES[14], solve).learned.join("\n");
    for part in ["`osten` for east", "`kosten …`", "`Es gibt keinen Weg.`"] {
        assert!(learned.contains(part), "{learned}");
    }
}

#[test]
fn a_long_path_may_be_wrapped() {
    let row = format!("200 1 1\nS{}E\n", "O".repeat(198));
    let program = |grid: &Grid| {
        let text = print(&STYLES[0], grid, solve(grid));
        text.replace(&"E ".repeat(60), &format!("{}\n", "E ".repeat(60)))
    };
    assert_eq!(summary(&grade_on(vec![super::replay::case(&row)], program)), "correct 75");
}

#[test]
fn with_costs_for_directions_a_number_of_steps_is_not_the_cost() {
    let handout = Handout { costs: [1, 1, 1, 1, 5, 5], ..Handout::LAYERED };
    let program = |grid: &Grid| {
        let steps = best_path(grid).map(|moves| format!("Steps: {}\n", moves.len())).unwrap_or_default();
        steps + &print(&STYLES[0], grid, solve(grid))
    };
    assert_eq!(summary(&grade_on(cases::published(handout), program)), "correct 75");
    let last_years = |grid: &Grid| print(&STYLES[0], grid, solve(&grid.under(Handout::LAYERED)));
    assert!(grade_on(cases::published(handout), last_years).highest < 75.0);
}

#[test]
fn scrambled_output_never_panics() {
    let scraps = [
        "é",
        "→",
        "\n",
        "\r",
        "(",
        ")",
        "{",
        ",",
        "-",
        ":",
        " ",
        "99999999999999999999",
        "-1",
        "E",
        "İ",
        "\x1b[",
        "1. Quit",
        "x",
    ];
    let random = std::cell::RefCell::new(Pcg64::seed_from_u64(7));
    let below = |limit: usize| random.borrow_mut().next_u64() as usize % limit;
    for style in STYLES {
        let scrambled = |grid: &Grid| {
            let mut text = print(style, grid, solve(grid));
            for _ in 0..below(if grid.size.width == 9 { 2 } else { 12 }) {
                let from = text.floor_char_boundary(below(text.len()));
                text.replace_range(from..text.floor_char_boundary(from + below(3)), scraps[below(scraps.len())]);
            }
            text
        };
        assert!(grade_on(cases::published(Handout::LAYERED), scrambled).lowest < 75.0);
    }
}

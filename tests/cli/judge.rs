//! How outputs are read and judged. Each one is replayed by a program of its own.

use serde_json::Value;

use crate::naive::{Maze, Random};
use crate::support::Folder;

/// Its shortest paths take 4 moves, such as `E E S D`, and the estimate is also 4.
const LAYERED: &str = "3 2 2\nSOO\nOXO\n\nOXO\nOOE\n";
const BLOCKED: &str = "3 1 1\nSXE\n";

/// Each output's one run. A program prints nothing for any other maze, so it is not hard-coded.
fn judge_all(maze: &str, outputs: &[String], settings: &str) -> Vec<Value> {
    let folder = Folder::new();
    folder.write("cases/maze", maze).write("mazegrade.toml", settings);
    let first_row = maze.lines().nth(1).unwrap();
    let names: Vec<_> = (0..outputs.len()).map(|number| format!("{number:04}")).collect();
    for (name, output) in names.iter().zip(outputs) {
        folder.write(&format!("{name}/output"), output).write(&format!("{name}/row"), first_row);
    }
    let flags = "--cases cases --menu '' --run 'grep -qxFf row {case} && cat output' --export-json -";
    let results = folder.run(&format!("grade {flags} {}", names.join(" "))).json();
    results["submissions"].as_array().unwrap().iter().map(|submission| submission["cases"][0].clone()).collect()
}

/// The kind of the first finding, or else the verdict.
fn outcome(run: &Value) -> &str {
    run["findings"][0]["kind"].as_str().or(run["verdict"].as_str()).unwrap()
}

#[track_caller]
fn expect(maze: &str, table: &[(impl AsRef<str>, &str)]) {
    let outputs: Vec<_> = table.iter().map(|(output, _)| output.as_ref().to_owned()).collect();
    let runs = judge_all(maze, &outputs, "");
    let misses = table.iter().zip(&runs).filter(|((_, wanted), run)| outcome(run) != *wanted);
    let misses: Vec<_> = misses
        .map(|((output, wanted), run)| {
            format!(
                "{}\n=> {} ({}, {}), not {wanted}",
                output.as_ref(),
                outcome(run),
                run["findings"][0]["message"],
                run["note"]
            )
        })
        .collect();
    assert!(misses.is_empty(), "{maze}\n{}", misses.join("\n\n"));
}

const MENU: &str =
    "1. Solve suboptimally\n2. Estimate optimal solution cost\n3. Solve optimally\n4. Enter new puzzle\n5. Quit\n:> ";

/// `{N}` stands for the cost, and `{a}` to `{d}` for the moves.
const LAYERED_FORMS: [&str; 27] = [
    "Optimal Path Cost: {N}\nOptimal Path:\n{a} {b} {c} {d}\n",
    "cost={N}\r\npath={a},{b},{c},{d}\r\n",
    "Length:\n{N}\n\nRoute:\n\n{a}{b}{c}{d}\n",
    "\x1b[1;32m{a} -> {b} -> {c} -> {d}\x1b[0m\nin {N} moves\n",
    "['{a}', '{b}', '{c}', '{d}']\nSTEPS: {N}\n",
    "Path: ('{a}', '{b}', '{c}', '{d}') ({N} steps)\n",
    "The shortest path is {a} {b} {c} {d} with cost {N}.\n",
    "Path: START {a} {b} {c} {d} END\nCost: {N}\n",
    "BEGIN\n{a}{b}\n{c}{d}\nEND\nlength {N}\n",
    "Path:\n{a} -> {b} ->\n{c} -> {d}\nCost: {N}\n",
    "Path:\n{a}\n{b}\n{c}\n{d}\nCost: {N}\n",
    "1. {a}\n2. {b}\n3. {c}\n4. {d}\nTotal moves: {N}\n",
    "Step 1: go {a}\nStep 2: go {b}\nStep 3: go {c}\nStep 4: go {d}\n{N} steps in all\n",
    "Enter width: Enter height: Enter depth: Cost: {N} | Path: {a} {b} {c} {d}\n",
    "Enter width: 3\nEnter height (length): 2\nEnter depth: 2\nSOO\nOXO\nOXO\nOOE\nCost: {N}\n{a} {b} {c} {d}\n",
    "Directions: N S E W U D\nS = start, E = exit\nCost: {N}\nPath: {a} {b} {c} {d}\n",
    "Legend:\nN - North\nS - South\nE - East\nW - West\n\nCost: {N}\nPath: {a} {b} {c} {d}\n",
    "Start: S at (0,0,0)\nExit: E at (1,1,2)\nPath from S to E: {a} {b} {c} {d}\nPath length: {N}\n",
    "Estimated cost: 4\nNodes visited: 9\nTook 12 ms\nCost: {N}\nPath: {a} {b} {c} {d}\n",
    "Suboptimal path cost: 6\nS N E E S D\nOptimal path cost: {N}\n{a} {b} {c} {d}\n",
    "If there is no path, the program says so.\nCost: {N}\nPath: {a} {b} {c} {d}\n",
    "1) shortest path cost 2) quit > Cost: {N}\nPath: {a} {b} {c} {d}\n",
    "Cost: {N}\n(0,0,0) {a} (0,0,1) {b} (0,0,2) {c} (0,1,2) {d} (1,1,2)\n",
    "Walk {a} x1, {b} x1, {c} x1, {d} x1\nCost: {N}\n",
    "Path: {a} => {b} => {c} => {d}\nPath cost: {N}.0\n",
    "Path: {a} → {b} → {c} → {d}\n5 cells, {N} moves\n",
    "Path found! Cost {N}: {a}-{b}-{c}-{d}\n",
];

fn fill(form: &str, cost: usize, moves: [&str; 4]) -> String {
    let filled = ["{a}", "{b}", "{c}", "{d}"]
        .iter()
        .zip(moves)
        .fold(form.to_owned(), |text, (slot, word)| text.replace(slot, word));
    filled.replace("{N}", &cost.to_string())
}

#[test]
fn every_layered_form_passes_when_right_and_fails_when_wrong() {
    let mut table = Vec::new();
    for form in LAYERED_FORMS {
        let mut spellings = vec![["E", "E", "S", "D"], ["S", "D", "E", "E"]];
        if !form.contains("}{") {
            spellings.extend([["East", "East", "South", "Descend"], ["e", "e", "d", "s"]]);
        }
        table.extend(spellings.into_iter().map(|moves| (fill(form, 4, moves), "correct")));
        table.push((format!("{MENU}{}{MENU}Goodbye!\n", fill(form, 4, ["E", "E", "S", "D"])), "correct"));
        table.push((fill(form, 5, ["E", "E", "S", "D"]), "wrong-cost"));
        table.push((fill(form, 4, ["E", "S", "E", "D"]), "through-wall"));
    }
    expect(LAYERED, &table);
}

#[test]
fn layered_mistakes_are_named() {
    expect(
        LAYERED,
        &[
            ("Path: E2 S1 D1", "correct"),
            ("Cost: 4\nPath:\n(0,0,0) (1,0,0) (2,0,0) (2,1,0) (2,1,1)", "correct"),
            ("Path: E E S D\nPath: S D E E", "correct"),
            ("Path: E E E S", "off-the-map"),
            ("Path: E E S", "ends-elsewhere"),
            ("Cost: 0\nPath:", "ends-elsewhere"),
            ("Path: E E S U", "flipped-axis"),
            ("Path: E E N D", "flipped-axis"),
            ("Path: U N W W", "reversed-path"),
            ("Cost: 6\nPath: E W E E S D", "not-shortest"),
            ("Exit not reachable.", "missed-path"),
            ("Path: E E S D\nExit not reachable.", "needs-review"),
            ("Path: E E S D\nPath: E E E E", "needs-review"),
            ("Cost: 4\nCost: 5\nPath: E E S D", "needs-review"),
            ("Cost: 4", "needs-review"),
            ("Not implemented. Use optimal instead.", "needs-review"),
            ("maze.txt: file not found", "needs-review"),
            (MENU, "needs-review"),
            ("", "needs-review"),
        ],
    );
    expect("2 2 1\nSO\nXE\n", &[("Path: S E", "reversed-path"), ("SO\nXE\nPath: E S", "correct")]);
}

#[test]
fn no_path_is_read_in_many_wordings() {
    let wordings = [
        "Exit not reachable.",
        "NO PATH",
        "There is no solution.",
        "unsolvable",
        "No way out!",
        "Cost: -1 (not reachable)",
        "Not reachable\nCost: -1",
        "Choice: The exit cannot be reached",
        "Could not find a path from S to E",
        "Path: none",
        "Trapped!",
        "(f)ind a route, (q)uit? The exit is sealed off.",
        "A path does not exist",
        "Estimate: 2\nNo route exists",
        "No path to E.",
    ];
    let wrong = [("Path: E E", "invented-path"), ("Cost: 2", "invented-path"), ("Cost: -1", "needs-review")];
    expect(BLOCKED, &[wordings.map(|wording| (wording, "correct")).as_slice(), &wrong].concat());
}

#[test]
fn an_echo_of_the_maze_is_not_a_path() {
    expect("2 1 1\nSE\n", &[("SE\nPath:\nE\nCost: 1", "correct"), ("SE\nE", "correct"), ("SE\n", "needs-review")]);
    expect("1 2 1\nS\nE\n", &[("S\nE\nCost: 1\nS", "correct"), ("Cost: 1\nS", "correct")]);
}

#[test]
fn settings_add_phrases() {
    let outputs = ["Kein Weg".to_owned()];
    assert_eq!(outcome(&judge_all(BLOCKED, &outputs, "")[0]), "needs-review");
    assert_eq!(outcome(&judge_all(BLOCKED, &outputs, "[grade.phrases]\nno-path = ['kein weg']")[0]), "correct");
    let outputs = ["Kosten 5\nWeg E E S D".to_owned()];
    assert_eq!(
        outcome(&judge_all(LAYERED, &outputs, "[grade.phrases]\ncost = ['Kosten']\npath = ['Weg']")[0]),
        "wrong-cost"
    );
}

/// Whether the moves walk from `S` to `E`.
fn walks(maze: &Maze, moves: &[char]) -> bool {
    let height = maze.sizes[1] as i32;
    let cell = |(layer, row, col): (i32, i32, i32)| {
        let index = usize::try_from(layer * height + row).ok().filter(|_| layer >= 0 && (0..height).contains(&row))?;
        maze.rows.get(index)?.chars().nth(usize::try_from(col).ok()?)
    };
    let (index, col) =
        maze.rows.iter().enumerate().find_map(|(index, row)| Some((index as i32, row.find('S')? as i32))).unwrap();
    let end = moves.iter().try_fold((index / height, index % height, col), |(layer, row, col), letter| {
        let change = |less, more| i32::from(*letter == more) - i32::from(*letter == less);
        Some((layer + change('U', 'D'), row + change('N', 'S'), col + change('W', 'E')))
            .filter(|&next| cell(next).is_some_and(|cell| cell != 'X'))
    });
    end.and_then(cell) == Some('E')
}

#[test]
fn a_changed_move_is_wrong_unless_the_path_is_still_right() {
    let mut random = Random::new(5);
    let (mut still_right, mut wrong) = (0, 0);
    while wrong < 200 {
        let maze = Maze::layered(&mut random, 4);
        let Some(path) = maze.transcript().lines().nth(3).map(|line| line.replace(' ', "")) else { continue };
        let changed = (0..15).map(|_| {
            let mut moves: Vec<char> = path.chars().collect();
            let (at, letter) = (random.below(moves.len()), random.pick(&['N', 'S', 'E', 'W', 'U', 'D']));
            match random.below(4) {
                0 => moves[at] = letter,
                1 => moves.insert(at, letter),
                2 => moves.swap(at, at.saturating_sub(1)),
                _ => drop(moves.remove(at)),
            }
            moves
        });
        let changed: Vec<_> = changed.collect();
        let print = |moves: &Vec<char>| {
            format!(
                "Cost: {}\nPath: {}\n",
                moves.len(),
                moves.iter().map(|letter| format!("{letter} ")).collect::<String>()
            )
        };
        for (moves, run) in
            changed.iter().zip(judge_all(&maze.text(), &changed.iter().map(print).collect::<Vec<_>>(), ""))
        {
            let is_right = moves.len() == path.len() && walks(&maze, moves);
            assert_eq!(run["verdict"], if is_right { "correct" } else { "wrong" }, "{}{moves:?}", maze.text());
            *(if is_right { &mut still_right } else { &mut wrong }) += 1;
        }
    }
    assert!(still_right > 20);
}

#[test]
fn scrambled_output_never_panics_the_judge() {
    let mut random = Random::new(7);
    let scraps = [
        "é",
        "→",
        "\n",
        "\r",
        "(",
        ")",
        "{",
        "[",
        ",",
        "-",
        ":",
        " ",
        "99999999999999999999",
        "-1",
        "s",
        "t",
        "#",
        "İ",
        "\x1b[",
        "1. Quit",
    ];
    let layered = format!("{MENU}{}", LAYERED_FORMS.map(|form| fill(form, 4, ["E", "E", "S", "D"])).concat());
    let scramble = |_| {
        let mut text = layered.clone();
        for _ in 0..1 + random.below(30) {
            let from = text.floor_char_boundary(random.below(text.len()));
            text.replace_range(from..text.floor_char_boundary(from + random.below(3)), random.pick(&scraps));
        }
        text
    };
    let outputs: Vec<_> = (0..100).map(scramble).collect();
    assert_eq!(judge_all(LAYERED, &outputs, "").len(), outputs.len());
}

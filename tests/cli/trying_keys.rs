//! Finding a program's script by trying what it offers, and what its other choices then show.

use serde_json::Value;

use crate::support::{Folder, Run, repository};

/// `load` reads a maze, and `solve` prints its best path. With `stale`, an old maze's cells stay open.
const SOLVER: &str = r#"
import sys
cells = {}
def load(read=input, stale=False):
    width, height, depth = (int(read()) for _ in range(3))
    if not stale:
        cells.clear()
    for layer in range(depth):
        for row in range(height):
            text = ""
            while len(text) != width:
                text = read().strip()
            for col, cell in enumerate(text):
                if cell != "X":
                    cells[layer, row, col] = cell
                    if cell in "SE":
                        ends[cell] = layer, row, col
ends = {}
MOVES = {"N": (0, -1, 0), "S": (0, 1, 0), "E": (0, 0, 1), "W": (0, 0, -1), "U": (-1, 0, 0), "D": (1, 0, 0)}
def search(last_first=False):
    paths, waiting = {ends["S"]: ""}, [ends["S"]]
    while waiting:
        here = waiting.pop(-1 if last_first else 0)
        for name, step in MOVES.items():
            there = tuple(a + b for a, b in zip(here, step))
            if there in cells and there not in paths:
                paths[there] = paths[here] + name
                waiting.append(there)
    return paths.get(ends["E"])
def solve(last_first=False, change=str):
    path = search(last_first)
    print("Hakuna njia" if path is None else f"Jumla {len(path)}\n" + " ".join(change(path)))
def estimate():
    print("Takriban", sum(abs(a - b) for a, b in zip(ends["S"], ends["E"])))
"#;

/// Runs `first`, and then the code for each key that is typed at `menu`.
fn program(first: &str, menu: &str, choices: &[(&str, &str)]) -> String {
    let choices: String = choices.iter().map(|(key, code)| format!("    if key == {key:?}: {code}\n")).collect();
    format!("{SOLVER}\n{first}\nwhile True:\n    key = input({menu:?})\n{choices}")
}

fn grade(program: &str, settings: &str) -> Value {
    let folder = Folder::new();
    folder.write("s.py", program).write("mazegrade.toml", settings);
    folder.write("cases/room", "3 3 1\nSOO\nOOO\nOEO\n").write("cases/stairs", "2 1 2\nSX\nOE\n");
    folder.write("cases/shut", "3 1 1\nSXE\n").write("cases/loop", "4 3 1\nOOOO\nSXXO\nOOOE\n");
    folder.run("grade --cases cases s.py --export-json -").json()["submissions"][0].clone()
}

fn marks(graded: &Value, criterion: &str) -> Option<f64> {
    graded["criteria"].as_array().unwrap().iter().find(|marks| marks["name"] == criterion).unwrap()["marks"].as_f64()
}

#[test]
fn a_menu_is_found_whatever_its_labels_mean() {
    let boxed = "+---+------------+\n| 1 | Njia yoyote |\n| 2 | Njia bora |\n| 3 | Ramani mpya |\n| 4 | Toka |\n";
    let programs = [
        (
            "{maze} 2 4",
            program("load()", boxed, &[("1", "solve(True)"), ("2", "solve()"), ("3", "load()"), ("4", "break")]),
        ),
        (
            "3 {maze} 4",
            program(
                "",
                "1. Help\n2. About\n3. Solve optimally\n4. Quit\n",
                &[("3", "load(); solve()"), ("4", "break")],
            ),
        ),
        (
            "soma {maze} tatua toka",
            program("", "soma / tatua / toka? ", &[("soma", "load()"), ("tatua", "solve()"), ("toka", "break")]),
        ),
        (
            "b {case} c",
            program(
                "",
                "a) Msaada\nb) Faili\nc) Toka\n",
                &[("b", "load(open(input()).readline); solve()"), ("c", "break")],
            ),
        ),
        (
            "P {maze} T K",
            program(
                "",
                "| P  Pakia ramani | T  Tafuta njia |\n| K  Kwaheri |\n",
                &[("P", "load()"), ("T", "solve()"), ("K", "break")],
            ),
        ),
        (
            "\"soma {case}\" tatua",
            program("", "Amri: soma <file>, tatua, toka\n", &[("tatua", "solve(); break")])
                + "    if key.startswith('soma '): load(open(key[5:]).readline); print('Sawa')\n",
        ),
        (
            "{maze} TWENDE ACHA",
            program("load()", "Type TWENDE to solve it or ACHA to quit\n", &[("TWENDE", "solve()"), ("ACHA", "break")]),
        ),
        (
            "{maze} 7 8 9",
            program(
                "load()",
                "7. Jenga\n8. Tafuta\n9. Toka\n",
                &[("7", "built = print('Tayari')"), ("8", "'built' in dir() and solve()"), ("9", "break")],
            ),
        ),
    ];
    for (script, program) in programs {
        let graded = grade(&program, "");
        assert!(
            graded["how"].as_array().unwrap().contains(&format!("menu: {script}").into()),
            "{script}: {}",
            graded["how"]
        );
        assert_eq!(graded["marks"], 75.0, "{script}: {graded}");
    }
}

#[test]
fn an_error_that_our_script_may_have_caused_costs_nothing() {
    let graded = grade("import sys\nsys.exit(f'file {input()} not found')", "");
    assert_eq!(graded["highest"], 100.0);
    assert!(graded["review"][0].as_str().unwrap().contains("We typed `{maze}`"), "{graded}");
}

const MENU: &str = "1. Solve suboptimally\n2. Estimate\n3. Solve optimally\n4. Enter new puzzle\n5. Quit\n";

#[test]
fn a_program_that_keeps_its_old_maze_is_caught() {
    let with_new_puzzle = |code| grade(&program("load()", MENU, &[("3", "solve()"), ("4", code), ("5", "break")]), "");
    let stale = with_new_puzzle("load(stale=True)");
    let second = stale["cases"].as_array().unwrap().iter().find(|run| run["origin"] == "second-maze").unwrap();
    assert_eq!(second["findings"][0]["kind"], "keeps-old-maze");
    assert!(stale["marks"].as_f64().unwrap() < 75.0);
    assert_eq!(with_new_puzzle("load()")["marks"], 75.0);
    // The first maze is solved again, since this key took no other.
    assert_eq!(with_new_puzzle("print('Later')")["marks"], 75.0);
}

fn from_corpus(program: &str, flags: &str) -> Value {
    let folder = Folder::new();
    let mut command = folder.command(&format!("grade --export-json - {flags}"));
    Run::of(command.arg(repository("tests/corpus").join(program))).json()["submissions"][0].clone()
}

#[test]
fn the_prompts_for_a_second_maze_are_not_taken_for_its_answer() {
    assert_eq!(from_corpus("b/layered/ginger-atlas", "--kind layered")["marks"], 75.0);
}

#[test]
fn a_maze_that_is_taken_for_keys_costs_nothing() {
    assert_eq!(from_corpus("h/flat/oder-shovel", "--kind flat")["marks"], 55.0);
    let mistyped = from_corpus("h/flat/oder-shovel", "--kind flat --menu {maze}");
    assert_eq!(marks(&mistyped, "solve"), None);
    assert!(mistyped["review"][0].as_str().unwrap().contains("never draws the one that it is given"), "{mistyped}");
}

#[test]
fn the_other_choices_earn_their_marks_when_the_best_path_is_wrong() {
    let with_best = |code| {
        let choices = [("1", "solve(True)"), ("2", "estimate()"), ("3", code), ("5", "break")];
        let graded = grade(&program("load()", MENU, &choices), "");
        ["path", "estimate", "optimal"].map(|criterion| marks(&graded, criterion))
    };
    assert_eq!(
        with_best("solve(change=lambda path: path + 'N' * (len(path) < 9))"),
        [Some(30.0), Some(15.0), Some(0.0)]
    );
    // Its words are its own, and this choice never says anything right in them.
    assert_eq!(with_best("solve(change=lambda path: path + 'N')"), [Some(30.0), Some(15.0), None]);
}

#[test]
fn a_program_for_the_original_handout_is_told_so() {
    for settings in ["layered.costs = { down = 5 }", "layered.symbols = { wall = '#' }"] {
        let folder = Folder::new();
        folder.write("s.py", format!("{SOLVER}\nload()\npath = search()\nprint('No path' if path is None else f'Cost {{len(path)}}: {{path}}')"));
        let run = folder.write("mazegrade.toml", settings).run("grade --kind layered s.py").exits(1);
        run.prints("original-handout").prints("it is right for the original handout, but in this one");
    }
}

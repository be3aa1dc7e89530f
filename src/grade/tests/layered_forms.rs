//! One output alone, which only the words that we know can make sense of.

use rand_pcg::Pcg64;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::replay::{case, graded, summary};
use crate::grade::cases::Case;
use crate::grade::examinee::Trial;
use crate::maze::Handout;
use crate::maze::generate::generate;
use crate::maze::layered::best_path;
use crate::maze::layered::grid::{Direction, EXIT, START, WALL};
use crate::process::Recording;
use crate::read::output::Phrases;

/// Its shortest paths take 4 moves, such as `E E S D`, and the estimate is also 4.
const MAZE: &str = "3 2 2\nSOO\nOXO\n\nOXO\nOOE\n";
const BLOCKED: &str = "3 1 1\nSXE\n";
const FULL: &str = "correct 75";
const PENDING: &str = "needs-review 0 to 75";

fn marks(case: &Case, output: &str, phrases: &Phrases) -> String {
    summary(&graded(&[Trial::new(case, Recording::printing(output))], 0, phrases))
}

#[track_caller]
fn expect(maze: &str, table: &[(impl AsRef<str>, &str)]) {
    let case = case(maze);
    let got = table
        .iter()
        .map(|(output, wanted)| (output.as_ref(), marks(&case, output.as_ref(), &Phrases::default()), wanted));
    let misses: Vec<_> = got
        .filter(|(_, got, wanted)| got != *wanted)
        .map(|(output, got, wanted)| format!("{output}\n=> {got}, not {wanted}"))
        .collect();
    assert!(misses.is_empty(), "{maze}\n{}", misses.join("\n\n"));
}

const MENU: &str =
    "1. Solve suboptimally\n2. Estimate optimal solution cost\n3. Solve optimally\n4. Enter new puzzle\n5. Quit\n:> ";

/// `{N}` stands for the cost, and `{a}` to `{d}` for the moves.
const FORMS: [&str; 27] = [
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
fn every_form_passes_when_right_and_fails_when_wrong() {
    let mut table = Vec::new();
    for form in FORMS {
        let mut spellings = vec![["E", "E", "S", "D"], ["S", "D", "E", "E"]];
        if !form.contains("}{") {
            spellings.extend([["East", "East", "South", "Descend"], ["e", "e", "d", "s"]]);
        }
        let has_estimate = form.contains("Estimated");
        table.extend(spellings.into_iter().map(|moves| (fill(form, 4, moves), FULL)));
        table.push((format!("{MENU}{}{MENU}Goodbye!\n", fill(form, 4, ["E", "E", "S", "D"])), FULL));
        table.push((
            fill(form, 5, ["E", "E", "S", "D"]),
            if has_estimate { "wrong-cost 67.5" } else { "wrong-cost 60" },
        ));
        table.push((
            fill(form, 4, ["E", "S", "E", "D"]),
            if has_estimate { "through-wall 15" } else { "through-wall 0" },
        ));
    }
    expect(MAZE, &table);
}

#[test]
fn other_lines_and_other_labels_cost_nothing() {
    expect(
        "5 1 1\nSOOOE\n",
        &[
            ("Shortest path: 4\nE E E E", FULL),
            ("Hops: 4\nE E E E", FULL),
            ("Each move costs 1\nTotal: 4\nE E E E", FULL),
            ("You are trapped in a maze!\nCost: 4\nE E E E", FULL),
            ("Only rows of length 5 are accepted\nCost: 4\nE E E E", FULL),
            ("Best route (4 steps): > > > >", FULL),
            ("Cost: 4.9\nE E E E", "wrong-cost 60"),
            ("Total: 5\nE E E E", "needs-review 60 to 75"),
            ("Width: 4\nE E E E", "correct 60 to 75"),
        ],
    );
    let stairs = "5 1 3\nSXXXE\nOOOXO\nXXOOO\n";
    expect(stairs, &[("Best route (8 steps): D > > D > > U U", FULL)]);
}

#[test]
fn mistakes_are_named() {
    expect(
        MAZE,
        &[
            ("Path: E2 S1 D1\nCost: 4", FULL),
            ("Cost: 4\nPath:\n(0,0,0) (1,0,0) (2,0,0) (2,1,0) (2,1,1)", FULL),
            ("Path: E E S D\nPath: S D E E", "correct 60 to 75"),
            ("Path: E E E S", "off-the-map 0"),
            ("Path: E E S", "ends-elsewhere 0"),
            ("Cost: 0\nPath:", "ends-elsewhere 0"),
            ("Cost: 4\nPath: E E S U", "flipped-axis 45"),
            ("Path: E E N D", "flipped-axis 30 to 45"),
            ("Cost: 4\nPath: U N W W", "reversed-path 45"),
            ("Cost: 6\nPath: E W E E S D", "not-shortest 30"),
            ("Exit not reachable.", "missed-path 0"),
            ("Path: E E S D\nExit not reachable.", PENDING),
            ("Path: E E S D\nPath: E E E E", PENDING),
            ("Cost: 4\nCost: 5\nPath: E E S D", "needs-review 60 to 75"),
            ("Cost: 4", "needs-review 15 to 75"),
            ("Not implemented. Use optimal instead.", PENDING),
            ("maze.txt: file not found", PENDING),
            (MENU, PENDING),
            ("", PENDING),
        ],
    );
    expect("2 2 1\nSO\nXE\n", &[("2 moves: S E", "reversed-path 45"), ("SO\nXE\n2 moves: E S", FULL)]);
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
    let wrong = [("Path: E E", "invented-path 0"), ("Cost: 2", "invented-path 0"), ("Cost: -1", PENDING)];
    expect(BLOCKED, &[wordings.map(|wording| (wording, FULL)).as_slice(), &wrong].concat());
}

#[test]
fn an_echo_of_the_maze_is_not_a_path() {
    expect("2 1 1\nSE\n", &[("SE\nPath:\nE\nCost: 1", FULL), ("SE\nE", "correct 60 to 75"), ("SE\n", PENDING)]);
    expect("1 2 1\nS\nE\n", &[("S\nE\nCost: 1\nS", FULL), ("Cost: 1\nS", FULL)]);
}

#[test]
fn settings_add_phrases() {
    let phrases = toml::from_str("no-path = ['kein weg']\ncost = ['Aufwand']\npath = ['Weg']").unwrap();
    assert_eq!(marks(&case(BLOCKED), "Kein Weg", &Phrases::default()), PENDING);
    assert_eq!(marks(&case(BLOCKED), "Kein Weg", &phrases), FULL);
    assert_eq!(marks(&case(MAZE), "Aufwand 5\nWeg E E S D", &phrases), "wrong-cost 60");
}

#[test]
fn a_changed_move_is_wrong_unless_the_path_is_still_right() {
    let mut random = Pcg64::seed_from_u64(5);
    let mut below = |limit: usize| random.next_u64() as usize % limit;
    let (mut still_right, mut wrong) = (0, 0);
    for seed in 0..400 {
        let case = Case::new("case", Handout::LAYERED, &generate([2, 3, 4], 1, seed), |_| 0);
        let grid = case.maze.layered().unwrap();
        let Some(best) = best_path(grid).filter(|best| best.len() > 1) else { continue };
        let (mut moves, at, direction) = (best.clone(), below(best.len()), Direction::ALL[below(6)]);
        match below(4) {
            0 => moves[at] = direction,
            1 => moves.insert(at, direction),
            2 => moves.swap(at, at.saturating_sub(1)),
            _ => drop(moves.remove(at)),
        }
        let end = moves.iter().try_fold(grid.position_of(START), |here, &direction| {
            Some(here.toward(direction)).filter(|&next| grid.get(next).is_some_and(|cell| cell != WALL))
        });
        let is_right = moves.len() == best.len() && end == Some(grid.position_of(EXIT));
        let letters: String = moves.iter().flat_map(|direction| [char::from(direction.letter()), ' ']).collect();
        let got = marks(&case, &format!("Cost: {}\nPath: {letters}\n", moves.len()), &Phrases::default());
        assert!((got == FULL) == is_right && !got.contains("review"), "{}{letters}: {got}", case.text);
        *(if is_right { &mut still_right } else { &mut wrong }) += 1;
    }
    assert!(still_right > 20 && wrong > 100, "{still_right} {wrong}");
}

//! The `[flat]` and `[layered]` settings.

use std::collections::HashMap;

use crate::naive::{Layers, Maze, Random};
use crate::support::{Folder, GOLDEN, MAZE};

const ALTERED: &str = r##"
[flat]
order = ["left", "down", "right", "up"]
origin = 1
symbols = { wall = "*", floor = ".", start = "A", target = "B", path = "+", dead-end = "-" }

[layered]
symbols = { wall = "#", floor = ".", start = "a", exit = "b" }
costs = { up = 5, down = 5 }
"##;

fn folder_with(settings: &str) -> Folder {
    let folder = Folder::new();
    folder.write("mazegrade.toml", settings);
    folder
}

#[test]
fn a_flat_transcript_follows_the_order_origin_and_symbols() {
    let transcript = "  12345\n1 .A.B*\n\
        Visit (1,2) => { (1,1), (1,3) }\nNext move (1,1), updated list: { (1,3) }\nVisit (1,1) => { }\n\
        No possible move, backtrack to (1,2)\nRe-visit (1,2) => { (1,3) }\nNext move (1,3), updated list: { }\n\
        Visit (1,3) => { (1,4) }\nNext move (1,4), updated list: { }\nVisit (1,4) => Goal!\n  12345\n1 -A+B*\n";
    let folder = folder_with(ALTERED);
    for maze in ["1 5\n.A.B*\n", "\u{feff}Title\r\n1 5\r\n\r\n. a . b *\r\n\r\n"] {
        assert_eq!(folder.run_with_input("solve", maze).exits(0).stdout, transcript);
    }
    let tall = format!("10 1\nA\n{}B\n", ".\n".repeat(8));
    folder.run_with_input("solve", tall).exits(0).prints("   1\n 1 A\n").prints(" 9 +\n10 B\n");
}

#[test]
fn digits_can_be_symbols() {
    let folder =
        folder_with("flat.symbols = { wall = '1', floor = '0' }\nlayered.symbols = { wall = '1', floor = '0' }");
    folder.run_with_input("solve", "3 3\n111\ns0t\n000\n").exits(0).prints("0 111\n1 s.t\n2 000\n");
    folder.run_with_input("solve", "1\n1\n4\n1\nS\n0\nE\n").exits(0).prints("Optimal Path:\nD D\n");
}

#[test]
fn errors_name_this_years_symbols() {
    let folder = folder_with(ALTERED);
    let run = folder.run_with_input("solve", MAZE).exits(1).complains("<stdin>:2:1: expected `#`, `.`, `a` or `b`");
    run.complains("a symbol of the original handout");
    folder.run_with_input("solve", "1 2\nA.\n").exits(1).complains("expected one target `B`");
}

#[test]
fn the_menu_takes_the_symbols_and_the_costs() {
    let run = folder_with(ALTERED).run_with_input("menu", "2\n1\n2\na.\n#b\n1\n2\n3\n5\n").exits(0).prints("a.\n#b\n");
    run.prints("\nPath Cost: 6\n").prints("Estimated Optimal Path Cost: 6\n").prints("Cost: 6\nOptimal Path:\nE D\n");
}

#[test]
fn new_cases_are_the_same_mazes_in_the_new_symbols() {
    let (original, altered) = (Folder::new(), folder_with(ALTERED));
    for (kind, from, to) in [("flat", "# st", "*.AB"), ("layered", "XOSE", "#.ab")] {
        for folder in [&original, &altered] {
            folder.run(&format!("generate cases/{kind} --kind {kind} --count 5")).exits(0);
        }
        for name in original.files(&format!("cases/{kind}")) {
            let [old, new] = [&original, &altered].map(|folder| folder.read(&format!("cases/{kind}/{name}")));
            let (header, rows) = old.split_once('\n').unwrap();
            let rows: String = rows.chars().map(|c| from.find(c).map_or(c, |at| to.as_bytes()[at].into())).collect();
            assert_eq!(new, format!("{header}\n{rows}"));
        }
    }
    altered.run("init").exits(0).prints("kept mazegrade.toml");
    altered.run("update").exits(0).prints("18 cases: 8 up to date, created 10");
    altered.run("check").exits(0);
    altered.write("mazegrade.toml", ALTERED.replace("origin = 1", "")).run("check").exits(1).prints("9 failed");
}

/// Lowers each cell's best path, by cost and then by its moves, until none changes.
fn cheapest(layers: &Layers, costs: &[usize; 6]) -> Option<(usize, Vec<usize>)> {
    let mut best = HashMap::from([(layers.find('S'), (0, Vec::new()))]);
    loop {
        let before = best.clone();
        for (&cell, (cost, moves)) in &before {
            for (letter, next) in layers.moves(cell) {
                let direction = "NSEWUD".find(letter).unwrap();
                let path = (cost + costs[direction], [moves.as_slice(), &[direction]].concat());
                if best.get(&next).is_none_or(|known| path < *known) {
                    best.insert(next, path);
                }
            }
        }
        if best == before {
            return best.remove(&layers.find('E'));
        }
    }
}

#[test]
fn with_costs_the_path_is_the_first_of_the_cheapest_and_the_estimate_is_a_lower_bound() {
    let mut random = Random::new(13);
    let (mut longer_than_shortest, mut exact_estimates) = (0, 0);
    for round in 0..12 {
        let costs = if round == 0 { [3; 6] } else { [(); 6].map(|()| random.pick(&[1, 1, 2, 9, 1000])) };
        let names = ["north", "south", "east", "west", "up", "down"].iter().zip(costs);
        let table: String = names.map(|(name, cost)| format!("{name} = {cost}\n")).collect();
        let folder = folder_with(&format!("[layered.costs]\n{table}"));
        // Winding mazes are the ones in which a longer way can be cheaper.
        folder.run(&format!("generate winding --kind layered --count 30 --rows 6 --cols 7 --seed {round}")).exits(0);
        let winding = folder.files("winding").into_iter().map(|name| Maze {
            sizes: vec![7, 6, 3],
            rows: folder.read(&format!("winding/{name}")).lines().skip(3).map(String::from).collect(),
        });
        let mazes: Vec<_> = (0..40).map(|_| Maze::layered(&mut random, 5)).chain(winding).collect();
        for (number, maze) in mazes.iter().enumerate() {
            folder.write(&format!("cases/{number}"), maze.text() + "2\n3\n");
        }
        folder.run("update -q").exits(0);
        for (number, maze) in mazes.iter().enumerate() {
            let (layers, transcript) = (Layers::new(maze), folder.read(&format!("expected/{number}.golden")));
            let Some((cost, moves)) = cheapest(&layers, &costs) else {
                assert!(transcript.contains("Exit not reachable."), "{transcript}");
                continue;
            };
            let letters: Vec<_> = moves.iter().map(|&direction| &"NSEWUD"[direction..=direction]).collect();
            let answer = format!("\nOptimal Path Cost: {cost}\nOptimal Path:\n{}\n", letters.join(" "));
            assert!(transcript.contains(&answer), "{costs:?}: expected {answer} in {transcript}");
            let estimate = transcript.lines().find_map(|line| line.strip_prefix("Estimated Optimal Path Cost: "));
            let estimate: usize = estimate.unwrap().parse().unwrap();
            assert!(estimate <= cost, "{costs:?}: {transcript}");
            exact_estimates += usize::from(estimate == cost);
            longer_than_shortest += usize::from(moves.len() > cheapest(&layers, &[1; 6]).unwrap().1.len());
        }
    }
    assert!(longer_than_shortest >= 3 && exact_estimates >= 100, "{longer_than_shortest} {exact_estimates}");
}

#[test]
fn a_bad_term_is_pointed_at_in_every_command() {
    for (table, line, error) in [
        ("flat", "symbols = { wall = 's' }", "3:20: `s` stands for both `wall` and `start`; give `start` another"),
        ("flat", "symbols = { wall = '*', path = '*' }", "3:32: `*` stands for both `wall` and `path`"),
        ("flat", "symbols = { floor = '.' }", "give `path` another symbol"),
        ("flat", "symbols = { wall = '##' }", "3:20: expected one ASCII letter, digit or sign"),
        ("flat", "symbols = { exit = 'e' }", "unknown symbol `exit`"),
        ("flat", "order = ['up', 'up', 'down', 'left']", "3:9: expected `up`, `right`, `down` and `left`, each once"),
        ("flat", "order = ['north']", "3:9: expected `up`, `right`, `down` and `left`"),
        ("layered", "order = ['north', 'up']", "3:9: only the flat handout has `order`; remove it"),
        ("flat", "header = 'cols rows'", "3:10: expected sizes in braces"),
        ("flat", "header = '{rows} {depth}'", "unknown size `depth`; the sizes are {rows} and {cols}"),
        ("flat", "header = '{rows} {height}'", "found {rows} twice"),
        ("flat", "header = '{rows}{cols}'", "between each two"),
        ("flat", "header = '{rows} by {cols}'", "between each two"),
        ("layered", "header = '{width} {depth}'", "expected both {height} and {width}"),
        ("layered", "moves = { north = 'U' }", "3:19: `U` stands for both `north` and `up`; give `up` another name or"),
        ("layered", "moves = { north = 'N 1' }", "3:19: expected one sign, or a word"),
        ("flat", "moves = { north = 'U' }", "only the layered handout has `moves`"),
        ("flat", "origin = -1", "3:10: expected a whole number from 0 to 1000"),
        ("flat", "costs = { up = 2 }", "only the layered handout has `costs`"),
        ("flat", "orign = 1", "3:1: unknown setting `orign`"),
        ("flat", "origin = ", "3:10: "),
        ("layered", "costs = { up = 2, down = 0 }", "3:26: expected a cost from 1 to 1000000"),
        ("layered", "costs = { up = 1.5 }", "3:16: "),
        ("layered", "symbols = { floor = ' ' }", "only the floor of a flat maze can be a space"),
    ] {
        let folder = folder_with(&format!("# This year\n[{table}]\n{line}\n"));
        for command in ["check", "solve", "menu", "generate new --kind flat", "grade --kind flat absent"] {
            folder.run(command).exits(2).complains(error).complains(&format!("3 | {line}"));
        }
    }
}

#[test]
fn other_settings_do_not_stop_the_commands_that_have_no_use_for_them() {
    for settings in ["this is not TOML", "jobs = 0\nnovel = true", "[grade]\nkind = 3", "\0\u{1}"] {
        let folder = folder_with(settings);
        let run = folder.run_with_input("solve", MAZE).exits(0);
        assert_eq!((run.stdout.as_str(), run.stderr.as_str()), (GOLDEN, ""));
        for command in ["menu", "generate new --kind flat", "init"] {
            folder.run(command).exits(0);
        }
    }
    folder_with("novel = true\n[layered]\ncosts.east = 4").run_with_input("solve", MAZE).exits(0).prints("Cost: 8");
    // A table that cannot be read is not passed over.
    for settings in ["```toml\n[layered]\ncosts.east = 4\n```", "[layered\ncosts.east = 4"] {
        folder_with(settings).run_with_input("solve", MAZE).exits(2).complains("mazegrade.toml:1:");
    }
    Folder::new().run_with_input("solve --config absent", MAZE).exits(0).complains("cannot read absent");
}

#[test]
fn grade_uses_this_years_handout_and_knows_last_years_solution() {
    let binary = crate::support::BINARY;
    for (kind, terms) in [("flat", "order = ['up', 'right', 'left', 'down']\norigin = 1"), ("layered", "costs.up = 5")]
    {
        let terms = format!("[{kind}]\n{terms}\n");
        let folder = folder_with(&format!("{terms}[grade]\nreadable = [{binary:?}]\nrun = '{binary} solve {{case}}'"));
        folder.write("new/mazegrade.toml", &terms).write("old/notes", "");
        let results = folder.run(&format!("grade --kind {kind} --timeout 30 new old --export-json -")).exits(1).json();
        let [new, old] = [0, 1].map(|index| results["submissions"][index]["cases"].as_array().unwrap());
        assert!(new.iter().all(|run| run["verdict"] == "correct"), "{new:?}");
        assert!(old.iter().any(|run| run["findings"].to_string().contains("original-handout")), "{old:?}");
    }
}

//! `solve`, and the searches against the naive solvers.

use crate::naive::{Layers, Maze, Random};
use crate::support::{Folder, GOLDEN, MAZE, corridor, repository};

#[test]
fn every_case_prints_its_golden_file_byte_for_byte() {
    let folder = Folder::new();
    let cases = folder.files(repository("cases").to_str().unwrap());
    assert!(cases.len() >= 40);
    for name in cases {
        let [maze, golden] = [format!("cases/{name}"), format!("expected/{name}.golden")]
            .map(|path| std::fs::read_to_string(repository(&path)).unwrap());
        let run = folder.run_with_input("solve", maze).exits(0);
        assert_eq!((run.stdout, run.stderr), (golden, String::new()), "{name}");
    }
}

#[test]
fn the_maze_comes_from_a_file_or_standard_input() {
    let folder = Folder::new();
    assert_eq!(folder.write("flat.txt", MAZE).run("solve flat.txt").exits(0).stdout, GOLDEN);
    assert_eq!(folder.run_with_input("solve -", MAZE).exits(0).stdout, GOLDEN);
    folder.run("solve absent").exits(2).complains("cannot read absent");
}

#[test]
fn doubts_are_warnings_beside_the_transcript() {
    let folder = Folder::new();
    folder.run_with_input("solve", "1 5\nst\n").exits(0).prints("  01234\n").complains("the widest row has 2");
    folder.run_with_input("solve -q", "1 5\nst\n").exits(0).omits("warning");
    folder.run_with_input("solve --mode estimate", "1 2\nst\n").exits(0).prints("Goal!").complains("no effect");
}

#[test]
fn a_corridor_of_a_million_cells_is_solved() {
    let folder = Folder::new();
    let flat = folder.run_with_input("solve", corridor(1_000_000)).exits(0).prints("Visit (0,999999) => Goal!");
    assert!(flat.stdout.ends_with(&format!("\n0 s{}t\n", ".".repeat(999_998))));
    folder.write("shaft", format!("1 1 1000000\nS\n{}E\n", "O\n".repeat(999_998)));
    for mode in ["optimal", "suboptimal"] {
        let run = folder.run(&format!("solve shaft --mode {mode}")).exits(0).prints("Path Cost: 999999\n");
        assert!(run.stdout.ends_with(&format!(":\n{}D\n", "D ".repeat(999_998))));
    }
}

#[test]
fn random_mazes_get_the_naive_solvers_transcripts() {
    let (folder, mut random) = (Folder::new(), Random::new(2));
    let mazes: Vec<_> = (0..400).flat_map(|_| [Maze::flat(&mut random, 13), Maze::layered(&mut random, 6)]).collect();
    for (number, maze) in mazes.iter().enumerate() {
        folder.write(&format!("cases/{number}"), maze.text());
    }
    folder.run("update -q").exits(0);
    let transcripts: Vec<_> =
        (0..mazes.len()).map(|number| folder.read(&format!("expected/{number}.golden"))).collect();
    for (maze, transcript) in mazes.iter().zip(&transcripts) {
        assert_eq!(*transcript, maze.transcript(), "{}", maze.text());
    }
    for outcome in ["Goal!", "No solution", "Optimal Path:", "Exit not reachable."] {
        assert!(transcripts.iter().filter(|text| text.contains(outcome)).count() >= 40, "too few with {outcome}");
    }
}

#[test]
fn the_other_modes_agree_with_the_naive_solvers() {
    let (folder, mut random) = (Folder::new(), Random::new(3));
    for _ in 0..100 {
        let maze = Maze::layered(&mut random, 5);
        let layers = Layers::new(&maze);
        for (mode, expected) in [("suboptimal", layers.suboptimal()), ("estimate", layers.estimate())] {
            let run = folder.run_with_input(&format!("solve --mode {mode}"), maze.text());
            assert_eq!(run.exits(0).stdout, expected, "{}", maze.text());
        }
    }
}

#[test]
fn an_open_cube_gives_the_path_that_sorts_first() {
    let side = 90;
    let mut cells = "O".repeat(side * side * side - 2).into_bytes();
    cells.insert(0, b'S');
    cells.push(b'E');
    let rows: Vec<_> = cells.chunks(side).map(|row| str::from_utf8(row).unwrap()).collect();
    let folder = Folder::new();
    folder.write("maze", format!("{side} {side} {side}\n{}", rows.join("\n")));
    let path = ["S ", "E ", "D "].map(|letter| letter.repeat(side - 1)).concat();
    folder.run("solve maze").exits(0).prints(&format!("Cost: 267\nOptimal Path:\n{}\n", path.trim_end()));
}

#[test]
fn a_dialogue_is_refused_past_its_limit() {
    let dialogue = |puzzles| vec!["2 1 1\nSE\n"; puzzles].join("4\n");
    let folder = Folder::new();
    folder.run_with_input("solve", dialogue(100_000)).exits(0).prints("Goodbye!");
    folder.run_with_input("solve", dialogue(100_001)).exits(1).complains(":300000:1: ").complains("100,000 puzzles");
}

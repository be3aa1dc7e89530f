//! Folders that keep `1.out` or `1.ans` beside `1.in`.

use crate::support::{Folder, GOLDEN, MAZE};

fn tests() -> Folder {
    let folder = Folder::new();
    for (case, answer) in [("1.in", "1.out"), ("2.in", "2.out"), ("secret/3.in", "secret/3.ans")] {
        folder.write(&format!("tests/{case}"), MAZE).write(&format!("tests/{answer}"), GOLDEN);
    }
    folder.write("tests/run.sh", "#!/bin/sh").write("tests/a.out", "a program").write("tests/secret/3.out", "stale");
    folder
}

#[test]
fn the_answers_are_the_golden_files_and_are_written_where_they_are() {
    let folder = tests();
    folder.run("check tests --deny-orphans").exits(0).prints("3 cases: 3 passed\n");
    folder.write("tests/secret/3.ans", "old").write("tests/4.in", "2 1 1\nSE").write("tests/9.out", "gone");
    let run = folder.run("check tests --export-json r.json").exits(1).prints("--- tests/secret/3.ans");
    run.prints("no golden file tests/4.out")
        .prints("tests/9.out has no case")
        .prints("mazegrade update --cases tests\n");
    folder.run("report r.json").prints("no golden file tests/4.out");
    folder.run("update --cases tests --prune").exits(0).prints("created 1, updated 1, removed 1");
    assert_eq!([folder.read("tests/secret/3.ans"), folder.read("tests/secret/3.out")], [GOLDEN, "stale"]);
    assert!(folder.path("tests/4.out").exists() && folder.path("tests/a.out").exists());
    assert!(!folder.path("expected").exists());
}

#[test]
fn a_case_is_named_by_either_file() {
    let folder = tests();
    for choice in ["tests/2.in", "tests/2.out", "--cases tests 2.in", "--cases tests tests/2.out"] {
        assert_eq!(folder.checked(choice), ["2.in"], "{choice}");
    }
    assert_eq!(folder.checked("'tests/*.in'"), ["1.in", "2.in"]);
}

#[test]
fn the_other_commands_take_the_folder_as_it_is() {
    let folder = tests();
    folder.write("s1.py", "").run("grade s1.py --cases tests --dry-run").exits(0).prints("3 layered mazes in tests");
    folder.run("bundle student kit.zip --cases tests").exits(0);
    folder.run("audit --cases tests --add").exits(0).prints("added tests/layered/invented-path.in");
    folder.run("generate tests --kind layered --count 1").exits(0);
    folder.run("update tests").exits(0).prints("layered/invented-path.out").prints("corridors.out");
}

#[test]
fn golden_files_in_their_own_folder_win() {
    let folder = tests();
    folder.run("update tests --expected gold").exits(0).prints("created gold/1.in.golden");
    folder.write("expected/1.in.golden", GOLDEN).run("check tests").exits(1).prints("2 missing").complains("not used");
}

#[test]
fn the_golden_files_of_another_folder_are_no_orphans() {
    let folder = tests();
    folder
        .write("cases/a", MAZE)
        .write("expected/a.golden", GOLDEN)
        .run("update tests --prune")
        .exits(0)
        .omits("a.golden");
}

//! `review`, with its keys from a pipe.

use crate::support::{Folder, GOLDEN, MAZE};

/// `a` and `c` are out of date, and `b` is new.
fn changed() -> Folder {
    let folder = Folder::with_cases(&["a", "c", "passes"]);
    folder.write("expected/a.golden", GOLDEN.replace("E E", "E W")).write("cases/b", MAZE);
    folder.write("expected/c.golden", "old");
    folder
}

fn mended(folder: &Folder) -> String {
    let is_mended = |name: &char| {
        std::fs::read_to_string(folder.path(&format!("expected/{name}.golden"))).is_ok_and(|text| text == GOLDEN)
    };
    "abc".chars().filter(is_mended).collect()
}

#[test]
fn each_key_does_what_it_says() {
    for (keys, accepted, code) in [
        ("a\ns\na\n", "ac", 1),
        ("\u{feff}accept\r\n\r\n skip \r\na", "ac", 1),
        ("s\nA\n", "bc", 1),
        ("A\n", "abc", 0),
        ("a\nq\na\n", "a", 1),
        ("a\n", "a", 1),
        ("a\nx\na\n", "a", 2),
    ] {
        let folder = changed();
        folder.run_with_input("review", keys).exits(code);
        assert_eq!(mended(&folder), accepted, "{keys:?}");
    }
}

#[test]
fn a_change_is_shown_with_its_diff_and_both_routes() {
    let folder = changed();
    folder.run("check a").prints("mazegrade review cases/a\n");
    let run = folder.run_with_input("review", "a\na\ns\n").prints("[1/3] changed a").prints("-E W\n+E E\n");
    let run = run.prints("0 S[←]E").prints("0 S[→]E").prints("step 2 went west and now goes east");
    run.prints("[2/3] new b").prints("+Finding Solution...").prints("3 changes: 2 accepted, 1 skipped");
    folder.run("review a b").exits(0).prints("Nothing to review");
}

#[cfg(unix)]
#[test]
fn a_wrong_answer_needs_its_own_key() {
    let folder = Folder::with_cases(&["a", "b", "c"]);
    folder.write("wrong", GOLDEN.replace("E E", "W W"));
    let run = folder.run_with_input("review --run 'cat wrong'", "a\nf\nA\n").exits(1).prints("off the map");
    run.prints("refused expected/c.golden").prints("1 accepted, 2 skipped");
    assert_eq!(mended(&folder), "ac");
}

//! Which files are cases, and how paths and filters choose among them.

use crate::support::{Folder, GOLDEN, MAZE};

fn suite() -> Folder {
    Folder::with_cases(&["flat/a.txt", "flat/deep/b.txt", "flatter/a.txt", "top"])
}

#[test]
fn notes_backups_and_hidden_files_are_not_cases() {
    let folder = Folder::with_cases(&["a", "b/c/d.maze", "é 1.txt"]);
    for name in [".hidden", ".git/x", "b/.y/z", "README.md", "NOTES.MD", "a.toml", "a.golden", "a~", "a.bak", "#a#"] {
        folder.write(&format!("cases/{name}"), "not a maze");
    }
    assert_eq!(folder.checked(""), ["a", "b/c/d.maze", "é 1.txt"]);
}

#[test]
fn a_path_selects_without_renaming() {
    let folder = suite();
    for path in ["cases/flat", "./cases/flat/", "cases/flatter/../flat", folder.path("cases/flat").to_str().unwrap()] {
        assert_eq!(folder.checked(&format!("'{path}'")), ["flat/a.txt", "flat/deep/b.txt"], "{path}");
    }
    assert_eq!(folder.checked("cases/top cases/flat/deep cases/top"), ["flat/deep/b.txt", "top"]);
    assert_eq!(folder.checked("cases").len(), 4);
}

#[test]
fn filters_match_names_files_and_folders() {
    let folder = suite();
    assert_eq!(folder.checked("--filter 'a.*'"), ["flat/a.txt", "flatter/a.txt"]);
    assert_eq!(folder.checked("--filter 'flat/*.txt'"), ["flat/a.txt"]);
    assert_eq!(folder.checked("--filter deep --filter top"), ["flat/deep/b.txt", "top"]);
    assert_eq!(folder.checked("cases/flat --filter a.txt"), ["flat/a.txt"]);
}

#[test]
fn choosing_cases_makes_no_orphans() {
    let folder = suite();
    for choice in ["cases/flat", "--filter top", "--shard 2/3"] {
        folder.run(&format!("check --deny-orphans {choice}")).exits(0).omits("orphan");
    }
    folder.run("update --prune --filter top").exits(0);
    assert_eq!(folder.files("expected").len(), 4);
}

#[test]
fn one_outside_folder_is_the_case_folder() {
    let folder = suite();
    folder.write("some/where/mazes/x", MAZE).write("some/where/expected/x.golden", GOLDEN);
    folder.run("check some/where/mazes").exits(0).prints("1 case: 1 passed");
    folder.run("check --cases some/where/mazes").exits(0).prints("1 case: 1 passed");
    folder.run("check some/where/mazes --expected expected").exits(1).prints("1 missing");
    folder.shell(r#"cd some/where/mazes && "$0" check ."#).exits(0).prints("1 case: 1 passed");
}

#[test]
fn a_path_that_selects_nothing_is_an_error() {
    let folder = suite();
    folder.write("cases/README.md", "").write("other/x", MAZE);
    folder.run("check cases/top cases/typo").exits(2).complains("cannot open cases/typo");
    folder.run("check cases/top cases/README.md").exits(2).complains("no case found at cases/README.md");
    folder.run("check other/x").exits(2).complains("not inside the case folder");
    folder.run("check cases/top other").exits(2).complains("not inside the case folder");
    folder.run("check .").exits(2).complains("holds the case folder");
}

#[cfg(unix)]
#[test]
fn links_are_followed_and_keep_their_names() {
    let folder = Folder::with_cases(&["a"]);
    folder.write("elsewhere/x", MAZE).shell("ln -s ../elsewhere cases/linked && ln -s a cases/b").exits(0);
    assert_eq!(folder.checked(""), ["a", "b", "linked/x"]);
    assert_eq!(folder.checked("cases/linked/x cases/b"), ["b", "linked/x"]);
}

#[test]
fn the_advice_to_update_keeps_the_selection() {
    let folder = Folder::with_cases(&["a/one", "b/two"]);
    folder.write("expected/a/one.golden", "stale").write("expected/b/two.golden", "stale");
    folder.run("check cases/a --filter 'o*'").exits(1).prints("with: mazegrade update cases/a --filter 'o*'\n");
}

#[test]
fn any_name_that_is_printed_is_taken_back() {
    let folder = suite();
    for name in ["flat/a.txt", "flat/a.*", "expected/flat/a.txt.golden", "flat/a.txt.golden", "cases/flat/a.txt:2:1:"] {
        assert_eq!(folder.checked(&format!("'{name}'")), ["flat/a.txt"], "{name}");
    }
    assert_eq!(folder.checked("expected/flat/deep flatter"), ["flat/deep/b.txt", "flatter/a.txt"]);
    folder.write("cases/new", "2 1 1\nSE").write("expected/old.golden", "old").write("expected/older.golden", "old");
    folder.run("update expected/new.golden").exits(0).prints("1 case: 0 up to date, created 1");
    folder.run("check expected/old.golden").exits(2).complains("no case found");
    folder.run("update --prune expected/old.golden").exits(0).prints("removed expected/old.golden").omits("older");
}

#[test]
fn a_plain_filter_that_matches_no_whole_name_matches_a_part() {
    let folder = suite();
    assert_eq!(folder.checked("--filter flat"), ["flat/a.txt", "flat/deep/b.txt"]);
    assert_eq!(folder.checked("--filter latt --filter p/b"), ["flat/deep/b.txt", "flatter/a.txt"]);
    folder.run("check --filter 'lat?'").exits(2).complains("the filter matches none");
}

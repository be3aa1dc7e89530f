//! `mazegrade.toml`.

use crate::support::{Folder, GOLDEN, MAZE};

#[test]
fn flags_win_over_settings_and_settings_over_defaults() {
    let folder = Folder::with_cases(&["default"]);
    folder.write("mazes/a", MAZE).write("mazes/b", MAZE).write("gold/a.golden", GOLDEN);
    folder.write("mazegrade.toml", "cases = 'mazes'\nexpected = 'gold'\nfilter = 'a'\ncolor = 'always'\njobs = 1\n");
    folder.run("check").exits(0).prints("1 case: 1 passed").prints("\x1b[");
    folder.run("check --color never").exits(0).omits("\x1b");
    assert_eq!(folder.checked("--filter b"), ["b"]);
    folder.run("check --cases cases --expected expected --filter '*'").exits(0);
}

#[test]
fn paths_are_relative_to_the_file() {
    let folder = Folder::new();
    folder.write("course/mazes/a", MAZE).write("course/s.toml", "cases = 'mazes'\nexpected = 'gold'\n");
    folder.run("update --config course/s.toml").exits(0);
    assert_eq!(folder.files("course/gold"), ["a.golden"]);
}

#[test]
fn a_file_saved_on_windows_is_read() {
    let folder = Folder::with_cases(&["a"]);
    folder.write("expected/b.golden", "").write("mazegrade.toml", "\u{feff}# strict\r\ndeny-orphans = true\r\n");
    folder.run("check").exits(1).prints("1 orphaned");
}

#[test]
fn a_bad_setting_is_pointed_at() {
    let folder = Folder::with_cases(&["a"]);
    for (line, error) in [
        ("casez = 'x'", "mazegrade.toml:2:1: unknown setting `casez`"),
        ("jobs = 0", "mazegrade.toml:2:8: "),
        ("color = 'blue'", "mazegrade.toml:2:9: "),
        ("filter = 3", "a string or a list of strings"),
        ("cases = ", "mazegrade.toml:2:9: "),
    ] {
        folder.write("mazegrade.toml", format!("# settings\n{line}\n"));
        folder.run("check").exits(2).complains(error).complains(&format!("2 | {line}"));
    }
    folder.run("check --config absent.toml").exits(2).complains("cannot read absent.toml");
}

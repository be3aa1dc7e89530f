//! `mazegrade.toml`.

use crate::support::{Folder, GOLDEN, MAZE, Run};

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

#[test]
fn the_nearest_file_above_is_read() {
    let folder = Folder::new();
    folder
        .write("mazegrade.toml", "cases = 'absent'")
        .write("lab/mazegrade.toml", "cases = 'mazes'\nexpected = 'gold'");
    folder.write("lab/mazes/deep/a", MAZE).write("lab/mazes/b", MAZE);
    let run = |arguments| Run::of(folder.command(arguments).current_dir(folder.path("lab/mazes/deep")));
    run("update .").exits(0).prints("created ../../gold/deep/a.golden");
    run("check").exits(1).prints("2 cases: 1 passed, 1 missing");
    folder.write("lab/mazegrade.toml", "layered.costs.east = 4");
    run("solve a").exits(0).prints("Cost: 8");
}

#[test]
fn a_submissions_own_file_is_not_read_from_a_folder_below_it() {
    let folder = Folder::new();
    folder.write("s1/mazegrade.toml", "not settings").write("s1/src/maze.py", "print('No path')");
    let run = Run::of(folder.command("grade --kind layered --dry-run").current_dir(folder.path("s1/src")));
    run.exits(0).complains("../mazegrade.toml may be a student's, so it is not read");
}

#[test]
fn solve_says_that_it_does_not_use_the_solver_in_the_settings() {
    let folder = Folder::with_cases(&["a"]);
    assert_eq!(folder.run("solve cases/a").stderr, "");
    let run = folder.write("mazegrade.toml", "run = 'false'").run("solve cases/a").exits(0);
    assert_eq!(run.complains("the built-in solver's transcript").stdout, GOLDEN);
}

#[cfg(unix)]
#[test]
fn another_users_file_above_is_not_trusted() {
    let folder = Folder::new();
    folder.write("mazegrade.toml", "run = 'touch ran'").write("cases/a", MAZE);
    // Only root can give a file away.
    if std::os::unix::fs::chown(folder.path("mazegrade.toml"), Some(65534), None).is_ok() {
        Run::of(folder.command("check").current_dir(folder.path("cases")))
            .exits(2)
            .complains("belongs to another user");
        assert!(!folder.path("ran").exists());
    }
}

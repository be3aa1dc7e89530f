//! Odd files, closed pipes, and an `update` that is killed, raced or out of room.

use std::io::Read;
use std::os::unix::fs::MetadataExt;
use std::os::unix::process::CommandExt;
use std::process::Stdio;

use crate::support::{Folder, GOLDEN, MAZE, Run, corridor};

/// Root can read anything, so under root this runs a copy of the binary as `nobody`.
fn unprivileged(folder: &Folder, arguments: &str) -> Run {
    const NOBODY: u32 = 65534;
    if folder.path("cases").metadata().unwrap().uid() != 0 && !folder.path("mazegrade").exists() {
        return folder.run(arguments);
    }
    folder.shell(&format!(r#"cp "$0" mazegrade && chown -R {NOBODY} ."#)).exits(0);
    Run::of(folder.program(folder.path("mazegrade")).args(arguments.split(' ')).uid(NOBODY).gid(NOBODY))
}

#[test]
fn an_odd_file_among_the_cases_is_reported_and_stops_pruning() {
    let mut odd = vec![
        ("mkfifo cases/odd", "cases/odd: not a regular file"),
        ("ln -s . cases/odd", "makes a loop"),
        ("ln -s odd cases/odd", "cannot read cases/odd"),
        ("ln -s nowhere cases/odd", "a link to something that does not exist"),
    ];
    if cfg!(target_os = "linux") {
        odd.push((r#"cp cases/a "$(printf 'cases/odd\377')""#, "not UTF-8"));
    }
    for (make, error) in odd {
        let folder = Folder::with_cases(&["a"]);
        folder.write("expected/odd.golden", GOLDEN).write("expected/old.golden", GOLDEN).shell(make).exits(0);
        folder.run("check --export-json r.json").exits(2).complains(error).prints("1 passed");
        folder.run("report r.json").exits(2).complains(error);
        folder.run("check cases/a").exits(0);
        folder.run("update --prune").exits(2).complains("nothing was pruned");
        assert_eq!(folder.files("expected").len(), 3, "{make}");
    }
}

#[test]
fn an_odd_golden_file_is_an_error_and_not_a_missing_one() {
    for make in ["mkfifo", "mkdir", "ln -s nowhere", "ln -s a.golden"] {
        let folder = Folder::new();
        folder.write("cases/a", MAZE).shell(&format!("mkdir expected && {make} expected/a.golden")).exits(0);
        for command in ["check", "update"] {
            let run = folder.run(command).exits(2).omits("missing");
            assert_eq!(run.stderr.matches("cannot read expected/a.golden").count(), 1, "{make}: {}", run.stderr);
        }
    }
}

#[test]
fn an_unreadable_file_is_reported_and_costs_no_golden_file() {
    for path in ["cases/sub/b", "cases/sub", "expected/sub/b.golden", "expected/sub", "cases"] {
        let folder = Folder::with_cases(&["a", "sub/b"]);
        unprivileged(&folder, "check").exits(0);
        folder.shell(&format!("chmod 0 {path}")).exits(0);
        for command in ["check", "update --prune"] {
            unprivileged(&folder, command).exits(2).complains(path).complains("Permission denied").omits("orphan");
        }
        folder.shell(&format!("chmod 700 {path}")).exits(0);
        assert_eq!(folder.read("expected/sub/b.golden"), GOLDEN);
    }
}

#[test]
fn prune_never_reaches_through_a_link() {
    let folder = Folder::with_cases(&["a"]);
    folder.write("outside/x.golden", "").write("outside/y.golden", "");
    folder.shell("ln -s ../outside expected/linked && ln -s ../outside/y.golden expected/y.golden").exits(0);
    folder.run("update --prune").exits(0).prints("removed expected/y.golden");
    assert_eq!(folder.files("outside"), ["x.golden", "y.golden"]);
}

#[test]
fn a_golden_file_that_a_case_reaches_by_a_link_is_live() {
    let folder = Folder::with_cases(&["a", "b", "sub/c"]);
    folder.shell("cd expected && mv b.golden shared.golden && ln -s shared.golden b.golden").exits(0);
    folder.shell("cd expected && mv sub real && ln -s real sub").exits(0);
    folder.run("update --prune").exits(0).omits("removed");
    folder.run("check --deny-orphans").exits(0).prints("3 passed");
}

/// A suite whose one golden file is out of date and takes megabytes to write, and its new text.
fn large_update() -> (Folder, String) {
    let folder = Folder::new();
    folder.write("cases/a", corridor(200_000)).write("expected/a.golden", "old\n");
    let new = folder.run("solve cases/a").exits(0).stdout;
    (folder, new)
}

#[test]
fn a_full_disk_leaves_the_old_golden_file() {
    let (folder, _) = large_update();
    folder.write("cases/b", MAZE);
    folder.shell(r#"trap '' XFSZ; ulimit -f 100; "$0" update"#).exits(2).complains("cannot write expected/a.golden");
    assert_eq!(folder.files("expected"), ["a.golden", "b.golden"]);
    assert_eq!(folder.read("expected/a.golden"), "old\n");
}

#[test]
fn a_kill_in_the_middle_of_a_write_leaves_the_old_golden_file() {
    let (folder, new) = large_update();
    // The limit's signal ends the process at an exact byte, with no chance to tidy up.
    for blocks in [0, 1, 5_000] {
        assert_eq!(folder.shell(&format!(r#"ulimit -c 0; ulimit -f {blocks}; exec "$0" update"#)).code, None);
        assert_eq!(folder.read("expected/a.golden"), "old\n");
    }
    folder.run("update").exits(0);
    assert!(folder.read("expected/a.golden") == new);
    folder.run("check --deny-orphans").exits(0);
}

#[test]
fn updates_at_once_never_show_half_a_golden_file() {
    let (folder, new) = large_update();
    folder.write("cases/b", MAZE).write("expected/old.golden", "");
    let mut runs: Vec<_> = (0..3).map(|_| folder.command("update -q --prune").spawn().unwrap()).collect();
    while runs.iter_mut().any(|run| run.try_wait().unwrap().is_none()) {
        let seen = folder.read("expected/a.golden");
        assert!(seen == "old\n" || seen == new, "saw {} bytes", seen.len());
    }
    assert!(runs.iter_mut().all(|run| run.wait().unwrap().success()));
    assert_eq!(folder.files("expected"), ["a.golden", "b.golden"]);
    assert!(folder.read("expected/a.golden") == new);
}

#[test]
fn a_closed_pipe_is_quiet_and_keeps_the_verdict() {
    let folder = Folder::with_every_status();
    for (arguments, code) in
        [("solve cases/passed", 0), ("menu", 0), ("completions bash", 0), ("check cases/passed", 0), ("check", 1)]
    {
        let (_, closed) = std::io::pipe().unwrap();
        assert_eq!(Run::of(folder.command(arguments).stdout(closed)).exits(code).stderr, "");
    }
    let mut command = folder.write("long", corridor(100_000)).command("solve long");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), vec![]));
}

#[cfg(target_os = "linux")]
#[test]
fn output_that_cannot_be_written_is_exit_2() {
    let folder = Folder::with_cases(&["a"]);
    for arguments in ["solve cases/a", "check", "check --export-json -"] {
        folder.shell(&format!(r#""$0" {arguments} > /dev/full"#)).exits(2).complains("No space left");
    }
}

#[test]
fn solve_reads_a_pipe_that_it_is_given() {
    assert_eq!(Folder::with_cases(&["a"]).shell(r#"cat cases/a | "$0" solve /dev/stdin"#).exits(0).stdout, GOLDEN);
}

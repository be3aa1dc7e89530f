//! `check --run` and `update --run`.

use crate::support::{BINARY, Folder, GOLDEN, MAZE, Run, corridor};

/// Prints the right transcript for `MAZE`, with the shell alone.
const RIGHT: &str = "cat expected/a.golden";

fn with_solver(script: &str) -> Folder {
    let folder = Folder::with_cases(&["a"]);
    folder.write("solver.sh", script).write("mazegrade.toml", "run = 'sh solver.sh'");
    folder
}

#[test]
fn the_maze_is_the_input_and_a_file_whatever_its_name() {
    let folder = Folder::new();
    let names = ["plain.txt", "two words", "it's $(touch made) \"odd\""];
    for name in names {
        folder.write(&format!("cases/{name}"), MAZE);
    }
    folder.run(r#"update --run 'cat - {case} "{case}"'"#).exits(0).prints("created 3");
    for name in names {
        assert_eq!(folder.read(&format!("expected/{name}.golden")), MAZE.repeat(3));
    }
    assert!(!folder.path("made").exists());
    folder.run("check --run 'cat {case} {case} -'").exits(0).prints("3 cases: 3 passed");
    folder.run("check").exits(1).prints("3 failed");
}

#[test]
fn a_command_that_needs_no_shell_behaves_as_in_one() {
    let folder = Folder::new();
    folder.write("cases/it's odd", MAZE).write("no-first-line", "echo \"$@\"").shell("chmod +x no-first-line").exits(0);
    for (run, printed) in [
        ("cat - {case}", MAZE.repeat(2)),
        ("./no-first-line 'a  b' {case}", "a  b cases/it's odd\n".into()),
        ("X=7 printenv X", "7\n".into()),
        ("eval echo built in", "built in\n".into()),
    ] {
        Run::of(folder.command("update --run").arg(run)).exits(0);
        assert_eq!(folder.read("expected/it's odd.golden"), printed, "{run}");
    }
    folder.run("check --run ./absent").exits(1).prints("code 127").prints("./absent");
}

#[test]
fn a_failure_is_a_transcript_only_where_it_was_asked_for() {
    let folder = with_solver("if grep -q '?'; then printf 'Bad maze'; exit $(cat code); fi; cat expected/a.golden");
    folder.write("cases/bad/b", "3 1 1\nS?E\n").write("code", "3").write("s1.py", "");
    folder.run("check").exits(1).prints("1 invalid").prints("--expect-failure");
    folder.run("update --force").exits(1).prints("1 invalid");
    folder.run("update --expect-failure").exits(2).complains("name the cases");
    folder.run("update --expect-failure bad").exits(0).prints("created expected/bad/b.golden");
    assert_eq!(folder.read("expected/bad/b.golden"), "Bad maze\n[exit code 3]\n");
    folder.run("check").exits(0).prints("2 passed");
    folder.run("audit").omits("bad/b");
    folder.run("grade s1.py --cases cases --dry-run").exits(0).prints("1 layered maze in cases");

    folder.write("code", "0").run("check").exits(1).prints("+[exit code 0]").prints("the exit code was 3 and is now 0");
    folder.write("code", "139").run("update").exits(1).prints("exited with code 139");
    folder.write("solver.sh", "exit 3").run("update").exits(1).prints("failed a: the solver exited with code 3");
    assert_eq!([folder.read("expected/a.golden"), folder.read("expected/bad/b.golden")], [GOLDEN, "[exit code 3]\n"]);
}

#[test]
fn failing_fast_stops_at_the_first_failure_in_name_order() {
    let folder = Folder::with_cases(&["a", "b", "c", "d", "e"]);
    folder.write("expected/b.golden", "old").write("expected/d.golden", "old");
    for jobs in [8, 1] {
        let run =
            folder.write("runs", "").run(&format!("check --fail-fast -j{jobs} --run 'echo {{case}} >> runs; {RIGHT}'"));
        run.exits(1).prints("failed b").prints("5 cases: 1 passed, 1 failed, 3 not run");
    }
    assert_eq!(folder.read("runs"), "cases/a\ncases/b\n");
}

#[test]
fn a_broken_solver_fails_in_every_report() {
    let folder = Folder::with_cases(&["a"]);
    let check =
        "check --run 'sed s/E$/W/ expected/a.golden' --export-json r.json --export-junit r.xml --export-html r.html";
    let run = Run::of(folder.command(check).env("GITHUB_ACTIONS", "true")).exits(1).prints("-E E\n+E W\n");
    run.prints("mazegrade update --run 'sed s/E$/W/ expected/a.golden'")
        .prints("::error file=expected/a.golden,line=4");
    assert!(folder.read("r.xml").contains("+E W") && folder.read("r.html").contains("+E <mark>W</mark>"));
    let results: serde_json::Value = serde_json::from_str(&folder.read("r.json")).unwrap();
    let cells = &results["cases"][0]["picture"]["drawn"]["actual"]["cells"];
    assert_eq!(*cells, serde_json::json!([[0, 0, 0], [0, 0, 1], [0, 0, 0]]), "the picture is of their path");
}

#[test]
fn output_is_compared_exactly() {
    let crlf = GOLDEN.replace('\n', "\r\n");
    for (golden, printed, passes) in [
        (GOLDEN, GOLDEN.replace("E E", "E E "), false),
        (GOLDEN, format!("{GOLDEN}\n"), false),
        (GOLDEN, format!("{GOLDEN}more"), false),
        (GOLDEN, GOLDEN.replace("E E\n", "E"), false),
        (GOLDEN, String::new(), false),
        (GOLDEN, crlf.clone(), false),
        (&crlf, crlf.clone(), true),
        (&crlf, GOLDEN.into(), true),
        (GOLDEN.trim_end(), GOLDEN.into(), true),
    ] {
        let folder = with_solver("cat printed");
        folder.write("expected/a.golden", golden).write("printed", &printed);
        assert_eq!(folder.run("check").code, Some(i32::from(!passes)), "{golden:?} and {printed:?}");
        folder.run("update --force").exits(0);
        assert_eq!(folder.read("expected/a.golden"), if passes { golden } else { &printed });
    }
}

#[test]
fn a_late_difference_in_a_long_output_is_found_in_one_run() {
    let folder = with_solver(&format!("echo >> runs; '{BINARY}' solve | sed s/Goal/Gaol/"));
    folder.write("cases/a", corridor(100_000));
    folder.write("expected/a.golden", folder.run("solve cases/a").stdout);
    folder.run("check --export-json r.json").exits(1).prints("@@ -199998,6 +199998,6 @@").prints("=> Gaol!");
    folder.run("update").exits(0).prints("too large to read");
    folder.run("check").exits(0);
    assert_eq!(folder.read("runs"), "\n\n\n");
}

#[test]
fn a_crash_a_timeout_or_a_flood_fails_the_case_and_is_never_blessed() {
    for (ending, flags, cause) in [
        ("exit 3", "", "exited with code 3"),
        ("kill -SEGV $$", "", "the solver "),
        ("sleep 100", "--timeout 2", "timed out"),
        ("exec >&- 2>&-; sleep 100", "--timeout 2", "timed out"),
        ("yes", "--timeout 100", "output limit of 16 MiB"),
        ("yes last words >&2", "--timeout 100", "output limit of 16 MiB"),
    ] {
        let folder = with_solver(&format!("{RIGHT}; seq 1000 1100 >&2; echo last words >&2; {ending}"));
        folder.write("cases/new", MAZE);
        let run = folder.run(&format!("check {flags} --export-junit r.xml")).exits(1).prints("2 failed").prints(cause);
        run.prints("last words").omits("1050").omits("accept them");
        assert!(folder.read("r.xml").contains("last words"));
        folder.run(&format!("update {flags}")).exits(1).prints(cause).prints("0 up to date, 2 failed");
        assert_eq!(
            (folder.files("expected"), folder.read("expected/a.golden")),
            (vec!["a.golden".into()], GOLDEN.into())
        );
    }
}

#[test]
fn the_build_runs_once_and_its_failure_stops_the_run() {
    let folder = Folder::with_cases(&["a", "b"]);
    folder.run(&format!("check --build 'echo >> builds; echo {RIGHT} > made.sh' --run 'sh made.sh'")).exits(0);
    assert_eq!(folder.read("builds"), "\n");
    for command in ["check", "update"] {
        let run = folder.run(&format!("{command} --build 'echo no such type >&2; false' --run 'touch ran'")).exits(2);
        run.complains("the build failed").complains("\nno such type");
    }
    assert!(!folder.path("ran").exists());
    folder.run("check --build make").exits(2).complains("--run");
}

#[test]
fn commands_in_the_settings_run_beside_them() {
    let folder = Folder::new();
    folder.write("course/cases/a", MAZE).write("course/source", "cat $1");
    folder.write("course/s.toml", "build = 'cp source made'\nrun = 'sh made {case}'\ntimeout = 60\noutput = 1");
    folder.run("update --config course/s.toml").exits(0);
    assert_eq!(folder.read("course/expected/a.golden"), MAZE);
    folder.run("check --config course/s.toml --run yes").exits(1).prints("limit of 1 MiB");
}

#[test]
fn shards_are_joined_only_if_they_checked_the_same_thing() {
    let folder = Folder::with_cases(&["a", "b"]);
    folder.run(&format!("check --shard 1/2 --run '{RIGHT}' --export-json 1.json")).exits(0);
    folder.run("check --shard 2/2 --run 'echo sorry >&2; false' --export-json 2.json").exits(1);
    folder.run("report 1.json 2.json").exits(1).prints("sorry").prints("2 cases: 1 passed, 1 failed");
    folder.run("check --shard 2/2 --export-json 2.json").exits(0);
    folder.run("report 1.json 2.json").exits(2).complains("different solvers");
    folder.write("mazegrade.toml", "flat.origin = 1").run("check --shard 1/2 --export-json 1.json").exits(0);
    folder.run("report 1.json 2.json").exits(2).complains("different assignments");
}

#[cfg(target_os = "linux")]
#[test]
fn no_process_is_left_behind() {
    let spawn = "sleep 100 & echo $! >> ids; setsid sleep 100 & echo $! >> ids";
    let all_ended = |folder: &Folder| {
        let ids = folder.read("ids");
        assert_eq!(ids.lines().filter(|id| !std::path::Path::new("/proc").join(id).exists()).count(), 2, "{ids}");
    };
    for (rest, flags, code) in [(RIGHT, "", 0), ("wait", "--timeout 2", 1)] {
        let folder = with_solver(&format!("{spawn}; sleep 0.2; {rest}"));
        folder.run(&format!("check {flags}")).exits(code);
        all_ended(&folder);
    }
    let folder = with_solver(&format!("{spawn}; echo half; kill -INT $(head -1); wait"));
    let interrupted = r#"exec "$0" update --timeout 100 --run "echo $$ | sh solver.sh""#;
    folder.shell(interrupted).exits(2).complains("interrupted");
    all_ended(&folder);
    assert_eq!(folder.read("expected/a.golden"), GOLDEN);
}

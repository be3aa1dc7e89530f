//! `check`: verdicts, exit codes, orphans and the JSON.

use serde_json::json;

use crate::support::{Folder, GOLDEN, MAZE, Run, repository};

#[test]
fn the_repositorys_cases_pass_in_one_line() {
    let run = Run::of(Folder::new().command("check --deny-orphans").arg(repository("cases"))).exits(0);
    let cases: usize = run.stdout.split(' ').next().unwrap().parse().unwrap();
    assert!(cases >= 40);
    assert_eq!((run.stdout, run.stderr), (format!("{cases} cases: {cases} passed\n"), String::new()));
}

#[test]
fn each_fault_alone_is_exit_1() {
    let folder = Folder::with_every_status();
    folder.run("check cases/passed").exits(0);
    folder.run("check cases/failed").exits(1).prints("-W W\n+E E\n");
    folder.run("check cases/missing").exits(1).prints("there is no golden file expected/missing.golden");
    folder.run("check cases/invalid").exits(1).prints("cases/invalid:2:2: ").omits("mazegrade update");
}

#[test]
fn every_case_runs_and_nothing_is_written() {
    let folder = Folder::with_every_status();
    let before = folder.files(".");
    let run = folder.run("check").exits(1).prints("4 cases: 1 passed, 1 failed, 1 missing, 1 invalid, 1 orphaned\n");
    assert_eq!(run.stdout.matches("accept them with: mazegrade update\n").count(), 1);
    assert_eq!(folder.files("."), before);
    assert!(folder.read("expected/failed.golden").contains("W W"));
}

#[test]
fn the_advice_mends_a_suite_in_other_folders() {
    let folder = Folder::new();
    folder.write("week 1/cases/a", MAZE);
    let stdout = folder.run("check 'week 1/cases'").exits(1).stdout;
    let advice = stdout.lines().find_map(|line| line.split_once("with: mazegrade ")).unwrap().1;
    folder.run(advice).exits(0);
    assert_eq!(folder.read("week 1/expected/a.golden"), GOLDEN);
}

#[test]
fn a_run_that_checks_nothing_is_never_green() {
    let folder = Folder::new();
    for command in ["check", "update"] {
        folder.run(command).exits(2).complains("cannot open the case folder cases");
    }
    folder.write("cases/README.md", "");
    for command in ["check", "check --shard 1/2", "update"] {
        folder.run(command).exits(2).complains("no case found in cases");
    }
    folder.write("cases/a", MAZE).run("check --filter b").exits(2).complains("the filter matches none");
}

#[test]
fn a_bad_flag_is_exit_2() {
    let folder = Folder::with_cases(&["a"]);
    for flag in ["--fast", "--jobs 0", "--color blue", "--filter '['", "--expected cases/a", "--cases cases/a"] {
        folder.run(&format!("check {flag}")).exits(2).complains("error");
    }
}

#[test]
fn an_orphan_fails_only_when_denied() {
    let folder = Folder::with_cases(&["a"]);
    folder.write("expected/old/b.golden", GOLDEN).write("expected/notes.txt", "");
    folder.run("check").exits(0).prints("expected/old/b.golden has no case").prints("--prune").omits("notes");
    folder.run("check -q --deny-orphans").exits(1).prints("expected/old/b.golden");
}

#[test]
fn quiet_prints_only_what_is_wrong() {
    let folder = Folder::with_every_status();
    assert_eq!(folder.run("check -q cases/passed").exits(0).stdout, "");
    folder.run("check -q").exits(1).prints("differs from expected/failed.golden at line 4").omits("@@");
}

#[test]
fn colour_is_off_in_a_pipe_unless_asked_for() {
    let folder = Folder::with_every_status();
    folder.run("check").omits("\x1b");
    folder.run("check --color always").prints("\x1b[31m-W W").prints("\x1b[32m+E E");
}

#[test]
fn reports_are_in_name_order_for_any_jobs() {
    let folder = Folder::new();
    let mut names: Vec<_> = (0..120).map(|n| format!("{}/{n}", n % 7)).collect();
    for name in &names {
        folder.write(&format!("cases/{name}"), MAZE).write(&format!("expected/{name}.golden"), name);
    }
    let reports = |jobs| {
        let run = folder.run(&format!("check -j {jobs} --export-json r.json --export-junit r.xml")).exits(1);
        (run.prints("Only the first 50 diffs").stdout, folder.read("r.json"), folder.read("r.xml"))
    };
    assert!(reports(1) == reports(8));
    names.sort();
    assert_eq!(folder.checked("-j 8"), names);
}

#[test]
fn the_json_has_the_documented_fields() {
    let results = Folder::with_every_status().run("check --export-json -").exits(1).complains("4 cases").json();
    assert_eq!(json!([results["version"], results["kind"], results.get("shard").unwrap()]), json!([1, "check", null]));
    assert_eq!(results["summary"], json!({"passed": 1, "failed": 1, "missing": 1, "invalid": 1, "orphaned": 1}));
    assert_eq!(results["orphans"], json!(["orphan.golden"]));
    let cases = results["cases"].as_array().unwrap();
    assert_eq!(cases.len(), 4);
    cases.iter().for_each(|case| assert_eq!(case["name"], case["status"]));
    assert!(cases[0]["diff"].as_str().unwrap().starts_with("--- expected/failed.golden\n"));
    assert_eq!(json!([cases[0]["diff_truncated"], cases[0]["diff_line"]]), json!([false, 4]));
    assert_eq!(json!([cases[1]["error"]["line"], cases[1]["error"]["column"]]), json!([2, 2]));
    assert!(cases[1]["error"]["message"].as_str().unwrap().contains("digit zero"));
}

#[test]
fn a_report_never_replaces_an_input() {
    let folder = Folder::with_every_status();
    folder.write("mazegrade.toml", "jobs = 1\n").write("cases/new-typo", "3 1 1\nS?E\n");
    for input in
        ["cases/passed", "cases/invalid", "cases/new-typo", "cases/../expected/passed.golden", "mazegrade.toml"]
    {
        let before = folder.read(input);
        folder.run(&format!("check --export-json {input}")).exits(2).complains("also an input");
        assert_eq!(folder.read(input), before);
    }
}

#[test]
fn reports_need_places_of_their_own() {
    let folder = Folder::with_cases(&["a"]);
    folder.run("check --export-json - --export-junit -").exits(2).complains("only one report");
    folder.run("check --export-json r --export-junit ./r").exits(2).complains("two reports");
    folder.run("check --export-json cases").exits(2).complains("cannot write cases").omits("passed");
}

#[test]
fn a_runs_own_report_is_not_a_case() {
    let folder = Folder::with_cases(&["a"]);
    for _ in 0..2 {
        folder.run("check --export-json cases/results.json").exits(0).prints("1 case: 1 passed");
    }
}

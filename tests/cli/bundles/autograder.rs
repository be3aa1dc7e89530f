//! The autograder's own scripts, with `AUTOGRADER_ROOT` for `/autograder`.

use std::fs;

use serde_json::Value;

use super::{course, solver, unzip};
use crate::support::{Folder, Run, WITHOUT_LANDLOCK};

fn container() -> Folder {
    let folder = course();
    folder.run("bundle gradescope autograder.zip").exits(0).prints("2 open cases and 2 hidden cases");
    unzip(&folder, "autograder.zip", "root/source");
    folder.shell("chmod -R a+rX .").exits(0);
    fs::remove_dir_all(folder.path("marking")).unwrap();
    fs::remove_file(folder.path("mazegrade.toml")).unwrap();
    folder
}

fn run_script(folder: &Folder, launcher: &[&str], name: &str) -> Run {
    let mut command = folder.program("env");
    command.args(launcher).arg(folder.path("root/source").join(name)).env("AUTOGRADER_ROOT", "root");
    Run::of(&mut command).exits(0)
}

fn submit(folder: &Folder, launcher: &[&str], program: &str) -> (Run, Value) {
    folder.write("root/submission/solver.py", program);
    let run = run_script(folder, launcher, "run_autograder");
    (run, serde_json::from_str(&folder.read("root/results/results.json")).unwrap())
}

fn feedback(results: &Value) -> &str {
    results["output"].as_str().unwrap()
}

#[test]
fn setting_up_installs_the_newest_jdk_on_offer() {
    let folder = container();
    let offers = "for n in 11 21 8 17; do echo openjdk-$n-jdk-headless - OpenJDK Development Kit; done";
    folder.write("bin/apt-cache", format!("#!/bin/sh\n{offers}")).write("bin/apt-get", "#!/bin/sh\necho apt-get $@");
    let path = format!("PATH={}:{}", folder.path("bin").display(), crate::support::path().display());
    let set_up = |javac: &str| {
        folder.write("bin/javac", format!("#!/bin/sh\n{javac}")).shell("chmod +x bin/*").exits(0);
        run_script(&folder, &[&path], "setup.sh").prints("mazegrade ")
    };
    set_up("exit 127").prints(" openjdk-21-jdk-headless");
    set_up("echo javac 11.0.2").prints(" openjdk-21-jdk-headless");
    set_up("echo javac 21.0.4").omits("openjdk");
}

#[test]
fn it_marks_as_grade_does_and_always_gives_a_score() {
    let folder = container();
    // Settings that a student hands in are not the course's.
    folder.write("root/submission/mazegrade.toml", "[rubric.layered]\nmanual = { gift = 1000 }");
    let (_, right) = submit(&folder, &[], &solver(""));
    let at_home =
        course().write("submission/solver.py", solver("")).run("grade submission --export-gradescope -").json();
    assert_eq!((&right["score"], &right["tests"]), (&at_home["score"], &at_home["tests"]));
    assert!(feedback(&right).contains("Correct on 2 of 2 hidden cases"), "{right:#}");

    let (_, wrong) = submit(&folder, &[], &solver("if end < start: start, end = end, start"));
    assert!(feedback(&wrong).contains("Correct on 1 of 2 hidden cases"), "{wrong:#}");
    assert!(wrong["score"].as_f64().unwrap() < right["score"].as_f64().unwrap());
    assert!(!wrong.to_string().contains("secret") && !wrong.to_string().contains("E.....S"));

    let (_, unbuilt) = submit(&folder, &[], "print('no end");
    assert!(unbuilt["score"] == 0.0 && feedback(&unbuilt).contains("pending"), "{unbuilt:#}");

    folder.write("root/source/mazegrade.toml", "damaged");
    let (run, broken) = submit(&folder, &[], &solver(""));
    run.complains("mazegrade.toml");
    assert!(broken["score"] == 0.0 && feedback(&broken).contains("says nothing about your program"), "{broken:#}");
}

/// Wrong on the first maze, so that what it prints there reaches the student.
fn looker(folder: &Folder) -> String {
    let case = folder.path("root/source/cases/secret-west.txt");
    let look = format!("try: seen = open({case:?}).read()\nexcept PermissionError: seen = 'refused'");
    solver(&format!("{look}\nopen('scratch', 'w')\nif row == 'S.E': raise SystemExit('looked: ' + seen)"))
}

#[test]
fn hidden_cases_are_out_of_reach_or_nothing_is_run() {
    let folder = container();
    let is_root = folder.shell("id -u").stdout.trim() == "0";
    for launcher in [&["-uMAZEGRADE_UNCONFINED"][..], &["-uMAZEGRADE_UNCONFINED", "python3", "-c", WITHOUT_LANDLOCK]] {
        let (run, results) = submit(&folder, launcher, &looker(&folder));
        let has_landlock = !run.stderr.contains("no Landlock");
        assert!(launcher.len() == 1 || !has_landlock);
        let wanted = if is_root || has_landlock { "looked: refused" } else { "says nothing about your program" };
        assert!(feedback(&results).contains(wanted), "{results:#}");
    }
}

#[test]
fn hidden_cases_that_any_user_can_read_are_a_refusal_or_a_warning() {
    let folder = container();
    folder.write("solver.py", solver(""));
    let grade = |flags: &[&str]| {
        let mut grade = folder.program("python3");
        grade.args(["-c", WITHOUT_LANDLOCK, crate::support::BINARY, "grade", "solver.py", "--unprivileged"]);
        Run::of(grade.args(["--config", "root/source/mazegrade.toml"]).args(flags).env_remove("MAZEGRADE_UNCONFINED"))
    };
    grade(&[]).exits(2).complains("no Landlock").complains("--unconfined");
    grade(&["--unconfined"]).exits(0).complains("can read 2 hidden cases");
}

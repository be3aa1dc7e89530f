//! No export loses a person's entries, earlier results, or a file that is not ours.

#[cfg(unix)]
use std::process::{Child, Stdio};

use crate::small_class::*;
#[cfg(unix)]
use crate::support::Folder;
use crate::support::Run;

const FILE_EXPORTS: [&str; 6] = ["json", "junit", "html", "gradebook", "gradescope", "manual"];

#[cfg(unix)]
fn start(folder: &Folder, arguments: &str) -> Child {
    folder.command(arguments).stdout(Stdio::null()).stderr(Stdio::null()).spawn().unwrap()
}

/// Starts `grade`, and waits until a program has made the file `started`, whose path it gives.
#[cfg(target_os = "linux")]
fn start_grading(folder: &Folder, arguments: &str) -> (Child, std::path::PathBuf) {
    let mut command = folder.write("scratch/keep", "").command(&format!("{GRADE} -j 1 --timeout 300 {arguments}"));
    let mut child = command.env("TMPDIR", folder.path("scratch")).stdout(Stdio::null()).spawn().unwrap();
    loop {
        let mut files = walkdir::WalkDir::new(folder.path("scratch")).into_iter().flatten();
        if let Some(started) = files.find(|file| file.path().ends_with("started")) {
            return (child, started.path().to_owned());
        }
        assert_eq!(child.try_wait().unwrap(), None, "it ended before the program started");
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
}

/// On the maze that leads west, it waits until its file `started` is removed.
#[cfg(target_os = "linux")]
const WAITS: &str =
    "import os, time\nif row == 'EOOS': open('started', 'w')\nwhile os.path.exists('started'): time.sleep(0.02)";

#[cfg(target_os = "linux")]
#[test]
fn marks_entered_while_grade_runs_are_kept() {
    let folder = graded(&["s1"]);
    folder.write("class/s1.py", program(WAITS)).write("m.csv", "name,graph,comment\ns1,4,Tidy\n");
    let (mut child, started) = start_grading(&folder, "class/s1.py --export-json t.json");
    folder.run("report results.json --manual m.csv --export-json t.json").exits(0);
    std::fs::remove_file(started).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(0));
    assert_eq!(marks(&saved(&folder, "t.json"), "s1"), "30 15 30 4 -");
}

#[cfg(unix)]
#[test]
fn many_writers_at_once_each_keep_the_others_marks() {
    let names = ["s0", "s1", "s2", "s3", "s4", "s5", "s6", "s7"];
    let folder = graded(&names);
    let writers = names.map(|name| {
        folder.write(name, format!("name,graph\n{name},4\n"));
        start(&folder, &format!("report results.json --manual {name} --export-json t.json"))
    });
    assert_eq!(writers.map(|mut writer| writer.wait().unwrap().code()), [Some(0); 8]);
    assert_eq!(names.map(|name| marks(&saved(&folder, "t.json"), name)), ["30 15 30 4 -"; 8]);
}

#[cfg(target_os = "linux")]
#[test]
fn an_interrupted_regrade_keeps_the_earlier_results_and_says_so() {
    use rustix::process::{Pid, Signal, kill_process};

    const REGRADE: &str = "class/s1.py class/s2.py --export-json r.json --export-gradebook g.csv";
    let folder = class(&[("s1", WRONG_COST), ("s2", WRONG_COST)]);
    folder.run(&format!("{GRADE} {REGRADE}")).exits(1);
    folder.write("class/s1.py", program(RIGHT)).write("class/s2.py", program(WAITS));
    let (mut child, _) = start_grading(&folder, REGRADE);
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(2));
    let results = saved(&folder, "r.json");
    assert_eq!([marks(&results, "s1"), marks(&results, "s2")], ["30 15 30 - -", "30 0 30 - -"]);
    assert_eq!(["s1", "s2"].map(|name| submission(&results, name)["earlier"] == true), [false, true]);
    assert!(folder.read("g.csv").contains("\ns2,earlier,,100,25,30,0,30,"));
    folder.run("report r.json").exits(1).prints("from an earlier run").complains("its earlier result stands");
}

#[test]
fn a_run_that_cannot_be_done_replaces_nothing_with_less() {
    const EXPORTS: &str = "--export-gradebook g.csv --export-html p.html --export-desk desk";
    let folder = class(&[("s1", RIGHT)]);
    grade(&folder, &format!("{EXPORTS} --export-json r.json")).exits(0);
    let pages = || ["p.html", "desk/index.html"].map(|page| folder.read(page));
    let before = pages();
    for _ in 0..2 {
        grade(&folder, &format!("{EXPORTS} --build no-such-compiler")).exits(2).complains("p.html is left as it was");
        assert!(folder.read("g.csv").ends_with("\ns1,earlier,,100,25,30,15,30,,,,,,75,100\n"));
        assert!(pages() == before);
    }

    let mut command = folder.command(&format!("{GRADE} class/s1.py --no-cache {EXPORTS} --export-json r.json"));
    Run::of(command.env("TMPDIR", folder.path("g.csv"))).exits(2);
    grade(&folder, &format!("{EXPORTS} --export-json r.json --build no-such-compiler")).exits(2).prints("earlier run");
    assert_eq!(marks(&saved(&folder, "r.json"), "s1"), "30 15 30 - -");
}

#[cfg(unix)]
#[test]
fn a_write_that_fails_halfway_leaves_the_old_file() {
    let folder = graded(&["s1", "s2", "s3", "s4"]);
    folder.write("out/r.json", folder.read("results.json"));
    let run = folder.shell("trap '' XFSZ; ulimit -f 1; \"$0\" report results.json --export-json out/r.json");
    run.exits(2).complains("cannot write out/r.json");
    assert_eq!((folder.read("out/r.json"), folder.files("out")), (folder.read("results.json"), vec!["r.json".into()]));
}

#[test]
fn report_keeps_the_marks_in_the_file_that_it_replaces() {
    let folder = graded(&["s1"]);
    folder.write("m.csv", "name,graph\ns1,4\n").run("report results.json --manual m.csv --export-json marked.json");
    folder.run("report results.json --export-json marked.json").exits(0).complains("Keeping what a person entered");
    assert_eq!(marks(&saved(&folder, "marked.json"), "s1"), "30 15 30 4 -");

    let before = folder.read("marked.json");
    folder.write("m.csv", "name,graph\ns1,2\n").run("report results.json --manual m.csv --export-json other.json");
    folder.run("report other.json --export-json marked.json").exits(2).complains("has 4 for `graph` and not 2");
    folder.run("check --export-json marked.json").exits(2).complains("not a file of results from `check`");
    assert_eq!(folder.read("marked.json"), before);
}

#[test]
fn an_export_replaces_only_a_file_of_its_own_kind_and_never_a_read_only_one() {
    let folder = graded(&["s1"]);
    let export = |flag: &str, file: &str| folder.run(&format!("report results.json --export-{flag} {file}"));
    for flag in FILE_EXPORTS {
        export(flag, flag).exits(0);
    }
    export("feedback", "f").exits(0);
    let theirs = [
        ("main.cxx", "int main() {}"),
        ("package.json", r#"{"name": "maze", "version": "1"}"#),
        ("report.html", "<!DOCTYPE html><title>My maze</title>"),
        ("pom.xml", "<?xml version=\"1.0\"?><project/>"),
        ("marks.csv", "name,graph\ns1,4\n"),
    ];
    theirs.iter().for_each(|(file, text)| _ = folder.write(file, text));
    for flag in FILE_EXPORTS {
        for file in FILE_EXPORTS.into_iter().chain(theirs.map(|(file, _)| file)).chain(["f/s1.txt"]) {
            let before = folder.read(file);
            match flag == file {
                true => export(flag, file).exits(0),
                false => export(flag, file).exits(2).complains(&format!("refusing to replace {file}")),
            };
            assert_eq!(folder.read(file), before);
        }
        let mut permissions = folder.path(flag).metadata().unwrap().permissions();
        permissions.set_readonly(true);
        std::fs::set_permissions(folder.path(flag), permissions).unwrap();
        export(flag, flag).exits(2).complains("read-only");
    }
    folder.write("f/s1.txt", "My notes on s1");
    export("feedback", "f").exits(2).complains("refusing to replace f/s1.txt");

    folder.write("own/main.cxx", "int main() {}");
    let run =
        folder.shell("cd own && \"$0\" grade --kind flat --build 'g++ main.cxx' --run ./a.out --export-json main.cxx");
    run.exits(2).complains("refusing");
    assert_eq!(folder.read("own/main.cxx"), "int main() {}");
}

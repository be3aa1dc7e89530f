//! `report` on the results of `grade`, and what a later run keeps of an earlier one.

use serde_json::{Value, json};

use crate::small_class::*;

#[test]
fn a_later_run_replaces_the_earlier_and_keeps_what_a_person_entered() {
    let folder = class(&[("s1", WRONG_COST), ("s2", RIGHT)]);
    folder.write("m.csv", "name,graph,report,comment\ns1,5,18,Tidy\n");
    grade(&folder, "--manual m.csv --export-json old.json").exits(1);
    folder.write("class/s1.py", program(RIGHT));
    folder.run(&format!("{GRADE} class/s1.py --export-json new.json")).exits(0);
    let run = folder.run("report old.json new.json --export-json both.json").exits(0).omits("warning");
    run.prints("Marks changed for 1 submission\n  s1: 83/100 -> 98/100; estimate 0 -> 15\n");
    let results = saved(&folder, "both.json");
    assert_eq!([marks(&results, "s1"), marks(&results, "s2")], ["30 15 30 5 18", "30 15 30 - -"]);
    assert_eq!(submission(&results, "s1")["comment"], "Tidy");
    folder.run("report both.json").exits(0).prints("No marks changed.");
}

#[test]
fn grading_over_earlier_results_loses_no_entry() {
    let folder = class(&[("s1", RIGHT), ("s2", RIGHT)]);
    folder.write("m.csv", "name,graph\ns1,4\ns2,3\n");
    grade(&folder, "--manual m.csv --export-json r.json").exits(0);
    folder.run(&format!("{GRADE} class/s1.py --export-json r.json")).exits(0).complains("Keeping what a person");
    assert_eq!(marks(&saved(&folder, "r.json"), "s1"), "30 15 30 4 -");
    grade(&folder, "--export-json r.json").exits(0);
    assert_eq!(marks(&saved(&folder, "r.json"), "s2"), "30 15 30 3 -");

    let whole = folder.read("r.json");
    for unusable in [whole.replace("\"layered\"", "\"flat\""), whole[..whole.len() - 3].into()] {
        grade(folder.write("r.json", &unusable), "--export-json r.json").exits(2).complains("refusing to replace");
        assert_eq!(folder.read("r.json"), unusable);
    }
}

#[test]
fn a_run_that_completes_a_partial_one_mends_it() {
    let folder = class(&[("s1", RIGHT), ("s2", RIGHT)]);
    folder
        .write("broken.toml", "[grade.submissions.s2]\nbuild = 'no-such-compiler'\n")
        .write("m.csv", "name,graph\ns2,4");
    grade(&folder, "--config broken.toml --manual m.csv --export-json part.json").exits(2);
    let run = folder.run("report part.json --export-gradebook -").exits(2);
    run.complains("partial").complains("no-such-compiler").prints("\ns2,not graded,,,");
    folder.run(&format!("{GRADE} class/s2.py --export-json rest.json")).exits(0);
    for files in ["part.json rest.json", "rest.json part.json"] {
        let results = folder.run(&format!("report {files} --export-json -")).exits(0).json();
        assert_eq!(json!([results["partial"], results["unfinished"], results["errors"]]), json!([false, [], []]));
        assert_eq!(marks(&results, "s2"), "30 15 30 4 -");
    }
}

#[cfg(target_os = "linux")]
#[test]
fn an_interrupted_run_keeps_what_it_finished() {
    use rustix::process::{Pid, Signal, kill_process};
    use std::process::Stdio;

    let folder = class(&[("s1", RIGHT), ("s2", "open('started', 'w'); import time; time.sleep(600)")]);
    let mut command =
        folder.command(&format!("{GRADE} class/s1.py class/s2.py -j 1 --timeout 300 --export-json r.json"));
    folder.write("scratch/keep", "");
    let mut child = command.env("TMPDIR", folder.path("scratch")).stdout(Stdio::piped()).spawn().unwrap();
    let files = || walkdir::WalkDir::new(folder.path("scratch")).into_iter().flatten();
    while !files().any(|file| file.path().ends_with("started")) {
        assert_eq!(child.try_wait().unwrap(), None, "it ended before the second program started");
        std::thread::sleep(std::time::Duration::from_millis(20));
    }
    kill_process(Pid::from_child(&child), Signal::INT).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(2));
    assert!(String::from_utf8_lossy(&output.stdout).contains("These results are partial"));
    let results = saved(&folder, "r.json");
    assert_eq!(json!([results["partial"], results["unfinished"]]), json!([true, ["s2"]]));
    assert_eq!(marks(&results, "s1"), "30 15 30 - -");
    assert_eq!(folder.files("scratch"), ["keep"]);
}

#[test]
fn results_that_do_not_belong_together_are_refused_or_warned_of() {
    let folder = graded(&["s1"]);
    folder.write("flat.json", folder.read("results.json").replace("\"layered\"", "\"flat\""));
    folder.run("report results.json flat.json").exits(2).complains("flat.json is for the flat");
    folder.run("check --export-json check.json").exits(1);
    folder.run("report results.json check.json").exits(2).complains("cannot be merged");
    folder.run("report check.json --export-gradebook g.csv").exits(2).complains("gives no marks");

    folder.write("cases/east", "2 1 1\nSE\n").write("other.toml", "[rubric.layered]\npath = 40\n");
    grade(&folder, "--config other.toml --export-json other.json").exits(0);
    let run = folder.run("report results.json other.json").exits(0);
    run.complains("different cases").complains("different rubrics").prints("path 30 -> 40");
}

#[test]
fn a_rubric_in_the_settings_marks_again() {
    let folder = graded(&["s1"]);
    folder
        .write("m.csv", "name,report\ns1,18\n")
        .run("report results.json --manual m.csv --export-json m.json")
        .exits(0);
    folder.write("mazegrade.toml", "[rubric.layered]\npath = 50\n");
    folder.run("report m.json").exits(0).prints("s1: 93/100 (5 pending) -> 113/120 (5 pending); path 30 -> 50");
    folder.write("mazegrade.toml", "[rubric.layered]\nreport = 10\n");
    folder.run("report m.json").exits(2).complains("s1 was given 18 for `report`, which takes 0 to 10");
    folder.write("m.csv", "name,report\ns1,9\n").run("report m.json --manual m.csv").exits(0).prints("report 18 -> 9");
}

#[test]
fn edited_results_never_panic() {
    fn pointers(value: &Value, at: String) -> Vec<String> {
        let below: Vec<_> = match value {
            Value::Object(fields) => {
                fields.iter().flat_map(|(key, value)| pointers(value, format!("{at}/{key}"))).collect()
            }
            Value::Array(items) => items.iter().take(1).flat_map(|item| pointers(item, format!("{at}/0"))).collect(),
            _ => Vec::new(),
        };
        [below, vec![at]].concat()
    }
    let folder = class(&[("s1", WRONG_COST)]);
    let results = grade(&folder, "--shrink --export-json -").exits(1).json();
    for pointer in pointers(&results, String::new()) {
        let odd_values = match results.pointer(&pointer).unwrap() {
            Value::Number(_) => [json!(i32::MIN), json!(u64::MAX)],
            Value::String(_) => [json!(""), json!("../é\u{0}")],
            Value::Bool(flag) => [json!(!flag), Value::Null],
            Value::Array(items) => [json!([]), json!([&items[..], items].concat())],
            _ => [json!({}), json!([1, 2, 3])],
        };
        for odd in odd_values {
            let mut edited = results.clone();
            *edited.pointer_mut(&pointer).unwrap() = odd;
            folder.write("r.json", edited.to_string());
            let run = folder.run("report r.json --export-feedback f --export-gradebook g --export-gradescope s");
            assert!(matches!(run.code, Some(0..=2)), "{pointer}: {}", run.stderr);
        }
    }
}

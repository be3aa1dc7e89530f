//! Results saved by a release must open whole in every later one. Never regenerate these files.

use serde_json::Value;

use crate::small_class::*;
use crate::support::{Folder, Run, repository};

/// Whether `now` has all that `saved` has. It may have more fields.
fn keeps(saved: &Value, now: &Value) -> bool {
    match (saved, now) {
        (Value::Object(saved), _) => saved.iter().all(|(key, value)| keeps(value, &now[key])),
        (Value::Array(saved), Value::Array(now)) => {
            saved.len() == now.len() && saved.iter().zip(now).all(|(saved, now)| keeps(saved, now))
        }
        _ => saved == now,
    }
}

#[test]
fn results_of_format_version_1_lose_nothing_through_report() {
    for name in ["check", "grade"] {
        let path = repository(&format!("tests/saved/v1/{name}.json"));
        let saved = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
        let folder = Folder::new();
        let now = Run::of(folder.command("report --export-json -").arg(path)).exits(1).json();
        assert!(keeps(&saved, &now), "{saved}\n{now}");
    }
}

fn folder_from_version_1() -> Folder {
    let folder = Folder::new();
    for name in ["layered.json", "marks.csv", "blank.csv"] {
        folder.write(name, std::fs::read(repository("tests/saved/v1").join(name)).unwrap());
    }
    folder
}

#[test]
fn a_class_saved_by_version_1_keeps_its_marks_and_takes_its_sheet_again() {
    let folder = folder_from_version_1();
    let mut saved: Value = serde_json::from_str(&folder.read("layered.json")).unwrap();
    // A person has given all its marks, which now closes its review.
    assert_eq!(saved["submissions"][6]["name"], "zeroed");
    saved["submissions"][6]["review"] = Value::Array(Vec::new());
    for sheet in ["", "--manual marks.csv", "--manual blank.csv"] {
        let run = folder.run(&format!("report layered.json {sheet} --export-json -")).exits(2);
        let now = run.complains("No marks changed").omits("warning").json();
        assert!(keeps(&saved, &now), "{saved}\n{now}");
        assert_eq!([marks(&now, "unbuilt"), marks(&now, "crash")], ["0 0 0 - -"; 2]);
        assert_eq!(submission(&now, "unbuilt")["doubts"][0]["reason"], "not-built");
    }
    folder.run("report layered.json --export-manual blank.csv").exits(2).omits("refusing");
    assert!(folder.read("blank.csv").contains("adjust"));
}

#[test]
fn grading_over_results_of_version_1_keeps_their_entries_and_lets_overrides_lapse() {
    let folder = class(&[("right", RIGHT), ("zeroed", RIGHT)]);
    folder.write("r.json", folder_from_version_1().read("layered.json"));
    grade(&folder, "--export-json r.json").exits(0).complains("zeroed: the code has changed");
    let now = saved(&folder, "r.json");
    assert_eq!([marks(&now, "right"), marks(&now, "zeroed")], ["30 15 30 5 18.5", "30 15 30 5 10"]);
    assert_eq!(now["set_aside"]["gated"]["entered"]["report"], 12.0);
}

/// `packed.json` is what that release wrote for a class with much evidence, less the submission that made it so.
fn folder_from_version_1_revised() -> Folder {
    let folder = Folder::new();
    for file in std::fs::read_dir(repository("tests/saved/v1-revised")).unwrap().flatten() {
        folder.write(file.file_name().to_str().unwrap(), std::fs::read(file.path()).unwrap());
    }
    folder
}

#[test]
fn revised_results_open_whole_whether_their_evidence_is_packed_or_not() {
    let folder = folder_from_version_1_revised();
    let mut before = saved(&folder, "open.json");
    before.as_object_mut().unwrap().remove("revision");
    for arguments in
        ["open.json", "packed.json", "open.json --manual blank.csv", "--results packed.json", "packed.json"]
    {
        let run = folder.run(&format!("report {arguments} --export-json -")).exits(1);
        let now = run.complains("No marks changed").omits("warning").json();
        assert!(keeps(&before, &now), "{arguments}\n{before}\n{now}");
    }
    assert!(!folder.read("packed.json").contains("\"pack"));
}

#[test]
fn the_sheets_of_the_revised_format_are_merged_and_bring_back_nothing_that_has_gone() {
    let folder = folder_from_version_1_revised();
    let run = folder.run("report --results open.json --manual desk-marks.csv").exits(1);
    run.prints("mended: 85/100 (5 pending) -> 89.5/100").omits("warning");
    let run = folder.run("report --results open.json --manual first.csv").exits(1).prints("No marks changed");
    run.complains("the adjustment -5 in first.csv:2 is left out").complains("12 for `path` in first.csv:6 has lapsed");
}

//! An entry at the desk belongs to what its author saw: this class, these mazes, and the earlier value.

use std::fs;

use serde_json::{Value, json};

use super::fixtures::report_changed;
use crate::browser::{Browser, scenes};
use crate::small_class::*;
use crate::support::{Folder, Run, repository};

scenes![
    another_class_in_the_same_folder_or_with_the_same_starter_gets_no_entry,
    what_another_marker_has_withdrawn_stays_withdrawn,
    entries_move_with_the_folder,
    a_verdict_is_for_the_mazes_that_were_shown,
    entries_from_release_0_1_0_are_offered,
];

fn report(folder: &Folder, flags: &str) -> Run {
    folder.run(&format!("report --results results.json --export-desk desk {flags}"))
}

fn fields(page: &mut Browser) -> Value {
    page.value("$$('#by-reading input, #comment, #adjust').map(field => field.value)")
}

fn enter(page: &mut Browser, field: &str, text: &str) {
    page.value(&format!("($({field:?}).value = {text:?}, $({field:?}).dispatchEvent(new Event('input')))"));
}

fn download(page: &mut Browser, folder: &Folder, name: &str) {
    page.press("Control+s");
    folder.write(name, page.downloaded("desk-marks.csv"));
}

fn another_class_in_the_same_folder_or_with_the_same_starter_gets_no_entry(page: &mut Browser) {
    let folder = graded(&["s1", "starter"]);
    report(&folder, "").exits(0);
    for name in ["s1", "starter"] {
        page.open(&folder, &format!("desk/index.html#student/{name}"));
        enter(page, "[name=graph]", "4");
    }
    download(page, &folder, "a.csv");

    let mut other = saved(&folder, "results.json");
    other["submissions"][0]["code"] = "other".into();
    folder.write("results.json", other.to_string());
    report(&folder, "--manual a.csv").complains("a.csv is left out").prints("No marks changed");
    folder.run("report results.json --export-desk second").exits(0);
    for desk in ["desk", "second"] {
        page.open(&folder, &format!("{desk}/index.html#student/starter"));
        assert_eq!((fields(page), page.text("#unsent")), (json!(["", "", "", ""]), "Nothing typed yet".into()));
        page.click(".offer button:nth-of-type(2)");
        page.reload();
        assert_eq!((fields(page), page.count(".offer")), (json!(["", "", "", ""]), 0));
    }
    page.value("localStorage.clear()");
}

fn what_another_marker_has_withdrawn_stays_withdrawn(page: &mut Browser) {
    let folder = graded(&["s1", "s2"]);
    let entries =
        |name| ["adjust", "comment"].map(|field| submission(&saved(&folder, "results.json"), name)[field].clone());
    // The first marker has a copy of the desk that is never exported again.
    folder.run("report results.json --export-desk first").exits(0);
    page.open(&folder, "first/index.html");
    enter(page, "#adjust", "10%");
    assert!(page.text("#troubles").contains("Start with - for a penalty"));
    enter(page, "#adjust", "-10%");
    enter(page, "#comment", "Late.\nTidy.");
    download(page, &folder, "a1.csv");
    report(&folder, "--manual a1.csv").prints("-> 67.5/100");

    page.open(&folder, "desk/index.html");
    assert_eq!(page.count(".offer"), 0);
    enter(page, "#adjust", "");
    enter(page, "#comment", "Tidy.");
    download(page, &folder, "b.csv");
    report(&folder, "--manual b.csv").prints("-> 75/100");

    page.open(&folder, "first/index.html#student/s2");
    enter(page, "#adjust", "+2");
    download(page, &folder, "a2.csv");
    report(&folder, "--manual a2.csv --manual b.csv --manual a1.csv").omits("warning");
    assert_eq!([entries("s1"), entries("s2")], [[Value::Null, json!("Tidy.")], [json!("+2"), json!("")]]);

    page.open(&folder, "first/index.html#student/s1");
    enter(page, "#adjust", "-20%");
    enter(page, "#comment", "Late.\nTidy.\nWell tested.");
    download(page, &folder, "a3.csv");
    report(&folder, "--manual a3.csv").complains("-20% in a3.csv:2 is left out, since its author had not seen `clear`");
    assert_eq!(entries("s1"), [Value::Null, json!("Tidy.\nWell tested.")]);

    folder.run("report results.json --export-desk first").exits(0);
    page.reload();
    assert!(page.text("#troubles").starts_with("adjust: you entered -20%, but the results now have nothing."));
    page.click("#troubles button");
    download(page, &folder, "a4.csv");
    report(&folder, "--manual a4.csv --manual a3.csv").prints("-> 60/100");
    report(&folder, "--manual a4.csv --manual a3.csv").omits("warning");
    page.value("localStorage.clear()");
}

fn entries_move_with_the_folder(page: &mut Browser) {
    let folder = graded(&["s1"]);
    report(&folder, "").exits(0);
    for (here, there, marks) in [("desk", "moved", "3"), ("moved", "desk", "5")] {
        page.open(&folder, &format!("{here}/index.html"));
        enter(page, "[name=graph]", marks);
        if here == "desk" {
            download(page, &folder, "sheet.csv");
        }
        fs::rename(folder.path(here), folder.path(there)).unwrap();
    }
    page.open(&folder, "desk/index.html");
    assert_eq!((fields(page), page.text("#unsent")), (json!(["5", "", "", ""]), "1 entry not downloaded".into()));
    page.value("localStorage.clear()");
}

fn a_verdict_is_for_the_mazes_that_were_shown(page: &mut Browser) {
    let folder = class(&[("s1", UNREADABLE_WEST)]);
    grade(&folder, "--export-json results.json --export-desk desk").exits(1);
    page.open(&folder, "desk/index.html#doubts");
    page.press("y");
    download(page, &folder, "sheet.csv");
    report_changed(&folder, "--manual sheet.csv --export-desk desk --export-gradebook g.csv", |results| {
        results["submissions"][0]["cases"][2]["hash"] = "another maze".into();
    });
    page.reload();
    assert!(page.text("#open-doubts") == "1" && folder.read("g.csv").contains("\ns1,pending,,100,100,"));
    page.value("localStorage.clear()");
}

fn entries_from_release_0_1_0_are_offered(page: &mut Browser) {
    let read = |name: &str| fs::read_to_string(repository("tests/saved/v1-revised").join(name)).unwrap();
    let folder = Folder::new();
    report(folder.write("results.json", read("open.json")), "").exits(1);
    page.open(&folder, "desk/index.html#student/mended");
    page.value(&format!("Object.entries({}).map(item => localStorage.setItem(...item))", read("desk-storage.json")));
    page.reload();
    assert_eq!((fields(page), page.count(".offer li")), (json!(["", "10", "", ""]), 3));
    page.click(".offer button");
    assert_eq!(fields(page), json!(["4,5", "10", "Much better.", "-10%"]));
    download(page, &folder, "sheet.csv");
    report(&folder, "--manual sheet.csv").prints("mended: 85/100 (5 pending) -> 80.55/100").omits("warning");
    page.value("localStorage.clear()");
}

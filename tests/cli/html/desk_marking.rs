//! A marker's way through one class: its doubts, the end of the list, the filters, and half a screen.

use std::sync::LazyLock;

use serde_json::json;

use super::fixtures::{GRAPH, Snapshot, report_changed};
use crate::browser::{Browser, scenes};
use crate::small_class::*;
use crate::support::Folder;

scenes![
    an_answer_states_its_effect_and_can_be_withdrawn_after_a_merge,
    typing_past_the_end_or_among_earlier_comments_changes_nothing_else,
    what_the_source_shows_is_a_filter_that_outlasts_a_reload,
    markers_see_what_was_printed_the_proof_and_a_failed_maze_of_ours,
];

const DESK: &str = "desk/index.html";

static CLASS: LazyLock<Snapshot> = LazyLock::new(|| {
    let folder = class(&[
        ("a-graph", GRAPH),
        ("b-cost", WRONG_COST),
        ("c-one-layer", "blocked = blocked or d > 2"),
        ("e-unread", UNREADABLE_WEST),
    ]);
    folder.write("class/d-unbuilt.py", "if");
    grade(&folder, "--export-json results.json --export-desk desk").exits(1);
    Snapshot::of(&folder)
});

fn open(page: &mut Browser, place: &str) -> Folder {
    let folder = CLASS.copy();
    page.open(&folder, DESK);
    page.value("(localStorage.clear(), sessionStorage.clear())");
    page.open(&folder, &format!("{DESK}#{place}"));
    folder
}

fn choose(page: &mut Browser, menu: &str, value: &str) {
    page.value(&format!(
        "($({menu:?}).value = {value:?}, $({menu:?}).dispatchEvent(new Event('input', {{bubbles: true}})))"
    ));
    page.settle();
}

fn an_answer_states_its_effect_and_can_be_withdrawn_after_a_merge(page: &mut Browser) {
    let folder = open(page, "student/d-unbuilt");
    let merge = |page: &mut Browser| {
        page.press("Control+s");
        folder.write("sheet.csv", page.downloaded("desk-marks.csv"));
        folder.run("report --results results.json --manual sheet.csv --export-desk desk").exits(1);
        page.reload();
        marks(&saved(&folder, "results.json"), "d-unbuilt")
    };
    page.write("m4");
    page.press("Escape 2");
    assert!(page.text("#question h2").starts_with("it does not build"));
    assert_eq!(page.texts(".choices button"), ["Give the marks (y) total 79 / 100", "Withhold them (n) total 4 / 100"]);
    page.press("y");
    page.open(&folder, &format!("{DESK}#student/d-unbuilt"));
    assert_eq!(page.text("#total b"), "79 / 100");
    assert_eq!(merge(page), "30 15 30 4 -");

    assert!(page.text(".answered span").starts_with("A person answered: it does not build"));
    assert_eq!(page.texts(".answered option:checked"), ["the marks are given"]);
    assert_eq!(page.text(".judged option:checked"), "as a person answered");
    choose(page, ".answered select", "wrong");
    assert_eq!((page.text("#total b"), merge(page)), ("4 / 100".into(), "0 0 0 4 -".into()));
    choose(page, ".answered select", "");
    assert_eq!((page.text("#total"), merge(page)), ("4 / 100 95 pending".into(), "- - - 4 -".into()));
    assert!(page.text("#students [aria-current]").contains("1 to answer") && page.count(".answered") == 0);
}

fn typing_past_the_end_or_among_earlier_comments_changes_nothing_else(page: &mut Browser) {
    let _folder = open(page, "student/d-unbuilt");
    let fields = |page: &mut Browser| page.value("$$('#by-reading input, #comment').map(field => field.value)");
    page.write("m1\n2\nTidy.");
    page.press("Control+Enter");
    page.write("3\n10\n");
    let doubts = page.text("#open-doubts");
    page.press("ArrowDown");
    assert_eq!(page.text(":focus"), "Tidy.");
    page.write("2 nice");
    for key in ["Control+Enter", "Alt+ArrowDown"] {
        page.press(key);
        page.write("2\n20\nnever");
        assert!(page.sees("#end h2") && page.text("#end h2") == "That was the last listed student");
        page.press("Escape");
        assert_eq!((fields(page), page.text("#open-doubts")), (json!(["3", "10", "2 nice"]), doubts.clone()));
    }
    page.focus("[name=report]");
    page.write("15");
    page.press("Alt+ArrowUp Control+z");
    assert_eq!((page.text("#name"), fields(page)), ("e-unread".into(), json!(["3", "10", "2 nice"])));
}

fn what_the_source_shows_is_a_filter_that_outlasts_a_reload(page: &mut Browser) {
    page.engine.resize(960, 700);
    let _folder = open(page, "student/d-unbuilt");
    assert_eq!(page.text("[name=graph] ~ .pointers"), "none found");
    page.press("m");
    assert!(page.sees("[name=graph]") && page.sees(".listing > span") && page.sees("#students [aria-current]"));
    for (found, listed) in [("graph: none found", "4 of 5 students"), ("graph: adjacency lists", "1 of 5 students")] {
        choose(page, "#by-found", found);
        page.reload();
        assert_eq!([page.text("#by-found :checked"), page.text("#listed")], [found, listed]);
    }
    assert_eq!(page.text("#name"), "a-graph");
}

fn markers_see_what_was_printed_the_proof_and_a_failed_maze_of_ours(page: &mut Browser) {
    let folder = open(page, "student/b-cost");
    let shown = |page: &mut Browser| {
        page.value("$$('#cases pre').filter(text => text.checkVisibility()).map(text => text.textContent).join()")
            .to_string()
    };
    assert!(page.text("#proof").starts_with("Why its losses can be relied on: "));
    page.press("k");
    page.click(".signs .good");
    assert!(shown(page).contains("Optimal Path Cost: 2"));
    page.press("j j");
    page.click("[href='#beyond']");
    assert!(page.sees("#beyond h3") && page.text("#beyond").contains("missed-path"));
    page.press("2");
    assert!(page.text("#question h2").contains("passes your cases") && shown(page).contains("not reachable"));

    report_changed(&folder, "--export-desk desk", |results| {
        results["submissions"][0]["doubts"] = json!([{"reason": "hard-coded", "question": "does it really search?"}]);
    });
    page.open(&folder, &format!("{DESK}#doubts"));
    assert!(page.text("#name") == "a-graph" && shown(page).contains("Optimal Path Cost: 2"));
}

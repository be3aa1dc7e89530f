//! `--export-html`, as a browser shows it.
#![cfg(unix)]

mod browser;

use serde_json::{Value, json};

use crate::support::{Folder, GOLDEN, MAZE, corridor};
use browser::Browser;

const HOSTILE: &str =
    "</script><!--<script>document.title='taken'</script><img src=x onerror=\"document.title='taken'\">";

/// A suite of one maze, whose golden file has `from` changed to `to`.
fn edited(maze: &str, from: &str, to: &str) -> Folder {
    let folder = Folder::new();
    folder.write("cases/maze", maze).run("update").exits(0);
    let golden = folder.read("expected/maze.golden");
    assert!(golden.contains(from), "{golden:.2000}");
    folder.write("expected/maze.golden", golden.replacen(from, to, 1));
    folder.run("check --export-html page.html --export-json results.json").exits(1);
    folder
}

/// The search tries the dead end on the right first. The golden file lists its moves wrongly on the way back.
fn flat_failure() -> Folder {
    edited("1 4\nt s \n", "Re-visit (0,2) => { (0,1) }", "Re-visit (0,2) => { (0,1), (1,2) }")
}

/// Makes the page again from the saved results, after a change to them.
fn report_changed(folder: &Folder, change: impl FnOnce(&mut Value)) {
    let mut results = serde_json::from_str(&folder.read("results.json")).unwrap();
    change(&mut results);
    folder.write("changed.json", results.to_string()).run("report changed.json --export-html page.html").exits(1);
}

/// Grades programs, each given as its name and all that it prints, on the folder's cases.
fn grade(folder: &Folder, programs: &[(&str, &str)], flags: &str) {
    for (name, output) in programs {
        folder.write(&format!("class/{name}/output"), output);
    }
    let flags = format!("--cases cases --run 'cat output' --export-html page.html --export-json results.json {flags}");
    folder.shell(&format!("\"$0\" grade class/* {flags}")).exits(1);
}

#[test]
fn failures_come_first_and_nothing_is_fetched() {
    let folder = Folder::with_every_status();
    folder.run("check --export-html page.html --export-json results.json").exits(1);
    let mut page = Browser::open(&folder);
    assert_eq!(
        page.texts("summary > b, .names li"),
        ["failed", "invalid", "missing", "expected/orphan.golden", "passed"]
    );
    assert_eq!(page.texts("del:last-of-type, ins:last-of-type"), ["-W W", "+E E"]);
    assert!(
        page.value("document.querySelector('[http-equiv]').content")
            .as_str()
            .unwrap()
            .starts_with("default-src 'none';")
    );
    page.assert_quiet();
    assert_eq!(folder.run("report results.json --export-html -").exits(1).stdout, folder.read("page.html"));
}

#[test]
fn routes_are_drawn_through_layers_walls_and_the_edge() {
    let mut page = Browser::open(&edited("3 1 2\nSOX\nXOE\n", "E D E", "E E U"));
    assert_eq!(page.texts(".layer p"), ["layer -1: off the map", "layer 0", "layer 1"]);
    assert_eq!(page.value("new Set([...document.querySelectorAll('.layer')].map(layer => layer.offsetTop)).size"), 1);
    assert_eq!((page.count(".board .route.expected"), page.count(".board .route.actual")), (1, 2));
    assert_eq!(
        (page.texts(".board .climb.expected"), page.texts(".board .climb.actual")),
        (vec!["U".into()], vec!["D".into()])
    );
    assert_eq!((page.count(".board .stray.expected"), page.count(".board .stray.actual")), (2, 0));
    assert_eq!(page.count(".layer:nth-child(2) .mark"), 1);
    let legend = page.texts(".legend span");
    assert_eq!(legend[2], "First difference: (layer 0, row 0, column 1)");
    assert_eq!(legend[3], "The expected route goes into a wall at (layer 0, row 0, column 2)");
    page.assert_quiet();
}

#[test]
fn a_route_parts_from_no_route_at_the_start() {
    let folder = edited(MAZE, "Optimal Path Cost: 2\nOptimal Path:\nE E", "Exit not reachable.");
    let legend = Browser::open(&folder).texts(".legend span");
    assert_eq!(
        [&legend[0], &legend[2]],
        ["Expected (golden file): no route", "First difference: (layer 0, row 0, column 0)"]
    );
}

#[test]
fn a_flat_search_is_stepped_from_the_wrong_step_by_buttons_and_keys() {
    let mut page = Browser::open(&flat_failure());
    assert_eq!(page.texts("output"), ["Step 5 of 9: first difference"]);
    assert_eq!(page.texts(".stack td"), ["(0,2)", "(0,1) (1,2)", "(0,2)", "(0,1)"]);
    page.click("button:nth-of-type(3)");
    assert_eq!(page.texts(".actual .printed"), ["Next move (0,1), updated list: { }"]);
    page.press("ArrowRight");
    assert_eq!(page.texts(".actual .stack td"), ["(0,1)", "(0,0)", "(0,2)", "none"]);
    assert_eq!(page.count(".actual .board .choice"), 1);
    for (key, step) in [("Home", 1), ("ArrowLeft", 1), ("End", 9), ("ArrowRight", 9), ("m", 5), ("ArrowLeft", 4)] {
        page.press(key);
        assert!(page.texts("output")[0].starts_with(&format!("Step {step} of 9")), "{key}");
    }
    page.assert_quiet();
}

#[test]
fn a_program_that_leaves_out_lines_is_shown_beside_the_same_step() {
    let folder = Folder::new();
    folder.write("cases/maze", "1 4\ns  t\n");
    let steps = "0 s  t\nVisit (0,0) => { (0,1) }\nVisit (0,1) => { (0,2) }\nVisit (0,2) => { }\nNo solution\n";
    grade(&folder, &[("terse", steps)], "");
    assert_eq!(Browser::open(&folder).texts(".printed"), ["Visit (0,2) => { (0,3) }", "Visit (0,2) => { }"]);
}

#[test]
fn it_fits_a_narrow_screen_and_follows_dark_mode() {
    let folder = flat_failure();
    let background = "getComputedStyle(document.body).backgroundColor";
    let setup = [
        (
            "Emulation.setDeviceMetricsOverride",
            json!({"width": 340, "height": 700, "deviceScaleFactor": 1, "mobile": false}),
        ),
        ("Emulation.setEmulatedMedia", json!({"features": [{"name": "prefers-color-scheme", "value": "dark"}]})),
    ];
    let mut page = Browser::open_with(&folder, &setup);
    assert_eq!(page.value("document.documentElement.scrollWidth <= 340"), true);
    assert_ne!(page.value(background), Browser::open(&folder).value(background));
}

#[test]
fn without_scripts_it_still_has_the_diff_and_a_sketch() {
    let setup = [("Emulation.setScriptExecutionDisabled", json!({"value": true}))];
    let mut page = Browser::open_with(&flat_failure(), &setup);
    assert_eq!(page.count("svg"), 0);
    assert_eq!(page.texts("ins:last-of-type"), ["+Re-visit (0,2) => { (0,1) }"]);
    assert!(page.texts("figure pre")[0].contains("[s]"));
}

#[test]
fn hostile_names_and_output_stay_text() {
    let name = "<img src=x onerror=alert(1)>\u{202e}\"'&amp;";
    let folder = Folder::new();
    folder.write(&format!("cases/{name}"), "1 2\nst\n");
    let output = format!("0 st\nVisit (0,0) => {{ }} {HOSTILE}\x07\nNo solution\n");
    folder.write(&format!("expected/{name}.golden"), &output).run("check --export-html page.html").exits(1);
    let checked = Browser::open(&folder);
    grade(&folder, &[(name, &output), ("other", &output)], "");
    let mut graded = Browser::open(&folder);
    graded.click("tbody a");
    for mut page in [checked, graded] {
        assert_eq!(page.texts(".entry b")[0], name.replace('\u{202e}', "<U+202E>"));
        assert!(page.texts(".lines").concat().contains(HOSTILE));
        assert!(page.texts("pre").concat().contains(&format!("{HOSTILE}␇")));
        assert!(page.texts(".printed").concat().contains(&HOSTILE[..50]));
        assert_eq!((page.count("img"), page.count("script:not([type])")), (0, 0));
        page.assert_quiet();
    }
}

#[test]
fn a_class_is_grouped_by_mistake_and_opens_on_the_smallest_maze() {
    let folder = Folder::with_cases(&["maze"]);
    let (astray, denial) = (GOLDEN.replace("E E", "N N"), "No path\n");
    grade(&folder, &[("a", GOLDEN), ("b", &astray), ("c", denial), ("d", denial), ("e", "hello\n")], "--shrink");
    let mut page = Browser::open(&folder);
    let rows = ["missed-path (2)", "c", "d", "needs-review (1)", "e", "off-the-map (1)", "b", "correct (1)", "a"];
    assert_eq!(page.texts("tbody th"), rows);
    assert_eq!(page.texts(".class td:not(.marks)"), ["✗", "✗", "?", "✗", "✓"]);
    assert_eq!(page.texts("li a"), ["e"]);
    assert_eq!(page.count("svg"), 0);
    page.value("document.querySelector('[href=\"#s1\"]').focus()");
    page.press("Enter");
    assert!(page.texts("#s1[open] > h3")[0].starts_with("The smallest maze that shows it: 2 cells"));
    assert_eq!((page.count(".board"), page.count("#s1 > .exhibit .board .stray")), (1, 1));
    page.click("[href='#s2-0']");
    assert_eq!(page.texts("#s2[open] #s2-0[open] mark"), ["> 1 │ No path"]);
    assert_eq!(page.count("#s2-0 .board"), 1);
    page.assert_quiet();
}

#[test]
fn partial_results_say_who_was_not_graded() {
    let folder = Folder::with_cases(&["maze"]);
    grade(&folder, &[("early", "No path\n")], "");
    let whole = r#""partial":false,"unfinished":[]"#;
    folder.write("results.json", folder.read("results.json").replace(whole, r#""partial":true,"unfinished":["late"]"#));
    folder.run("report results.json --export-html page.html").exits(2);
    assert_eq!(Browser::open(&folder).texts(".notice > *"), ["These results are partial", "late was not graded"]);
}

#[test]
fn a_hidden_case_shows_only_its_verdict() {
    let folder = Folder::with_cases(&["open"]);
    folder.write("cases/hidden/a-secret", "7 1 1\nSOOXOOE\n");
    // The second is right on the open case, and on the hidden one prints the maze and no answer.
    folder.write("class/wrong/run", format!("printf '{GOLDEN}'"));
    folder.write("class/unread/run", format!("grep SOOXOOE \"$1\" || printf '{GOLDEN}'"));
    let exports = "--export-html page.html --export-json results.json";
    folder.run(&format!("grade class/wrong class/unread --cases cases --run 'sh run {{case}}' {exports}")).exits(1);
    for secret in ["a-secret", "SOOXOOE", "invented-path", "cannot be reached", "no answer could be read"] {
        assert!(folder.read("results.json").contains(secret), "{secret}");
        assert!(!folder.read("page.html").contains(secret), "{secret}");
    }
    let mut page = Browser::open(&folder);
    assert_eq!(page.texts("th.case"), ["open", "hidden case 1"]);
    assert_eq!(page.texts("p.entry"), ["? needs-review hidden case 1", "✗ wrong hidden case 1"]);
    assert_eq!(page.count("figure"), 0);
}

#[test]
fn ten_thousand_failures_load_and_only_what_is_opened_is_drawn() {
    let folder = edited(MAZE, "E E", "W W");
    report_changed(&folder, |results| {
        let mut cases = vec![results["cases"][0].clone(); 10_000];
        cases[9_999]["diff"] = "-line\n".repeat(60).into();
        cases.iter_mut().enumerate().for_each(|(number, case)| case["name"] = format!("{number:05}").into());
        results["cases"] = cases.into();
    });
    let mut page = Browser::open(&folder);
    assert_eq!((page.count(".words pre"), page.count(".board")), (10_000, 3));
    page.value("document.querySelectorAll('.entry > summary')[199].focus()");
    page.press("Enter");
    assert_eq!(page.count(".board"), 4);
    assert_eq!(page.texts(".absent"), ["Only the first 200 failures have a picture."; 9_800]);
    let diffs = page.texts(".words pre");
    assert!(diffs[9_998].ends_with("-W W\n+E E"));
    assert_eq!(diffs[9_999], "-line\n".repeat(16) + "The diff is cut here. Check this case alone to see more.");
    page.assert_quiet();
}

#[test]
fn it_says_what_is_too_large_or_too_long() {
    let page = edited(&corridor(2_501), "Goal!", "Gaol!").read("page.html");
    assert!(page.contains("With 2501 cells, this maze is too large to draw."));
    let mut page = Browser::open(&edited(&corridor(2_000), "Visit (0,1900)", "Visit (0,1901)"));
    assert_eq!(page.texts(".legend span")[2], "First difference: (0,1900)");
    assert!(page.texts(".absent")[0].starts_with("The search is too long"));
    page.assert_quiet();
}

#[test]
fn odd_saved_pictures_break_nothing() {
    let folder = flat_failure();
    let far = json!([i32::MAX, i32::MIN, i32::MAX]);
    let bare = |action| json!({"action": action, "at": null, "moves": [far], "text": ""});
    let oddities = [
        ("layers", json!([])),
        ("layers", json!([[], ["", "é𝄞#", HOSTILE]])),
        ("layers", json!(vec![[""; 0]; 100_000])),
        ("mark", far.clone()),
        ("mark_step", json!(u64::MAX)),
        (
            "actual",
            json!({"cells": [far, far, [0, 0, 0]], "steps": [bare("next"), bare("backtrack"), bare("dead-end")]}),
        ),
        ("expected", json!({"cells": []})),
    ];
    report_changed(&folder, |results| {
        let odd = oddities.map(|(field, value)| {
            let mut case = results["cases"][0].clone();
            case["picture"]["drawn"][field] = value;
            case
        });
        results["cases"] = json!(odd);
    });
    let mut page = Browser::open(&folder);
    page.value("document.querySelectorAll('details').forEach(details => details.open = true)");
    page.assert_quiet();
    assert_eq!((page.count("figure .board"), page.count(".absent")), (6, 1));
}

//! The markers' desk.

use serde_json::{Value, json};

use super::fixtures::{GRAPH, HOSTILE, HOSTILE_NAME, grade, multiply, report_changed};
use crate::browser::{Browser, scenes};
use crate::small_class::{NEVER_REACHABLE, RIGHT, SHARED_CACHE, program};
use crate::support::{Folder, MAZE};

scenes![
    a_whole_round_of_typing_reloading_downloading_merging_and_exporting,
    one_screen_has_the_source_its_evidence_the_files_and_every_case,
    one_key_answers_a_doubt_or_all_that_are_like_it,
    entries_that_no_longer_fit_stay_out_of_the_sheet_with_a_word,
    students_are_searched_filtered_sorted_and_summed_up,
    source_names_and_comments_stay_text,
    two_thousand_students_are_listed_and_fit_a_phone,
];

const DESK: &str = "desk/index.html";
const EXPORTS: &str = "--export-desk desk --export-json results.json";

/// A solver with a graph of its own, which is right but for this mistake.
fn solver(mistake: &str) -> String {
    program(&format!("{GRAPH}\n{mistake}")).trim_start().into()
}

/// Three students, of whom `b` fails the hidden case alone.
fn class() -> Folder {
    let folder = Folder::new();
    folder.write("cases/open", MAZE).write("cases/hidden/shut", "4 1 1\nSXOE\n");
    folder.write("class/a/maze.py", solver(RIGHT)).write("class/a/My report#1.pdf", "%PDF-1.4");
    folder.write("class/b/maze.py", solver("if blocked: blocked, moves, cost = False, ['E'] * 3, 3"));
    folder.write("class/c/maze.py", solver(NEVER_REACHABLE));
    export(&folder, "");
    folder
}

fn export(folder: &Folder, flags: &str) {
    folder.shell(&format!("\"$0\" grade class/* --cases cases {SHARED_CACHE} {EXPORTS} {flags}")).exits(1);
}

fn saved(folder: &Folder, field: &str) -> Value {
    let results: Value = serde_json::from_str(&folder.read("results.json")).unwrap();
    results["submissions"].as_array().unwrap().iter().map(|submission| submission[field].clone()).collect()
}

fn download(page: &mut Browser, folder: &Folder) -> String {
    page.press("Control+s");
    let sheet = page.downloaded("desk-marks.csv");
    folder.write("sheet.csv", &sheet);
    sheet
}

fn fields(page: &mut Browser) -> Value {
    page.value("$$('#by-reading input, #comment, #adjust').map(field => field.value)")
}

fn listed(page: &mut Browser) -> Vec<String> {
    page.texts("#students span:first-child")
}

fn a_whole_round_of_typing_reloading_downloading_merging_and_exporting(page: &mut Browser) {
    let folder = class();
    page.open(&folder, DESK);
    assert_eq!(
        [page.text("#name"), page.text("#total"), page.text("#unsent")],
        ["a", "75 / 100 25 pending", "Nothing typed yet"]
    );
    page.write("m*\n17,5\n=Neat, \"tidy\" code.\nZoë's tests are thin.");
    page.press("Control+Enter");
    page.write("0\n20\nthin");
    assert_eq!(page.texts("#earlier button"), ["Zoë's tests are thin."]);
    page.press("ArrowDown Enter Tab");
    page.write("-10%");
    page.press("Control+Enter");
    page.write("6\n");
    assert_eq!(page.value("document.activeElement.name"), "graph");
    assert!(page.text("#troubles").contains("Give 0 to 5"));
    page.press("Backspace");
    page.write("4");
    assert_eq!(page.text("#unsent"), "8 entries not downloaded");
    let totals = ["97.5", "18", "4"];
    assert_eq!(page.texts("#students span:nth-child(2)"), totals);

    page.reload();
    assert_eq!((page.text("#name"), fields(page)), ("c".into(), json!(["4", "", "", ""])));
    export(&folder, "");
    page.open(&folder, &format!("{DESK}#student/b"));
    assert_eq!(fields(page), json!(["0", "20", "Zoë's tests are thin.\n", "-10%"]));
    assert_eq!(page.text("#unsent"), "8 entries not downloaded");

    let sheet = download(page, &folder);
    assert!(sheet.contains(r#"'=Neat, ""tidy"" code."#), "{sheet}");
    assert_eq!(page.text("#unsent"), "All downloaded");
    export(&folder, "--manual sheet.csv");
    assert_eq!(saved(&folder, "marks"), json!(totals.map(|total| total.parse::<f64>().unwrap())));
    assert_eq!(
        saved(&folder, "comment"),
        json!(["=Neat, \"tidy\" code.\nZoë's tests are thin.", "Zoë's tests are thin.", ""])
    );

    page.reload();
    assert_eq!((page.text("#unsent"), download(page, &folder)), ("All downloaded".into(), sheet));
    page.value("localStorage.clear()");
    page.reload();
    assert_eq!(fields(page), json!(["0", "20", "Zoë's tests are thin.", "-10%"]));
    page.press("m Backspace");
    download(page, &folder);
    folder
        .run(&format!("report results.json --manual sheet.csv {EXPORTS}").replace("json results", "json new"))
        .exits(1);
    page.reload();
    assert_eq!((fields(page)[0].clone(), page.count(".listing")), (json!(""), 1));
    assert!(page.text("#total").ends_with("5 pending"));
    page.value("localStorage.clear()");
}

fn one_screen_has_the_source_its_evidence_the_files_and_every_case(page: &mut Browser) {
    let folder = class();
    page.open(&folder, DESK);
    assert_eq!(page.texts(".listing > span"), solver(RIGHT).lines().map(str::trim).collect::<Vec<_>>());
    assert_eq!(
        [page.text(".keyword"), page.text(".comment"), page.text(".string")],
        ["while", "# An adjacency list.", "\"\""]
    );
    assert_eq!(page.value("$('.files a').getAttribute('href')"), "submissions/a/My%20report%231.pdf");
    assert_eq!(folder.read("desk/submissions/a/My report#1.pdf"), "%PDF-1.4");
    assert!(page.sees("#total") && page.sees(".listing > span") && page.sees(".files a") && page.sees(".signs a"));
    page.press("m");
    assert!(page.texts(".listing .lit").concat().contains("graph") && page.sees(".listing .lit"));
    assert!(page.text("[name=graph] ~ .pointers .lit").contains("maze.py:"));
    page.press("PageDown");
    assert!(page.sees(".files a") && page.sees(".signs a"));
    assert_eq!(fields(page), json!(["", "", "", ""]), "a pointer is never a mark");

    page.press("Alt+ArrowDown");
    assert_eq!((page.text("#name"), page.value("document.activeElement.name")), ("b".into(), json!("graph")));
    assert_eq!(page.texts(".case b:first-of-type")[0], "hidden/shut (hidden)");
    page.click(".signs .badge");
    assert!(page.text(".case[open]").contains("invented-path") && page.text(".case[open]").contains("SXOE"));
    assert!(page.sees(".case[open] .board"));
    page.press("?");
    assert!(page.sees("#help kbd"));
}

fn one_key_answers_a_doubt_or_all_that_are_like_it(page: &mut Browser) {
    let folder = Folder::with_cases(&["w3", "w4", "w5", "w6", "w7", "w8"]);
    grade(&folder, &[("a", RIGHT)], "");
    // The doubts are put into the results, so that this does not turn on what the reader can make out.
    report_changed(&folder, "--export-desk desk", |results| {
        let graded = &mut results["submissions"][0];
        graded["doubts"] = json!([{"reason": "unreadable", "question": "is it right?", "cases": ["w6", "w7", "w8"]}]);
        for run in &mut graded["cases"].as_array_mut().unwrap()[3..] {
            run["verdict"] = "needs-review".into();
            run["credit"] = json!({"path": "pending", "estimate": "pending", "optimal": "pending"});
            run["evidence"] = json!({"input": MAZE, "output": "Hmm, hmm."});
        }
        multiply(results, 4);
    });
    page.open(&folder, DESK);
    page.press("2");
    assert_eq!([page.text("#open-doubts"), page.text("#question p")], ["12", "Question 1 of 12: student0000, w6"]);
    let seen = "$$('#work pre').filter(text => text.checkVisibility()).map(text => text.textContent.trim())";
    assert!(page.value(seen).as_array().unwrap().contains(&json!("Hmm, hmm.")) && page.sees(".asked summary"));
    let totals = ["total 50 to 75 / 100", "total 37.5 to 62.5 / 100", "total 75 / 100", "total 37.5 / 100"];
    assert_eq!(page.texts(".choices b"), totals);
    page.press("y n");
    assert_eq!(page.texts(".choices b")[..2], ["total 62.5 / 100", "total 50 / 100"]);
    assert_eq!([page.text("#open-doubts"), page.text("#question p")], ["10", "Question 3 of 12: student0000, w8"]);
    page.press("u");
    assert_eq!([page.text("#open-doubts"), page.text("#question p")], ["11", "Question 2 of 12: student0000, w7"]);
    page.write("ynY");
    assert_eq!([page.text("#open-doubts"), page.text("#name")], ["6", "student0002"]);
    page.write("R");
    assert!(page.text("#question").starts_with("Every doubt here is answered"));

    download(page, &folder);
    folder.run("report changed.json --manual sheet.csv --export-json merged.json --export-desk desk").exits(1);
    folder.write("results.json", folder.read("merged.json"));
    assert_eq!(
        (saved(&folder, "review"), saved(&folder, "marks")),
        (json!([[], [], [], []]), json!([62.5, 75.0, 37.5, 37.5]))
    );
    page.reload();
    assert_eq!([page.text("#open-doubts"), page.text("#unsent")], ["0", "All downloaded"]);
    page.value("localStorage.clear()");
}

fn entries_that_no_longer_fit_stay_out_of_the_sheet_with_a_word(page: &mut Browser) {
    let folder = class();
    page.open(&folder, &format!("{DESK}#student/c"));
    page.write("m3\n10\nMine.");
    page.click("[name=path]");
    page.write("7");
    folder.write("class/c/maze.py", solver("# Mended."));
    folder.write("theirs.csv", "name,graph,comment\nc,5,Theirs.\n");
    export(&folder, "--manual theirs.csv");
    page.reload();
    let troubles = page.texts("#troubles p");
    assert!(troubles[0].starts_with("graph: you entered 3, but the results now have 5."), "{troubles:?}");
    assert!(troubles[1].starts_with("comment: the results now have “Theirs.”"), "{troubles:?}");
    assert!(troubles[2].starts_with("path: you entered 7 for code that has since changed."), "{troubles:?}");
    assert_eq!(page.text("#unsent"), "2 entries not downloaded; 2 entries to mend, left out of the sheet");
    assert!(download(page, &folder).contains("\r\nc,,,,,10,Mine.,"));
    page.click("#troubles button");
    page.click("#troubles button:last-child");
    assert!(download(page, &folder).contains("\r\nc,,,,3,10,") && page.count("#troubles p") == 1);
    export(&folder, "--manual sheet.csv");
    assert_eq!(
        (&saved(&folder, "entered")[2]["graph"], &saved(&folder, "comment")[2]),
        (&json!(3.0), &json!("Theirs.\nMine."))
    );
    page.value("localStorage.clear()");
}

fn students_are_searched_filtered_sorted_and_summed_up(page: &mut Browser) {
    let folder = class();
    folder.write("sheet.csv", "name,graph,report\nb,5,20\n");
    report_changed(&folder, "--manual sheet.csv --export-desk desk", |results| {
        for (index, section) in ["Été", "Winter", "Été"].iter().enumerate() {
            results["submissions"][index]["delivery"] = json!({"section": section});
        }
    });
    page.open(&folder, DESK);
    let choices = [
        ("by-section", "Été", vec!["a", "c"]),
        ("by-mistake", "invented-path", vec!["b"]),
        ("by-work", "Marks to enter", vec!["a", "c"]),
        ("by-work", "Done", vec!["b"]),
        ("order", "Lowest marks first", vec!["c", "b", "a"]),
        ("order", "By section", vec!["a", "c", "b"]),
    ];
    for (chooser, choice, names) in choices {
        let input = "dispatchEvent(new Event('input', {bubbles: true}))";
        page.value(&format!("($('#filters').reset(), $('#{chooser}').value = '{choice}', $('#{chooser}').{input})"));
        assert_eq!(listed(page), names, "{choice}");
    }
    page.write("3");
    assert_eq!(page.text("#overview p"), "Marks so far, out of 100: lowest 0, median 62.5, mean 45.83, highest 75.");
    assert_eq!(
        page.texts("#overview table:first-of-type td:nth-child(2)"),
        ["1", "0", "0", "0", "0", "0", "1", "1", "0", "0"]
    );
    page.write("/ete missed\n");
    assert_eq!((listed(page), page.text("#name")), (vec!["c".into()], "c".into()));
    assert_eq!(page.value("document.activeElement.name"), "graph");
}

fn source_names_and_comments_stay_text(page: &mut Browser) {
    let folder = Folder::with_cases(&["maze"]);
    folder.write(
        &format!("class/{HOSTILE_NAME}/{HOSTILE_NAME}.py"),
        solver(&format!("blocked = True # {HOSTILE}\u{2028}")),
    );
    folder.write("class/z/maze.py", solver(RIGHT));
    export(&folder, "");
    page.open(&folder, DESK);
    let shown = HOSTILE_NAME.replace('\u{202e}', "<U+202E>");
    assert_eq!([page.text("#name"), page.text(".file summary")], [shown.clone(), format!("{shown}.py")]);
    assert_eq!(page.texts(".comment")[1], format!("# {HOSTILE}<U+2028>"));
    page.click("#comment");
    page.write(HOSTILE);
    download(page, &folder);
    export(&folder, "--manual sheet.csv --export-feedback pages --feedback-format html");
    page.value("localStorage.clear()");
    page.reload();
    assert_eq!(fields(page)[2], HOSTILE);
    page.press("j");
    assert_eq!(page.texts("#earlier button"), [HOSTILE]);
    assert_eq!((page.count("img"), page.count("script:not([type])")), (0, 0));
    page.open(&folder, &format!("pages/{}", folder.files("pages")[0]));
    assert_eq!((page.text("blockquote"), page.count("img")), (HOSTILE.into(), 0));
}

fn two_thousand_students_are_listed_and_fit_a_phone(page: &mut Browser) {
    let folder = class();
    report_changed(&folder, "--export-desk desk", |results| multiply(results, 2_000));
    assert!(folder.read(DESK).len() < 1 << 20);
    page.open(&folder, &format!("{DESK}#student/student1999"));
    assert_eq!((page.text("#listed"), page.text("#name")), ("2000 students".into(), "student1999".into()));
    assert!(page.sees("#students [aria-current]"));
    page.engine.resize(390, 700);
    for view in ["1", "2", "3"] {
        page.press(view);
        assert_eq!(page.value("document.documentElement.scrollWidth <= 390"), true, "{view}");
    }
}

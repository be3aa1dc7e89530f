//! The page of a class, and each student's own.

use std::sync::LazyLock;

use serde_json::json;

use super::fixtures::{HOSTILE, HOSTILE_NAME, Snapshot, grade, grade_texts, multiply, report_changed};
use crate::browser::{Browser, scenes};
use crate::small_class::{NEVER_REACHABLE, RIGHT, UNREADABLE};
use crate::support::Folder;

scenes![
    a_class_is_grouped_by_mistake_and_opens_on_the_smallest_maze,
    a_student_under_review_is_flagged_for_staff_and_not_told_their_notes,
    the_keyboard_reaches_every_cell_and_comes_back_to_it,
    a_case_opens_under_its_students_name_and_marks,
    on_a_phone_long_names_are_told_apart,
    partial_results_say_who_was_not_graded,
    a_hidden_case_shows_only_its_verdict,
    hostile_names_and_output_stay_text,
    two_thousand_students_make_a_small_page_that_has_them_all,
];

const EXPORT: &str = "--export-html page.html";

/// Sixty students on twelve mazes. Every other one is right, and the rest find no path.
static SIXTY: LazyLock<Snapshot> = LazyLock::new(|| {
    let names: Vec<_> = (0..12).map(|number| format!("maze{number:02}")).collect();
    let folder = Folder::with_cases(&names.iter().map(String::as_str).collect::<Vec<_>>());
    grade(&folder, &[("a", RIGHT), ("b", NEVER_REACHABLE)], "");
    report_changed(&folder, EXPORT, |results| multiply(results, 60));
    Snapshot::of(&folder)
});

fn a_class_is_grouped_by_mistake_and_opens_on_the_smallest_maze(page: &mut Browser) {
    let folder = Folder::with_cases(&["maze"]);
    let astray = "if h == 1: moves = ['N'] * cost";
    let solvers = [("a", RIGHT), ("b", astray), ("c", NEVER_REACHABLE), ("d", NEVER_REACHABLE), ("e", UNREADABLE)];
    grade(&folder, &solvers, "--shrink");
    page.show(&folder);
    let rows = ["mainly missed-path", "c", "d", "needs-review", "e", "mainly off-the-map", "b", "correct", "a"];
    assert_eq!(page.texts("tbody th"), rows);
    assert_eq!(page.texts(".class td:not(.marks)"), ["✗", "✗", "?", "✗", "✓"]);
    assert_eq!((page.text(".reviews a"), page.count("svg")), ("e".into(), 0));
    assert_eq!(page.texts(".mistakes summary"), ["✗ missed-path (2)", "? needs-review (1)", "✗ off-the-map (1)"]);
    assert_eq!(page.texts(".mistakes details:first-child a"), ["c", "d"]);
    page.click(".class [href='#s1']");
    assert!(page.texts("#s1[open] > h3")[1].starts_with("The smallest maze that shows it: 2 cells"));
    assert_eq!((page.count(".board"), page.count("#s1 > .exhibit .board .stray")), (1, 1));
    page.click("[href='#s2-0']");
    assert_eq!(page.texts("#s2[open] #s2-0[open] .lines mark"), ["> 2 │ Exit is not reachable."]);
    assert_eq!(page.count("#s2-0 .board"), 1);
}

fn a_student_under_review_is_flagged_for_staff_and_not_told_their_notes(page: &mut Browser) {
    let folder = Folder::new();
    folder.write("cases/maze", "1 3\nt s\n");
    let fixed = folder.run_with_input("solve -", "2 4\ns  #\n## t\n").exits(0).stdout;
    grade_texts(&folder, &[("fixed", &fixed)], "--export-feedback pages --feedback-format html");
    let results: serde_json::Value = serde_json::from_str(&folder.read("results.json")).unwrap();
    let note = results["submissions"][0]["review"][0].as_str().unwrap().replace('`', "");
    for file in ["page.html", "pages/fixed.html"] {
        page.open(&folder, file);
        assert_eq!(page.text("h1"), "Feedback for fixed");
        assert!(page.text(".remark").starts_with("A person has yet to look") && !page.text("main").contains(&note));
    }
    grade_texts(&folder, &[("other", &fixed)], "");
    page.show(&folder);
    assert!(page.text(".class .marks").ends_with(&format!("? to review{note}")));
    page.click(".class [href='#s0']");
    assert_eq!(page.texts("#s0 > summary .badge"), ["? to review"]);
    assert_eq!(page.text("#s0 .remark"), format!("To review: {note}"));
}

fn the_keyboard_reaches_every_cell_and_comes_back_to_it(page: &mut Browser) {
    page.show(&SIXTY.copy());
    let focused = |page: &mut Browser| (page.value("document.activeElement.hash"), page.sees(":focus"));
    page.focus(".class [href='#s57']");
    page.press("Tab ArrowRight ArrowDown");
    assert_eq!(focused(page), (json!("#s59-1"), true));
    page.press("Enter");
    assert!(page.sees("#s59-1 > summary:focus"));
    page.value("new Promise(done => (addEventListener('popstate', () => done()), history.back()))");
    page.settle();
    assert_eq!(focused(page), (json!("#s59-1"), true));
    page.press("Shift+Tab Shift+Tab");
    assert_eq!(focused(page), (json!("#s59"), true));
    page.value("$('.scroll').scrollTop = 9999");
    for row in (1..58).step_by(2).rev() {
        page.press("ArrowUp");
        assert_eq!(focused(page), (json!(format!("#s{row}")), true));
    }
}

fn a_case_opens_under_its_students_name_and_marks(page: &mut Browser) {
    let folder = SIXTY.copy();
    for width in [1280, 390] {
        page.engine.resize(width, 700);
        page.show(&folder);
        page.click("[href='#s3-11']");
        assert!(
            page.sees("#s3-11[open] > summary") && page.sees("#s3 > summary b") && page.sees("#s3 > summary .gist")
        );
        assert!(page.text("#s3 > summary").contains("student0003 0 of 12 cases correct, marks 0/100"));
    }
}

fn on_a_phone_long_names_are_told_apart(page: &mut Browser) {
    let folder = Folder::with_cases(&["maze"]);
    let names = ["first", "second"].map(|end| format!("placeholderfamilynameplaceholdergivenname-1234567-{end}"));
    grade(&folder, &[(&names[0], RIGHT), (&names[1], NEVER_REACHABLE)], "");
    page.engine.resize(390, 700);
    page.show(&folder);
    let is_whole = "link => link.scrollWidth <= link.clientWidth && link.getBoundingClientRect().right < 200";
    assert_eq!(page.value(&format!("$$('.class th a').filter({is_whole}).length")), 2);
    assert_eq!(page.value("document.documentElement.scrollWidth <= 390"), true);
}

fn partial_results_say_who_was_not_graded(page: &mut Browser) {
    let folder = Folder::with_cases(&["maze"]);
    grade(&folder, &[("early", NEVER_REACHABLE)], "");
    let whole = r#""partial":false,"unfinished":[]"#;
    folder.write("results.json", folder.read("results.json").replace(whole, r#""partial":true,"unfinished":["late"]"#));
    folder.run("report results.json --export-html page.html").exits(2);
    page.open(&folder, "page.html");
    assert_eq!(page.texts(".notice > *"), ["These results are partial", "late was not graded"]);
}

fn a_hidden_case_shows_only_its_verdict(page: &mut Browser) {
    let folder = Folder::with_cases(&["open"]);
    folder.write("cases/hidden/a-secret", "7 1 1\nSOOXOOE\n");
    // The second is right on the open case, and on the hidden one prints the maze and no answer.
    let wrong = ("wrong", "if w == 7: blocked, moves, cost = False, ['E'] * 6, 6");
    let unread = ("unread", "if w == 7: print(row, 'hello'); raise SystemExit");
    grade(&folder, &[wrong, unread], "--export-feedback pages --feedback-format html");
    for file in ["pages/wrong.html", "pages/unread.html", "page.html"] {
        for secret in ["a-secret", "SOOXOOE", "invented-path"] {
            assert!(
                folder.read("results.json").contains(secret) && !folder.read(file).contains(secret),
                "{secret} in {file}"
            );
        }
        page.open(&folder, file);
        assert_eq!(
            page.count("figure, [data-first]"),
            0,
            "nothing is packed, where a search of the text would miss it"
        );
    }
    assert_eq!(page.texts("th.column"), ["open", "hidden case 1"]);
    assert_eq!(page.texts("p.entry"), ["? needs-review hidden case 1", "✗ wrong hidden case 1"]);
}

fn hostile_names_and_output_stay_text(page: &mut Browser) {
    let folder = Folder::with_cases(&[HOSTILE_NAME]);
    let noisy = format!("print({HOSTILE:?} + '\\a'); {NEVER_REACHABLE}");
    grade(&folder, &[(HOSTILE_NAME, &noisy), ("other", &noisy)], "");
    page.show(&folder);
    page.click("tbody a");
    assert_eq!(page.texts(".entry b")[..2], [HOSTILE_NAME; 2].map(|name| name.replace('\u{202e}', "<U+202E>")));
    assert!(page.texts("pre").concat().contains(&format!("{HOSTILE}␇")));
    assert_eq!((page.count("img"), page.count("script:not([type])")), (0, 0));
}

fn two_thousand_students_make_a_small_page_that_has_them_all(page: &mut Browser) {
    let folder = SIXTY.copy();
    report_changed(&folder, EXPORT, |results| multiply(results, 2_000));
    assert!(folder.read("page.html").len() < 2 << 20);
    page.open(&folder, "page.html#s1999-11");
    assert!(page.count(".class [scope=row]") == 200 && page.count(".student") <= 400, "the rest are still packed");
    assert!(page.sees("#s1999-11 .board") && page.sees("#s1999 > summary b"));
    page.click(".more + details > summary");
    page.focus("details .class [href='#s401']");
    page.press("ArrowDown Enter");
    assert!(page.sees("#s403[open] > summary:focus"));
}

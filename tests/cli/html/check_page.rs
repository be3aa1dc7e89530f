//! The page of `check`.

use super::fixtures::{HOSTILE, HOSTILE_NAME, edited, flat_failure, report_changed};
use crate::browser::{Browser, scenes};
use crate::support::{Folder, GOLDEN, MAZE};

scenes![
    the_tests_notice_an_error_in_a_page,
    failures_come_first_and_each_status_looks_different,
    a_run_is_told_from_another_at_a_glance,
    it_follows_dark_mode,
    without_scripts_it_still_has_the_diff_and_a_sketch,
    hostile_names_and_output_stay_text,
    ten_thousand_failures_load_and_only_what_is_opened_is_drawn,
];

fn the_tests_notice_an_error_in_a_page(page: &mut Browser) {
    page.show(Folder::new().write("page.html", "<!doctype html><meta charset=utf-8><script>missing()</script>"));
    assert!(page.engine.complaints().concat().contains("missing is not defined"));
}

fn failures_come_first_and_each_status_looks_different(page: &mut Browser) {
    let folder = Folder::with_every_status();
    folder.run("check --export-html page.html --export-json results.json").exits(1);
    page.show(&folder);
    assert_eq!(
        page.texts("summary > b, .names li"),
        ["failed", "invalid", "missing", "expected/orphan.golden", "passed"]
    );
    assert_eq!(page.texts(".badge"), ["✗ failed", "! invalid", "? missing"]);
    assert_eq!(page.value("new Set($$('.badge').map(badge => getComputedStyle(badge).color)).size"), 3);
    assert_eq!(page.texts("del:last-of-type, ins:last-of-type"), ["-W W", "+E E"]);
    assert_eq!(page.value("$('[http-equiv]').content.split(';')[0]"), "default-src 'none'");
    assert_eq!(folder.run("report results.json --export-html -").exits(1).stdout, folder.read("page.html"));
}

fn a_run_is_told_from_another_at_a_glance(page: &mut Browser) {
    let orphaned = Folder::with_cases(&["maze"]);
    orphaned.write("expected/orphan.golden", GOLDEN);
    let failing = Folder::with_every_status();
    let runs = [
        (&orphaned, "", 0, "✓ Passed"),
        (&orphaned, "--deny-orphans", 1, "✗ Failed by --deny-orphans"),
        (&failing, "", 1, "✗ Failed"),
    ];
    let mut colours = Vec::new();
    for (folder, flags, code, heading) in runs {
        folder.run(&format!("check --export-html page.html {flags}")).exits(code);
        page.show(folder);
        assert_eq!(page.text("h1"), heading);
        let colour = page.value("getComputedStyle($('header')).backgroundColor");
        assert!(!colours.contains(&colour), "{heading}");
        colours.push(colour);
    }
}

fn it_follows_dark_mode(page: &mut Browser) {
    let folder = flat_failure();
    let [dark, light] = [true, false].map(|dark| {
        page.engine.prefer_dark(dark);
        page.show(&folder);
        page.value("getComputedStyle(document.body).backgroundColor")
    });
    assert_ne!(dark, light);
}

fn without_scripts_it_still_has_the_diff_and_a_sketch(page: &mut Browser) {
    let folder = flat_failure();
    page.show(folder.write("page.html", folder.read("page.html").replace(r#"type="module""#, r#"type="blocked""#)));
    assert_eq!(page.count("svg"), 0);
    assert_eq!(page.texts("ins:last-of-type"), ["+Re-visit (0,2) => { (0,1) }"]);
    assert!(page.text("figure pre").contains("[s]"));
}

fn hostile_names_and_output_stay_text(page: &mut Browser) {
    let folder = Folder::new();
    folder.write(&format!("cases/{HOSTILE_NAME}"), "1 2\nst\n");
    let output = format!("0 st\nVisit (0,0) => {{ }} {HOSTILE}\x07\nNo solution\n");
    folder.write(&format!("expected/{HOSTILE_NAME}.golden"), &output).run("check --export-html page.html").exits(1);
    page.show(&folder);
    assert_eq!(page.text(".entry b"), HOSTILE_NAME.replace('\u{202e}', "<U+202E>"));
    assert!(page.text(".lines").contains(&format!("{HOSTILE}␇")));
    assert!(page.text(".printed").contains(&HOSTILE[..50]));
    assert_eq!((page.count("img"), page.count("script:not([type])")), (0, 0));
}

fn ten_thousand_failures_load_and_only_what_is_opened_is_drawn(page: &mut Browser) {
    let folder = edited(MAZE, "E E", "W W");
    report_changed(&folder, "--export-html page.html", |results| {
        let mut cases = vec![results["cases"][0].clone(); 10_000];
        cases[9_999]["diff"] = "-line\n".repeat(60).into();
        cases.iter_mut().enumerate().for_each(|(number, case)| case["name"] = format!("{number:05}").into());
        results["cases"] = cases.into();
    });
    page.show(&folder);
    assert_eq!((page.count(".words pre"), page.count(".board")), (10_000, 3));
    page.value("$$('.entry > summary')[199].focus()");
    page.press("Enter");
    assert_eq!(page.count(".board"), 4);
    assert_eq!(page.texts(".absent"), ["Only the first 200 failures have a picture."; 9_800]);
    let diffs = page.texts(".words pre");
    assert!(diffs[9_998].ends_with("-W W\n+E E"));
    assert_eq!(diffs[9_999], "-line\n".repeat(16) + "The diff is cut here. Check this case alone to see more.");
}

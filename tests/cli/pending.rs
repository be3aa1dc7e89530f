//! What we are not sure of is pending, and as little else as can be.

use crate::small_class::*;

#[test]
fn a_program_that_did_not_build_or_never_answered_is_pending_until_it_is_zeroed() {
    let folder = class(&[("crashes", "raise SystemExit(3)"), ("doubtful", UNREADABLE_WEST), ("broken", "def (")]);
    grade(&folder, "--export-json r.json").exits(1).prints("3 to review");
    for name in ["crashes", "doubtful", "broken"] {
        assert_eq!(marks(&saved(&folder, "r.json"), name), "- - - - -", "{name}");
    }
    grade(&folder, "--zero-unanswered --export-json by-grade.json").exits(1).prints("1 to review");
    folder.run("report r.json --zero-unanswered --export-json by-report.json").exits(1).prints("1 to review");
    for file in ["by-grade.json", "by-report.json"] {
        let results = folder.run(&format!("report {file} --export-json -")).json();
        let found = ["crashes", "doubtful", "broken"].map(|name| marks(&results, name));
        assert_eq!(found, ["0 0 0 - -", "- - - - -", "0 0 0 - -"], "{file}");
    }
}

#[test]
fn every_format_gives_the_lowest_and_the_highest_mark() {
    let folder = class(&[("s1", UNREADABLE_WEST)]);
    let exports = "--export-json r.json --export-junit j.xml --export-html p.html --export-gradebook g.csv \
                   --export-feedback f --export-gradescope s.json";
    let mut command = folder.command(&format!("{GRADE} class/s1.py {exports}"));
    command.env("GITHUB_ACTIONS", "true").env("GITHUB_STEP_SUMMARY", "summary.md");
    crate::support::Run::of(&mut command).exits(1).prints("0/100 (100 pending: 37.5 to 100 in the end)");
    for (file, words) in [
        ("r.json", r#""lowest":37.5,"highest":100.0"#),
        ("r.json", r#""range":[15.0,30.0]"#),
        ("j.xml", r#"<property name="lowest" value="37.5"/><property name="highest" value="100"/>"#),
        ("p.html", "37.5"),
        ("g.csv", ",37.5,100"),
        ("f/s1.txt", "pending/30  (15 to 30)"),
        ("s.json", "37.5 to 100"),
        ("summary.md", "37.5 to 100"),
    ] {
        assert!(folder.read(file).contains(words), "no {words} in {file}:\n{:.3000}", folder.read(file));
    }
}

#[test]
fn no_format_names_a_mistake_that_only_a_hidden_case_shows() {
    let on_hidden = "if len(row) > 4: cost += 1\nif len(row) == 4: blocked = True";
    let folder = class(&[("s1", on_hidden), ("s2", "if len(row) > 4: cost += 1")]);
    folder.write("cases/hidden/secret-a", "5 1 1\nSOOOE\n").write("cases/hidden/secret-b", "6 1 1\nSOOOOE\n");
    let exports = "--export-json r.json --export-junit j.xml --export-html p.html --export-feedback f";
    let mut command = folder.command(&format!("{GRADE} class/s1.py class/s2.py {exports}"));
    command.env("GITHUB_ACTIONS", "true").env("GITHUB_STEP_SUMMARY", "summary.md");
    let run = crate::support::Run::of(&mut command).exits(1).prints("missed-path on west").prints("wrong on a hidden");
    assert!(folder.read("r.json").contains("wrong-cost"));
    for text in ["j.xml", "p.html", "f/s1.txt", "f/s2.txt", "summary.md"].map(|file| folder.read(file)) {
        assert!(!text.contains("wrong-cost") && !text.contains("secret-"), "{text:.3000}");
    }
    run.omits("wrong-cost").omits("secret-");
}

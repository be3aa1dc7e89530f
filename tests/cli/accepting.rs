//! What `update` and `check` make of a new transcript's answer.

use serde_json::json;

use crate::support::{BINARY, Folder, GOLDEN};

/// Puts the handout's transcript into words of its own.
const WORDS: &str = "/Finding/d; /Path:/d; s/.*Cost: \\(.*\\)/\\1 steps/; s/Exit not.*/No way out./
    /^[NSEWUD ]*$/{s/N/north/g; s/S/south/g; s/E/east/g; s/W/west/g; s/U/up/g; s/D/down/g; s/^/Route: /;}";

/// A suite whose solver is ours, edited by the `sed` scripts `words` and then `bug`.
fn suite(kind: &str, words: &str) -> Folder {
    let folder = Folder::new();
    folder.run(&format!("generate cases --kind {kind} --count 5 --rows 5 --cols 6")).exits(0);
    if kind == "layered" {
        folder.write("cases/up", "4 2 2\nXXXE\nXXXO\nSOXX\nXOOO\n").write("cases/level", "4 2 1\nSXOE\nOOOX\n");
    }
    folder.write("mazegrade.toml", "run = 'sh solver.sh'").write("words", words).write("bug", "");
    folder.write("solver.sh", format!("'{BINARY}' solve -q | sed -f words | sed -f bug"));
    folder
}

#[test]
fn a_wrong_or_empty_transcript_is_refused_unless_forced() {
    let folder = suite("layered", WORDS);
    folder.run("update").exits(0).omits("not checked");
    let right = folder.read("expected/up.golden");
    for (bug, proof) in [
        ("s/^6 steps/13 steps/", "the cost is given as 13"),
        ("s/east south/south east/", "into a wall"),
        ("s/ up/ down/", "up and down are swapped"),
        ("/steps/d; s/Route.*/No way out./", "it says that there is no path"),
        ("d", "it is empty"),
    ] {
        folder.write("bug", bug).run("check up").exits(1).prints("The new transcript is wrong").prints(proof);
        folder.run("update up").exits(1).prints("refused expected/up.golden").prints(proof).prints("--force");
        assert_eq!(folder.read("expected/up.golden"), right);
    }
    folder.run("update up --force").exits(0).prints("it is empty");
    assert_eq!(folder.read("expected/up.golden"), "");
}

#[test]
fn a_bug_is_refused_with_no_golden_file_to_go_by() {
    for (words, bug) in [(WORDS, "s/ steps/1 steps/"), (WORDS, "s/ up/ down/"), ("", "s/E S/S E/")] {
        let folder = suite("layered", words);
        folder.write("bug", bug).run("update").exits(1).prints("refused expected/up.golden");
        assert!(!folder.path("expected/up.golden").exists());
    }
}

#[test]
fn what_is_not_proved_wrong_is_accepted_with_a_word() {
    let folder = suite("layered", WORDS);
    folder.write("bug", "s/east south/south east/").run("update up").exits(0).prints("It may be wrong");
    folder.write("bug", "s/.*/#%!/").run("update").exits(0).prints("not checked: its answer could not be read");
}

#[test]
fn the_handouts_other_modes_are_not_wrong() {
    let folder = Folder::new();
    folder.write("cases/room", "3 3 1\nSOE\nOOO\nOOO\n");
    for mode in ["suboptimal", "estimate"] {
        folder.run(&format!("update --run \"'{BINARY}' solve --mode {mode}\"")).exits(0).omits("not checked");
    }
}

#[test]
fn each_answer_in_a_dialogue_is_checked() {
    let folder = suite("layered", "");
    folder
        .write("cases/talk", "3 1 1\nSOE\n3\n4\n4 1 1\nEOOS\n2\n3\n5\n")
        .run("update talk")
        .exits(0)
        .omits("not checked");
    folder.write("bug", "s/W W W/W W/").run("update talk").exits(1).prints("after 2 moves the path ends at");
}

#[test]
fn a_flat_search_is_checked_too() {
    let folder = suite("flat", "s/Visit/Enter/; s/Next move/Try/");
    folder.run("update").exits(0).omits("not checked");
    folder.write("bug", "s/Enter/Stand on/").run("check").exits(1).prints("Only the wording").omits("answer changed");
    folder.write("bug", "/Enter/s/(2,2)/(2,9)/").run("update").exits(1).prints("refused");
}

#[test]
fn a_diff_says_whether_the_answer_changed_and_draws_the_routes_as_read() {
    let folder = suite("layered", WORDS);
    folder.run("update").exits(0);
    let check = |bug: &str| folder.write("bug", bug).run("check --filter up --export-json -").json()["cases"][0].take();

    let swapped = check("s/ up/ down/");
    assert_eq!(swapped["remarks"]["detail"], "step 5 went up and now goes down");
    assert_eq!(swapped["picture"]["drawn"]["mark"], json!([1, 1, 3]));
    let reworded = check("s/Route/Way/");
    assert_eq!(reworded["remarks"], json!({"change": "wording"}));
    assert_eq!(reworded["picture"]["drawn"]["actual"]["cells"].as_array().unwrap().len(), 7);
    let unread = check("s/Route.*/#%!/");
    assert_eq!(
        json!([unread["remarks"]["change"], unread["picture"]["drawn"]["actual"]["unplaced"]]),
        json!(["unknown", true])
    );
    assert_eq!(unread["picture"]["drawn"]["note"], "The route could not be read in the new transcript.");
}

#[test]
fn remarks_are_saved_and_in_every_report() {
    let folder = Folder::with_cases(&["a"]);
    folder.write("expected/a.golden", GOLDEN.replace('2', "3"));
    let remark = "The answer changed: the cost was 3 and is now 2.";
    folder.run("check --export-json r.json").exits(1).prints(remark);
    folder.run("report r.json --export-junit r.xml --export-html r.html").exits(1).prints(remark);
    assert!(folder.read("r.xml").contains(remark) && folder.read("r.html").contains(remark));
}

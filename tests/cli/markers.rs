//! Marks from several people, over several weeks.

use crate::small_class::*;

#[test]
fn several_sheets_are_merged_and_their_comments_joined() {
    let folder = graded(&["s1", "s2"]);
    folder.write("a.csv", "name,graph,comment\ns1,5,\"Seen.\nA good graph\"\ns2,4,\n");
    folder.write("b.csv", "name;graph;report;adjust;comment\ns1;5;18;-10 %;\"Seen.\nA clear report\"\ns2;;15;-2,5;\n");
    for _ in 0..2 {
        let run =
            folder.run("report results.json --manual a.csv --manual b.csv --export-json r.json --export-feedback f");
        run.exits(0).prints("88.2/100").prints("91.5/100").omits("warning");
        assert_eq!(submission(&saved(&folder, "r.json"), "s1")["comment"], "Seen.\nA good graph\nA clear report");
    }
    assert!(folder.read("f/s1.txt").contains("adjustment of -10%"));

    folder.write("c.csv", "name,graph\ns1,5\ns2,3\n");
    let run = folder.run("report results.json --manual a.csv --manual c.csv --export-json new.json").exits(2);
    run.complains("a.csv:4 and c.csv:3 disagree about `s2`: 4 for `graph` in one, and 3 for `graph` in the other");
    assert!(!folder.path("new.json").exists());
}

#[test]
fn a_review_closes_once_it_is_answered() {
    let folder = class(&[("by-marks", UNREADABLE), ("by-verdict", UNREADABLE), ("by-case", UNREADABLE_WEST)]);
    grade(&folder, "--export-json r.json").exits(1).prints("3 to review");
    folder.write(
        "m.csv",
        "name,path,estimate,optimal,graph,report,verdict,case\n\
         by-marks,30,10,30,5,20\nby-verdict,,,,5,20,Correct\nby-case,,,,5,20\nby-case,,,,,,wrong,west\n",
    );
    let run = folder.run("report r.json --manual m.csv --export-feedback f --export-gradebook g.csv").exits(1);
    run.omits("review").prints("1 correct on every case, 1 not, 1 marked by a person");
    for (name, marks, cases) in [
        ("by-marks", "95/100", "A person gave the marks for 3 cases."),
        ("by-verdict", "100/100", "Correct on 3 of 3 cases."),
        ("by-case", "62.5/100", "a person judged it to be wrong"),
    ] {
        let text = folder.read(&format!("f/{name}.txt"));
        assert!(text.contains(marks) && text.contains(cases), "{text}");
        assert!(!text.contains("Correct on 0") && !text.contains("yet to") && !text.contains("review"), "{text}");
    }
    assert_eq!(folder.read("g.csv").matches(",final,").count(), 3);
}

#[test]
fn overrides_lapse_with_a_resubmission_even_if_the_old_sheet_is_given_again() {
    let folder = class(&[("s1", UNREADABLE)]);
    grade(&folder, "--export-json first.json --export-manual m.csv").exits(1);
    folder.write("m.csv", folder.read("m.csv").replace("s1,,,,,", "s1,0,10,0,0,0"));
    folder.run("report first.json --manual m.csv --export-json marked.json").prints("10/100");
    grade(&folder, "--manual m.csv").prints("10/100").omits("lapsed");

    folder.write("class/s1.py", program(RIGHT));
    grade(&folder, "--export-json second.json").exits(0);
    for files in ["marked.json second.json", "first.json second.json --manual m.csv", "second.json --manual m.csv"] {
        let run = folder.run(&format!("report {files} --export-json -")).exits(0);
        let results = run.complains("has lapsed").complains("0 for `path`").omits("No marks changed").json();
        assert_eq!(marks(&results, "s1"), "30 15 30 - 10", "{files}");
    }
    grade(&folder, "--export-json marked.json").exits(0).prints("85/100").complains("has lapsed");
}

#[test]
fn a_dropped_case_counts_for_nobody_and_stays_dropped() {
    let folder = class(&[("s1", "blocked = blocked or start > end"), ("s2", UNREADABLE_WEST)]);
    grade(&folder, "--export-json r.json").exits(1);
    folder
        .run("report r.json --drop 'w?st' --export-json dropped.json")
        .exits(0)
        .omits("review")
        .prints("path 15 -> 30");
    let results = folder.run("report dropped.json r.json --export-json -").exits(0).omits("warning").json();
    assert_eq!([marks(&results, "s1"), marks(&results, "s2")], ["30 15 30 - -"; 2]);
    folder.run("report r.json --drop north").exits(2).complains("no case matches `north`");
    folder.run("report r.json --drop '*'").exits(2).complains("would leave no case");
}

#[test]
fn keep_higher_keeps_each_students_better_run() {
    let folder = class(&[("s1", RIGHT), ("s2", WRONG_COST)]);
    grade(&folder, "--export-json old.json").exits(1);
    folder.write("class/s1.py", program(WRONG_COST)).write("class/s2.py", program(RIGHT));
    grade(&folder, "--export-json new.json").exits(1);
    folder.run("report old.json new.json").exits(1).prints("Marks changed for 2");
    folder.run("report old.json new.json --keep-higher").exits(0).prints("Marks changed for 1 submission\n  s2");
}

#[test]
fn results_for_different_assignments_are_not_merged() {
    let folder = class(&[("s1", RIGHT)]);
    folder.write("altered.toml", "[layered]\ncosts = { up = 5 }\n");
    grade(&folder, "--export-json original.json").exits(0);
    grade(&folder, "--config altered.toml --export-json altered.json").exits(0);
    let run = folder.run("report original.json altered.json").exits(2);
    run.complains("different assignments").complains("altered.json: up costs 5");
    let again = folder.run("report altered.json altered.json --export-json -").exits(0).json();
    assert!(again["assignment"].is_object() && again["assignment"] == saved(&folder, "altered.json")["assignment"]);
}

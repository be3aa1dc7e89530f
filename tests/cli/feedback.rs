//! What students are told: `--export-feedback` and `--export-gradescope`.

use serde_json::json;

use crate::small_class::*;

#[test]
fn feedback_has_the_marks_the_finding_the_maze_and_the_output() {
    let folder = class(&[("s1", WRONG_COST), ("s2", "print('so far'); raise ValueError('oops')"), ("s4", RIGHT)]);
    folder.write("class/s3.c", "int main(void) { return missing_name; }\n");
    folder.write("m.csv", "name,graph,report,comment\ns1,5,18,Tidy code\n");
    grade(&folder, "--shrink --manual m.csv --export-feedback out").exits(1);
    let expected: [(_, &[_]); 4] = [
        (
            "s1",
            &[
                "Marks: 83/100",
                "Tidy code",
                "wrong-cost: ",
                "3\n1\n1\nSOE",
                "| Optimal Path Cost: 3",
                "west: the cost is given as 4",
                "(2 cells)",
            ],
        ),
        ("s2", &["crashed: ", "so far", "ValueError: oops"]),
        ("s3", &["could not be run: it does not build", "Build log", "missing_name"]),
        ("s4", &["not final: 75, with 25 pending", "pending/20", "Correct on 3 of 3 cases"]),
    ];
    for (name, parts) in expected {
        let text = folder.read(&format!("out/{name}.txt"));
        parts.iter().for_each(|part| assert!(text.contains(part), "no {part:?} in\n{text}"));
    }
}

#[test]
fn nothing_of_a_hidden_case_reaches_a_student() {
    let on_hidden = ["cost += 1", "raise ValueError(row)", "print(row); raise SystemExit"];
    for mistake in on_hidden.map(|mistake| format!("if len(row) == 9: {mistake}")) {
        let folder = class(&[("s1", &mistake)]);
        folder.write("cases/hidden/secret", "9 1 1\nSOOOOOOOE\n");
        grade(&folder, "--shrink --export-feedback out --export-gradescope g.json --export-json r.json").exits(1);
        assert!(folder.read("r.json").contains("SOOOOOOOE"));
        for text in [folder.read("out/s1.txt"), folder.read("g.json")] {
            assert!(text.contains("Correct on 0 of 1 hidden case."), "{text}");
            for leak in ["secret", "SOOOO", "9\n1\n1", "E E E", "8 moves", "ValueError", "wrong-cost", "no answer"] {
                assert!(!text.contains(leak), "{leak:?} in\n{text}");
            }
        }
    }
}

#[test]
fn every_student_gets_a_file_of_their_own_inside_the_folder() {
    let long = "é".repeat(300);
    let names = ["../up", "a/b", "a_b", "a:b", "S1", "s1", ".", "-rf", "CON", "", &long, &format!("{long}2")];
    let folder = graded(&names);
    folder.run("report results.json --export-feedback deep/out").exits(0);
    let files: std::collections::BTreeSet<_> = folder.files("deep").iter().map(|file| file.to_lowercase()).collect();
    assert_eq!(files.len(), names.len());
    for file in files.iter().map(|file| file.strip_prefix("out/").unwrap()) {
        assert!(!file.contains(['/', ':']) && !file.starts_with(['.', '-']) && file != "con.txt", "{file}");
    }
    assert!(folder.read("deep/out/a_b.txt").starts_with("Feedback for a_b\n"));
}

#[test]
fn gradescope_gets_a_test_for_each_criterion_and_always_a_score() {
    let folder = class(&[("s1", WRONG_COST), ("s2", UNREADABLE), ("s3", UNREADABLE_WEST)]);
    let results = folder.run(&format!("{GRADE} class/s1.py --export-gradescope -")).exits(1).json();
    assert_eq!(json!([results["score"], results["output_format"]]), json!([60.0, "text"]));
    assert_eq!(
        results["tests"][1],
        json!({
            "name": "estimate", "score": 0.0, "max_score": 15.0, "visibility": "visible",
            "output": "-15: the cost is wrong, on east and 1 other case", "output_format": "text",
        })
    );
    assert_eq!(
        (results["tests"][3].get("score"), &results["tests"][3]["visibility"]),
        (None, &json!("after_published"))
    );
    for (arguments, exit, score, words) in [
        ("class/s2.py", 1, 0.0, "100 pending"),
        ("class/s3.py", 1, 37.5, "you will have 37.5 to 100, unless graph gets 0"),
        ("class/s1.py --build no-such-compiler", 2, 0.0, "All your marks are pending"),
    ] {
        let results = folder.run(&format!("{GRADE} {arguments} --export-gradescope -")).exits(exit).json();
        assert_eq!(results["score"], score, "{arguments}");
        assert!(results["output"].as_str().unwrap().contains(words), "{results:#}");
    }
    grade(&folder, "--export-gradescope g.json").exits(2).complains("takes one submission, and there are 3");
}

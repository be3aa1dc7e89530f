//! The example class, with real compilers. Each program's name says what it does wrong.

use std::sync::LazyLock;

use serde_json::Value;

use crate::support::{Folder, Run, repository};

/// With the shortcuts, and each mistake shrunk.
pub static FLAT: LazyLock<Vec<Value>> = LazyLock::new(|| grade_examples("flat", "--shrink"));
pub static LAYERED: LazyLock<Vec<Value>> = LazyLock::new(|| grade_examples("layered", "--shrink"));

pub fn grade_examples(kind: &str, flags: &str) -> Vec<Value> {
    let programs = repository("examples/class").join(kind).read_dir().unwrap().map(|entry| entry.unwrap().path());
    let (folder, grade) = (Folder::new(), format!("grade --kind {kind} {flags} --timeout 30 --export-json -"));
    Run::of(folder.command(&grade).args(programs)).exits(1).json()["submissions"].as_array().unwrap().clone()
}

fn mistake(run: &Value) -> &str {
    run["findings"][0]["kind"].as_str().filter(|_| run["verdict"] == "wrong").or(run["verdict"].as_str()).unwrap()
}

/// `aliases` gives the finding for a program that is named after its cause instead.
fn check_class(submissions: &[Value], aliases: &[(&str, &str)]) {
    assert!(submissions.len() >= 16);
    for submission in submissions {
        let name = submission["name"].as_str().unwrap();
        let mistakes: Vec<_> =
            submission["cases"].as_array().unwrap().iter().map(mistake).filter(|&found| found != "correct").collect();
        if name.starts_with("right-") || name == "hard-coded" {
            assert_eq!(mistakes, [""; 0], "{name}");
            assert_eq!(submission["review"].as_array().unwrap().len(), 0, "{name}");
            continue;
        }
        let wanted = aliases.iter().find(|(program, _)| *program == name).map_or(name, |(_, finding)| finding);
        assert!(mistakes.contains(&wanted), "{name}: {mistakes:?}");
        let smallest = &submission["smallest"];
        assert_eq!(mistake(smallest), wanted, "{name}");
        assert!(
            smallest["cells"].as_u64().unwrap() <= 12 && smallest["runs"].as_u64().unwrap() <= 200,
            "{name}: {smallest}"
        );
        Folder::new().run_with_input("solve", smallest["maze"].as_str().unwrap()).exits(0);
    }
}

#[test]
fn the_flat_class_gets_the_verdicts_in_its_names() {
    check_class(
        &FLAT,
        &[("crashes-at-edge", "crashed"), ("reads-words", "wrong-question"), ("missed-path", "wrong-step")],
    );
}

#[test]
fn the_layered_class_gets_the_verdicts_in_its_names() {
    check_class(&LAYERED, &[("blank-lines", "crashed"), ("thin-maze", "off-the-map")]);
}

#[test]
fn the_terminal_shows_the_finding_and_marks_its_place() {
    let folder = Folder::new();
    folder.write("cases/wall.txt", "3 2 1\nSXE\nOOO\n").write("s017.py", "print('Cost: 2\\nPath: E E')");
    folder.run("grade --cases cases s017.py --export-junit junit.xml").exits(1).prints(
        "s017  wrong          0/1 cases  0/100 (25 pending)\n  \
         through-wall on wall.txt: step 1 goes east from (layer 0, row 0, column 0) into a wall\n      \
         0 1 2\n    0 S[X]E\n    1 · · ·\n",
    );
    let xml = folder.read("junit.xml");
    let document = roxmltree::Document::parse(&xml).unwrap();
    let failure = document.descendants().find(|node| node.has_tag_name("failure")).unwrap();
    assert_eq!(failure.attribute("type"), Some("through-wall"));
    assert!(failure.text().unwrap().contains("> 2 | Path: E E"));
}

#[test]
fn a_hidden_case_is_not_shown_and_not_shrunk() {
    let folder = Folder::new();
    folder.write("cases/open.txt", "3 1 1\nSOE\n").write("cases/hidden/secret.txt", "3 2 1\nSXE\nOOO\n");
    folder.write("s017.py", "print('Cost: 2\\nPath: E E')");
    let run = folder.run("grade --cases cases s017.py --shrink --export-json out.json --export-junit junit.xml");
    run.exits(1).prints("wrong on a hidden case").omits("secret").omits("wall");
    assert!(!folder.read("junit.xml").contains("through-wall"));
    assert!(!folder.read("junit.xml").contains("secret") && !folder.read("out.json").contains("smallest"));
}

#[test]
fn a_fixed_text_earns_only_the_question_and_is_still_judged() {
    let folder = Folder::new();
    let right = folder.run_with_input("solve", "2 3\n s \nt##\n").stdout;
    folder.write("right/out", &right).write("wrong/out", right.replace(".sx", ".s."));
    let results = folder.run("grade --kind flat --run 'cat out' right wrong --export-json -").exits(1).json();
    let [right, wrong] = [0, 1].map(|index| &results["submissions"][index]);
    assert_eq!((&right["marks"], &right["cases"][0]["verdict"]), (&5.0.into(), &"correct".into()));
    assert!(right["review"][0].as_str().unwrap().contains("hard-coded"));
    assert_eq!(mistake(&wrong["cases"][0]), "wrong-result");
}

//! `audit`.

use serde_json::{Value, json};

use crate::support::{Folder, MAZE, Run, repository};

fn exposed_by<'a>(results: &'a Value, name: &str) -> &'a Value {
    &results["mistakes"].as_array().unwrap().iter().find(|mistake| mistake["name"] == name).unwrap()["exposed_by"]
}

#[test]
fn each_mistake_is_exposed_by_named_cases_or_missed() {
    let folder = Folder::new();
    folder.write("cases/row", MAZE).write("cases/same-row", MAZE).write("cases/column", "1\n3\n1\nS\n\nO\nE\n");
    let results = folder.run("audit --export-json -").exits(1).json();
    assert_eq!(*exposed_by(&results, "wrong-cost"), json!(["column", "row", "same-row"]));
    assert_eq!(*exposed_by(&results, "thin-maze-one-column"), json!(["column"]));
    assert_eq!(*exposed_by(&results, "blank-lines"), json!(["column"]));
    assert_eq!(*exposed_by(&results, "invented-path"), json!([]));
    assert_eq!((&results["kind"], &results["redundant"]), (&json!("audit"), &json!(["same-row"])));
    folder.run("audit").exits(1).prints("missed  layered invented-path").omits("wrong-cost").omits("Nothing new");
    let run = folder.run("audit --all").exits(1).prints("exposed layered wrong-cost").omits("flat");
    run.prints("Nothing new is exposed by 1 case: same-row").prints("3 cases in cases: ");
    folder.run("audit -q").exits(1).prints("invented-path").omits("wrong-cost");
}

#[test]
fn the_built_in_cases_and_ours_pass_under_any_handout() {
    let folder = Folder::new();
    folder.run("audit --built-in").exits(0).prints("35 built-in cases: ").prints(", 0 missed");
    Run::of(folder.command("audit -q --cases").arg(repository("cases"))).exits(0).omits("mistakes");
    let altered = "[flat]\norder = ['left', 'down', 'up', 'right']\nsymbols = { floor = '_' }\n[layered]\ncosts.up = 9";
    let run = folder.write("mazegrade.toml", altered).run("audit --built-in --all").exits(0).omits("reads-words");
    run.prints("original-symbols").prints("original-order").prints("original-costs").prints("fewest-moves");
}

#[test]
fn adding_writes_a_smallest_maze_for_each_missed_mistake_and_overwrites_nothing() {
    let folder = Folder::new();
    folder.write("cases/flat/invented-path.txt", "1 2\nst\n").write("cases/flat/missed-path.txt", "notes");
    let before = folder.run("audit --export-json -").exits(1).complains("cases/flat/missed-path.txt:1:1").json();
    let after = folder.run("audit --add --export-json -").exits(1).json();
    assert_eq!(before["summary"]["missed"], after["added"].as_array().unwrap().len());
    assert_eq!(after["summary"]["missed"], 0);
    for (name, text) in [
        ("invented-path", "1 2\nst\n"),
        ("missed-path", "notes"),
        ("invented-path-2", "1 3\ns#t\n"),
        ("first-column-left-out", "1 2\nts\n"),
    ] {
        assert_eq!(folder.read(&format!("cases/flat/{name}.txt")), text);
    }
    std::fs::remove_file(folder.path("cases/flat/missed-path.txt")).unwrap();
    let files = folder.files("cases");
    folder.run("audit --add").exits(0).omits("added");
    assert_eq!(folder.files("cases"), files);
}

#[test]
fn its_json_replaces_only_an_earlier_audit() {
    let folder = Folder::with_cases(&["a"]);
    for _ in 0..2 {
        folder.run("audit --export-json cases/audit.json").exits(1).prints("1 case in cases").omits("error");
    }
    folder.run("report cases/audit.json").exits(2).complains("`audit`").omits("upgrade");
    folder.run("audit --export-json cases/a").exits(2).complains("refusing to replace");
    folder.run("audit --cases absent").exits(2).complains("cannot open the case folder absent");
}

#[test]
fn added_cases_alone_catch_every_wrong_program_in_the_example_class() {
    for kind in ["flat", "layered"] {
        let folder = Folder::new();
        folder.run(&format!("audit --kind {kind} --add")).exits(0);
        let programs = repository("examples/class").join(kind).read_dir().unwrap().map(|entry| entry.unwrap().path());
        let is_wrong = |name: &str| !name.starts_with("right-") && !name.starts_with("hard-coded");
        let wrong: Vec<_> = programs.filter(|path| is_wrong(path.file_name().unwrap().to_str().unwrap())).collect();
        let results = Run::of(folder.command("grade --cases cases --timeout 30 --export-json -").args(&wrong)).json();
        let submissions = results["submissions"].as_array().unwrap();
        assert!(submissions.len() == wrong.len() && wrong.len() >= 8);
        for submission in submissions {
            let loses = |run: &Value| run["credit"].as_object().unwrap().values().any(|credit| credit == "lost");
            // A program that crashes on every maze is caught too, though its marks wait for a person.
            let catches = |run: &Value| loses(run) || run["verdict"] == "crashed";
            assert!(submission["cases"].as_array().unwrap().iter().any(catches), "{}", submission["name"]);
        }
    }
}

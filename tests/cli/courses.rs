//! Other courses' assignments, graded: the examples, the manual's walkthrough, and the setting that a class suggests.

use serde_json::Value;

use crate::support::{Folder, repository};
use crate::walkthrough::{as_commented, follow};

fn course(name: &str) -> Folder {
    let folder = Folder::new();
    folder.shell(&format!("cp -R '{}'/. .", repository(&format!("examples/courses/{name}")).display())).exits(0);
    folder
}

/// Grades an example on the built-in mazes, and gives the wrong program's results.
fn tells_right_from_wrong(folder: &Folder, flags: &str, diagnosis: &str) -> Value {
    let results = folder
        .shell(&format!("\"$0\" grade class/* {flags} --export-json -"))
        .exits(1)
        .omits("None of your cases tests")
        .json();
    let [right, wrong] = [0, 1].map(|at| &results["submissions"][at]);
    assert_eq!((right["marks"].as_f64(), right.get("diagnosis")), (Some(100.0), None), "{}", right["review"]);
    assert_eq!(wrong["diagnosis"], diagnosis);
    assert!(wrong["highest"].as_f64().unwrap() < 70.0, "{}", wrong["criteria"]);
    wrong.clone()
}

#[test]
fn a_dungeon_is_graded_on_its_cost_alone() {
    tells_right_from_wrong(&course("dungeon"), "", "wrong-cost");
}

#[test]
fn a_labyrinth_is_graded_on_one_layer_in_its_own_letters() {
    tells_right_from_wrong(&course("labyrinth"), "", "flipped-axis");
}

#[test]
fn a_recursive_solver_is_linked_with_the_courses_code() {
    let folder = course("recursive");
    folder.shell("cc -c given/board.c -o given/board.o").exits(0);
    tells_right_from_wrong(&folder, "", "wrong-result");
}

#[test]
fn a_program_that_relies_on_a_border_always_gets_one() {
    let wrong = tells_right_from_wrong(&course("from-file"), "--shrink", "wrong-result");
    let rows: Vec<_> = wrong["smallest"]["maze"].as_str().unwrap().lines().collect();
    assert!([rows[0], rows[rows.len() - 1]].iter().all(|row| row.bytes().all(|cell| cell == b'#')), "{rows:?}");
    assert!(rows.iter().all(|row| row.starts_with('#') && row.ends_with('#')), "{rows:?}");
}

#[test]
fn a_program_that_keeps_one_dungeon_for_the_next_is_found() {
    let folder = course("dungeon");
    let right = folder.read("class/right.py");
    let stale = right.replace("    dungeon = {}\n", "").replace("while True:", "dungeon = {}\nwhile True:");
    folder.write(
        "stale.py",
        stale.replace("enumerate(input())}", "enumerate(input()) if cell != '.' or (z, y, x) not in dungeon}"),
    );
    folder.write("cases/a.in", "1 1 2\nSE\n\n1 2 2\nS#\n#E\n\n0 0 0\n");
    folder.run("grade stale.py --cases cases").exits(1).prints("keeps-old-maze");
    let run = folder.run("grade class/right.py --cases cases --hidden a.in --export-json -").exits(0).json();
    let cases = run["submissions"][0]["cases"].as_array().unwrap();
    let cases: Vec<_> = cases.iter().map(|case| (case["name"].as_str().unwrap(), case["hidden"] == true)).collect();
    assert_eq!(cases, [("a-maze1.in", true), ("a-maze2.in", true)]);
}

#[test]
fn a_setting_that_explains_most_of_a_class_is_said_first() {
    let flat = "3 4\n####\n#st#\n####\n";
    let open = "t  #  \n## ## \n     s\n";
    for (name, line, case, said) in [
        (
            "from-file",
            "header = \"\"\n",
            flat,
            "read a maze with no header. If your assignment allows that, set `header = \"\"` under [flat]",
        ),
        (
            "from-file",
            "walled = true\n",
            open,
            "rely on a border of walls. If your assignment allows that, set `walled = true` under [flat]",
        ),
        (
            "labyrinth",
            "{height} {width}",
            "3 2\nA#B\n...\n",
            "read the sizes as height, width. If your assignment allows that, set `header = \"{height} {width}\"`",
        ),
        (
            "dungeon",
            "path = 0\n",
            "1 1 2\nSE\n",
            "leave out the path. If your assignment allows that, set `path = 0` under [rubric.layered]",
        ),
    ] {
        let folder = course(name);
        let instead = if name == "labyrinth" { "{width} {height}" } else { "" };
        folder.write("mazegrade.toml", folder.read("mazegrade.toml").replace(line, instead));
        folder.write("cases/a.txt", case);
        // As it stands, the first would take a header for one more row, and come to no harm.
        let strict = "\nassert len(set(map(len, maze))) == 1\nstart = next";
        let program = folder.read("class/right.py").replace("\nstart = next", strict);
        folder.write("one.py", &program).write("twin.py", &program);
        let run = folder.run("grade one.py twin.py --cases cases --export-json r.json").exits(1);
        let first =
            run.stdout.lines().find(|line| !["Cases:", "Altered", "None of"].iter().any(|it| line.starts_with(it)));
        assert!(first.unwrap().starts_with(&format!("2 of 2 programs {said}")), "{}", run.stdout);
        folder.run("report r.json --export-html r.html").prints(said);
        assert!(folder.read("r.html").contains("2 of 2 programs"));
        folder.run("report r.json --only twin").omits("If your assignment");
    }
}

#[test]
fn the_walkthrough_runs_as_it_is_written() {
    follow("docs/assignment.md", as_commented);
}

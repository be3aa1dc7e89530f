//! The rubrics and the formula.

use crate::small_class::*;
use crate::support::{Folder, repository};

#[test]
fn a_layered_mistake_costs_its_own_criteria() {
    let folder = class(&[
        ("right", RIGHT),
        ("cost", WRONG_COST),
        ("never", NEVER_REACHABLE),
        ("unread", UNREADABLE),
        ("east-only", "blocked = blocked or start > end"),
        ("invents", "blocked = False"),
        ("detour", "if moves: moves += [moves[0].translate({69: 87, 87: 69}), moves[0]]; cost += 2"),
    ]);
    let results = grade(&folder, "--export-json -").exits(1).json();
    assert_eq!(marks(&results, "right"), "30 15 30 - -");
    assert_eq!(marks(&results, "cost"), "30 0 30 - -");
    assert_eq!(marks(&results, "detour"), "30 0 0 - -");
    assert_eq!(marks(&results, "never"), "0 0 0 - -");
    assert_eq!(marks(&results, "unread"), "- - - - -");
    // One of the two solvable mazes, and so half of the unsolvable one: 1.5 of 3.
    assert_eq!(marks(&results, "east-only"), "15 7.5 15 - -");
    assert_eq!(marks(&results, "invents"), "20 10 20 - -");
    let right = submission(&results, "right");
    assert_eq!([&right["marks"], &right["out_of"], &right["pending"]], [75.0, 100.0, 25.0]);
}

#[test]
fn swapped_coordinates_cost_the_steps_and_nothing_else() {
    let folder = Folder::new();
    folder.write("cases/loop", std::fs::read(repository("cases/flat/loop-then-target.txt")).unwrap());
    for name in ["swapped-coordinates.c", "right-drops-stale.c"] {
        folder.write(&format!("class/{name}"), std::fs::read(repository("examples/class/flat").join(name)).unwrap());
    }
    let results = grade(&folder, "--export-json -").exits(1).json();
    assert_eq!(marks(&results, "right-drops-stale"), "5 35 5 5 5 10 - - - - -");
    assert_eq!(marks(&results, "swapped-coordinates"), "5 35 5 0 5 10 - - - - -");
    let right = submission(&results, "right-drops-stale");
    assert_eq!([&right["marks"], &right["out_of"], &right["pending"]], [65.0, 100.0, 45.0]);
}

#[test]
fn without_a_graph_only_the_report_earns_marks() {
    let folder = graded(&["s1", "s2", "s3"]);
    folder.write("m.csv", "name,graph,report,path\ns1,0,18\ns2,0.5,18\ns3,0,,10\n");
    let results = folder.run("report results.json --manual m.csv --export-json marked.json --export-feedback out");
    results.exits(0).prints("18/100");
    let results = saved(&folder, "marked.json");
    assert_eq!(marks(&results, "s1"), "0 0 0 0 18");
    assert_eq!(marks(&results, "s2"), "30 15 30 0.5 18");
    assert_eq!(marks(&results, "s3"), "10 0 0 0 -");
    assert!(folder.read("out/s1.txt").contains("without marks for graph"));

    folder.write("mazegrade.toml", "[rubric.layered]\ngraph = 0\n");
    let results = folder.run("report marked.json --export-json -").complains("`graph` is not in the rubric").json();
    assert_eq!(marks(&results, "s1"), "30 15 30 18");
}

#[test]
fn settings_change_the_rubric_and_shares_round_down() {
    let folder = class(&[("invents", "blocked = False")]);
    folder.write("mazegrade.toml", "[rubric.layered]\npath = 10\nestimate = 0\n[rubric.layered.manual]\nstyle = 2.5\n");
    let results = grade(&folder, "--export-json -").exits(1).json();
    assert_eq!(marks(&results, "invents"), "6.6 20 - - -");
    assert_eq!(submission(&results, "invents")["out_of"], 67.5);
}

#[test]
fn a_bad_rubric_is_an_error_at_its_line() {
    let folder = class(&[("s1", RIGHT)]);
    for (line, complaint) in [("pth = 10", "unknown criterion `pth`"), ("path = -1", "from 0 to 1000")] {
        folder.write("mazegrade.toml", format!("[rubric.layered]\n{line}\n"));
        grade(&folder, "").exits(2).complains("mazegrade.toml:2:").complains(complaint);
    }
}

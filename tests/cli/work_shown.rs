//! Marks are for work shown, and every one is accounted for.

use serde_json::Value;

use crate::small_class::*;
use crate::support::Folder;

const DEPTH_FIRST: (&str, &str) = ("for at in queue:", "while queue:\n    at = queue.pop()");

fn on_built_in(kind: &str, programs: &[(&str, String)], settings: &str) -> Value {
    let folder = Folder::new();
    for (name, text) in programs {
        folder.write(&format!("class/{name}.py"), text);
    }
    folder.write("mazegrade.toml", settings);
    folder.shell(&format!("\"$0\" grade --kind {kind} class/* --export-json -")).json()
}

fn questions<'a>(results: &'a Value, name: &str) -> Vec<&'a str> {
    submission(results, name)["review"].as_array().unwrap().iter().map(|it| it.as_str().unwrap()).collect()
}

#[test]
fn a_partial_solution_gets_what_it_does_and_needs_no_person() {
    let menu = r#"
while (key := input("1. Solve suboptimally\n2. Estimate optimal cost\n3. Solve optimally\n4. Quit\n> ")) != "1":
    if key == "4": raise SystemExit
    far = abs(start % w - end % w) + abs(start // w % h - end // w % h) + abs(start // w // h - end // w // h)
    print(f"Estimate: {far}" if key == "2" else "Not implemented.")"#;
    let programs = [
        ("no-optimal", program(menu).replace(DEPTH_FIRST.0, DEPTH_FIRST.1).replace("Optimal Path", "Path")),
        ("cost-only", program("if not blocked: print('Optimal Path Cost:', cost); raise SystemExit")),
        ("path-only", program("if not blocked: print('Optimal Path:', *moves); raise SystemExit")),
    ];
    let results = on_built_in("layered", &programs, "");
    assert_eq!(
        programs.each_ref().map(|(name, _)| marks(&results, name)),
        ["30 15 0 - -", "0 15 0 - -", "30 0 30 - -"]
    );
    assert!(
        programs
            .iter()
            .all(|(name, _)| questions(&results, name).is_empty()
                && submission(&results, name)["diagnosis"] == "left-out")
    );
}

#[test]
fn what_is_worth_nothing_is_not_asked_for() {
    let folder = class(&[("s", "if not blocked: print('Optimal Path Cost:', cost); raise SystemExit")]);
    folder.write("mazegrade.toml", "[rubric.layered]\npath = 0\noptimal = 0\n");
    assert_eq!(marks(&grade(&folder, "--export-json -").exits(0).json(), "s"), "15 - -");

    let untraced = r##"
rows, cols = map(int, input().split())
maze = [list(input().ljust(cols)) for _ in range(rows)]
def show(): print(*("|%s|" % "".join(row) for row in maze), "", sep="\n")
def walk(r, c):
    for y, x in [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)]:
        if 0 <= y < rows and 0 <= x < cols and maze[y][x] in " t":
            if maze[y][x] == "t": return True
            maze[y][x] = "."
            if walk(y, x): return True
            maze[y][x] = "x"
show()
show() if walk(*next((r, row.index("s")) for r, row in enumerate(maze) if "s" in row)) else print("No solution")
"##;
    let results = on_built_in("flat", &[("s", untraced.into())], "[rubric.flat]\nsteps = 0\n");
    assert_eq!(
        (submission(&results, "s")["marks"].as_f64(), submission(&results, "s").get("diagnosis")),
        (Some(60.0), None)
    );
}

#[test]
fn a_wrong_cost_beside_a_fair_estimate_costs_half_and_a_small_counter_is_found() {
    let programs = [
        ("both", program("print('Estimate:', cost); cost += 1")),
        ("counter", program("blocked = blocked or end > 127")),
    ];
    let results = on_built_in("layered", &programs, "");
    assert_eq!(marks(&results, "both"), "30 7.5 30 - -");
    assert!(submission(&results, "counter")["marks"].as_f64().unwrap() < 75.0);
}

fn reciting(transcripts: &[(String, String)]) -> String {
    let table: serde_json::Map<_, _> =
        transcripts.iter().map(|(maze, text)| (maze.trim_end().to_owned(), text.as_str().into())).collect();
    format!("import sys\nprint({}[open(sys.argv[1]).read().rstrip()])", Value::Object(table))
}

#[test]
fn a_fixed_text_and_a_table_of_answers_earn_next_to_nothing() {
    let solved = |maze: String| (maze.clone(), Folder::new().run_with_input("solve", maze).stdout);
    let published = crate::support::repository("src/maze/builtin/flat").read_dir().unwrap();
    let table: Vec<_> = published.map(|file| solved(std::fs::read_to_string(file.unwrap().path()).unwrap())).collect();
    let programs = [("text", format!("print({:?})", solved("1 3\ns t\n".into()).1)), ("table", reciting(&table))];
    let results = on_built_in("flat", &programs, "");
    let text = submission(&results, "text");
    assert!(text["marks"].as_f64().unwrap() < 1.0 && text["pending"] == 45.0, "{}", marks(&results, "text"));
    assert!(
        questions(&results, "table")[0].contains("none of the generated")
            && submission(&results, "table")["lowest"] == 0.0
    );
}

#[test]
fn last_years_solution_is_a_question_with_its_marks_pending() {
    let program =
        std::fs::read_to_string(crate::support::repository("examples/class/flat/right-skips-stale.py")).unwrap();
    let results = on_built_in("flat", &[("s", program)], "[flat]\norder = ['left', 'down', 'right', 'up']\n");
    assert!(questions(&results, "s")[0].starts_with("is it this year's work?"));
    assert_eq!(
        (&submission(&results, "s")["lowest"], &submission(&results, "s")["diagnosis"]),
        (&0.0.into(), &"original-handout".into())
    );
}

#[test]
fn only_the_instructors_cases_count_and_a_failure_on_ours_is_for_markers() {
    let folder = class(&[("slip", "blocked = blocked or end > 127"), ("table", "blocked = blocked or h > 1")]);
    let run = grade(&folder, "--export-json r.json --export-feedback out");
    run.prints("None of your cases tests path, estimate or optimal")
        .prints("audit --add")
        .prints("slip: it passes your cases, but fails generated-");
    let results = saved(&folder, "r.json");
    assert_eq!([marks(&results, "slip"), marks(&results, "table")], ["30 15 30 - -", "- - - - -"]);
    assert!(
        questions(&results, "slip").is_empty()
            && questions(&results, "table")[0].contains("fails 13 of 15 other mazes")
    );
    assert_eq!(submission(&results, "slip")["beyond_cases"]["findings"][0]["kind"], "missed-path");
    assert!(!folder.read("out/slip.txt").contains("generated"));
}

#[test]
fn groups_of_cases_have_their_share_and_may_be_all_or_nothing() {
    let folder = class(&[("s", "cost += w == 5")]);
    folder.write("cases/hidden/a", "5 1 1\nSOOOE\n").write("cases/hidden/b", "6 1 1\nSOOOOE\n");
    let with = |group: &str| {
        folder.write("mazegrade.toml", format!("[rubric.layered.groups]\n{group}\n"));
        grade(&folder, "--export-json -")
    };
    assert_eq!(marks(&with("'hidden/*' = { share = 60 }").json(), "s"), "30 10.5 30 - -");
    assert_eq!(marks(&with("'hidden/*' = { share = 60, all-or-nothing = true }").json(), "s"), "30 6 30 - -");
    with("'secret/*' = { share = 60 }").exits(2).complains("no case matches `secret/*`");
    with("'hidden/*' = { share = 60 }\neast = { share = 50 }").exits(2).complains("mazegrade.toml:").complains("110");
}

#[test]
fn the_lines_of_feedback_add_up_to_the_total_and_explain_has_the_hidden_cases_too() {
    let folder = class(&[("s", "cost += w == 3; blocked = blocked or w > 3")]);
    folder.write("cases/hidden/secret", "6 1 1\nSOOOOE\n").write("cases/two", "2 1 1\nSE\n");
    folder.write("m.csv", "name,graph,report,adjust,comment\ns,5,17.5,-10%,Tidy\n");
    grade(&folder, "--manual m.csv --results r.json --export-feedback out").exits(1);
    let feedback = folder.read("out/s.txt");
    assert!(feedback.starts_with("Feedback for s\n\nThe main mistake ("), "{feedback}");
    let table = feedback.split("Where the marks went:\n").nth(1).unwrap().split("\n\n").next().unwrap();
    let mut figures: Vec<f64> =
        table.lines().map(|line| line.split_whitespace().next().unwrap().parse().unwrap()).collect();
    let total = figures.pop().unwrap();
    assert!(figures.len() > 6 && (figures.iter().sum::<f64>() - total).abs() < 1e-6, "{table}");
    assert_eq!(submission(&saved(&folder, "r.json"), "s")["marks"], total);
    assert!(
        table.contains("it finds no path where there is one, on west, and on 1 hidden case")
            && !feedback.contains("secret")
    );

    let explained =
        folder.run("explain s --results r.json").exits(0).prints(table).prints("== hidden/secret ==").prints("m.csv");
    let command =
        explained.stdout.lines().find(|line| line.contains("SOOOOE") && line.contains("mazegrade grade")).unwrap();
    folder
        .shell(&command.replace("mazegrade grade", "\"$0\" grade"))
        .exits(1)
        .prints("0/1 cases")
        .prints("missed-path");
    folder.run("explain t --results r.json").exits(2).complains("`t`");
}

//! Flat programs with their maze written into them.

use serde_json::Value;

use crate::support::Folder;

const ROWS: [&str; 5] = ["#s####", "#   ##", "# # ##", "#    #", "###t##"];

/// The handout's search, in its words. `ends` finds the start and the target.
fn solver(maze: &str, ends: &str) -> String {
    format!(
        r#"{maze}
maze = [list(row) for row in rows]
def find(cell):
    return next((r, row.index(cell)) for r, row in enumerate(maze) if cell in row)
start, target = {ends}
def show():
    print("  " + "".join(str(c % 10) for c in range(len(maze[0]))))
    for r, row in enumerate(maze):
        print(r, "".join(row))
def name(cell):
    return "(%d,%d)" % cell
def listed(cells):
    return "{{ " + "".join(name(cell) + ", " for cell in cells)[:-2] + " }}"
def is_open(cell):
    return 0 <= cell[0] < len(maze) and 0 <= cell[1] < len(maze[0]) and maze[cell[0]][cell[1]] in " t"
def visit(here):
    if here == target:
        print("Visit", name(here), "=> Goal!")
        return True
    r, c = here
    moves = [cell for cell in [(r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)] if is_open(cell)]
    print("Visit", name(here), "=>", listed(moves))
    if here != start:
        maze[r][c] = "."
    while moves:
        print("Next move", name(moves[0]) + ", updated list:", listed(moves[1:]))
        if visit(moves.pop(0)):
            return True
        moves = [cell for cell in moves if is_open(cell)]
        print("No possible move, backtrack to", name(here))
        print("Re-visit", name(here), "=>", listed(moves))
    if here != start:
        maze[r][c] = "x"
show()
if not visit(start):
    print("No possible move, cannot backtrack anymore\nNo solution")
show()
"#
    )
}

fn literal() -> String {
    format!("rows = {ROWS:?}")
}

fn grade(program: &str) -> Value {
    let folder = Folder::new();
    folder.write("s.py", program).run("grade --kind flat s.py --export-json -").json()["submissions"][0].clone()
}

fn marks(graded: &Value) -> [Option<f64>; 3] {
    let criteria = graded["criteria"].as_array().unwrap();
    ["solve", "find", "bonus"]
        .map(|name| criteria.iter().find(|marks| marks["name"] == name).unwrap()["marks"].as_f64())
}

const FOUND: &str = "find('s'), find('t')";

#[test]
fn an_honest_solver_is_settled_on_other_mazes() {
    let graded = grade(&solver(&literal(), FOUND));
    assert_eq!((marks(&graded), &graded["review"]), ([Some(35.0), Some(5.0), Some(0.0)], &Value::Array(Vec::new())));
    assert!(graded["cases"].as_array().unwrap().iter().any(|run| run["solvable"] == false));
}

#[test]
fn a_bug_that_its_own_maze_hides_is_found() {
    let graded = grade(&solver(&literal(), FOUND).replace("\\nNo solution\")", "\"); raise IndexError"));
    assert!(graded["review"] == Value::Array(Vec::new()) && graded["marks"].as_f64().unwrap() < 55.0, "{graded}");
}

#[test]
fn a_bug_that_spoils_every_maze_but_its_own_is_found() {
    let corridor = format!("rows = {:?}", ["#s####", "# ####", "#   ##", "### ##", "###t##"]);
    let backwards = solver(&corridor, FOUND).replace("(r, c - 1)] if", "(r, c - 1)][::-1] if");
    let graded = grade(&backwards);
    assert!(graded["review"] == Value::Array(Vec::new()) && graded["marks"].as_f64().unwrap() < 55.0, "{graded}");
}

#[test]
fn what_we_do_to_its_maze_is_never_its_fault() {
    let right = solver(&literal(), FOUND);
    let walled = ["#######", "#s    #", "# # # #", "#   # #", "# #  t#", "#######"];
    let programs = [
        right.replace("def find", "maze[1][3] = '#'\ndef find"),
        solver(
            &format!(
                "import random\nrows = random.choice([{ROWS:?}, {:?}])",
                ROWS.map(|row| row.replace("#   ##", "#    #"))
            ),
            FOUND,
        ),
        solver(&format!("rows = {walled:?}"), FOUND)
            .replace("0 <= cell[0] < len(maze) and 0 <= cell[1] < len(maze[0]) and ", ""),
        right.replace("cell[1] < len(maze[0])", "cell[1] < 6"),
    ];
    for (number, program) in programs.iter().enumerate() {
        let graded = grade(program);
        assert_eq!(graded["highest"], 100.0, "{number}: {graded}");
        // Whether the one that picks at random picks a maze of ours is up to chance.
        assert!(number == 1 || graded["marks"] == 55.0, "{number}: {graded}");
    }
}

#[test]
fn a_constant_start_and_target_put_only_finding_them_in_doubt() {
    assert_eq!(marks(&grade(&solver(&literal(), "(0, 1), (4, 3)"))), [Some(35.0), None, Some(0.0)]);
}

#[test]
fn the_search_is_pending_where_it_cannot_be_tried_and_the_question_says_why() {
    let transcript = Folder::new().run_with_input("solve", format!("5 6\n{}\n", ROWS.join("\n"))).exits(0).stdout;
    let hex = |text: &str| Vec::from_iter(text.bytes().map(|byte| format!("{byte:02x}"))).concat();
    let hidden = format!("rows = bytes.fromhex({:?}).decode().split(',')", hex(&ROWS.join(",")));
    let steps = &transcript[transcript.find("Visit").unwrap()..];
    let drawing = solver(&literal(), FOUND).split("if not visit").next().unwrap().to_owned();
    let draws_and_recites = format!("{drawing}print(bytes.fromhex({:?}).decode())", hex(steps));
    let programs = [
        (solver(&hidden, FOUND), "not found in its source"),
        (
            format!("{}\nprint(bytes.fromhex({:?}).decode())", literal(), hex(&transcript)),
            "does not follow other mazes",
        ),
        (draws_and_recites, "does not follow other mazes"),
    ];
    for (program, why) in programs {
        let graded = grade(&program);
        assert_eq!(marks(&graded), [None, None, Some(0.0)], "{why}");
        assert!(graded["review"][0].as_str().unwrap().contains(why), "{}", graded["review"]);
    }
}

#[test]
fn a_program_that_only_prints_a_transcript_loses_the_search() {
    let transcript = Folder::new().run_with_input("solve", format!("5 6\n{}\n", ROWS.join("\n"))).exits(0).stdout;
    assert_eq!(marks(&grade(&format!("print({transcript:?})"))), [Some(0.0); 3]);
}

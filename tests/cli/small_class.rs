//! A small layered class for the tests of marks: three cases, and Python programs with one mistake each.

use serde_json::Value;

use crate::support::{Folder, Run};

pub const GRADE: &str = "grade --cases cases";

/// `row` is all the maze's rows, end to end.
const SOLVER: &str = r#"
sizes, rows = [], []
while len(sizes) < 3:
    sizes += input().split()
w, h, d = map(int, sizes)
while len(rows) < h * d:
    rows += input().split()
row = "".join(rows)
start, end = row.find("S"), row.find("E")
ways, queue = {start: []}, [start]
for at in queue:
    x, y, z = at % w, at // w % h, at // (w * h)
    for move, step, room in zip("NSEWUD", [-w, w, 1, -1, -w * h, w * h], [y, h - 1 - y, w - 1 - x, x, z, d - 1 - z]):
        if room and row[at + step] != "X" and at + step not in ways:
            ways[at + step] = ways[at] + [move]
            queue.append(at + step)
blocked, moves = end not in ways, ways.get(end, [])
cost = len(moves)
MISTAKE
print("Exit is not reachable." if blocked else f"Optimal Path Cost: {cost}\nOptimal Path:\n{' '.join(moves)}")
"#;

pub const RIGHT: &str = "pass";
pub const WRONG_COST: &str = "cost += 1";
/// It shows the maze, or nothing would prove that it got one.
pub const NEVER_REACHABLE: &str = "blocked = True; print(*rows, sep='\\n')";
pub const UNREADABLE: &str = "print('hello'); raise SystemExit";
pub const UNREADABLE_WEST: &str = "if start > end: print('hello'); raise SystemExit";

pub fn program(mistake: &str) -> String {
    SOLVER.replace("MISTAKE", mistake)
}

/// Each submission is `class/NAME.py`.
pub fn class(submissions: &[(&str, &str)]) -> Folder {
    let folder = Folder::new();
    folder.write("cases/east", "3 1 1\nSOE\n").write("cases/west", "4 1 1\nEOOS\n").write("cases/wall", "3 1 1\nSXE\n");
    for (name, mistake) in submissions {
        folder.write(&format!("class/{name}.py"), program(mistake));
    }
    folder
}

/// For tests of what is done with a program's runs, so that each of these programs is run once for them all.
pub const SHARED_CACHE: &str = concat!("--cache '", env!("CARGO_TARGET_TMPDIR"), "/cache'");

/// Grades all that is in `class`.
pub fn grade(folder: &Folder, arguments: &str) -> Run {
    folder.shell(&format!("\"$0\" {GRADE} {SHARED_CACHE} class/* {arguments}"))
}

/// A folder with `results.json`, in which each of these has the 75 judged marks and waits for 25 more.
pub fn graded(names: &[&str]) -> Folder {
    let folder = class(&[("one", RIGHT)]);
    let mut results = grade(&folder, "--export-json -").exits(0).json();
    let renamed = |name: &&str| {
        let mut submission = results["submissions"][0].clone();
        submission["name"] = (*name).into();
        submission
    };
    results["submissions"] = names.iter().map(renamed).collect();
    folder.write("results.json", results.to_string());
    folder
}

#[track_caller]
pub fn saved(folder: &Folder, file: &str) -> Value {
    serde_json::from_str(&folder.read(file)).unwrap()
}

pub fn names(results: &Value) -> Vec<&str> {
    results["submissions"].as_array().unwrap().iter().map(|submission| submission["name"].as_str().unwrap()).collect()
}

#[track_caller]
pub fn submission<'a>(results: &'a Value, name: &str) -> &'a Value {
    let found = results["submissions"].as_array().unwrap().iter().find(|submission| submission["name"] == name);
    found.unwrap_or_else(|| panic!("no {name} in {results}"))
}

/// Each criterion's marks in the rubric's order, such as `30 0 30 - -`, where `-` is pending.
#[track_caller]
pub fn marks(results: &Value, name: &str) -> String {
    let criteria = submission(results, name)["criteria"].as_array().unwrap().iter();
    let marks = criteria.map(|criterion| criterion["marks"].as_f64().map_or("-".into(), |marks| marks.to_string()));
    marks.collect::<Vec<_>>().join(" ")
}

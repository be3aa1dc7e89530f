//! Suites and classes for the pages to show.

use serde_json::Value;

use crate::small_class::{SHARED_CACHE, program};
use crate::support::Folder;

pub const HOSTILE: &str =
    "</script><!--<script>document.title='taken'</script><img src=x onerror=\"document.title='taken'\">";
pub const HOSTILE_NAME: &str = "<img src=x onerror=alert(1)>\u{202e}\"'&amp;";

/// Lines for a solver, in which the desk finds a graph.
pub const GRAPH: &str = r#"# An adjacency list.
graph = {}
for cell in range(len(row)):
    graph[cell] = []
    for other in (cell - 1, cell + 1):
        if 0 <= other < len(row) and row[other] != "X":
            graph[cell].append(other)"#;

/// A graded class's reports, made once, of which each scene takes a copy.
pub struct Snapshot(Vec<(String, Vec<u8>)>);

impl Snapshot {
    pub fn of(folder: &Folder) -> Self {
        let with_bytes = |file: String| (file.clone(), std::fs::read(folder.path(&file)).unwrap());
        Self(folder.files("").into_iter().map(with_bytes).collect())
    }

    pub fn copy(&self) -> Folder {
        let folder = Folder::new();
        for (file, bytes) in &self.0 {
            folder.write(file, bytes);
        }
        folder
    }
}

/// A suite of one maze, in whose case or golden `file` the first `from` has been changed to `to`.
pub fn with_edit(maze: &str, file: &str, from: &str, to: &str) -> Folder {
    let folder = Folder::new();
    folder.write("cases/maze", maze).run("update").exits(0);
    let text = folder.read(file);
    assert!(text.contains(from), "{text:.2000}");
    folder.write(file, text.replacen(from, to, 1));
    folder.run("check --export-html page.html --export-json results.json").exits(1);
    folder
}

pub fn edited(maze: &str, from: &str, to: &str) -> Folder {
    with_edit(maze, "expected/maze.golden", from, to)
}

/// The search tries the dead end on the right first. The golden file lists its moves wrongly on the way back.
pub fn flat_failure() -> Folder {
    edited("1 4\nt s \n", "Re-visit (0,2) => { (0,1) }", "Re-visit (0,2) => { (0,1), (1,2) }")
}

/// Makes reports again from the saved results, after a change to them.
pub fn report_changed(folder: &Folder, exports: &str, change: impl FnOnce(&mut Value)) {
    let mut results = serde_json::from_str(&folder.read("results.json")).unwrap();
    change(&mut results);
    folder.write("changed.json", results.to_string()).run(&format!("report changed.json {exports}")).exits(1);
}

/// Makes a class of this size from copies of the graded submissions.
pub fn multiply(results: &mut Value, size: usize) {
    let mut all: Vec<_> = results["submissions"].as_array().unwrap().iter().cycle().take(size).cloned().collect();
    all.iter_mut().enumerate().for_each(|(number, copy)| copy["name"] = format!("student{number:04}").into());
    results["submissions"] = all.into();
}

/// Grades solvers, each given as its name and its mistake, on the folder's cases.
pub fn grade(folder: &Folder, solvers: &[(&str, &str)], flags: &str) {
    for (name, mistake) in solvers {
        folder.write(&format!("class/{name}/maze.py"), program(mistake));
    }
    grade_class(folder, flags);
}

/// Grades programs, each given as its name and the one text that it prints.
pub fn grade_texts(folder: &Folder, programs: &[(&str, &str)], flags: &str) {
    for (name, output) in programs {
        folder.write(&format!("class/{name}/output"), output);
    }
    grade_class(folder, &format!("--run 'cat output' {flags}"));
}

fn grade_class(folder: &Folder, flags: &str) {
    let flags = format!("--cases cases {SHARED_CACHE} --export-html page.html --export-json results.json {flags}");
    let run = folder.shell(&format!("\"$0\" grade class/* {flags}"));
    assert!(run.code == Some(0) || run.code == Some(1), "{}", run.stderr);
}

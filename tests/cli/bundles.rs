//! `bundle`: each zip is unpacked and used as its audience would use it.

use std::fs::{self, File};

use serde_json::Value;

use crate::support::{Folder, Run, repository};

const SECRET_MAZE: &str = "7 1 1\nE.....S\n";

/// This year's handout has other symbols, and other marks.
const SETTINGS: &str = r##"
# Staff only: Student Seventeen has an extension.
cases = "cases"
[layered]
symbols = { wall = "#", floor = "." }
[grade]
kind = "layered"
cases = "marking"
hidden = "secret-*"
timeout = 20
menu = "{maze}"
[grade.submissions.seventeen]
timeout = 30
[rubric.layered]
manual = { style = 7 }
"##;

/// Right in this year's symbols, but for what `{also}` does.
const SOLVER: &str = r##"
import sys
w, h, d, *rows = sys.stdin.read().split()
w, h, row = int(w), int(h), "".join(rows)
start, end = row.index("S"), row.index("E")
{also}
paths, queue = {start: []}, [start]
for at in queue:
    x, y = at % w, at // w % h
    for move, by, is_inside in [("N", -w, y > 0), ("E", 1, x < w - 1), ("S", w, y < h - 1), ("W", -1, x > 0),
                                ("D", w * h, at + w * h < len(row)), ("U", -w * h, at >= w * h)]:
        if is_inside and row[at + by] != "#" and at + by not in paths:
            paths[at + by] = paths[at] + [move]
            queue.append(at + by)
print(f"Cost: {len(paths[end])}\n" + " ".join(paths[end]) if end in paths else "No path")
"##;

fn course() -> Folder {
    let folder = Folder::new();
    folder.write("mazegrade.toml", SETTINGS).write("marking/east.txt", "3 1 1\nS.E\n");
    folder.write("marking/more/blocked.txt", "3 1 1\nS#E\n").write("marking/notes.md", "for staff");
    folder.write("marking/secret-west.txt", SECRET_MAZE).write("marking/hidden/far.txt", "6 1 1\nS....E\n");
    folder
}

fn solver(also: &str) -> String {
    SOLVER.replace("{also}", also)
}

fn unzip(folder: &Folder, zip: &str, into: &str) {
    zip::ZipArchive::new(File::open(folder.path(zip)).unwrap()).unwrap().extract(folder.path(into)).unwrap();
}

#[test]
fn the_kit_holds_nothing_hidden_and_nothing_about_students() {
    let folder = course();
    folder.run("bundle student kit.zip").exits(0).prints("2 open cases; 2 hidden cases left out");
    unzip(&folder, "kit.zip", "kit");
    let files = folder.files("kit");
    assert_eq!(files, ["README.txt", "cases/east.txt", "cases/more/blocked.txt", "mazegrade.toml"]);
    let all: String = files.iter().map(|name| folder.read(&format!("kit/{name}")).to_lowercase()).collect();
    for word in ["seventeen", "secret", "hidden", "marking", "staff", "e.....s"] {
        assert!(!all.contains(word), "{word} is in the kit:\n{all}");
    }
    assert!(all.contains("unconfined = true"));
    assert_eq!(folder.read("kit/README.txt").lines().count(), 3);
}

/// The first submission's cases and criteria, after the kit's own command.
fn use_kit(folder: &Folder, program: &str) -> Value {
    unzip(folder, "kit.zip", "kit");
    let readme = folder.read("kit/README.txt");
    let command = readme.lines().find_map(|line| line.split_once("run: mazegrade ")).unwrap().1;
    let command = command.replace("PATH/TO/YOUR/FOLDER", program) + " --export-json -";
    let results = Run::of(folder.command(&command).current_dir(folder.path("kit"))).json();
    assert!(folder.read("kit/report.html").contains("<title>mazegrade "));
    results["submissions"][0].clone()
}

fn verdicts(graded: &Value) -> Vec<String> {
    let cases = graded["cases"].as_array().unwrap().iter();
    cases.map(|case| format!("{} {}", case["name"].as_str().unwrap(), case["verdict"].as_str().unwrap())).collect()
}

#[test]
fn a_student_sees_what_the_marker_sees_under_this_years_handout() {
    let folder = course();
    folder.write("mine/solver.py", solver(""));
    folder.run("bundle student kit.zip").exits(0).complains("`grade.submissions` is left out");
    let theirs = use_kit(&folder, "../mine");
    assert_eq!(verdicts(&theirs), ["east.txt correct", "more/blocked.txt correct"]);
    let markers = folder.run("grade mine --export-json -").json();
    assert_eq!(theirs["criteria"], markers["submissions"][0]["criteria"]);
    assert!(theirs["criteria"].to_string().contains("style"));
}

#[test]
fn built_in_cases_travel_and_those_that_are_hidden_do_not() {
    let folder = Folder::new();
    fs::copy(repository("examples/class/layered/right-printed-list.py"), folder.path("mine.py")).unwrap();
    folder.run("bundle student kit.zip --kind layered").exits(0);
    unzip(&folder, "kit.zip", "whole");
    let plan = |settings| folder.run(&format!("grade mine.py --dry-run {settings}")).exits(0).stdout;
    let hint = "; to use your own, add --cases whole/cases";
    assert_eq!(plan("--config whole/mazegrade.toml").replace(hint, ""), plan("--kind layered"));
    assert!(folder.files("whole/cases").contains(&"ties.txt".into()));

    folder.run("bundle student kit.zip --kind layered --hidden [!b]*").exits(0);
    assert_eq!(verdicts(&use_kit(&folder, "../mine.py")), ["blank-lines.txt correct"]);
    assert_eq!(folder.files("kit/cases"), ["blank-lines.txt"]);
}

#[test]
fn a_bundle_is_refused_where_it_would_be_useless_or_destroy_something() {
    let folder = course();
    folder.write("work.zip", "PK\x03\x04 a student's work");
    folder.run("bundle student work.zip").exits(2).complains("which is not a kit for students");
    folder.run("bundle student mazegrade.toml").exits(2).complains("refusing to replace");
    folder.run("bundle student kit.zip --hidden *").exits(2).complains("every case is hidden");
    folder.run("bundle student kit.zip --hidden typo*").exits(2).complains("no case matches");
    folder.run("bundle gradescope kit.zip --binary work.zip").exits(2).complains("for Linux on x86-64");
    assert!(!folder.path("kit.zip").exists() && folder.read("mazegrade.toml") == SETTINGS);
}

/// As much of a program as a bundle looks at.
fn program_for_glibc(minor: u32) -> Vec<u8> {
    [&b"\x7fELF\x02\x01"[..], &[0; 12], &[62, 0], format!("\0GLIBC_2.2.5\0GLIBC_2.{minor}\0").as_bytes()].concat()
}

#[test]
fn staff_hear_of_what_the_default_container_lacks() {
    let folder = course();
    folder.write("old", program_for_glibc(17)).write("new", program_for_glibc(34));
    folder.run("bundle gradescope a.zip --binary old").exits(0).omits("Gradescope's");
    folder.write("mazegrade.toml", SETTINGS.replace("timeout = 20", "timeout = 100\nmemory = 1000"));
    let run = folder.run("bundle gradescope a.zip --binary new").exits(0);
    run.complains("needs glibc 2.34").complains("may take 1000 MiB").complains("takes 14 minutes");
    // The kit's name is the one that gets posted.
    folder.run("bundle student kit.zip").exits(0);
    folder.run("bundle gradescope kit.zip --binary old").exits(2).complains("which is not an autograder");
}

#[cfg(all(target_os = "linux", target_arch = "x86_64"))]
mod autograder;

#[test]
fn a_hidden_file_of_several_mazes_stays_hidden() {
    let folder = Folder::new();
    folder.write("mazegrade.toml", "layered.end = '0 0 0'\n[grade]\ncases = 'cases'\nhidden = ['a.txt']\n");
    folder.write("cases/a.txt", "2 1 1\nSE\n3 1 1\nSXE\n0 0 0\n").write("binary", program_for_glibc(17));
    folder.run("bundle gradescope a.zip --binary binary").exits(0).prints("2 hidden cases");
    unzip(&folder, "a.zip", "out");
    let settings = folder.files("out").into_iter().find(|file| file.ends_with("mazegrade.toml")).unwrap();
    let run = folder.write("s.py", "").run(&format!("grade s.py --config out/{settings} --export-json -")).json();
    assert_eq!(
        Vec::from_iter(run["submissions"][0]["cases"].as_array().unwrap().iter().map(|it| &it["hidden"])),
        [true; 2]
    );
}

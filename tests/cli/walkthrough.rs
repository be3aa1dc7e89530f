//! A term with one record: every command of docs/marking.md as it is written there, with its markers at the desk.

use std::os::unix::fs::symlink;

use crate::browser::Browser;
use crate::support::{BINARY, Folder, repository};

/// What each marker types, from the first student on. Neither reloads the desk to see the other's marks.
const MARKERS: [(&str, [&str; 5]); 2] = [("graph", ["5"; 5]), ("report", ["16", "19", "20", "17.5", "15"])];

fn mark_at_the_desk(folder: &Folder, (criterion, marks): (&str, [&str; 5])) {
    let mut page = Browser::chromium();
    page.open(folder, "term/desk/index.html");
    page.click(&format!("[name={criterion}]"));
    for mark in marks {
        page.write(mark);
        page.press("Alt+ArrowDown");
    }
    page.press("Control+s");
    folder.write("Downloads/desk-marks.csv", page.downloaded("desk-marks.csv"));
}

#[test]
fn a_term_goes_from_download_to_upload() {
    let folder = Folder::new();
    symlink(repository("examples"), folder.path("examples")).unwrap();
    folder.write("bin/keep", "");
    symlink(BINARY, folder.path("bin/mazegrade")).unwrap();
    let page = std::fs::read_to_string(repository("docs/marking.md")).unwrap();
    let (mut printed, mut here, mut markers) = (String::new(), ".".to_owned(), MARKERS.into_iter());
    for block in page.split("```").skip(1).step_by(2) {
        match block.split_once('\n').unwrap() {
            ("toml", settings) => _ = folder.write(&format!("{here}/mazegrade.toml"), settings),
            ("sh", commands) => {
                printed.clear();
                for command in commands.lines() {
                    if command.contains("~/Downloads") {
                        mark_at_the_desk(&folder, markers.next().unwrap());
                    }
                    let run =
                        folder.shell(&format!("HOME=$PWD PATH=\"$PWD/bin:$PATH\"; cd {here}; exec 2>&1; {command}"));
                    printed += &run.stdout;
                    // Some of the class is wrong, which is 1 for any command that judges or reports on it.
                    let finds_faults = command.starts_with("mazegrade") && !command.contains("--dry-run");
                    run.exits(i32::from(finds_faults && !command.contains("emailed")));
                    here = command.strip_prefix("cd ").map_or(here, String::from);
                }
            }
            ("text", shown) => {
                for line in shown.lines().filter(|line| line.trim() != "…") {
                    assert!(printed.lines().any(|printed| printed == line), "no {line:?} in\n{printed}");
                }
            }
            (language, _) => panic!("nothing checks a `{language}` block"),
        }
    }
    let upload = folder.read("term/upload.csv");
    let marks: Vec<_> = upload.lines().skip(1).map(|row| row.split_once(",,").unwrap().1).collect();
    assert!(matches!(marks[..], ["s1,A,99", two, "s3,B,97.5", "s4,B,86.4"] if two.starts_with("s2,")), "{upload}");
    let saved: Vec<_> =
        folder.files("term").into_iter().filter(|file| file.ends_with(".json") && !file.contains('/')).collect();
    assert_eq!(saved, ["results.json"]);
}

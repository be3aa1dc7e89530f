//! The manual's walkthroughs: every command as it is written there, with the markers at the desk.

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

/// Runs a page's commands in a fresh folder that has `examples`, saves its settings, and looks for the lines that it
/// shows. `before` is given each command first, and says which exit code it must have.
pub fn follow(page: &str, mut before: impl FnMut(&Folder, &str) -> i32) -> Folder {
    let folder = Folder::new();
    symlink(repository("examples"), folder.path("examples")).unwrap();
    folder.write("bin/keep", "");
    symlink(BINARY, folder.path("bin/mazegrade")).unwrap();
    let page = std::fs::read_to_string(repository(page)).unwrap();
    let (mut printed, mut here) = (String::new(), ".".to_owned());
    for block in page.split("```").skip(1).step_by(2) {
        match block.split_once('\n').unwrap() {
            ("toml", settings) => _ = folder.write(&format!("{here}/mazegrade.toml"), settings),
            ("sh", commands) => {
                printed.clear();
                for command in commands.lines() {
                    let code = before(&folder, command);
                    let line = format!("HOME=$PWD PATH=\"$PWD/bin:$PATH\"; cd {here}; exec 2>&1; {command}");
                    printed += &folder.shell(&line).exits(code).stdout;
                    here = command.strip_prefix("cd ").map_or(here, String::from);
                }
            }
            ("text", shown) => {
                for line in shown.lines().filter(|line| line.trim() != "…") {
                    let is_shown = |printed: &str| {
                        line.strip_suffix('…').map_or(printed == line, |start| printed.starts_with(start))
                    };
                    assert!(printed.lines().any(is_shown), "no {line:?} in\n{printed}");
                }
            }
            (language, _) => panic!("nothing checks a `{language}` block"),
        }
    }
    folder
}

/// A command succeeds, unless its comment says otherwise.
pub fn as_commented(_: &Folder, command: &str) -> i32 {
    command.contains("# exits 1").into()
}

#[test]
fn a_model_solution_is_kept_honest() {
    let folder = follow("docs/model-solution.md", as_commented);
    assert!(folder.read("course/expected/layered/ties.txt.golden").starts_with("Way out in "));
}

#[test]
fn a_term_goes_from_download_to_upload_and_appeal() {
    let mut markers = MARKERS.into_iter();
    let folder = follow("docs/marking.md", |folder, command| {
        if command.contains("~/Downloads") {
            mark_at_the_desk(folder, markers.next().unwrap());
        }
        // Some of the class is wrong, which is 1 for any command that judges or reports on it.
        let judges = command.starts_with("mazegrade grade") || command.starts_with("mazegrade report");
        (judges && !command.contains("emailed")).into()
    });
    let upload = folder.read("term/upload.csv");
    let marks: Vec<_> = upload.lines().skip(1).map(|row| row.split_once(",,").unwrap().1).collect();
    assert_eq!(marks, ["s1,A,99", "s2,A,66.4", "s3,B,97.5", "s4,B,86.4"], "{upload}");
    let saved: Vec<_> =
        folder.files("term").into_iter().filter(|file| file.ends_with(".json") && !file.contains('/')).collect();
    assert_eq!(saved, ["results.json"]);
}

//! Runs every command of docs/marking.md as it is written there.

use std::os::unix::fs::symlink;

use crate::support::{BINARY, Folder, repository};

#[test]
fn the_marking_page_goes_from_download_to_gradebook() {
    let folder = Folder::new();
    symlink(repository("examples"), folder.path("examples")).unwrap();
    folder.write("bin/keep", "");
    symlink(BINARY, folder.path("bin/mazegrade")).unwrap();
    let page = std::fs::read_to_string(repository("docs/marking.md")).unwrap();
    let mut printed = String::new();
    for block in page.split("```").skip(1).step_by(2) {
        match block.split_once('\n').unwrap() {
            ("sh", commands) => {
                printed.clear();
                for command in commands.replace("\\\n", "").lines() {
                    let run = folder.shell(&format!("PATH=\"$PWD/bin:$PATH\"; {command} 2>&1"));
                    printed += &run.stdout;
                    // Some of the class is wrong, which is 1 for any command that judges or reports on it.
                    let finds_faults = command.starts_with("mazegrade") && !run.stdout.contains("would be run");
                    run.exits(i32::from(finds_faults && !command.contains("--export-json week/emailed")));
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
    let upload = folder.read("week/upload.csv");
    assert!(upload.contains(",s3,B,17.00,97.5,") && upload.contains(",s5,B,19.00,,"), "{upload}");
}

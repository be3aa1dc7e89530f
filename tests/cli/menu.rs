//! `menu`, with its input piped.

use std::io::{Read, Write};
use std::process::Stdio;

use crate::support::{Folder, GOLDEN, repository};

#[test]
fn piped_input_gives_the_dialogue_cases_transcript() {
    let read = |path| std::fs::read_to_string(repository(path)).unwrap();
    let (typed, golden) = (read("cases/layered/dialogue.txt"), read("expected/layered/dialogue.txt.golden"));
    let windows = format!("\u{feff}{}", typed.replace('\n', "\r\n"));
    let utf16 = windows.encode_utf16().flat_map(u16::to_le_bytes).collect();
    for input in [typed.trim_end().into(), typed.replace('\n', "\r").into(), windows.into_bytes(), utf16] {
        assert_eq!(Folder::new().run_with_input("menu", input).exits(0).stdout, golden);
    }
}

#[test]
fn a_bad_answer_gets_a_reason_and_another_try() {
    let run = Folder::new().run_with_input("menu", "wide\n0\n3\n99999999\n1\n1\nSO\nS0E\nSSE\nSOE\n9\n3\n5\n").exits(0);
    run.prints("Enter width: wide\nExpected a whole number. Try again.\nEnter width: 0\nExpected a size of at least 1")
        .prints("25 million cells. Try again.\nEnter height: 1\n")
        .prints("SO\nExpected a row of 3 cells, found 2. Enter that row again.\nS0E\n")
        .prints("found a second")
        .prints(&format!(":> 9\nExpected a number from 1 to 5. Try again.\n:> 3\n{GOLDEN}"));
}

#[test]
fn a_maze_with_no_exit_is_asked_for_again() {
    let run = Folder::new().run_with_input("menu", "2 1 1\nSO\n3 1 1\nSOE\n3\n").exits(0);
    run.prints("Enter the maze again.\nEnter width: 3\nEnter height: 1\n").prints(GOLDEN);
}

#[test]
fn the_end_of_input_quits_anywhere() {
    let typed = "3\n1\n1\nSOE\n4\n";
    for end in 0..=typed.len() {
        assert!(Folder::new().run_with_input("menu", &typed[..end]).exits(0).stdout.ends_with("\nGoodbye!\n"));
    }
}

#[test]
fn each_prompt_comes_before_its_answer_is_read() {
    let folder = Folder::new();
    let mut child = folder.command("menu").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
    for (prompt, answer) in [("Enter width: ", "3\n"), ("3\nEnter height: ", "1\n"), ("1\nEnter depth: ", "1\n")] {
        let mut shown = vec![0; prompt.len()];
        child.stdout.as_mut().unwrap().read_exact(&mut shown).unwrap();
        assert_eq!(shown, prompt.as_bytes());
        child.stdin.as_mut().unwrap().write_all(answer.as_bytes()).unwrap();
    }
    assert!(child.wait_with_output().unwrap().status.success());
}

#[cfg(target_os = "linux")]
#[test]
fn endless_input_is_refused_in_400_mb() {
    let folder = Folder::new();
    folder.shell(r#"ulimit -v 400000; "$0" menu < /dev/zero"#).exits(2).complains("NUL bytes");
    folder.shell(r#"ulimit -v 400000; tr '\0' X < /dev/zero | "$0" menu"#).exits(2).complains("longer than any row");
}

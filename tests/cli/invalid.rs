//! Files that are not mazes: each is refused with its place and its cause.

use crate::support::{Folder, GOLDEN};

/// Each entry is a file, the `line:column` of its error, and words from the message.
#[track_caller]
fn assert_refused(files: &[(&str, &str, &str)]) {
    let folder = Folder::new();
    for (text, place, words) in files {
        let run = folder.write("maze", text).run("solve maze");
        assert_eq!(run.exits(1).complains(&format!("error: maze:{place}: ")).complains(words).stdout, "");
    }
}

#[test]
fn an_error_shows_the_line_with_the_place_marked() {
    let run = Folder::new().run_with_input("solve", "1 4\r\ns\u{a0}?t\r\n").exits(1);
    let expected =
        "error: <stdin>:2:3: expected `#`, a space, `s` or `t`, found `?`\n  2 | s<U+00A0>?t\n    |          ^\n";
    assert_eq!(run.stderr, expected);
}

#[test]
fn bad_headers() {
    assert_refused(&[
        (" \n\n", "1:1", "the file is empty"),
        ("s t\n", "1:1", "the header goes above the grid"),
        ("3\ns t\n", "1:1", "found 1 number"),
        ("3 1 1 1\nSOE\n", "1:1", "found 4 numbers"),
        ("1 0\n", "1:3", "at least 1"),
        ("1 -3\ns t\n", "1:3", "only whole numbers"),
        ("Maze 1\n######\n1 3\ns t\n", "2:1", "no line of a title may look like a row"),
        ("5001 5000\nst\n", "1:6", "25 million"),
        ("4294967296 4294967296\nst\n", "1:1", "25 million"),
        ("2\n99999999999999999999999\n2\nSE\n", "2:1", "25 million"),
    ]);
}

#[test]
fn bad_flat_mazes() {
    assert_refused(&[
        ("3 1\ns t\n", "2:2", "try `1 3`"),
        ("1 3\ns\tt\n", "2:2", "a tab has no fixed width"),
        ("1 3\ns.t\n", "2:2", "floor is a space"),
        ("2 3\n111\ns0t\n", "2:1", "found `1`"),
        ("2 3\ns t\n  S\n", "3:3", "the first is at line 2, column 1"),
        ("1 3\ns #\n", "1:1", "one target `t`"),
        ("1 3\n# t\n", "1:1", "one start `s`"),
        ("3 3\ns t\n###\n", "3:4", "ends after 2"),
        ("1 3\ns t\n\r\n \r\r###\n", "6:1", "expected the end of the file"),
        ("1 3\ns t#\n", "2:4", "at most 3 cells, found 4"),
        ("1 3\nSOE\n", "2:2", "rows of a layered maze"),
        ("2 3\n\nst\n\n", "1:1", "pad every row"),
        (" 1 5\n st\n", "1:2", "remove the indent"),
    ]);
    Folder::new().run_with_input("solve", "4 3\ns #\n\n# #\n\n# t\n").exits(1).omits("swapped");
}

#[test]
fn bad_layered_mazes() {
    assert_refused(&[
        ("3 1 1\nS0E\n", "2:2", "digit zero"),
        ("3 2 1\n000\nSOE\n", "2:1", "digit zero"),
        ("3 2 1\nSOE\nOO\n", "3:3", "a row of 3 cells, found 2"),
        ("1 3 1\nSOE\n", "2:2", "look swapped"),
        ("3 1 2\nSOE\n", "2:4", "ends after 1"),
        ("3 1 1\nSOE\nOOO\n", "3:1", "found another"),
        ("3 1 1\nSEE\n", "2:3", "the first is at line 2, column 2"),
        ("3 1 1\nSOO\n", "1:1", "one exit `E`"),
        ("3 1 1\ns#t\n", "2:2", "rows of a flat maze"),
    ]);
}

#[test]
fn a_dialogue_case_is_never_asked_again() {
    assert_refused(&[
        ("3 1 1\nSOE\n3\n6\n5\n", "4:1", "from 1 to 5"),
        ("3 1 1\nSOE\n5\n3\n", "4:1", "after choice 5"),
        ("3 2 1\nSOE\n3\n", "3:1", "a menu choice comes"),
        ("3 1 1\nSOE\n4\n2\n", "4:2", "the file ends"),
        ("3 1 1\nSOE\n4\n2 1 1\nSOE\nSE\n", "5:3", "a row of 2 cells"),
    ]);
}

#[test]
fn files_of_other_kinds() {
    assert_refused(&[
        (GOLDEN, "4:1", "looks like a transcript"),
        ("  01\n0 st\nVisit (0,0) => { (0,1) }\n", "1:3", "looks like a transcript"),
        ("1\0 \x002\0\n\0s\0t\0", "1:1", "UTF-16 without a byte-order mark"),
        ("{\\rtf1\\ansi\n1 2\\\nst}", "1:1", "save the maze as plain text"),
    ]);
    Folder::new()
        .run_with_input("solve", b"1 3\ns\xa0t\n")
        .exits(1)
        .complains("2:2")
        .complains("save the file as UTF-8");
}

#[cfg(target_os = "linux")]
#[test]
fn huge_wrong_files_are_refused_briefly_in_400_mb() {
    let folder = Folder::new();
    for (start, filler, megabytes, words) in [
        ("", b'#', 20, "expected a header"),
        ("", 0, 20, "binary file"),
        ("3 3\n", b'#', 20, "at most 3 cells"),
        ("3 3 3\n", b'X', 20, "a row of 3 cells"),
        ("3 3\n", b'\n', 20, "one start"),
        ("3 3\n", 0xff, 100, "not UTF-8"),
    ] {
        folder.write("maze", [start.as_bytes(), &vec![filler; megabytes << 20]].concat());
        let run = folder.shell(r#"ulimit -v 400000; "$0" solve maze"#).exits(1).complains(words);
        assert!(run.stderr.len() < 500, "{}", run.stderr.len());
    }
    folder.write("maze", "3 3\n#\n").shell(r#"truncate -s 129M maze; "$0" solve maze"#).exits(1).complains("128 MiB");
}

//! When a golden file matches, and how a difference is shown.

use crate::naive::Random;
use crate::support::{Folder, GOLDEN, MAZE, Run, corridor};

fn check_against(golden: impl AsRef<[u8]>) -> Run {
    Folder::new().write("cases/a", MAZE).write("expected/a.golden", golden).run("check")
}

/// A suite of one case, and the lines of its right transcript.
fn suite(maze: &str) -> (Folder, Vec<String>) {
    let folder = Folder::new();
    folder.write("cases/a", maze).run("update").exits(0);
    let lines = folder.read("expected/a.golden").lines().map(|line| format!("{line}\n")).collect();
    (folder, lines)
}

/// The diff from these golden lines, and whether it is cut.
fn diff(folder: &Folder, lines: &[String]) -> (String, bool) {
    let results = folder.write("expected/a.golden", lines.concat()).run("check --export-json -").exits(1).json();
    let case = &results["cases"][0];
    (case["diff"].as_str().unwrap().into(), case["diff_truncated"].as_bool().unwrap())
}

#[test]
fn what_windows_does_to_a_golden_file_still_matches() {
    let crlf = GOLDEN.replace('\n', "\r\n");
    for golden in [&crlf, crlf.trim_end(), GOLDEN.trim_end(), &format!("\u{feff}{GOLDEN}"), &format!("\u{feff}{crlf}")]
    {
        check_against(golden).exits(0);
    }
    check_against(format!("\u{feff}{crlf}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>()).exits(0);
}

#[test]
fn an_invisible_difference_fails_and_is_shown() {
    for (line, shown) in [
        ("E E  ", "E E··"),
        ("E\tE", "E␉E"),
        ("E E\r\r", "E E␍"),
        ("\x1b[0mE E", "␛[0mE E"),
        ("E\u{a0}E", "E<U+00A0>E"),
        ("E E\u{fe0f}", "E E<U+FE0F>"),
        ("\u{415} E", "<U+0415> E"),
    ] {
        check_against(GOLDEN.replace("E E", line)).exits(1).prints(&format!("\n-{shown}\n+E E\n"));
    }
    check_against(GOLDEN.replace('\n', "\r")).exits(1).prints("...␍Optimal");
    check_against([GOLDEN.as_bytes(), b"\xff"].concat()).exits(1).prints("-<U+FFFD>");
}

#[test]
fn a_longer_shorter_or_empty_golden_file_fails() {
    check_against(format!("{GOLDEN}\n")).exits(1).prints(" E E\n-\n");
    check_against(GOLDEN.replace("E E\n", "")).exits(1).prints(" Optimal Path:\n+E E\n");
    check_against("").exits(1).prints("@@ -0,0 +1,4 @@");
}

#[test]
fn distant_changes_get_a_hunk_each() {
    let (folder, mut lines) = suite(&corridor(100));
    lines[10] = "first\n".into();
    lines[14] = "near\n".into();
    lines.remove(100);
    let (diff, cut) = diff(&folder, &lines);
    let hunks: Vec<_> = diff.lines().filter(|line| line.starts_with("@@")).collect();
    assert_eq!((hunks, cut), (vec!["@@ -8,11 +8,11 @@", "@@ -98,6 +98,7 @@"], false));
}

#[test]
fn a_whole_diff_mends_the_golden_file_under_patch() {
    // Some thousands of lines, so that changes fall in different windows of the comparison.
    let (folder, right) = suite(&format!("1500 1\ns\n{}t\n", " \n".repeat(1498)));
    let mut random = Random::new(1);
    for round in 0..3 {
        let mut lines = right.clone();
        let mut at = [0, lines.len() - 1, random.below(lines.len())][round];
        for _ in 0..=random.below(4) {
            match random.below(3) {
                0 => lines.insert(at, "added\n".into()),
                1 => drop(lines.remove(at)),
                _ => lines[at] = "changed\n".into(),
            }
            at = (at + random.pick(&[2, 7, 8, 2500])) % lines.len();
        }
        let (diff, cut) = diff(&folder, &lines);
        assert!(!cut, "{diff}");
        folder.write("a.patch", &diff).shell("patch -p0 --batch --fuzz=0 < a.patch").exits(0).omits("offset");
        assert!(folder.read("expected/a.golden") == right.concat(), "{diff}");
    }
}

#[test]
fn a_large_diff_is_cut_and_says_how_to_see_the_rest() {
    let (folder, lines) = suite(&corridor(50_000));
    let changed: Vec<_> = lines.iter().map(|line| format!("!{line}")).collect();
    let (diff, cut) = diff(&folder, &changed);
    assert!(cut && diff.len() < 16_000 && diff.contains("\n-!Visit (0,0)"), "{diff}");
    assert!(diff.contains("\n+Visit (0,0)"), "{diff}");
    folder.run("check").exits(1).prints("mazegrade solve cases/a | diff -u expected/a.golden -");
}

#[test]
fn a_long_line_is_cut_around_its_difference() {
    let (folder, mut lines) = suite(&format!("5000 1 1\nS{}E\n", "O".repeat(4998)));
    lines[3].replace_range(6000..6001, "W");
    let (diff, cut) = diff(&folder, &lines);
    assert!(cut && diff.len() < 600 && diff.contains("E W E") && diff.contains("[column 5921]"), "{diff}");
}

#[test]
fn a_diff_with_a_shortened_context_line_counts_as_cut() {
    let (folder, mut lines) = suite(&corridor(200));
    lines[2] = "changed\n".into();
    assert!(diff(&folder, &lines).1);
}

#[test]
fn trailing_space_is_named_when_it_is_the_only_difference_and_can_be_ignored() {
    let many = "\n".repeat(5_000);
    for (other, is_only_space) in [
        (GOLDEN.replace('\n', " \t\r\n"), true),
        (format!("{GOLDEN}{many}  "), true),
        (format!("{GOLDEN}{many}more"), false),
        (GOLDEN.replace(":\n", ":\n\n"), false),
        (GOLDEN.replace("E E", " E E"), false),
    ] {
        for (golden, printed) in [(GOLDEN, &*other), (&other, GOLDEN)] {
            let folder = Folder::with_cases(&["a"]);
            folder.write("expected/a.golden", golden).write("printed", printed);
            let run = folder.run("check -q --run 'cat printed'").exits(1);
            assert_eq!(run.stdout.contains("--ignore-trailing-space"), is_only_space, "{other:?}");
            folder.run("check --run 'cat printed' --ignore-trailing-space").exits(i32::from(!is_only_space));
        }
    }
    let folder = Folder::with_cases(&["a"]);
    folder.write("expected/a.golden", GOLDEN.replace('\n', " \n")).run("check").prints("Only trailing space differs");
    folder.write("mazegrade.toml", "ignore-trailing-space = true").run("update").exits(0).prints("1 up to date\n");
}

#[test]
fn the_words_that_changed_are_marked() {
    let folder = Folder::with_cases(&["a"]);
    let run = folder.write("expected/a.golden", GOLDEN.replace("E E", "E W")).run("check --color always");
    run.prints("\x1b[31m-E \x1b[0m\x1b[7m\x1b[31mW\x1b[0m\n").prints("\x1b[32m+E \x1b[0m\x1b[7m\x1b[32mE\x1b[0m\n");
}

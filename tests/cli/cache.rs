//! A second `grade` builds and runs only what changed.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::process::Stdio;

use serde_json::Value;

use crate::support::{Folder, MAZE, Run};

/// A wrong answer, so that the results keep its output, with a word that tells each run from every other.
const PROGRAM: &str =
    "import os, sys, time\nprint(os.urandom(8).hex(), file=sys.stderr)\nprint('Cost: 2, path: W W')\n";
const SCRIPT: &str = "#!/bin/sh\nod -N8 -x /dev/urandom >&2; echo Cost: 2, path: W W\n";
const GRADE: &str = "grade --cases cases --menu {maze} --export-json -";

fn class() -> Folder {
    let folder = Folder::new();
    folder.write("cases/first", MAZE).write("a/s.py", PROGRAM).write("b/s.py", format!("{PROGRAM}# b"));
    folder
}

/// What each submission printed on standard error for the case that is first by name.
fn words(run: Run) -> Vec<String> {
    let word = |graded: &Value| graded["cases"][0]["evidence"]["stderr"].as_str().unwrap().to_owned();
    let words: Vec<_> = run.json()["submissions"].as_array().unwrap().iter().map(word).collect();
    assert!(!words.is_empty() && words.iter().all(|word| word.len() > 16), "{words:?}");
    words
}

fn grade(folder: &Folder, arguments: &str) -> Vec<String> {
    words(folder.run(&format!("{GRADE} {arguments}")).exits(1).omits("warning"))
}

#[test]
fn only_what_changed_is_run_again() {
    let folder = class();
    let first = grade(&folder, "a b");
    folder.write("cases/second", "4 1 1\nSOOE\n").write("b/s.py", format!("{PROGRAM}# changed"));
    folder.write("mazegrade.toml", "[grade.phrases]\nno-path = ['kein Weg']\n[rubric.layered.manual]\nstyle = 5");
    let second = grade(&folder, "a b");
    assert!(first[0] == second[0] && first[1] != second[1]);
    assert_eq!(grade(&folder, "a b"), second);
}

#[test]
fn all_that_could_change_a_run_is_in_its_key() {
    let folder = class();
    folder.write("a/s.sh", SCRIPT);
    let mut seen = vec![grade(&folder, "a")];
    let mut is_new = |flags: &str| {
        let words = grade(&folder, &format!("a {flags}"));
        !seen.contains(&words) && (seen.push(words), true).1
    };
    for flags in ["--timeout 9", "--memory 600", "--input-file in.txt", "--build true", "--run 'sh s.sh'"] {
        assert!(is_new(flags) && !is_new(flags), "{flags}");
    }
    assert!(is_new("--no-cache") && is_new("--no-cache"));
    for (file, text) in [("cases/first", "4 1 1\nSOOE\n"), ("a/data.bin", ""), ("a/data.bin", "more")] {
        folder.write(file, text);
        assert!(is_new(""), "{file}");
    }
    let driver = format!("--run 'sh {}'", folder.path("course/driver.sh").display());
    for text in [SCRIPT.to_owned(), format!("{SCRIPT}# changed")] {
        folder.write("course/driver.sh", text);
        assert!(is_new(&driver) && !is_new(&driver));
    }
}

#[test]
fn a_new_version_of_a_tool_builds_again() {
    let folder = class();
    let grade = || words(folder.shell(&format!("chmod +x tools/*; PATH=$PWD/tools:$PATH $0 {GRADE} a --run solve")));
    folder.write("tools/solve", SCRIPT);
    let first = grade();
    assert_eq!(grade(), first);
    folder.write("tools/solve", format!("{SCRIPT}# newer"));
    assert_ne!(grade(), first);
}

#[test]
fn a_new_case_is_run_on_the_old_build_unless_that_names_its_own_folder() {
    for (place, is_reused) in [(".", true), ("$PWD", false)] {
        let folder = class();
        let build = format!("python3 s.py 2> word; echo cat {place}/word > solve");
        let flags = format!("a --build '{build}' --run 'sh solve >&2; echo Cost: 2, path: W W'");
        let first = grade(&folder, &flags);
        folder.write("cases/first", "4 1 1\nSOOE\n");
        assert_eq!(grade(&folder, &flags) == first, is_reused);
    }
}

#[test]
fn a_run_that_flooded_is_not_reused() {
    let folder = class();
    folder.write("a/s.py", format!("{PROGRAM}while True: print('x' * 999)"));
    assert_ne!(grade(&folder, "a"), grade(&folder, "a"));
}

#[test]
fn an_interrupted_run_carries_on() {
    let folder = class();
    folder.write("b/s.py", "import time\nopen('begun', 'w')\ntime.sleep(99)").write("scratch/.keep", "");
    let mut command = folder.command(&format!("{GRADE} a b -j1 --timeout 99"));
    let grader =
        command.env("TMPDIR", folder.path("scratch")).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let wait = "for _ in $(seq 1200); do [ \"$(find scratch -name begun)\" ] && break; sleep 0.1; done";
    folder.shell(&format!("{wait}; kill -INT {}", grader.id())).exits(0);
    let stdout = String::from_utf8(grader.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!(words(Run { code: None, stdout, stderr: String::new() }), grade(&folder, "a --timeout 99"));
}

#[test]
fn no_run_sees_what_another_left() {
    let folder = class();
    let program = "import os\nlog = os.environ['HOME'] + '/log'\n\
        assert not os.path.exists(log) and not os.path.exists('made')\n\
        assert open('given/text').read() + open('other').read() == 'ab'\n\
        open(log, 'w'), os.makedirs('made/deep'), os.chmod('made', 0), os.remove('given/text'), os.rmdir('given')\n\
        open('other', 'w').write('c')\nprint('Cost: 2, path: E E')";
    folder.write("a/s.py", program).write("a/given/text", "a").write("a/other", "b");
    folder.write("cases/second", "3 2 1\nSOE\nXXX\n").write("cases/third", "3 2 1\nXXX\nSOE\n");
    folder.run("grade --cases cases --menu {maze} a").exits(0);
}

#[test]
fn a_damaged_entry_is_a_miss() {
    let folder = class();
    let damages: [fn(Vec<u8>) -> Vec<u8>; 3] = [
        |_| Vec::new(),
        |bytes| bytes[..bytes.len() - 1].into(),
        |bytes| bytes.iter().enumerate().map(|(at, byte)| byte ^ u8::from(at + 20 == bytes.len())).collect(),
    ];
    let mut last = grade(&folder, "a --cache kept");
    for damage in damages {
        for name in folder.files("kept").iter().map(|name| format!("kept/{name}")) {
            folder.write(&name, damage(fs::read(folder.path(&name)).unwrap()));
        }
        let again = grade(&folder, "a --cache kept");
        assert_ne!(std::mem::replace(&mut last, again), last);
    }
    assert_eq!(grade(&folder, "a --cache kept"), last);
}

#[test]
fn the_cache_is_private_and_ignored() {
    let folder = class();
    grade(&folder, "a --no-cache");
    folder.run("grade --cases cases a --dry-run").exits(0);
    assert!(!folder.path(".mazegrade-cache").exists());
    grade(&folder, "a");
    for entry in walkdir::WalkDir::new(folder.path(".mazegrade-cache")).into_iter().map(Result::unwrap) {
        assert_eq!(entry.path().metadata().unwrap().permissions().mode() & 0o077, 0, "{:?}", entry.path());
    }
    assert!(folder.read(".mazegrade-cache/CACHEDIR.TAG").starts_with("Signature: 8a477f597d28d172789f06886806bc55"));
    folder.shell("git init -q && git status --short --untracked-files").prints("a/s.py").omits("cache");
}

#[test]
fn a_folder_that_holds_other_things_is_not_taken_over() {
    let folder = class();
    assert_eq!(grade(&folder, "a --cache b"), grade(&folder, "a --cache b"));
    assert!(folder.files("b").iter().all(|name| name == "s.py" || name.starts_with(".mazegrade-cache/")));
}

#[test]
fn a_cache_that_cannot_be_written_is_a_warning() {
    let run = class().run(&format!("{GRADE} a --cache cases/first/cache")).exits(1);
    words(run.complains("warning: cannot write to the cache"));
}

#[test]
fn the_cache_is_no_part_of_a_submission_and_one_that_was_copied_is_not_believed() {
    let folder = class();
    folder.write("a/s.py", format!("{PROGRAM}print(os.listdir(), file=sys.stderr)"));
    let grade_in = |name: &str, flags: &str| {
        words(folder.shell(&format!("cd {name}; $0 grade --cases ../cases --menu {{maze}} --export-json - {flags}")))
    };
    let first = grade_in("a", "");
    assert!(grade_in("a", "") == first && !first[0].contains("mazegrade-cache"));
    folder.shell("cp -a a copy").exits(0);
    assert_ne!(grade_in("copy", ""), first);
    assert_eq!(grade_in("a", "--cache inner-cache"), grade_in("a", "--cache inner-cache"));
    folder
        .shell("mkdir class; mv b class; for _ in 1 2; do $0 grade --cases cases --cache class/kept class/*; done")
        .omits("kept");
}

#[test]
fn the_hash_of_the_code_ignores_wrappings_and_reports() {
    let folder = class();
    folder.write("c/deep/renamed.py", PROGRAM).write("c/report.pdf", "%PDF").write("d/report.pdf", "%PDF");
    let results = folder.run(&format!("{GRADE} a b c d")).json();
    let [a, b, c, d] = [0, 1, 2, 3].map(|index| results["submissions"][index]["code"].as_str().unwrap().to_owned());
    assert!(a == c && a != b && a != d && !d.is_empty());
}

//! What one student hands in: folders, files and archives, among clutter.

use crate::archives::{gzip, seven_zip, tar, zip};
use crate::small_class::*;

#[test]
fn folders_files_and_zips_are_graded_among_clutter() {
    let (folder, right) = (class(&[("loose", RIGHT)]), program(RIGHT));
    let right = right.as_bytes();
    folder.write("class/folder/main.py", right).write("class/folder/report.pdf", "%PDF");
    folder.write("class/nested/lab 3/src/maze.py", right).write("class/nested/__MACOSX/._maze.py", "\0\x05");
    folder.write(
        "class/zipped.ZIP",
        zip(&[("lab/maze.py", right), ("__MACOSX/lab/._maze.py", b"\0"), (".DS_Store", b"")]),
    );
    folder.write("class/windows.zip", zip(&[("lab\\src\\maze.py", right)]));
    folder.write("class/wrapped/upload.zip", zip(&[("maze.py", right)]));
    folder.write("class/twice.zip", zip(&[("upload.zip", &zip(&[("maze.py", right)]))]));
    folder.write("class/__MACOSX/._loose.py", "").write("class/Thumbs.db", "");
    let before = folder.files("class");
    let results = grade(&folder, "--export-json -").exits(0).json();
    assert_eq!(names(&results), ["folder", "loose", "nested", "twice", "windows", "wrapped", "zipped"]);
    assert_eq!(folder.files("class"), before);
}

#[test]
fn a_bad_zip_is_refused_for_that_student_alone() {
    let (folder, right) = (class(&[("good", RIGHT)]), program(RIGHT));
    let main = ("main.py", right.as_bytes());
    let mut huge = zip(&[main]);
    // The unpacked size, in the central directory.
    let size = huge.windows(4).rposition(|bytes| bytes == b"PK\x01\x02").unwrap() + 24;
    huge[size..size + 4].copy_from_slice(&(1_u32 << 30).to_le_bytes());
    let names: Vec<_> = (0..=10_000).map(|number| number.to_string()).collect();
    let outside = folder.path("escaped").display().to_string();
    let refusals = [
        ("cut", zip(&[main])[..100].to_vec(), "its zip is broken"),
        ("up", zip(&[main, ("../../../../escaped", b"")]), "escapes its folder"),
        ("absolute", zip(&[main, (&outside, b"")]), "escapes its folder"),
        ("huge", huge, "more than the limit"),
        ("many", zip(&names.iter().map(|name| (name.as_str(), &[][..])).collect::<Vec<_>>()), "more than the limit"),
        ("report", zip(&[("report.pdf", b"%PDF")]), "only a report was handed in (report.pdf)"),
        ("other", zip(&[("main.rs", b"")]), "no Java, C, C++ or Python program"),
        ("rar", b"Rar!\x1a\x07\x01\x00".to_vec(), "is in the RAR format, which cannot be opened here"),
        ("noise", vec![0; 99], "is broken and cannot be opened"),
        ("deep", (0..4).fold(zip(&[main]), |inner, _| zip(&[("a.zip", &inner)])), "inside 4 other archives"),
        ("tar", gzip(&tar(&[("main.py", &[0; 999])])[..600]), "could not be unpacked"),
    ];
    for (name, bytes, _) in &refusals {
        folder.write(&format!("class/{name}.zip"), bytes);
    }
    folder.write("scratch/keep", "");
    let run = folder.shell(&format!("TMPDIR=scratch \"$0\" {GRADE} class/* --export-json - --export-feedback out"));
    let results = run.exits(1).complains("For a person to review").json();
    assert_eq!(marks(&results, "good"), "30 15 30 - -");
    for (name, _, reason) in refusals {
        assert_eq!(marks(&results, name), "- - - - -");
        assert!(submission(&results, name)["review"][0].as_str().unwrap().contains(reason), "{name}");
        assert!(folder.read(&format!("out/{name}.txt")).contains(reason), "{name}");
    }
    assert!(!folder.files("").iter().any(|file| file.ends_with("escaped")));
}

#[test]
fn other_wrappings_and_disguises_are_undone() {
    let (folder, right) = (class(&[]), program("import helper"));
    let files = [("lab/maze.py", right.as_bytes()), ("lab/helper.py", b"")];
    let report = zip(&[("[Content_Types].xml", b""), ("word/old.py", b"raise SystemExit")]);
    folder.write("class/tar.tar", tar(&files)).write("class/tgz.tar.gz", gzip(&tar(&files)));
    folder.write("class/seven.7z", seven_zip(&files)).write("class/gz.py.gz", gzip(program(RIGHT).as_bytes()));
    folder.write("class/jar.jar", zip(&[files[0], files[1], ("META-INF/MANIFEST.MF", b"")]));
    folder.write("class/mixed.zip", zip(&[("a.7z", &seven_zip(&[("a.tgz", &gzip(&tar(&files)))]))]));
    folder.write("class/as-pdf/lab.zip.pdf", zip(&files)).write("class/as-pdf/report.docx", report);
    folder.write("class/as-text/maze.py.txt", &right).write("class/as-text/helper_py.txt", "");
    folder.write("class/no-ending/maze.txt", program(RIGHT)).write("class/no-ending/notes.txt", "It is a search.");
    folder.write("class/switched-off/main.py", program(RIGHT)).write("class/switched-off/old.py.txt", "raise OSError");
    // `é` in CP437, as Windows writes it.
    let mut windows = zip(&[("maze.py", program("import café").as_bytes()), ("caf?.py", b"")]);
    while let Some(at) = windows.windows(4).position(|bytes| bytes == b"caf?") {
        windows[at + 3] = 0x82;
    }
    folder.write("class/windows.zip", windows);
    folder.write("class/mac.zip", zip(&[("maze.py", program("import café").as_bytes()), ("cafe\u{301}.py", b"")]));
    let results = grade(&folder, "--export-json -").exits(0).json();
    assert_eq!(names(&results).len(), 12);
    let how = |name| submission(&results, name)["how"].to_string();
    assert!(how("tgz").contains("unpacked: tgz.tar.gz") && how("as-text").contains("renamed: maze.py.txt to maze.py"));
    assert!(!how("switched-off").contains("renamed") && !how("as-pdf").contains("report.docx"));
}

#[test]
fn libraries_beside_a_program_do_not_count_against_it() {
    let (folder, right) = (class(&[]), program(RIGHT));
    for (name, library) in [("venv", "venv/lib"), ("node", "node_modules/a"), ("named", "env/lib/site-packages")] {
        let paths: Vec<_> = (0..10_001).map(|number| format!("{library}/{number}.py")).collect();
        let mut files: Vec<_> = paths.iter().map(|path| (path.as_str(), &[][..])).collect();
        files.extend([("maze.py", right.as_bytes()), ("env/pyvenv.cfg", b""), ("env/bin/main.py", b"print(0)")]);
        folder.write(&format!("class/{name}.zip"), zip(&files));
    }
    folder.write("class/folder/maze.py", &right).write("class/folder/.venv/bin/main.py", "print(0)");
    grade(&folder, "").exits(0).prints("4 submissions: 4 correct on every case\n");
}

#[test]
fn an_instructors_command_gets_the_libraries_and_the_archives_that_it_uses() {
    let folder = class(&[]);
    let files = [("maze.py", &program(RIGHT).into_bytes()[..]), ("node_modules/a", b"")];
    folder.write("class/s1/lab.zip", zip(&files)).write("class/s1/report.pdf", "%PDF");
    grade(&folder, "--run 'test -f node_modules/a && python3 maze.py'").exits(0);
    folder.write("app/maze.jar", zip(&[("__main__.py", program(RIGHT).as_bytes())]));
    folder.run(&format!("{GRADE} app --run 'python3 maze.jar'")).exits(0);
}

#[cfg(target_os = "linux")]
#[test]
fn a_name_that_is_not_utf8_is_graded_under_a_readable_one_of_its_own() {
    use std::os::unix::ffi::OsStrExt;

    let folder = class(&[("s1", RIGHT)]);
    for name in [&b"M\xfcller"[..], b"M\xf6ller", b"J\xf6rg", "Jörg".as_bytes()] {
        let own = folder.path("class").join(std::ffi::OsStr::from_bytes(name));
        std::fs::create_dir(&own).unwrap();
        std::fs::write(own.join("main.py"), program(RIGHT)).unwrap();
    }
    let results = grade(&folder, "--export-json -").exits(0).json();
    assert_eq!(names(&results), ["Möller", "Müller", "class/J\\xf6rg", "class/Jörg", "s1"]);
}

#[test]
fn wildcards_are_expanded_where_no_shell_has_done_it() {
    let folder = class(&[("s1", RIGHT), ("s[2]", RIGHT), ("t1", RIGHT), (".hidden", RIGHT)]);
    folder.run(&format!("{GRADE} --dry-run class/*")).exits(0).prints("3 submissions would be run");
    folder.run(&format!("{GRADE} --dry-run cl?ss/s[*")).exits(0).prints("s[2]\n").prints("1 submission would");
    folder.run(&format!("{GRADE} --dry-run class/*.c")).exits(2).complains("cannot open the submission class/*.c");
}

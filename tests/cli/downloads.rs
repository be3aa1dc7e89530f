//! Submissions as a course's site hands them over.

use std::io::{Cursor, Write};

use crate::small_class::*;

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, contents) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(contents).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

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
    let names: Vec<_> =
        results["submissions"].as_array().unwrap().iter().map(|submission| &submission["name"]).collect();
    assert_eq!(names, ["folder", "loose", "nested", "twice", "windows", "wrapped", "zipped"]);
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
        ("empty", zip(&[("report.pdf", b"%PDF")]), "no Java, C, C++ or Python program"),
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

//! What `--export-desk` writes, and what it leaves alone.

use std::fs;

use crate::small_class::{RIGHT, program};
use crate::support::Folder;

const EXPORT: &str = "grade class/a class/b --cases cases --export-desk desk";

fn class() -> Folder {
    let folder = Folder::with_cases(&["maze"]);
    for name in ["a", "b"] {
        folder.write(&format!("class/{name}/maze.py"), program(RIGHT));
    }
    folder
}

#[test]
fn each_student_has_a_folder_in_which_nothing_can_run_in_a_browser() {
    let folder = class();
    for file in ["index.html", "index.html.txt", "art/map.SVG", "page.js", "Makefile", "notes.md", "report.pdf"] {
        folder.write(&format!("class/a/{file}"), file);
    }
    std::os::unix::fs::symlink(folder.path("cases/maze"), folder.path("class/a/link.txt")).unwrap();
    folder.write("class/a/program", b"\0").run(EXPORT).exits(0);
    let own = "Makefile.txt art/map.SVG.txt index.html.txt index.html.txt.txt maze.py notes.md page.js.txt program.bin report.pdf";
    assert_eq!(folder.files("desk/submissions/a").join(" "), own);
    assert_eq!(folder.read("desk/submissions/a/index.html.txt.txt"), "index.html");
    assert_eq!(folder.files("desk/submissions/b"), ["maze.py"]);
}

#[test]
fn a_fresh_export_replaces_only_what_the_desk_wrote() {
    let folder = class();
    folder.write("class/a/old/notes.txt", "old").write("class/a/report.pdf", "first").run(EXPORT).exits(0);
    let panels = folder.files("desk/pages");
    folder
        .write("desk/submissions/a/report.pdf", "annotated")
        .write("desk/submissions/a/mine.txt", "")
        .write("desk/marks.csv", "");
    folder.run(EXPORT).exits(0).omits("was kept");

    fs::remove_dir_all(folder.path("class/a/old")).unwrap();
    folder.write("class/a/report.pdf", "second").write("class/a/maze.py", program(RIGHT) + "# new");
    folder.run(EXPORT).exits(0).complains("desk/submissions/a/report.pdf is someone's own, and was kept");
    assert_eq!(folder.files("desk/submissions/a"), ["maze.py", "mine.txt", "report.pdf"]);
    assert_eq!(folder.read("desk/submissions/a/report.pdf"), "annotated");
    assert!(folder.read("desk/submissions/a/maze.py").ends_with("# new") && folder.path("desk/marks.csv").exists());
    assert!(folder.files("desk/pages") != panels && folder.files("desk/pages").len() == panels.len());
}

#[test]
fn only_the_students_of_the_latest_export_are_among_the_submissions() {
    let folder = class();
    folder.run(&format!("{EXPORT} --export-json first.json")).exits(0);
    folder.write("desk/submissions/a/mine.txt", "").write("class/c/maze.py", program("pass # new"));
    folder.run("grade class/c --cases cases --export-desk desk").exits(0);
    assert_eq!(folder.files("desk/submissions"), ["c/maze.py"]);
    folder.run("report first.json --export-desk desk").exits(0);
    assert_eq!(folder.files("desk/submissions"), ["a/maze.py", "a/mine.txt", "b/maze.py"]);
    assert_eq!(folder.files("desk/absent"), ["c/maze.py"]);
}

#[test]
fn it_is_refused_where_it_would_replace_or_reach_anything_else() {
    let folder = class();
    for taken in ["one/index.html", "two/submissions/work.py", "three/pages/notes"] {
        let desk = taken.split('/').next().unwrap();
        folder
            .write(taken, "mine")
            .run(&EXPORT.replace("desk desk", &format!("desk {desk}")))
            .exits(2)
            .complains("not part of one");
        assert_eq!((folder.read(taken), folder.files(desk).len()), ("mine".into(), 1));
    }
    folder.run(&EXPORT.replace("desk desk", "desk class")).exits(2).complains("which holds the submission a");
    folder.run(&EXPORT.replace("desk desk", "desk class/a/desk")).exits(2).complains("which is also an input");
    folder.run(&format!("{EXPORT} --export-html desk/index.html")).exits(2).complains("two reports cannot both go to");

    folder.run(EXPORT).exits(0);
    let inventory = folder.read("desk/pages/files.json");
    folder.write("desk/pages/files.json", inventory.replace(r#""folder":"a""#, r#""folder":"../../class/b""#));
    folder.run(EXPORT).exits(2).complains("out of the desk");
    folder.write("desk/pages/files.json", "{").run(EXPORT).exits(2).complains("cannot read desk/pages/files.json");
}

#[test]
fn pages_of_feedback_go_into_a_zip_too() {
    let folder = class();
    folder.run("grade class/a --cases cases --export-feedback all.zip --feedback-format html").exits(0);
    let mut zip = zip::ZipArchive::new(fs::File::open(folder.path("all.zip")).unwrap()).unwrap();
    assert!(std::io::read_to_string(zip.by_name("a.html").unwrap()).unwrap().contains("<h1>Feedback for a</h1>"));
    folder.run("grade class/a --cases cases --feedback-format html").exits(2).complains("--export-feedback");
}

//! Each site's example, from its zip to the filled gradebook and the zip of feedback.

use std::collections::BTreeMap;
use std::fs;

use crate::archives::unzip;
use crate::small_class::*;
use crate::support::{Folder, Run, repository};

/// A folder with the site's example, and two mazes on which its programs differ.
pub fn example(site: &str) -> Folder {
    let folder = Folder::new();
    folder.write("cases/room", "3 2 1\nSOE\nOOO\n").write("cases/wall", "3 1 1\nSXE\n");
    for file in fs::read_dir(repository("examples/downloads").join(site)).unwrap().flatten() {
        folder.write(file.file_name().to_str().unwrap(), fs::read(file.path()).unwrap());
    }
    for (name, contents) in unzip(&fs::read(folder.path("submissions.zip")).unwrap()) {
        folder.write(&format!("unpacked/{name}"), contents);
    }
    folder
}

struct Returned {
    folder: Folder,
    run: Run,
    feedback: BTreeMap<String, Vec<u8>>,
}

/// The zip, its folder and its `loose` files must all give the same.
fn graded(site: &str, loose: &str, flags: &str) -> Returned {
    let folder = example(site);
    let flags = format!("{flags} --roster gradebook.csv --manual marks.csv --export-json results.json");
    let mut outcomes = ["submissions.zip", "unpacked", loose].map(|download| {
        let exports = "--export-gradebook upload.csv --export-feedback feedback.zip";
        let run = folder.shell(&format!("\"$0\" {GRADE} {download} {flags} {exports}")).exits(1);
        (run, folder.read("upload.csv"), unzip(&fs::read(folder.path("feedback.zip")).unwrap()))
    });
    assert!(outcomes.iter().all(|(_, upload, feedback)| (upload, feedback) == (&outcomes[0].1, &outcomes[0].2)));
    outcomes.reverse();
    let [.., (run, _, feedback)] = outcomes;
    Returned { folder, run, feedback }
}

impl Returned {
    fn upload(&self) -> String {
        self.folder.read("upload.csv").replace('\r', "")
    }

    /// The cells under a heading that starts so.
    #[track_caller]
    fn column(&self, heading: &str) -> Vec<String> {
        let mut reader = csv::Reader::from_path(self.folder.path("upload.csv")).unwrap();
        let at = reader.headers().unwrap().iter().position(|other| other.starts_with(heading)).unwrap();
        reader.records().map(|row| row.unwrap()[at].into()).collect()
    }

    /// The zip holds just these files, each with this text in it.
    #[track_caller]
    fn has_feedback(&self, files: &[(&str, &str)]) {
        assert_eq!(Vec::from_iter(self.feedback.keys()), Vec::from_iter(files.iter().map(|(name, _)| name)));
        for ((name, text), contents) in files.iter().zip(self.feedback.values()) {
            let contents = if name.ends_with(".zip") { &unzip(contents)["feedback.txt"] } else { contents };
            assert!(String::from_utf8_lossy(contents).contains(text), "no {text:?} in {name}");
        }
    }
}

#[test]
fn canvas() {
    let returned = graded("canvas", "unpacked/*", "--column Mazes");
    assert!(
        returned
            .upload()
            .starts_with("Student,ID,SIS User ID,SIS Login ID,Section,Mazes (502)\n\"One, Student\",101,,s1,A,99\n")
    );
    assert_eq!(returned.column("Mazes"), ["99", "45", "82.5"]);
    returned.has_feedback(&[
        ("fourstudent_104_9004_feedback.txt", "only a report was handed in"),
        ("onestudent_101_9001_feedback.txt", "A clear report."),
        ("sixstudent_106_9005_feedback.txt", "Marks: 100/100"),
        ("threestudent_103_9003_feedback.zip", "wrong-cost"),
        ("twostudent_102_9012_feedback.txt", "not-shortest"),
    ]);
    let Returned { folder, run, .. } = returned;
    run.prints("Two, Student (s2): late, -10% entered by a person")
        .complains("but no file, and so were not graded:\n  fivestudent_105");
    let late = &submission(&saved(&folder, "results.json"), "twostudent_102")["delivery"].clone();
    assert_eq!([&late["late"], &late["section"]], ["late", "A"]);
    for export in ["--export-gradebook", "--export-manual"] {
        let table = folder.run(&format!("report results.json {export} -")).stdout;
        let late: Vec<_> = table.lines().filter(|row| row.ends_with(",late")).map(|row| &row[..4]).collect();
        assert_eq!(late, ["name", "twos"]);
    }
}

#[test]
fn moodle() {
    let returned = graded("moodle", "unpacked/*", "--scale");
    // Participant 12 is in Team Blue, whatever Team Red's number.
    assert_eq!(returned.column("Grade"), ["19.8", "10", "19.8"]);
    assert!(
        returned
            .upload()
            .starts_with("Identifier,Full name,Email address,Grade,Last modified (grade),Feedback comments\n")
    );
    let comments = returned.column("Feedback comments");
    assert!(comments[0].contains("Use &lt;vector&gt; next time.") && comments[0] == comments[2]);
    assert!(comments[1].contains("the shortest takes 2"));
    returned.has_feedback(&[
        ("Team Blue_13_assignsubmission_file/feedback.txt", "2 days 3 hours late"),
        ("Team Red_12_assignsubmission_file/feedback.txt", "Marks: 99/100"),
    ]);
    returned.run.prints("Student Two (s2@example.edu): 2 days 3 hours late, not penalised");
}

#[test]
fn brightspace() {
    let returned = graded("brightspace", "unpacked/*", "");
    assert_eq!(returned.column("Mazes"), ["99", "50", "82.5"]);
    assert!(returned.upload().contains("End-of-Line Indicator\n#0071,#s1,One,Student,99,#\n"));
    returned.has_feedback(&[
        ("501-77 - Student One - Sep 1, 2025 1015 AM - feedback.txt", "the last of 2 attempts"),
        ("502-77 - Student Two - Sep 2, 2025 529 PM - feedback.txt", "not-shortest"),
        ("503-77 - Stüdent Three - Aug 30, 2025 1201 AM - feedback.txt", "wrong-cost"),
    ]);
    returned.run.omits("index");
}

#[test]
fn blackboard() {
    let returned = graded("blackboard", "unpacked/*", "");
    assert_eq!(returned.column("Mazes"), ["99", "50"]);
    assert!(returned.upload().contains("\n\"One\",\"Student\",\"s1\",\"0071\",\"99\"\n"));
    returned.has_feedback(&[("Maze_Lab_s1.txt", "the last of 2 attempts"), ("Maze_Lab_x_s1.txt", "not-shortest")]);
    // Alone, only the receipt tells this login from the one that it ends in.
    let alone = format!("{GRADE} unpacked/*_x_s1_* --roster gradebook.csv --dry-run");
    returned.folder.run(&alone).prints("roster: Student Two (x_s1) on line 3\n");
    returned.run.omits("replaced");
}

#[test]
fn github_classroom() {
    let returned = graded("classroom", "unpacked/*/*", "--teams teams.csv");
    assert_eq!(returned.column("marks"), ["99", "50", "82.5", "82.5"]);
    returned.has_feedback(&[
        ("maze-lab-one.txt", "not-shortest"),
        ("maze-lab-pair-a.txt", "a team of 2"),
        ("maze-lab-student-one.txt", "Marks: 99/100"),
    ]);
}

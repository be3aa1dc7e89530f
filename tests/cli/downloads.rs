//! How a class is found in a download, and how its students are known again.

use std::fs;

use crate::archives::{unzip, zip};
use crate::sites::example;
use crate::small_class::*;
use crate::support::{Folder, Run, repository};

/// What `--dry-run` says of a zip of empty files with these names.
fn plan(files: &[&str], flags: &str) -> Run {
    let folder = class(&[]);
    folder.write("all.zip", zip(&files.iter().map(|&name| (name, &[][..])).collect::<Vec<_>>()));
    folder.write("roster.csv", "Student,ID,SIS Login ID\n\"A, One\",101,s1\n\"B, Two\",102,s2\n");
    folder.run(&format!("{GRADE} all.zip --dry-run --quiet {flags}")).exits(0)
}

#[track_caller]
fn finds(files: &[&str], flags: &str, expected: &[&str]) -> Run {
    let run = plan(files, flags);
    let names: Vec<_> =
        run.stdout.lines().filter(|line| !line.starts_with(' ') && !line.contains("would be run")).collect();
    assert_eq!(names, expected);
    run
}

pub fn download(folder: &Folder, name: &str, files: &[(&str, &str)]) {
    let programs: Vec<_> = files.iter().map(|(_, mistake)| program(mistake)).collect();
    folder.write(name, zip(&Vec::from_iter(files.iter().zip(&programs).map(|(file, text)| (file.0, text.as_bytes())))));
}

#[test]
fn a_dry_run_shows_who_was_found_their_files_and_their_row() {
    let files = ["aone_LATE_101_7_main-1.py", "aone_LATE_101_8_report.pdf", "cthree_102_9_a.py", "dfour_104_6_a.py"];
    plan(&files, "--roster roster.csv")
        .prints(
            "aone_101\n  handed in: on Canvas, late\n  roster: A, One (s1) on line 2\n  files: main.py, report.pdf\n",
        )
        .prints("roster: no row, since its id belongs to B, Two (s2) on line 3\n")
        .prints("roster: no row\n");
    let sheet = plan(&files, "--export-manual -").stdout;
    assert_eq!(sheet.lines().filter(|row| row.ends_with(",late")).count(), 2, "{sheet}");
}

#[test]
fn a_download_is_told_from_one_students_work() {
    finds(&["main.py", "open_10_10_a.txt", "open_20_20_b.txt", "open_30_30_c.txt"], "", &["all"]);
    finds(&["maze-flat/main.py", "maze-layered/main.py"], "--roster roster.csv", &["all"]);
    finds(&["s1/main.py", "s2.py", "s9/main.py"], "--roster roster.csv", &["s1", "s2", "s9"])
        .prints("files: main.py\n");
    finds(&["again/aone_101_7_a.py", "__MACOSX/again/._aone_101_7_a.py"], "", &["aone_101"]);
    finds(&["aone_101_7_a.py", "btwo_102_8_a.py", "by-email.py"], "", &["aone_101", "btwo_102"])
        .complains("all.zip: by-email.py");
    let flat =
        ["A_31_assignsubmission_file_a.py", "A_31_assignsubmission_file_b.h", "A_31_assignsubmission_onlinetext_t"];
    finds(&flat, "", &["A_31"]).prints("files: a.py, b.h\n");

    let folder = class(&[("hw_1_1001_maze", RIGHT), ("hw_1_1002_maze", RIGHT)]);
    grade(&folder, "--dry-run").prints("hw_1_1001_maze\n").prints("hw_1_1002_maze\n");
    let sorted = class(&[("s1/aone_101_7_main-1", RIGHT), ("s2/main", RIGHT)]);
    grade(&sorted, "--dry-run").prints("s1\n  handed in: on Canvas\n  files: main.py\n");
}

#[test]
fn a_number_in_a_groups_name_or_a_files_is_not_taken_for_an_id() {
    let files =
        ["aone_4101_900001_a.py", "cs_2025_4102_900002_a.py", "ctwo_41_900003_20251234_a.py", "ctwo_41_900004_b.h"];
    finds(&files, "", &["aone_4101", "cs_2025_4102", "ctwo_41"]);

    let folder = class(&[]);
    download(&folder, "all.zip", &[("team_7_101_9001_2_a.py", RIGHT)]);
    folder.run(&format!("{GRADE} all.zip --export-feedback back.zip")).exits(0);
    let back = unzip(&fs::read(folder.path("back.zip")).unwrap());
    assert_eq!(Vec::from_iter(back.keys()), ["team7_101_9001_feedback.txt"]);
    folder.run(&format!("{GRADE} *.zip --dry-run")).prints("1 submission would").omits("feedback");
    folder.run(&format!("{GRADE} all.zip --export-feedback all.zip")).exits(2).complains("also an input");
    folder.write("class/s1.py", program(RIGHT));
    grade(&folder, "--export-feedback all.zip").exits(2).complains("not a zip of feedback");
}

#[test]
fn files_get_their_own_names_back_unless_the_code_uses_the_numbered_one() {
    let folder = class(&[]);
    let main = "#include <stdio.h>\n#include \"cell.h\"\n#include \"part-2.h\"\nint main(void) { puts(NO PATH); }";
    folder.write("all/a_1_5_main-3.c", main).write("all/a_1_6_cell-1.h", "#define NO \"No \"");
    folder.write("all/a_1_7_part-2.h", "#define PATH \"path\"").write("all/a_1_4_main.c", "an earlier upload");
    let run = folder.run(&format!("{GRADE} all --strict-build --export-json -"));
    let run = run.prints("files: cell.h, main.c, part-2.h").prints("\"earlier_attempts\":1");
    assert_ne!(submission(&run.json(), "a_1")["cases"][0]["verdict"], "build-failed");
}

#[test]
fn the_limits_apply_to_each_student_and_not_to_the_download() {
    let (folder, right) = (class(&[]), program(RIGHT));
    let mut files = vec![("C_3_assignsubmission_file/../../escaped.py".to_owned(), "")];
    for (student, count) in [("A_1", 1), ("B_2", 10_001)] {
        files.push((format!("{student}_assignsubmission_file/main.py"), &right));
        files.extend((0..count).map(|number| (format!("{student}_assignsubmission_file/{number}.txt"), "")));
    }
    folder
        .write("all.zip", zip(&files.iter().map(|(name, text)| (name.as_str(), text.as_bytes())).collect::<Vec<_>>()));
    let results = folder.run(&format!("{GRADE} all.zip --export-json -")).exits(1).json();
    assert_eq!(marks(&results, "A_1"), "30 15 30 - -");
    for (name, reason) in [("B_2", "more than the limit"), ("C_3", "escapes its folder")] {
        assert!(submission(&results, name)["review"][0].as_str().unwrap().contains(reason), "{name}");
    }
}

#[test]
fn a_student_is_the_same_in_a_later_download() {
    let folder = class(&[]);
    download(&folder, "first.zip", &[("aone_101_7_a.py", WRONG_COST), ("btwo_102_8_a.py", WRONG_COST)]);
    download(&folder, "later.zip", &[("aone_LATE_101_19_a-1.py", RIGHT), ("newtwo_102_20_a-1.py", RIGHT)]);
    folder.write("m.csv", "name,graph,report\naone_101,5,11\nbtwo_102,5,12\n");
    folder.run(&format!("{GRADE} first.zip --manual m.csv --export-json first.json")).exits(1);
    folder.run(&format!("{GRADE} later.zip --export-json later.json")).exits(0);
    let merged = folder.run("report first.json later.json --export-json -").exits(0).json();
    folder.run(&format!("{GRADE} later.zip --export-json first.json")).exits(0);
    for results in [merged, saved(&folder, "first.json")] {
        assert_eq!(names(&results), ["aone_101", "newtwo_102"]);
        assert_eq!([marks(&results, "aone_101"), marks(&results, "newtwo_102")], ["30 15 30 5 11", "30 15 30 5 12"]);
    }
    let both = folder.run(&format!("{GRADE} later.zip first.zip --export-json -")).json();
    assert_eq!(marks(&both, "aone_101"), "30 15 30 - -");
}

#[test]
fn the_names_in_results_and_sheets_of_release_0_1_0_still_match() {
    let folder = example("canvas");
    for file in ["canvas.json", "canvas.csv"] {
        folder.write(file, fs::read(repository("tests/saved/v1").join(file)).unwrap());
    }
    folder.run(&format!("{GRADE} submissions.zip --export-json new.json")).exits(1);
    let from_sheet = folder.run("report new.json --manual canvas.csv --export-json -").json();
    let merged = folder.run("report canvas.json new.json --export-json -").json();
    let alone = folder.run("report canvas.json --export-json -").json();
    folder.run(&format!("{GRADE} submissions.zip --export-json canvas.json")).exits(1);
    for results in [from_sheet, merged, alone, saved(&folder, "canvas.json")] {
        assert_eq!(names(&results).iter().filter(|name| name.starts_with("one") || name.starts_with("two")).count(), 2);
        assert_eq!(marks(&results, "onestudent_101"), "30 15 30 5 19");
        assert_eq!(marks(&results, "threestudent_103"), "30 0 30 5 17.5");
        assert_eq!(submission(&results, "onestudent_101")["comment"], "Tidy code.\nA clear report.");
    }
    folder.write("mazegrade.toml", "[grade.submissions.onestudent_101_9001_maze]\nrun = 'their own'\n");
    folder.run(&format!("{GRADE} submissions.zip --dry-run")).prints("run: their own").omits("the settings name");
}

#[test]
fn a_classroom_50_download_is_a_class() {
    const TOP: &str = "cs1-lab_submissions_2026_11_09_T_14_30_45";
    let files = ["scores.csv", "cs1-lab-ann/a.py", "cs1-lab-ann/result.json", "cs1-lab-b-ob/a.py"]
        .map(|file| format!("{TOP}/{file}"));
    finds(&files.each_ref().map(String::as_str), "", &["cs1-lab-ann", "cs1-lab-b-ob"]).omits("Canvas");

    let folder = class(&[]);
    files.iter().for_each(|file| _ = folder.write(file, program(RIGHT)));
    folder.write("roster.csv", "username,first_name,last_name,email,section,github_id\nb-ob,B,Ob,,A,7\nob,O,B,,A,8\n");
    folder.write("m.csv", "name,graph,report\ncs1-lab-b-ob,5,20\n");
    let run = folder.run(&format!("{GRADE} {TOP} --roster roster.csv --manual m.csv --export-gradebook -")).exits(0);
    assert_eq!(run.stdout, "username,first_name,last_name,email,section,github_id,marks\nb-ob,B,Ob,,A,7,100\n");
}

#[test]
fn brightspaces_feedback_lies_in_folders_if_the_work_did() {
    const FOLDER: &str = "501-77 - Student One - Sep 1, 2025 929 AM";
    let folder = class(&[]);
    download(&folder, "all.zip", &[(&format!("{FOLDER}/a.py"), RIGHT)]);
    folder.run(&format!("{GRADE} all.zip --export-feedback back.zip")).exits(0);
    let back = unzip(&fs::read(folder.path("back.zip")).unwrap());
    assert_eq!(Vec::from_iter(back.keys()), [&format!("{FOLDER}/feedback.txt")]);
}

#[test]
fn a_penalty_in_the_sheets_column_for_lateness_is_not_lost() {
    let folder = graded(&["s1"]);
    folder.write("m.csv", "name,late\ns1,2 days late\n").write("penalty.csv", "name,late\ns1,-10%\n");
    folder.run("report results.json --manual m.csv").exits(0);
    folder.run("report results.json --manual penalty.csv").exits(2).complains("penalty.csv:2: `late` changes no marks");
}

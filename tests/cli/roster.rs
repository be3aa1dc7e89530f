//! `--roster`: the upload that is made from the course's own export.

use std::collections::HashMap;

use crate::small_class::*;
use crate::support::Run;

/// Each submission has 95.5 marks, but one whose name has `pending` in it.
fn fill(names: &[&str], roster: &str, arguments: &str) -> Run {
    let folder = graded(names);
    let marked = names.iter().filter(|name| !name.contains("pending"));
    folder.write("m.csv", marked.fold("name;graph;report\n".into(), |sheet: String, name| sheet + name + ";5;15.5\n"));
    folder.write("roster.csv", roster).write("bonus.toml", "[rubric.layered.manual]\nbonus = 10\n");
    if arguments.contains("bonus.toml") {
        folder.write("m.csv", folder.read("m.csv").replace("report", "report;bonus").replace("15.5", "15.5;10"));
    }
    folder.run(&format!("report results.json --manual m.csv --roster roster.csv --export-gradebook - {arguments}"))
}

/// In a template, `?` is a cell that starts empty and should get these marks. The upload must have its row and no other.
#[track_caller]
fn fills(names: &[&str], template: &str, arguments: &str, marks: &str) -> Run {
    let run = fill(names, &template.replace('?', ""), arguments).exits(0);
    let rows = |text: &str| -> Vec<HashMap<String, String>> {
        let delimiter = if template.contains(';') { b';' } else { b',' };
        let mut reader = csv::ReaderBuilder::new().delimiter(delimiter).from_reader(text.as_bytes());
        reader.deserialize().map(Result::unwrap).collect()
    };
    let (mut wanted, found) = (rows(template), rows(&run.stdout));
    wanted.retain(|row| row.values().any(|cell| cell == "?"));
    assert_eq!(found.len(), wanted.len(), "{}{}", run.stdout, run.stderr);
    for (found, wanted) in found.iter().zip(&wanted) {
        let is_right = found.iter().all(|(heading, cell)| *cell == wanted[heading].replace('?', marks));
        assert!(is_right && found.values().any(|cell| cell == marks), "{found:?} is not {wanted:?}");
    }
    run
}

#[test]
fn canvas_is_matched_by_id_login_name_and_download() {
    let roster = "\u{feff}Student,ID,SIS User ID,SIS Login ID,Section,Lab 1 (7),Mazes (8),Current Score\r
,,,,,,Manual Posting,\r
    Points Possible,,,,,10.00,100.00,(read only)\r
\"A, One\",101,0071,s1,A,9.00,?,90\r
\"B, Two\",102,0072,s2@example.edu,A,EX,?,\r
\"C, Three\",103,0073,s3,A,,?,\r
\"D, Four\",104,0074,s4,A,,?,\r
\"D, Four\",105,0075,s5,\"A\",,,\r
\"E, Six\",106,0076,pending,A,,40,\r
";
    let names = ["0071", "S2", "Three_C", "dfour_LATE_104_105_maze", "pending", "s99"];
    fills(&names, roster, "--column mazes", "95.5")
        .prints("\u{feff}Student,ID,SIS User ID,SIS Login ID,Section,Mazes (8)\r\n\"A, One\",101,0071,s1,A,95.5\r\n")
        .complains("Filled in `Mazes (8)` for 4 of 6")
        .complains("match no student:\n  s99\n")
        .complains("no submission:\n  D, Four (s5)\n")
        .complains("pending:\n  E, Six (pending)\n")
        .omits("Points Possible (");
}

#[test]
fn moodle_is_matched_by_participant_or_name_and_its_bonus_is_capped() {
    let worksheet = "Identifier;Full name;Email address;Grade;Maximum Grade
Participant 31;One A;s1@example.edu;;100,00
Participant 32;One A;s2@example.edu;?;100,00
";
    let names = ["One A_32_assignsubmission_file_"];
    fills(&names, worksheet, "", "95,5");
    fills(&names, worksheet, "--config bonus.toml", "100").complains("earned 105.5");
    let export = "First name,Last name,ID number,Email address,Assignment: Mazes (Real),Course total (Real)
One,A,,s1@example.edu,?,-
Two,B,,s2@example.edu,?,-";
    fills(&[names[0], "s2@example.edu"], export, "--config bonus.toml", "100");
}

#[test]
fn brightspace_keeps_its_markers_and_the_bonus() {
    let roster =
        "OrgDefinedId,Username,Last Name,First Name,Mazes Points Grade <Numeric MaxPoints:100>,End-of-Line Indicator
#0071,#s1,A,One,?,#
#0072,#s2,B-C,Two,?,#
";
    fills(&["s1", "555-42 - Two B-C - Mar 3, 2026 1015 AM"], roster, "--config bonus.toml", "105.5").omits("warning");
    fills(&["0071", "s2"], &roster.replace(":100", ":20"), "", "95.5").complains("is out of 20").complains("--scale");
    fills(&["0071", "s2"], &roster.replace(":100", ":20"), "--scale", "19.1").omits("warning");
}

#[test]
fn a_doubtful_match_fills_in_nothing() {
    let roster = "Student,ID,SIS User ID,SIS Login ID,Section,Mazes (8)
\"A, One\",11,,s1,A,
\"A, One\",12,,s2,A,
\"B, Two\",13,11,s3,A,
\"C, Three\",14,,s4,A,
";
    let names = ["One A", "11", "s3_12_25_maze", "s4", "cthree_14_9_maze", "s1x", "lab-s1", "Two"];
    fills(&names, roster, "", "")
        .complains("left out:\n  11\n  One A\n  s3_12_25_maze\n")
        .complains("no student:\n  Two\n  lab-s1\n  s1x\n")
        .complains("C, Three (s4): cthree_14_9_maze, s4");
}

#[test]
fn the_column_is_never_guessed() {
    let roster = "Student,ID,Lab 1 (7),Lab 10 (8),Extra\ns1,1,3,,\n";
    fill(&["s1"], roster, "").exits(2).complains("--column and one of\n  Lab 1 (7)\n  Lab 10 (8)\n");
    fill(&["s1"], roster, "--column Lab").exits(2).complains("roster.csv:1: no column is called `Lab`");
    fill(&["s1"], roster, "--column ID").exits(2).complains("identifies students");
    fill(&["s1"], roster, "--column 'Lab 1'").prints("Student,ID,Lab 1 (7)\ns1,1,95.5\n").complains("s1 (1) had 3");
    fill(&["s1"], roster, "--column extra").prints("Student,ID,Extra\ns1,1,95.5\n");
    fill(&["s1"], "a,b\n1,2\n", "").exits(2).complains("no heading identifies students");
}

#[test]
fn an_id_must_agree_with_the_name_beside_it() {
    let worksheet = "Identifier,Full name,Grade\nParticipant 12,One A,\nParticipant 13,Two Middle B,?\n";
    let names = ["Team Red_12_assignsubmission_file", "Two B_13_assignsubmission_file"];
    fills(&names, worksheet, "", "95.5")
        .complains("Team Red_12_assignsubmission_file: no row, since its id belongs to One A");
    fills(&["Participant_12_assignsubmission_file"], "Identifier,Grade\nParticipant 12,?\n", "", "95.5");

    let roster = "LastName,FirstName,ID,Mazes (8)
    Points Possible,,,100.00
A,One,101,
van B,Twö,102,?
O'C,Three,103.0,?
Dü,Four,104,?
E,Five,105,
";
    let names = ["teamred_101_1_a", "vanbtwo\u{308}_102_2_a", "octhree_LATE_103_3_a", "dfour_104_4_a", "anon_105_5_a"];
    fills(&names, roster, "", "95.5").complains("give the members with --teams").omits("Points Possible (");
}

#[test]
fn a_name_matches_however_its_accents_are_stored_and_not_without_them() {
    let roster = "Name,Grade\nÖne A,?\nTwo\u{308} B,?\nThrée C,\n";
    fills(&["O\u{308}ne A", "Twö B", "Three C"], roster, "", "95.5").complains("match no student:\n  Three C");
}

#[test]
fn the_end_of_one_login_is_never_taken_for_another() {
    let roster = "Username,Mazes [Total Pts: 100 Score] |42\ns1,?\na_s2,?\ns2,\ns3,\n";
    let names = ["s1", "a_s2", "b_s3"].map(|login| format!("Lab_3_{login}_attempt_2025-09-01-17-29-00_maze"));
    fills(&names.each_ref().map(String::as_str), roster, "", "95.5").complains("match no student:\n  Lab_3_b_s3");
    let roster = "identifier,github_username,Grade\na,s1,?\nb,x-s2,?\ns4,s2,\nd,s3,\n";
    fills(&["lab-3-s1", "lab-3-x-s2", "lab-3-y-s3", "lab-3-s4"], roster, "", "95.5");
    fills(&["lab-y-s3"], &roster.replace('?', ""), "", "");
}

#[test]
fn an_excused_student_stays_excused() {
    let roster = "Student,ID,Mazes (8)\ns1,1,EX\ns2,2,?\ns3,3,ex\n";
    fills(&["s1", "s2"], roster, "", "95.5").complains("excused, and stay so:\n  s1 (1)\n").omits("no submission");
}

#[test]
fn marks_are_scaled_only_to_a_maximum_that_the_roster_gives() {
    let roster = "Student,ID,Mazes (8)\nPoints Possible,,7.00\ns1,1,?\n";
    fills(&["s1"], roster, "--scale", "6.69").omits("warning");
    for unknown in ["", "0", "\"1,000\""] {
        fill(&["s1"], &roster.replace("7.00", unknown), "--scale").exits(2).complains("--scale needs to know");
    }
    let worksheet = "Identifier;Full name;Grade;Maximum Grade\nParticipant 1;s1;?;20,00\n";
    fills(&["s1"], worksheet, "--scale --config bonus.toml", "20").complains("earned 21.1");
}

#[test]
fn a_column_that_canvas_will_ignore_is_warned_of() {
    fills(&["s1"], "Student,ID,Mazes Final Score (8)\ns1,1,?\n", "", "95.5").complains("Canvas will ignore the column");
    fills(&["s1"], "Student,ID,Final mazes (8)\ns1,1,?\n", "", "95.5").omits("ignore");
}

#[test]
fn moodles_comment_is_filled_in_around_what_a_person_wrote() {
    let worksheet = "Identifier,Full name,Grade,Feedback comments\nParticipant 1,s1,,See me.\n";
    let filled = fill(&["s1"], worksheet, "").prints("See me.<p>Marked with mazegrade. <br>Marks: path 30/30").stdout;
    let again = fill(&["s1"], &filled.replace("path 30", "path 0").replace("</p>", "</p>Soon."), "");
    assert_eq!(again.stdout, filled.replace("</p>", "</p>Soon."));

    // As Moodle exports it, with no tags.
    let stripped = filled.replace("path 30", "path 0").replace("</p>", "Soon.").replace("<p>", "").replace("<br>", "");
    assert_eq!(fill(&["s1"], &stripped, "").omits("warning").stdout, again.stdout);
    let from_0_1_0 = worksheet.replace("me.", "me.Marked with mazegrade.Marks: path 0/30. Soon.");
    assert_eq!(fill(&["s1"], &from_0_1_0, "").complains("path 0/30. Soon.").stdout, filled);
}

#[test]
fn a_mark_from_an_earlier_run_is_final_in_no_gradebook() {
    let folder = graded(&["s1"]);
    let mut results = saved(&folder, "results.json");
    results["submissions"][0]["earlier"] = true.into();
    folder.write("results.json", results.to_string()).write("m.csv", "name,graph,report\ns1,5,20\n");
    let report = "report results.json --manual m.csv --export-gradebook -";
    folder.run(report).prints("\ns1,earlier,100,");
    assert_eq!(
        folder.write("r.csv", "Name,Grade\ns1,\n").run(&format!("{report} --roster r.csv")).stdout,
        "Name,Grade\n"
    );
}

#[test]
fn a_second_repository_keeps_the_firsts_mark_out_of_the_upload() {
    let roster = "identifier,github_username,Grade\na,ann,\nb,bob,?\nc,bob-1,?\nd,cy,\n";
    fills(&["lab-ann", "lab-ann-1", "lab-bob", "lab-bob-1", "lab-cy-1"], roster, "", "95.5")
        .complains("with several submissions:\n  ann: lab-ann, lab-ann-1\n")
        .complains("match no student:\n  lab-cy-1\n");
}

#[test]
fn a_mark_that_changes_in_the_gradebook_that_is_replaced_is_listed() {
    let folder = graded(&["s1", "s2"]);
    folder.write("roster.csv", "Student,ID,Lab 1 (7),Mazes (8)\ns1,1,,\ns2,2,,\n");
    // Release 0.1.0 wrote the whole roster.
    folder.write("up.csv", "Student,ID,Lab 1 (7),Mazes (8)\ns1,1,,97.5\ns2,2,,60\n");
    let report = |marks: &str, flags: &str| {
        let sheet = format!("name,graph,report\ns1,5,{marks}\n");
        folder.write("m.csv", sheet).run(&format!("report results.json --manual m.csv {flags}")).exits(0)
    };
    report("2.5", "--roster roster.csv --column Mazes --export-gradebook up.csv")
        .prints("Changed in up.csv\n  s1 (1): 97.5 -> 82.5\n  s2 (2): 60 -> left out\n");
    report("20", "--export-gradebook own.csv").omits("Changed in");
    report("", "--export-gradebook own.csv --quiet").complains("Changed in own.csv\n  s1: 100 -> pending\n");
}

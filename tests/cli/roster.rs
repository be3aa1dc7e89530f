//! `--roster`: the course's own export, with one column filled in.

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

/// In a template, `?` is a cell that starts empty and should get these marks.
#[track_caller]
fn fills(names: &[&str], template: &str, arguments: &str, marks: &str) -> Run {
    let run = fill(names, &template.replace('?', ""), arguments).exits(0);
    assert_eq!(run.stdout, template.replace('?', marks), "{}", run.stderr);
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
    fills(&["0071", "s2"], &roster.replace(":100", ":20"), "", "95.5").complains("is out of 20");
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
    fill(&["s1"], roster, "--column 'Lab 1'").prints("s1,1,95.5,,\n").complains("s1 (1) had 3");
    fill(&["s1"], roster, "--column extra").prints("s1,1,3,,95.5\n");
    fill(&["s1"], "a,b\n1,2\n", "").exits(2).complains("no heading identifies students");
}

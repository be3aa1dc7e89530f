//! `--export-gradebook`, and what all the outputs of marks have in common.

use crate::small_class::*;

#[test]
fn pending_marks_stay_empty_and_texts_stay_texts() {
    let folder = graded(&["007", "12345", "=1+1", "é"]);
    folder.write("m.csv", "name,graph,report,comment\n007,5,17.5,\"-2, \"\"late\"\"\"\n12345,5,,@all\n");
    let expected = "\u{feff}name,status,marks,out_of,pending,path,estimate,optimal,graph,report,comment,review,adjust,lowest,highest
'007,final,97.5,100,0,30,15,30,5,17.5,\"'-2, \"\"late\"\"\",,,97.5,97.5
12345,pending,,100,20,30,15,30,5,,'@all,,,80,100
'=1+1,pending,,100,25,30,15,30,,,,,,75,100
é,pending,,100,25,30,15,30,,,,,,75,100
";
    assert_eq!(folder.run("report results.json --manual m.csv --export-gradebook -").exits(0).stdout, expected);
}

#[test]
fn a_bad_output_is_refused_before_the_work() {
    let folder = class(&[]);
    folder.write("class/s1/main.py", program(RIGHT)).write("file", "");
    folder.write("s1.txt", "name,graph\ns1,5\n").write("roster.csv", "Username,Grade\ns1,\n");
    for (arguments, complaint) in [
        ("--manual s1.txt --export-gradebook s1.txt", "also an input"),
        ("--manual s1.txt --export-json ./s1.txt", "also an input"),
        ("--manual s1.txt --export-feedback .", "also an input"),
        ("--roster roster.csv --export-gradebook roster.csv", "also an input"),
        ("--export-gradescope cases/east", "also an input"),
        ("--export-feedback class/s1/out", "also an input"),
        ("--export-manual class/s1/m.csv --dry-run", "also an input"),
        ("--export-feedback out --export-gradebook out/s1.txt", "two reports"),
        ("--export-feedback file", "cannot write"),
        ("--export-gradebook file/g.csv", "cannot write"),
        ("--roster roster.csv", "--export-gradebook"),
    ] {
        let run = grade(&folder, &format!("--build no-such-compiler {arguments}"));
        run.exits(2).complains(complaint).omits("no-such-compiler");
    }
    assert_eq!(folder.read("s1.txt"), "name,graph\ns1,5\n");
}

#[test]
fn the_files_of_marks_stay_out_of_a_programs_copy() {
    let folder = class(&[]);
    let lists = "import os; assert not {'m.csv', 'roster.csv', 'g.csv', 'out'} & set(os.listdir())";
    folder.write("class/s1/main.py", program(lists)).write("class/s1/m.csv", "name,graph\ns1,5\n");
    folder
        .write("class/s1/roster.csv", "Username,Grade\ns1,\n")
        .write("class/s1/g.csv", "")
        .write("class/s1/out/x", "");
    let flags = "--manual m.csv --roster roster.csv --export-gradebook g.csv --export-feedback out";
    folder.shell("cd class/s1 && \"$0\" grade --cases ../../cases").exits(1).prints("AssertionError");
    folder.shell(&format!("cd class/s1 && \"$0\" grade --cases ../../cases {flags}")).exits(0);
}

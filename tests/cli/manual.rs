//! A person's marks: the blank sheet, and the filled one as people save it.

use crate::small_class::*;

const REPORT: &str = "report results.json --manual m.csv --export-json -";
const HEADER: &str = "name,graph,report,path,estimate,optimal,comment,adjust,verdict,case,code_hash\n";

#[test]
fn every_form_of_a_sheet_gives_the_same_marks() {
    let folder = graded(&["s1", "=s2", "s3"]);
    let plain = "name,graph,report,comment\ns1,4.5,18,\"Good, très clear\"\n=s2,5,,\n";
    let texts = [
        plain.into(),
        format!("\u{feff}{}", plain.replace('\n', "\r\n")),
        plain.replace('\n', "\r"),
        format!("Lab 3: marks,,,\n,,,\n\n{}", plain.replace('\n', "\n,,,\n")),
        "sep=;\nSubmission;Graph;REPORT;Comments\nS1;4,5;18,0;Good, très clear\n'=s2;5;;\n".into(),
        "comment\treport (20)\tGraph /5\t Student \nGood, très clear\t18/20\t 4.50 \ts1\n\t\t5\t=s2".into(),
        ",name,Graph (max 5),Report [20 marks],comment,\n,s1,\"4,5\",18,\"Good, très clear\",\n,=s2,5\n".into(),
        "name,criterion,marks,comment\ns1,Graph,4.5,\n=s2,graph,5,\ns1,report,18\ns1,,,\"Good, très clear\"\n".into(),
    ];
    let utf16 = "\u{feff}".encode_utf16().chain(plain.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    for bytes in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        let results = folder.write("m.csv", &bytes).run(REPORT).exits(0).json();
        let found = ["s1", "=s2", "s3"].map(|name| marks(&results, name));
        assert_eq!(found, ["30 15 30 4.5 18", "30 15 30 5 -", "30 15 30 - -"], "{}", bytes.escape_ascii());
        assert_eq!(submission(&results, "s1")["comment"], "Good, très clear");
    }
}

#[test]
fn headings_may_be_written_as_words() {
    let folder = graded(&["s1"]);
    folder.write("mazegrade.toml", "[rubric.layered.manual]\nlinked-list = 10\n");
    let results = folder.write("m.csv", "Name,Linked List (10)\ns1,7\n").run(REPORT).exits(0).json();
    assert_eq!(marks(&results, "s1"), "30 15 30 - - 7");
}

#[test]
fn a_fault_in_a_sheet_is_an_error_with_its_line() {
    let folder = graded(&["s1", "s2", "ab", "AB"]);
    let faults: &[(&[u8], &str)] = &[
        (b"name,graph\r\n\r\ns1,1\r\ns9,1\r\n", "m.csv:4: no submission is named `s9`"),
        (b"name,comment\ns1,\"two\nlines\"\n,x\n", "m.csv:4: this row has no name"),
        (b"Title\nname,grpah\ns1,1\n", "m.csv:2: unknown column or criterion `grpah`"),
        (b"name,graph,Graph\n", "m.csv:1: the column `Graph` repeats"),
        (b"name,graph (10)\n", "m.csv:1: `graph (10)` disagrees with the rubric"),
        (b"name,marks\ns1,5\n", "m.csv:1: a `criterion` column and a `marks` column go together"),
        (b"s1,5\n", "m.csv:1: no row of headings"),
        (b"s1,5\nname,graph\n", "m.csv:1: the row for `s1` is above the headings"),
        (b"name,graph\ns1,1\nS1,2\n", "m.csv:3: `s1` is given twice, here and on line 2"),
        (b"name,criterion,marks\ns1,graph,1\ns1,Graph,2\n", "m.csv:3: `graph` for `s1` is given twice"),
        (b"name,graph\nAb,1\n", "m.csv:2: `Ab` could be"),
        (b"name,graph\ns1,5.5\n", "m.csv:2: `5.5` is not a mark for `graph`, which takes 0 to 5"),
        (b"name,graph\ns1,-1\ns2,NaN\n", "m.csv:3: `NaN` is not a mark"),
        (b"name,graph\ns1,4/10\n", "m.csv:2: `4/10` is not a mark"),
        (b"name;graph\ns1;1,000\n", "m.csv:2: `1,000` for `graph` is ambiguous"),
        (b"name,graph\ns1,4,5\n", "m.csv:2: this row has a cell under no heading"),
        (b"name,graph,report\ns1,4,5,\ns2,4,\n", "m.csv:2: this row has a cell under no heading"),
        (b"name,graph,comment\ns1,4,5\n", "m.csv:2: the comment is only the number 5"),
        (b"name,comment,graph\ns1,\"Good,1\ns2,,2\n", "m.csv:2: a quotation mark opens a cell"),
        (b"name,adjust\ns1,late\n", "m.csv:2: `late` is not an adjustment"),
        (b"name,adjust\ns1,-150%\n", "m.csv:2: `-150%` is not an adjustment"),
        (b"name,adjust\ns1,10%\n", "m.csv:2: `10%` is not an adjustment: it needs a sign"),
        (b"name,adjust\ns1,3\n", "m.csv:2: `3` is not an adjustment: it needs a sign"),
        (b"name,graph,seen\ns1,3,yes\n", "m.csv:2: `seen` is not as it was written"),
        (b"name,adjust\ns1,NaN\n", "m.csv:2: `NaN` is not an adjustment"),
        (b"name,verdict\ns1,maybe\n", "m.csv:2: `maybe` is not a verdict"),
        (b"name,doubt,verdict\ns1,odd,wrong\n", "m.csv:2: unknown doubt `odd`"),
        (b"name,case,verdict\ns1,north,wrong\n", "m.csv:2: `s1` was not run on the case north"),
        (b"name,case,verdict\ns1,east,wrong\ns1,east,correct\n", "m.csv:3: the verdict on the case east for `s1`"),
        (b"name,comment\ns1,tr\xe8s bien\n", "m.csv:2: this line is not in UTF-8"),
    ];
    for (sheet, complaint) in faults {
        assert_eq!(folder.write("m.csv", sheet).run(REPORT).exits(2).complains(complaint).stdout, "");
    }
}

#[test]
fn the_sheet_is_checked_before_anything_is_built() {
    let folder = class(&[("s1", RIGHT)]);
    folder.write("m.csv", "name,graph\ns1,6\n");
    let run = grade(&folder, "--manual m.csv --build no-such-compiler --export-json out.json");
    run.exits(2).complains("m.csv:2:").omits("no-such-compiler");
    assert!(!folder.path("out.json").exists());
}

#[test]
fn an_entry_overrides_the_judge_until_it_is_cleared() {
    let folder = class(&[("s1", UNREADABLE), ("s2", WRONG_COST)]);
    folder.write("m.csv", "name,path,estimate,comment\ns1,12,,\ns2,,15,Appeal upheld\n");
    grade(&folder, "--manual m.csv --export-json results.json").exits(1);
    let results = folder.write("m.csv", "name,path,estimate,comment\ns1,,,\ns2,,,\n").run(REPORT).json();
    assert_eq!([marks(&results, "s1"), marks(&results, "s2")], ["12 - - - -", "30 15 30 - -"]);
    assert_eq!(submission(&results, "s2")["comment"], "Appeal upheld");
    let results = folder.write("m.csv", "name,estimate,comment\ns2,clear,clear\n").run(REPORT).json();
    assert_eq!(marks(&results, "s2"), "30 0 30 - -");
    assert_eq!(submission(&results, "s2")["comment"], "");
}

#[test]
fn a_dry_run_writes_a_blank_sheet_that_reads_back() {
    let folder = class(&[("s1", RIGHT), ("=1+1", RIGHT), ("007", RIGHT)]);
    for _ in 0..2 {
        grade(&folder, "--dry-run --export-manual m.csv --export-json out.json").exits(0).prints("would be run");
        assert_eq!(folder.read("m.csv"), format!("{HEADER}'007,,,,,,,,,,\n'=1+1,,,,,,,,,,\ns1,,,,,,,,,,\n"));
    }
    assert!(!folder.path("out.json").exists());
    folder.write("m.csv", folder.read("m.csv").replace(",,,,,,,,,,", ",5,,,,,,,,,"));
    let results = grade(&folder, "--manual m.csv --export-json -").exits(0).json();
    assert_eq!(["007", "=1+1", "s1"].map(|name| marks(&results, name)), ["30 15 30 5 -"; 3]);
}

#[test]
fn a_sheet_with_anything_in_it_is_never_replaced() {
    let folder = graded(&["s1"]);
    let rows =
        ["s1,0,,,,,\n", "s1,,,,,,Late\n", "s1,,,,,,\nask about the deadline\n", "s1,,,,,,,-1\n", "s1,,,,,,,,,,,x\n"];
    for sheet in
        rows.map(|rows| format!("{HEADER}{rows}")).into_iter().chain(["notes".into(), format!("Title\n{HEADER}")])
    {
        folder.write("m.csv", &sheet).run("report results.json --export-manual m.csv").exits(2).complains("refusing");
        assert_eq!(folder.read("m.csv"), sheet);
    }
}

//! The class's record: one file that keeps every attempt, every entry and every choice.

use crate::downloads::download;
use crate::small_class::*;
use crate::support::{Folder, Run};

const SETTINGS: &str =
    "[grade]\ncases = 'cases'\nresults = 'r.json'\nmanual = 'sheets/*.csv'\nexport-gradebook = 'g.csv'\n";

fn course(submissions: &[(&str, &str)], more_settings: &str) -> Folder {
    let folder = class(submissions);
    folder.write("mazegrade.toml", format!("{SETTINGS}{more_settings}"));
    folder
}

fn total(folder: &Folder, name: &str) -> f64 {
    submission(&saved(folder, "r.json"), name)["marks"].as_f64().unwrap()
}

fn merge(folder: &Folder, sheet: &str, text: &str) -> Run {
    folder.write(sheet, text).run(&format!("report --manual {sheet}"))
}

#[test]
fn the_newest_attempt_counts_and_code_that_was_seen_never_displaces_it() {
    let folder = course(&[], "");
    download(&folder, "first.zip", &[("a_1_7_a.py", WRONG_COST), ("b_2_8_a.py", RIGHT)]);
    download(&folder, "older.zip", &[("a_1_3_a.py", WRONG_COST), ("b_2_4_a.py", NEVER_REACHABLE)]);
    folder.write("sheets/m.csv", "name,graph,report\na_1,5,17.5\nb_2,5,20\n").write("a_1.py", program(RIGHT));
    folder.run("grade first.zip").exits(1);
    folder.run("grade a_1.py").exits(0).prints("a_1: 82.5/100 -> 97.5/100").omits("b_2");
    for download in ["first.zip", "older.zip"] {
        folder.run(&format!("grade {download}")).exits(0).complains("a_1: this is attempt 1 of 2").omits("hanged");
        assert!(
            folder.read("g.csv").contains("\na_1,final,97.5,") && folder.read("g.csv").contains("\nb_2,final,100,")
        );
    }
    assert_eq!(saved(&folder, "r.json")["record"]["other_attempts"].as_array().unwrap().len(), 2);
    assert_eq!(submission(&saved(&folder, "r.json"), "a_1")["history"][0]["sheet"], "sheets/m.csv");

    download(&folder, "renamed.zip", &[("c_2_9_a.py", RIGHT)]);
    folder.run("grade renamed.zip").exits(0).prints("c_2  correct").prints("100/100");
    folder.run("report --forget a_1").exits(0).prints("a_1: 97.5 -> left out");
    folder.run("report").exits(0).omits("a_1");
    folder.run("grade first.zip --only A_1").exits(1).prints("82.5/100").omits("b_2");
    folder.run("grade first.zip --only c").exits(2).complains("no submission is named `c`");
}

#[test]
fn it_remembers_what_is_dropped_and_which_attempt_is_kept() {
    let folder = course(&[("s1", RIGHT), ("s2", "blocked = blocked or start > end")], "");
    folder.write("sheets/m.csv", "name,graph,report\ns1,5,5\ns2,5,5\n").run("grade class/s1.py class/s2.py").exits(1);
    folder.write("class/s1.py", program("'again'")).write("sheets/late.csv", "name,adjust\ns1,-50%\n");
    folder.run("grade class/s1.py").exits(0).prints("85/100 -> 42.5/100");
    folder.run("report --keep-higher --drop west").exits(0).prints("s1: 42.5/100 -> 85/100");
    folder.run("grade class/s1.py class/s2.py").exits(0).omits("hanged").omits("warning");
    assert_eq!([total(&folder, "s1"), total(&folder, "s2")], [85.0, 85.0]);
    folder.run("report r.json --export-json copy.json").exits(0).prints("No marks changed");
    folder.run("report --results new.json copy.json").exits(0).prints("No marks changed");

    folder.run("report --keep-newest --undrop west").exits(0).prints("s1: 85/100 -> 42.5/100");
    folder.run("grade class/s1.py class/s2.py").exits(1).prints("s2: 85/100 -> ");
}

#[test]
fn one_student_is_reported_on_and_the_record_and_its_exports_stay_whole() {
    let folder = graded(&["s1", "s2"]);
    folder.write("mazegrade.toml", SETTINGS).write("roster.csv", "Name,Username,Grade\ns2,two,\n");
    folder.run("report").exits(2).complains("there is no record at r.json yet");
    folder.run("report results.json").exits(0);
    let run = folder.run("report --only two --roster roster.csv --export-gradescope -").exits(0);
    assert!(run.omits("s1").json()["output"].as_str().unwrap().starts_with("Feedback for s2"));
    assert!(names(&saved(&folder, "r.json")) == ["s1", "s2"] && folder.read("g.csv").contains("\ns1,"));
    folder.run("report --only s1 --export-json results.json").exits(2).complains("holds other submissions");
}

#[test]
fn it_is_never_replaced_by_anything_less() {
    let folder = graded(&["s1"]);
    folder.run("report results.json --results r.json").exits(0);
    let whole = folder.read("r.json");
    folder.run("report results.json --export-json r.json").exits(2).complains("which is a class's record");
    for (damaged, complaint) in [
        (whole.replace("\"layered\"", "\"flat\""), "r.json is a record of the flat handout"),
        (whole[..whole.len() - 3].into(), "r.json: not a file of results"),
    ] {
        let run = grade(folder.write("r.json", &damaged), "--results r.json --build no-such-compiler");
        run.exits(2).complains(complaint).omits("no-such-compiler");
        assert_eq!(folder.read("r.json"), damaged);
    }
    grade(&folder, "--results -").exits(2).complains("the record cannot go to standard output");
}

#[cfg(unix)]
#[test]
fn many_writers_at_once_each_keep_the_others_marks() {
    let names = ["s0", "s1", "s2", "s3", "s4", "s5"];
    let folder = graded(&names);
    let writers = names.map(|name| {
        let mut command = folder
            .write(name, format!("name,graph\n{name},4\n"))
            .command(&format!("report -q --results results.json --export-json copy.json --manual {name}"));
        command.stderr(std::process::Stdio::null()).spawn().unwrap()
    });
    assert_eq!(writers.map(|mut writer| writer.wait().unwrap().code()), [Some(0); 6]);
    assert_eq!(names.map(|name| marks(&saved(&folder, "results.json"), name)), ["30 15 30 4 -"; 6]);
}

#[test]
fn a_stale_sheet_brings_back_nothing_that_has_been_withdrawn() {
    let folder = graded(&["s1", "s2"]);
    folder.write("mazegrade.toml", SETTINGS).run("report results.json").exits(0);
    const FIRST: &str = "name,adjust,comment,graph\ns1,-10%,Late,\n";
    merge(&folder, "a.csv", FIRST).prints("75/100 (25 pending) -> 67.5/100");
    merge(&folder, "b.csv", "name,adjust,comment\ns1,clear,clear\n").prints("-> 75/100");
    merge(&folder, "a.csv", &format!("{FIRST}s2,,,4\n"))
        .complains("-10% in a.csv:2 was merged before")
        .omits("warning");
    merge(&folder, "copy.csv", &format!("{FIRST}s2,,,5\n")).complains("the comment \"Late\" in copy.csv:2 is left out");
    assert_eq!([total(&folder, "s1"), total(&folder, "s2")], [75.0, 80.0]);
    assert_eq!(submission(&saved(&folder, "r.json"), "s1")["comment"], "");

    merge(&folder, "meant.csv", FIRST).complains("the adjustment -10% is back, from meant.csv:2");
    folder.run("report --manual b.csv").prints("No marks changed");
    merge(&folder, "c.csv", "name,comment\ns1,Latest\n").complains("the comment \"Late\" is replaced by");
}

#[test]
fn a_sheet_for_another_class_is_left_out() {
    let folder = course(&[("s1", RIGHT), ("starter", UNREADABLE)], "");
    grade(&folder, "--results other.json --export-manual m.csv").exits(1);
    let sheet = folder.read("m.csv").replace("s1,,", "s1,5,").replace("starter,,", "starter,1,");
    grade(folder.write("class/s1.py", program(WRONG_COST)), "").exits(1);
    merge(&folder, "m.csv", &sheet).complains("m.csv is left out").prints("No marks changed");
}

#[test]
fn a_verdict_settles_only_the_mazes_that_it_was_given_on() {
    let folder = course(&[("all", UNREADABLE_WEST), ("late", UNREADABLE_WEST), ("one", UNREADABLE_WEST)], "");
    grade(&folder, "--export-manual blank.csv").exits(1);
    let marks = "name,graph,report,verdict,case\nall,5,20,correct,\nlate,5,20,,\none,5,20,,\none,,,correct,west\n";
    folder.write("sheets/m.csv", marks).run("report").exits(1);
    assert_eq!(folder.read("g.csv").matches(",final,100,").count(), 2);

    // The maze that was judged has another name now, and another has its name.
    folder.write("cases/renamed", folder.read("cases/west")).write("cases/west", "3 1 1\nEOS\n");
    grade(&folder, "").exits(1).complains("one: `correct` for the case west was given on other mazes");
    merge(&folder, "blank.csv", &folder.read("blank.csv").replace("\nlate,,,,,,,,", "\nlate,,,,,,,,correct")).exits(1);
    for name in ["all", "late", "one"] {
        let results = saved(&folder, "r.json");
        let settled =
            submission(&results, name)["cases"].as_array().unwrap().iter().filter(|run| run["settled"].is_string());
        assert_eq!(settled.map(|run| &run["name"]).collect::<Vec<_>>(), ["renamed"], "{name}");
    }
    assert!(!folder.read("g.csv").contains("final"));
    merge(&folder, "again.csv", "name,verdict\nall,correct\n").prints("-> 100/100");
}

#[test]
fn the_rule_for_lateness_counts_days_begun_and_a_person_overrides_it() {
    let folder = course(&[], "[grade.late]\ndue = 2024-02-28T17:00:00\nper-day = '-10%'\nmost = '-30%'\n");
    let files = [
        "L_ontime_attempt_2024-02-28-17-00-00_a.py",
        "L_second_attempt_2024-02-28-17-00-01_a.py",
        "L_leap_attempt_2024-03-01-16-00-00_a.py",
        "L_month_attempt_2024-03-28-17-00-00_a.py",
        "L_waived_attempt_2024-03-01-16-00-00_a.py",
        "canvas_LATE_1_7_a.py",
        "Moodle_9_assignsubmission_file/a.py",
    ];
    download(&folder, "all.zip", &files.map(|file| (file, RIGHT)));
    folder.write("sheets/m.csv", "name,adjust\nL_waived,0\n");
    folder.write(
        "roster.csv",
        "Identifier,Full name,Status,Grade\nParticipant 9,Moodle,Submitted - 1 day 3 hours late,\n",
    );
    folder.run("grade all.zip --roster roster.csv").exits(0).prints(
        "Late
  L_leap: 1 day 23 hours late, -20% by the rule
  L_month: 29 days late, -30% by the rule
  L_second: 1 sec late, -10% by the rule
  L_waived: 1 day 23 hours late, not penalised, since a person entered +0
  Moodle (Participant 9): 1 day 3 hours late, -20% by the rule
  canvas_1: late, -10% by the rule, for one day",
    );
    let totals = || ["L_ontime", "L_leap", "L_waived", "Moodle_9"].map(|name| total(&folder, name));
    assert_eq!(totals(), [75.0, 60.0, 75.0, 60.0]);
    folder.write("mazegrade.toml", "").run("report --results r.json").prints("No marks changed");
    folder.write("mazegrade.toml", "[grade.late]\ndue = 2024-03-01\nper-day = -5\n").run("report --results r.json");
    assert_eq!(totals(), [75.0, 75.0, 75.0, 65.0]);

    for (rule, complaint) in [
        ("per-day = '10%'", "`per-day` must be a penalty"),
        ("per-day = '-10%'\nmost = -5", "in the same unit"),
        ("due = 2024-03-01T10:00:00Z", "with no time zone"),
    ] {
        folder.write("mazegrade.toml", format!("[grade.late]\n{rule}")).run("report").exits(2).complains(complaint);
    }
}

#[test]
fn init_sets_up_a_record_with_its_exports() {
    let folder = Folder::new();
    folder.write("s1.py", program(RIGHT)).run("init --kind layered").exits(0);
    assert!(matches!(folder.run("grade s1.py").code, Some(0 | 1)));
    folder.write("sheets/a.csv", "name,comment\ns1,Tidy\n").run("report").omits("error");
    assert!(["results.json", "upload.csv", "desk/index.html"].iter().all(|file| folder.read(file).contains("Tidy")));
}

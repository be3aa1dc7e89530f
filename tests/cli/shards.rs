//! `--shard`, and `report` putting the parts together.

use crate::support::{Folder, GOLDEN};

fn save_shards(folder: &Folder, count: usize, flags: &str) {
    for index in 1..=count {
        folder
            .run(&format!("check --shard {index}/{count} --export-json {index}of{count}.json {flags}"))
            .prints("shard");
    }
}

#[test]
fn merged_shards_equal_the_whole_run() {
    let folder = Folder::with_every_status();
    let reports = |command: &str| {
        let run = folder.run(&format!("{command} --export-json all.json --export-junit all.xml")).exits(1);
        (run.stdout, folder.read("all.json"), folder.read("all.xml"))
    };
    let whole = reports("check");
    for count in [1, 3, 6] {
        save_shards(&folder, count, "");
        let files: Vec<_> = (1..=count).rev().map(|index| format!("{index}of{count}.json")).collect();
        assert_eq!(reports(&format!("report {}", files.join(" "))), whole);
    }
    folder.write("whole.json", &whole.1).shell("rm -r cases expected").exits(0);
    assert_eq!(reports("report whole.json"), whole);
}

#[test]
fn cases_are_dealt_in_turn_and_an_empty_shard_passes() {
    let folder = Folder::with_cases(&["a", "b", "c"]);
    assert_eq!(folder.checked("--shard 1/2"), ["a", "c"]);
    assert_eq!(folder.checked("--shard 2/2"), ["b"]);
    folder.run("check --shard 4/4").exits(0).prints("0 cases in shard 4/4");
    for shard in ["0/2", "3/2", "1/0", "1", "a/b"] {
        folder.run(&format!("check --shard {shard}")).exits(2).complains("expected I/N");
    }
}

#[test]
fn a_missing_repeated_or_foreign_shard_is_exit_2() {
    let folder = Folder::with_cases(&["a", "b", "c"]);
    save_shards(&folder, 2, "");
    save_shards(&folder, 3, "");
    folder.run("check --export-json whole.json").exits(0);
    folder.run("report 1of2.json 2of2.json").exits(0).prints("3 cases: 3 passed");
    for (files, error) in [
        ("1of3.json 3of3.json", "missing shard 2/3"),
        ("1of2.json", "missing shard 2/2"),
        ("1of2.json 2of2.json 1of2.json", "shard 1/2 is given twice"),
        ("1of2.json 2of3.json", "one of 3 shards"),
        ("1of2.json 2of2.json whole.json", "a whole run"),
    ] {
        folder.run(&format!("report {files}")).exits(2).complains(error);
    }
    folder.run("check --shard 2/2 --filter '[ab]' --export-json filtered.json").exits(0);
    folder.write("cases/a", "3 1 1\nEOS\n").run("check --shard 2/2 --export-json edited.json").exits(0);
    for foreign in ["filtered.json", "edited.json"] {
        folder.run(&format!("report 1of2.json {foreign}")).exits(2).complains("different cases");
    }
}

#[test]
fn a_shard_from_a_windows_checkout_merges() {
    let folder = Folder::with_cases(&["a", "b"]);
    folder.run("check --shard 1/2 --export-json 1.json").exits(0);
    folder.write("cases/a", "3 1 1\r\nSOE\r\n").run("check --shard 2/2 --export-json 2.json").exits(0);
    folder.run("report 1.json 2.json").exits(0).prints("2 passed");
}

#[test]
fn a_denied_orphan_fails_the_merged_run() {
    let folder = Folder::with_cases(&["a", "b"]);
    save_shards(folder.write("expected/old.golden", GOLDEN), 2, "--deny-orphans");
    folder.run("report 1of2.json 2of2.json").exits(1).prints("2 passed, 1 orphaned");
}

#[test]
fn report_reads_new_fields_and_refuses_other_files() {
    let folder = Folder::with_cases(&["a"]);
    let saved = folder.run("check --export-json -").stdout;
    folder.write("r.json", format!("\u{feff}{}", saved.replace("\"name\"", "\"new\":[],\"name\"")));
    folder.run("report r.json").exits(0).prints("1 passed");
    folder.run("report r.json --export-json ./r.json").exits(2).complains("also an input");
    for text in ["", "[]", "<xml/>", &saved[..saved.len() / 2]] {
        folder.write("r.json", text).run("report r.json").exits(2).complains("r.json: not a file of results");
    }
    folder.write("r.json", saved.replace("\"version\":1", "\"version\":2"));
    folder.run("report r.json").exits(2).complains("upgrade");
}

#[test]
fn report_survives_an_oversized_excerpt() {
    let folder = Folder::with_every_status();
    let mut results = folder.run("check cases/invalid --export-json -").json();
    results["cases"][0]["error"]["excerpt"] = "X".repeat(70_000).into();
    results["cases"][0]["error"]["excerpt_column"] = 70_000.into();
    folder.write("r.json", results.to_string()).run("report r.json").exits(1).prints("1 invalid");
}

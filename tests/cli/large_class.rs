//! A class in shards, and one with much evidence.

use crate::small_class::*;

#[test]
fn the_shards_of_a_class_join_into_the_whole() {
    let folder = class(&[("s1", RIGHT), ("s2", WRONG_COST), ("s3", RIGHT)]);
    folder.write("m.csv", "name,graph\ns1,5\ns2,4\n");
    let whole = grade(&folder, "--manual m.csv --export-json -").exits(1).json();
    grade(&folder, "--manual m.csv --shard 1/2 --export-json 1.json").exits(0).prints("s3").omits("s2");
    folder.run(&format!("{GRADE} class/s2.py class/s3.py class/s1.py --manual m.csv --shard 2/2 --export-json 2.json"));
    assert_eq!(folder.run("report 2.json 1.json --export-json -").exits(1).omits("warning").json(), whole);

    folder.run("report 1.json").exits(2).complains("missing shard 2/2");
    folder.run("report 1.json 2.json 2.json").exits(2).complains("given twice");
    folder.run(&format!("{GRADE} class/s1.py --shard 2/2 --export-json empty.json")).exits(0).prints("0 submissions");
    folder.run("report 1.json empty.json").exits(2).complains("different submissions or cases");
}

#[test]
fn much_evidence_is_saved_in_the_open_and_a_name_in_gz_is_compressed() {
    let folder = class(&[("s1", WRONG_COST)]);
    let mut results = grade(&folder, "--export-json -").exits(1).json();
    let mut state = 1u64;
    let mut noise = || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        format!("{state:x}\n")
    };
    let cases = results["submissions"][0]["cases"].as_array_mut().unwrap();
    for case in cases.iter_mut().filter(|case| case["verdict"] == "wrong") {
        case["evidence"]["output"] = (0..70_000).map(|_| noise()).collect::<String>().into();
    }
    folder.write("r.json", results.to_string()).run("report r.json --results r.json.gz").exits(1);
    let compressed = std::fs::read(folder.path("r.json.gz")).unwrap();
    assert!(compressed.starts_with(b"\x1f\x8b") && compressed.len() > 1 << 20);
    assert!(folder.run("report r.json.gz --export-json -").exits(1).json() == results);

    folder.write("r.json.gz", &compressed[..compressed.len() / 2]);
    folder.run("report r.json --results r.json.gz").exits(2).complains("r.json.gz: not a file of results");
}

//! A class in shards, and one whose evidence is saved packed.

use serde_json::{Value, json};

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
fn much_evidence_is_saved_packed_and_loses_nothing() {
    let folder = class(&[("s1", WRONG_COST)]);
    let mut results = grade(&folder, "--export-json -").exits(1).json();
    let mut state = 1u64;
    let mut noise = || {
        state = state.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        format!("{state:x}\n")
    };
    let copy = |number: usize| {
        let mut copy = results["submissions"][0].clone();
        copy["name"] = format!("s{number:02}").into();
        for case in copy["cases"].as_array_mut().unwrap().iter_mut().filter(|case| case["verdict"] == "wrong") {
            // The first submission's fills more than one pack.
            let lines = if number == 0 { 20_000 } else { 3_000 };
            case["evidence"]["output"] = (0..lines).map(|_| noise()).collect::<String>().into();
        }
        copy
    };
    results["submissions"] = (0..20).map(copy).collect::<Value>();
    folder.write("open.json", results.to_string()).run("report open.json --export-json packed.json").exits(1);
    let mut packed = saved(&folder, "packed.json");
    assert_eq!(packed["submissions"][0]["cases"][2]["evidence"], json!({"pack": 1, "line": 0}));
    assert_eq!(packed["submissions"][1]["cases"][2]["evidence"], json!({"pack": 0, "line": 1}));

    // So few are saved in the open again.
    for class in [&mut packed, &mut results] {
        class["submissions"].as_array_mut().unwrap().truncate(2);
    }
    let run = folder.write("few.json", packed.to_string()).run("report few.json --export-json -");
    assert!(run.exits(1).json() == results);

    packed["submissions"][0]["packs"][0] = "AAAA".into();
    folder.write("few.json", packed.to_string()).run("report few.json --export-json -").exits(1).prints("is damaged");
}

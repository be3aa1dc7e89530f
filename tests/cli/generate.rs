use std::collections::HashMap;

use sha2::{Digest, Sha256};

use crate::support::Folder;

/// The start's open region: its cells and edges, and how many shortest paths reach the goal (capped).
fn survey(text: &str) -> (usize, usize, usize) {
    let is_flat = text.lines().next().unwrap().contains(' ');
    let rows: Vec<_> = text.lines().skip(if is_flat { 1 } else { 3 }).collect();
    let height = if is_flat { rows.len() } else { text.lines().nth(1).unwrap().parse().unwrap() };
    let cells = rows.iter().enumerate().flat_map(|(index, row)| {
        row.chars().enumerate().map(move |(col, cell)| ([index / height, index % height, col].map(|n| n as i32), cell))
    });
    let open: HashMap<_, _> = cells.filter(|(_, cell)| !"#X".contains(*cell)).collect();
    let find = |letters: &str| *open.iter().find(|(_, cell)| letters.contains(**cell)).unwrap().0;
    let (mut ways, mut level, mut edges) = (HashMap::new(), HashMap::from([(find("sS"), 1)]), 0);
    while !level.is_empty() {
        ways.extend(level.clone());
        let mut next = HashMap::new();
        for (cell, count) in level {
            for (axis, step) in (0..3).flat_map(|axis| [(axis, -1), (axis, 1)]) {
                let mut to = cell;
                to[axis] += step;
                if open.contains_key(&to) && !ways.contains_key(&to) {
                    edges += 1;
                    *next.entry(to).or_insert(0) += count.min(9);
                }
            }
        }
        level = next;
    }
    (ways.len(), edges, ways.get(&find("tE")).copied().unwrap_or(0))
}

#[test]
fn each_name_tells_the_truth_at_any_size() {
    let folder = Folder::new();
    let sizes = [
        "flat",
        "layered",
        "flat --rows 2 --cols 2",
        "flat --rows 1 --cols 2",
        "flat --rows 7 --cols 1",
        "flat --rows 3 --cols 30",
        "layered --rows 1 --cols 1 --layers 3",
        "layered --rows 1 --cols 2 --layers 2",
        "layered --rows 4 --cols 4 --layers 4",
    ];
    for size in sizes {
        folder.run(&format!("generate cases --count 50 --kind {size}")).exits(0).prints("Wrote 50 cases");
    }
    for name in folder.files("cases") {
        let (cells, edges, shortest) = survey(&folder.read(&format!("cases/{name}")));
        let is_true = match name.rsplit('-').next().unwrap() {
            "corridors.txt" => edges == cells - 1 && shortest == 1,
            "loops.txt" | "rooms.txt" => edges >= cells && shortest > 0,
            "ties.txt" => shortest > 1,
            "solution.txt" => shortest == 0,
            _ => false,
        };
        assert!(is_true, "{name}: {cells} cells, {edges} edges, {shortest} shortest paths");
    }
    folder.run("update").exits(0).prints("created 450");
}

/// These hashes are a promise to users: if one changes, mend the generator, not the hash.
#[test]
fn a_seed_gives_the_same_cases_in_every_release() {
    let hash = |arguments: &str| {
        let folder = Folder::new();
        folder.run(&format!("generate . {arguments}")).exits(0);
        let hash = folder
            .files(".")
            .iter()
            .fold(Sha256::new(), |hash, name| hash.chain_update(name).chain_update(folder.read(name)));
        hash.finalize()[..8].iter().map(|byte| format!("{byte:02x}")).collect::<String>()
    };
    let hashes = ["--kind flat", "--kind layered", "--kind layered --seed 7 --rows 5 --cols 6 --layers 2"].map(hash);
    assert_eq!(hashes, ["4313db010d0f74a8", "abdffcdfb3f186ad", "b94a21b474a2da0d"]);
}

#[test]
fn a_case_is_never_overwritten() {
    let folder = Folder::new();
    let first = "cases/flat-12x16-seed1-001-corridors.txt";
    folder.write(first, "mine");
    folder.run("generate cases --kind flat --count 3").exits(0).prints("Kept 1 file").prints("Wrote 2 cases");
    assert_eq!(folder.read(first), "mine");
}

#[test]
fn impossible_sizes_are_refused() {
    let folder = Folder::new();
    folder.run("generate cases --kind flat --rows 1 --cols 1").exits(2).complains("at least two cells");
    folder.run("generate cases --kind flat --layers 2").exits(2).complains("one layer");
    folder.run("generate cases --kind layered --rows 99999999999 --cols 99999999999").exits(2).complains("25 million");
    assert!(folder.files(".").is_empty());
}

use std::collections::BTreeSet;
use std::path::Path;

use crate::build::{Prepared, Submission};
use crate::code::Source;
use crate::grade::procedure::Procedure;
use crate::maze::{Handout, Kind};
use crate::results::Pointer;

/// How many of a labelled set's programs get exactly the structures of their label, and how many there are.
fn agreement(set: &Path, kind: Kind) -> [usize; 2] {
    let scratch = tempfile::tempdir().unwrap();
    let folder = set.join(kind.name());
    let mut counts = [0; 2];
    for row in csv::Reader::from_path(folder.with_extension("csv")).unwrap().deserialize() {
        let row: std::collections::HashMap<String, String> = row.unwrap();
        let submission = Submission { path: folder.join(&row["name"]), ..Submission::default() };
        let prepared = Prepared::new(&submission, scratch.path(), &[]).ok().unwrap();
        let pointers = (Procedure::of(kind).pointers)(Handout::original(kind), &prepared.sources);
        let found: BTreeSet<_> = pointers.iter().map(|pointer| pointer.structure.to_string()).collect();
        let is_right = found == row["structures"].split_whitespace().map(String::from).collect();
        if !is_right {
            let found: Vec<_> = pointers.iter().map(|pointer| &pointer.what).collect();
            println!("  {} is labelled {}; found {found:?}", row["name"], row["structures"]);
        }
        counts = [counts[0] + usize::from(is_right), counts[1] + 1];
    }
    counts
}

/// `cargo test --bins pointers::tests::labelled -- --nocapture` prints the figures that the docs give.
#[test]
fn labelled_programs_are_mostly_pointed_at_rightly() {
    let sets = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/corpus").read_dir().unwrap();
    let sets: BTreeSet<_> =
        sets.map(|entry| entry.unwrap().path()).filter(|set| set.join("flat.csv").is_file()).collect();
    assert!(!sets.is_empty());
    let mut totals = [0; 2];
    for (set, kind) in sets.iter().flat_map(|set| [(set, Kind::Flat), (set, Kind::Layered)]) {
        let [right, all] = agreement(set, kind);
        println!("{} {}: {right} of {all}", set.file_name().unwrap().display(), kind.name());
        totals = [totals[0] + right, totals[1] + all];
    }
    assert!(totals[0] * 100 >= totals[1] * 75, "{totals:?}");
}

#[test]
fn a_pointer_gives_the_name_and_the_lines() {
    let flat = "#include <stack>\nstruct Move {\n  Move *next;\n};\nint main() {\n  std::stack<Move *> path;\n}";
    let array =
        "def go(maze, todo):\n  for r in todo:\n    for n in (r - 1, r + 1):\n      if maze[n] != 'X': todo.append(n)";
    let graph = "class A {\n  List<List<Integer>> adj;\n  void join(int a, int b) { adj.get(a).add(b); }\n}";
    let all_in_main = "int main() {\n  for (i = 0; i < n; i++) { scanf(\"%c\", &c); if (c != 'X') liga(i); }\n}";
    let cases: [(_, _, _, &[_]); 4] = [
        (
            Handout::FLAT,
            "a.cpp",
            flat,
            &["for: its own linked list: Move 2-4", "against: the library's stack: std::stack 6-6"],
        ),
        (Handout::LAYERED, "a.py", array, &["against: a search of the characters, with no graph found: go 1-4"]),
        (Handout::LAYERED, "a.c", all_in_main, &[]),
        (Handout::LAYERED, "A.java", graph, &["for: adjacency lists: adj 2-2", "for: adjacency lists: join 3-3"]),
    ];
    for (handout, name, code, wanted) in cases {
        let spell = |it: Pointer| {
            format!("{}: {} {}-{}", if it.against { "against" } else { "for" }, it.what, it.lines[0], it.lines[1])
        };
        assert_eq!(
            (Procedure::of(handout.kind).pointers)(handout, &[Source::named(name, code)])
                .into_iter()
                .map(spell)
                .collect::<Vec<_>>(),
            wanted
        );
    }
}

//! Each row is a submission's runs and a sheet, with the marks that they must give.

mod any_order;

use serde_json::{Value, json};

use super::{Choices, Joined, Marker, Remarks, Saved, Scheme, credit, rubric};
use crate::course::identity::Latest;
use crate::course::{Names, manual};
use crate::judge::{Fact, Facts, FlatFacts};
use crate::maze::Handout;
use crate::results::{Credit, GradeResults, Graded, Kind};

/// A layered run for each letter, on cases named 0, 1, 2…. A capital is a maze with a way out. `R` is right, `C` has
/// the wrong cost, `L` is too long, `W` is wrong, `U` is unreadable `B` did not build, and `S` is right
/// with a doubt that leaves no mark pending.
fn graded(runs: &str, code: &str) -> Graded {
    let run = |(index, letter): (usize, char)| {
        let (verdict, [path, estimate, optimal]) = match letter.to_ascii_uppercase() {
            'R' | 'S' => ("correct", ["earned"; 3]),
            'C' => ("wrong", ["earned", "lost", "earned"]),
            'L' => ("wrong", ["earned", "excused", "lost"]),
            'W' => ("wrong", ["lost"; 3]),
            'U' => ("needs-review", ["pending"; 3]),
            _ => ("build-failed", ["pending"; 3]),
        };
        json!({
            "name": index.to_string(), "hash": index.to_string(), "verdict": verdict, "findings": [], "hidden": false,
            "credit": {"path": path, "estimate": estimate, "optimal": optimal}, "solvable": letter.is_uppercase(),
        })
    };
    let unread: Vec<_> = runs.match_indices(['U', 'u']).map(|(index, _)| index.to_string()).collect();
    let doubts = [
        (!unread.is_empty()).then(|| json!({"reason": "unreadable", "question": "?", "cases": unread})),
        runs.contains('S').then(|| json!({"reason": "several-programs", "question": "?"})),
        runs.contains('B').then(|| json!({"reason": "not-built", "question": "?"})),
    ];
    Graded {
        name: "s".into(),
        code: code.into(),
        cases: serde_json::from_value(runs.char_indices().map(run).collect::<Value>()).unwrap(),
        doubts: serde_json::from_value(doubts.into_iter().flatten().collect::<Value>()).unwrap(),
        ..Graded::default()
    }
}

fn results(runs: &str, code: &str) -> GradeResults {
    let empty = GradeResults::empty(Handout::LAYERED, &rubric(Kind::Layered, &[]));
    GradeResults { submissions: vec![graded(runs, code)], ..empty }
}

/// A sheet of one row is written `graph=5 adjust=-2`, and `|` starts another.
fn marker(sheets: &str) -> Marker {
    let scheme = Scheme::of(&results("", ""));
    let sheet = |(index, cells): (usize, &str)| {
        let (headings, row): (Vec<_>, Vec<_>) =
            cells.split_whitespace().filter_map(|cell| cell.split_once('=')).unzip();
        let text = format!("name,{}\ns,{}", headings.join(","), row.join(","));
        manual::read(&format!("sheet{}", "'".repeat(index)), &text, &Names::new(&["s".into()]), &scheme.rubric).unwrap()
    };
    let edits = sheets.split('|').enumerate().flat_map(sheet).collect();
    Marker { scheme, edits, zero_unanswered: sheets.contains("--zero"), late_rule: None, choices: Choices::default() }
}

fn saved(results: &GradeResults) -> Saved {
    Saved { file: "file".into(), results: serde_json::from_value(json!(results)).unwrap() }
}

fn report(runs: &[&GradeResults], marker: &Marker) -> (GradeResults, Remarks) {
    marker.conclude(Joined::saved(runs.iter().copied().map(saved).collect()).unwrap()).unwrap()
}

fn marked(runs: &str, code: &str, sheets: &str) -> GradeResults {
    report(&[&results(runs, code)], &marker(sheets)).0
}

/// Path, estimate, optimal, graph and report, then the lowest and highest totals, and `?` while it is to review.
fn spell(results: &GradeResults) -> String {
    let Graded { criteria, lowest, highest, review, .. } = &results.submissions[0];
    let each: Vec<_> = criteria.iter().map(|own| own.marks.map_or("-".into(), |marks| marks.to_string())).collect();
    format!("{}: {lowest}..{highest}{}", each.join(" "), if review.is_empty() { "" } else { " ?" })
}

#[test]
fn runs_and_entries_give_these_marks() {
    for (runs, sheets, expected) in [
        ("RRr", "", "30 15 30 - -: 75..100"),
        ("RWr", "", "15 7.5 15 - -: 37.5..62.5"),
        ("WWr", "", "0 0 0 - -: 0..25"),
        ("rr", "", "30 15 30 - -: 75..100"),
        ("RRw", "", "20 10 20 - -: 50..75"),
        ("CCr", "", "30 0 30 - -: 60..85"),
        ("RL", "", "30 15 15 - -: 60..85"),
        ("LL", "", "30 0 0 - -: 30..55"),
        ("RRRRRRW", "", "25.7 12.8 25.7 - -: 64.2..89.2"),
        // What is pending
        ("RRRRRRRRRRRRRRRRRRRU", "", "- - - - -: 71.2..100 ?"),
        ("RWUu", "graph=5 report=20", "- - - 5 20: 43.7..75 ?"),
        ("BB", "", "- - - - -: 0..100 ?"),
        ("BB", "--zero", "0 0 0 - -: 0..25"),
        ("RU", "--zero", "- - - - -: 37.5..100 ?"),
        ("BB", "--zero path=10", "10 0 0 - -: 10..35"),
        ("BB", "--zero verdict=correct", "30 15 30 - -: 75..100"),
        // Verdicts, and the reviews that they close
        ("RU", "verdict=correct", "30 15 30 - -: 75..100"),
        ("RU", "verdict=wrong", "15 7.5 15 - -: 37.5..62.5"),
        ("WU", "doubt=unreadable verdict=correct", "15 7.5 15 - -: 37.5..62.5"),
        ("UU", "case=0 verdict=correct", "- - - - -: 37.5..100 ?"),
        ("UU", "case=0 verdict=correct | case=1 verdict=wrong", "15 7.5 15 - -: 37.5..62.5"),
        ("UU", "verdict=correct | case=1 verdict=wrong", "15 7.5 15 - -: 37.5..62.5"),
        ("RW", "case=1 verdict=correct", "30 15 30 - -: 75..100"),
        ("RR", "case=1 verdict=wrong", "15 7.5 15 - -: 37.5..62.5"),
        ("UU", "path=30 estimate=10", "30 10 - - -: 40..95 ?"),
        ("UU", "path=30 estimate=10 optimal=30", "30 10 30 - -: 70..95"),
        ("SS", "graph=5 report=20", "30 15 30 5 20: 100..100 ?"),
        ("SS", "graph=5 report=20 verdict=correct", "30 15 30 5 20: 100..100"),
        // The graph
        ("RR", "graph=0 report=18", "0 0 0 0 18: 18..18"),
        ("RR", "graph=0.5", "30 15 30 0.5 -: 75.5..95.5"),
        ("UU", "graph=0 path=10", "10 0 0 0 -: 10..30"),
        // Adjustments
        ("RR", "graph=5 report=15 adjust=-2.5", "30 15 30 5 15: 92.5..92.5"),
        ("RR", "graph=5 report=15 adjust=-10%", "30 15 30 5 15: 85.5..85.5"),
        ("RR", "adjust=−10.00%", "30 15 30 - -: 67.5..90"),
        ("WW", "adjust='-5", "0 0 0 - -: 0..20"),
        ("RR", "adjust=+3", "30 15 30 - -: 78..103"),
    ] {
        let results = marked(runs, "a", sheets);
        assert_eq!(spell(&results), expected, "{runs} {sheets}");
        assert_eq!(spell(&report(&[&results], &marker("")).0), expected, "{runs} {sheets}, saved and read again");
    }
}

#[test]
fn a_failed_flat_search_is_charged_to_solve_alone() {
    use Credit::{Earned as E, Excused as X, Lost as L, Pending as P};
    use Fact::{False, True, Unknown};
    // Bonus, find, question, result, solve and steps.
    for (search, steps, expected) in [
        (True, True, [E, E, E, E, E, E]),
        (True, False, [E, E, E, E, E, L]),
        (True, Unknown, [E, E, E, E, E, P]),
        (False, False, [E, X, E, X, L, X]),
        (Unknown, True, [E, P, E, P, P, P]),
    ] {
        let facts = FlatFacts { search, steps, ends: True, question: True, result: True, reads_maze: True };
        assert_eq!(credit(Facts::Flat(facts), &[]).into_values().collect::<Vec<_>>(), expected, "{search:?} {steps:?}");
    }
}

#[test]
fn an_override_lapses_with_its_code_and_comes_back_with_it() {
    const ZEROS: &str = "path=0 estimate=0 optimal=0 graph=0 report=10";
    for (old_code, old_sheet, (runs, code), new_sheet, expected, lapses) in [
        ("a", ZEROS, ("RR", "b"), "", "30 15 30 - 10: 85..90", true),
        ("a", ZEROS, ("RR", "b"), ZEROS, "30 15 30 - 10: 85..90", true),
        ("a", ZEROS, ("RR", "b"), "path=0 code_hash=b", "0 15 30 - 10: 55..60", true),
        ("a", ZEROS, ("RR", "a"), "", "0 0 0 0 10: 10..10", false),
        ("a", "", ("RR", "b"), "path=0 code_hash=a", "30 15 30 - -: 75..100", true),
        ("a", "verdict=wrong", ("UU", "b"), "", "- - - - -: 0..100 ?", true),
        ("a", "graph=4 adjust=-5", ("RR", "b"), "", "30 15 30 4 -: 74..94", false),
        ("a", "", ("RR", "b"), "path=0 code_hash=a | path=20 code_hash=b", "20 15 30 - -: 65..90", true),
        ("a", "", ("RR", "b"), "graph=5 code_hash=b | graph=0 code_hash=a", "30 15 30 5 -: 80..100", true),
        // The first format has no hash.
        ("", ZEROS, ("RR", "b"), "", "30 15 30 - 10: 85..90", true),
        ("", ZEROS, ("UU", "b"), "", "0 0 0 0 10: 10..10", false),
    ] {
        let (mut old, mut latest) = (marked("UU", old_code, old_sheet), Latest::default());
        latest.unite(&mut results(runs, code));
        latest.unite(&mut old);
        let (joined, remarks) = report(&[&old, &results(runs, code)], &marker(new_sheet));
        let mut regrade = Joined::fresh(results(runs, code));
        regrade.rescue(saved(&old)).unwrap();
        for (new, remarks) in [(joined.clone(), remarks), marker(new_sheet).conclude(regrade).unwrap()] {
            assert_eq!(spell(&new), expected, "{old_code} {old_sheet}, then {code} {new_sheet}");
            assert_eq!(remarks.warnings.iter().any(|warning| warning.contains("lapsed")), lapses, "{old_sheet} {code}");
        }
        assert_eq!(report(&[&joined], &marker("")).1.warnings, [""; 0], "a lapse is told of once");
        if old_sheet == ZEROS && !old_code.is_empty() {
            assert_eq!(spell(&report(&[&joined, &results("UU", old_code)], &marker("")).0), spell(&old));
        }
    }
}

#[test]
fn the_file_that_is_replaced_loses_no_entry() {
    let after =
        |sheets: &str| sheets.split(',').fold(results("R", "a"), |old, sheet| report(&[&old], &marker(sheet)).0);
    // The sheets that each file has had in turn, one more, and the graph's marks or a refusal.
    for (input, replaced, sheet, expected) in [
        ("", "graph=5", "", Ok(Some(5.0))),
        ("graph=3", "graph=3, graph=5", "", Ok(Some(5.0))),
        ("graph=3, graph=5", "graph=3", "", Ok(Some(5.0))),
        ("graph=3, graph=clear", "graph=3", "", Ok(None)),
        ("graph=3", "graph=3, graph=clear", "", Ok(None)),
        ("", "graph=5", "graph=4", Ok(Some(4.0))),
        ("graph=3", "graph=5", "", Err(())),
        ("graph=3, graph=5, graph=3", "graph=3, graph=5", "", Ok(Some(3.0))),
        ("graph=3", "graph=5", "graph=4", Ok(Some(4.0))),
    ] {
        let mut joined = Joined::saved(vec![saved(&after(input))]).unwrap();
        joined.rescue(saved(&after(replaced))).unwrap();
        let graph = marker(sheet).conclude(joined).map(|(results, _)| results.submissions[0].criteria[3].marks);
        assert_eq!(graph.map_err(drop), expected, "{input} over {replaced}, with {sheet}");
    }
}

#[test]
fn an_entry_that_gives_way_is_named() {
    let old = marked("R", "a", "graph=3 comment=Tidy");
    for (runs, sheet, expected) in [
        (vec![&old], "graph=3 comment=Tidy | comment=Late", None),
        (vec![&old], "comment=Late", Some("s: the comment \"Tidy\" is replaced by the comment \"Late\", from sheet:2")),
        (
            vec![&old, &marked("R", "a", "graph=4")],
            "",
            Some("s: 3 for `graph` is replaced by 4 for `graph`, from file"),
        ),
    ] {
        assert_eq!(report(&runs, &marker(sheet)).1.warnings, Vec::from_iter(expected));
    }
}

#[test]
fn an_adjustment_holds_from_its_own_attempt_on() {
    let marker =
        |sheets| Marker { choices: Choices { keep_higher: Some(true), ..Choices::default() }, ..marker(sheets) };
    for (first, second, expected) in
        [("", "adjust=-50%", 75.0), ("adjust=-10%", "adjust=-50%", 67.5), ("adjust=-10%", "", 67.5)]
    {
        let (kept, _) = report(&[&marked("R", "a", first), &results("R", "b")], &marker(second));
        assert_eq!([&kept, &report(&[&kept], &marker("")).0].map(|it| it.submissions[0].marks), [expected; 2]);
    }
}

#[test]
fn the_higher_run_is_chosen_after_cases_are_dropped() {
    for (first, second, drop, expected, warns) in [
        ("RRR", "RWW", None, "30 15 30 - -: 75..100", false),
        ("RWW", "RRW", None, "20 10 20 - -: 50..75", false),
        ("WRR", "RWW", Some("[12]"), "30 15 30 - -: 75..100", false),
        ("RRW", "UUU", None, "20 10 20 - -: 50..75", true),
        ("WWW", "RRU", Some("2"), "30 15 30 - -: 75..100", false),
    ] {
        let choices = Choices {
            keep_higher: Some(true),
            drop: drop.into_iter().map(String::from).collect(),
            ..Choices::default()
        };
        let marker = Marker { choices, ..marker("") };
        let (results, remarks) = report(&[&results(first, "a"), &results(second, "b")], &marker);
        assert_eq!((spell(&results).as_str(), !remarks.warnings.is_empty()), (expected, warns), "{first} {second}");
    }
}

//! The handout's own transcript, changed in one way at a time.

use rand_pcg::Pcg32;
use rand_pcg::rand_core::{Rng, SeedableRng};

use super::{judge_all, marks, maze, mazes, said};
use crate::judge::Judgement;
use crate::maze::Handout;
use crate::maze::flat::{Grid, write_transcript};
use crate::read::output::Phrases;

/// It has a loop, and so a stale move at (1,1).
const LOOP: &str = "3 4\ns  #\n   #\n# #t\n";

fn transcript(grid: &Grid) -> String {
    let mut text = Vec::new();
    write_transcript(grid.clone(), &mut text).unwrap();
    String::from_utf8(text).unwrap()
}

fn rewrite(text: &str, pattern: &str, replacement: &str) -> String {
    let rewritten = regex::Regex::new(&format!("(?m){pattern}")).unwrap().replace_all(text, replacement).into_owned();
    assert_ne!(rewritten, text, "{pattern} changes nothing");
    rewritten
}

/// With nothing else to learn from.
fn judge_alone(grid: &Grid, output: &str) -> Judgement {
    judge_all(&[(grid.clone(), output.into())], &Phrases::default()).remove(0)
}

#[track_caller]
fn expect(text: &str, table: &[(String, &str)]) {
    let miss = |(output, wanted): &(String, &str)| {
        let judgement = judge_alone(&maze(text), output);
        let got = marks([&judgement]);
        (got != *wanted).then(|| format!("{output}\n=> `{got}`, not `{wanted}`: {}", said(&judgement)))
    };
    let misses: Vec<_> = table.iter().filter_map(miss).collect();
    assert!(misses.is_empty(), "{}", misses.join("\n\n"));
}

#[test]
fn layout_never_costs_marks_and_never_hides_a_mistake() {
    let restylings = [
        ("list: ", "list "),
        (r"\((\d+),(\d+)\)", "($1, $2)"),
        (r"\((\d+),(\d+)\)", "[$1][$2]"),
        (r"\{ ?(.*?) ?\}", "[$1]"),
        (r"\{ \}", "{  }"),
        (r"\), \(", ") -> ("),
        ("^(Visit|Next|Re-|No possible)", "Step 7: $1"),
        ("^(Visit|Next|Re-|No possible)", "  12. $1"),
        (r"^(Visit|Next|Re-|No possible)(.*)", "\x1b[33m$1$2\x1b[0m\r"),
        (r"^ +012.*\n", ""),
        (r"^ ?(\d+)( |$)", " $1$2"),
        (r"^ ?(\d+)( |$)", "$1"),
        (r"^ ?(\d+)( |$)", "$1. "),
        (r"^( ?\d+)( |$)", "  $1 | "),
        (r"^ +012.*\n|^ ?\d+( |$)", ""),
        (r"^( +012.*)", "\n=== Maze ===\ns = start, t = target, x = dead end\n$1"),
        (r"^Next move.*\n|^No possible move, backtrack.*\n|=> ", ""),
        (r"^Re-visit.*\n", ""),
        (r"^Visit (\S+) => \{", "At $1, options: {"),
        (r"^No possible move, backtrack to (\S+)\nRe-visit \S+", "Dead end! Going back to $1"),
    ];
    let lessons = &mazes(Handout::FLAT)[..3];
    for text in [LOOP, &format!("12 3\n s \n   \n# #\n#  \n{}# t\n", "# #\n".repeat(7))] {
        let right = transcript(&maze(text));
        let wrong_result = rewrite(&right, "x(.*\n(.*\n)?(.*\n)?.*t\n)\\z|(#)\\.(#\n.*t\n)\\z", "$4#$1$5");
        let wrong_step = right.replacen("Visit (1,2) => { (1,1) }", "Visit (1,2) => { (1,1), (2,2) }", 1);
        expect(text, &[(right.to_uppercase(), "")]);
        for (pattern, replacement) in restylings {
            let outputs = [&right, &wrong_result, &wrong_step].map(|output| (maze(text), output.clone()));
            let runs = outputs.into_iter().chain(lessons.iter().map(|grid| (grid.clone(), transcript(grid))));
            let runs: Vec<_> = runs.map(|(grid, output)| (grid, rewrite(&output, pattern, replacement))).collect();
            let got: Vec<_> = judge_all(&runs, &Phrases::default()).iter().take(3).map(|one| marks([one])).collect();
            assert_eq!(got, ["", "wrong-result -result", "wrong-step -steps"], "{}", runs[2].1);
        }
    }
}

#[test]
fn mistakes_are_named() {
    let text = "2 3\n s \nt##\n";
    let right = transcript(&maze(text));
    let reversed = "  012\n0  s\n1 t##\nVisit (0,1) => { (0,0), (0,2) }\nNext move (0,0), updated list: { (0,2) }\n\
                    Visit (0,0) => { (1,0) }\nNext move (1,0), updated list: { }\nVisit (1,0) => Goal!\n  012\n0 .s\n1 t##\n";
    let all_pending = "?find ?result ?solve ?steps";
    expect(
        text,
        &[
            (right.replace("Visit (1,0) => Goal!", "Visit (1,0) => { }\nVisit (1,0) => Goal!"), ""),
            (format!("Start: (0,1), target: (1,0)\n{right}"), ""),
            (format!("Start: (0,1), target: (1,1)\n{right}"), "wrong-step -find"),
            (format!("Start: (1,0), target: (0,1)\n{right}"), "swapped-coordinates -find"),
            (format!("{text}{right}"), ""),
            (format!("{right}\nNext: no solution\n{}", transcript(&maze(LOOP))), ""),
            (reversed.into(), "wrong-order -steps"),
            (rewrite(&right, r"\((\d),(\d)\)", "($2,$1)"), "swapped-coordinates -steps"),
            (right.replacen("1 t##", "1 t #", 1), "wrong-question -question"),
            (right.replacen("  012\n0  s\n1 t##\n", "", 1), "wrong-question -question"),
            (right.replace(".sx", ".s"), "wrong-result -result"),
            (right.replace(".sx", " s"), "wrong-result -result"),
            (right.replace(".sx", "xs."), "wrong-result -result"),
            (right.replace("  012\n0 .sx\n1 t##\n", ""), "wrong-result -result"),
            (right.replace(".sx", "?sx"), "?result"),
            (rewrite(&right, r"^.*\(.*\n", ""), "wrong-step -steps"),
            (rewrite(&right, r"^.*\(.*\n", "hop\n"), "?steps"),
            (rewrite(&right, r"^(No possible|Re-visit|Next).*\n", ""), "?steps"),
            (right.replace("Visit (1,0) => Goal!", "No solution"), "missed-path -solve"),
            (right.replace("Goal!", "Goal!\nNo solution"), all_pending),
            ("  012\n0  s\n1 t##\n".into(), all_pending),
        ],
    );
    let right = transcript(&maze(LOOP));
    let ending = |last: &str| right.replace("No possible move, cannot backtrack anymore\nNo solution\n", last);
    expect(
        LOOP,
        &[
            (ending("Visit (2,3) => Goal!\n"), "invented-path wrong-step -solve"),
            (right.replacen("2 # #t\n", "", 1), "wrong-question -question"),
            (ending(""), "left-unsaid -steps"),
            (ending("Kein Weg\n"), "?steps"),
        ],
    );
    let phrases = Phrases { no_path: vec!["kein weg".into()], ..Phrases::default() };
    assert_eq!(marks(&judge_all(&[(maze(LOOP), ending("Kein Weg\n"))], &phrases)), "");
}

#[test]
fn a_start_that_is_walled_in_needs_no_steps() {
    let ending = |last: &str| format!("s#t\nResult\ns#t\n{last}");
    expect("1 3\ns#t\n", &[(ending("Target reached: no"), ""), (ending("Solved!"), "invented-path -solve")]);
}

#[test]
fn another_maze_is_not_the_one_that_was_given() {
    let other = transcript(&maze("4 4\n#s##\n# ##\n# ##\n#t##\n"));
    for output in [other.as_str(), "Enter a file name:\nNo such file\n", ""] {
        let facts = judge_alone(&mazes(Handout::FLAT)[0], output).facts;
        assert!(matches!(facts, crate::judge::Facts::Flat(facts) if facts.reads_maze != crate::judge::Fact::True));
    }
}

#[test]
fn every_reading_of_a_stale_move_is_right() {
    let text = "2 4\ns #t\n  ##\n";
    let visits = transcript(&maze(text));
    let stale = "Re-visit (0,0) => { (1,0) }\nNext move (1,0), updated list: { }\nVisit (1,0) => { }\n\
                 No possible move, backtrack to (0,0)\nRe-visit (0,0) => { }\n";
    assert!(visits.contains(stale));
    let readings = [
        stale,
        "Re-visit (0,0) => { }\n",
        "Re-visit (0,0) => { (1,0) }\n",
        "Re-visit (0,0) => { (1,0) }\nSkip (1,0), already visited\n",
        "Re-visit (0,0) => { (1,0) }\nNext move (1,0), updated list: { }\n",
    ];
    expect(text, &readings.map(|reading| (visits.replace(stale, reading), "")));
}

#[test]
fn a_wrong_order_is_shown_by_the_step_that_is_quoted() {
    let grid = maze("3 3\ns  \n # \nt  \n");
    let order = [2, 3, 1, 0].map(|place| Handout::FLAT.order[place]);
    assert_eq!(
        said(&judge_alone(&grid, &transcript(&grid.under(Handout { order, ..Handout::FLAT })))),
        "down is tried before right, but the order is up, right, down, left: \
         step 1 is `Visit (0,0) => { (1,0), (0,1) }`, where `Visit (0,0) => { (0,1), (1,0) }` should come"
    );
}

#[test]
fn a_known_direction_keeps_its_meaning() {
    let upside_down = |grid: Grid| {
        let order = grid.handout().order;
        let search = crate::read::flat::Search::new(&grid, order);
        let word =
            |event: &crate::read::flat::Event| ["down", "right", "up", "left"][event.heading().unwrap() as usize];
        let moves = search.events.iter().filter(|event| event.heading().is_some());
        let steps: String =
            moves.map(|event| format!("{:?} {} to {}\n", event.way, word(event), event.to.unwrap())).collect();
        let output =
            regex::Regex::new(r"(?s)Visit.*(Goal!|anymore)\n").unwrap().replace(&transcript(&grid), steps).into_owned();
        (grid, output)
    };
    let runs: Vec<_> = mazes(Handout::FLAT).into_iter().map(upside_down).collect();
    assert_eq!(marks(&judge_all(&runs, &Phrases::default())), "wrong-step -steps");
}

#[test]
fn a_changed_step_is_never_passed() {
    let mut random = Pcg32::seed_from_u64(6);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    // Without a stale move there is only one right trace.
    let grid = maze("7 7\n# ## ##\n#  s  #\n# # # #\n### ###\n#     #\n# # # #\n#t### #\n");
    let right: Vec<_> = transcript(&grid).lines().map(String::from).collect();
    let steps: Vec<_> = (0..right.len()).filter(|&index| right[index].contains('(')).collect();
    assert!(judge_alone(&grid, &right.join("\n")).is_right());
    for _ in 0..200 {
        let (mut lines, at) = (right.clone(), steps[below(steps.len() - 2)]);
        let digits: Vec<_> = lines[at].match_indices(|c: char| c.is_ascii_digit()).map(|(index, _)| index).collect();
        match below(4) {
            0 => drop(lines.remove(at)),
            1 => lines.insert(at, lines[at].clone()),
            2 => lines.swap(at, at + 1),
            _ => lines[at].insert(digits[below(digits.len())], '1'),
        }
        assert_eq!(marks([&judge_alone(&grid, &lines.join("\n"))]), "wrong-step -steps", "{}", lines.join("\n"));
    }
}

#[test]
fn scrambled_output_never_panics() {
    let mut random = Pcg32::seed_from_u64(7);
    let mut below = |bound: usize| random.next_u32() as usize % bound;
    let scraps = [
        "é",
        "→",
        "\n",
        "\r",
        "(",
        ")",
        "{\"",
        "\"}",
        "[",
        ",",
        "-",
        ":",
        " ",
        "99999999999999999999",
        "-1",
        "s",
        "t",
        "#",
        "İ",
        "\x1b[",
        "🧱",
    ];
    let json = r##"{"maze": ["s  #", "   #", "# #t"], "steps": [{"at": [0, 0]}, {"at": [0, 1]}], "end": "s..#\n"}"##;
    let own_words = transcript(&maze(LOOP)).replace("isit", "u").replace("move", "up");
    for text in [transcript(&maze(LOOP)), own_words, json.into()] {
        for _ in 0..100 {
            let mut text = text.clone();
            for _ in 0..1 + below(text.len() / 20) {
                let from = text.floor_char_boundary(below(text.len()));
                text.replace_range(from..text.floor_char_boundary(from + below(3)), scraps[below(scraps.len())]);
            }
            let judgement = judge_alone(&maze(LOOP), &text);
            assert!(judgement.answered || judgement.findings.is_empty(), "{text}");
            crate::read::flat::printed_mazes(
                Handout::FLAT,
                &crate::process::Recording::printing(&text),
                &Phrases::default(),
            );
        }
    }
}

//! Mazes as people and their editors save them.

use crate::naive::{Maze, Random};
use crate::support::Folder;

#[track_caller]
fn assert_same(clean: &str, forms: &[&str]) {
    let folder = Folder::new();
    let expected = folder.run_with_input("solve", clean).exits(0).stdout;
    for form in forms {
        assert_eq!(folder.run_with_input("solve", form).exits(0).stdout, expected, "{form:?}");
    }
}

#[test]
fn each_flat_form_gives_the_clean_transcript() {
    assert_same(
        "3 4\ns# #\n    \n#t  \n",
        &[
            "3 4\rs# #\r    \r#t  ",
            "3 4\r\r\ns# #\r\r\n    \r\r\n#t  \r\r\n",
            "3 4\ns# #\n\n#t\n",
            "3 4\n\ns# #\n    \n#t  \n\n\n",
            "3 4\ns# #   \n    \t\n#t\t\t\n",
            "3\n4\nS#\u{a0}#\n\n#T\n",
            "# Lab 2\n2024\n\n3×4\ns# #\n\n#t\n",
            "    3, 4\n    s# #\n\n    #t\n",
            "\t3;4\n\ts# #\n\t    \n\t#t  \n",
        ],
    );
}

#[test]
fn each_layered_form_gives_the_clean_transcript() {
    assert_same(
        "3 1 2\nSXE\nOOO\n",
        &[
            "3\r\n1\r\n2\r\n\r\nS X E \r\n\r\nO O O",
            "Level 7\n7\n3\n1\n2\nsxe\nooo\n",
            "3x1X2\n  S\tX\tE\n \n  OOO\n\n",
        ],
    );
    assert_same(
        "3\n1\n1\nSOE\n2\n4\n2\n1\n1\nES\n3\n5\n",
        &["3 1 1\r\n\r\ns o e\r\n 2 \r\n4\r\n\r\n2,1,1\r\nes\r\n3\r\n5"],
    );
}

#[test]
fn an_indent_that_just_fills_out_stripped_rows() {
    assert_same("1 4\ns t\n", &["\t1 4\n\ts t\n"]);
    let run = Folder::new().run_with_input("solve", " 1 4\n s t\n").exits(0);
    run.prints("Visit (0,1) =>").complains("warning: <stdin>:1:2: the header is indented");
}

/// The maze's lines in a random combination of forms.
fn retype(maze: &Maze, random: &mut Random) -> Vec<String> {
    let mut rows = maze.rows.clone();
    let mut each_row = |random: &mut Random, change: &dyn Fn(&str) -> String| {
        if random.one_in(3) {
            rows.iter_mut().for_each(|row| *row = change(row));
        }
    };
    each_row(random, &|row| row.to_uppercase());
    each_row(random, &|row| row.to_lowercase());
    if maze.sizes.len() == 2 {
        each_row(random, &|row| row.trim_end().into());
        each_row(random, &|row| row.replace(' ', "\u{a0}"));
    } else {
        each_row(random, &|row| row.chars().flat_map(|cell| [cell, ' ']).collect());
    }
    each_row(random, &|row| format!("{row}\t"));
    let header = maze.header(random.pick(&[" ", "\t", ", ", ";", "x", " X ", "×", "\n"]));
    let mut lines: Vec<String> = header.lines().map(String::from).collect();
    let double_spaced = random.one_in(4);
    lines.extend((double_spaced || random.one_in(4)).then(String::new));
    for row in rows {
        lines.push(row);
        lines.extend(double_spaced.then(String::new));
    }
    if random.one_in(4) {
        let indent = random.pick(&["  ", "    ", "\t"]);
        lines.iter_mut().filter(|line| !line.is_empty()).for_each(|line| line.insert_str(0, indent));
    }
    lines.insert(0, random.pick(&["", "Maze 3", "Week 2, 10 marks", "// à la carte"]).into());
    lines.extend((0..random.pick(&[0, 0, 1, 3])).map(|_| String::new()));
    lines
}

fn save(lines: &[String], random: &mut Random) -> Vec<u8> {
    let ending = random.pick(&["\n", "\r\n", "\r"]);
    // Without its ending, an empty last line would not be there at all.
    let last = if random.one_in(3) && !lines[lines.len() - 1].is_empty() { "" } else { ending };
    let marked = format!("\u{feff}{}{last}", lines.join(ending));
    match random.below(5) {
        0 => marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        1 => marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        2 => marked.into(),
        _ => marked.trim_start_matches('\u{feff}').into(),
    }
}

#[test]
fn no_combination_of_forms_is_silently_read_as_another_maze() {
    const MAZES: usize = 3_000;
    let (folder, mut random) = (Folder::new(), Random::new(4));
    let mut saved = Vec::new();
    for number in 0..MAZES {
        let maze = if number % 4 == 0 { Maze::layered(&mut random, 3) } else { Maze::flat(&mut random, 6) };
        let lines = retype(&maze, &mut random);
        folder.write(&format!("cases/{number:05}"), save(&lines, &mut random));
        folder.write(&format!("expected/{number:05}.golden"), maze.transcript());
        saved.push((maze, lines));
    }
    let results = folder.run("check -q --export-json -").json();
    let wrong = results["cases"].as_array().unwrap().iter().zip(&saved).filter(|(case, (maze, _))| {
        let is_ambiguous = case["error"]["message"].as_str().is_some_and(|message| message.contains("ambiguous"));
        let is_doubted = case["warning"]["message"].as_str().is_some_and(|message| message.contains("indented"));
        case["status"] != "passed" && !((is_ambiguous || is_doubted) && maze.sizes.len() == 2)
    });
    let wrong: Vec<_> =
        wrong.map(|(case, (_, lines))| format!("{lines:?} {} {}", case["status"], case["error"])).collect();
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
    assert!(results["summary"]["passed"].as_u64().unwrap() as usize > MAZES * 9 / 10, "{}", results["summary"]);
}

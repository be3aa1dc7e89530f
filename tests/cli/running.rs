//! How submissions are detected, built and fed.

use crate::support::{BINARY, Folder, MAZE};

const ANSWER: &str = "Cost: 2, path: E E";

fn with_case() -> Folder {
    let folder = Folder::new();
    folder.write("cases/maze", MAZE);
    folder
}

#[test]
fn entry_points_are_found_among_clutter() {
    let folder = with_case();
    let java = format!(
        "public class Solver {{ public static void main(String[] a) {{ System.out.println(\"{ANSWER}\"); }} }}"
    );
    folder.write("class/renamed_1_2_Solver-1.java", format!("\u{feff}{java}"));
    folder.write(
        "class/package/a/src/uni/Solver.java",
        format!("package uni;\n{}", java.replace("System.out.println", "Out.say")),
    );
    folder.write(
        "class/package/a/src/uni/Out.java",
        b"package uni; // caf\xe9\nclass Out { static void say(String s) { System.out.println(s); } }",
    );
    folder.write("class/package/a/src/uni/Broken.java", "class Broken { oops }");
    folder.write(
        "class/package/a/test/SolverTest.java",
        "import org.junit.*; class SolverTest { public static void main(String[] a) {} }",
    );
    folder.write("class/package/__MACOSX/._Solver.java", "\0\0");
    folder
        .write("class/c/src/main.c", "#include \"say.h\"\nint main(void) { say(); }")
        .write("class/c/include/say.h", "void say(void);");
    folder.write(
        "class/c/src/say.c",
        format!("#include <stdio.h>\n/* int main() {{}} */\nvoid say(void) {{ puts(\"{ANSWER}\"); }}"),
    );
    folder.write("class/c/src/test_say.c", "int main(void) { return 1; }");
    folder
        .write("class/python/run.py", "import words\nprint(words.ANSWER)")
        .write("class/python/words.py", format!("ANSWER = '{ANSWER}'\n# {}", "-".repeat(99)));
    let before = folder.files("class");
    folder.shell("$0 grade --cases cases class/*").exits(0).passes_the_case(4);
    folder
        .shell("$0 grade --cases cases class/* --dry-run")
        .exits(0)
        .prints("uni.Solver {case}")
        .prints("run: python3 run.py {case}")
        .omits("Broken");
    assert_eq!(folder.files("class"), before);
}

#[test]
fn a_failed_build_is_a_verdict_and_a_missing_tool_is_not() {
    let folder = with_case();
    folder.write("s1.c", "int main(void) { oops }").write("s2/notes.txt", "");
    folder
        .run("grade --cases cases s1.c s2")
        .exits(1)
        .prints("s1  build-failed")
        .prints("oops")
        .prints("s2: no Java, C, C++ or Python program");
    let run =
        folder.shell("PATH=/nowhere $0 grade --cases cases s1.c --export-json -").exits(2).complains("`gcc` is needed");
    assert_eq!(run.json()["submissions"], serde_json::json!([]));
    folder
        .run("grade --cases cases s2 --build 'no-such-make all' --run true")
        .exits(2)
        .complains("`no-such-make` is needed");
}

#[test]
fn the_maze_arrives_in_the_handouts_format_by_every_way() {
    let folder = Folder::new();
    folder.write("cases/maze", "A title\r\n3 x 1 x 2\r\n\r\ns o e\r\nXXX").write("s/wanted", "3\n1\n2\n\nSOE\nXXX\n");
    let command =
        format!("cmp - wanted && cmp {{case}} wanted && cmp data/in.txt wanted && test -f built && echo {ANSWER}");
    folder
        .run(&format!("grade --cases cases s --build 'touch built' --input-file data/in.txt --run '{command}'"))
        .exits(0);
    assert_eq!(folder.files("s"), ["wanted"]);
}

#[test]
fn one_program_is_graded_in_its_own_folder() {
    let folder = Folder::new();
    folder.write("mazegrade.toml", "not even settings");
    for kind in ["flat", "layered"] {
        folder
            .run(&format!("grade --kind {kind} --run '{BINARY} solve {{case}}'"))
            .exits(0)
            .complains("so it is not read");
    }
    folder
        .run(&format!("grade --kind layered --run '{BINARY} menu' --export-json -"))
        .exits(0)
        .prints("menu: {maze} 3 5");
}

#[test]
fn input_is_typed_a_line_at_a_time() {
    let folder = with_case();
    let reads = "import os\nreads = list(iter(lambda: os.read(0, 999), b''))\n";
    folder.write(
        "s.py",
        format!("{reads}assert reads == [b'3\\n', b'1\\n', b'1\\n', b'SOE\\n', b'7\\n'], reads\nprint('{ANSWER}')"),
    );
    folder.run("grade --cases cases s.py --menu '{maze} 7'").exits(0);
}

/// A program that prints `menu` before each choice, and runs the Python given for the key.
fn menu_program(first: &str, menu: &str, choices: &[(&str, &str)]) -> String {
    let choices: String = choices.iter().map(|(key, code)| format!("    if key == {key:?}: {code}\n")).collect();
    format!(
        "maze = None\ndef load():\n    global maze\n    maze = [input() for _ in range(4)]\n{first}\nwhile True:\n    key = input({menu:?})\n{choices}"
    )
}

#[test]
fn menus_are_worked_out() {
    let solve = format!("print('{ANSWER}' if maze and maze[3] == 'SOE' else 'No path')");
    let menus = [
        ("load()", "1) Any path\n2) Shortest path\n3) New maze\n4) Exit\n", ["9", "2", "4"], "{maze} 2 4"),
        ("", "[1] Enter a maze\n[5] Solve optimally\n[6] Quit\n", ["1", "5", "6"], "1 {maze} 5 6"),
        ("", "3 - Load, 7 - Solve, 0 - Quit: ", ["3", "7", "0"], "3 {maze} 7 0"),
        ("load()", "(N)ew, (S)olve, (Q)uit? ", ["N", "S", "Q"], "{maze} S Q"),
        ("load()", "Press 8 to solve or 9 to quit\n", ["1", "8", "9"], "{maze} 8 9"),
        ("load()", "What now? (solve / new / quit) ", ["new", "solve", "quit"], "{maze} solve quit"),
    ];
    for (first, menu, [load, key, quit], script) in menus {
        let folder = with_case();
        folder.write("s.py", menu_program(first, menu, &[(load, "load()"), (key, &solve), (quit, "break")]));
        folder.run("grade --cases cases s.py --export-json -").exits(0).prints(&format!("\"menu: {script}\""));
    }
}

#[test]
fn the_lesser_choices_earn_their_marks_when_the_optimal_one_is_missing() {
    let folder = with_case();
    let choices = [
        ("1", "print('Path: E W E E')"),
        ("2", "print('Estimate: 2')"),
        ("3", "print('Not implemented')"),
        ("5", "break"),
    ];
    let menu = "1. Solve suboptimally\n2. Estimate optimal solution cost\n3. Solve optimally\n5. Quit\n";
    folder.write("s.py", menu_program("load()", menu, &choices));
    folder.run("grade --cases cases s.py").exits(1).prints("needs-review").prints("45/100 (55 pending)");
}

#[test]
fn settings_for_one_submission_win_over_the_classs_and_flags_over_both() {
    let folder = with_case();
    folder.write("a/x", "").write("b/mazegrade.toml", "[grade]\nrun = 'false'");
    folder.write(
        "mazegrade.toml",
        format!("[grade]\ncases = 'cases'\nrun = 'echo no path'\n[grade.submissions.b]\nrun = 'echo {ANSWER}'"),
    );
    folder.run("grade a b").exits(1).prints("it says that there is no path").prints("b  correct");
    folder.run("grade a b --run false").exits(1).prints("a  crashed").prints("b  crashed");
}

#[test]
fn a_run_that_cannot_be_done_is_refused() {
    let folder = with_case();
    folder.write("s.py", "").write("mixed/a", MAZE).write("mixed/b", "1 2\nst\n").write("bad/a", "3 1 1\nS0E\n");
    folder.run("grade s.py").exits(2).complains("--kind flat or --kind layered");
    folder.run("grade s.py --cases mixed").exits(2).complains("both flat and layered");
    folder.run("grade s.py --cases cases --kind flat").exits(2).complains("no flat case");
    folder.run("grade s.py --cases bad").exits(2).complains("bad/a:2:2");
    folder.run("grade nobody --cases cases").exits(2).complains("nobody");
    folder.run("grade s.py s.py --cases cases").exits(2).complains("given twice");
    folder.run("grade s.py --cases cases --hidden typo").exits(2).complains("no case matches `typo`");
    folder.run("grade s.py --cases cases --export-json s.py").exits(2).complains("also an input");
    folder.run("grade s.py --cases cases --input-file ../x").exits(2).complains("within the submission");
}

//! A loss needs proof: the program got our maze, we can read it, and it happens again.

use serde_json::Value;

use crate::small_class::*;
use crate::support::Folder;

/// Grades the folder `s` on three cases, the last of them with a turn and several ways.
fn graded_files(files: &[(&str, &str)], flags: &str) -> Value {
    let folder = class(&[]);
    folder.write("cases/room", "5 4 1\nSOOOO\nOOOOO\nOOOOO\nOOOOE\n");
    for (name, text) in files {
        folder.write(&format!("s/{name}"), text);
    }
    folder.run(&format!("{GRADE} s --export-json - {flags}")).json()
}

fn graded_program(text: &str) -> Value {
    graded_files(&[("main.py", text)], "")
}

fn question(results: &Value) -> String {
    let review = submission(results, "s")["review"].as_array().unwrap();
    assert_eq!(review.len(), 1, "{review:?}");
    review[0].as_str().unwrap().into()
}

const FULL: &str = "30 15 30 - -";
const PENDING: &str = "- - - - -";

#[test]
fn the_maze_is_put_in_the_file_that_a_program_opens_whatever_its_name() {
    let opening = |name: &str| format!("import sys\nsys.stdin = open({name})\n{}", program(RIGHT));
    let sample = ("level/one", "3 1 1\nSOE\n");
    assert_eq!(marks(&graded_files(&[("main.py", &opening("'lev' + 'el/one'")), sample], ""), "s"), FULL);
    assert_eq!(marks(&graded_program(&opening("'puzzle_%d' % 1")), "s"), FULL);
    let quiet =
        format!("import sys\ntry: sys.stdin = open('puzzle')\nexcept OSError: sys.exit('Sorry')\n{}", program(RIGHT));
    assert_eq!(marks(&graded_program(&quiet), "s"), FULL);
}

#[test]
fn the_same_answer_to_every_maze_proves_nothing_unless_that_is_all_the_source_does() {
    let results =
        graded_program(&format!("import io, sys\nsys.stdin = io.StringIO('3 1 1\\nEOS')\n{}", program(RIGHT)));
    assert_eq!(marks(&results, "s"), PENDING);
    assert!(question(&results).contains("the same answer to them all"));
    assert!(!submission(&results, "s").to_string().contains(r#""verdict":"wrong""#));
    assert_eq!(marks(&graded_program("print('Optimal Path Cost: 2\\nOptimal Path:\\nE E')"), "s"), "0 0 0 - -");
}

#[test]
fn a_crash_after_output_that_we_could_not_read_is_a_question() {
    let draws = "if not blocked: print('Cost:', cost, '\\n' + row.replace('O', '*'))\nelse: print('No path')\nwhile True: input()";
    let results = graded_program(&program(draws));
    assert_eq!(submission(&results, "s")["highest"], 100.0);
    assert!(question(&results).contains("could be read"));
}

#[test]
fn of_several_programs_the_best_is_marked_and_a_guess_stays_a_question() {
    let longer = format!("# {}\n{}", "an early try ".repeat(9), program(WRONG_COST));
    let results = graded_files(&[("first.py", &longer), ("second.py", &program(RIGHT))], "");
    assert_eq!(
        (marks(&results, "s").as_str(), &submission(&results, "s")["review"]),
        (FULL, &Value::Array(Vec::new()))
    );
    let results = graded_files(&[("first.py", &longer), ("second.py", &program(UNREADABLE))], "");
    assert_eq!(marks(&results, "s"), "30 - 30 - -");
    assert!(question(&results).contains("first.py was marked, not second.py"));
}

#[test]
fn a_flood_on_standard_error_does_not_say_that_there_is_no_path() {
    let results = graded_program(&program("import sys\nwhile blocked: sys.stderr.write('x ' * 999)"));
    assert_eq!(submission(&results, "s")["diagnosis"], "output-limit");
}

#[test]
fn our_typing_is_blamed_only_for_a_program_that_never_took_a_maze() {
    assert!(question(&graded_program("int('a name')")).contains("We typed"));
    let asked = question(&graded_program(&program("rows[99]")));
    assert!(asked.contains("IndexError") && !asked.contains("We typed"), "{asked}");
}

#[test]
fn a_cause_is_named_only_if_it_accounts_for_every_run() {
    let swap = "moves = [{'N': 'S', 'S': 'N'}.get(move, move) for move in moves]";
    let results = graded_program(&program(swap));
    assert_eq!(submission(&results, "s")["diagnosis"], "flipped-axis");
    let results = graded_program(&program(&format!("if w == 5: {swap}")));
    assert_eq!(submission(&results, "s")["diagnosis"], "off-the-map");
    assert!(!results.to_string().contains("swapped"));
}

#[test]
fn sizes_that_are_read_in_another_order_are_named() {
    let results = graded_program(&program(RIGHT).replace("w, h, d = ", "d, h, w = "));
    let graded = submission(&results, "s");
    assert_eq!((&graded["diagnosis"], &graded["review"]), (&"swapped-sizes".into(), &Value::Array(Vec::new())));
    assert!(graded.to_string().contains("it reads the sizes as depth, height, width"));
}

#[test]
fn a_menu_may_be_of_words() {
    let menu = "while (key := input('Type solve or quit: ')) != 'solve':\n    if key == 'quit': raise SystemExit";
    assert_eq!(marks(&graded_program(&program(menu)), "s"), FULL);
}

/// Right on a maze of one row, unless `FAULT` holds.
const C_SOLVER: &str = r#"
#include <stdio.h>
#include <string.h>
#include <time.h>
int main(void) {
    int w, h, d; char row[99]; struct timespec now;
    if (scanf("%d %d %d %s", &w, &h, &d, row) != 4 || h * d > 1) return 0;
    clock_gettime(CLOCK_REALTIME, &now);
    int cost = strchr(row, 'E') - strchr(row, 'S');
    printf("Optimal Path Cost: %d\nOptimal Path:", cost + (FAULT));
    while (cost--) printf(" E");
}
"#;

fn corridors() -> Folder {
    let folder = Folder::new();
    for floor in 0..24 {
        folder.write(&format!("cases/{floor}"), format!("{} 1 1\nS{}E\n", floor + 2, "O".repeat(floor)));
    }
    folder
}

#[test]
fn a_verdict_that_changes_from_run_to_run_is_a_question() {
    let folder = corridors();
    folder
        .write("s.c", C_SOLVER.replace("FAULT", "now.tv_nsec / 1000 % 2"))
        .write("steady.c", C_SOLVER.replace("FAULT", "w % 2"));
    let results = folder.run(&format!("{GRADE} s.c steady.c --export-json -")).json();
    assert_eq!([marks(&results, "s"), marks(&results, "steady")], ["30 - 30 - -", "30 7.5 30 - -"]);
    assert!(question(&results).contains("different verdicts"));
}

#[test]
fn a_shortcut_that_changes_a_run_is_dropped() {
    let folder = corridors();
    let solver = |fails_if: &str| {
        format!(
            r#"public class Main {{ public static void main(String[] arguments) {{
                var in = new java.util.Scanner(System.in);
                int w = in.nextInt(), h = in.nextInt(), d = in.nextInt();
                boolean isAlone = System.getProperty("sun.java.command").startsWith("Main");
                if (h * d == 1) System.out.println(new StringBuilder("Optimal Path Cost: ").append({fails_if} ? w : w - 1)
                    .append("\nOptimal Path:").append(" E".repeat(w - 1)));
            }} }}"#
        )
    };
    (3..24).for_each(|floor| std::fs::remove_file(folder.path(&format!("cases/{floor}"))).unwrap());
    folder.write("alone/Main.java", solver("isAlone")).write("shared/Main.java", solver("!isAlone"));
    let results = folder.run(&format!("{GRADE} alone shared --export-json -")).json();
    assert_eq!([marks(&results, "alone"), marks(&results, "shared")], ["30 0 30 - -", FULL]);
}

#[test]
fn a_program_that_never_answers_is_not_waited_for_on_every_maze() {
    let folder = Folder::new();
    folder.write("s.c", "int main(void) { for (;;); }");
    let results = folder.run("grade --kind layered s.c --timeout 0.1 --export-json -").json();
    let runs = submission(&results, "s")["cases"].as_array().unwrap();
    assert!(
        runs.iter()
            .all(|run| run["verdict"] == "timeout" && run["note"].as_str().unwrap().contains("not run on this maze"))
    );
    assert_eq!(marks(&results, "s"), PENDING);
}

//! What built on a student's computer builds here, and a tool that does not work is our trouble.

use serde_json::Value;

use crate::support::{Folder, MAZE};

/// A name, its files, and a part of each repair that it needs. `ANSWER` in a file stands for the right one, in quotes.
type Program = (&'static str, &'static [(&'static str, &'static str)], &'static [&'static str]);

fn class_of(programs: &[Program]) -> Folder {
    let folder = Folder::new();
    folder.write("cases/maze", MAZE);
    for (name, files, _) in programs {
        for (file, text) in *files {
            folder.write(&format!("class/{name}/{file}"), text.replace("ANSWER", "\"Cost: 2, path: E E\""));
        }
    }
    folder
}

fn graded(folder: &Folder, flags: &str) -> Vec<Value> {
    let run = folder.shell(&format!("$0 grade --cases cases class/* --menu '{{maze}} 7' --export-json - {flags}"));
    run.json()["submissions"].as_array().unwrap().clone()
}

#[track_caller]
fn are_right_once_repaired(programs: &[Program]) {
    let folder = class_of(programs);
    let before = folder.files("class").into_iter().map(|file| (folder.read(&format!("class/{file}")), file));
    let before: Vec<_> = before.collect();
    let submissions = graded(&folder, "");
    for (name, _, wanted) in programs {
        let submission = submissions.iter().find(|submission| submission["name"] == *name).unwrap();
        assert_eq!(submission["cases"][0]["verdict"], "correct", "{submission:#}");
        let repairs = submission["repairs"].as_array().cloned().unwrap_or_default();
        let is_listed = |part: &&str| repairs.iter().any(|repair| repair.as_str().unwrap().contains(part));
        assert!(repairs.len() == wanted.len() && wanted.iter().all(is_listed), "{name}: {repairs:?}");
    }
    assert!(before.iter().all(|(text, file)| *text == folder.read(&format!("class/{file}"))));
}

#[cfg(not(windows))]
const VISUAL_STUDIO: Program = (
    "visual-studio",
    &[(
        "Maze.cpp",
        "#include \"stdafx.h\"\n#include <conio.h>\n#include <Windows.h>\nvoid _tmain() {\n  int w, h, d; char row[9];\n  \
         _getch(); scanf_s(\"%d %d %d\", &w, &h, &d); scanf_s(\"%s\", row, 9); Sleep(60000); system(\"pause\");\n  \
         SetConsoleTextAttribute(GetStdHandle(STD_OUTPUT_HANDLE), FOREGROUND_RED);\n  \
         if (w != 3 || getch() != '7') return;\n  puts(ANSWER);\n}\n",
    )],
    &["stdafx.h", "conio.h", "windows.h", "scanf_s", "`void _tmain`"],
);

#[test]
#[cfg(not(windows))]
fn windows_headers_and_calls_are_supplied() {
    are_right_once_repaired(&[
        VISUAL_STUDIO,
        (
            "dev-c",
            &[(
                "a.c",
                "#include <stdio.h>\n#include <windows.h>\n#include <conio.h>\nint main() { char a[9], b[9]; int n;\n\
                 sscanf_s(\"ab 12\", \"%s %d\", a, 9, &n); strcpy_s(b, 9, a); COORD c = {0, 0}; clrscr(); Sleep(1);\n\
                 if (!strcmp(strrev(b), \"ba\") && !strcmp(itoa(n, a, 10), \"12\")) puts(ANSWER); getch(); }",
            )],
            &["windows.h", "conio.h", "sscanf_s", "strcpy_s", "clrscr", "strrev", "itoa"],
        ),
        (
            "clears-screen",
            &[(
                "A.java",
                "class A { public static void main(String[] a) throws Exception {\n\
                 new ProcessBuilder(\"cmd\", \"/c\", \"cls\").inheritIO().start().waitFor(); System.out.println(ANSWER); } }",
            )],
            &["\"cmd\" does nothing"],
        ),
        (
            "waits-for-key",
            &[(
                "a.py",
                "import msvcrt, subprocess\nmsvcrt.getch()\nrows = [input() for _ in range(4)]\n\
                 if subprocess and rows[0] == '3' and msvcrt.getch() == b'7': print(ANSWER)",
            )],
            &["msvcrt"],
        ),
    ]);
}

#[test]
#[cfg(target_os = "linux")]
fn windows_file_names_are_understood() {
    are_right_once_repaired(&[
        (
            "letter-case",
            &[
                (
                    "src/main.c",
                    "#include <Stdio.H>\n#include \"..\\Inc\\Cell.H\"\n#include <say.h>\nint main() { say(TEXT); }",
                ),
                ("inc/cell.h", "#define TEXT ANSWER"),
                ("inc/say.h", "#define say puts"),
            ],
            &["<stdio.h>", "inc/cell.h", "inc/say.h"],
        ),
        ("own-disk", &[("a.py", "if 'SOE' in open(r'C:\\Users\\me\\maze.txt').read(): print(ANSWER)")], &["maze.txt"]),
        ("no-ending", &[("a.py", "if 'SOE' in open('D:/My Work/maze 1').read(): print(ANSWER)")], &["maze 1"]),
        ("folder", &[("a.py", "if 'SOE' in open('C:\\\\me\\\\' + 'm.txt').read(): print(ANSWER)")], &["own folder"]),
        ("backslash", &[("a.py", "if 'SOE' in open('data\\\\Maze.TXT').read(): print(ANSWER)")], &[]),
    ]);
}

#[test]
fn what_another_compiler_allows_is_allowed() {
    are_right_once_repaired(&[
        (
            "no-includes",
            &[(
                "a.cpp",
                "#include <cstdio>\nstruct stack {};\n\
                 void main() { std::string s = ANSWER; if (strlen(s.c_str()) < INT_MAX) puts(s.c_str()); }",
            )],
            &["<cstring> for strlen", "<climits> for INT_MAX", "<string> for string", "`void main`"],
        ),
        (
            "qualified",
            &[("a.cpp", "#include <cstdio>\nstruct A { void A::f() { puts(ANSWER); } };\nint main() { A().f(); }")],
            &["leniency"],
        ),
        (
            "newer",
            &[("a.cpp", "#include <cstdio>\nconsteval int f() { return 1; }\nint main() { if (f()) puts(ANSWER); }")],
            &["C++20"],
        ),
        (
            "newest",
            &[(
                "a.cpp",
                "#include <cstdio>\n#include <string>\nint main() { if (std::string(\"ab\").contains('a')) puts(ANSWER); }",
            )],
            &["C++23"],
        ),
        (
            "older",
            &[("a.cpp", "#include <cstdio>\nvoid f() throw(int) { puts(ANSWER); }\nint main() { f(); }")],
            &["C++14"],
        ),
        (
            "shared-global",
            &[
                ("a.c", "#include <stdio.h>\nint n; void f(void);\nint main(void) { f(); if (n) puts(ANSWER); }"),
                ("b.c", "int n; void f(void) { n = 1; }"),
            ],
            &["older compilers"],
        ),
        (
            "void-main",
            &[("a.c", "#include <stdio.h>\nvoid main() { Sleep(1); puts(ANSWER); }\x1a")],
            &["`void main`", "windows.h"],
        ),
        (
            "message",
            &[(
                "a.cpp",
                "#include <cstdio>\n#include <exception>\nint main() { try { throw std::exception(ANSWER); } catch (std::exception &e) { puts(e.what()); } }",
            )],
            &["to mean `runtime_error`", "<stdexcept>"],
        ),
        (
            "with-c",
            &[
                ("a.cpp", "extern \"C\" void f(void);\nint main() { f(); }"),
                ("f.c", "#include <stdio.h>\nvoid f(void) { puts(ANSWER); }"),
            ],
            &["C files as C"],
        ),
        (
            "really-cpp",
            &[("a.c", "#include <stdio.h>\nvoid f(int &n) { n = 1; }\nint main() { int n; f(n); puts(ANSWER); }")],
            &["built as C++"],
        ),
    ]);
}

#[cfg(not(windows))]
const UNUSED_IMPORT: Program = (
    "editor",
    &[("a.py", "from asyncio.windows_events import NULL\nimport sys, not_installed\nprint(ANSWER, file=sys.stdout)")],
    &["NULL", "not_installed"],
);

#[test]
#[cfg(not(windows))]
fn what_an_ide_adds_is_left_out_or_supplied() {
    are_right_once_repaired(&[
        UNUSED_IMPORT,
        (
            "java",
            &[
                (
                    "A.java",
                    "import javafx.util.Pair; import java.util.*;\nimport javafx.scene.*;\nimport org.jetbrains.annotations.NotNull;\n\
                     class A { public static void main(@NotNull String[] a) { System.out.println(B.f(new ArrayList<>())); } }",
                ),
                (
                    "B.java",
                    "import javafx.util.*;\nimport static jdk.gone.Global.print;\nclass B { static String f(Object o) { return new Pair<>(1, ANSWER).getValue(); } }",
                ),
            ],
            &["import of javafx.util.Pair", "javafx.scene", "NotNull", "Global.print", "supplied javafx.util.Pair"],
        ),
        (
            "package",
            &[("src/app/go.py", "from .words import TEXT\nprint(TEXT)"), ("src/app/words.py", "TEXT = ANSWER")],
            &[],
        ),
    ]);
}

#[test]
#[cfg(not(windows))]
fn code_that_counts_on_a_console_gets_one() {
    are_right_once_repaired(&[
        (
            "console",
            &[(
                "A.java",
                "import java.io.Console;\nclass A { public static void main(String[] a) {\n\
                 Console c = System.console(); java.io.Console same = c; if (c == null) return;\n\
                 if (same.readLine(\"%s? \", \"Size\").concat(c.readLine() + c.readLine()).equals(\"311\") && new java.util.Scanner(System.in).next().equals(\"SOE\"))\n\
                 c.printf(ANSWER); } }",
            )],
            &["System.console()"],
        ),
        (
            "can-do-without",
            &[(
                "A.java",
                "class A { public static void main(String[] a) { if (System.console() == null) System.out.println(ANSWER); } }",
            )],
            &[],
        ),
        (
            "flush",
            &[(
                "a.c",
                "#include <stdio.h>\nint main() { int n; char row[9]; fflush(stdin);\n\
                 for (int i = 0; i < 3; i++) { scanf(\"%d\", &n); fflush(stdin); }\n\
                 fgets(row, 9, stdin); rewind(stdin); if (n == 1 && *row == 'S' && getchar() == '7') puts(ANSWER); }",
            )],
            &["as on Windows"],
        ),
        (
            "flush-and-skip",
            &[(
                "a.c",
                "#include <stdio.h>\nint main() { scanf(\"%*d %*d %*d\"); fflush(stdin);\n getchar(); if (getchar() == 'S') puts(ANSWER); }",
            )],
            &[],
        ),
    ]);
}

/// Each ends with the answer only if it has read the maze.
const JAVA_25: [Program; 3] = [
    (
        "compact",
        &[(
            "Maze.java",
            "// A maze\nimport static java.lang.IO.*;\nfinal List<String> lines = new ArrayList<>();\npublic record Cell(int at) {}\n\
             void main() { lines.add(IO.readln(\"Size? \")); readln(); readln(); if (readln().equals(\"SOE\")) IO.println(ANSWER); }",
        )],
        &[],
    ),
    (
        "instance",
        &[(
            "A.java",
            "import module java.base;\nclass A { Scanner in = new Scanner(System.in);\n\
             void main(String[] a) { if (in.nextInt() == 3) java.lang.IO.println(ANSWER); } }",
        )],
        &[],
    ),
    ("static", &[("A.java", "class A { static void main() { System.out.println(ANSWER); } }")], &[]),
];

#[test]
fn java_25s_short_forms_run_on_any_jdk() {
    for submission in graded(&class_of(&JAVA_25), "") {
        assert_eq!(submission["cases"][0]["verdict"], "correct", "{submission:#}");
    }
}

#[test]
fn a_notebooks_code_cells_are_run() {
    let folder = class_of(&[("broken", &[("a.ipynb", "{\"cells\": [")], &[])]);
    let notebook = serde_json::json!({"cells": [
        {"cell_type": "markdown", "source": ["Not code"]},
        {"cell_type": "code", "source": ["%matplotlib inline\n", "!pip install numpy\n", "cost = 2"]},
        {"cell_type": "code", "source": "%%bash\nls -l /"},
        {"cell_type": "code", "source": "%%time\nprint(f'Cost: {cost}, path: E E')"},
    ]});
    let submissions = graded(folder.write("class/maze.ipynb", notebook.to_string()), "");
    assert!(submissions[0].to_string().contains("the notebook a.ipynb is broken"), "{:#}", submissions[0]);
    assert_eq!(submissions[1]["cases"][0]["verdict"], "correct", "{:#}", submissions[1]);
}

#[test]
#[cfg(unix)]
fn zips_of_any_usual_method_are_opened() {
    let folder = class_of(&[]);
    let pack = "import zipfile as z\nfor method in z.ZIP_BZIP2, z.ZIP_LZMA:\n    \
        with z.ZipFile(f'class/{method}.zip', 'w', method) as file: file.writestr('a.py', 'print(\"Cost: 2, path: E E\")')";
    folder
        .write("pack.py", pack)
        .shell("mkdir class; python3 pack.py; $0 grade --cases cases class/*")
        .passes_the_case(2);
}

#[test]
#[cfg(unix)]
fn an_object_file_that_was_handed_in_is_linked_if_it_is_needed() {
    let folder = class_of(&[("s", &[("a.c", "void say(void);\nint main() { say(); }")], &[])]);
    folder.write("course.c", "#include <stdio.h>\nvoid say(void) { puts(\"Cost: 2, path: E E\"); }");
    folder.shell("cc -fno-pie -c course.c -o class/s/course.o && cc -c class/s/a.c -o class/s/a.o").exits(0);
    let submission = &graded(&folder, "")[0];
    assert_eq!(submission["cases"][0]["verdict"], "correct", "{submission:#}");
    assert_eq!(submission["repairs"][0], "linked with course.o");
}

#[test]
#[cfg(unix)]
fn a_courses_own_files_are_given_to_each_submission_and_travel_in_its_kit() {
    let folder = class_of(&[
        (
            "has-main",
            &[
                ("a.c", "#include \"maze.h\"\nconst char *solve(void) { return ANSWER; }\nint main() { show(); }"),
                ("maze.h", "stale"),
            ],
            &[],
        ),
        ("lacks-main", &[("a.c", "const char *solve(void) { return ANSWER; }"), ("unused.c", "int broken = ;")], &[]),
    ]);
    folder.write("show.c", "#include <stdio.h>\nconst char *solve(void);\nvoid show(void) { puts(solve()); }");
    folder.write("start.c", "void show(void);\nint main(void) { show(); }").write("given/maze.h", "void show(void);");
    folder.shell("cc -c show.c start.c && mv show.o given && ar rcs given/start.a start.o").exits(0);
    folder.write("mazegrade.toml", "[grade]\nprovided = ['given/maze.h', 'given/show.o', 'given/start.a']");
    folder.shell("$0 bundle student kit.zip --cases cases && python3 -m zipfile -e kit.zip kit").exits(0);
    folder.shell("$0 grade --cases cases class/*").exits(0);
    folder.shell("rm -r given; $0 grade --config kit/mazegrade.toml class/*").exits(0);
    folder.shell("$0 grade --cases cases class/*").exits(2).complains("given/maze.h, which is `provided`");
}

#[test]
fn code_that_builds_is_left_as_it_is() {
    are_right_once_repaired(&[
        (
            "portable",
            &[("a.c", "#ifdef NOT_HERE\n#include <conio.h>\n#endif\n#include <stdio.h>\nint main() { puts(ANSWER); }")],
            &[],
        ),
        ("careful", &[("a.py", "import os\ntry: import not_installed\nexcept ImportError: print(ANSWER)")], &[]),
        (
            "named-like-leftovers",
            &[
                ("main.cpp", "void make(), link(), push();\nint main() { make(); link(); push(); }"),
                ("GraphGenerator.cpp", "#include <cstdio>\nvoid make() { puts(ANSWER); }"),
                ("list/node.cpp", "void link() {}"),
                ("stack/node.cpp", "void push() {}"),
            ],
            &[],
        ),
    ]);
}

#[test]
fn text_in_an_old_code_page_keeps_its_meaning() {
    let folder = class_of(&[]);
    let body = b"char c = '\xdb'; switch (c) { case '\xb0': break; case '\xdb': ";
    let c = [&b"#include <stdio.h>\nint main() { "[..], body, b"puts(\"Cost: 2, path: E E\"); } }"];
    let java = [
        &b"class A { public static void main(String[] a) { "[..],
        body,
        b"System.out.println(\"Cost: 2, path: E E\"); } } }",
    ];
    folder.write("class/a.c", c.concat()).write("class/b.java", java.concat());
    folder.shell("$0 grade --cases cases class/*").exits(0);
}

#[test]
#[cfg(not(windows))]
fn a_strict_build_supplies_nothing() {
    let submissions = graded(&class_of(&[UNUSED_IMPORT, VISUAL_STUDIO]), "--strict-build");
    assert!(submissions.iter().all(|it| it["cases"][0]["verdict"] != "correct" && it["repairs"].is_null()));
    assert_eq!(submissions[1]["cases"][0]["verdict"], "build-failed");
}

#[test]
#[cfg(not(windows))]
fn a_mistake_of_the_students_own_is_what_the_log_shows() {
    let folder = class_of(&[("typo", &[("a.c", "#include <conio.h>\nint main() {\n  oops\n}")], &[])]);
    let submission = &graded(&folder, "")[0];
    assert_eq!(submission["cases"][0]["verdict"], "build-failed");
    assert!(submission["build_log"].as_str().unwrap().contains("a.c:3:3: error"), "{submission:#}");
}

/// Grades with only these scripts on the PATH.
#[cfg(unix)]
fn with_tools(tools: &[(&str, &str)], file: &'static [(&str, &str)]) -> crate::support::Run {
    let folder = class_of(&[("s", file, &[])]);
    for (name, script) in tools {
        folder.write(&format!("bin/{name}"), format!("#!/bin/sh\n{script}\n"));
    }
    folder.shell("chmod +x bin/*; PATH=$PWD/bin $0 grade --cases cases class/s")
}

#[test]
#[cfg(unix)]
fn a_tool_that_does_not_work_is_our_trouble() {
    let stub = "echo 'Unable to locate a Java Runtime.' >&2; exit 1";
    with_tools(&[("javac", stub), ("java", stub)], &[("A.java", "class A { public static void main(String[] a) {} }")])
        .exits(2)
        .complains("`javac` is needed and does not work (Unable to locate a Java Runtime.); install it, for example");
    let half_installed = "[ \"$1\" = --version ] && exit; echo 'cannot execute cc1plus' >&2; exit 1";
    with_tools(&[("g++", half_installed)], &[("a.cpp", "int main() {}")])
        .exits(2)
        .complains("`g++` is needed and does not work (cannot execute cc1plus)");
}

#[test]
#[cfg(unix)]
fn code_for_a_version_that_is_not_here_is_named_as_that() {
    let python = Folder::new().shell("python3 -c 'import sys; print(sys.executable)'").exits(0).stdout;
    let tools = [("python3", &*format!("{} \"$@\"", python.trim()))];
    with_tools(&tools, &[("a.py", "x = 1\nprint ANSWER")]).prints("a.py:2: error: print with no brackets is Python 2");
    with_tools(&tools, &[("a.py", "raw_input()\nprint(ANSWER)")]).prints("raw_input is Python 2");
    with_tools(&tools, &[("a.py", "raw_input = input\nraw_input()\nprint (ANSWER)")]).exits(0);
    let old = "case \"$*\" in *a.cpp*) echo 'a.cpp:1:10: fatal error: print: No such file or directory'; exit 1; esac";
    with_tools(&[("g++", old)], &[("a.cpp", "#include <print>\nint main() {}")]).prints("put a newer g++");
}

#[test]
#[cfg(unix)]
fn a_stub_does_not_hide_a_tool_that_works() {
    let python = Folder::new().shell("python3 -c 'import sys; print(sys.executable)'").exits(0).stdout;
    let tools = [("python3", "echo 'Python was not found'; exit 49"), ("python", &format!("{} \"$@\"", python.trim()))];
    with_tools(&tools, &[("a.py", "print(ANSWER)")]).exits(0);
}

/// Grades eight programs that have a `stack` and a `list` of their own, with this before each call of `g++`.
#[cfg(unix)]
fn graded_by_way_of(wrapper: &str, flags: &str) -> Vec<Value> {
    let folder = class_of(&[]);
    let code = "#include <iostream>\nusing namespace std;\nstruct stack {} s; struct list {} l;\nint main() {\n\
                cout << \"Cost: 2, path: E E\";\n#ifdef PRECOMPILED\nreturn 3;\n#endif\n}";
    for number in 0..8 {
        folder.write(&format!("class/{number}.cpp"), format!("{code} // {number}"));
    }
    let real = folder.shell("command -v g++").exits(0).stdout;
    folder.write("bin/g++", format!("#!/bin/sh\n{wrapper}\nexec {} \"$@\"\n", real.trim()));
    let command =
        format!("chmod +x bin/*; PATH=$PWD/bin:$PATH $0 grade -j1 --cases cases class/* --export-json - {flags}");
    folder.shell(&command).exits(0).json()["submissions"].as_array().unwrap().clone()
}

#[test]
#[cfg(unix)]
fn a_class_shares_precompiled_headers() {
    let wrapper = "case \"$*\" in *-include*) set -- -DPRECOMPILED \"$@\"; esac";
    let count = |flags| graded_by_way_of(wrapper, flags).iter().filter(|it| it.to_string().contains("code 3")).count();
    assert_eq!([count(""), count("--plain")], [7, 0]);
}

#[test]
#[cfg(unix)]
fn the_plain_build_decides_if_the_quick_one_fails() {
    let submissions = graded_by_way_of("case \"$*\" in *-pipe*|*c++-header*) echo refused; exit 1; esac", "");
    assert!(submissions.iter().all(|it| it["build_log"] == "" && it["repairs"].is_null()));
}

#[test]
#[cfg(target_os = "linux")]
fn the_other_mazes_of_a_hard_coded_program_need_no_build_each() {
    let folder = Folder::new();
    let code = std::fs::read_to_string(crate::support::repository("examples/class/flat/hard-coded.cpp")).unwrap();
    let real = folder.write("a.cpp", &code).write("bin/original", code).shell("command -v g++").exits(0).stdout;
    // It builds the original, and the copy with marks, and no other.
    let check = r#"case "$*" in *a.cpp*) cmp -s a.cpp "${0%/*}/original" || grep -qF '\200' a.cpp || exit 1; esac"#;
    folder.write("bin/g++", format!("#!/bin/sh\n{check}\nexec {} \"$@\"\n", real.trim()));
    let grade = "$0 grade --kind flat a.cpp --export-json -";
    let [quick, plain] = [format!("chmod +x bin/g++; PATH=$PWD/bin:$PATH {grade}"), format!("{grade} --plain")]
        .map(|command| folder.shell(&command).exits(0).json()["submissions"][0].clone());
    assert!(quick == plain && quick.to_string().contains("swapped maze 4"), "{quick:#}");
}

use super::{detect, mentioned_files};
use crate::code::Source;

fn sources(files: &[(&str, &str)]) -> Vec<Source> {
    files.iter().map(|(path, text)| Source::named(path, text)).collect()
}

/// The program's files with its entry point first, and then any rivals after `or`.
#[track_caller]
fn finds(files: &[(&str, &str)], wanted: &str) {
    let sources = sources(files);
    let found = detect(&sources, "top", 1 << 30);
    let mut names: Vec<_> = found[0].files.iter().map(|file| file.path.as_str()).collect();
    names[1..].sort();
    names.extend(found[1..].iter().flat_map(|rival| ["or", &rival.files[0].path]));
    assert_eq!(names.join(" "), wanted);
}

fn run_command(files: &[(&str, &str)]) -> String {
    let run = detect(&sources(files), "top", 1 << 30).remove(0).run;
    run.env.iter().map(|(name, value)| format!("{name}={value}")).chain(run.words).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_file_that_is_needed_is_kept_whatever_its_name() {
    for name in ["GraphGenerator.cpp", "test_path.cpp", "setup.cpp", "old/copy.cpp"] {
        let main = "int make(); int main() { return make(); }";
        finds(&[("main.cpp", main), (name, "int make() { return 0; }")], &format!("main.cpp {name}"));
    }
}

#[test]
fn files_of_one_name_are_kept_if_they_differ() {
    let main = ("main.cpp", "#include \"list/node.h\"\n#include \"stack/node.h\"\nint main() {}");
    let headers = [("list/node.h", "namespace list { int f(); }"), ("stack/node.h", "namespace stack { int f(); }")];
    let list = ("list/node.cpp", "namespace list { int f() { return 1; } }");
    let stack = ("stack/node.cpp", "namespace stack { int f() { return 2; } }");
    finds(
        &[main, headers[0], headers[1], list, stack],
        "main.cpp list/node.cpp list/node.h stack/node.cpp stack/node.h",
    );
}

#[test]
fn copies_and_leftovers_are_left_out_whatever_their_names() {
    let main = ("main.c", "void solve(void); extern int size; int main(void) { solve(); return size; }");
    let solve = "void solve(void) {}";
    let others = [("solve2.c", solve), ("solve.c", solve), ("size.c", "int size;"), ("idea.c", "int f(void) { x }")];
    finds(&[&[main], &others[..]].concat(), "main.c size.c solve.c");
}

#[test]
fn an_operator_needs_no_name() {
    let files = [("a.cpp", "int main() {}"), ("b.cpp", "bool operator<(P a, P b) { return 1; }")];
    finds(&files, "a.cpp b.cpp");
}

#[test]
fn an_included_file_is_not_compiled_again() {
    let sources = sources(&[("a.cpp", "#include \"Stack.CPP\"\nint main() { f(); }"), ("stack.cpp", "void f() {}")]);
    let plan = detect(&sources, "top", 1 << 30).remove(0);
    assert!(plan.files.len() == 2 && !plan.build.words.contains(&"stack.cpp".into()));
}

#[test]
fn main_is_found_in_code_and_nowhere_else() {
    let mains = ["main() {}", "auto main() -> int {}", "int\nmain\n(void) {}", "int _tmain(int c, _TCHAR* v[]) {}"];
    let decoys = ["const char *s = \"int main() {\";", "// int main() {}", "struct A { int main() { return 0; } };"];
    for (main, decoy) in mains.iter().flat_map(|main| decoys.map(|decoy| (main, decoy))) {
        let sources = sources(&[("a.cpp", decoy), ("b.cpp", main)]);
        let found = detect(&sources, "top", 1 << 30);
        assert!(found[0].files[0].path == "b.cpp" && found.len() == 1, "{main} beside {decoy}");
    }
    finds(&[("old.c", "main(argc, argv) char **argv; { }")], "old.c");
    finds(&[("broken.c", "int main(void { oops")], "broken.c");
    finds(&[("Broken.java", "class Broken { public static void main(String[] a { oops")], "Broken.java");
}

#[test]
fn a_class_that_tries_itself_out_is_only_a_part() {
    let stack = ("Stack.java", "class Stack { public static void main(String[] a) { /* a long try-out */ } }");
    let solver = ("Go.java", "class Go { public static void main(String[] a) { new Stack(); } }");
    finds(&[stack, solver, ("Spare.java", "class Spare { String s = \"Go\"; }")], "Go.java Stack.java");
    finds(&[stack, ("Go.java", &solver.1.replace("new Stack();", ""))], "Stack.java or Go.java");
}

#[test]
fn java_classes_of_one_name_are_told_apart_by_package() {
    let main = "package app; import list.*; class A { static class B { static void main(String... a) { Node n; } } }";
    let files = [
        ("app/A.java", main),
        ("list/Node.java", "package list; public class Node {}"),
        ("idea/Node.java", "package idea; public class Node { oops }"),
    ];
    finds(&files, "app/A.java list/Node.java");
    assert!(run_command(&files).ends_with(" app.A$B"));
}

#[test]
fn python_imports_are_read_from_code() {
    let solver = ("solver.py", "'''\nimport app\n'''\ndef solve(): pass\nif __name__ == '__main__': solve()");
    let app = ("app.py", "from parts import (\n    grid,\n)\nimport os, solver as s\ns.solve()");
    let others = [("parts/grid.py", ""), ("unused.py", "def f(): pass"), ("test_app.py", "import app\napp.f()")];
    finds(&[&[solver, app], &others[..]].concat(), "app.py parts/grid.py solver.py");
}

#[test]
fn python_is_started_so_that_its_imports_work() {
    let grid = ("src/app/grid.py", "");
    assert_eq!(run_command(&[("src/app/go.py", "import grid\nf()"), grid]), "src/app/go.py");
    assert_eq!(run_command(&[("src/app/go.py", "import app.grid\nf()"), grid]), "PYTHONPATH=src src/app/go.py");
    assert_eq!(run_command(&[("src/app/go.py", "from . import grid\nf()"), grid]), "PYTHONPATH=src -m app.go");
    assert_eq!(run_command(&[("go.py", "from .grid import f\nf()"), ("grid.py", "")]), "PYTHONPATH=.. -m top.go");
}

#[test]
fn data_files_are_those_named_in_strings() {
    let code =
        "# 'no.txt'\nopen('./a.txt'); open(r'data\\B.TXT'); open('../c.in'); print('see d.txt'); open('../../e.txt')";
    assert_eq!(mentioned_files(&sources(&[("a.py", code)])), ["../c.in", "a.txt", "data\\B.TXT"]);
}

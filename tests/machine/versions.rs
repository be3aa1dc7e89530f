//! Programs for other versions of their languages. `scripts/test` installs the tools for them.

use libtest_mimic::Trial;
use serde_json::Value;

use crate::only_if;
use crate::support::{Folder, Run, repository};

const NEWER: &str = "target/tools/newer/bin";
const OLDER: &str = "target/tools/older/bin";

pub fn tests() -> Vec<Trial> {
    let newer =
        only_if!(repository(NEWER).is_dir(), c23_and_cpp23_are_built, java_25_gets_the_same_results_in_a_shared_jvm);
    newer.into_iter().chain(only_if!(repository(OLDER).is_dir(), python_2_is_run)).collect()
}

/// The one program in this file must be right on corridors of two lengths.
fn graded(tools: &str, (name, code): (&str, &str), flags: &str) -> Value {
    let folder = Folder::new();
    folder.write("cases/3", "3 1 1\nSOE\n").write("cases/4", "4 1 1\nSOOE\n").write(name, code);
    let mut grade =
        folder.command(&format!("grade --cases cases --menu {{maze}} --timeout 30 --export-json - {name} {flags}"));
    let path = format!("{}:{}", repository(tools).display(), crate::support::path().display());
    Run::of(grade.env("PATH", path)).exits(0).json()["submissions"][0].clone()
}

fn c23_and_cpp23_are_built() {
    let c = r#"#include <stdio.h>
int main() { constexpr int first = 1; int width, *new = nullptr; scanf("%d", new = &width);
    printf("Cost: %d\nPath:", width - 1); for (int at = first; at < width; at++) printf(" E"); }"#;
    let cpp = r#"#include <cstdio>
#include <print>
int main() { int width; std::scanf("%d", &width);
    std::println("Cost: {}", width - 1); std::print("Path:"); while (--width) std::print(" E"); }"#;
    assert_eq!(graded(NEWER, ("a.c", c), "")["repairs"][0], "built as C23");
    assert_eq!(graded(NEWER, ("a.cpp", cpp), "")["repairs"][0], "built as C++23");
}

fn java_25_gets_the_same_results_in_a_shared_jvm() {
    let programs = [
        r#"int cost; void main() { cost += IO.readln("Size? ").charAt(0) - '1'; SAY }"#,
        r#"class A { public static void main(String[] a) { int cost = IO.readln().charAt(0) - '1'; SAY } }"#,
    ];
    for code in programs {
        let code = code.replace("SAY", r#"IO.println("Cost: " + cost + "\nPath:" + " E".repeat(cost));"#);
        let [shared, plain] = ["", "--plain"].map(|flag| graded(NEWER, ("A.java", &code), flag));
        assert!(shared == plain && shared["repairs"].is_null(), "{shared:#}\n{plain:#}");
    }
}

fn python_2_is_run() {
    let code = "cost = int(raw_input().split()[0]) * 2 / 2 - 1\nprint 'Cost:', cost\nprint 'Path:' + ' E' * cost";
    assert!(graded(OLDER, ("a.py", code), "")["how"].to_string().contains("run: python2 a.py"));
}

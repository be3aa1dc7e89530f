//! One JVM for a submission's runs gives the results that a JVM for each would.

use serde_json::Value;

use crate::class::{FLAT, LAYERED, grade_examples};
use crate::support::{Folder, Run};

/// Each program is the body of `main`. Its maze is a corridor, so `right(width)` is the answer.
/// It avoids `+` on strings, for which each fresh JVM must first generate code.
const FRAME: &str = r#"import java.io.*; import java.util.*; import java.util.concurrent.*;
public class Main {
    static int runs;
    static String right(int width) { return new StringBuilder("Cost: ").append(width - 1).append("\nPath:").append(" E".repeat(width - 1)).toString(); }
    static void say(int width) { System.out.println(right(width)); }
    static int deep(int n) { return deep(n + 1) + 1; }
    public static void main(String[] args) throws Exception {
        Scanner in = new Scanner(System.in);
        int width = in.nextInt();
        BODY
    }
}"#;

/// A name, a body, and whether it is right on every corridor that has a way out.
const PROGRAMS: [(&str, &str, bool); 12] = [
    ("static-state", "say(width + runs++);", true),
    ("right-only-when-warm", "say(System.setProperty(\"seen\", \"\") == null ? 2 : width);", false),
    ("exit", "try { say(width); System.exit(width - 3); } catch (Throwable t) { say(2); } finally { say(2); }", true),
    ("threads", "new Thread(() -> { try { Thread.sleep(30); } catch (Exception e) {} say(width); }).start();", true),
    ("exit-in-a-pool", "Executors.newFixedThreadPool(2).submit(() -> { say(width); System.exit(0); });", true),
    ("daemon", "Thread t = new Thread(() -> { for (;;) runs++; }); t.setDaemon(true); t.start(); say(width);", true),
    ("two-scanners", "in.nextInt(); in.nextInt(); say(new Scanner(System.in).next().length()); in.close();", true),
    ("endless", "if (width == 4 && in.nextInt() == 1) while (true) runs++; say(width); System.out.close();", false),
    ("flood", "while (width == 4) System.out.println(new String(new char[999])); say(width);", false),
    ("overflow", "say(width == 4 ? deep(0) : width);", false),
    ("own-stream", "new PrintStream(new FileOutputStream(FileDescriptor.out), true).println(right(width));", true),
    ("files", "File.createTempFile(\"maze\", null); say(new File(\"log\").createNewFile() ? width : 2);", true),
];

/// All that was decided about each submission.
fn decisions(run: Run) -> Vec<Value> {
    only_decisions(run.json()["submissions"].as_array().unwrap().clone())
}

fn only_decisions(mut submissions: Vec<Value>) -> Vec<Value> {
    submissions.iter_mut().for_each(|graded| graded["smallest"] = Value::Null);
    let cases = submissions.iter_mut().flat_map(|graded| graded["cases"].as_array_mut().unwrap());
    // A crash is free to print an address.
    cases.filter_map(|case| case.pointer_mut("/evidence/stderr")).for_each(|stderr| *stderr = Value::Null);
    submissions
}

#[test]
fn awkward_programs_get_the_same_results_either_way() {
    let folder = Folder::new();
    for width in 3..6 {
        folder.write(&format!("cases/{width}"), format!("{width} 1 1\nS{}E\n", "O".repeat(width - 2)));
    }
    // They all fail this one, and so are not tried on the many mazes for a program that passes every case.
    folder.write("cases/wall", "3 1 1\nSXE\n");
    for (name, body, _) in PROGRAMS {
        folder.write(&format!("class/{name}/Main.java"), FRAME.replace("BODY", body));
    }
    let grade = "$0 grade --cases cases class/* --menu {maze} --timeout 2 --export-json -";
    let [fast, plain] = ["", "--plain"].map(|flag| decisions(folder.shell(&format!("{grade} {flag}"))));
    for (name, _, is_right) in PROGRAMS {
        let [fast, plain] = [&fast, &plain].map(|all| all.iter().find(|graded| graded["name"] == name).unwrap());
        assert_eq!(fast, plain, "{name}");
        let cases = fast["cases"].as_array().unwrap();
        assert_eq!(cases[..3].iter().all(|case| case["verdict"] == "correct"), is_right, "{name}: {fast}");
    }
}

#[test]
fn the_example_class_gets_the_same_results_either_way() {
    for (kind, fast) in [("flat", &FLAT), ("layered", &LAYERED)] {
        let [fast, plain] = [fast.to_vec(), grade_examples(kind, "--plain")].map(only_decisions);
        assert!(fast.len() >= 16 && fast.len() == plain.len());
        fast.iter().zip(plain).for_each(|(fast, plain)| assert_eq!(*fast, plain));
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_jvm_serves_all_of_one_submission() {
    let folder = Folder::new();
    // It ends with its process's number, which the results note. The path is in two parts, or it would not be shared.
    let body = "say(width);\n\
        System.err.println(\"process \" + new File(\"/\", \"proc/self\").getCanonicalFile().getName()); System.exit(1);";
    folder.write("cases/3", "3 1 1\nSOE\n").write("cases/4", "4 1 1\nSOOE\n");
    folder.write("a/Main.java", FRAME.replace("BODY", body)).write("b/Main.java", FRAME.replace("BODY", body));
    let processes = |flags: &str| {
        let run =
            folder.run(&format!("grade --cases cases --menu {{maze}} --timeout 60 --no-cache --export-json - {flags}"));
        let submissions = decisions(run.exits(0));
        let cases = submissions.iter().flat_map(|graded| graded["cases"].as_array().unwrap());
        cases.map(|case| case["note"].to_string()).collect::<std::collections::BTreeSet<_>>().len()
    };
    assert_eq!([processes("a b"), processes("a --plain")], [2, 2]);
}

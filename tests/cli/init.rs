//! Starting out: `init`, `--help` and completions.

use crate::support::Folder;

#[test]
fn a_new_folder_passes_its_check() {
    let folder = Folder::new();
    folder.run("init 'my demo'").exits(0).prints("cd 'my demo' && mazegrade check");
    folder.shell(r#"cd 'my demo' && "$0" check --deny-orphans"#).exits(0).prints("8 cases: 8 passed");
}

#[test]
fn every_run_of_grade_names_its_cases() {
    let folder = Folder::new();
    let grade = "grade --kind layered s1.py";
    folder
        .write("s1.py", "print('No path')")
        .run(&format!("{grade} --dry-run"))
        .prints("Cases: 35 built-in layered mazes\n");
    folder.run("init").exits(0);
    folder.run(grade).prints("Cases: 4 layered mazes in cases\n");
    folder.run(&format!("{grade} --export-json -")).complains("Cases: 4 layered mazes in cases\n").json();
    let run = folder.write("mazegrade.toml", "layered.costs.up = 2").run(&format!("{grade} --dry-run"));
    run.prints("built-in layered mazes; to use your own, add --cases cases\nAltered handout: up costs 2\n");
}

#[cfg(target_os = "linux")]
#[test]
fn names_that_differ_only_in_letter_case_get_a_warning() {
    let folder = Folder::with_cases(&["Big/été", "big/Été", "big/other"]);
    folder.write("s1.py", "");
    for (command, code) in [("check", 0), ("update", 0), ("audit", 1), ("grade --cases cases --dry-run s1.py", 0)] {
        let run = folder.run(command).exits(code).complains("Big/été and big/Été differ only in letter case");
        assert_eq!(run.stderr.matches("letter case").count(), 1);
    }
}

#[test]
fn nothing_is_overwritten() {
    let folder = Folder::new();
    folder.write("mazegrade.toml", "# mine\n").write("cases/flat/loop.txt", "1 2\nst\n");
    folder.write("expected/layered/ties.txt.golden", "mine\n");
    folder.run("init").exits(0).prints("kept mazegrade.toml");
    assert_eq!(folder.read("mazegrade.toml"), "# mine\n");
    assert_eq!(folder.read("cases/flat/loop.txt"), "1 2\nst\n");
    assert_eq!(folder.read("expected/layered/ties.txt.golden"), "mine\n");
    assert!(!folder.files("expected").contains(&"flat/loop.txt.golden".into()), "their case got our golden file");
    folder.run("init").exits(0).prints("Wrote 0 files");
}

#[test]
fn a_file_in_the_way_is_an_error() {
    Folder::new().write("demo", "").run("init demo").exits(2).complains("cannot write demo/mazegrade.toml");
}

#[test]
fn every_command_has_help_with_an_example() {
    let folder = Folder::new();
    let help = folder.run("--help").exits(0).prints("Exit codes").stdout;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1).take_while(|line| !line.is_empty());
    let commands: Vec<_> = listed.filter_map(|line| line.strip_prefix("  ")?.split(' ').next()).collect();
    assert!(commands.contains(&"check"));
    for command in commands.into_iter().filter(|command| !["", "help"].contains(command)) {
        folder.run(&format!("{command} --help")).exits(0).prints("Example").prints(&format!("  mazegrade {command}"));
    }
}

#[test]
fn completions_know_the_flags() {
    let folder = Folder::new();
    for shell in ["bash", "zsh", "fish", "powershell", "elvish"] {
        folder.run(&format!("completions {shell}")).exits(0).prints("deny-orphans");
    }
    folder.run("completions cmd").exits(2).complains("bash");
}

#[test]
fn a_folder_for_one_handout_has_nothing_of_the_other() {
    for (kind, other) in [("flat", "layered"), ("layered", "flat")] {
        let folder = Folder::new();
        folder.write("s1.py", "").run(&format!("init --kind {kind}")).exits(0);
        folder.run("check --deny-orphans").exits(0).prints("4 cases: 4 passed");
        folder.run("grade s1.py --dry-run").exits(0).prints(&format!("4 {kind} mazes in cases"));
        let settings = folder.read("mazegrade.toml");
        assert!(settings.contains(&format!("# [{kind}]")) && !settings.contains(other), "{settings}");
    }
}

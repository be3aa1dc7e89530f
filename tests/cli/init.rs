//! Starting out: `init`, `--help` and completions.

use crate::support::Folder;

#[test]
fn a_new_folder_passes_its_check() {
    let folder = Folder::new();
    folder.run("init 'my demo'").exits(0).prints("cd 'my demo' && mazegrade check");
    folder.shell(r#"cd 'my demo' && "$0" check --deny-orphans"#).exits(0).prints("8 cases: 8 passed");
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

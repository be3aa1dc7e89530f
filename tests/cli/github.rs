//! What `check` tells GitHub Actions.

use crate::support::{Folder, MAZE, Run};

fn in_actions(folder: &Folder, arguments: &str) -> Run {
    Run::of(folder.command(arguments).env("GITHUB_ACTIONS", "true").env("GITHUB_STEP_SUMMARY", "summary.md"))
}

/// The lines that a runner could take as commands: those outside a `stop-commands` fence.
fn commands(log: &str) -> Vec<&str> {
    let mut lines = log.split(['\n', '\r']);
    let mut commands = Vec::new();
    while let Some(line) = lines.next() {
        if let Some(token) = line.strip_prefix("::stop-commands::") {
            assert!(lines.any(|line| line == format!("::{token}::")), "a fence is left open");
        } else if line.contains("::") || line.contains("##[") {
            commands.push(line);
        }
    }
    commands
}

#[test]
fn annotations_point_at_the_files_at_fault() {
    let folder = Folder::with_every_status();
    let run = in_actions(&folder, "check").exits(1).prints("%0A-W W%0A+E E");
    let places: Vec<_> = commands(&run.stdout).iter().map(|line| line.split(",title=").next().unwrap()).collect();
    let expected = [
        "::error file=expected/failed.golden,line=4",
        "::error file=cases/invalid,line=2,col=2",
        "::error file=cases/missing,line=1",
        "::warning file=expected/orphan.golden,line=1",
    ];
    assert_eq!(places, expected);
    folder.run("check").omits("::");
}

#[test]
fn annotations_start_from_the_workspace() {
    let folder = Folder::new();
    folder.write("lab/cases/a", MAZE);
    let run = folder.shell(r#"export GITHUB_ACTIONS=true GITHUB_WORKSPACE="$PWD"; cd lab; "$0" check"#);
    run.exits(1).prints("::error file=lab/cases/a,");
}

#[cfg(unix)]
#[test]
fn text_from_files_cannot_act_as_a_command() {
    let name = "50%,a\n::notice::name";
    let folder = Folder::with_cases(&[name]);
    folder.write(&format!("expected/{name}.golden"), "::notice::golden\r::notice::cr\n##[group]old\n```\n# loud\n");
    let run = in_actions(&folder, "check").exits(1);
    let found = commands(&run.stdout);
    assert_eq!(found.len(), 1, "{found:?}");
    assert!(found[0].starts_with("::error file=expected/50%25%2Ca%0A%3A%3Anotice%3A%3Aname.golden,line=1,"));
    assert!(folder.read("summary.md").contains("````diff\n"), "the fence must be longer than the file's");
    assert_eq!(commands(&in_actions(&folder, "update --dry-run").exits(1).stdout), [""; 0]);
    let invalid = in_actions(folder.write("bad", "3 1 1\n::notice::maze\n"), "solve bad").exits(1);
    assert_eq!(commands(&invalid.complains("::notice::maze").stderr), [""; 0]);
}

#[test]
fn the_summary_is_appended_and_output_stays_within_githubs_limits() {
    let folder = Folder::new();
    for number in 0..300 {
        folder.write(&format!("cases/{number}"), MAZE);
        folder.write(&format!("expected/{number}.golden"), format!("{}\n", "x".repeat(100)).repeat(60));
    }
    let run = in_actions(folder.write("summary.md", "earlier\n"), "check").exits(1);
    let found = commands(&run.stdout);
    assert!(found.len() == 10 && found.iter().all(|line| line.len() < 4096));
    let summary = folder.read("summary.md");
    assert!(summary.starts_with("earlier\n### mazegrade check: 300 cases: 0 passed, 300 failed\n"));
    assert!(summary.len() < 1 << 20 && summary.contains("The rest is left out"));
}

#[test]
fn a_report_on_standard_output_stays_clean() {
    let run = in_actions(&Folder::with_every_status(), "check --export-json -").exits(1).complains("::error file=");
    assert_eq!(run.json()["summary"]["failed"], 1);
}

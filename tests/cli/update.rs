//! `update`, and the guards on `--prune`.

use std::fs::File;
use std::time::SystemTime;

use crate::support::{Folder, GOLDEN, MAZE};

#[test]
fn an_edited_or_missing_golden_file_is_mended() {
    let folder = Folder::with_cases(&["a"]);
    folder.write("expected/a.golden", "edited\n").write("cases/new/b", MAZE).run("check").exits(1);
    folder.run("update").exits(0).prints("updated expected/a.golden").prints("created expected/new/b.golden");
    assert_eq!(folder.files("expected"), ["a.golden", "new/b.golden"]);
    assert_eq!(folder.read("expected/a.golden"), GOLDEN);
    folder.run("check").exits(0);
}

#[test]
fn a_golden_file_that_matches_is_not_rewritten() {
    let folder = Folder::with_cases(&["a"]);
    let windows = GOLDEN.replace('\n', "\r\n");
    folder.write("expected/a.golden", &windows).run("update").exits(0).prints("1 case: 1 up to date\n");
    assert_eq!(folder.read("expected/a.golden"), windows);
}

#[test]
fn an_invalid_case_keeps_its_golden_file() {
    let folder = Folder::with_every_status();
    folder.run("update --prune").exits(1).prints("cases/invalid:2:2");
    assert_eq!(folder.files("expected"), ["failed.golden", "invalid.golden", "missing.golden", "passed.golden"]);
    assert_eq!(folder.read("expected/invalid.golden"), GOLDEN);
}

#[test]
fn a_dry_run_shows_the_changes_and_makes_none() {
    let folder = Folder::with_every_status();
    let before = folder.files(".");
    folder.run("update --dry-run cases/passed").exits(0);
    folder.run("update --dry-run cases/failed").exits(1).prints("would update expected/failed.golden").prints("-W W");
    folder.run("update --dry-run cases/missing").exits(1).prints("would create expected/missing.golden");
    folder.run("update --dry-run --prune --filter passed --filter orphan").exits(1).prints("would remove");
    assert_eq!(folder.files("."), before);
    assert!(folder.read("expected/failed.golden").contains("W W"));
}

#[test]
fn prune_removes_only_selected_orphans() {
    let folder = Folder::with_cases(&["a", "sub/b"]);
    for name in ["old.golden", "sub/old.golden", "notes.txt", ".hidden/x.golden"] {
        folder.write(&format!("expected/{name}"), "");
    }
    folder.run("update").exits(0).prints("expected/old.golden has no case");
    assert_eq!(folder.files("expected").len(), 6);
    folder.run("update --prune cases/sub").exits(0).prints("removed expected/sub/old.golden").prints("removed 1");
    folder.run("update --prune").exits(0).prints("removed expected/old.golden");
    assert_eq!(folder.files("expected"), [".hidden/x.golden", "a.golden", "notes.txt", "sub/b.golden"]);
}

#[test]
fn prune_refuses_folders_that_do_not_belong_together() {
    let folder = Folder::with_cases(&["sub/a"]);
    folder.run("update --prune --cases cases/sub --expected expected").exits(2).complains("refusing to prune");
    assert_eq!(folder.files("expected"), ["sub/a.golden"]);
}

#[test]
fn only_old_drafts_are_swept_away() {
    let folder = Folder::with_cases(&["a"]);
    folder.write("expected/.mazegrade-draft-live", "");
    let old = File::create(folder.path("expected/.mazegrade-draft-old"));
    old.and_then(|file| file.set_modified(SystemTime::UNIX_EPOCH)).unwrap();
    folder.run("update").exits(0);
    assert_eq!(folder.files("expected"), [".mazegrade-draft-live", "a.golden"]);
}

#[cfg(unix)]
#[test]
fn golden_files_get_ordinary_permissions_and_keep_their_own() {
    use std::os::unix::fs::PermissionsExt;
    let folder = Folder::new();
    folder.write("cases/new", MAZE).write("cases/old", MAZE).write("expected/old.golden", "edited");
    folder.shell(r#"umask 022 && chmod 660 expected/old.golden && "$0" update"#).exits(0);
    let mode = |name| std::fs::metadata(folder.path(name)).unwrap().permissions().mode() & 0o777;
    assert_eq!((mode("expected/new.golden"), mode("expected/old.golden")), (0o644, 0o660));
}

#[test]
fn missing_writes_only_the_golden_files_that_do_not_exist() {
    let folder = Folder::with_every_status();
    folder.run("update --missing").exits(0).prints("4 cases: 3 left alone, created 1");
    assert_eq!(folder.read("expected/missing.golden"), GOLDEN);
    assert!(folder.read("expected/failed.golden").contains("W W"));
}

#[test]
fn a_case_that_was_moved_takes_its_golden_file_along() {
    let (folder, windows) = (Folder::with_cases(&["stays"]), GOLDEN.replace('\n', "\r\n"));
    folder.write("cases/new/a", MAZE).write("cases/new/b", MAZE).write("cases/other", "2 1 1\nSE");
    folder
        .write("expected/b.golden", GOLDEN)
        .write("expected/z.golden", &windows)
        .write("expected/gone.golden", "gone");
    let run = folder.run("check").exits(1).prints("renamed new/a: its golden file is expected/z.golden");
    run.prints("4 cases: 1 passed, 1 missing, 2 renamed, 1 orphaned").omits("z.golden has no case");
    folder.run("update --dry-run").exits(1).prints("would rename 2");
    folder.run("update cases/new").exits(0).prints("renamed expected/b.golden to expected/new/b.golden");
    assert_eq!(folder.files("expected"), ["gone.golden", "new/a.golden", "new/b.golden", "stays.golden"]);
    assert_eq!(folder.read("expected/new/a.golden"), windows);
}

//! A course's own header, end, border and names for moves, wherever a case is read or written.

use crate::support::Folder;

const DUNGEON: &str = "[layered]\nheader = '{depth} {height} {width}'\nblank-after-layer = true\nend = '0 0 0'\n\
                       symbols = { wall = '#', floor = '.' }\n";
const TWO_DUNGEONS: &str = "2 1 3\nS.#\n\n#.E\n\n1 1 3\nS#E\n\n0 0 0\n";

fn with(settings: &str) -> Folder {
    let folder = Folder::new();
    folder.write("mazegrade.toml", settings);
    folder
}

#[test]
fn a_maze_is_the_same_in_every_layout() {
    let (flat, layered) = ("2 3\ns#t\n   \n", "3\n2\n1\nSXE\nOOO\n");
    for (settings, original, written) in [
        ("flat.header = '{cols} {rows}'", flat, "3 2\ns#t\n   \n"),
        ("flat.header = \"{width}\\n{height}\"\nflat.end = 'done'", flat, "3\n2\ns#t\n   \ndone\n"),
        ("flat.header = ''", flat, "s#t\n   \n"),
        ("flat.header = ''", "3 3\n   \n s#\n #t\n", "   \n s#\n #t\n"),
        ("layered.header = '{height},{width}'", layered, "2,3\nSXE\nOOO\n"),
        ("layered.header = \"{depth}\\n{height} {width}\"", layered, "1\n2 3\nSXE\nOOO\n"),
        (
            "layered.header = \"{height}\\n{width}\"\nlayered.symbols = { wall = '1', floor = '0' }",
            "2 3 1\nOX\nOO\nSE\n",
            "3\n2\n01\n00\nSE\n",
        ),
        ("layered.header = ''\nlayered.symbols = { wall = '1', floor = '0' }", "2 2 1\nOX\nSE\n", "01\nSE\n"),
        ("layered.header = ''\nflat.header = ''", layered, "SXE\nOOO\n"),
        (DUNGEON, "3 1 2\nSOX\nXOE\n", "2 1 3\nS.#\n\n#.E\n\n0 0 0\n"),
    ] {
        let (folder, expected) = (with(settings), Folder::new().run_with_input("solve", original).exits(0).stdout);
        folder.write("old/a.txt", original).run("convert old new").exits(0);
        assert_eq!(folder.read("new/a.txt"), written);
        for text in [written.into(), format!("\u{feff}Maze one\r\n{}\r\n", written.replace('\n', "\r\n"))] {
            let run = folder.run_with_input("solve", &text).exits(0);
            assert_eq!((run.stdout.as_str(), run.stderr.as_str()), (expected.as_str(), ""), "{settings}: {text:?}");
        }
    }
}

#[test]
fn several_mazes_are_solved_in_turn() {
    let folder = with(DUNGEON);
    folder.write("cases/a.txt", TWO_DUNGEONS).run("update").exits(0);
    let golden =
        "Finding Solution...\nOptimal Path Cost: 3\nOptimal Path:\nE D E\nFinding Solution...\nExit not reachable.\n";
    assert_eq!(folder.read("expected/a.txt.golden"), golden);
    for text in [TWO_DUNGEONS.trim_end(), &TWO_DUNGEONS.replace("0 0 0\n", ""), &TWO_DUNGEONS.replace("\n\n", "\n")] {
        assert_eq!(folder.run_with_input("solve", text).exits(0).stdout, golden);
    }
    folder
        .write("cases/a.txt", TWO_DUNGEONS.replace("S#E", "S.E"))
        .run("check")
        .exits(1)
        .prints("there was no path, and now there is one");
}

#[test]
fn a_case_that_breaks_the_layout_is_told_why() {
    for (settings, case, error) in [
        (DUNGEON, "1 1 2\nSE\n0 0 0\n1 1 2\nSE\n", "4:1: expected the end of the file after `0 0 0`"),
        (DUNGEON, "1 1 2\nSE\n..\n0 0 0\n", "3:1: expected 1 row (height × depth), found another"),
        (DUNGEON, "1 2 2\nSE\n0 0 0\n", "2:3: expected 2 rows (height × depth), but the file ends after 1"),
        (DUNGEON, "3 1 1\nS.E\n", "the header is depth, height, width, and the rows are 3 wide"),
        (
            "layered.header = '{height} {width}'",
            "2 1 1\nSE\n",
            "`height width` for a layered one, found 3 numbers; `mazegrade convert`",
        ),
        ("flat.header = '{cols} {rows}'", "2 3\ns#t\n# #\n", "the header is `cols rows`, so try `3 2`"),
        ("flat.header = ''", "1 2\nst\n", "1:1: expected no header for a flat maze"),
        ("flat.header = ''", "s#\n\n#t\n", "2:1: with no header, an empty line may or may not be a row of floor"),
        ("flat.walled = true", "3 4\n####\n#st \n####\n", "3:4: expected a wall `#` here"),
        ("flat.walled = true\nflat.header = ''", "####\n#st#\n##\n", "3:3: expected a wall `#` here"),
        ("layered.walled = true", "3 3 2\nXXX\nXSX\nXXX\n\nXXX\nX O E\nXXX\n", "7:5: expected a wall `X` here"),
    ] {
        with(settings).run_with_input("solve", case).exits(1).complains(error);
    }
}

#[test]
fn moves_have_the_courses_names_in_a_dialogue_too() {
    let folder = with("[layered]\nheader = '{height} {width}'\nmoves = { north = 'up', south = 'down', east = '>' }");
    let typed = "2 3\nSXE\nOOO\n3\n5\n";
    let run = folder.run_with_input("solve", typed).exits(0).prints("Enter height: 2\nEnter width: 3\nEnter maze");
    assert_eq!(run.prints("\ndown > > up\n").stdout, folder.run_with_input("menu", typed).exits(0).stdout);
}

#[test]
fn every_maze_that_is_made_suits_the_layout_and_no_mistake_is_out_of_reach() {
    for (kind, terms) in [
        ("flat", "header = ''\nwalled = true"),
        ("layered", "header = '{height} {width}'\nwalled = true"),
        ("layered", "walled = true\nend = '0'"),
    ] {
        let folder = with(&format!("[{kind}]\n{terms}\n"));
        folder.run(&format!("audit --cases cases --kind {kind} --add")).exits(0);
        folder.run(&format!("generate cases --kind {kind} --count 5")).exits(0);
        folder.run("init").exits(0);
        folder.run("update").exits(0);
        folder.run("check").exits(0);
    }
    let folder = with("flat.walled = true");
    folder.run("generate new --kind flat --rows 3 --cols 4 --count 1").exits(0);
    assert_eq!(folder.read("new/flat-3x4-seed1-001-corridors.txt").replace(['s', 't'], "?"), "3 4\n####\n#??#\n####\n");
    folder.run("generate new --kind flat --rows 2").exits(2).complains("inside its border");
}

#[test]
fn convert_adds_a_border_and_loses_nothing() {
    let folder = with("[flat]\nheader = ''\nwalled = true\n");
    folder
        .write("old.toml", "flat.symbols.wall = '*'")
        .write("old/a.txt", "2 2\n**\nst\n")
        .write("old/b.txt", "no maze");
    folder.run("convert old new --from old.toml").exits(1).complains("old/b.txt:1:1").prints("Wrote 1 case");
    assert_eq!(folder.read("new/a.txt"), "####\n#st#\n####\n");
    folder.write("new/a.txt", "mine").run("convert old/a.txt new --from old.toml").exits(1).complains("differs");
    folder.run("convert old old").exits(2).complains("another folder");
    folder.run("convert old new --from absent.toml").exits(2).complains("cannot read absent.toml");
    assert_eq!([folder.read("new/a.txt"), folder.read("old/a.txt")], ["mine", "2 2\n**\nst\n"]);
}

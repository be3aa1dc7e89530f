//! What the pages of `grade` show of real programs' failures.

use std::fs;
use std::sync::LazyLock;

use super::fixtures::Snapshot;
use crate::browser::{Browser, scenes};
use crate::small_class::*;
use crate::support::{Folder, repository};

scenes![
    the_first_mistake_is_at_the_step_that_the_finding_names,
    a_crash_is_not_taken_for_an_answer,
    a_long_or_endless_search_has_no_false_route,
    a_wrong_result_shows_both_symbols_of_the_cell,
    on_a_phone_nothing_is_covered_or_cut_off_without_a_sign,
    altered_costs_are_in_the_legend,
];

const EXPORTS: &str = "--shrink --export-html page.html --export-feedback pages --feedback-format html";

/// The cases are `east`, `layers`, `wall` and `west`.
static LAYERED: LazyLock<Snapshot> = LazyLock::new(|| {
    let folder = class(&[
        ("astray", "if d == 2 and len(moves) > 8: moves[1] = 'W'"),
        ("crash", "if blocked: raise KeyError('no way out')"),
        ("right", RIGHT),
        ("unread", UNREADABLE),
        ("wrong-and-unread", &format!("{WRONG_COST}\n{UNREADABLE_WEST}")),
    ]);
    let open = "OOOOOOOO\n".repeat(7);
    folder.write("cases/layers", format!("8 8 2\nSOOOOOOO\n{open}{open}OOOOOOOE\n"));
    grade(&folder, EXPORTS).exits(1);
    Snapshot::of(&folder)
});

/// Its program marks dead ends as if they were on the path, and never leaves a maze of five columns.
static FLAT: LazyLock<Snapshot> = LazyLock::new(|| {
    let mut source = fs::read_to_string(repository("examples/class/flat/missed-path.py")).unwrap();
    let changes = [
        ("[0]) - 1)", "[0]))"),
        (r#""." if node.children else "x""#, "'.'"),
        ("if node.parent:\n        maze", "if node.parent and len(maze[0]) != 5:\n        maze"),
    ];
    for (from, to) in changes {
        assert!(source.contains(from), "{from}");
        source = source.replace(from, to);
    }
    let folder = Folder::new();
    folder
        .write("class/dots.py", source)
        .write("cases/a-short", "1 4\nt s \n")
        .write("cases/c-endless", "1 5\ns  #t\n");
    folder.write("cases/b-long", format!("1 2000\nt{}s \n", " ".repeat(1997)));
    grade(&folder, "--export-html page.html").exits(1);
    Snapshot::of(&folder)
});

fn legend(page: &mut Browser, within: &str) -> Vec<String> {
    page.texts(&format!("{within} figure .legend span"))
}

fn the_first_mistake_is_at_the_step_that_the_finding_names(page: &mut Browser) {
    page.open(&LAYERED.copy(), "page.html#s0-1");
    assert!(page.text("#s0-1 .words").contains(" step 2 goes west"));
    assert_eq!(page.text("#s0-1 output"), "Move 2 of 15: first mistake");
    assert_eq!(page.texts("#s0-1 .legend mark"), ["S", "W"]);
    assert_eq!(page.text("h1"), "5 submissions: 1 correct on every case, 2 not, 2 to review");
}

fn a_crash_is_not_taken_for_an_answer(page: &mut Browser) {
    page.open(&LAYERED.copy(), "page.html#s1-2");
    for place in ["#s1-2", "#s1 > .exhibit"] {
        assert_eq!(legend(page, place), ["Expected: no route", "Actual (the program): no answer, since it crashes"]);
        assert!(page.texts(&format!("{place} .words [open] pre")).concat().contains("Traceback"), "{place}");
    }
}

fn a_long_or_endless_search_has_no_false_route(page: &mut Browser) {
    let folder = FLAT.copy();
    page.open(&folder, "page.html#s0-1");
    assert_eq!(legend(page, "#s0-1")[..2], ["Expected: 1998 moves", "Actual (the program): 1998 moves"]);
    page.open(&folder, "page.html#s0-2");
    assert!(legend(page, "#s0-2")[1].starts_with("Actual (the program): cut off"));
    assert!(page.text("#s0-2 .stepper .absent").contains("only its first steps"));
}

fn a_wrong_result_shows_both_symbols_of_the_cell(page: &mut Browser) {
    page.open(&FLAT.copy(), "page.html#s0-0");
    assert_eq!(page.texts("#s0-0 .board .glyph"), ["x", "."]);
    assert!(
        legend(page, "#s0-0").ends_with(&["Should be printed at (0,3): x".into(), "Is printed at (0,3): .".into()])
    );
}

fn on_a_phone_nothing_is_covered_or_cut_off_without_a_sign(page: &mut Browser) {
    let folder = LAYERED.copy();
    let sign =
        |page: &mut Browser, frame: &str| page.value(&format!("getComputedStyle($({frame:?}), '::after').content"));
    page.engine.resize(320, 600);
    page.open(&folder, "pages/astray.html");
    page.value("$$('details').forEach(details => details.matches('.case') && (details.open = true))");
    page.settle();
    page.click("#s0-1 .stepper > summary");
    page.value("$('#s0-1 .searches').scrollIntoView()");
    page.settle();
    assert!(page.sees("#s0-1 .controls button") && page.sees("#s0 > summary b"));
    assert!(page.value("$('#s0-1 .state .more').dataset.more").to_string().contains('↓'));
    assert!(sign(page, "#s0-1 .state .more").to_string().contains("scroll for more"));

    page.show(&folder);
    assert_eq!(page.value("$('.more').dataset.more"), "→");
    page.value("($('.scroll').scrollIntoView(), $('.scroll').scrollLeft = 999)");
    page.settle();
    assert!(page.sees("thead th") && page.sees("[scope=row] a"));
    assert_eq!(page.value("$('.more').dataset.more"), "←");
}

fn altered_costs_are_in_the_legend(page: &mut Browser) {
    let folder = Folder::new();
    folder
        .write("mazegrade.toml", "[layered]\ncosts = { down = 5, up = 9 }\n")
        .write("cases/maze", "3 1 2\nSOX\nXOE\n");
    folder.run("update").exits(0);
    folder.write("expected/maze.golden", folder.read("expected/maze.golden").replace("E D E", "E D U D E"));
    folder.run("check --export-html page.html").exits(1);
    page.show(&folder);
    assert_eq!(
        legend(page, "")[..2],
        ["Expected (golden file): cost 21 E D U D E", "Actual (solved now): cost 7 E D E"]
    );
}

//! Mazes, routes and the stepper.

use serde_json::json;

use super::fixtures::{HOSTILE, edited, flat_failure, grade_texts, report_changed, with_edit};
use crate::browser::{Browser, scenes};
use crate::support::{Folder, MAZE, corridor, repository};

scenes![
    routes_are_drawn_through_layers_walls_and_the_edge,
    a_route_parts_from_no_route_at_the_start,
    an_edited_dialogue_shows_both_routes_and_where_they_part,
    an_old_route_is_drawn_from_its_own_start_or_not_at_all,
    a_difference_that_no_route_shows_is_explained,
    one_changed_move_of_a_long_path_is_marked,
    a_flat_search_is_stepped_by_buttons_and_keys,
    a_click_on_any_picture_lets_the_arrows_step,
    a_program_that_leaves_out_lines_is_shown_beside_the_same_step,
    on_a_phone_rulers_are_readable_and_the_controls_stay,
    rulers_stay_while_a_large_maze_scrolls,
    an_altered_assignment_is_drawn_in_its_own_terms,
    odd_saved_pictures_break_nothing,
];

const LEGEND: &str = "figure .legend span";

fn routes_are_drawn_through_layers_walls_and_the_edge(page: &mut Browser) {
    page.show(&edited("3 1 2\nSOX\nXOE\n", "E D E", "E E U"));
    assert_eq!(page.texts(".layer p"), ["layer -1: off the map", "layer 0", "layer 1"]);
    assert_eq!(page.value("new Set($$('.layer').map(layer => layer.offsetTop)).size"), 1);
    assert_eq!((page.count(".board .route.expected"), page.count(".board .route.actual")), (1, 2));
    assert_eq!([page.texts(".board .climb.expected"), page.texts(".board .climb.actual")], [["U"], ["D"]]);
    assert_eq!((page.count(".board .stray.expected"), page.count(".board .stray.actual")), (2, 0));
    assert_eq!(page.count(".layer:nth-child(2) .mark"), 1);
    let legend = page.texts(LEGEND);
    assert_eq!(legend[2], "First difference: (layer 0, row 0, column 1)");
    assert_eq!(legend[3], "The expected route goes into a wall at (layer 0, row 0, column 2)");
}

fn a_route_parts_from_no_route_at_the_start(page: &mut Browser) {
    page.show(&edited(MAZE, "Optimal Path Cost: 2\nOptimal Path:\nE E", "Exit not reachable."));
    let legend = page.texts(LEGEND);
    assert_eq!(
        [&legend[0], &legend[2]],
        ["Expected (golden file): no route", "First difference: (layer 0, row 0, column 0)"]
    );
}

fn an_edited_dialogue_shows_both_routes_and_where_they_part(page: &mut Browser) {
    let dialogue = std::fs::read_to_string(repository("cases/layered/dialogue.txt")).unwrap();
    page.show(&with_edit(&dialogue, "cases/maze", "XOOOXOOO", "XOOOOOOO"));
    let legend = [
        "Expected (golden file): 12 moves S E E N N E N N E E S E",
        "Actual (solved now): 10 moves S E E E E E E N N N",
        "First difference: (layer 0, row 4, column 3)",
    ];
    assert_eq!(page.texts(LEGEND), legend);
    assert_eq!(page.texts(".remark"), ["This is puzzle 1 of 4."]);
}

fn an_old_route_is_drawn_from_its_own_start_or_not_at_all(page: &mut Browser) {
    let maze = "4 2 1\nSOOE\nXXOO\n";
    page.show(&with_edit(maze, "cases/maze", "SOOE\nXXOO", "OOOE\nXXSO"));
    assert!(page.text(".remark").contains("It is drawn from (layer 0, row 0, column 0)"));
    assert_eq!((page.count(".board .route.expected"), page.count(".stray")), (1, 0));
    page.show(&with_edit(maze, "cases/maze", "SOOE\nXXOO", "EOOO\nXXSO"));
    assert_eq!(page.text(LEGEND), "Expected (golden file): cannot be drawn");
    assert_eq!((page.count(".board .route.expected"), page.count(".stray")), (0, 0));
}

fn a_difference_that_no_route_shows_is_explained(page: &mut Browser) {
    page.show(&edited(MAZE, "Cost: 2", "Cost: 3"));
    assert_eq!(page.texts(".remark"), ["Only the cost differs: 3 in the golden file, and 2 now."]);
    assert_eq!(page.texts(".diff mark"), ["3", "2"]);
    page.show(&edited(&corridor(2_000), "Visit (0,1900)", "Visit (0,1901)"));
    assert!(page.text(".remark").starts_with("The first step that differs is step 3801, past the 3000"));
    assert_eq!(page.texts(LEGEND)[2], "First difference: (0,1900)");
    assert_eq!((page.texts(".diff mark"), page.count(".printed")), (vec!["(0,1901)".into(), "(0,1900)".into()], 0));
    page.show(&edited(&corridor(2_501), "Goal!", "Gaol!"));
    assert!(page.text(".absent").starts_with("With 2501 cells, this maze is too large to draw."));
}

fn one_changed_move_of_a_long_path_is_marked(page: &mut Browser) {
    let moves = "E ".repeat(150);
    page.show(&edited(&format!("200 1 1\nS{}E\n", "O".repeat(198)), &format!("{moves}E"), &format!("{moves}W")));
    assert_eq!([page.texts(".diff mark"), page.texts(".legend mark")], [["W", "E"], ["W", "E"]]);
    assert_eq!(page.count("figure .stress"), 2);
    page.value("$('.diff').scrollIntoView()");
    assert!(page.sees("ins mark"));
}

fn a_flat_search_is_stepped_by_buttons_and_keys(page: &mut Browser) {
    page.show(&flat_failure());
    assert_eq!(page.text("output"), "Step 5 of 9: first difference");
    assert_eq!(page.texts(".stack td"), ["(0,2)", "(0,1) (1,2)", "(0,2)", "(0,1)"]);
    page.click("button:nth-of-type(3)");
    assert_eq!(page.text(".actual .printed"), "Next move (0,1), updated list: { }");
    page.press("ArrowRight");
    assert_eq!(page.texts(".actual .stack td"), ["(0,1)", "(0,0)", "(0,2)", "none"]);
    assert_eq!(page.count(".actual .board .choice"), 1);
    for (key, step) in [("Home", 1), ("ArrowLeft", 1), ("End", 9), ("ArrowRight", 9), ("m", 5), ("ArrowLeft", 4)] {
        page.press(key);
        assert!(page.text("output").starts_with(&format!("Step {step} of 9")), "{key}");
    }
}

fn a_click_on_any_picture_lets_the_arrows_step(page: &mut Browser) {
    page.show(&flat_failure());
    for (picture, key, step) in
        [("figure svg", "ArrowRight", "Step 6 of 9"), (".actual svg", "ArrowLeft", "Step 5 of 9")]
    {
        page.click(picture);
        page.press(key);
        assert!(page.text("output").starts_with(step) && page.sees("output"), "{picture}");
    }
    page.show(&edited("3 1 2\nSOX\nXOE\n", "E D E", "E E U"));
    page.click("figure svg");
    page.press("ArrowRight");
    assert_eq!(page.texts(".printed"), ["U to (layer -1, row 0, column 2)", "E to (layer 1, row 0, column 2)"]);
}

fn a_program_that_leaves_out_lines_is_shown_beside_the_same_step(page: &mut Browser) {
    let folder = Folder::new();
    folder.write("cases/maze", "1 4\ns  t\n");
    let steps = "0 s  t\nVisit (0,0) => { (0,1) }\nVisit (0,1) => { (0,2) }\nVisit (0,2) => { }\nNo solution\n";
    grade_texts(&folder, &[("terse", steps)], "");
    page.show(&folder);
    assert_eq!(page.texts(".printed"), ["Visit (0,2) => { (0,3) }", "Visit (0,2) => { }"]);
}

fn on_a_phone_rulers_are_readable_and_the_controls_stay(page: &mut Browser) {
    page.engine.resize(390, 700);
    let wide = std::fs::read_to_string(repository("src/maze/builtin/flat/wide.txt")).unwrap();
    page.show(&edited(&wide, "Visit (0,1)", "Visit (0,2)"));
    assert_eq!(page.value("[innerWidth, document.documentElement.scrollWidth <= 390]"), json!([390, true]));
    let is_readable = "it => it.scrollWidth <= it.clientWidth && parseFloat(getComputedStyle(it).fontSize) >= 12";
    assert_eq!(page.value(&format!("$$('.ruler span').filter({is_readable}).length")), 3 * (3 + 14));
    page.value("$('.actual .board').scrollIntoView({block: 'center'})");
    assert!(page.sees(".actual .board") && page.sees(".controls button") && page.sees("output"));
}

fn rulers_stay_while_a_large_maze_scrolls(page: &mut Browser) {
    page.engine.resize(600, 700);
    let rows = format!("S{}E", "O".repeat(2_498)).into_bytes();
    let rows: Vec<_> = rows.chunks(50).map(String::from_utf8_lossy).collect();
    page.show(&edited(&format!("50 50 1\n{}\n", rows.join("\n")), "Cost: 98", "Cost: 99"));
    page.value("($('.board').scrollIntoView(), $('.board').scrollTo(9999, 9999))");
    assert_eq!(page.value("$('.board').scrollTop > 300 && $('.board').scrollLeft > 300"), true);
    assert!(page.sees(".above .ruler :nth-child(45)") && page.sees(".beside .ruler :nth-child(45)"));
}

fn an_altered_assignment_is_drawn_in_its_own_terms(page: &mut Browser) {
    let folder = Folder::new();
    let settings = "[flat]\norigin = 1\norder = ['left', 'right', 'up', 'down']\nsymbols = { wall = '*', start = 'A', target = 'B' }\n";
    folder.write("mazegrade.toml", settings).write("cases/maze", "2 3\n A \n**B\n").run("update").exits(0);
    folder
        .write("expected/maze.golden", folder.read("expected/maze.golden").replace("Re-visit (1,2)", "Re-visit (1,3)"));
    folder.run("check --export-html page.html").exits(1);
    assert!(folder.read("page.html").contains("  2 * * B"));
    page.show(&folder);
    assert_eq!(
        (page.texts("figure .ruler"), page.texts("figure .letter")),
        (vec!["123".into(), "12".into()], vec!["A".into(), "B".into()])
    );
    assert_eq!(page.texts(LEGEND)[2], "First difference: (1,2)");
    page.click(".controls button");
    assert_eq!(page.texts(".actual .stack td"), ["(1,2)", "(1,1) (1,3)"]);
    assert_eq!(page.count(".stray"), 0);
}

fn odd_saved_pictures_break_nothing(page: &mut Browser) {
    let folder = flat_failure();
    let far = json!([i32::MAX, i32::MIN, i32::MAX]);
    let bare = |action| json!({"action": action, "at": null, "moves": [far], "text": ""});
    let oddities = [
        ("layers", json!([])),
        ("layers", json!([[], ["", "é𝄞#", HOSTILE]])),
        ("layers", json!(vec![[""; 0]; 100_000])),
        ("mark", far.clone()),
        ("mark_step", json!(u64::MAX)),
        (
            "actual",
            json!({"cells": [far, far, [0, 0, 0]], "steps": [bare("next"), bare("backtrack"), bare("dead-end")]}),
        ),
        ("expected", json!({"cells": []})),
        ("kind", json!("layered")),
    ];
    report_changed(&folder, "--export-html page.html", |results| {
        let odd = oddities.map(|(field, value)| {
            let mut case = results["cases"][0].clone();
            case["picture"]["drawn"][field] = value;
            case
        });
        results["cases"] = json!(odd);
    });
    page.show(&folder);
    for _entries_then_steppers in 0..2 {
        page.value("$$('details').forEach(details => details.open = true)");
        page.settle();
    }
    assert_eq!((page.count("figure .board"), page.count(".stepper .board"), page.count(".absent")), (7, 14, 1));
}

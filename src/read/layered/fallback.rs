//! Reads a path by the words and signs that we know, for a program whose own could not be learned.

use super::coordinates::Coordinates;
use super::known_paths::PathReader;
use super::page::Page;
use super::paths::Found;
use super::reading::Path;
use super::vocabulary::{in_handout, in_original_letters, names};
use crate::maze::layered::grid::Direction;
use crate::pattern::pattern;
use crate::read::Seen;
use crate::read::menu::without_menu;
use crate::read::output::Claim;

pub fn read(page: &Page) -> Found {
    let lines: Vec<_> = without_menu(page.lines());
    let mut reader = PathReader::default();
    let mut is_denied = false;
    for (index, line) in lines.iter().enumerate() {
        let denial = page.output.says_no_path(&line.to_lowercase());
        is_denied |= denial.is_some();
        let line = denial.map_or(line.as_str(), |at| &line[..line.floor_char_boundary(at)]);
        reader.read_line(index, &in_original_letters(&page.grid.handout(), line), &page.output.phrases);
    }
    let mut paths = reader.finish(is_denied);
    let is_lesser = under_lesser_heading(page);
    if paths.iter().any(|path| !is_lesser[path.line]) {
        paths.retain(|path| !is_lesser[path.line]);
    }
    let is_best =
        |path: &Claim<Path>| page.is_way_out(&path.value) && Some(page.cost_of(&path.value.moves)) == page.best_cost();
    let path = match (arrows(page, &lines), paths.split_first()) {
        (Some(arrows), _) => Seen::Certain(arrows),
        (_, None) => cells(page).map_or(Seen::Absent, Seen::Certain),
        (_, Some((first, others)))
            if others.iter().any(|other| other.value != first.value) && !paths.iter().all(is_best) =>
        {
            Seen::Doubtful("which is its answer? It gives two different paths".into())
        }
        (_, Some((first, _))) => Seen::Certain(first.clone()),
    };
    Found { path, spans: Vec::new() }
}

/// For each line, whether it comes under words that announce a path that need not be the best.
pub fn under_lesser_heading(page: &Page) -> Vec<bool> {
    let mut is_lesser = false;
    let follow = |line| {
        if pattern!(r"(?i)(?:sub|non)[- ]?optimal|dfs|depth.first|not necessarily").is_match(line) {
            is_lesser = true;
        } else if pattern!(r"(?i)optimal|shortest|best|fastest|bfs|breadth.first").is_match(line) {
            is_lesser = false;
        }
        is_lesser
    };
    page.lines().map(follow).collect()
}

/// Arrows are also ornaments, so they count only where they spell a way out.
fn arrows(page: &Page, lines: &[String]) -> Option<Claim<Path>> {
    let handout = &page.grid.handout();
    let direction = |sign: &str| {
        in_handout(handout, sign).or(Direction::ALL.into_iter().find(|&direction| names(handout, sign, direction)))
    };
    lines.iter().enumerate().find_map(|(line, text)| {
        let runs = pattern!(r"(?:^|\s)((?:[<>^v→←↑↓UD][ ,]*){2,})\.?$").captures_iter(text);
        let paths = runs.map(|run| Path::from(run[1].split("").filter_map(direction).collect::<Vec<_>>()));
        paths.filter(|path| page.is_way_out(path)).map(|value| Claim { value, line }).next()
    })
}

/// Cells, too, count only where they spell a way out.
fn cells(page: &Page) -> Option<Claim<Path>> {
    let (value, place) = Coordinates::any_best_way(page)?;
    Some(Claim { value, line: page.line_at(place) })
}

//! Compares and draws the paths in two layered transcripts. The golden one may be from before the maze was edited.

use super::answers::{cell, layered_drawing, route};
use super::parts::{Part, name_unread};
use super::proof::Verdict;
use crate::maze::layered::Puzzle;
use crate::maze::layered::grid::{Direction, EXIT, Grid, Position, START, WALL};
use crate::results::{Change, Picture, Route, count};

/// `None` if they cannot be compared.
pub fn change(old: &Part, new: &Part) -> Option<Change> {
    let costs = old.answer.cost.zip(new.answer.cost).filter(|(was, now)| was != now);
    let cost = costs.map(|(was, now)| format!("the cost was {was} and is now {now}"));
    let path = match (&old.answer.path, &new.answer.path) {
        (Some(was), Some(now)) if was == now => None,
        (Some(Some(was)), Some(Some(now))) => {
            let step = shared(was.iter(), now.iter());
            Some(match was.get(step).zip(now.get(step)) {
                Some((was, now)) => format!("step {} went {was} and now goes {now}", step + 1),
                None => format!("the path had {} and now has {}", count(was.len(), "move"), now.len()),
            })
        }
        (Some(None), Some(_)) => return Some(Change::Answer("there was no path, and now there is one".into())),
        (Some(_), Some(None)) => return Some(Change::Answer("there was a path, and now there is none".into())),
        // Two estimates.
        (None, None) if old.verdict == Verdict::Right && new.verdict == Verdict::Right => None,
        _ => return cost.map(Change::Answer),
    };
    let details = cost.into_iter().chain(path).reduce(|cost, path| format!("{cost}; {path}"));
    Some(details.map_or(Change::Wording, Change::Answer))
}

pub fn draw(puzzles: &[Puzzle], old: &Part, new: &Part) -> Picture {
    let grid = &puzzles[new.puzzle].grid;
    let (start, old_moves, new_moves) = (grid.position_of(START), old.moves(), new.moves());
    let (old_start, why) = match (old.start(grid.handout()), old_moves) {
        (Some(was), _) if was != start => (Some(was), Some(format!("The start has moved here from {was}."))),
        (None, Some(moves)) => place(grid, moves, new_moves.unwrap_or_default()),
        _ => (Some(start), None),
    };
    let [before, now] = [old_moves, new_moves].map(Option::unwrap_or_default);
    let shared = shared(before.iter(), now.iter());
    let unread = [old, new].map(|part| part.answer.path.is_none() && part.verdict != Verdict::Right);
    let (mark, mark_step, why) = match old_start {
        _ if let Some(which) = name_unread(unread) => {
            (None, None, Some(format!("The route could not be read in {which}.")))
        }
        None => (None, None, why),
        Some(was) if was != start => (Some(start), Some(0), why),
        Some(_) if old_moves != new_moves => (start.walk(&now[..shared]).last(), Some(shared + 1), why),
        Some(_) => (None, None, Some(same_paths(old, new))),
    };
    let drawn = |from: Option<Position>, moves: Option<&[Direction]>| match from {
        Some(from) => moves.map(|moves| route(from, moves)).unwrap_or_default(),
        None => Route { unplaced: true, ..Route::default() },
    };
    let expected = drawn(old_start.filter(|_| !unread[0]), old_moves);
    let mut drawing = layered_drawing(grid, expected, drawn(Some(start).filter(|_| !unread[1]), new_moves));
    let which = (puzzles.len() > 1).then(|| format!("This is puzzle {} of {}.", new.puzzle + 1, puzzles.len()));
    drawing.note = which.into_iter().chain(why).reduce(|which, why| format!("{which} {why}"));
    drawing.marked(mark.map(cell), mark_step)
}

fn same_paths(old: &Part, new: &Part) -> String {
    match (old.answer.cost, new.answer.cost) {
        (Some(was), Some(now)) if was != now => {
            format!("Only the cost differs: {was} in the golden file, and {now} now.")
        }
        _ => "The paths do not differ. The difference is in the text alone.".into(),
    }
}

/// Where a golden file's moves begin, which it does not say, with a word if that is in doubt.
fn place(grid: &Grid, moves: &[Direction], now: &[Direction]) -> (Option<Position>, Option<String>) {
    let (start, exit) = (grid.position_of(START), grid.position_of(EXIT));
    if start.walk(moves).last() == Some(exit) {
        return (Some(start), None);
    }
    let behind = moves.iter().rev().fold(exit, |at, way| at.toward(way.opposite()));
    // The cell that a start has left may since have been made a wall.
    let fits = |from: Position| {
        let is_open = |at: &Position| grid.get(*at).is_some_and(|tile| tile != WALL);
        grid.get(from).is_some() && from.walk(moves).skip(1).all(|at| is_open(&at))
    };
    let (same_opening, same_ending) = (shared(moves.iter(), now.iter()), shared(moves.iter().rev(), now.iter().rev()));
    let (from, words) = match (fits(start), fits(behind)) {
        (fits_start, true) if !fits_start || same_ending > same_opening => {
            (Some(behind), format!("It is drawn from {behind}, where the start must have been if the exit has stayed."))
        }
        (false, _) if same_opening == 0 => (None, "It cannot be drawn, since it fits this maze at neither end.".into()),
        _ => (Some(start), "It is drawn from the start as it is now, which may not be where it began.".into()),
    };
    (from, Some(format!("The golden file's path does not lead from this start to this exit. {words}")))
}

fn shared<'a>(a: impl Iterator<Item = &'a Direction>, b: impl Iterator<Item = &'a Direction>) -> usize {
    a.zip(b).take_while(|(a, b)| a == b).count()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::maze::{Maze, Mode};
    use crate::results::Drawing;
    use crate::suite::parts;
    use crate::suite::proof::{Style, judge};

    /// The picture of a case that was `old` when its golden file was written, and is `new` now.
    fn edited(old: &str, new: &str) -> Drawing {
        let [(_, golden), (maze, solved)] = [old, new].map(|case| {
            let (maze, mut transcript) = (Maze::parse(case).unwrap().0, Vec::new());
            maze.write_transcript(Mode::Optimal, &mut transcript).unwrap();
            (maze, String::from_utf8(transcript).unwrap())
        });
        let style = Style::of_handout(maze.handout());
        let parts = [&golden, &solved].map(|text| parts::read(&maze, text, |maze, text| judge([&style], maze, text)));
        let (was, now) = parts::most_telling(&parts[0], &parts[1]);
        let Maze::Layered(puzzles) = &maze else { panic!("{new}") };
        let Picture::Drawn(drawing) = draw(puzzles, was, now) else { panic!("{new}") };
        *drawing
    }

    #[test]
    fn an_old_path_keeps_its_own_start() {
        let edits = [
            ("the start moved", "4 2 1\nSOOE\nXXOO", "4 2 1\nOOOE\nXXSO", Some([0, 0, 0])),
            ("a wall took its place", "4 2 1\nSOOE\nXXOO", "4 2 1\nXOOE\nXXSO", Some([0, 0, 0])),
            ("it moved in an open room", "4 2 1\nSOOE\nOOOO", "4 2 1\nOOOE\nSOOO", Some([0, 0, 0])),
            ("the exit moved", "4 2 1\nSOOE\nOOOO", "4 2 1\nSOEO\nOOOO", Some([0, 0, 0])),
            ("a wall blocks it", "3 2 1\nSOE\nOOO", "3 2 1\nSXE\nOOO", Some([0, 0, 0])),
            ("a dialogue says where", "3 2 1\nSOE\nOOO\n3\n5", "3 2 1\nOOO\nEOS\n3\n5", Some([0, 0, 0])),
            ("both ends moved", "3 2 1\nSOE\nOOO", "3 2 1\nOOO\nEOS", None),
        ];
        for (edit, old, new, start) in edits {
            let Drawing { expected, note, .. } = edited(old, new);
            assert_eq!((expected.cells.first().copied(), expected.unplaced), (start, start.is_none()), "{edit}");
            assert_eq!(note.is_none(), edit == "a wall blocks it", "{edit}: {note:?}");
        }
    }

    #[test]
    fn a_dialogue_is_drawn_where_its_paths_differ() {
        let dialogue = |first: &str, second: &str| format!("3 2 1\nSOE\n{first}\n3\n4\n3 2 1\n{second}\nOOO\n2\n3\n5");
        let drawing = edited(&dialogue("OOO", "SOE"), &dialogue("XXX", "SXE"));
        assert_eq!((drawing.expected.cells.len(), drawing.actual.cells.len()), (3, 5));
        assert_eq!((drawing.mark, drawing.mark_step), (Some([0, 0, 0]), Some(1)));
        assert_eq!(drawing.note.unwrap(), "This is puzzle 2 of 2.");
        let drawing = edited(&dialogue("OOO", "SOE"), &dialogue("XXX", "SOE"));
        assert_eq!((drawing.actual.cells.len(), drawing.mark), (3, None));
        assert!(drawing.note.unwrap().starts_with("This is puzzle 1 of 2. The paths do not differ."));
    }
}

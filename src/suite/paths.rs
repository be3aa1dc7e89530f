//! Draws the paths in two layered transcripts. The golden one may be from before the maze was edited.

use crate::judge::layered::draw::{cell, drawing, route, walk_from};
use crate::maze::layered::Puzzle;
use crate::maze::layered::grid::{Direction, EXIT, Grid, Position, START, WALL};
use crate::maze::{Handout, Maze};
use crate::pattern::pattern;
use crate::results::{Picture, Route};

/// What a transcript has for one choice on one maze.
#[derive(Clone, Copy, Default)]
struct Answer<'a> {
    /// Which of a dialogue's puzzles it is about, and that puzzle as it was typed.
    puzzle: usize,
    typed: &'a str,
    text: &'a str,
}

impl<'a> Answer<'a> {
    fn all(transcript: &'a str) -> Vec<Self> {
        let puzzles = transcript.split("Enter width:").skip(1).enumerate();
        let answers = puzzles.flat_map(|(puzzle, text)| {
            let (typed, answers) = text.split_once(":>").unwrap_or((text, ""));
            answers.split(":>").map(move |text| Self { puzzle, typed, text })
        });
        let answers: Vec<_> = answers.collect();
        if answers.is_empty() { vec![Self { text: transcript, ..Self::default() }] } else { answers }
    }

    fn moves(&self) -> Option<Vec<Direction>> {
        let line = self.text.lines().skip_while(|line| !line.trim_end().ends_with("Path:")).nth(1)?;
        let direction = |word: &str| Direction::ALL.into_iter().find(|way| word.as_bytes() == [way.letter()]);
        line.split_whitespace().map(direction).collect()
    }

    fn cost(&self) -> Option<&'a str> {
        Some(pattern!(r"Cost: *(\S+)").captures(self.text)?.get(1)?.as_str())
    }

    /// A dialogue repeats the maze that was typed.
    fn start(&self, handout: Handout) -> Option<Position> {
        let parts = pattern!(r"(?s)^ *(\d+)\D+(\d+)\D+(\d+)\s+[^\n]*\n(.*?)1\. ").captures(self.typed)?;
        let case = format!("{} {} {}\n{}", &parts[1], &parts[2], &parts[3], &parts[4]);
        Some(Maze::parse_under(&handout.into(), &case).ok()?.0.layered()?.position_of(START))
    }
}

pub fn draw(puzzles: &[Puzzle], golden: &str, solved: &str) -> Picture {
    let (old, new) = most_telling(golden, solved);
    let grid = &puzzles[new.puzzle.min(puzzles.len() - 1)].grid;
    let (start, old_moves, new_moves) = (grid.position_of(START), old.moves(), new.moves());
    let (old_start, why) = match (old.start(grid.handout()), &old_moves) {
        (Some(was), _) if was != start => (Some(was), Some(format!("The start has moved here from {was}."))),
        (None, Some(moves)) => place(grid, moves, new_moves.as_deref().unwrap_or_default()),
        _ => (Some(start), None),
    };
    let [before, now] = [&old_moves, &new_moves].map(|moves| moves.as_deref().unwrap_or_default());
    let shared = shared(before.iter(), now.iter());
    let (mark, mark_step, why) = match old_start {
        None => (None, None, why),
        Some(was) if was != start => (Some(start), Some(0), why),
        Some(_) if old_moves != new_moves => (walk_from(start, &now[..shared]).pop(), Some(shared + 1), why),
        Some(_) => (None, None, Some(same_paths(old, new))),
    };
    let expected = match old_start {
        Some(was) => old_moves.map(|moves| route(was, &moves)).unwrap_or_default(),
        None => Route { unplaced: true, ..Route::default() },
    };
    let mut drawing = drawing(grid, expected, new_moves.map(|moves| route(start, &moves)).unwrap_or_default());
    let which = (puzzles.len() > 1).then(|| format!("This is puzzle {} of {}.", new.puzzle + 1, puzzles.len()));
    drawing.note = which.into_iter().chain(why).reduce(|which, why| format!("{which} {why}"));
    drawing.marked(mark.map(cell), mark_step)
}

/// The first two answers whose paths differ, or else whose words do, or else whose mazes do.
fn most_telling<'a>(golden: &'a str, solved: &'a str) -> (Answer<'a>, Answer<'a>) {
    let differ = |a: &str, b: &str| !a.lines().eq(b.lines());
    let pairs = Answer::all(golden).into_iter().zip(Answer::all(solved));
    let rank = |(old, new): &(Answer, Answer)| {
        (old.moves() == new.moves(), !differ(old.text, new.text), !differ(old.typed, new.typed), new.moves().is_none())
    };
    pairs.min_by_key(rank).unwrap_or_default()
}

fn same_paths(old: Answer, new: Answer) -> String {
    match (old.cost(), new.cost()) {
        (Some(was), Some(now)) if was != now => {
            format!("Only the cost differs: {was} in the golden file, and {now} now.")
        }
        _ => "The paths do not differ. The difference is in the text alone.".into(),
    }
}

/// Where a golden file's moves begin, which it does not say, with a word if that is in doubt.
fn place(grid: &Grid, moves: &[Direction], now: &[Direction]) -> (Option<Position>, Option<String>) {
    let (start, exit) = (grid.position_of(START), grid.position_of(EXIT));
    if walk_from(start, moves).last() == Some(&exit) {
        return (Some(start), None);
    }
    let behind = moves.iter().rev().fold(exit, |at, way| at.toward(way.opposite()));
    // The cell that a start has left may since have been made a wall.
    let fits = |from: Position| {
        let is_open = |at: &Position| grid.get(*at).is_some_and(|tile| tile != WALL);
        grid.get(from).is_some() && walk_from(from, moves)[1..].iter().all(is_open)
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
    use crate::maze::Mode;
    use crate::results::Drawing;

    /// The picture of a case that was `old` when its golden file was written, and is `new` now.
    fn edited(old: &str, new: &str) -> Drawing {
        let [(_, golden), (maze, solved)] = [old, new].map(|case| {
            let (maze, mut transcript) = (Maze::parse(case).unwrap().0, Vec::new());
            maze.write_transcript(Mode::Optimal, &mut transcript).unwrap();
            (maze, String::from_utf8(transcript).unwrap())
        });
        let Maze::Layered(puzzles) = maze else { panic!("{new}") };
        let Picture::Drawn(drawing) = draw(&puzzles, &golden, &solved) else { panic!("{new}") };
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

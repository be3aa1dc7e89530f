//! The transcript of a dialogue, or of several mazes, holds several answers. Any other holds one.

use super::answers::Answer;
use super::proof::Verdict;
use crate::maze::handout::size_name;
use crate::maze::layered::grid::{Direction, Position, START};
use crate::maze::{Handout, Kind, Maze};
use crate::pattern::pattern;

/// What a transcript has for one choice on one maze.
pub struct Part<'a> {
    /// Which of a dialogue's puzzles it is about, and that puzzle as the dialogue repeats it.
    pub puzzle: usize,
    pub typed: &'a str,
    pub text: &'a str,
    pub verdict: Verdict,
    pub answer: Answer,
}

/// Gives at least one part. `judge` is given a maze that is no dialogue.
pub fn read<'a>(maze: &Maze, transcript: &'a str, judge: impl Fn(&Maze, &str) -> (Verdict, Answer)) -> Vec<Part<'a>> {
    let part = |puzzle, typed, text, (verdict, answer)| Part { puzzle, typed, text, verdict, answer };
    let puzzles = match maze {
        Maze::Layered(puzzles) if !maze.has_modes() || maze.is_several() => puzzles,
        _ => return vec![part(0, "", transcript, judge(maze, transcript))],
    };
    if maze.is_several() {
        // Answers can be told apart only if they have the handout's first line, or are one line each.
        let mut answers: Vec<_> = transcript.split("Finding Solution...").skip(1).collect();
        if answers.is_empty() {
            answers = transcript.split_inclusive('\n').collect();
        }
        if answers.len() != puzzles.len() {
            return vec![part(0, "", transcript, (Verdict::Unread(None), Answer::default()))];
        }
        let answers = answers.into_iter().zip(puzzles).enumerate();
        return answers.map(|(number, (text, puzzle))| part(number, "", text, judge(&puzzle.alone(), text))).collect();
    }
    let first_size = maze.handout().layout.axes().next().unwrap_or_default();
    let opening = format!("Enter {}:", size_name(Kind::Layered, first_size));
    let mut parts = Vec::new();
    for (number, (session, puzzle)) in transcript.split(&opening).skip(1).zip(puzzles).enumerate() {
        let (typed, replies) = session.split_once(":>").unwrap_or((session, ""));
        // A reply lies between the echo of its choice and the next menu.
        let replies = replies.split(":>").filter_map(|reply| Some(reply.split_once('\n')?.1.split_once("\n1. ")?.0));
        parts.extend(replies.map(|text| part(number, typed, text, judge(&puzzle.alone(), text))));
    }
    if parts.is_empty() {
        // A solver that holds no dialogue should answer the first maze, but may answer another, or mix several answers.
        const MOST_LINES_OF_ONE_ANSWER: usize = 6;
        let may_be_of_another = || {
            transcript.lines().count() > MOST_LINES_OF_ONE_ANSWER
                || puzzles[1..].iter().any(|puzzle| judge(&puzzle.alone(), transcript).0 == Verdict::Right)
        };
        let judged = match judge(&puzzles[0].alone(), transcript) {
            (Verdict::Wrong(_) | Verdict::Unread(_), _) if may_be_of_another() => {
                (Verdict::Unread(None), Answer::default())
            }
            judged => judged,
        };
        parts.push(part(0, "", transcript, judged));
    }
    parts
}

/// The first two parts whose paths differ, or else whose costs do, or their words, or their mazes.
pub fn most_telling<'a>(old: &'a [Part], new: &'a [Part]) -> (&'a Part<'a>, &'a Part<'a>) {
    let same = |a: &str, b: &str| a.lines().eq(b.lines());
    let rank = |(old, new): &(&Part, &Part)| {
        let answers = (old.answer.path == new.answer.path, old.answer.cost == new.answer.cost);
        (answers, same(old.text, new.text), same(old.typed, new.typed), new.moves().is_none())
    };
    old.iter().zip(new).min_by_key(rank).expect("a transcript has a part")
}

/// Names those of the golden file and the new transcript that could not be read.
pub fn name_unread(are_unread: [bool; 2]) -> Option<&'static str> {
    match are_unread {
        [true, true] => Some("either transcript"),
        [true, false] => Some("the golden file"),
        [false, true] => Some("the new transcript"),
        [false, false] => None,
    }
}

impl Part<'_> {
    pub fn moves(&self) -> Option<&[Direction]> {
        self.answer.path.as_ref()?.as_deref()
    }

    /// Where the start was, if this is from a dialogue.
    pub fn start(&self, handout: Handout) -> Option<Position> {
        let parts =
            pattern!(r"(?s)^ *(\d+)\D+(\d+)(?:\s+Enter \w+: *(\d+))?\s+[^\n]*\n(.*?)1\. ").captures(self.typed)?;
        let case =
            format!("{} {} {}\n{}", &parts[1], &parts[2], parts.get(3).map_or("", |size| size.as_str()), &parts[4]);
        Some(Maze::parse_under(&handout.into(), &case).ok()?.0.layered()?.position_of(START))
    }
}

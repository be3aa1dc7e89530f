//! When a transcript is proved wrong: the mistake is certain, and we know that we can read it. Its wording is the
//! handout's, or has been read as right on a maze with a way out, or one slip accounts for what it says.

use std::collections::HashSet;

use super::answers::{Answer, Reader};
use crate::maze::generate::generate;
use crate::maze::layered::best_path;
use crate::maze::{Handout, Kind, Maze, Mode};
use crate::results::Mistake;

#[derive(Clone, Debug, PartialEq)]
pub enum Verdict {
    Right,
    Wrong(String),
    /// With what seems to be wrong, if anything does.
    Unread(Option<String>),
}

/// A wording, with the evidence that we read it rightly.
pub struct Style {
    reader: Reader,
    /// The words that it was learned from. Without them it is tried on any transcript.
    words: Option<HashSet<String>>,
    has_right_answer: bool,
    /// Whether a right answer left nothing out, so that leaving something out is a mistake.
    has_whole_answer: bool,
    /// Whether the figure that we take for its cost follows the true one from maze to maze.
    has_costs: bool,
}

impl Style {
    /// A solver that uses only some of the handout's words need not print all of its parts.
    pub fn of_handout(handout: Handout) -> Self {
        // Each style of maze twice. One of them has no way out.
        let size = match handout.kind {
            Kind::Flat => [1, 5, 6],
            Kind::Layered if handout.layout.has_layers() => [3, 7, 7],
            Kind::Layered => [1, 12, 12],
        };
        let transcripts = Vec::from_iter((0..10).map(|number| {
            let maze = Maze::from_plan(handout, &generate(size, 1, number));
            let text = transcript(&maze, Mode::Optimal);
            (maze, text)
        }));
        let transcripts: Vec<_> = transcripts.iter().map(|(maze, text)| (maze, text.as_str())).collect();
        let reader = Reader::learn(handout, &transcripts);
        let words = Some(transcripts.iter().flat_map(|(_, text)| words(handout, text)).collect());
        Self { reader, words, has_right_answer: true, has_whole_answer: false, has_costs: false }
    }

    pub fn learn(handout: Handout, transcripts: &[(&Maze, &str)]) -> Self {
        let reader = Reader::learn(handout, transcripts);
        let solvable = transcripts.iter().filter(|(maze, _)| maze.plan().is_solvable());
        let answers: Vec<_> = solvable.map(|(maze, text)| (least_cost(maze), reader.read(maze, text))).collect();
        let right = || answers.iter().map(|(_, answer)| answer).filter(|it| it.is_sure && it.mistakes.is_empty());
        let costs: Vec<_> = answers.iter().filter_map(|(least, answer)| least.zip(answer.cost)).collect();
        Self {
            words: Some(transcripts.iter().flat_map(|(_, text)| words(handout, text)).collect()),
            has_right_answer: right().next().is_some(),
            has_whole_answer: right().any(|answer| answer.omissions.is_empty()),
            has_costs: follow(&costs),
            reader,
        }
    }

    /// For the style of the very solver whose transcripts are to be read.
    pub fn with_any_words(self) -> Self {
        Self { words: None, ..self }
    }

    pub fn fits(&self, handout: Handout, text: &str) -> bool {
        self.words.as_ref().is_none_or(|known| {
            let mut words = words(handout, text).peekable();
            words.peek().is_some() && words.all(|word| known.contains(&word))
        })
    }

    /// A misread path does not turn into a way out when one slip is undone.
    fn is_plain_slip(&self, mistake: Mistake) -> bool {
        mistake == Mistake::FlippedAxis || (mistake == Mistake::WrongCost && self.has_costs)
    }

    fn judge(&self, maze: &Maze, text: &str) -> (Verdict, Answer) {
        let answer = self.reader.read(maze, text);
        let omission = answer.omissions.first().filter(|_| self.has_whole_answer && answer.is_sure);
        let verdict = match (answer.mistakes.first().or(omission), answer.cost.zip(least_cost(maze))) {
            (Some(finding), _) if self.has_right_answer || self.is_plain_slip(finding.kind) => {
                Verdict::Wrong(finding.message.clone())
            }
            (Some(finding), _) => Verdict::Unread(Some(finding.message.clone())),
            _ if answer.is_sure => Verdict::Right,
            (_, Some((cost, least))) if cost != least && answer.path.is_none() => {
                let message = format!("the cost is given as {cost}, but the best path costs {least}");
                if self.has_costs { Verdict::Wrong(message) } else { Verdict::Unread(Some(message)) }
            }
            _ => Verdict::Unread(None),
        };
        (verdict, answer)
    }
}

/// Reads `text` in each style that fits it, and the first to reach a verdict decides. A style that was learned from
/// faulty transcripts may pass over the very lines that are wrong, so the most trusted come first.
pub fn judge<'a>(styles: impl IntoIterator<Item = &'a Style>, maze: &Maze, text: &str) -> (Verdict, Answer) {
    let rank = |(verdict, _): &(Verdict, Answer)| (*verdict == Verdict::Right, *verdict != Verdict::Unread(None));
    let mut best = None;
    for style in styles.into_iter().filter(|style| style.fits(maze.handout(), text)) {
        match style.judge(maze, text) {
            judged @ (Verdict::Wrong(_), _) => return judged,
            // A later style may know that this solver does not leave parts out.
            (Verdict::Right, answer) if answer.omissions.is_empty() => return (Verdict::Right, answer),
            judged => best = best.filter(|best| rank(best) >= rank(&judged)).or(Some(judged)),
        }
    }
    match best {
        _ if maze.has_modes() && text.trim() == transcript(maze, Mode::Estimate).trim() => {
            let cost = maze.layered().map(|grid| grid.estimate() as f64);
            (Verdict::Right, Answer { cost, ..Answer::default() })
        }
        Some(judged) => judged,
        None => (Verdict::Unread(None), Answer::default()),
    }
}

/// Whether, in pairs of a true cost and a printed one, two different ones are right, or three or more are all off
/// by one rule, such as one too high. Fewer could be luck.
fn follow(costs: &[(f64, f64)]) -> bool {
    let different = |costs: &mut dyn Iterator<Item = &(f64, f64)>| {
        costs.map(|(least, _)| least.to_bits()).collect::<HashSet<_>>().len()
    };
    let Some(&(x0, y0)) = costs.first() else { return false };
    let rises = costs.iter().find(|&&(x, y)| (x - x0) * (y - y0) > 0.0);
    let is_in_line =
        rises.is_some_and(|&(x1, y1)| costs.iter().all(|&(x, y)| (x - x0) * (y1 - y0) == (y - y0) * (x1 - x0)));
    different(&mut costs.iter().filter(|(least, given)| least == given)) >= 2
        || (is_in_line && different(&mut costs.iter()) >= 3)
}

fn transcript(maze: &Maze, mode: Mode) -> String {
    let mut bytes = Vec::new();
    maze.write_transcript(mode, &mut bytes).expect("memory takes any write");
    String::from_utf8_lossy(&bytes).into_owned()
}

fn least_cost(maze: &Maze) -> Option<f64> {
    Some(maze.handout().cost_of(&best_path(maze.layered()?)?) as f64)
}

/// Runs of a maze's symbols, or of the letters for moves, are not words.
fn words(handout: Handout, text: &str) -> impl Iterator<Item = String> {
    let is_symbol = move |byte: u8| handout.symbols.all().contains(&byte) || handout.moves.as_bytes().contains(&byte);
    text.split(|c: char| !c.is_alphabetic()).filter(move |word| !word.bytes().all(is_symbol)).map(str::to_lowercase)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_longer_path_is_wrong_unless_its_heading_says_that_it_may_be() {
        let (maze, _) = Maze::parse("3 2 1\nSOE\nOOO\n").unwrap();
        let style = Style::of_handout(maze.handout()).with_any_words();
        for (heading, is_right) in [("Optimal Path", false), ("Path", true), ("Suboptimal Path", true)] {
            let text = format!("Finding Solution...\n{heading} Cost: 4\n{heading}:\nS E E N\n");
            let (verdict, _) = judge([&style], &maze, &text);
            assert_eq!(matches!(verdict, Verdict::Wrong(_)), !is_right, "{heading}: {verdict:?}");
        }
    }
}

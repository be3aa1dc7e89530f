//! Lines in the handout's own words, or in those of the settings. They mean what they say, and are not learned.

use super::cells::Notation;
use super::events::Way;
use super::sentence::Sentence;
use super::step::{Claim, Move, Step};
use crate::maze::flat::grid::Position;
use crate::pattern::pattern;
use crate::read::output::{Phrases, mentions};
use crate::results::Action;

/// The kinds of line that are learned are numbered from here on.
pub const KNOWN_KINDS: usize = Action::NoSolution as usize + 1;

pub fn handouts_step(line: usize, text: &str, notation: Notation) -> Option<Step> {
    let found = pattern!(
        r"(?i)(?:(re-?)?\bvisit|(re)visit|(next move)|(no possible moves?, backtrack to)) *\( *(-?\d+) *, *(-?\d+) *\)",
        r"(?:(?: *=>|,? *updated list:?) *(?:[{\[]([-\d(), ;|>→]*)[}\]]|(goal)))?",
    )
    .captures(text)?;
    let has = |group| found.get(group).is_some();
    let (phrase, way) = match () {
        () if has(4) => (Action::Backtrack, Way::Back),
        () if has(8) => (Action::Goal, Way::Forward),
        () if !has(7) => return None,
        () if has(3) => (Action::Next, Way::Forward),
        () if has(1) || has(2) => (Action::Revisit, Way::Back),
        () => (Action::Visit, Way::Forward),
    };
    let moves = found.get(7).map(|list| cells(list.as_str()).map(|at| Move::To(notation.meant(at))).collect());
    let list = moves.map(if phrase == Action::Next { Claim::Left } else { Claim::Ahead });
    let claims = [Claim::To(notation.meant(written(&found[5], &found[6])))].into_iter().chain(list).collect();
    Some(Step { way: Some(way), claims, kind: phrase as usize, phrase: Some(phrase), line })
}

/// The first cell is the one that is reached, and any others are the list.
pub fn settings_step(sentence: &Sentence, text: &str, phrases: &Phrases) -> Option<Step> {
    let added = [
        (Action::Revisit, Way::Back, &phrases.revisit),
        (Action::Backtrack, Way::Back, &phrases.backtrack),
        (Action::Next, Way::Forward, &phrases.next),
        (Action::Visit, Way::Forward, &phrases.visit),
    ];
    let (action, way, _) =
        added.into_iter().find(|(.., phrases)| !phrases.is_empty() && mentions(&text.to_lowercase(), phrases))?;
    let mut cells = sentence.runs.iter().flat_map(|run| &run.cells).copied();
    let to = Claim::To(cells.next()?);
    let moves = Some(cells.map(Move::To).collect::<Vec<_>>()).filter(|moves| !moves.is_empty());
    let claims =
        [to].into_iter().chain(moves.map(if action == Action::Next { Claim::Left } else { Claim::Ahead })).collect();
    Some(Step { way: Some(way), claims, kind: action as usize, phrase: None, line: sentence.line })
}

/// The start and the target as they are written, where a line names them in so many words.
pub fn ends(text: &str) -> [Option<Position>; 2] {
    let named = pattern!(
        r"(?i)\b(?:(start(?:ing)?|source|s)|target|goal|destination|t)\b(?:[ '=:]|point|position|cell|is|found|at|\([st]\))*",
        r"[(\[] *(-?\d+) *, *(-?\d+) *[)\]]",
    );
    let found = |is_start: bool| {
        let found = named.captures_iter(text).find(|found| found.get(1).is_some() == is_start)?;
        Some(written(&found[2], &found[3]))
    };
    // "Start and target: (0,1) (3,1)" names both before it gives either.
    let is_joint = pattern!(r"(?i)\b(?:start|s)\b\W*(?:and)?\W*(?:target|goal|t)\b").is_match(text);
    if is_joint { [None; 2] } else { [found(true), found(false)] }
}

fn cells(list: &str) -> impl Iterator<Item = Position> {
    pattern!(r"(-?\d+) *, *(-?\d+)").captures_iter(list).map(|found| written(&found[1], &found[2]))
}

fn written(row: &str, col: &str) -> Position {
    let [row, col] = [row, col].map(|number| number.parse().unwrap_or(i32::MAX).cast_unsigned());
    Position { row, col }
}

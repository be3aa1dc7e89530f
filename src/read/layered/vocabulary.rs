//! The words for moves that we know, and which keep their meaning whatever a program uses them for.

use std::borrow::Cow;

use crate::maze::Handout;
use crate::maze::layered::grid::Direction;
use crate::pattern::pattern;

/// By `Direction`. A word for up or down may also mean north or south, as on a map.
const KNOWN: [&str; 6] = [
    "norte nord norden noord północ север 北 북 utara kuzey bắc ^ ↑ ⬆ ⇑",
    "sur sud sul süd süden sued sueden zuid południe юг 南 남 selatan güney nam v ↓ ⬇ ⇓",
    "este est leste ost osten oost wschód восток 东 東 동 timur doğu đông right > → ➡ ⇒",
    "oeste ouest ovest westen zachód запад 西 서 barat batı tây left < ← ⬅ ⇐",
    "ascend ascends above upstairs upward upwards arriba haut cima hoch oben su omhoog вверх 上 ^ ↑ ⬆ ⇑ ⇧ ▲",
    "descend descends below downstairs downward downwards abajo bas baixo runter unten giù omlaag вниз 下 v ↓ ⬇ ⇓ ⇩ ▼",
];

/// The move for which this is the handout's letter or name. A course's own names come first.
pub fn in_handout(handout: &Handout, word: &str) -> Option<Direction> {
    const NAMES: [&str; 6] = ["north", "south", "east", "west", "up", "down"];
    let original = Direction::ALL.into_iter().find(|&direction| {
        let name = NAMES[direction as usize];
        word.eq_ignore_ascii_case(name) || word.eq_ignore_ascii_case(&name[..1])
    });
    in_course(handout, word).or(match original {
        Some(Direction::Up) if !handout.layout.has_layers() => Some(Direction::North),
        Some(Direction::Down) if !handout.layout.has_layers() => Some(Direction::South),
        _ => original,
    })
}

/// The move that a course has given this name, if it has renamed any.
fn in_course(handout: &Handout, word: &str) -> Option<Direction> {
    let word = (handout.moves != Handout::LAYERED.moves).then(|| word.to_lowercase())?;
    handout.named_moves().find(|(_, name)| name.to_lowercase() == word).map(|(direction, _)| direction)
}

/// A line with the original handout's letters in the place of a course's names for the moves.
pub fn in_original_letters<'a>(handout: &Handout, line: &'a str) -> Cow<'a, str> {
    if handout.moves == Handout::LAYERED.moves && handout.layout.has_layers() {
        return line.into();
    }
    let letter = |direction: Direction| char::from(direction.letter());
    pattern!(r"->|=>|\p{L}+|\S").replace_all(line, |found: &regex::Captures| {
        let word = &found[0];
        let is_sign = !word.starts_with(char::is_alphabetic);
        let packed = || {
            let moves =
                word.chars().map(|c| in_course(handout, c.encode_utf8(&mut [0; 4])).filter(|_| c.is_uppercase()));
            moves.map(|direction| direction.map(letter)).collect::<Option<String>>()
        };
        match in_handout(handout, word).map(letter) {
            Some(letter) if is_sign => format!(" {letter} "),
            Some(letter) => letter.into(),
            None => packed().unwrap_or_else(|| word.into()),
        }
    })
}

/// Whether a word is known to name this move.
pub fn names(handout: &Handout, word: &str, direction: Direction) -> bool {
    let word = word.to_lowercase();
    let is_ours =
        || in_course(handout, &word).is_none() && KNOWN[direction as usize].split(' ').any(|known| known == word);
    in_handout(handout, &word) == Some(direction) || is_ours()
}

pub fn words_for(handout: &Handout, direction: Direction) -> impl Iterator<Item = String> + use<> {
    let name = handout.moves.split(' ').nth(direction as usize).unwrap_or_default();
    let own = [name.into(), name.to_lowercase(), direction.to_string()];
    own.into_iter().chain(KNOWN[direction as usize].split(' ').filter(|word| word.len() > 2).map(String::from))
}

pub fn is_known(handout: &Handout, word: &str) -> bool {
    Direction::ALL.into_iter().any(|direction| names(handout, word, direction))
}

/// With `twice` or `twenty-three` as a number.
pub fn in_digits(line: &str) -> Cow<'_, str> {
    const SMALL: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen \
                         sixteen seventeen eighteen nineteen";
    const TENS: &str = "twenty thirty forty fifty sixty seventy eighty ninety";
    let value = |word: &str| {
        let place = |list: &str| list.split(' ').position(|known| known.eq_ignore_ascii_case(word));
        place(SMALL).or(place(TENS).map(|tens| 20 + 10 * tens)).or(place("once twice thrice").map(|less| less + 1))
    };
    pattern!(r"(?i)\b(?:[a-z]+ty-)?[otfsen][a-z]{2,8}\b").replace_all(line, |found: &regex::Captures| {
        let sum: Option<usize> = found[0].split('-').map(value).sum();
        sum.map_or_else(|| found[0].to_owned(), |sum| sum.to_string())
    })
}

/// What a reader takes a program's words to mean.
pub struct Meanings {
    /// For the word that the program uses for each move.
    pub understood: [Direction; 6],
    /// The moves for which it uses the handout's letter for the opposite, among letters of another language.
    pub disputed: Vec<Direction>,
}

impl Meanings {
    pub fn of(handout: &Handout, words: &[(String, Direction)]) -> Self {
        let speaks_as_handout = words.iter().all(|(word, _)| in_handout(handout, word).is_some());
        let mut meanings = Self { understood: Direction::ALL, disputed: Vec::new() };
        for (word, used_for) in words {
            let is_contrary = names(handout, word, used_for.opposite()) && !names(handout, word, *used_for);
            match in_handout(handout, word) {
                Some(meaning) if speaks_as_handout => meanings.understood[*used_for as usize] = meaning,
                Some(_) if is_contrary && word.len() == 1 => meanings.disputed.push(*used_for),
                _ if is_contrary => meanings.understood[*used_for as usize] = used_for.opposite(),
                _ => {}
            }
        }
        meanings
    }
}

//! How a program writes a cell: which two numbers in a line are one, and which of them is the row.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use super::events::Search;
use super::tokens::{MADE_JOINT, MINUS, Token, spelled};
use crate::maze::Handout;
use crate::maze::flat::grid::{Position, WALL};
use crate::pattern::pattern;

/// The most tokens between a cell's two numbers, as in `</row><col>`.
const MAX_JOINT: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Notation {
    pub is_column_first: bool,
    /// The number of the first row and column.
    pub origin: u32,
    /// What a reader would take for the row is the column.
    pub swaps: bool,
    /// It counts from another number than the handout, and nothing says so.
    pub miscounts: bool,
}

impl Notation {
    pub fn of(handout: Handout) -> Self {
        Self { is_column_first: false, origin: handout.origin, swaps: false, miscounts: false }
    }

    /// The cell that the program means by two numbers.
    pub fn meant(self, written: Position) -> Position {
        if self.is_column_first { transposed(written) } else { written }.unshown(self.origin)
    }

    /// Whether a line may say how this differs from the handout's: by a sentence whose only number is 1, by a `y`,
    /// or by two words that we do not know, written as a cell is.
    pub fn may_be_announced_by(self, line: &str) -> bool {
        const LEAST_SENTENCE_BYTES: usize = 18;
        match (self.swaps, self.miscounts) {
            (false, true) if self.origin == 1 && line.len() >= LEAST_SENTENCE_BYTES => {
                pattern!(r"^[^\d]*\p{L}[^\d]*1[^\d]*$").is_match(line)
            }
            (true, false) => {
                pattern!(r"\b[yY] ?= ?\d|[(\[]\p{L}{2,} ?[,|;/] ?\p{L}{2,}[)\]]").is_match(line)
                    && !pattern!(r"(?i)\brow").is_match(line)
            }
            _ => false,
        }
    }

    /// The cell that a reader would take for the one that the program means.
    pub fn apparent(self, meant: Position, handout: Handout) -> Position {
        let at = if self.swaps { transposed(meant) } else { meant };
        if self.miscounts { at.shown(self.origin).unshown(handout.origin) } else { at }
    }
}

fn transposed(at: Position) -> Position {
    Position { row: at.col, col: at.row }
}

/// Two numbers in a line, which may be a cell.
pub struct Pair {
    written: Position,
    /// What is between the numbers, and what sort of thing comes before them.
    joint: String,
    lead: String,
    is_bracketed: bool,
    /// The index of the token after it.
    pub end: usize,
}

impl Pair {
    fn at(tokens: &[Token], start: usize) -> Option<Self> {
        let number = |at: usize| if let Token::Number(number) = tokens.get(at)? { Some(*number) } else { None };
        let text = |at: usize| tokens.get(at).map_or("", Token::text);
        let first = number(start).filter(|_| text(start.wrapping_sub(1)) != MADE_JOINT)?;
        let (last, second) = (start + 1..=start + 1 + MAX_JOINT).find_map(|at| Some((at, number(at)?)))?;
        let is_minus = |at: usize| text(at.wrapping_sub(1)) == MINUS;
        let signed = |at: usize, number: u32| if is_minus(at) { number.wrapping_neg() } else { number };
        let (open, close) = (start - usize::from(is_minus(start)), last - usize::from(is_minus(last)));
        let joint = spelled(tokens[start + 1..close].iter().map(Token::text));
        let lead = tokens[open.saturating_sub(2)..open].iter().map(|token| token.word().map_or(token.text(), |_| "w"));
        let brackets = [text(open.wrapping_sub(1)), text(last + 1)];
        let is_bracketed = joint == "," && [["(", ")"], ["[", "]"]].contains(&brackets);
        let written = Position { row: signed(start, first), col: signed(last, second) };
        Some(Self { written, joint, lead: lead.collect(), is_bracketed, end: last + 1 })
    }
}

/// A search, and the lines that were printed for it.
pub type Printed<'a> = (&'a Search, Vec<Vec<Token>>);

pub struct Cells {
    pub notation: Notation,
    /// What is seen between the numbers of a cell, and whether the column then comes first.
    joints: HashMap<String, bool>,
    /// Whether a joint makes a cell after a given lead. A step's number and its row are joined too.
    verdicts: HashMap<(String, String), bool>,
    /// The words that go with every cell, such as `row`.
    labels: HashSet<String>,
    usual_joint: Option<String>,
}

impl Cells {
    /// `around` is all else that the program printed, which may say how it writes cells.
    pub fn learn(handout: Handout, samples: &[Printed], around: &str) -> Self {
        let (joints, verdicts, labels) = Default::default();
        let mut cells = Self { notation: Notation::of(handout), joints, verdicts, labels, usual_joint: None };
        cells.learn_joints(handout, samples);
        let mut found = BTreeMap::<String, Vec<(usize, Position)>>::new();
        let mut neighbours = BTreeMap::<(String, bool, String), usize>::new();
        for (sample, tokens) in
            samples.iter().enumerate().flat_map(|(at, (_, lines))| lines.iter().map(move |line| (at, line)))
        {
            let mut at = 0;
            while at < tokens.len() {
                let Some(pair) = cells.pair_at(tokens, at) else {
                    at += 1;
                    continue;
                };
                let before = tokens[..at].iter().rev().take(3).find_map(Token::word);
                let after = tokens[pair.end..].iter().take(3).find_map(Token::word);
                for (is_after, word) in [(false, before), (true, after)] {
                    *neighbours.entry((pair.joint.clone(), is_after, word.unwrap_or_default().into())).or_default() +=
                        1;
                }
                found.entry(pair.joint).or_default().push((sample, pair.written));
                at = pair.end;
            }
        }
        let is_label = |((joint, _, _), count): &((String, bool, String), usize)| {
            is_worded(joint) && count * 5 >= found[joint].len() * 4
        };
        let labels: Vec<_> = neighbours.into_iter().filter(is_label).map(|(label, _)| label).collect();
        cells.labels = labels.iter().map(|(_, _, word)| word.clone()).collect();
        cells.learn_notation(handout, samples, &found, &labels, around);
        cells
    }

    /// Goes along all the lines at once, so that a cell's second number is never taken for another's first.
    fn learn_joints(&mut self, handout: Handout, samples: &[Printed]) {
        const MAX_ROUNDS: usize = 200;
        let lines = samples.iter().enumerate().flat_map(|(at, (_, lines))| lines.iter().map(move |line| (at, line, 0)));
        let mut cursors: Vec<_> = lines.collect();
        for _ in 0..MAX_ROUNDS {
            let mut waiting = BTreeMap::<(String, String), Vec<(usize, Position)>>::new();
            cursors.retain_mut(|(sample, tokens, at)| {
                while *at < tokens.len() {
                    let Some(pair) = Pair::at(tokens, *at) else {
                        *at += 1;
                        continue;
                    };
                    let key = (pair.joint, pair.lead);
                    match self.verdicts.get(&key) {
                        _ if pair.is_bracketed => *at = pair.end,
                        Some(&is_cell) => *at = if is_cell { pair.end } else { *at + 1 },
                        None => {
                            waiting.entry(key).or_default().push((*sample, pair.written));
                            return true;
                        }
                    }
                }
                false
            });
            let Some(most) = waiting.values().map(Vec::len).max() else { break };
            // The common ones are settled first, since they vouch for the rare.
            for (key, pairs) in waiting.into_iter().filter(|(_, pairs)| pairs.len() * 2 > most) {
                let differs =
                    |number: fn(Position) -> u32| pairs.iter().any(|pair| number(pair.1) != number(pairs[0].1));
                let varies = differs(|at| at.row) && differs(|at| at.col);
                let fits = notations(handout).map(|notation| Fit::of(notation, &pairs, samples));
                let is_cell = match self.joints.contains_key(&key.0) {
                    true => pairs.len() < 3 || fits.into_iter().any(|fit| fit.open * 5 >= fit.named * 3),
                    false => fits.into_iter().any(|fit| fit.names_cells(varies)),
                };
                if is_cell {
                    self.joints.insert(key.0.clone(), false);
                }
                self.verdicts.insert(key, is_cell);
            }
        }
    }

    fn learn_notation(
        &mut self,
        handout: Handout,
        samples: &[Printed],
        found: &BTreeMap<String, Vec<(usize, Position)>>,
        labels: &[(String, bool, String)],
        around: &str,
    ) {
        let Some((usual, pairs)) = found.iter().max_by_key(|(_, pairs)| pairs.len()) else { return };
        let score = |notation: Notation, pairs: &[(usize, Position)]| {
            let fit = Fit::of(notation, pairs, samples);
            std::cmp::Reverse(fit.entered + fit.open + fit.starts)
        };
        // The handout's way comes first, and so wins a tie.
        let best = notations(handout).min_by_key(|&notation| score(notation, pairs)).unwrap_or(self.notation);
        let says_column_first = pattern!(r"(?i)\bx\W{1,5}y\b|\bcol(?:umn)?\W{1,5}row\b").is_match(around);
        let says_from_one = pattern!(
            r"(?i)\b(?:1|one)[- ](?:based|indexed)|(?:count|number|start)\w* (?:from|at) (?:1|one)\b(?:[^,]|$)"
        )
        .is_match(around);
        let swaps = match is_labelled_column_first(usual, labels) {
            Some(is_column_first) => is_column_first != best.is_column_first,
            None => best.is_column_first && !is_worded(usual) && !says_column_first,
        };
        let miscounts = best.origin != handout.origin && !(handout.origin == 0 && says_from_one);
        self.notation = Notation { swaps, miscounts, ..best };
        for (joint, pairs) in found {
            let turned = Notation { is_column_first: !best.is_column_first, ..best };
            let is_turned = (is_worded(joint) || is_worded(usual)) && score(turned, pairs) < score(best, pairs);
            self.joints.insert(joint.clone(), best.is_column_first != is_turned);
        }
        self.usual_joint = Some(usual.clone());
    }

    fn pair_at(&self, tokens: &[Token], at: usize) -> Option<Pair> {
        Pair::at(tokens, at).filter(|pair| {
            let verdict = || self.verdicts.get(&(pair.joint.clone(), pair.lead.clone())) != Some(&false);
            pair.is_bracketed || (self.joints.contains_key(&pair.joint) && verdict())
        })
    }

    /// The cell that begins at a token, and the index of the token after it.
    pub fn cell_at(&self, tokens: &[Token], at: usize) -> Option<(Position, usize)> {
        let pair = self.pair_at(tokens, at)?;
        let is_column_first = self.joints.get(&pair.joint).copied().unwrap_or(self.notation.is_column_first);
        Some((Notation { is_column_first, ..self.notation }.meant(pair.written), pair.end))
    }

    pub fn is_label(&self, word: &str) -> bool {
        self.labels.contains(word)
    }

    pub fn learned(&self) -> Option<String> {
        let Notation { is_column_first, origin, .. } = self.notation;
        let (first, second) = if is_column_first { ("COLUMN", "ROW") } else { ("ROW", "COLUMN") };
        let written = spelled([first, self.usual_joint.as_ref()?, second].into_iter().filter(|part| !part.is_empty()));
        Some(format!("cells are written `{written}`, counted from {origin}"))
    }
}

/// What its labels tell a reader, if we know them. The joint's is the second number's in `row 1 col 2`, and the
/// first's in `1 row 2 col`. `labels` are the words beside each joint's cells, and whether they come after.
fn is_labelled_column_first(joint: &str, labels: &[(String, bool, String)]) -> Option<bool> {
    let names_column = |word: &str| match word {
        "c" | "col" | "cols" | "column" => Some(true),
        "r" | "row" | "rows" => Some(false),
        _ => None,
    };
    let inner = joint.split(|glyph: char| !glyph.is_alphabetic()).find_map(names_column)?;
    let has_other = |side: bool| {
        labels.iter().any(|(of, is_after, word)| of == joint && *is_after == side && names_column(word) == Some(!inner))
    };
    Some(if has_other(true) && !has_other(false) { inner } else { !inner })
}

fn is_worded(joint: &str) -> bool {
    joint.contains(char::is_alphabetic)
}

fn notations(handout: Handout) -> impl Iterator<Item = Notation> {
    let origins = [handout.origin].into_iter().chain([0, 1].into_iter().filter(move |&other| other != handout.origin));
    origins.flat_map(move |origin| {
        [false, true].map(|is_column_first| Notation { is_column_first, origin, ..Notation::of(handout) })
    })
}

/// How many different cells some pairs of numbers name, and how many of those are of each sort.
#[derive(Default)]
struct Fit {
    named: usize,
    near: usize,
    open: usize,
    entered: usize,
    /// In how many samples the first is the start, and how many cells the searches of those samples enter.
    starts: usize,
    to_enter: usize,
}

impl Fit {
    fn of(notation: Notation, pairs: &[(usize, Position)], samples: &[Printed]) -> Self {
        let mut fit = Self::default();
        for pairs in pairs.chunk_by(|a, b| a.0 == b.0) {
            let search = samples[pairs[0].0].0;
            let (grid, cells) = (&search.marked, pairs.iter().map(|&(_, written)| notation.meant(written)));
            // A search that has run off the map, as with Python's negative indices, shows nothing more.
            let least = |at: &Position| at.row.cast_signed().min(at.col.cast_signed());
            let runs_off = cells.clone().any(|at| least(&at) < -1);
            let cells = cells.take_while(|at| !runs_off || least(at) >= 0);
            fit.starts += usize::from(cells.clone().next() == search.events[0].to);
            fit.to_enter += search.events.iter().filter(|event| event.is_advance()).count();
            for (row, col) in cells.map(|at| (at.row, at.col)).collect::<BTreeSet<_>>() {
                let at = Position { row, col };
                fit.named += 1;
                fit.near += usize::from(
                    row.wrapping_add(1) as usize <= grid.rows().len() + 1
                        && col.wrapping_add(1) as usize <= grid.cols() + 1,
                );
                fit.open += usize::from(grid.get(at).is_some_and(|cell| cell != WALL));
                fit.entered += usize::from(search.entry(at).is_some());
            }
        }
        fit
    }

    /// A program that also names the walls that it looks at still names nearly every cell that it enters.
    /// A number that never changes, as in a log's time, is a row or a column only in a search along a line.
    fn names_cells(self, varies: bool) -> bool {
        let has_most = self.entered * 5 >= self.to_enter * 4;
        let is_thorough = self.near == self.named && has_most && self.open * 3 >= self.named;
        self.named > 1 && (varies || has_most) && (self.open * 5 >= self.named * 4 || (is_thorough && self.named > 8))
    }
}

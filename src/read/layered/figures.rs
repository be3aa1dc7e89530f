//! Learns which of a program's numbers is its cost, and which its estimate, by what each one follows.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use super::fallback::under_lesser_heading;
use super::page::Page;
use super::reading::Path;
use super::vocabulary::is_known;
use crate::maze::Handout;
use crate::pattern::pattern;
use crate::read::Seen;
use crate::read::menu::without_menu;
use crate::read::output::{Claim, mentions, shorten, tuples};
use crate::read::shape::{Atom, Shape};

pub struct Figure {
    slot: Slot,
    value: f64,
    line: usize,
    called: Called,
    label: String,
}

/// Where a number stands: the words around it, and how many with the same words came before it.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Slot {
    words: Shape,
    nth: usize,
}

/// What the words beside a number say that it is.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Called {
    Cost,
    /// A length or a number of steps, which is the cost unless another number is.
    Length,
    Estimate,
    SomethingElse,
    Unknown,
}

/// Every number outside the paths, but for those in cells and lists.
pub fn all(page: &Page, paths: &[Range<usize>]) -> Vec<Figure> {
    const MAX_ALIKE: usize = 3;
    let mut text = without_menu(page.lines()).join("\n").into_bytes();
    let noise = pattern!(r"(?m)^[ \t|(\[]*\d+[.)\]] ").find_iter(&page.text).chain(tuples().find_iter(&page.text));
    for span in paths.iter().cloned().chain(noise.map(|found| found.range())) {
        text[span].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
    }
    let (mut figures, mut alike) = (Vec::new(), HashMap::<Shape, usize>::new());
    let text = String::from_utf8_lossy(&text).to_lowercase();
    let (handout, mut line_above) = (page.grid.handout(), "");
    for (line, text) in text.split('\n').enumerate().filter(|(_, text)| text.contains(char::is_alphanumeric)) {
        let numbers: Vec<_> = pattern!(r"-?\b\d+(?:\.\d+)?\b").find_iter(text).collect();
        let headings = headings(line_above, text, numbers.len());
        for (index, number) in numbers.iter().enumerate() {
            let before = &text[index.checked_sub(1).map_or(0, |index| numbers[index].end())..number.start()];
            let after = &text[number.end()..numbers.get(index + 1).map_or(text.len(), regex::Match::start)];
            let before = headings.get(index).copied().unwrap_or(before);
            let mut words: Vec<_> = words_of(&handout, before).rev().take(2).map(Some).collect();
            words.reverse();
            words.extend([None].into_iter().chain(words_of(&handout, after).take(1).map(Some)));
            let label = words.iter().map(|word| word.unwrap_or("…")).collect::<Vec<_>>().join(" ");
            let words: Shape = words.into_iter().map(|word| word.map_or(Atom::Number, Atom::word)).collect();
            let nth = *alike.entry(words.clone()).and_modify(|nth| *nth += 1).or_default();
            let (value, called) = (number.as_str().parse().unwrap_or(f64::MAX), called(before, after, page));
            figures.push(Figure { slot: Slot { words, nth }, value, line, called, label });
        }
        line_above = text;
    }
    figures.retain(|figure| alike[&figure.slot.words] < MAX_ALIKE);
    figures
}

/// A line of bare numbers has its labels above it: one for each, as in a table.
fn headings<'a>(above: &'a str, line: &str, numbers: usize) -> Vec<&'a str> {
    let columns = || pattern!(r"[|│║,;\t]|  +").split(above).filter(|cell| cell.contains(char::is_alphabetic));
    match numbers {
        _ if line.contains(char::is_alphabetic) => Vec::new(),
        1 => vec![above],
        // A prompt may have run on into the headings.
        _ => match columns().count().checked_sub(numbers) {
            Some(prompts @ 0..=1) => columns().skip(prompts).collect(),
            _ => Vec::new(),
        },
    }
}

/// Moves are left out, since they change from maze to maze.
fn words_of<'a>(handout: &Handout, text: &'a str) -> impl DoubleEndedIterator<Item = &'a str> {
    let is_letter =
        |letter: char| handout.moves.split(' ').any(|name| name.eq_ignore_ascii_case(letter.encode_utf8(&mut [0; 4])));
    let is_move = move |word: &str| is_known(handout, word) || word.chars().all(is_letter);
    text.split(|found: char| !found.is_alphabetic()).filter(move |word| !is_move(word))
}

fn called(before: &str, after: &str, page: &Page) -> Called {
    // The label is the last clause, since prompts run on into the line.
    let label =
        before.trim_end_matches([':', '=', '>', ' ', '\t', '"']).rsplit([':', '>', '?']).next().unwrap_or_default();
    let label = label.replace('_', " ");
    let is_in_steps = pattern!(r"^\s*(?:moves?|steps?|hops?)\b").is_match(after);
    let names_other =
        pattern!(r"\b(?:enter|width|height|depth|rows?|each|per|every|visited|explored|expanded|time|took|size)\b");
    if (names_other.is_match(&label) && !is_in_steps)
        || pattern!(r"^\s*(?:cells?|nodes?|vertices|rooms?|squares?|tiles?|ms|seconds?|x\s*)(?:\b|$)").is_match(after)
    {
        Called::SomethingElse
    } else if pattern!(r"estim|heuristi|manhattan|lower bound|at least|approx|straight.line|guess|schätz")
        .is_match(&label)
    {
        Called::Estimate
    } else if pattern!(r"\b(?:cost[seo]?|custo|kost(?:en|et)?|koszt)\b|coût|стоимость|代价|コスト|비용")
        .is_match(&label)
        || mentions(&label, &page.output.phrases.cost)
    {
        Called::Cost
    } else if is_in_steps || pattern!(r"\b(?:length|steps|moves|hops|distance)\b").is_match(&label) {
        Called::Length
    } else {
        Called::Unknown
    }
}

/// What a slot has followed, over the mazes that have a way out.
#[derive(Default)]
struct Record {
    label: String,
    seen: usize,
    /// The costs that it has agreed with, each time.
    costs: Vec<u64>,
    estimates: Vec<u64>,
    off_by_one: usize,
    /// The costs that it has got right on winding mazes, where no path was printed.
    lone_costs: HashSet<u64>,
}

#[derive(Default)]
pub struct Figures {
    records: HashMap<Slot, Record>,
    /// All the costs and all the estimates that a slot could have agreed with.
    costs: HashSet<u64>,
    estimates: HashSet<u64>,
}

impl Figures {
    /// `path` is the program's, if one was read.
    pub fn note(&mut self, page: &Page, figures: &[Figure], path: Option<&Path>) {
        let Some(best) = page.best_cost() else { return };
        let (own, estimate) = (path.map_or(best, |path| page.cost_of(&path.moves)), page.grid.estimate());
        self.costs.insert(own as u64);
        self.estimates.insert(estimate);
        for &Figure { ref slot, ref label, value, .. } in figures {
            let record = self
                .records
                .entry(slot.clone())
                .or_insert_with(|| Record { label: label.clone(), ..Record::default() });
            record.seen += 1;
            record.costs.extend((value == own || value == best).then_some(value as u64));
            record
                .lone_costs
                .extend((path.is_none() && value == best).then(|| page.lesson()).flatten().map(|_| value as u64));
            record.estimates.extend((value == estimate as f64).then_some(estimate));
            record.off_by_one += usize::from((value - own).abs() == 1.0);
        }
    }

    /// How many values a slot has followed, if it has never failed to.
    fn followed(&self, figure: &Figure, values: fn(&Record) -> &Vec<u64>) -> usize {
        let record = self.records.get(&figure.slot).filter(|record| values(record).len() == record.seen);
        record.map_or(0, |record| HashSet::<_>::from_iter(values(record)).len())
    }

    /// Whether so many mazes show this to be the cost that its label does not matter.
    fn is_proven(&self, figure: &Figure) -> bool {
        self.followed(figure, |record| &record.costs) >= if figure.called == Called::SomethingElse { 4 } else { 2 }
    }

    pub fn estimate<'a>(&self, figures: &'a [Figure], has_path: bool) -> Option<&'a Figure> {
        let follows = |figure: &&Figure| {
            let needed = if has_path { 2 } else { self.estimates.len().clamp(1, 2) };
            self.followed(figure, |record| &record.estimates) >= needed
                && figure.called != Called::SomethingElse
                && (!has_path || (figure.called != Called::Cost && !self.is_proven(figure)))
        };
        figures.iter().find(|figure| figure.called == Called::Estimate).or_else(|| figures.iter().find(follows))
    }

    pub fn cost(&self, page: &Page, figures: &[Figure], path: Option<&Path>) -> Seen<Claim<f64>> {
        let wanted = path.map(|path| page.cost_of(&path.moves)).or(page.best_cost());
        let estimate = self
            .estimate(figures, path.is_some())
            .filter(|figure| figure.called != Called::Estimate && !self.is_proven(figure));
        let is_lesser = under_lesser_heading(page);
        let figures: Vec<_> = figures
            .iter()
            .filter(|figure| {
                figure.called != Called::Estimate && estimate.is_none_or(|estimate| estimate.slot != figure.slot)
            })
            .collect();
        let those = |is_wanted: &dyn Fn(&Figure) -> bool| -> Vec<&Figure> {
            figures.iter().copied().filter(|figure| is_wanted(figure)).collect()
        };
        let record = |figure: &Figure| self.records.get(&figure.slot);
        let is_off_by_one = |figure: &Figure| record(figure).is_some_and(|record| record.off_by_one == record.seen);
        let certain = |figure: &Figure| Seen::Certain(figure.claim());
        let agreeing = |figures: &[&Figure]| {
            figures.iter().find(|figure| Some(figure.value) == wanted).map(|figure| certain(figure))
        };
        let two_costs = || Seen::Doubtful("which is its cost? It gives two different ones".into());

        let proven = those(&|figure| self.is_proven(figure));
        if let Some(first) = proven.first() {
            let rivals = those(&|figure| figure.called == Called::Cost && is_off_by_one(figure));
            return if rivals.is_empty() { agreeing(&proven).unwrap_or(certain(first)) } else { two_costs() };
        }
        // Where moves differ in cost, a number of steps is just that.
        let counts_steps = |figure: &Figure| {
            figure.called == Called::Length
                && path.is_some_and(|path| figure.value == path.moves.len() as f64 && Some(figure.value) != wanted)
        };
        let mut named =
            those(&|figure| matches!(figure.called, Called::Cost | Called::Length) && !counts_steps(figure));
        if named.iter().any(|figure| !is_lesser[figure.line]) {
            named.retain(|figure| !is_lesser[figure.line]);
        }
        if let Some(first) = named.first() {
            return if named.iter().all(|figure| figure.value == first.value) { certain(first) } else { two_costs() };
        }
        // A cost that is printed alone is known by the lessons, however often it is wrong elsewhere.
        let lone = those(&|figure| {
            figure.called == Called::Unknown && record(figure).is_some_and(|it| it.lone_costs.len() > 1)
        });
        if let ([only], None, Some(_)) = (&lone[..], path, &page.best) {
            return certain(only);
        }
        let follows_mostly = |figure: &Figure| {
            record(figure).is_some_and(|record| {
                3 * record.costs.len() >= 2 * record.seen
                    && HashSet::<_>::from_iter(&record.costs).len() >= self.costs.len().clamp(1, 3)
            })
        };
        let likely =
            those(&|figure| figure.called == Called::Unknown && (follows_mostly(figure) || is_off_by_one(figure)));
        let doubt = |figure: &&Figure| {
            Seen::Doubtful(format!("is the number in `{}` its cost? It is not the path's", shorten(&figure.label, 60)))
        };
        agreeing(&likely).or(likely.first().filter(|_| path.is_some()).map(doubt)).unwrap_or_default()
    }

    pub fn describe(&self, figures: &[Figure]) -> Option<String> {
        let cost = figures.iter().find(|figure| self.is_proven(figure) && figure.called != Called::Estimate)?;
        Some(format!("its cost is the number in `{}`", shorten(&self.records[&cost.slot].label, 60)))
    }
}

impl Figure {
    pub fn claim(&self) -> Claim<f64> {
        Claim { value: self.value, line: self.line }
    }
}

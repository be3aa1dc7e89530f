//! How a program writes its steps: its cells, its directions and its templates, learned together.

use super::part::Part;
use super::steps::cells::{Cells, Notation, Printed};
use super::steps::directions::Directions;
use super::steps::events::Search;
use super::steps::grammar::Grammar;
use super::steps::phrases::{handouts_step, settings_step};
use super::steps::roles::{Lesson, Roles};
use super::steps::sentence::{Sentence, Vocabulary};
use super::steps::step::Step;
use crate::maze::Handout;
use crate::maze::flat::direction::all_orders;
use crate::maze::flat::grid::Order;
use crate::read::output::Phrases;

/// Of a longer trace, only this many lines are learned from.
const MAX_LINES: usize = 2_000;

pub struct Style {
    phrases: Phrases,
    grammar: Grammar,
    vocabulary: Vocabulary,
    roles: Roles,
    /// The order in which it seems to try its moves, since a wrong one must not stop the learning.
    pub order: Order,
}

/// An order of moves, and for each part whether its result shows that very search, whatever the words.
struct Guess {
    order: Order,
    is_true: Vec<bool>,
}

impl Guess {
    fn new(order: Order, parts: &[Part]) -> Self {
        let is_true = |part: &Part| {
            let Search { marked, reaches_target, events, .. } = Search::new(part.grid, order);
            // With no way out, any walk round a loop leaves the same marks.
            let is_telling = marked != *part.grid && (reaches_target || events.iter().all(|event| !event.is_stale));
            is_telling && part.pictures.iter().any(|picture| picture.shows(&marked))
        };
        Self { order, is_true: parts.iter().map(is_true).collect() }
    }

    fn count(&self) -> usize {
        self.is_true.iter().filter(|&&is_true| is_true).count()
    }
}

impl Style {
    /// Tries the orders that the results bear out best, and then other grammars, until most traces are explained.
    pub fn learn(handout: Handout, parts: &[Part], phrases: &Phrases) -> Self {
        let mut guesses: Vec<_> = all_orders(handout.order).map(|order| Guess::new(order, parts)).collect();
        let most = guesses.iter().map(Guess::count).max().unwrap_or(0);
        guesses.retain(|guess| guess.count() == most);
        let mut best = Self::learn_by(handout, parts, phrases, &guesses[0], Grammar::Usual);
        let is_worth_it = parts.len() > 1 || parts.iter().any(|part| !part.pictures.is_empty());
        let others = guesses[1..].iter().map(|guess| (guess, Grammar::Usual));
        for (guess, grammar) in others.chain(Grammar::UNUSUAL.map(|grammar| (&guesses[0], grammar))) {
            if !is_worth_it || best.roles.whole * 3 > parts.len() * 2 {
                break;
            }
            let style = Self::learn_by(handout, parts, phrases, guess, grammar);
            if style.roles.whole > best.roles.whole && style.roles.shown > best.roles.shown {
                best = style;
            }
        }
        best
    }

    fn learn_by(handout: Handout, parts: &[Part], phrases: &Phrases, guess: &Guess, grammar: Grammar) -> Self {
        let searches: Vec<_> = parts.iter().map(|part| Search::new(part.grid, guess.order)).collect();
        let tokenised =
            |part: &Part| part.body().take(MAX_LINES).map(|(_, text)| grammar.tokens(text, part.grid)).collect();
        let printed: Vec<Printed> = searches.iter().zip(parts.iter().map(tokenised)).collect();
        let teachers: Vec<_> =
            printed.iter().zip(&guess.is_true).filter(|(_, is_true)| **is_true).map(|(printed, _)| printed).collect();
        let around = parts
            .iter()
            .take(1)
            .flat_map(|part| part.text.iter().take(MAX_LINES).map(|&line| part.lines[line].text.as_str()));
        let cells = Cells::learn(handout, &printed, &around.collect::<Vec<_>>().join("\n"));
        let vocabulary = Vocabulary { cells, directions: Directions::learn(&printed, &teachers) };
        let style = Self { phrases: phrases.clone(), grammar, vocabulary, roles: Roles::default(), order: guess.order };
        let lesson = |((search, part), &is_true)| Lesson {
            search,
            lines: style.sentences(part).take(MAX_LINES).collect(),
            is_true,
        };
        let lessons: Vec<_> = searches.iter().zip(parts).zip(&guess.is_true).map(lesson).collect();
        Self { roles: Roles::learn(&lessons), ..style }
    }

    /// Each with its step, if it is in known words.
    fn sentences(&self, part: &Part) -> impl Iterator<Item = (Sentence, Option<Step>)> {
        part.body().flat_map(|(line, text)| match handouts_step(line, text, self.notation()) {
            Some(step) => vec![(Sentence::default(), Some(step))],
            None if self.grammar == Grammar::RunsOn => {
                let clauses = self.vocabulary.clauses(line, &self.grammar.tokens(text, part.grid));
                clauses.into_iter().map(|clause| (clause, None)).collect()
            }
            None => vec![(self.sentence(part, line), None)],
        })
    }

    pub fn sentence(&self, part: &Part, line: usize) -> Sentence {
        self.vocabulary.sentence(line, &self.grammar.tokens(&part.lines[line].text, part.grid))
    }

    /// The steps, and the other lines among them.
    pub fn steps(&self, part: &Part) -> (Vec<Step>, Vec<usize>) {
        let (mut steps, mut others) = (Vec::new(), Vec::new());
        for (sentence, known) in self.sentences(part) {
            let by_settings = || settings_step(&sentence, &part.lines[sentence.line].text, &self.phrases);
            match known.or_else(|| self.roles.step(&sentence)).or_else(by_settings) {
                Some(step) => steps.push(step),
                None => others.push(sentence.line),
            }
        }
        (steps, others)
    }

    pub fn notation(&self) -> Notation {
        self.vocabulary.cells.notation
    }

    pub fn is_proven(&self) -> bool {
        self.roles.is_proven
    }

    pub fn learned(&self) -> Vec<String> {
        let Vocabulary { cells, directions } = &self.vocabulary;
        let templates: Vec<_> = self.roles.learned().collect();
        let cells = self.grammar.learned().map(String::from).or(cells.learned()).filter(|_| !templates.is_empty());
        cells.into_iter().chain(directions.learned()).chain(templates).collect()
    }
}

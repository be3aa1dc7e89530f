//! Learns how a program says that there is no path: by the words that it uses only where there is none.

use std::collections::{HashMap, HashSet};

use super::page::Page;
use crate::pattern::pattern;
use crate::read::Seen;
use crate::read::menu::without_menu;
use crate::read::output::{Output, shorten};
use crate::read::shape::{Shape, shape};

#[derive(Default)]
pub struct Denials {
    /// For each word that comes only where there is no way out, how many mazes it came with.
    markers: HashMap<String, usize>,
    blocked_mazes: usize,
    /// The lines that come with most of its ways out, and so deny nothing whatever they say.
    usual: HashSet<Shape>,
    example: Option<String>,
}

/// Words and signs, without rows of the maze, list brackets or the sign of `-1`.
fn words<'a>(page: &Page, line: &'a str) -> impl Iterator<Item = String> + use<'a> {
    let handout = page.grid.handout();
    let is_row = move |word: &str| {
        word.len() > 1 && word.chars().all(|found| !found.is_lowercase() && handout.cell(found).is_some())
    };
    let words = pattern!(r"\p{L}+|[^\s\w\p{L}\[\]{}.,+-]+").find_iter(line).map(|word| word.as_str());
    words.filter(move |word| !is_row(word)).map(str::to_lowercase)
}

fn all_words(page: &Page) -> HashSet<String> {
    page.lines().flat_map(|line| words(page, line)).collect()
}

/// A program that trips over a maze with no way out also prints something only there.
fn is_accident(line: &str) -> bool {
    pattern!(r"(?i)exception|traceback|\berr(?:or|eur)\b|fehler|out of (?:range|bounds)|nonetype|segmentation|\b(?:inf|infinity|nan)\b|∞")
        .is_match(line)
}

impl Denials {
    /// `solved` are the pages on which a way out was read, and `blocked` those that rightly give none.
    pub fn learn(pages: &[Page], solved: &[&Page], blocked: &[&Page]) -> Self {
        let solvable: Vec<_> = pages.iter().filter(|page| page.best.is_some()).collect();
        let contrast = if solved.is_empty() { &solvable } else { solved };
        if contrast.is_empty() {
            return Self::default();
        }
        let ordinary: HashSet<_> = contrast.iter().flat_map(|page| all_words(page)).collect();
        let mut denials = Self { blocked_mazes: blocked.len(), ..Self::default() };
        for word in blocked.iter().flat_map(|page| all_words(page)).filter(|word| !ordinary.contains(word)) {
            *denials.markers.entry(word).or_default() += 1;
        }
        // What it says now and then, with a way out or without, is some other trouble.
        let elsewhere: HashSet<_> = solvable.iter().flat_map(|page| all_words(page)).collect();
        denials.markers.retain(|word, mazes| 2 * *mazes > blocked.len() || !elsewhere.contains(word));
        let mut lines = HashMap::<Shape, usize>::new();
        for line in solved.iter().flat_map(|page| page.lines().map(shape).collect::<HashSet<_>>()) {
            *lines.entry(line).or_default() += 1;
        }
        denials.usual = lines
            .into_iter()
            .filter(|&(_, times)| times > 1 && 2 * times > solved.len())
            .map(|(line, _)| line)
            .collect();
        let said = |page: &&Page| Some(page.lines().nth(denials.marked_line(page, 2)?)?.to_owned());
        denials.example = blocked.iter().find_map(said).filter(|line| !is_accident(line));
        denials
    }

    /// The first line with a word that has marked at least so many mazes.
    fn marked_line(&self, page: &Page, least: usize) -> Option<usize> {
        let is_marker = |word: String| self.markers.get(&word).is_some_and(|&mazes| mazes >= least);
        page.lines().position(|line| words(page, line).any(is_marker))
    }

    /// The line that says that there is no path. Beside a path, only plain words do.
    pub fn read(&self, page: &Page, has_path: bool) -> Seen<usize> {
        let is_known = |line: &String| {
            let lower = line.to_lowercase();
            page.output.says_no_path(&lower).is_some()
                && !self.usual.contains(&shape(line))
                && (!has_path || is_plain(&lower))
        };
        if let Some(line) = without_menu(page.lines()).iter().position(is_known) {
            return Seen::Certain(line);
        }
        // A word that marked one maze alone is enough only if the program has a way of saying this at all.
        let least = match (has_path, page.best.is_some() || self.example.is_none()) {
            (true, _) => self.blocked_mazes.max(2),
            (_, true) => 2,
            _ => 1,
        };
        match self.marked_line(page, least).map(|line| (line, &page.output.lines[line])) {
            Some((_, text)) if is_accident(text) && !has_path => {
                Seen::Doubtful(format!("does `{}` say that there is no path?", quoted(text)))
            }
            Some((line, text)) if !is_accident(text) => Seen::Certain(line),
            _ => Seen::Absent,
        }
    }

    pub fn describe(&self) -> Option<String> {
        self.example.as_ref().map(|line| format!("it says that there is no path with `{}`", quoted(line)))
    }
}

/// As opposed to a story's "You are trapped in a maze!".
fn is_plain(line: &str) -> bool {
    pattern!(r"path|route|solution|reach|solv").is_match(line)
}

/// The end of a line, since prompts run on into it, without the numbers that would tell of a maze.
fn quoted(line: &str) -> String {
    let line = pattern!(r"\d+").replace_all(line.trim(), "…");
    let said = pattern!(r"[:>?] +").split(&line).last().filter(|last| last.chars().count() > 8);
    shorten(said.unwrap_or(&line), 70)
}

/// Whether a program ended normally, having printed nothing about this maze.
pub fn is_silent(page: &Page, usual: &HashSet<String>) -> bool {
    let Output { finished, .. } = page.output;
    *finished && page.lines().all(|line| line.is_empty() || usual.contains(line))
}

//! Learns how a program says that there is no path: by the words that it uses only where there is none.

use super::page::Page;
use crate::pattern::pattern;
use crate::read::Seen;
use crate::read::menu::without_menu;
use crate::read::output::shorten;
use crate::read::shape::{Shape, shape};
use crate::read::tally::Tally;

#[derive(Default)]
pub struct Denials {
    words: Tally<String>,
    /// Of its ways out. A line that comes with nearly all of them denies nothing, whatever it says.
    lines: Tally<Shape>,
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

/// A program that trips over a maze with no way out also prints something only there.
fn is_accident(line: &str) -> bool {
    pattern!(r"(?i)exception|traceback|\berr(?:or|eur)\b|fehler|out of (?:range|bounds)|nonetype|segmentation|\b(?:inf|infinity|nan)\b|∞")
        .is_match(line)
}

impl Denials {
    /// `solved` are the pages on which a way out was read, and `blocked` those that rightly give none.
    pub fn learn(pages: &[Page], solved: &[&Page], blocked: &[&Page]) -> Self {
        let mut denials = Self::default();
        let solvable: Vec<_> = pages.iter().filter(|page| page.best.is_some()).collect();
        for page in if solved.is_empty() { &solvable[..] } else { solved }.iter().chain(blocked) {
            denials.words.add(page.best.is_some(), page.lines().flat_map(|line| words(page, line)));
        }
        solved.iter().for_each(|page| denials.lines.add(true, page.lines().map(shape)));
        let said = |page: &&Page| Some(page.lines().nth(denials.marked_line(page)?)?.to_owned());
        denials.example = blocked.iter().find_map(said).filter(|line| !is_accident(line));
        denials
    }

    /// The first line with a word that comes only where there is no way out.
    fn marked_line(&self, page: &Page) -> Option<usize> {
        let is_sign = |word: String| self.words.is_sign_of(false, &word) && self.words.count(false, &word) > 1;
        page.lines().position(|line| words(page, line).any(is_sign))
    }

    /// The line that says that there is no path. Beside a path, only plain words do.
    pub fn read(&self, page: &Page, has_path: bool) -> Seen<usize> {
        let is_known = |line: &String| {
            let lower = line.to_lowercase();
            page.output.says_no_path(&lower).is_some()
                && !self.lines.is_constant(&shape(line))
                && (!has_path || is_plain(&lower))
        };
        if let Some(line) = without_menu(page.lines()).iter().position(is_known) {
            return Seen::Certain(line);
        }
        match self.marked_line(page).map(|line| (line, &page.output.lines[line])) {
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

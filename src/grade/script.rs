//! What is typed into a program, and the scripts worth trying on one whose menu we have seen.

use std::fmt;
use std::str::FromStr;

use crate::maze::menu::{Menu, Role};
use crate::pattern::pattern;

const MAZE: &str = "{maze}";
const CASE: &str = "{case}";

/// Words, each typed as a line. `{maze}` stands for the maze, and `{case}` for its file's name.
#[derive(Clone, PartialEq, Eq, serde::Deserialize)]
#[serde(try_from = "String")]
pub struct Script(Vec<String>);

impl Script {
    pub fn maze_alone() -> Self {
        Self(vec![MAZE.into()])
    }

    pub fn nothing() -> Self {
        Self(Vec::new())
    }

    /// Whether something is typed before the maze.
    pub fn starts_with_key(&self) -> bool {
        self.0.first().is_some_and(|word| word != MAZE && word != CASE)
    }

    /// The input, in the pieces in which it is sent.
    pub fn typed(&self, maze: &str, file: &str) -> Vec<String> {
        /// Past the header and its first rows, a large maze is sent at once.
        const SINGLE_LINES: usize = 100;
        let pieces = |word: &String| -> Vec<String> {
            if word != MAZE {
                return vec![word.replace(CASE, file) + "\n"];
            }
            let mut lines = maze.split_inclusive('\n');
            let mut pieces: Vec<_> = lines.by_ref().take(SINGLE_LINES).map(String::from).collect();
            pieces.extend(Some(lines.collect::<String>()).filter(|rest| !rest.is_empty()));
            pieces
        };
        self.0.iter().flat_map(pieces).collect()
    }

    /// The same script with another choice in place of the optimal one.
    pub fn choosing(&self, menu: &Menu, role: Role) -> Option<Self> {
        let (main, other) = (main_key(menu)?, menu.key(role)?);
        let mut script = self.clone();
        *script.0.iter_mut().rfind(|word| *word == main)? = other.into();
        Some(script)
    }

    /// Scripts that might suit a program, the likeliest first, given what it printed for the maze alone.
    pub fn candidates(printed: &[String]) -> Vec<Self> {
        let menu = Menu::read(printed);
        let says = |words: &regex::Regex| printed.iter().any(|line| words.is_match(line));
        let asks_yes_or_no = says(pattern!(r"(?i)\by(?:es)?\s*(?:/|or)\s*no?\b"));
        let quit = menu.key(Role::Quit).or(asks_yes_or_no.then_some("n"));

        let loads =
            menu.0.iter().filter(|entry| entry.role == Role::Load).map(|entry| Some(entry.key.as_str())).take(2);
        let leads: Vec<_> = [None].into_iter().chain(loads).chain(asks_yes_or_no.then_some(Some("y"))).collect();

        let mut scripts: Vec<Vec<Option<&str>>> = Vec::new();
        for (prepare, show) in [(None, None), (menu.key(Role::Prepare), menu.key(Role::ShowPath))] {
            for input in [MAZE, CASE] {
                scripts.extend(leads.iter().map(|&lead| vec![lead, Some(input), prepare, main_key(&menu), show, quit]));
            }
        }
        // A program that offers only mazes of its own is shown each of them.
        scripts.push(
            menu.0
                .iter()
                .filter(|entry| entry.role == Role::Sample)
                .take(9)
                .map(|entry| Some(entry.key.as_str()))
                .chain([quit])
                .collect(),
        );
        let mut candidates: Vec<Self> = Vec::new();
        for words in scripts {
            let mut script = Self(words.into_iter().flatten().map(String::from).collect());
            script.0.dedup();
            if script != Self::maze_alone()
                && script.0.len() > usize::from(quit.is_some())
                && !candidates.contains(&script)
            {
                candidates.push(script);
            }
        }
        candidates
    }
}

/// The choice that asks for the best path that the program can find.
fn main_key(menu: &Menu) -> Option<&str> {
    [Role::Optimal, Role::Solve, Role::Suboptimal, Role::ShowPath].into_iter().find_map(|role| menu.key(role))
}

impl FromStr for Script {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let words = shlex::split(text).ok_or("a quote is not closed")?;
        match words.iter().find(|word| word.contains('{') && *word != MAZE && !word.contains(CASE)) {
            Some(word) => Err(format!("expected keys, {MAZE} or {CASE} with spaces between them, found `{word}`")),
            None => Ok(Self(words)),
        }
    }
}

impl TryFrom<String> for Script {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0.join(" "))
    }
}

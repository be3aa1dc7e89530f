//! The scripts worth trying on a program whose menu we have seen.

use crate::pattern::pattern;
use crate::read::menu::{Menu, Role};
use crate::record::Script;
use crate::record::script::{CASE, MAZE};

impl Script {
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

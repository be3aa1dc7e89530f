//! A script, told apart into what gets an answer and what then leaves the program.

use crate::process::Script;
use crate::process::script::{CASE, MAZE};
use crate::read::menu::{Offer, Role};

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Dialogue {
    pub words: Vec<String>,
    pub farewell: Vec<String>,
}

fn is_input(word: &str) -> bool {
    word == MAZE || word.contains(CASE)
}

impl Dialogue {
    /// For a script that a person set.
    pub fn of(script: &Script, offers: &[Offer]) -> Self {
        let mut words = script.0.clone();
        let is_quit =
            |word: &mut String| offers.iter().any(|offer| offer.key == *word && offer.role == Some(Role::Quit));
        let farewell = words.pop_if(is_quit).into_iter().collect();
        Self { words, farewell }
    }

    pub fn script(&self) -> Script {
        Script([self.words.as_slice(), &self.farewell].concat())
    }

    pub fn then<'a>(&self, words: impl IntoIterator<Item = &'a str>) -> Self {
        let mut longer = self.clone();
        longer.words.extend(words.into_iter().map(String::from));
        longer
    }

    /// Where the maze or its file's name is typed.
    pub fn input_at(&self) -> Option<usize> {
        self.words.iter().position(|word| is_input(word))
    }

    /// Where the key that asks for the answer is typed.
    fn choice_at(&self) -> Option<usize> {
        self.words.iter().rposition(|word| !is_input(word))
    }

    pub fn choice(&self) -> Option<&str> {
        self.choice_at().map(|at| self.words[at].as_str())
    }

    pub fn choosing(&self, key: &str) -> Option<Self> {
        let mut other = self.clone();
        other.words[self.choice_at()?] = key.into();
        Some(other)
    }
}

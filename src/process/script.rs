//! What is typed into a program.

use std::fmt;
use std::str::FromStr;

pub const MAZE: &str = "{maze}";
pub const CASE: &str = "{case}";

/// Words, each typed as a line. `{maze}` stands for the maze, and `{case}` for its file's name.
#[derive(Clone, PartialEq, Eq, Hash, serde::Deserialize)]
#[serde(try_from = "String")]
pub struct Script(pub Vec<String>);

impl Script {
    /// The input, in the pieces in which it is sent.
    pub fn typed(&self, inputs: &[&str], file: &str) -> Vec<String> {
        /// Past the header and its first rows, a large maze is sent at once.
        const SINGLE_LINES: usize = 100;
        let mut inputs = inputs.iter().chain(inputs.last().into_iter().cycle());
        let pieces = |word: &String| -> Vec<String> {
            if word != MAZE {
                return vec![word.replace(CASE, file) + "\n"];
            }
            let mut lines = inputs.next().unwrap_or(&"").split_inclusive('\n');
            let mut pieces: Vec<_> = lines.by_ref().take(SINGLE_LINES).map(String::from).collect();
            pieces.extend(Some(lines.collect::<String>()).filter(|rest| !rest.is_empty()));
            pieces
        };
        self.0.iter().flat_map(pieces).collect()
    }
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
        // So that it can be given to `--menu` as it stands.
        let quoted =
            |word: &String| if word.is_empty() || word.contains(' ') { format!("\"{word}\"") } else { word.clone() };
        f.write_str(&Vec::from_iter(self.0.iter().map(quoted)).join(" "))
    }
}

//! Recognises the menu that a program prints, whatever its keys and wording.

use std::ops::Range;

use crate::pattern::pattern;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Quit,
    Estimate,
    Suboptimal,
    Optimal,
    /// Prints a path that another choice has found.
    ShowPath,
    /// Turns the maze into a graph.
    Prepare,
    /// Picks one of the program's own mazes.
    Sample,
    Load,
    /// Solves, without saying how.
    Solve,
}

pub struct Entry {
    pub key: String,
    pub role: Role,
    pub line: usize,
    /// The key and the label, within the line.
    pub span: Range<usize>,
}

/// Every menu entry whose purpose can be told, in the order printed. One alone is no menu.
pub struct Menu(pub Vec<Entry>);

impl Menu {
    pub fn read(lines: &[String]) -> Self {
        let entries: Vec<_> = lines
            .iter()
            .enumerate()
            .flat_map(|(index, line)| commands(index, line).unwrap_or_else(|| entries(index, line)))
            .collect();
        let several = entries.iter().any(|entry| entry.key != entries[0].key);
        Self(if several { entries } else { Vec::new() })
    }

    pub fn key(&self, role: Role) -> Option<&str> {
        self.0.iter().find(|entry| entry.role == role).map(|entry| entry.key.as_str())
    }
}

/// A list of words to type, such as `solve / new / quit`.
fn commands(index: usize, line: &str) -> Option<Vec<Entry>> {
    let list = pattern!(r"(?i)\b[a-z]{3,}(?:'? *(?:[/|,]|,? or ) *'?[a-z]{3,})+\b").find(line)?;
    let entry = |word: regex::Match| {
        let span = list.start() + word.start()..list.start() + word.end();
        Some(Entry { key: word.as_str().into(), role: role_of(&word.as_str().to_lowercase())?, line: index, span })
    };
    let entries: Vec<_> = pattern!(r"\w{3,}").find_iter(list.as_str()).filter_map(entry).collect();
    (entries.len() > 1 && entries.iter().any(|entry| entry.role == Role::Quit)).then_some(entries)
}

fn entries(index: usize, line: &str) -> Vec<Entry> {
    let keys = pattern!(
        r#"(?i)(?:^|[\s|,;:>*])(?:[\[(<]?(\d{1,2}|[a-z])(?:[.)\]>]|\s*(?:->|=>|[:=-])\s|=)"#,
        r#"|(?:press |enter |type )?['"]?(\d)['"]? (?:to|for) |(?:press|enter|type) ([a-z]) (?:to|for) |['"]([a-z]+)['"] (?:to|for) )\s*"#,
    );
    let keys: Vec<_> = keys.captures_iter(line).collect();
    let entry = |(number, found): (usize, &regex::Captures)| {
        let whole = found.get_match();
        let until = keys.get(number + 1).map_or(line.len(), |next| next.get_match().start());
        let rest = &line[whole.end()..until];
        let label = rest.split([':', '>', '?']).next().unwrap_or_default();
        // `2. Estimate: 8` is a numbered result, and `E = exit` is a legend.
        let is_result = keys.len() == 1 && !rest[label.len()..].trim_matches([':', '>', '?', ' ']).is_empty();
        let key = found.iter().skip(1).flatten().next()?.as_str();
        let is_legend = "SEXOstx".contains(key) && !whole.as_str().contains([')', ']', '.']);
        // In `(Q)uit` the key is also the label's first letter.
        let initial = if whole.as_str().ends_with([')', ']'])
            && label.starts_with(char::is_lowercase)
            && key.starts_with(char::is_alphabetic)
        {
            key
        } else {
            ""
        };
        let role = role_of(&format!("{initial}{}", label.trim()).to_lowercase())
            .or_else(|| role_of(label))
            .filter(|_| !is_result && !is_legend)?;
        Some(Entry { key: key.into(), role, line: index, span: whole.start()..whole.end() + label.len() })
    };
    keys.iter().enumerate().filter_map(entry).collect()
}

fn role_of(label: &str) -> Option<Role> {
    let roles = [
        (Role::Quit, pattern!(r"\bquit|^(?:exit|end|leave|stop|close|done)\b|bye")),
        (Role::Estimate, pattern!(r"estimat|approx|lower bound|guess")),
        (
            Role::Suboptimal,
            pattern!(r"(?:sub|non|not)[- ]?optim|\b(?:any|some|a) (?:valid )?(?:path|route|way)|dfs|depth[- ]first"),
        ),
        (Role::Optimal, pattern!(r"optim|shortest|best|fastest|quickest|bfs|breadth|dijkstra|a\*")),
        (Role::Estimate, pattern!(r"heuristic|manhattan")),
        (Role::ShowPath, pattern!(r"^(?:print|show|display|view) [a-z ]*(?:path|solution|route)")),
        (Role::Prepare, pattern!(r"^(?:build|convert|create|make|generate) [a-z ]*graph")),
        (Role::Sample, pattern!(r"sample|built-?in|hard-? ?coded|default|demo|example|^maze \d")),
        (Role::Load, pattern!(r"\b(?:enter|load|new|input|read|create|type|open|file)\b")),
        (Role::Solve, pattern!(r"\b(?:solve|find|search|run|escape)\b")),
    ];
    roles.into_iter().find(|(_, words)| words.is_match(label)).map(|(role, _)| role)
}

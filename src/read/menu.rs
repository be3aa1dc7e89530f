//! Finds the keys that a program offers. What a label seems to mean only says which key to try first.

use std::ops::Range;

use tiny_sort::stable::sort_by_key;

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

#[derive(Clone)]
pub struct Offer {
    pub key: String,
    pub role: Option<Role>,
    pub names_a_file: bool,
}

/// Each key that these lines may be offering, once, in the order printed.
pub fn offers(lines: &[String]) -> Vec<Offer> {
    const MAX_OFFERS: usize = 12;
    const MAX_LINES: usize = 400;
    let ends = lines.iter().take(MAX_LINES).chain(lines.iter().skip(MAX_LINES).rev().take(MAX_LINES));
    let mut offers = Vec::<Offer>::new();
    let mut unusual = Vec::new();
    for line in ends {
        offers.extend(entries(line).into_iter().map(|(offer, _)| offer));
        unusual.extend(loose_offers(line));
    }
    offers.append(&mut unusual);
    // Numbered steps and rows of a maze look like a menu too, and must not crowd out the real one.
    sort_by_key(&mut offers, |offer| offer.role.is_none());
    let mut keys = std::collections::HashSet::new();
    offers.retain(|offer| keys.insert(offer.key.clone()));
    offers.truncate(MAX_OFFERS);
    offers
}

pub fn names_a_file(text: &str) -> bool {
    pattern!(r"(?i)file|<path>|\.txt|datei|archivo|fichier|arquivo|fichero|bestand|plik|файл|文件|ファイル")
        .is_match(text)
}

/// The lines with their menu blanked out, since `3. Optimal cost` states no cost. One entry alone is no menu.
pub fn without_menu<'a>(lines: impl Iterator<Item = &'a str>) -> Vec<String> {
    let mut lines: Vec<_> = lines.map(String::from).collect();
    let known = |(index, line): (usize, &String)| {
        let known = entries(line).into_iter().filter(|(offer, _)| offer.role.is_some());
        known.map(move |(offer, span)| (index, offer.key, span))
    };
    let entries: Vec<_> = lines.iter().enumerate().flat_map(known).collect();
    if entries.iter().any(|(_, key, _)| *key != entries[0].1) {
        for (index, _, span) in entries {
            lines[index].replace_range(span.clone(), &" ".repeat(span.len()));
        }
    }
    lines
}

fn offer(key: &str, label: &str) -> Offer {
    Offer { key: key.into(), role: role_of(&label.trim().to_lowercase()), names_a_file: names_a_file(label) }
}

/// Keys with labels, and the part of the line that each takes.
fn entries(line: &str) -> Vec<(Offer, Range<usize>)> {
    let keys = pattern!(
        r#"(?i)(?:^|[\s|│║,;:>*])(?:[\[(<{【]?(\d{1,2}|[a-z])(?:[.)\]>}】、．：）]|\s*(?:->|=>|[:=|│║–—→·-])\s|=)"#,
        r#"|(?:press |enter |type )?['"]?(\d)['"]? (?:to|for) |(?:press|enter|type) ([a-z]) (?:to|for) |['"]([a-z]+)['"] (?:to|for) )\s*"#,
    );
    let keys: Vec<_> = keys.captures_iter(line).collect();
    let entry = |(number, found): (usize, &regex::Captures)| {
        let whole = found.get_match();
        let until = keys.get(number + 1).map_or(line.len(), |next| next.get_match().start());
        let rest = &line[whole.end()..until];
        let label = rest.split([':', '>', '?']).next().unwrap_or_default();
        let key = found.iter().skip(1).flatten().next()?.as_str();
        // `2. Estimate: 8` is a numbered result, and `E = exit` is a legend.
        let is_result = keys.len() == 1 && !rest[label.len()..].trim_matches([':', '>', '?', ' ']).is_empty();
        let is_legend = "SEXOstx".contains(key) && !whole.as_str().contains([')', ']', '.']);
        // In `(Q)uit` the key is also the label's first letter.
        let is_initial = whole.as_str().ends_with([')', ']']) && key.starts_with(char::is_alphabetic);
        let mut offer = offer(key, label);
        offer.role = is_initial.then(|| role_of(&format!("{key}{label}").to_lowercase())).flatten().or(offer.role);
        offer.role = offer.role.filter(|_| !is_result && !is_legend);
        label.contains(char::is_alphabetic).then_some((offer, whole.start()..whole.end() + label.len()))
    };
    keys.iter().enumerate().filter_map(entry).collect()
}

/// Whatever else might be a key: `y/n`, `(1-3)`, `solve, new, quit`, `type solve or quit`, `'go'`, `GO to solve`, `load FILE`,
/// or what stands before a label in a column.
fn loose_offers(line: &str) -> Vec<Offer> {
    let lists = pattern!(
        r#"[\p{L}\d]+(?: *[/|] *[\p{L}\d]+)+|\p{L}+(?:, *\p{L}+)+(?:,? \p{L}{1,4} \p{L}+)?|['"\[<`]\p{L}+['"\]>`]"#
    );
    let words = lists.find_iter(line).flat_map(|list| list.as_str().split(|found: char| !found.is_alphanumeric()));
    let mut offers: Vec<_> = words.filter(|word| !word.is_empty()).map(|word| offer(word, word)).collect();
    let listed = pattern!(
        r"(?:^|[|│║]|\s{3})[\s|│║*#•-]*(?:(\d{1,2}|\p{L})\s+|(\p{Ll}{2,12}|\p{Lu}{2,12})(?:\s{2,}|\s*[-–—:=|]+>?\s+))",
        r"(\p{L}[^\s|│║]+(?: {1,2}[^\s|│║]+)*)",
    );
    let in_prose =
        pattern!(r"(?:(?i:type|enter|press|say) (\p{L}+)|\b(\p{Lu}{2,12})) (?:to|for) (\p{Ll}+(?: \p{Ll}+){0,2})");
    offers.extend(in_prose.captures_iter(line).map(|found| found.extract().1).map(|[key, label]| offer(key, label)));
    let commands = pattern!(r"(?i)\b(?:type|enter|say|choose|commands?)\b:? +(\p{L}+(?: or \p{L}+)+)").captures(line);
    offers.extend(commands.iter().flat_map(|found| found[1].split(" or ")).map(|word| offer(word, word)));
    let range = pattern!(r"[(\[](\d) ?(?:-|to|\.\.) ?(\d)[)\]]").captures(line).map(|found| found.extract().1);
    let keys = range
        .into_iter()
        .flat_map(|[first, last]| first.chars().zip(last.chars()).flat_map(|(first, last)| first..=last));
    offers.extend(keys.map(|key| offer(&key.to_string(), "")));
    let with_argument = pattern!(r"(\p{L}{2,12}) [<\[{]?(\p{Lu}{3,}|[\p{L}_.-]+[>\]}])");
    let commands = with_argument.captures_iter(line).map(|found| found.extract().1);
    offers.extend(
        commands.filter(|[_, what]| names_a_file(what)).map(|[key, what]| offer(key, &format!("{key} {what}"))),
    );
    offers.extend(listed.captures_iter(line).map(|found| {
        let (_, [key, label]) = found.extract();
        Offer { role: role_of(&key.to_lowercase()).or(offer(key, label).role), ..offer(key, label) }
    }));
    offers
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

//! A unified diff in colour, with the words that changed marked within their lines.

use maud::{Markup, html};

use super::parts::preformatted;
use crate::results::visible;

/// The lines kept of a later failure's diff. Ten thousand whole diffs in colour take a browser many seconds.
const BRIEF_LINES: usize = 16;

pub fn coloured(text: &str) -> Markup {
    let lines: Vec<_> = text.lines().map(visible).collect();
    let is_change = |line: &String| line.starts_with(['-', '+']);
    html! {
        pre.lines.diff {
            @for run in lines.chunk_by(|a, b| is_change(a) && is_change(b)) {
                @let (removed, added) = run.split_at(run.partition_point(|line| line.starts_with('-')));
                @for (index, line) in removed.iter().enumerate() { del { (against(line, added.get(index))) } "\n" }
                @for (index, line) in added.iter().enumerate() {
                    @if is_change(line) { ins { (against(line, removed.get(index))) } } @else { (line) }
                    "\n"
                }
            }
        }
    }
}

/// Marks what lies between the words that two lines start with and those that they end with.
fn against(line: &str, other: Option<&String>) -> Markup {
    let Some(other) = other.filter(|other| !other.starts_with("--- ") && !other.starts_with("+++ ")) else {
        return html! { (line) };
    };
    let [ours, theirs] = [line, other].map(|line| line[1..].split(' ').collect::<Vec<_>>());
    let before = ours.iter().zip(&theirs).take_while(|(a, b)| a == b).count();
    let ends = ours[before..].iter().rev().zip(theirs[before..].iter().rev());
    let after = ours.len() - ends.take_while(|(a, b)| a == b).count();
    html! {
        (line[..1])
        @if before == after { (line[1..]) } @else {
            @for word in &ours[..before] { (word) " " }
            mark { (ours[before..after].join(" ")) }
            @for word in &ours[after..] { " " (word) }
        }
    }
}

pub fn brief(text: &str) -> Markup {
    match text.match_indices('\n').nth(BRIEF_LINES - 1) {
        Some((end, _)) => {
            preformatted(&format!("{}\nThe diff is cut here. Check this case alone to see more.", &text[..end]))
        }
        None => preformatted(text),
    }
}
